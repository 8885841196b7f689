// What is being searched for. The address is its only store, so links and the back button work.

/** @import { Catalogue } from "../data/catalogue.js" */
/** @import { Choice } from "./filters.js" */

/**
 * @typedef {object} Search
 * @property {string} q
 * @property {[name: string, value: string][]} filters
 * @property {string} sort "" for the natural order: the best match, or as listed.
 */

/**
 * What an address may name. Anything else in it, such as a newsletter's tracking, is ignored.
 * @type {{filters: string[], orders: string[]} | null}
 */
let known = null;
/** What the matrix shows. A change of the search leaves these as they are. */
const OF_THE_MATRIX = ["rows", "columns", "show"];
/** @type {Set<() => void>} */
const listeners = new Set();

/** @param {Catalogue} catalogue */
export function learn({ fields, orders }) {
  const names = fields.filter((field) => field.filter).map((field) => field.name);
  known = { filters: ["tag", ...names, "only"], orders: Object.keys(orders) };
}

/** @returns {Search} Until `learn` is called, every other parameter counts as a filter. */
export function read() {
  const parameters = new URLSearchParams(location.search);
  const names = known?.filters ?? [...new Set(parameters.keys())].filter((name) => !["q", "sort"].includes(name));
  const sort = parameters.get("sort") ?? "";
  return {
    q: parameters.get("q") ?? "",
    filters: names.flatMap((name) =>
      [...new Set(parameters.getAll(name))]
        .filter(Boolean)
        .map((value) => /** @type {[string, string]} */ ([name, value])),
    ),
    sort: !known || known.orders.includes(sort) ? sort : "",
  };
}

/**
 * @param {Partial<Search>} change
 * @param {{replace?: boolean}} [how]
 */
export function write(change, { replace = false } = {}) {
  const before = read();
  const search = { ...before, ...change };
  // With no query, `sort=listed` only keeps the list open. It is no choice of the reader's.
  if (search.sort === "listed" && search.q.trim() && !before.q.trim()) search.sort = "";
  const pairs = [["q", search.q.trim() && search.q], ...search.filters, ["sort", search.sort]];
  const address = new URL(location.href);
  const isKept = (/** @type {string} */ name) => OF_THE_MATRIX.includes(name) && !known?.filters.includes(name);
  pairs.unshift(...[...address.searchParams].filter(([name]) => isKept(name)));
  address.hash = "";
  address.search = String(new URLSearchParams(pairs.filter(([, value]) => value)));
  if (address.search !== location.search) history[replace ? "replaceState" : "pushState"](null, "", address);
  for (const listener of listeners) listener();
}

/** @param {() => void} listener Called after each `write`. */
export function onChange(listener) {
  listeners.add(listener);
}

/** @param {Search["filters"]} filters */
export function setFilters(filters) {
  const search = { ...read(), filters };
  // Taking off the last filter widens the list; it should not close it.
  write(isActive(search) ? search : { ...search, sort: "listed" });
}

/**
 * @param {Choice} choice
 * @param {boolean} on
 */
export function choose({ name, value, askedAs }, on) {
  const others = read().filters.filter(([other, asked]) => other !== name || ![value, ...askedAs].includes(asked));
  setFilters(on ? [...others, [name, value]] : others);
}

/** @param {Search} search */
export function isActive({ q, filters, sort }) {
  return Boolean(q.trim() || filters.length || sort);
}
