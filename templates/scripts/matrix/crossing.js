// Counts the papers for each pair of values of two filters, and says which search shows exactly those papers.

import * as Data from "../data/catalogue.js";
import * as Filters from "../results/filters.js";
import { gettext } from "../support/gettext.js";
/** @import { Search } from "../results/address.js" */

/** @typedef {{value: string, label: string}} Heading */

/**
 * @typedef {object} Side The rows or the columns.
 * @property {string} name Its filter.
 * @property {string} title
 * @property {Heading[]} headings
 * @property {boolean} isOrdered Whether the headings are numbers, which must keep their order.
 * @property {(paper: number) => number[]} placesOf A paper's places in `headings`.
 * @property {number} leftOut How many rare values have no heading.
 */

/**
 * @typedef {object} Crossing
 * @property {Side} rows
 * @property {Side} columns
 * @property {number[][]} counts With one more row and column, for the totals.
 */

/** More than this on a side could not be read, and would make the page slow. */
const MOST_HEADINGS = 100;

/**
 * The headings come from the whole catalogue, so a value whose papers are all filtered out shows as a gap.
 * @param {string} name
 * @param {Search["filters"]} filters
 * @returns {Promise<Side>}
 */
export async function sideOf(name, filters) {
  const field = /** @type {Data.FieldInfo} */ ((await Data.fields()).find((other) => other.name === name));
  const asked = filters.filter(([other]) => other === name).map(([, value]) => value);
  const { column, chosen } = await Filters.facetOf(field, asked);
  const { values, labels } = column;
  const offered = Filters.YES_OR_NO.includes(field.type) ? [0, 1] : [...values.keys()];
  // A filter on this same field chooses among the headings. Chosen topics only narrow the papers.
  const wanted = new Set(asked.length && name !== "tag" ? [...chosen.values()].flat() : offered);
  const places = offered.filter((place) => wanted.has(place) && !column.areas?.includes(String(values[place])));
  const shown = places.slice(0, MOST_HEADINGS);
  /** @type {[place: number, Heading][]} */
  const headings = shown.map((place) => {
    const value = String(values[place]);
    return [place, { value, label: Filters.wordsFor(field, labels[place] || value) }];
  });
  if (name === "year" && !asked.length) headings.push(...yearsBetween(shown.map((place) => Number(values[place]))));
  if (field.type === "number") headings.sort(([, a], [, b]) => Number(a.value) - Number(b.value));
  const placeOf = new Map(headings.map(([place], at) => [place, at]));
  return {
    name,
    title: gettext(field.label),
    headings: headings.map(([, heading]) => heading),
    isOrdered: field.type === "number",
    placesOf: (paper) => column.rows[paper].flatMap((place) => placeOf.get(place) ?? []),
    leftOut: places.length - shown.length,
  };
}

/**
 * A year with no papers is a gap too, unless such years would be most of the table.
 * @param {number[]} years
 * @returns {[place: number, Heading][]}
 */
function yearsBetween(years) {
  const first = Math.min(...years);
  const span = Math.max(...years) - first + 1;
  if (span > Math.min(MOST_HEADINGS, 2 * years.length + 2)) return [];
  const missing = Array.from({ length: span }, (_, step) => first + step).filter((year) => !years.includes(year));
  return missing.map((year) => [-1, { value: String(year), label: String(year) }]);
}

/**
 * After a search most values may have no papers, and the few that do must not be lost among them.
 * @param {Side} side
 * @param {number[]} papers
 * @returns {Side}
 */
export function withUnusedLast(side, papers) {
  if (side.isOrdered) return side;
  const used = new Set(papers.flatMap(side.placesOf));
  const order = [...side.headings.keys()].sort((a, b) => Number(used.has(b)) - Number(used.has(a)));
  const moved = new Map(order.map((place, at) => [place, at]));
  return {
    ...side,
    headings: order.map((place) => side.headings[place]),
    placesOf: (paper) => side.placesOf(paper).flatMap((place) => moved.get(place) ?? []),
  };
}

/**
 * A total counts each paper once, however many values it has, and whether or not it has one on the other side.
 * @param {Side} rows
 * @param {Side} columns
 * @param {number[]} papers
 * @returns {Crossing}
 */
export function cross(rows, columns, papers) {
  const [height, width] = [rows.headings.length, columns.headings.length];
  const counts = Array.from({ length: height + 1 }, () => Array(width + 1).fill(0));
  for (const paper of papers) {
    const across = [...columns.placesOf(paper), width];
    for (const row of [...rows.placesOf(paper), height]) for (const column of across) counts[row][column]++;
  }
  return { rows, columns, counts };
}

/**
 * The query string of the search page that lists a cell's papers.
 * @param {Search} search
 * @param {[Side, Heading | undefined][]} cell A total has no heading on one side, or on both.
 */
export function addressOf({ q, filters }, cell) {
  const own = cell.flatMap(([{ name }, heading]) => (heading ? [[name, heading.value]] : []));
  // Two values of one field would mean either of them, so the cell's value replaces the filter's.
  const kept = filters.filter(([name]) => name === "tag" || !own.some(([other]) => other === name));
  const pairs = [...(q.trim() ? [["q", q]] : []), ...kept, ...own];
  return String(new URLSearchParams(pairs.length ? pairs : [["sort", "listed"]]));
}
