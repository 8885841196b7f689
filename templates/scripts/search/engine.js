// Runs Pagefind through its documented API, and gives the papers and positions of a term (see terms.js).

import * as Data from "../data/catalogue.js";
import * as Packed from "../data/packed.js";
import { memoize } from "../support/memoize.js";
import { readValue } from "../support/site.js";
/** @import { TermRules } from "./terms.js" */

/**
 * @typedef {object} Manifest What search/index.py wrote. A file is named by the hash in its name.
 * @property {string} idsDigest
 * @property {boolean} english
 * @property {TermRules} rules
 * @property {{count: number, entry: string, script: string, wasm: string, table: string}[]} parts
 *   Each is a Pagefind index of the next `count` papers in `Data.ids()`.
 * @property {{start: string[], end: string[], common: string[], names: string[]}} words
 * @property {string} lengths
 * @property {string} topics
 * @property {string} vectors
 * @property {string} pages Empty if the curator has written none.
 */

/** @typedef {Map<number, number[]>} Hits Where a term stands in each paper, by its row in `Data.ids()`. */

const SEARCHES_KEPT = 200;
/** @param {string} name */
export const route = (name) => `pagefind/${name}.js`;

/** @type {() => Promise<Manifest>} */
export const manifest = memoize(async () => {
  const found = await Packed.fresh(route("manifest"));
  await Data.agree(found.idsDigest);
  return found;
});

/**
 * By row, the positions at which a paper's title ends, and the text of its title and abstract together.
 * @type {() => Promise<{title: number[], text: number[]}>}
 */
export const lengths = memoize(async () => Packed.json(route(`lengths-${(await manifest()).lengths}`)));

/** @param {string} name */
const read = async (name) => (await Packed.open(route(name))).arrayBuffer();
const pagefindScript = memoize((/** @type {string} */ hash) => readValue(route(`pagefind-${hash}`)));
const wasm = memoize((/** @type {string} */ hash) => read(`wasm-${hash}`));

/** @type {(number: number) => Promise<(query: string) => Promise<[number, number[]][]>>} Gives a function that searches a part. */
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

  const pagefind = createPagefind(fetch).createInstance();
  /** @type {(query: string | null, options?: object) => Promise<{id: string, words: number[]}[]>} */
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
    return results.map(({ id, words }) => [Number(rows.get(id)), words]);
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
 * Each place where these terms stand in a row. Pagefind's own search for a phrase gives only the first.
 * @param {string[]} terms An empty one, which may not be the first, stands for any word.
 * @returns {Promise<Hits>} The positions are those of the first term.
 */
export async function inRow([first, ...others]) {
  const [starts, ...following] = await Promise.all([search(first), ...others.map((term) => term && search(term))]);
  if (!others.length) return starts;
  /** @type {Hits} */
  const found = new Map();
  starts.forEach((positions, row) => {
    const kept = positions.filter((start) =>
      following.every((hits, offset) => !hits || hits.get(row)?.includes(start + offset + 1)),
    );
    if (kept.length) found.set(row, kept);
  });
  return found;
}
