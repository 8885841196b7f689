// The tick boxes of one field. A long list is folded, and has a box to find a value in it.

import { button, element } from "../support/dom.js";
import { formatNumber, gettext } from "../support/gettext.js";
import * as Address from "./address.js";
/** @import { Choice, ChoiceGroup } from "./filters.js" */

export class FilterGroup {
  static #FOLDED = 8;
  static #UNFOLDED = 60;

  /** @type {ChoiceGroup} */
  #group;
  /** The choices that have a row. @type {Choice[]} */
  #shown = [];
  #unfolded = false;
  #list = element("div");
  #rest = element("p", { class: "count" });
  #box;
  #fold;
  #range;

  /**
   * @param {ChoiceGroup} group
   * @param {() => void} load Asks for the choices of a large field.
   */
  constructor(group, load) {
    this.#group = group;
    const hint = gettext("Find in {field}", { field: group.title });
    this.#box = element("input", { type: "search", "aria-label": hint, placeholder: hint });
    this.#box.addEventListener("input", () => this.#draw());
    this.#fold = button({ class: "find-link" }, "", () => {
      this.#unfolded = !this.#unfolded;
      this.#box.value = "";
      if (!this.#group.choices) load();
      this.#draw();
    });
    this.#range = this.#rangeForm();
    this.element = element(
      "fieldset",
      { "data-filter": group.name },
      element("legend", {}, group.title),
      ...(group.numeric ? [this.#range] : []),
      this.#box,
      this.#list,
      this.#rest,
      this.#fold,
    );
  }

  #rangeForm() {
    const { name, title } = this.#group;
    const [from, to] = [gettext("From"), gettext("To")].map((end) =>
      element("input", { type: "number", step: "any", placeholder: end, "aria-label": `${title}: ${end}` }),
    );
    const set = element("button", { class: "button" }, gettext("Set"));
    const form = element("form", { class: "find-range" }, from, to, set);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const others = Address.read().filters.filter(([other]) => other !== name);
      Address.setFilters(from.value || to.value ? [...others, [name, `${from.value}..${to.value}`]] : others);
      form.reset();
    });
    return form;
  }

  /**
   * @param {ChoiceGroup} group
   * @param {boolean} keepOrder Whether the rows must stay where they are, with only their ticks and counts changed.
   */
  update(group, keepOrder) {
    const arrived = !this.#group.choices;
    this.#group = group;
    if (!keepOrder || arrived) return this.#draw();
    const latest = new Map(group.choices?.map((choice) => [choice.value, choice]));
    const kept = this.#shown.map((choice) => latest.get(choice.value) ?? { ...choice, count: 0, askedAs: [] });
    this.#drawRows([...new Set([...kept, ...(group.choices ?? []).filter(({ askedAs }) => askedAs.length)])]);
  }

  #draw() {
    const choices = this.#group.choices ?? [];
    const plain = (/** @type {string} */ text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
    const wanted = plain(this.#box.value).split(/\s+/).filter(Boolean);
    const fits = (/** @type {string} */ label) => wanted.every((word) => label.includes(word));
    const fitting = wanted.length ? choices.filter(({ label }) => fits(plain(label))) : choices;
    const long = choices.length > FilterGroup.#FOLDED + 1;
    const most = this.#unfolded ? FilterGroup.#UNFOLDED : long ? FilterGroup.#FOLDED : Infinity;
    this.#drawRows(fitting.filter(({ askedAs }, place) => askedAs.length || place < most));

    const left = fitting.length - this.#shown.length;
    const unloaded = !this.#group.choices;
    this.element.hidden = !unloaded && !choices.length && !this.#unfolded;
    this.#range.hidden = !long && !unloaded;
    this.#box.hidden = !this.#unfolded;
    this.#rest.hidden = !this.#unfolded || unloaded || (!left && fitting.length > 0);
    this.#rest.textContent = left
      ? gettext("{count} more: type above to find one.", { count: formatNumber(left) })
      : gettext("None found.");
    this.#fold.hidden = !this.#unfolded && !unloaded && !left;
    if (this.#unfolded) this.#fold.textContent = gettext("Show fewer");
    else if (unloaded) this.#fold.textContent = gettext("Show all");
    else this.#fold.textContent = gettext("Show all {count}", { count: formatNumber(choices.length) });
  }

  /** @param {Choice[]} choices */
  #drawRows(choices) {
    const focused = this.#list.querySelector("input:focus")?.getAttribute("value");
    this.#shown = choices;
    this.#list.replaceChildren(...choices.map(FilterGroup.#row));
    [...this.#list.querySelectorAll("input")].find(({ value }) => value === focused)?.focus({ preventScroll: true });
  }

  /** @param {Choice} choice */
  static #row(choice) {
    const input = element("input", { type: "checkbox", name: choice.name, value: choice.value });
    input.checked = choice.askedAs.length > 0;
    input.addEventListener("change", () => Address.choose(choice, input.checked));
    const count = element("span", { class: "count" }, formatNumber(choice.count));
    const name = element("span", { class: "name" }, choice.label);
    return element("label", choice.count ? {} : { class: "is-empty" }, input, name, " ", count);
  }
}
