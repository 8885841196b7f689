// The chart of search results by year. trends_charts.html draws it empty, and this sets its bars.

import { paperCount, selectAll } from "../support/dom.js";
import { formatNumber } from "../support/gettext.js";
import * as Address from "./address.js";
/** @import { Search } from "./address.js" */
/** @import { Choice, ChoiceGroup } from "./filters.js" */

/** As in trends_charts.html: where the bars stand, and the height of the tallest. */
const [FLOOR, TALLEST] = [68, 53];

/** Only a catalogue that spans some years has the chart. */
const box = selectAll("[data-year-chart]").at(0);
const cells = selectAll("[data-year-chart] td a");
const columns = [...document.querySelectorAll("[data-year-chart] svg a")].map((bar, at) => {
  const value = box?.dataset.yearChart?.split(" ")[at] ?? "";
  const [first, last = first] = value.split("..").map(Number);
  return { value, first, last, bar, links: [bar, cells[at]] };
});

/**
 * The search's filters once a period is clicked: that period alone, or no year if it was the one chosen.
 * @param {string} value
 * @returns {Search["filters"]}
 */
function filtersAfter(value) {
  const { filters } = Address.read();
  const others = filters.filter(([name]) => name !== "year");
  const years = filters.filter(([name]) => name === "year").map(([, year]) => year);
  return years.join() === value ? others : [...others, ["year", value]];
}

/** @param {Choice[]} years Counted without the year's own filter, so the bars stay while one is chosen. */
function draw(years) {
  const within = columns.map(({ first, last }) =>
    years.filter(({ value }) => Number(value) >= first && Number(value) <= last),
  );
  const counts = within.map((choices) => choices.reduce((sum, { count }) => sum + count, 0));
  const most = Math.max(...counts);
  const isChosen = within.map((choices) => choices.some(({ askedAs }) => askedAs.length));
  columns.forEach(({ value, bar, links }, at) => {
    const count = counts[at];
    const height = count && Math.max(1, (TALLEST * count) / most);
    const [title, , rectangle, label] = bar.children;
    title.textContent = `${value.replace("..", "–")}: ${paperCount(count)}`;
    rectangle.setAttribute("height", String(height));
    rectangle.setAttribute("y", String(FLOOR - height));
    label.setAttribute("y", String(FLOOR - height - 4));
    label.classList.toggle("peak", at === counts.indexOf(most));
    label.textContent = cells[at].textContent = formatNumber(count);
    bar.classList.toggle("left-out", isChosen.includes(true) && !isChosen[at]);
    bar.setAttribute("tabindex", "-1");
    const address = new URLSearchParams([["q", Address.read().q], ...filtersAfter(value)]);
    for (const link of links) {
      if (count || isChosen[at]) link.setAttribute("href", `?${address}`);
      else link.removeAttribute("href");
    }
  });
  return most > 0;
}

box?.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("[href]");
  const column = columns.find(({ links }) => link && links.includes(link));
  if (!column || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  Address.setFilters(filtersAfter(column.value));
});
/** @param {ChoiceGroup[]} groups The filters of the results, with their counts. */
export function show(groups) {
  if (box) box.hidden = !draw(groups.flatMap(({ name, choices }) => (name === "year" && choices) || []));
}
