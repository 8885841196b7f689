"use strict";
/* exported FindState */

/**
 * @typedef {object} Search
 * @property {string} q
 * @property {[name: string, value: string][]} filters
 * @property {string} sort "" for the natural order: the best match, or as listed.
 */

/** What is being searched for. The address is its only store, so links and the back button work. */
const FindState = (() => {
  /**
   * What an address may name. Anything else in it, such as a newsletter's tracking, is ignored.
   * @type {{filters: string[], orders: string[]} | null}
   */
  let known = null;

  /** @param {Catalogue} catalogue */
  function learn({ fields, orders }) {
    const names = fields.filter((field) => field.filter).map((field) => field.name);
    known = { filters: ["tag", ...names, "only"], orders: Object.keys(orders) };
  }

  /** @returns {Search} Until `learn` is called, every other parameter counts as a filter. */
  function read() {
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
  function write(change, { replace = false } = {}) {
    const before = read();
    const search = { ...before, ...change };
    // With no query, `sort=listed` only keeps the list open. It is no choice of the reader's.
    if (search.sort === "listed" && search.q.trim() && !before.q.trim()) search.sort = "";
    const pairs = [["q", search.q.trim() && search.q], ...search.filters, ["sort", search.sort]];
    const address = new URL(location.href);
    address.hash = "";
    address.search = String(new URLSearchParams(pairs.filter(([, value]) => value)));
    if (address.search !== location.search) history[replace ? "replaceState" : "pushState"](null, "", address);
    dispatchEvent(new Event("findchange"));
  }

  /** @param {Search["filters"]} filters */
  function setFilters(filters) {
    const search = { ...read(), filters };
    // Taking off the last filter widens the list; it should not close it.
    write(isActive(search) ? search : { ...search, sort: "listed" });
  }

  /**
   * @param {Choice} choice
   * @param {boolean} on
   */
  function choose({ name, value, askedAs }, on) {
    const others = read().filters.filter(([other, asked]) => other !== name || ![value, ...askedAs].includes(asked));
    setFilters(on ? [...others, [name, value]] : others);
  }

  /** @param {Search} search */
  function isActive({ q, filters, sort }) {
    return Boolean(q.trim() || filters.length || sort);
  }

  return { learn, read, write, setFilters, choose, isActive };
})();
