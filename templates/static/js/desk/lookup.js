"use strict";
/* exported Lookup */
/* global Data */

/** Loads many papers without flooding the browser with requests. */
const Lookup = (() => {
  const AT_ONCE = 100;

  /**
   * @param {string[]} ids
   * @param {(done: number) => void} [onProgress] Called only if there is more to come.
   * @returns {Promise<(PaperData | null)[]>} In the order of `ids`; null for one that the catalogue lacks.
   */
  async function papers(ids, onProgress) {
    const found = [];
    for (let start = 0; start < ids.length; start += AT_ONCE) {
      if (start) onProgress?.(start);
      found.push(...(await Promise.all(ids.slice(start, start + AT_ONCE).map((id) => Data.paper(id)))));
    }
    return found;
  }

  return { papers };
})();
