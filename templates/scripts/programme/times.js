// Shows the programme's times on the conference's clock or on the reader's, on every page alike.
// A page writes `<time datetime="ISO 8601" data-show="time|day|both">` on the conference's clock,
// and an empty `[data-time-switch]` where the switch belongs.

import * as Marks from "../marks/marks.js";
import { checkbox, selectAll } from "../support/dom.js";
import { gettext, siteLocale } from "../support/gettext.js";

const SETTING = "times";
/** @type {Intl.DateTimeFormatOptions} */
const TIME = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
/** @type {Intl.DateTimeFormatOptions} */
export const DAY = { weekday: "short", month: "short", day: "numeric" };
/** @type {Intl.DateTimeFormatOptions} */
export const LONG_DAY = { weekday: "long", month: "long", day: "numeric" };
const PARTS = { time: TIME, day: DAY, both: { ...DAY, ...TIME } };

/** What each rewritten element said on the conference's clock. @type {WeakMap<HTMLElement, string>} */
const written = new WeakMap();

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ");
export const readersOwn = () => Marks.setting(SETTING) === "reader";

/**
 * A date whose UTC fields are what the chosen clock shows. The offset in `time` is the conference's.
 * @param {string} time
 */
function onClock(time) {
  if (!readersOwn()) return new Date(`${time.replace(/(?:Z|[+-]\d\d:\d\d)$/, "")}Z`);
  const moment = new Date(time);
  return new Date(moment.getTime() - 60_000 * moment.getTimezoneOffset());
}

/**
 * @param {string} time
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function format(time, parts = TIME) {
  return onClock(time).toLocaleString(siteLocale(), { ...parts, timeZone: "UTC" });
}

/**
 * Such as `2026-07-07`.
 * @param {string} time
 */
export function day(time) {
  return onClock(time).toISOString().slice(0, 10);
}

/**
 * A sentence that names the chosen clock.
 * @param {string} time Any of the programme's.
 */
export function describeClock(time) {
  if (readersOwn()) return gettext("Times are your own ({zone}).", { zone });
  return gettext("Times are the conference’s ({zone}).", { zone: `UTC${time.match(/[+-]\d\d:\d\d$/) ?? ""}` });
}

function show() {
  const own = readersOwn();
  for (const element of selectAll("time[data-show]")) {
    if (own === written.has(element)) continue;
    const parts = PARTS[/** @type {keyof PARTS} */ (element.dataset.show)];
    if (own) written.set(element, element.textContent ?? "");
    element.textContent = own ? format(element.getAttribute("datetime") ?? "", parts) : (written.get(element) ?? "");
    if (!own) written.delete(element);
  }
  for (const input of selectAll("[data-time-switch] input")) Object.assign(input, { checked: own });
}

Marks.ready.then(() => {
  for (const place of selectAll("[data-time-switch]")) {
    const label = gettext("Show my own time ({zone})", { zone });
    place.append(checkbox(label, { role: "switch" }, (on) => Marks.set(SETTING, on ? "reader" : "conference")));
  }
  show();
  Marks.onChange(show);
  new MutationObserver(() => readersOwn() && show()).observe(document.body, { childList: true, subtree: true });
});
