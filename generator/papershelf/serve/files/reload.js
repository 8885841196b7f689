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
