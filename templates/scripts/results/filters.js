// Applies the filters, and counts the papers for each choice. A paper must have every chosen tag and mark, and one
// of the chosen values of each field.

import * as Data from "../data/catalogue.js";
import * as FormerIds from "../marks/former-ids.js";
import * as Marks from "../marks/marks.js";
import { DAY } from "../programme/times.js";
import { gettext, siteLocale } from "../support/gettext.js";
import { memoize } from "../support/memoize.js";
/** @import { Column, FieldInfo } from "../data/catalogue.js" */
/** @import { Search } from "./address.js" */

/**
 * @typedef {object} Choice One value that the reader can filter by.
 * @property {string} name Its field.
 * @property {string} value As in the address.
 * @property {string} label
 * @property {number} count The papers that it would show, or add.
 * @property {string[]} askedAs The values in the address that choose it. None if it is not chosen.
 */

/**
 * @typedef {object} ChoiceGroup
 * @property {string} key Unique among the groups.
 * @property {string} name Its field.
 * @property {string} title
 * @property {boolean} numeric
 * @property {Choice[] | null} choices Null for a large field that has not been loaded.
 */

/**
 * @typedef {object} Facet A field, ready to filter by.
 * @property {FieldInfo} field
 * @property {Column} column
 * @property {Map<string, number[]>} chosen For each value in the address, its places in the column's values.
 * @property {(row: number) => boolean} passes
 */

/** A field with more values is loaded only once the reader opens it or filters by it. */
const MOST_VALUES_UNASKED = 300;
const NEEDS_ALL = ["tag", "only"];
/** Of these types a reader asks whether a paper has one, not which. */
export const YES_OR_NO = ["flag", "link", "image", "markdown"];
const TRANSLATED = ["tag", "area", "type", "decision"];
const YES = /^(?:true|yes|1)$/i;
const NO = /^(?:false|no|0)$/i;

/** @type {FieldInfo} */
const MARKS = {
  name: "only",
  label: gettext("Your marks"),
  type: "list",
  column: "",
  size: 0,
  varies: true,
  filter: true,
  search: false,
  sort: false,
};

/** @param {string} text */
const fold = (text) => text.normalize().toLowerCase();

/** @returns {Promise<Column>} */
async function marksColumn() {
  const [rowOf] = await Promise.all([Data.rows(), FormerIds.followed]);
  const rows = Array(rowOf.size).fill([0]);
  const names = Marks.lists();
  for (const id of Marks.ids()) {
    const { read, saved, lists } = Marks.get(id);
    const inLists = lists.map((name) => 2 + names.indexOf(name));
    const row = rowOf.get(id);
    if (row !== undefined) rows[row] = [...(read ? [] : [0]), ...(saved ? [1] : []), ...inLists];
  }
  const values = ["unread", "saved", ...names.map((name) => `list:${name}`)];
  return { values, labels: [gettext("Unread"), gettext("Saved"), ...names], rows };
}

/**
 * The column's own values follow "true" and "false", so that an address can still name one.
 * @type {(name: string) => Promise<Column>}
 */
const yesOrNoColumn = memoize(async (name) => {
  const column = await Data.column(name);
  const { values, labels, rows } = column;
  return {
    values: ["true", "false", ...values],
    labels: [gettext("Yes"), gettext("No"), ...labels],
    rows: Data.answers(column).map((answer, row) =>
      answer === null ? [] : [answer ? 0 : 1, ...rows[row].map((place) => place + 2)],
    ),
  };
});

/** @param {FieldInfo} field */
function columnOf(field) {
  if (field === MARKS) return marksColumn();
  return YES_OR_NO.includes(field.type) ? yesOrNoColumn(field.name) : Data.column(field.name);
}

/**
 * The places of the values that the address means by `asked`: a value in any case, its plain words, or a range.
 * @param {string} asked
 * @param {FieldInfo} field
 * @param {Column} column
 */
function placesOf(asked, { type }, { values, labels, aliases = {} }) {
  if (YES_OR_NO.includes(type) && (YES.test(asked) || NO.test(asked))) return [YES.test(asked) ? 0 : 1];
  const places = [...values.keys()];
  if (type === "number") {
    const [from, to = from] = asked.split("..");
    const [least, most] = [Number(from || -Infinity), Number(to || Infinity)];
    return places.filter((place) => Number(values[place]) >= least && Number(values[place]) <= most);
  }
  const wanted = fold(asked);
  if (Object.hasOwn(aliases, wanted)) return [aliases[wanted]];
  return places.filter((place) => fold(String(values[place])) === wanted || fold(labels[place]) === wanted);
}

/**
 * @param {FieldInfo} field
 * @param {string[]} asked
 * @returns {Promise<Facet>}
 */
export async function facetOf(field, asked) {
  const column = await columnOf(field);
  const chosen = new Map(asked.map((value) => [value, placesOf(value, field, column)]));
  const needed = NEEDS_ALL.includes(field.name) ? [...chosen.values()] : [[...chosen.values()].flat()];
  const sets = needed.map((places) => new Set(places));
  const passes = (/** @type {number} */ row) => sets.every((set) => column.rows[row].some((place) => set.has(place)));
  return { field, column, chosen, passes };
}

