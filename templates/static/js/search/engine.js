"use strict";
/* exported Engine */
/* global Data, Packed, Site */

/**
 * @typedef {object} Manifest What search/index.py wrote. A file is named by the hash in its name.
 * @property {string} idsDigest
 * @property {boolean} english
 * @property {TermRules} rules
 * @property {{count: number, entry: string, script: string, wasm: string, table: string}[]} parts
 *   Each is a Pagefind index of the next `count` papers in `Data.ids()`.
 * @property {{start: string[], end: string[]}} words
 */

/**
 * @typedef {object} Hit
 * @property {number} row The paper's place in `Data.ids()`.
 * @property {number} score
 * @property {number[]} positions Where the terms stand in the paper, in order.
 */

/** Pagefind, through its documented API. It takes terms (terms.js) and gives hits. */
const Engine = (() => {
  /** Plain BM25. */
  const RANKING = { pageLength: 0.5, termSaturation: 1.2, termSimilarity: 0, diacriticSimilarity: 0 };
  const SEARCHES_KEPT = 100;

  /** @param {string} name */
  const route = (name) => `pagefind/${name}.js`;

  /** @type {() => Promise<Manifest>} */
  const manifest = Packed.once(async () => {
    const found = await Packed.fresh(route("manifest"));
    await Data.agree(found.idsDigest);
    return found;
  });

  /** @param {string} name */
  const read = async (name) => (await Packed.open(route(name))).arrayBuffer();
  const wasm = Packed.once((/** @type {string} */ hash) => read(`wasm-${hash}`));

  /** @type {(number: number) => Promise<(query: string) => Promise<Hit[]>>} Gives a function that searches a part. */
  const openPart = Packed.once(async (number) => {
    const { parts } = await manifest();
    const part = parts[number];
    const [program, table] = await Promise.all([
      wasm(part.wasm),
      read(`table-${part.table}`),
      Site.load(route(`pagefind-${part.script}`)),
    ]);

    /** Pagefind searches on without a chunk that failed to load, which would pass for "no papers". @type {unknown[]} */
    const failures = [];
    /** @param {string} address */
    async function fetch(address) {
      const chunk = /([^/]+)\.pf_index$/.exec(address);
      if (!chunk) return new Response(/\.json/.test(address) ? part.entry : /\.pf_meta/.test(address) ? table : program);
      try {
        return new Response(await read(`${number}/${chunk[1]}`));
      } catch (error) {
        failures.push(error);
        throw error;
      }
    }

    const pagefind = Reflect.get(window, "createPagefind")(fetch).createInstance({ ranking: RANKING });
    /** @type {(query: string | null, options?: object) => Promise<{id: string, score: number, words: number[]}[]>} */
    const search = async (query, options) => (await pagefind.search(query, options)).results;

    // Pagefind names a page by a hash. Listing all pages in our order tells which paper each one is.
    const first = parts.slice(0, number).reduce((sum, { count }) => sum + count, 0);
    const pages = await search(null, { sort: { row: "asc" } });
    if (pages.length !== part.count) throw new Error("The search index is damaged");
    const rows = new Map(pages.map(({ id }, place) => [id, first + place]));

    return async (query) => {
      const failed = failures.length;
      const results = await search(query);
      if (failures.length > failed) throw failures.at(-1);
      return results.map(({ id, score, words }) => ({ row: Number(rows.get(id)), score, positions: words }));
    };
  });

  /** Load what every search needs. */
  async function start() {
    return Promise.all((await manifest()).parts.map((_, number) => openPart(number)));
  }

  /**
   * The papers that hold all of these terms.
   * @type {(terms: string[]) => Promise<Hit[]>}
   */
  const retrieve = Packed.once(async (terms) => {
    const inPart = async (/** @type {(query: string) => Promise<Hit[]>} */ search) => {
      // Pagefind leaves out a term that no page has.
      if (terms.length > 1 && (await Promise.all(terms.map(search))).some((hits) => !hits.length)) return [];
      return search(terms.join(" "));
    };
    return (await Promise.all((await start()).map(inPart))).flat();
  }, SEARCHES_KEPT);

  return { manifest, route, start, retrieve };
})();
