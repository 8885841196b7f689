"use strict";
/* exported FilterPanel */
/* global FindState, Widgets */

/** The filters beside the results, and the chips of those that are set. */
const FilterPanel = (() => {
  const FOLDED = 8;
  const UNFOLDED = 60;
  const { element, button, part } = Widgets;
  const panel = /** @type {HTMLDetailsElement} */ (part("[data-filters]"));
  const holder = part("[data-filter-groups]");
  const chips = part("[data-active-filters]");

  /** @type {Map<string, {fieldset: HTMLElement, draw: (choices: Choice[]) => void}>} */
  const drawn = new Map();

  const narrow = matchMedia("(max-width: 54rem)");
  panel.open = !narrow.matches;
  narrow.addEventListener("change", () => (panel.open = !narrow.matches));

  /** @param {Search["filters"]} filters */
  function setFilters(filters) {
    const { q, sort } = FindState.read();
    // Taking off the last filter widens the list; it should not close it.
    FindState.write({ filters, sort: sort || (q.trim() || filters.length ? "" : "listed") });
  }

  /**
   * @param {Choice} choice
   * @param {boolean} on
   */
  function set({ key, value }, on) {
    const others = FindState.read().filters.filter(
      ([name, other]) => name !== key || other.toLowerCase() !== value.toLowerCase(),
    );
    setFilters(on ? [...others, [key, value]] : others);
  }

  /** @param {Choice} choice */
  function row(choice) {
    const input = element("input", { type: "checkbox", name: choice.key, value: choice.value });
    input.checked = choice.chosen;
    input.addEventListener("change", () => set(choice, input.checked));
    const count = element("span", { class: "count" }, choice.count.toLocaleString("en"));
    return element("label", {}, input, element("span", { class: "name" }, choice.label), " ", count);
  }

  /** @param {string} title */
  function group(title) {
    /** @type {Choice[]} */
    let choices = [];
    let unfolded = false;
    const list = element("div");
    const sieve = element("input", {
      type: "search",
      "aria-label": `Find in ${title}`,
      placeholder: `Find in ${title.toLowerCase()}`,
    });
    const fold = button({ class: "find-link" }, "", () => {
      unfolded = !unfolded;
      if (unfolded) list.before(sieve);
      else sieve.remove();
      sieve.value = "";
      draw(choices);
    });
    sieve.addEventListener("input", () => draw(choices));

    /** @param {Choice[]} latest */
    function draw(latest) {
      choices = latest;
      const wanted = sieve.value.trim().toLowerCase();
      const fitting = choices.filter(({ label }) => label.toLowerCase().includes(wanted));
      const most = unfolded ? UNFOLDED : choices.length > FOLDED + 1 ? FOLDED : Infinity;
      const shown = fitting.filter(({ chosen }, place) => chosen || place < most);
      const focused = list.querySelector("input:focus")?.getAttribute("value");
      list.replaceChildren(...shown.map(row));
      if (unfolded && shown.length < fitting.length) {
        list.append(
          element("p", { class: "count" }, `${fitting.length - shown.length} more: type above to find one.`),
        );
      }
      [...list.querySelectorAll("input")].find(({ value }) => value === focused)?.focus({ preventScroll: true });
      fold.textContent = unfolded ? "Show fewer" : `Show all ${choices.length.toLocaleString("en")}`;
      fold.hidden = !unfolded && shown.length === choices.length;
    }

    return { fieldset: element("fieldset", {}, element("legend", {}, title), list, fold), draw };
  }

  /** @param {Choice[]} chosen */
  function showChips(chosen) {
    const hadFocus = chips.contains(document.activeElement);
    const buttons = chosen.map((choice) =>
      button({ class: "chip", "aria-label": `Remove filter ${choice.label}` }, choice.label, () =>
        set(choice, false),
      ),
    );
    if (chosen.length > 1) buttons.push(button({ class: "find-link" }, "Clear all", () => setFilters([])));
    chips.replaceChildren(...buttons.map((chip) => element("li", {}, chip)));
    chips.hidden = !chosen.length;
    if (hadFocus) (buttons[0] ?? part("summary", panel)).focus({ preventScroll: true });
    part("[data-filter-count]").textContent = chosen.length ? `(${chosen.length})` : "";
  }

  /**
   * @param {ChoiceGroup[]} groups
   * @param {Choice[]} chosen
   */
  function show(groups, chosen) {
    const fieldsets = groups.map(({ title, choices }) => {
      const made = drawn.get(title) ?? group(title);
      drawn.set(title, made);
      made.draw(choices);
      return made.fieldset;
    });
    // Groups that stay are not moved, which would take the keyboard's focus from them.
    for (const child of [...holder.children]) if (!fieldsets.some((kept) => kept === child)) child.remove();
    fieldsets.forEach((fieldset, place) => {
      if (holder.children[place] !== fieldset) holder.insertBefore(fieldset, holder.children[place] ?? null);
    });
    if (!groups.length) holder.append(element("p", { class: "muted" }, "Nothing to filter."));
    showChips(chosen);
  }

  return { show, setFilters };
})();
