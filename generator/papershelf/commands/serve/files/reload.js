"use strict";

// Added to each page by `papershelf serve`: reloads it when the server has something newer.
(() => {
  const address = document.currentScript?.dataset.events ?? "";
  /** @type {EventSource | undefined} */
  let events;

  // Only while the tab is in view, because a browser allows a host just six connections.
  function listen() {
    events?.close();
    if (document.hidden) return;
    events = new EventSource(address);
    events.addEventListener("message", () => {
      events?.close();
      location.reload();
    });
  }

  document.addEventListener("visibilitychange", listen);
  listen();
})();

// Warnings that the curator has folded away stay so. A new one comes first, and unfolds the panel.
(() => {
  const KEY = "papershelf-serve-seen";
  const panel = /** @type {HTMLDetailsElement | null} */ (document.querySelector("#papershelf-messages[role=status] details"));
  if (!panel) return;
  const items = [...panel.querySelectorAll("li")];
  // An edit above a warning changes its line, and does not make it new.
  const wording = (/** @type {Element} */ item) => item.textContent?.replace(/:\d+/g, "");
  const seen = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
  const unseen = [];
  for (const item of items) {
    const place = seen.indexOf(wording(item));
    if (place < 0) unseen.push(item);
    else seen.splice(place, 1);
  }
  panel.querySelector("ul")?.prepend(...unseen);
  panel.open = unseen.length > 0;
  panel.querySelector("summary")?.addEventListener("click", () => sessionStorage.setItem(KEY, JSON.stringify(items.map(wording))));
})();
