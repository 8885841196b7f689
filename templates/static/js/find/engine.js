"use strict";
/* exported Engine */
/* global Data, Packed, Site */

/**
 * @typedef {object} Manifest
 * @property {string} roster
 * @property {string} version
 * @property {boolean} english
 * @property {number} wordFiles
 * @property {TermRules} rules
 */

/**
 * @typedef {object} Hit A result as Pagefind gives it.
 * @property {string} id The paper's ordinal.
 * @property {number} score
 * @property {number[]} words The positions that matched, rising.
 * @property {{weight: number, location: number}[]} matches
 */

/** Pagefind, fed from scripts. It takes terms (terms.js) and gives hits. */
const Engine = (() => {
  const FOLDER = "pagefind/";
  const RANKING = { pageLength: 0.5, termSaturation: 1.2, metaWeights: { title: 5, authors: 3 } };
  const SEARCHES_KEPT = 40;
  const LABELS = 5;

  /** Pagefind goes on without a file that failed to load, and would give wrong results. */
  let failures = 0;

  /** @type {() => Promise<Manifest>} */
  const manifest = Packed.once(async () => Data.current(await Packed.fresh(`${FOLDER}manifest.js`)));

  /** @param {string} name */
  async function route(name) {
    return `${FOLDER}${name}.js?v=${(await manifest()).version}`;
  }

  /** @param {string} address */
  async function read(address) {
    try {
      return new Response(await Packed.bytes(await route(address.slice(1).split("?")[0])));
    } catch (error) {
      failures++;
      throw error;
    }
  }

  /** @type {() => Promise<{search: (query: string) => Promise<{results: Hit[]}>}>} */
  const pagefind = Packed.once(async () => {
    await Site.load(await route("pagefind"));
    const instance = Reflect.get(window, "createPagefind")(read, { basePath: "/", noWorker: true });
    await instance.options({ ranking: RANKING });
    return instance;
  });

  /**
   * The papers that hold all of these terms, which must be in the index: Pagefind skips one that is not.
   * @type {(terms: string[]) => Promise<Hit[]>}
   */
  const all = Packed.once(async (terms) => {
    const before = failures;
    const { results } = await (await pagefind()).search(terms.join(" "));
    if (failures > before) throw new Error("Could not load a part of the search index");
    return results;
  }, SEARCHES_KEPT);

  /**
   * The papers that hold these terms in a row.
   *
   * Pagefind's own phrase search takes time by the square of the papers. But a term that a query
   * holds n times weighs n wherever it matches, so the weights of a plain search tell the terms apart.
   * @param {string[]} terms
   */
  async function phrase(terms) {
    const distinct = [...new Set(terms)];
    const label = (/** @type {string} */ term) => (distinct.indexOf(term) % LABELS) + 1;
    const labels = terms.map(label);
    const hits = await all(distinct.flatMap((term) => Array(label(term)).fill(term)));
    return hits.filter(({ matches }) =>
      matches.some(({ location }, start) =>
        labels.every((weight, step) => {
          const match = matches[start + step];
          return match?.location === location + step && match.weight === weight;
        }),
      ),
    );
  }

  return { RANKING, manifest, route, pagefind, all, phrase };
})();
