// Runs Pagefind through its documented API, and gives the papers and positions of a term (see terms.js).

import * as Data from "../data/catalogue.js";
import * as Packed from "../data/packed.js";
import { memoize } from "../support/memoize.js";
import { readValue } from "../support/site.js";
/** @import { TermRules } from "./terms.js" */

/**
 * @typedef {object} Manifest What search/contents.py wrote. A file is named by the hash in its name.
 * @property {string} idsDigest
 * @property {boolean} english
 * @property {TermRules} rules
 * @property {{count: number, entry: string, script: string, wasm: string, table: string}[]} parts
 *   Each is a Pagefind index of the next `count` papers in `Data.ids()`.
 * @property {{start: string[], end: string[], common: string[], names: string[]}} words
 * @property {string} vectors
 * @property {string} pages Empty if the curator has written none.
 */

/**
 * @typedef {object} Hit
 * @property {number} strength How much the paper dwells on the term: BM25's score without the term's rarity.
 * @property {number[]} positions Where it stands in the paper, in order.
 */

/** @typedef {Map<number, Hit>} Hits By row, which is a paper's place in `Data.ids()`. */

/** Plain BM25. */
const RANKING = { pageLength: 0.75, termSaturation: 2, termSimilarity: 0, diacriticSimilarity: 0 };
const SEARCHES_KEPT = 200;
/** The term that follows a paper's title, and its authors. */
const BOUNDARY = "ª0";

/** @param {string} name */
export const route = (name) => `pagefind/${name}.js`;

/** @type {() => Promise<Manifest>} */
export const manifest = memoize(async () => {
  const found = await Packed.fresh(route("manifest"));
  await Data.agree(found.idsDigest);
  return found;
});

/**
 * BM25's inverse document frequency.
 * @param {number} papers How many have the term.
 * @param {number} count How many there are.
 */
export function rarity(papers, count) {
  return Math.log(1 + (count - papers + 0.5) / (papers + 0.5));
}

/** @param {string} name */
const read = async (name) => (await Packed.open(route(name))).arrayBuffer();
const pagefindScript = memoize((/** @type {string} */ hash) => readValue(route(`pagefind-${hash}`)));
const wasm = memoize((/** @type {string} */ hash) => read(`wasm-${hash}`));

/** @type {(number: number) => Promise<(query: string) => Promise<[number, Hit][]>>} Gives a function that searches a part. */
const openPart = memoize(async (number) => {
  const { parts } = await manifest();
  const part = parts[number];
  const [program, table, createPagefind] = await Promise.all([
    wasm(part.wasm),
    read(`table-${part.table}`),
    pagefindScript(part.script),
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

  const pagefind = createPagefind(fetch).createInstance({ ranking: RANKING });
  /** @type {(query: string | null, options?: object) => Promise<{id: string, score: number, words: number[]}[]>} */
  const ask = async (query, options) => (await pagefind.search(query, options)).results;

  // Pagefind names a page by a hash. Listing all pages in our order tells which paper each one is.
  const first = parts.slice(0, number).reduce((sum, { count }) => sum + count, 0);
  const pages = await ask(null, { sort: { row: "asc" } });
  if (pages.length !== part.count) throw new Error("The search index is damaged");
  const rows = new Map(pages.map(({ id }, place) => [id, first + place]));

  return async (query) => {
    const failed = failures.length;
    const results = await ask(query);
    if (failures.length > failed) throw failures.at(-1);
    // Pagefind knows how rare a term is in this part only, so that is taken out of the score.
    const own = rarity(results.length, part.count);
    return results.map(({ id, score, words }) => [Number(rows.get(id)), { strength: score / own, positions: words }]);
  };
});

/** Load what every search needs. */
export async function start() {
  return Promise.all((await manifest()).parts.map((_, number) => openPart(number)));
}

/** @type {(query: string) => Promise<Hits>} */
const search = memoize(async (query) => {
  const found = await Promise.all((await start()).map((inPart) => inPart(query)));
  return new Map(found.flat());
}, SEARCHES_KEPT);

/**
 * The papers that hold a term, or several terms in a row. Several have no strength, and only their first place.
 * @param {string[]} terms
 */
export function retrieve(terms) {
  return search(terms.length > 1 ? `"${terms.join(" ")}"` : terms[0]);
}

/**
 * The rows of the papers that hold these terms in a row in their title (section 0) or among their authors (1).
 * @param {number} section
 * @param {string[]} terms
 */
export async function within(section, terms) {
  // Asked for alone, the boundaries of every paper would come back.
  const [hits, first, withBoundaries] = await Promise.all([
    retrieve(terms),
    search(terms[0]),
    search(`${terms[0]} ${BOUNDARY}`),
  ]);
  const inside = [...hits].filter(([row, { positions }]) => {
    const own = first.get(row)?.positions ?? [];
    const boundaries = withBoundaries.get(row)?.positions.filter((position) => !own.includes(position)) ?? [];
    return positions.some((position) => boundaries.filter((boundary) => boundary < position).length === section);
  });
  return new Set(inside.map(([row]) => row));
}
