"use strict";
/* exported Engine */
/* global Data, Packed, Site */

/**
 * @typedef {object} Manifest
 * @property {string} roster
 * @property {string} version
 * @property {boolean} english
 * @property {number} parts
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

/**
 * @typedef {object} PagefindPart
 * @property {(query: string, options?: object) => Promise<{results: Hit[], unfilteredResultCount: number}>} search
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

  const wasm = Packed.once(async () => Packed.bytes(await route("wasm")));

  /** @param {string} address */
  async function read(address) {
    const name = address.slice(1).split("?")[0];
    try {
      return new Response(await (name.endsWith(".pagefind") ? wasm() : Packed.bytes(await route(name))));
    } catch (error) {
      failures++;
      throw error;
    }
  }

  /**
   * One for each part of the index. They start in turn, because they share the WebAssembly instance.
   * @type {() => Promise<PagefindPart[]>}
   */
  const parts = Packed.once(async () => {
    const started = [];
    for (let number = 0; number < (await manifest()).parts; number++) {
      await Promise.all([Site.load(await route("pagefind")), wasm()]);
      const part = Reflect.get(window, "createPagefind")(read, { basePath: `/${number}/`, noWorker: true });
      await part.options({ ranking: RANKING });
      started.push(part);
    }
    return started;
  });

  /**
   * @param {number} part
   * @param {string} query
   * @param {object} [options]
   */
  async function search(part, query, options) {
    const before = failures;
    const answer = await (await parts())[part].search(query, options);
    if (failures > before) throw new Error("Could not load a part of the search index");
    return answer;
  }

  /**
   * Pagefind skips a term that it does not have. Under a filter that nothing passes, it only counts.
   * @type {(part: number, term: string) => Promise<boolean>}
   */
  const holds = Packed.once(
    async (part, term) => (await search(part, term, { filters: { no: "page" } })).unfilteredResultCount > 0,
  );

  /**
   * The papers that hold all of these terms.
   * @type {(terms: string[]) => Promise<Hit[]>}
   */
  const all = Packed.once(async (terms) => {
    const found = await Promise.all(
      (await parts()).map(async (_, part) => {
        const held = terms.length > 1 ? await Promise.all(terms.map((term) => holds(part, term))) : [];
        return held.includes(false) ? [] : (await search(part, terms.join(" "))).results;
      }),
    );
    return found.flat();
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

  return { RANKING, manifest, route, parts, all, phrase };
})();
