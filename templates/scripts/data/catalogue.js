// The files that site/data writes, each loaded when it is first needed.
// A paper's row is its place in `Data.ids()`, and so in every table.

import { bucketOf } from "../support/checksum.js";
import { parseHtml } from "../support/dom.js";
import { gettext } from "../support/gettext.js";
import { memoize } from "../support/memoize.js";
import { siteRoot } from "../support/site.js";
import * as Packed from "./packed.js";

/**
 * @typedef {object} PaperData
 * @property {string} id
 * @property {string} card The HTML of its list item, with links from one folder deep.
 * @property {string} abstract HTML.
 * @property {any} cite What site/citations gives.
 */

/**
 * @typedef {object} FieldInfo
 * @property {string} name
 * @property {string} label
 * @property {"text" | "list" | "number" | "flag" | "link" | "image" | "markdown"} type
 * @property {boolean} search
 * @property {boolean} filter
 * @property {boolean} sort
 * @property {number} size How many different values it has.
 * @property {boolean} [declared] Whether the curator or a plugin added it.
 * @property {boolean} varies Whether any two papers differ in it.
 * @property {string} column The route of its column.
 */

/**
 * @typedef {object} Column One field of every paper.
 * @property {(string | number)[]} values The commonest first. A flag's are "true" and "false".
 * @property {Record<string, number>} [aliases] Other names for values, in lower case, with their places.
 * @property {string[]} labels Each value in plain words, or "" where it is plain already.
 * @property {number[][]} rows For each paper, its places in `values`.
 * @property {string[]} [areas] The tags that name an area. The filter `area` offers those.
 * @property {string[]} [kinds] The tags that name a kind of paper, not a topic.
 */

/** @typedef {{session: string, start: string, end: string, room: string, kind: string}} Slot */

/**
 * @typedef {object} SlotTable The programme.
 * @property {(Slot & {sitting: number})[]} slots Each different time and place. site/sittings.py says which go together.
 * @property {(Slot & {id: string, title: string})[]} events What is no paper, such as a keynote.
 * @property {[slot: number, position: string][][]} rows For each paper, its places in `slots`.
 */

/**
 * @typedef {object} Catalogue The entry file, which names all others.
 * @property {string} version Changes when any data file does.
 * @property {string} idsDigest
 * @property {number} count
 * @property {string} ids A route, as are the next three and the values of `related` and `orders`.
 * @property {string} shards
 * @property {string} tags
 * @property {string} slots
 * @property {string[]} related
 * @property {FieldInfo[]} fields
 * @property {Record<string, string>} orders
 * @property {string} citations The route of who cites whom, or "" if no paper cites another.
 * @property {boolean} pdfs Whether the site has PDFs to search.
 * @property {boolean} dated Whether the papers' dates differ.
 */

const ENTRY = "data/catalogue.js";
const SHARDS_KEPT = 1000;
const PAPERS_AT_ONCE = 100;

/** The site was published again while this page was open, so its files no longer agree. */
export class Outdated extends Error {}

/** @type {() => Promise<Catalogue>} */
export const catalogue = memoize(() => Packed.fresh(ENTRY));
const table = memoize(Packed.json);
/** @type {(route: string) => Promise<{papers: PaperData[], aliases: [former: string, id: string][]}>} */
const shard = memoize(Packed.json, SHARDS_KEPT);

/**
 * Linear hashing, as `shard_of` in the build.
 * @param {string} id
 * @param {number} count
 */
function shardOf(id, count) {
  const slots = 2 ** (32 - Math.clz32(count - 1));
  const slot = bucketOf(id, slots);
  return slot < count ? slot : slot - slots / 2;
}

/** @returns {Promise<string[]>} The hash in each shard's name. */
export async function shardHashes() {
  return table((await catalogue()).shards);
}

/**
 * @param {string} id A paper's id, or one it used to have.
 * @returns {Promise<PaperData | null>}
 */
export async function paper(id) {
  const shards = await shardHashes();
  const number = shardOf(id, shards.length);
  const held = await shard(`data/papers/${number}-${shards[number]}.js`);
  const found = held.papers.find((other) => other.id === id);
  if (found) return found;
  const alias = held.aliases.find(([former]) => former === id);
  return alias ? paper(alias[1]) : null;
}

/**
 * Many papers, loaded in batches so as not to flood the browser with requests.
 * @param {string[]} ids
 * @param {(done: number) => void} [onProgress] Called only if there is more to come.
 * @returns {Promise<(PaperData | null)[]>} In the order of `ids`; null for one that the catalogue lacks.
 */
export async function papers(ids, onProgress) {
  const found = [];
  for (let start = 0; start < ids.length; start += PAPERS_AT_ONCE) {
    if (start) onProgress?.(start);
    found.push(...(await Promise.all(ids.slice(start, start + PAPERS_AT_ONCE).map(paper))));
  }
  return found;
}

