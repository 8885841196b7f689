"use strict";
/* exported FindState */

/**
 * @typedef {object} Search
 * @property {string} q
 * @property {[key: string, value: string][]} filters
 * @property {string} sort "" for the natural order: the best match, or as listed.
 */

/** What is being searched for. The address is its only store, so links and the back button work. */
const FindState = (() => {
  const FILTERS = ["tag", "collection", "year", "decision", "only"];
  const SORTS = ["listed", "title", "newest", "oldest"];

  /** @returns {Search} */
  function read() {
    const parameters = new URLSearchParams(location.search);
    return {
      q: parameters.get("q") ?? "",
      filters: FILTERS.flatMap((key) =>
        [...new Set(parameters.getAll(key))]
          .filter(Boolean)
          .map((value) => /** @type {[string, string]} */ ([key, value])),
      ),
      sort: SORTS.find((sort) => sort === parameters.get("sort")) ?? "",
    };
  }

  /**
   * @param {Partial<Search>} change
   * @param {{replace?: boolean}} [how]
   */
  function write(change, { replace = false } = {}) {
    const { q, filters, sort } = { ...read(), ...change };
    const pairs = [["q", q.trim() && q], ...filters, ["sort", sort]].filter(([, value]) => value);
    const address = new URL(location.href);
    address.hash = "";
    address.search = String(new URLSearchParams(pairs));
    if (address.search !== location.search) history[replace ? "replaceState" : "pushState"](null, "", address);
    dispatchEvent(new Event("findchange"));
  }

  /** @param {Search} search */
  function isActive({ q, filters, sort }) {
    return Boolean(q.trim() || filters.length || sort);
  }

  return { read, write, isActive };
})();
