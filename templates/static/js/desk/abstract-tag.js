"use strict";

// Zotero's button reads the abstract from this tag. A large site leaves it empty, to store each abstract once.
{
  const abstract = document.querySelector("[data-abstract]");
  if (abstract instanceof HTMLElement) {
    const text = abstract.innerText.replace(/\s+/g, " ").trim();
    document.querySelector("meta[name=citation_abstract]")?.setAttribute("content", text);
  }
}
