// Chooses whose localStorage a page uses. In a folder, Firefox gives each file a localStorage of its own, so there
// every page uses that of store.html, in a hidden frame.

import { siteRoot } from "../support/site.js";
import * as MarkStorage from "./local-storage.js";
/** @import { StorageReply, StorageRequest } from "./local-storage.js" */

/** @typedef {(request: StorageRequest) => StorageReply | Promise<StorageReply>} Ask */

const TIMEOUT_MS = 10_000;
const FRAME_SETTING = "frame";

/**
 * @param {() => void} onOutsideChange
 * @returns {Promise<Ask>}
 */
function throughFrame(onOutsideChange) {
  return new Promise((resolve) => {
    const { port1: port, port2: framePort } = new MessageChannel();
    /** @type {((reply: StorageReply) => void)[]} */
    const waiting = [];
    /** @type {Ask} */
    const ask = (request) =>
      new Promise((answer) => {
        waiting.push(answer);
        port.postMessage(request);
      });
    port.onmessage = ({ data }) => {
      if (data.kind === "open") resolve(ask);
      else if (data.kind === "reply") waiting.shift()?.(data.reply);
      else onOutsideChange();
    };
    const frame = Object.assign(document.createElement("iframe"), { hidden: true, src: `${siteRoot}store.html` });
    // A local file has no origin that could be named as the target.
    frame.onload = () => frame.contentWindow?.postMessage("papershelf", "*", [framePort]);
    document.body.append(frame);
    setTimeout(() => resolve(() => ({ problem: "blocked" })), TIMEOUT_MS);
  });
}

/**
 * The frame is a last resort, because a message to it can be lost as the page closes. A page that
 * sees a setting which only the frame writes shares its storage, as in Chromium, and can do without it.
 * @param {() => void} onOutsideChange
 * @returns {Promise<Ask>}
 */
async function choose(onOutsideChange) {
  const direct = MarkStorage.open(siteRoot, onOutsideChange);
  let shared = false;
  const seesFrame = () => (shared ||= Boolean(direct({ action: "read" }).contents?.settings.has(FRAME_SETTING)));
  if (location.protocol !== "file:" || seesFrame()) return direct;
  const framed = await throughFrame(onOutsideChange);
  await framed({ action: "set", name: FRAME_SETTING, value: "seen" });
  // Asked each time, because the frame's write takes a moment to show here.
  return (request) => (seesFrame() ? direct : framed)(request);
}

/**
 * @param {() => void} onOutsideChange
 * @returns {(request: StorageRequest) => Promise<StorageReply>}
 */
export function connect(onOutsideChange) {
  const opening = choose(onOutsideChange);
  return async (request) => (await opening)(request);
}
