// A crossing as a table. It is one stop for the Tab key, and the arrow keys move among its cells.

import { element, paperCount, selectAll } from "../support/dom.js";
import { formatNumber, gettext, siteLocale } from "../support/gettext.js";
import { siteRoot } from "../support/site.js";
import { addressOf } from "./crossing.js";
/** @import { Search } from "../results/address.js" */
/** @import { Crossing } from "./crossing.js" */

/** @typedef {{text: string, heat: number}} Look What a cell says, and how dark it is from 0 to 1. */

/** The room that a column needs when its name is written level, in pixels. */
const LEVEL_WIDTH = 90;
const MANY_COLUMNS = 22;
/** @type {Record<string, [down: number, across: number]>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/**
 * @param {Crossing} crossing
 * @param {boolean} asShares Of each column's papers. Totals stay counts.
 * @returns {Look[][]}
 */
export function looksOf({ counts }, asShares) {
  const totals = counts[counts.length - 1];
  const percent = new Intl.NumberFormat(siteLocale(), { style: "percent", maximumSignificantDigits: 2 });
  const values = counts.map((row) => row.map((count, at) => (asShares ? count / (totals[at] || 1) : count)));
  const most = Math.max(0, ...values.slice(0, -1).map((row) => Math.max(0, ...row.slice(0, -1))));
  return counts.map((row, down) =>
    row.map((count, across) => {
      const isTotal = down === counts.length - 1 || across === row.length - 1;
      const value = values[down][across];
      return {
        text: asShares && count && !isTotal ? percent.format(value) : formatNumber(count),
        // The root keeps a few large cells from bleaching all the others.
        heat: isTotal || !count ? 0 : Math.sqrt(value / most),
      };
    }),
  );
}

/**
 * @param {Crossing} crossing
 * @param {Look[][]} looks
 * @param {Search} search
 * @param {number} width The room for it, in pixels.
 */
export function tableOf({ rows, columns, counts }, looks, search, width) {
  const total = gettext("Total");
  const lines = counts.map((line, down) => {
    const row = rows.headings.at(down);
    const cells = line.map((count, across) => {
      const column = columns.headings.at(across);
      const address = addressOf(search, [
        [rows, row],
        [columns, column],
      ]);
      const { text, heat } = looks[down][across];
      const title = `${row?.label ?? total} · ${column?.label ?? total}: ${paperCount(count)}`;
      const link = element("a", { href: `${siteRoot}index.html?${address}`, title }, text);
      link.tabIndex = down || across ? -1 : 0;
      link.style.setProperty("--heat", heat.toFixed(2));
      Object.assign(link.dataset, row && column ? { row: row.value, column: column.value, count } : { total: count });
      return element("td", {}, link);
    });
    return element("tr", {}, element("th", { scope: "row" }, row?.label ?? total), ...cells);
  });
  const names = [rows.title, ...columns.headings.map(({ label }) => label), total];
  const head = names.map((name) => element("th", { scope: "col" }, element("span", {}, name)));
  const isCrowded = (names.length + 1) * LEVEL_WIDTH > width && columns.headings.some(({ label }) => label.length > 3);
  const table = element(
    "table",
    { class: names.length > MANY_COLUMNS ? "upright dense" : isCrowded ? "upright" : "" },
    element("caption", { class: "visually-hidden" }, `${rows.title} × ${columns.title}`),
    element("thead", {}, element("tr", {}, ...head)),
    element("tbody", {}, ...lines.slice(0, -1)),
    element("tfoot", {}, ...lines.slice(-1)),
  );
  table.addEventListener("keydown", (event) => moveFocus(event, table, columns.headings.length + 1));
  return table;
}

/**
 * @param {KeyboardEvent} event
 * @param {HTMLTableElement} table
 * @param {number} width In cells.
 */
function moveFocus(event, table, width) {
  const links = selectAll("td a", table);
  const at = links.findIndex((link) => link === event.target);
  if (!Object.hasOwn(STEPS, event.key) || at < 0 || event.altKey || event.metaKey) return;
  event.preventDefault();
  const [down, across] = STEPS[event.key];
  const column = Math.max(0, Math.min(width - 1, (at % width) + across));
  const next = links[at - (at % width) + down * width + column] ?? links[at];
  for (const link of selectAll("[tabindex='0']", table)) link.tabIndex = -1;
  next.tabIndex = 0;
  next.focus();
}
