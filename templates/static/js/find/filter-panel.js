"use strict";
/* exported FilterPanel */
/* global FilterGroup, FindState, gettext, Widgets */

/** The filters beside the results, and the chips of those that are set. */
const FilterPanel = (() => {
  const { element, button, part } = Widgets;
  const panel = /** @type {HTMLDetailsElement} */ (part("[data-filters]"));
  const holder = part("[data-filter-groups]");
  const chips = part("[data-active-filters]");
  const nothing = element("p", { class: "muted" }, gettext("Nothing to filter."));

  /** @type {Map<string, FilterGroup>} */
  const drawn = new Map();
  /** The large fields whose values the reader has asked to see. @type {Set<string>} */
  const opened = new Set();
  /** @type {ChoiceGroup[]} */
  let latest = [];
  /** While the reader is ticking boxes, no row may move from under the pointer. */
  let steady = false;

  const narrow = matchMedia("(max-width: 54rem)");
  // An address with no query and no filter comes from the link named Filters.
  const { q, filters } = FindState.read();
  panel.open = !narrow.matches || (FindState.isActive(FindState.read()) && !q.trim() && !filters.length);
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
          return button(attributes, label, () => FindState.choose(choice, false));
        }),
    );
    part("[data-filter-count]").textContent = buttons.length ? `(${buttons.length})` : "";
    const clear = button({ class: "find-link" }, gettext("Clear all"), () => FindState.setFilters([]));
    if (buttons.length > 1) buttons.push(clear);
    chips.replaceChildren(...buttons.map((chip) => element("li", {}, chip)));
    chips.hidden = !buttons.length;
    if (hadFocus) (buttons[0] ?? part("summary", panel)).focus({ preventScroll: true });
  }

  /** @param {ChoiceGroup} group */
  function add(group) {
    const made = new FilterGroup(group, () => {
      opened.add(group.name);
      dispatchEvent(new Event("findrecount"));
    });
    drawn.set(group.key, made);
    holder.append(made.element);
    return made;
  }

  function drawGroups() {
    for (const group of latest) {
      const known = drawn.get(group.key);
      (known ?? add(group)).update(group, steady && Boolean(known));
    }
    // A field in which all papers agree has a group only while the address names it.
    for (const [key, { element: fieldset }] of drawn) fieldset.hidden ||= !latest.some((group) => group.key === key);
    if ([...drawn.values()].every((group) => group.element.hidden)) holder.append(nothing);
    else nothing.remove();
  }

  /** @param {ChoiceGroup[]} groups */
  function show(groups) {
    latest = groups;
    drawGroups();
    showChips(groups);
  }

  /** The reader has turned to something else, so the rows can take the order of their new counts. */
  function release() {
    if (!steady) return;
    steady = false;
    holder.style.minHeight = "";
    drawGroups();
  }

  holder.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || target.type !== "checkbox") return;
    steady = true;
    // A shorter list must not shorten the page, which would scroll it.
    if (!narrow.matches) holder.style.minHeight = `${innerHeight - holder.getBoundingClientRect().top}px`;
  });
  // A finger leaves after every tap, and on a narrow screen the results would move with the panel's height.
  panel.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && !narrow.matches && release());
  panel.addEventListener("toggle", release);
  document.querySelector("[data-search]")?.addEventListener("input", release);
  addEventListener("popstate", release);

  return { show, opened };
})();
