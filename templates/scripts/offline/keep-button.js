// The button that stores the site. Once it is pressed, every page goes on with the download and looks for a
// new deploy. It stands in the page's `[data-offline]`, or else in its footer.

import { button, element } from "../support/dom.js";
import { formatNumber, gettext } from "../support/gettext.js";
import { siteRoot } from "../support/site.js";
import { OfflineCopy } from "./copy.js";
import * as OfflineDownload from "./download.js";

const RETRY_AFTER = 10_000;
const place = document.querySelector("[data-offline]") ?? document.querySelector("body > footer") ?? document.body;

const copy = new OfflineCopy(new URL(siteRoot || ".", location.href).href);
const keep = element("button", { type: "button", class: "button", "data-keep-offline": "" });
const size = element("span");
const bar = element("progress", { "aria-label": gettext("Storing the site") });
const remove = element("button", { type: "button", class: "offline-remove" });
const status = element("p", { "aria-live": "polite" });
const panel = element("div", { class: "offline", hidden: "" }, keep, size, " ", bar, remove, status);
place.append(panel);
const unconfirmed = element(
  "p",
  { class: "note offline-unconfirmed", role: "status", hidden: "" },
  gettext("This is the copy on your device. The site did not confirm it: it may be down, or no longer offer one."),
  " ",
  element("a", { href: `?${OfflineCopy.LIVE}` }, gettext("Open the site itself")),
  " ",
  button({ class: "offline-remove" }, gettext("Remove this copy"), () => copy.remove().then(() => location.reload())),
);
document.querySelector("main")?.prepend(unconfirmed);
/** @type {string | undefined} The version that was stored whole when the last update began. */
let before;
let retry = 0;

/** @typedef {"idle" | "storing" | "paused" | "full" | "kept"} KeepState */

/**
 * @param {KeepState} state
 * @param {string} [message]
 */
function show(state, message = "") {
  keep.dataset.state = state;
  keep.textContent = {
    idle: gettext("Keep offline"),
    storing: gettext("Storing…"),
    paused: gettext("Resume"),
    full: gettext("Try again"),
    kept: gettext("Kept offline"),
  }[state];
  // A disabled button would lose the keyboard's focus.
  keep.setAttribute("aria-disabled", String(state === "storing" || state === "kept"));
  remove.textContent = state === "kept" || before ? gettext("Remove the copy") : gettext("Cancel");
  remove.hidden = state === "idle";
  bar.hidden = state !== "storing";
  if (status.textContent !== message) status.textContent = message;
  panel.hidden = false;
}

/** @param {number} bytes */
function showSize(bytes) {
  const megabytes = bytes < 1e7 ? Math.ceil(bytes / 1e5) / 10 : Math.ceil(bytes / 1e6);
  size.textContent = gettext("{size} MB", { size: formatNumber(megabytes) });
}

async function startWorker() {
  // `serviceWorker.ready` could be the worker of another catalogue, in a folder above this one.
  const registration = await navigator.serviceWorker.register(`${copy.root}offline-worker.js`);
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker && worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("The service worker did not start");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

/** Makes the copy, if the reader wants one, what the server offers. */
async function update() {
  before = await copy.value("current");
  const offer = await copy.offer();
  unconfirmed.hidden = Boolean(offer) || !before || new URLSearchParams(location.search).has(OfflineCopy.LIVE);
  if (!offer) return (await caches.has(copy.cacheName)) ? explain(null) : void (panel.hidden = true);
  showSize(offer.bytes);
  if (!(await caches.has(copy.cacheName))) return show("idle");

  await startWorker();
  await OfflineDownload.run(copy, offer.version, (share) => {
    show("storing", before ? gettext("The site has changed. Updating your copy.") : "");
    bar.setAttribute("value", String(share));
  });
  const news = before ? gettext("Your copy is up to date.") : gettext("The whole site now opens with no network.");
  show("kept", before === offer.version ? "" : news);
}

/** @param {any} error */
async function explain(error) {
  if (error?.name === "QuotaExceededError") {
    return show("full", gettext("This device has no room for the site. Free some space, and try again."));
  }
  if (!(await caches.has(copy.cacheName))) return size.textContent ? show("idle") : undefined;
  // A browser that has a signal but no way out never says that it is back online.
  if (!before || keep.dataset.state === "storing") retry = setTimeout(sync, RETRY_AFTER);
  if (before) return show("kept");
  show("paused", gettext("The download was interrupted. It goes on when you are back online."));
}

/** One tab at a time does the work. */
function sync() {
  clearTimeout(retry);
  // A browser that forbids storage refuses the lock, and the button stays hidden.
  return navigator.locks.request(copy.cacheName, () => update().catch(explain)).catch(() => {});
}

keep.addEventListener("click", async () => {
  if (keep.getAttribute("aria-disabled") === "true") return;
  show("storing");
  bar.removeAttribute("value");
  // Firefox asks the reader, and the download need not wait for the answer.
  navigator.storage?.persist?.().catch(() => {});
  await caches.open(copy.cacheName).then(sync, explain);
});
remove.addEventListener("click", async () => {
  await copy.remove();
  before = undefined;
  show("idle", gettext("The copy was removed from this device."));
  keep.focus();
});
addEventListener("online", sync);
document.addEventListener("visibilitychange", () => document.hidden || sync());
sync();
