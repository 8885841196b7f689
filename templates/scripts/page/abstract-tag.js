// Zotero's button reads the abstract from a meta tag. A large site leaves it empty, to store each abstract once.

import { selectAll } from "../support/dom.js";

for (const abstract of selectAll("[data-abstract]")) {
  const text = abstract.innerText.replace(/\s+/g, " ").trim();
  document.querySelector("meta[name=citation_abstract]")?.setAttribute("content", text);
}
