// assets/js/store.js, the script of store.html. It answers only the page that frames it, and only in a
// folder, where no web page can frame it. It takes the catalogue's name from its own address, never from a message.

import * as MarkStorage from "../marks/local-storage.js";

if (location.protocol === "file:" && parent !== window && parent === top) {
  addEventListener("message", ({ source, data, ports: [port] }) => {
    if (source !== parent || data !== "papershelf" || !port) return;
    const ask = MarkStorage.open("", () => port.postMessage({ kind: "changed" }));
    port.onmessage = (request) => port.postMessage({ kind: "reply", reply: ask(request.data) });
    port.postMessage({ kind: "open" });
  });
}
