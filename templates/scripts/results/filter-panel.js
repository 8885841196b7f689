// The filters beside the results, and the chips of those that are set.

import { button, element, select } from "../support/dom.js";
import { gettext } from "../support/gettext.js";
import * as Address from "./address.js";
import { FilterGroup } from "./filter-group.js";
/** @import { ChoiceGroup } from "./filters.js" */

const panel = /** @type {HTMLDetailsElement} */ (select("[data-filters]"));
const holder = select("[data-filter-groups]");
const chips = select("[data-active-filters]");
const nothing = element("p", { class: "muted" }, gettext("Nothing to filter."));

/** @type {Map<string, FilterGroup>} */
const drawn = new Map();
/** The large fields whose values the reader has asked to see. @type {Set<string>} */
export const opened = new Set();
/** @type {ChoiceGroup[]} */
let latest = [];
/** While the reader is ticking boxes, no row may move from under the pointer. */
let keepOrder = false;
let onOpen = () => {};

/** @param {() => void} listener Called when the reader asks for the values of a large field. */
export function whenOpened(listener) {
  onOpen = listener;
}

const narrow = matchMedia("(max-width: 54rem)");
// An address with no query and no filter comes from the link named Filters.
const { q, filters } = Address.read();
panel.open = !narrow.matches || (Address.isActive(Address.read()) && !q.trim() && !filters.length);
narrow.addEventListener("change", () => (panel.open = !narrow.matches));

/** @param {ChoiceGroup[]} groups */
function showChips(groups) {
  const hadFocus = chips.contains(document.activeElement);
  const buttons = groups.flatMap(({ name, title, choices }) =>
    (choices ?? [])
      .filter(({ askedAs }) => askedAs.length)
      .map((choice) => {
        // "Yes" and "12" say nothing without their field.
        const plain = name === "year" || (/\p{L}/u.test(choice.value) && !/^(?:true|false)$/.test(choice.value));
        const label = plain ? choice.label : `${title}: ${choice.label}`;
        const attributes = { class: "chip", "aria-label": gettext("Remove filter {label}", { label }) };
        return button(attributes, label, () => Address.choose(choice, false));
      }),
  );
  select("[data-filter-count]").textContent = buttons.length ? `(${buttons.length})` : "";
  const clear = button({ class: "find-link" }, gettext("Clear all"), () => Address.setFilters([]));
  if (buttons.length > 1) buttons.push(clear);
  chips.replaceChildren(...buttons.map((chip) => element("li", {}, chip)));
  chips.hidden = !buttons.length;
  if (hadFocus) (buttons[0] ?? select("summary", panel)).focus({ preventScroll: true });
}

/** @param {ChoiceGroup} group */
function add(group) {
  const made = new FilterGroup(group, () => {
    opened.add(group.name);
    onOpen();
  });
  drawn.set(group.key, made);
  holder.append(made.element);
  return made;
}

function drawGroups() {
  for (const group of latest) {
    const known = drawn.get(group.key);
    (known ?? add(group)).update(group, keepOrder && Boolean(known));
  }
  // A field in which all papers agree has a group only while the address names it.
  for (const [key, { element: fieldset }] of drawn) fieldset.hidden ||= !latest.some((group) => group.key === key);
  if ([...drawn.values()].every((group) => group.element.hidden)) holder.append(nothing);
  else nothing.remove();
}

/** @param {ChoiceGroup[]} groups */
export function show(groups) {
  latest = groups;
  drawGroups();
  showChips(groups);
}

/** The reader has turned to something else, so the rows can take the order of their new counts. */
function allowReordering() {
  if (!keepOrder) return;
  keepOrder = false;
  holder.style.minHeight = "";
  drawGroups();
}

holder.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.type !== "checkbox") return;
  keepOrder = true;
  // A shorter list must not shorten the page, which would scroll it.
  if (!narrow.matches) holder.style.minHeight = `${innerHeight - holder.getBoundingClientRect().top}px`;
});
// A finger leaves after every tap, and on a narrow screen the results would move with the panel's height.
panel.addEventListener(
  "pointerleave",
  ({ pointerType }) => pointerType === "mouse" && !narrow.matches && allowReordering(),
);
panel.addEventListener("toggle", allowReordering);
document.querySelector("[data-search]")?.addEventListener("input", allowReordering);
addEventListener("popstate", allowReordering);
