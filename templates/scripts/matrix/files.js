// A crossing as a file: CSV for a spreadsheet, and SVG for a figure.

import { csvRow } from "../export/formats.js";
import { gettext } from "../support/gettext.js";
/** @import { Crossing } from "./crossing.js" */
/** @import { Look } from "./table.js" */

const FONT = "12px sans-serif";
const CELL = { width: 44, height: 26 };
const MARGIN = 12;
const TITLE_HEIGHT = 30;

/** @param {Crossing} crossing */
function namesOf({ rows, columns }) {
  return [rows, columns].map(({ headings }) => [...headings.map(({ label }) => label), gettext("Total")]);
}

/** @param {Crossing} crossing */
export function csv(crossing) {
  const [down, across] = namesOf(crossing);
  const corner = `${crossing.rows.title} × ${crossing.columns.title}`;
  const lines = [[corner, ...across], ...crossing.counts.map((counts, at) => [down[at], ...counts])];
  // Excel needs this mark to read the file as UTF-8.
  return `\ufeff${lines.map(csvRow).join("")}`;
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function shape(name, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [attribute, value] of Object.entries(attributes)) made.setAttribute(attribute, String(value));
  made.append(...children);
  return made;
}

/** @param {string[]} texts */
function widest(texts) {
  const context = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  context.font = FONT;
  // The program that opens the file may have a wider font.
  return Math.ceil(1.15 * Math.max(...texts.map((text) => context.measureText(text).width)));
}

/**
 * Dark on white whatever the page's colours, as a paper or a slide needs it.
 * @param {Crossing} crossing
 * @param {Look[][]} looks
 * @param {string} title
 */
export function svg(crossing, looks, title) {
  const [down, across] = namesOf(crossing);
  const [left, top] = [2 * MARGIN + widest(down), 2 * MARGIN + TITLE_HEIGHT + widest(across)];
  const width = Math.max(left + across.length * CELL.width, MARGIN + 1.1 * widest([title])) + MARGIN;
  const height = top + down.length * CELL.height + MARGIN;
  /** @type {(column: number) => number} */
  const middle = (column) => left + (column + 0.5) * CELL.width;
  /** @type {(row: number) => number} */
  const baseline = (row) => top + (row + 0.5) * CELL.height + 4;
  const figure = shape(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": "sans-serif", "font-size": 12 },
    shape("title", {}, title),
    shape("rect", { width, height, fill: "#fff" }),
    shape("text", { x: MARGIN, y: MARGIN + 12, "font-weight": "bold" }, title),
    ...down.map((name, row) => shape("text", { x: left - 8, y: baseline(row), "text-anchor": "end" }, name)),
    ...across.map((name, at) =>
      shape("text", { transform: `translate(${middle(at) + 4} ${top - 8}) rotate(-90)` }, name),
    ),
  );
  for (const [row, line] of looks.entries()) {
    for (const [column, { text, heat }] of line.entries()) {
      const [x, y] = [left + column * CELL.width + 1, top + row * CELL.height + 1];
      /** @type {Record<string, string>} */
      const paint = heat
        ? { fill: "#93301f", "fill-opacity": (0.08 + 0.5 * heat).toFixed(2) }
        : { fill: "none", stroke: "#8f887c", "stroke-dasharray": "3 2" };
      const isTotal = row === looks.length - 1 || column === line.length - 1;
      if (!isTotal)
        figure.append(shape("rect", Object.assign({ x, y, width: CELL.width - 2, height: CELL.height - 2 }, paint)));
      const place = { x: middle(column), y: baseline(row), "text-anchor": "middle" };
      figure.append(shape("text", { ...place, "font-weight": isTotal ? "bold" : "normal" }, text));
    }
  }
  return new XMLSerializer().serializeToString(figure);
}
