// The keyboard shortcuts. They act on the paper that has the focus, so they agree with Tab, Enter and screen readers.

import * as Notice from "../page/notice.js";
import { select, selectAll } from "../support/dom.js";
import { gettext } from "../support/gettext.js";
import * as Abstracts from "./abstracts.js";
import * as Items from "./items.js";
import * as KeyHelp from "./key-help.js";
import * as ListDialogs from "./list-dialogs.js";
import * as Notes from "./notes.js";

const TYPING = "textarea, select, [contenteditable], input:not([type=checkbox], [type=radio], [type=button])";
/** What j and k step through: the papers, and whatever leads to more of them. */
const STOPS = "[data-paper], [data-more], .pager [rel=next], .papers + .more a";

/** @param {string} selector */
function shown(selector) {
  return selectAll(selector).filter((stop) => stop.getClientRects().length && !stop.closest("details:not([open])"));
}

/** @param {HTMLElement} element */
function inView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** @param {HTMLElement | undefined} stop */
function goTo(stop) {
  if (!stop) return;
  (stop.dataset.paper ? Items.heading(stop) : stop).focus({ preventScroll: true });
  Items.reveal(stop);
}

/** The paper to go on from once the reader has scrolled away from the current one. */
function firstInView() {
  const items = shown("[data-paper]");
  const below = items.filter((item) => item.getBoundingClientRect().top >= 0);
  return below.find(inView) ?? items.find(inView) ?? below[0] ?? items.at(-1);
}

/** @param {1 | -1} step */
function move(step) {
  const stops = shown(STOPS);
  const place = stops.findIndex((stop) => stop.contains(document.activeElement));
  goTo(place < 0 || !inView(stops[place]) ? firstInView() : stops[place + step]);
}

function search() {
  const [box] = shown("input[type=search]:is(main *)").concat(shown("input[type=search]"));
  if (!(box instanceof HTMLInputElement)) return;
  box.focus();
  box.select();
}

/**
 * The box is left at once, so that the next keys are not typed into it while the results are on their way.
 * @param {HTMLElement} box
 */
function enterResults(box) {
  box.blur();
  const view = select("[data-find]");
  const enter = () => {
    if (view.ariaBusy === "true") return;
    observer.disconnect();
    if (document.activeElement === document.body) goTo(shown("[data-paper]")[0]);
  };
  const observer = new MutationObserver(enter);
  observer.observe(view, { attributeFilter: ["aria-busy"] });
  enter();
}

/**
 * A key never acts on a paper that the reader cannot see.
 * @param {(item: HTMLElement) => void} act
 */
function onCurrent(act) {
  return () => {
    const focused = Items.around(document.activeElement);
    const [own] = selectAll("[data-paper-page]");
    if (focused && inView(focused)) return act(focused);
    if (own) return act(own);
    const seen = firstInView();
    if (!seen) return;
    if (!focused || !inView(seen)) return Notice.say(gettext("Press j to choose a paper first."));
    goTo(seen);
    act(seen);
  };
}

/** @param {HTMLElement} item */
function toggleSaved(item) {
  Notice.speak(Items.toggle(item, "saved") ? gettext("Saved") : gettext("No longer saved"));
}

/** @param {HTMLElement} item */
function toggleRead(item) {
  Notice.speak(Items.toggle(item, "read") ? gettext("Marked read") : gettext("Marked unread"));
}

/** @type {Map<string, () => void>} */
const ACTIONS = new Map([
  ["/", search],
  ["?", KeyHelp.open],
  ["j", () => move(1)],
  ["k", () => move(-1)],
  ["a", () => shown("[data-list-tools]").length && Abstracts.toggleAll()],
  ["o", onCurrent((item) => Abstracts.toggle(item))],
  ["n", onCurrent(Notes.toggle)],
  ["l", onCurrent(ListDialogs.choose)],
  ["s", onCurrent(toggleSaved)],
  ["r", onCurrent(toggleRead)],
]);

/** @param {KeyboardEvent} event */
function actionFor(event) {
  const { key, target } = event;
  // Some layouts type "/" and "?" with AltGr, which Windows reports as Control and Alt.
  const modified = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
  if (modified || event.defaultPrevented || event.isComposing || !(target instanceof HTMLElement)) return undefined;
  if (key === "ArrowDown" && target.matches("[data-search] input")) return () => enterResults(target);
  if (key === "Escape" && target.matches("[data-search] input, header input")) return () => target.blur();
  if (target.closest(`${TYPING}, dialog`) || !KeyHelp.enabled()) return undefined;
  // A key held down may move on, but must not flip a mark to and fro.
  return event.repeat && !"jk".includes(key) ? undefined : ACTIONS.get(key.toLowerCase());
}

document.addEventListener("keydown", (event) => {
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});