/**
 * @param {Facet} facet
 * @param {number[]} rows The papers to count.
 * @returns {Choice[]} Those that would show a paper, and those that are chosen.
 */
function choicesOf({ field, column, chosen }, rows) {
  const counts = new Uint32Array(column.values.length);
  // Indexed loops, because this runs too few times for the browser to optimise iterators away.
  for (let at = 0; at < rows.length; at++) {
    const places = column.rows[rows[at]];
    for (let next = 0; next < places.length; next++) counts[places[next]]++;
  }
  const { name } = field;
  const offered = YES_OR_NO.includes(field.type) ? column.values.slice(0, 2) : column.values;
  /** @type {Choice[]} */
  const choices = offered.map((own, place) => {
    const value = String(own);
    return { name, value, label: wordsFor(field, column.labels[place] || value), count: counts[place], askedAs: [] };
  });
  for (const [value, places] of chosen) {
    const single = places.length === 1 && !(field.type === "number" && value.includes(".."));
    if (single && places[0] < offered.length) choices[places[0]].askedAs.push(value);
    else {
      const count = places.reduce((sum, place) => sum + counts[place], 0);
      choices.push({
        name,
        value,
        label: field.type === "number" ? rangeLabel(value) : field === MARKS ? value.replace(/^list:/, "") : value,
        count,
        askedAs: [value],
      });
    }
  }
  const nonEmpty = choices.filter(
    ({ value, count, askedAs }) => askedAs.length || (count && field.varies && !column.areas?.includes(value)),
  );
  if (field === MARKS || YES_OR_NO.includes(field.type)) return nonEmpty;
  if (field.name === "programme_day") return nonEmpty.sort((a, b) => a.value.localeCompare(b.value));
  if (field.type !== "number") return nonEmpty.sort((a, b) => b.count - a.count);
  return nonEmpty.sort((a, b) => (parseFloat(b.value) || 0) - (parseFloat(a.value) || 0));
}

/**
 * Topics, types and decisions have translations. What a source or the reader wrote is shown as it is.
 * @param {FieldInfo} field
 * @param {string} label
 */
export function wordsFor({ name }, label) {
  if (name === "programme_day") return new Date(label).toLocaleDateString(siteLocale(), { ...DAY, timeZone: "UTC" });
  return TRANSLATED.includes(name) ? gettext(label) : label;
}

/** @param {string} value A number, or a range such as `2020..2024`, `2020..` or `..2024`. */
function rangeLabel(value) {
  const [from, to] = value.split("..");
  if (to === undefined) return value;
  return from && to ? `${from}–${to}` : from ? `≥ ${from}` : `≤ ${to}`;
}

/**
 * @param {FieldInfo} field
 * @param {Choice[] | null} choices
 * @param {string[]} [kinds] Values that get a group of their own.
 * @returns {ChoiceGroup[]}
 */
function groupsOf({ name, label, type }, choices, kinds) {
  const group = { key: name, name, title: gettext(label), numeric: type === "number", choices };
  if (!kinds || !choices) return [group];
  const isKind = (/** @type {Choice} */ { value }) => kinds.includes(value);
  return [
    { ...group, choices: choices.filter((choice) => !isKind(choice)) },
    { ...group, key: `${name} kinds`, title: gettext("Kinds of paper"), choices: choices.filter(isKind) },
  ];
}

/**
 * Load the columns that these filters and the panel need.
 * @param {Search["filters"]} filters
 * @param {Set<string>} opened The large fields that the reader has opened.
 */
export async function load(filters, opened) {
  const fields = [...(await Data.fields()).filter((field) => field.filter), MARKS];
  const loaded = await Promise.all(
    fields.map((field) => {
      const asked = filters.filter(([name]) => name === field.name).map(([, value]) => value);
      const light = field.size <= MOST_VALUES_UNASKED || opened.has(field.name);
      return asked.length || (field.varies && light) ? facetOf(field, asked) : null;
    }),
  );
  const active = loaded.filter((facet) => facet !== null).filter(({ chosen }) => chosen.size);

  /**
   * @param {number[]} rows
   * @param {Facet} [ignored]
   */
  function keep(rows, ignored) {
    const tests = active.filter((facet) => facet !== ignored);
    return tests.length ? rows.filter((row) => tests.every((facet) => facet.passes(row))) : rows;
  }

  /**
   * The choices for these papers, each with its count.
   * @param {number[]} rows
   */
  function groups(rows) {
    const kept = keep(rows);
    return fields.flatMap((field, place) => {
      const facet = loaded[place];
      if (!facet) return field.varies ? groupsOf(field, null) : [];
      // A paper that fails only on its year is counted under its year: choosing that one too would add it.
      const widens = facet.chosen.size && !NEEDS_ALL.includes(field.name);
      return groupsOf(field, choicesOf(facet, widens ? keep(rows, facet) : kept), facet.column.kinds);
    });
  }

  return { keep: (/** @type {number[]} */ rows) => keep(rows), groups };
}