/** @returns {Promise<string[]>} Sorted. */
export async function ids() {
  return table((await catalogue()).ids);
}

/** The row of each id. */
export const rows = memoize(async () => new Map((await ids()).map((id, row) => [id, row])));

/**
 * Fail unless a file that counts rows is of the same papers as `Data.ids()`.
 * @param {string} idsDigest What `ids_digest` gave when that file was built.
 */
export async function agree(idsDigest) {
  if (idsDigest !== (await catalogue()).idsDigest) throw new Outdated("The catalogue has changed");
}

/**
 * The fields that have a column: the curator's own, then the tags, then the others.
 * @returns {Promise<FieldInfo[]>}
 */
export async function fields() {
  const entry = await catalogue();
  const uses = { search: true, filter: true, sort: false, size: 0, varies: true };
  /** @type {FieldInfo} */
  const tags = { name: "tag", label: "Topics", type: "list", column: entry.tags, ...uses };
  return [tags, ...entry.fields].sort((a, b) => Number(b.declared ?? false) - Number(a.declared ?? false));
}

/**
 * @param {string} name One of `Data.fields()`.
 * @returns {Promise<Column>}
 */
export async function column(name) {
  const field = (await fields()).find((other) => other.name === name);
  if (!field) throw new Error(`No field is named ${name}`);
  return table(field.column);
}

/**
 * Whether each paper has a flag set, or has a link, a picture or a text. An empty cell is a no, as in a column
 * of ticks, unless some paper says no outright: then it is unknown, which is null.
 * @param {Column} column
 */
export function answers({ values, rows }) {
  const no = values.indexOf("false");
  return rows.map((row) => (row.length ? !row.includes(no) : no < 0 ? false : null));
}

/**
 * @param {string} order A key of the catalogue's `orders`.
 * @returns {Promise<number[]>} By row, each paper's place in that order. Papers that tie share one.
 */
export async function ranks(order) {
  return table((await catalogue()).orders[order]);
}

/** The ids in reading order. */
export const listed = memoize(async () => {
  const [all, places] = await Promise.all([ids(), ranks("listed")]);
  const ordered = all.slice();
  places.forEach((place, row) => (ordered[place] = all[row]));
  return ordered;
});

/**
 * @param {number} row
 * @returns {Promise<[row: number, hundredths: number][]>} Its related papers and their similarity.
 */
export async function related(row) {
  const routes = (await catalogue()).related;
  return (await table(routes[row % routes.length]))[Math.floor(row / routes.length)];
}

/**
 * @param {string} id
 * @returns {Promise<{id: string, score: number}[]>} Its related papers, the closest first.
 */
export async function neighbours(id) {
  const [all, own] = [await ids(), (await rows()).get(id)];
  const closest = own === undefined ? [] : await related(own);
  return closest.map(([row, hundredths]) => ({ id: all[row], score: hundredths / 100 }));
}

/**
 * @param {string} id
 * @returns {Promise<{cites: string[], citedBy: string[]}>} Within the catalogue.
 */
export async function citations(id) {
  const route = (await catalogue()).citations;
  if (!route) return { cites: [], citedBy: [] };
  /** @type {[number[][], string[], Map<string, number>]} */
  const [cited, all, rowOf] = await Promise.all([table(route), ids(), rows()]);
  const own = rowOf.get(id) ?? -1;
  return {
    cites: (cited[own] ?? []).map((row) => all[row]),
    citedBy: all.filter((_, row) => cited[row].includes(own)),
  };
}

/** @returns {Promise<SlotTable>} */
export async function slots() {
  return table((await catalogue()).slots);
}

/**
 * @param {PaperData} data
 * @returns {HTMLElement}
 */
export function card(data) {
  const parsed = parseHtml(data.card);
  for (const name of ["href", "src"]) {
    for (const link of parsed.querySelectorAll(`[${name}^="../"]`)) {
      link.setAttribute(name, siteRoot + link.getAttribute(name)?.slice("../".length));
    }
  }
  return document.adoptNode(/** @type {HTMLElement} */ (parsed.firstElementChild));
}

/**
 * Its title or headline, as plain text.
 * @param {PaperData} data
 */
export function titleOf(data) {
  return parseHtml(data.card).querySelector("h3 a")?.textContent ?? data.cite.csl.title;
}

/**
 * Why something could not be loaded, and what to do, in words for the reader.
 * A deploy removes the files that it replaces, so a new entry file tells that from a lost connection.
 * @param {unknown} [error]
 */
export async function explain(error) {
  const replaced = Promise.all([catalogue(), Packed.fresh(ENTRY)]).then(
    ([opened, published]) => opened.version !== published.version,
    () => false,
  );
  return error instanceof Outdated || (await replaced)
    ? gettext("The site has been updated since this page was opened. Reload the page.")
    : gettext("A part of the site could not be loaded. Check your connection, or that the site’s folder is whole.");
}
