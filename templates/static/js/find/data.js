"use strict";
/* exported Data */
/* global gettext, Packed, Site */

/**
 * @typedef {object} PaperData
 * @property {string} id
 * @property {string} card The HTML of its list item, with links from one folder deep.
 * @property {string} abstract HTML.
 * @property {any} cite What pages/citations gives.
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
 * @property {boolean} varies Whether any two papers differ in it.
 * @property {string} column The route of its column.
 */

/**
 * @typedef {object} Column One field of every paper.
 * @property {(string | number)[]} values The commonest first. A flag's are "true" and "false".
 * @property {string[]} labels Each value in plain words, or "" where it is plain already.
 * @property {number[][]} rows For each paper, its places in `values`.
 * @property {string[]} [kinds] The tags that name a kind of paper, not a topic.
 */

/**
 * @typedef {object} SlotTable The programme.
 * @property {{session: string, start: string, end: string, room: string, kind: string}[]} slots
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
 * @property {boolean} dated Whether the papers' dates differ.
 */

/**
 * The files that pages/data writes, each loaded when it is first needed.
 * A paper's row is its place in `Data.ids()`, and so in every table.
 */
const Data = (() => {
  const ENTRY = "data/catalogue.js";
  const SHARDS_KEPT = 1000;

  /** The site was published again while this page was open, so its files no longer agree. */
  class Outdated extends Error {}

  /** @type {() => Promise<Catalogue>} */
  const catalogue = Packed.once(() => Packed.fresh(ENTRY));
  const table = Packed.once(Packed.json);
  /** @type {(route: string) => Promise<{papers: PaperData[], aliases: [former: string, id: string][]}>} */
  const shard = Packed.once(Packed.json, SHARDS_KEPT);

  /**
   * Linear hashing, as `shard_of` in the build.
   * @param {string} id
   * @param {number} count
   */
  function shardOf(id, count) {
    const slots = 2 ** (32 - Math.clz32(count - 1));
    const slot = Packed.fileOf(id, slots);
    return slot < count ? slot : slot - slots / 2;
  }

  /** @returns {Promise<string[]>} The hash in each shard's name. */
  async function shardHashes() {
    return table((await catalogue()).shards);
  }

  /**
   * @param {string} id A paper's id, or one it used to have.
   * @returns {Promise<PaperData | null>}
   */
  async function paper(id) {
    const shards = await shardHashes();
    const number = shardOf(id, shards.length);
    const { papers, aliases } = await shard(`data/papers/${number}-${shards[number]}.js`);
    const found = papers.find((other) => other.id === id);
    if (found) return found;
    const alias = aliases.find(([former]) => former === id);
    return alias ? paper(alias[1]) : null;
  }

  /** @returns {Promise<string[]>} Sorted. */
  async function ids() {
    return table((await catalogue()).ids);
  }

  /** The row of each id. */
  const rows = Packed.once(async () => new Map((await ids()).map((id, row) => [id, row])));

  /**
   * Fail unless a file that counts rows is of the same papers as `Data.ids()`.
   * @param {string} idsDigest What `ids_digest` gave when that file was built.
   */
  async function agree(idsDigest) {
    if (idsDigest !== (await catalogue()).idsDigest) throw new Outdated("The catalogue has changed");
  }

  /**
   * The fields that have a column, the tags first.
   * @returns {Promise<FieldInfo[]>}
   */
  async function fields() {
    const entry = await catalogue();
    const uses = { search: true, filter: true, sort: false, size: 0, varies: true };
    return [{ name: "tag", label: "Topics", type: "list", column: entry.tags, ...uses }, ...entry.fields];
  }

  /**
   * @param {string} name One of `Data.fields()`.
   * @returns {Promise<Column>}
   */
  async function column(name) {
    const field = (await fields()).find((other) => other.name === name);
    if (!field) throw new Error(`No field is named ${name}`);
    return table(field.column);
  }

  /**
   * Whether each paper has a flag set, or has a link, a picture or a text. An empty cell is a no, as in a column
   * of ticks, unless some paper says no outright: then it is unknown, which is null.
   * @param {Column} column
   */
  function answers({ values, rows }) {
    const no = values.indexOf("false");
    return rows.map((row) => (row.length ? !row.includes(no) : no < 0 ? false : null));
  }

  /**
   * @param {string} order A key of the catalogue's `orders`.
   * @returns {Promise<number[]>} By row, each paper's place in that order. Papers that tie share one.
   */
  async function ranks(order) {
    return table((await catalogue()).orders[order]);
  }

  /** The ids in reading order. */
  const listed = Packed.once(async () => {
    const [all, places] = await Promise.all([ids(), ranks("listed")]);
    const ordered = all.slice();
    places.forEach((place, row) => (ordered[place] = all[row]));
    return ordered;
  });

  /**
   * @param {number} row
   * @returns {Promise<[row: number, hundredths: number][]>} Its related papers and their similarity.
   */
  async function related(row) {
    const routes = (await catalogue()).related;
    return (await table(routes[row % routes.length]))[Math.floor(row / routes.length)];
  }

  /**
   * @param {string} id
   * @returns {Promise<{id: string, score: number}[]>} Its related papers, the closest first.
   */
  async function neighbours(id) {
    const [all, own] = [await ids(), (await rows()).get(id)];
    const closest = own === undefined ? [] : await related(own);
    return closest.map(([row, hundredths]) => ({ id: all[row], score: hundredths / 100 }));
  }

  /** @returns {Promise<SlotTable>} */
  async function slots() {
    return table((await catalogue()).slots);
  }

  /**
   * @param {PaperData} data
   * @returns {HTMLElement}
   */
  function card(data) {
    const template = document.createElement("template");
    template.innerHTML = data.card;
    for (const name of ["href", "src"]) {
      for (const link of template.content.querySelectorAll(`[${name}^="../"]`)) {
        link.setAttribute(name, Site.root + link.getAttribute(name)?.slice("../".length));
      }
    }
    return document.adoptNode(/** @type {HTMLElement} */ (template.content.firstElementChild));
  }

  /**
   * Why something could not be loaded, and what to do, in words for the reader.
   * A deploy removes the files that it replaces, so a new entry file tells that from a lost connection.
   * @param {unknown} [error]
   */
  async function explain(error) {
    const replaced = Promise.all([catalogue(), Packed.fresh(ENTRY)]).then(
      ([opened, published]) => opened.version !== published.version,
      () => false,
    );
    return error instanceof Outdated || (await replaced)
      ? gettext("The site has been updated since this page was opened. Reload the page.")
      : gettext("A part of the site could not be loaded. Check your connection, or that the site’s folder is whole.");
  }

  return {
    Outdated,
    catalogue,
    shardHashes,
    paper,
    card,
    ids,
    rows,
    agree,
    fields,
    column,
    answers,
    ranks,
    listed,
    related,
    neighbours,
    slots,
    explain,
  };
})();
