// Messages at the foot of the window, which screen readers speak too.

import * as Data from "../data/catalogue.js";
import { button, element } from "../support/dom.js";
import { gettext } from "../support/gettext.js";

const SHOWN_MS = 5000;
const status = element("p", { role: "status" });
const spoken = element("span", { class: "visually-hidden", "aria-live": "polite" });
const alert = element("p", { role: "alert" });
const dismiss = button({ class: "button" }, gettext("Dismiss"), () => alert.replaceChildren());
const warning = element("div", {}, alert, dismiss);
document.querySelector("main")?.append(element("div", { class: "desk-notices" }, status, warning, spoken));
let timer = 0;
let warnedOf = "";

/**
 * Show something for a moment.
 * @param {string} text
 */
export function say(text) {
  status.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => status.replaceChildren(), SHOWN_MS);
}

/**
 * Show something until the reader dismisses it or it is withdrawn.
 * @param {string} text
 * @param {string} subject What was being tried.
 */
export function warn(text, subject) {
  warnedOf = subject;
  if (alert.textContent !== text) alert.textContent = text;
}

/**
 * A warning goes when a later try makes it untrue.
 * @param {string} subject
 */
export function withdraw(subject) {
  if (warnedOf === subject) alert.replaceChildren();
}

/**
 * Tell a screen reader what the eye already sees.
 * @param {string} text
 */
export function speak(text) {
  spoken.textContent = text;
}

/**
 * Wait for something that downloads. Warn if it fails, and withdraw that warning if it succeeds.
 * @param {Promise<unknown>} loading
 * @param {string} subject
 */
export function watch(loading, subject) {
  return loading.then(
    () => withdraw(subject),
    async (error) => warn(await Data.explain(error), subject),
  );
}
