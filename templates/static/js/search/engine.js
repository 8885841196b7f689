"use strict";
/* exported Engine */
/* global Chunks, Data, Packed, Site */

/**
 * @typedef {object} Manifest
 * @property {string} roster
 * @property {string} version
 * @property {boolean} english
 * @property {number} parts
 * @property {number} wordFiles
 * @property {TermRules} rules
 */

/** @typedef {{w: number, l: number}} Place The weight and the position of a match. */

/**
 * @typedef {object} Hit
 * @property {number} ordinal
 * @property {number} score
 * @property {string} unparsed Where it matched, for `Engine.places`.
 */

/**
 * @typedef {object} Pagefind Its WebAssembly. An index is a pointer, which stays the same.
 * @property {(pages: Uint8Array) => number} init_pagefind
 * @property {(index: number, weights: string) => number} set_ranking_weights
 * @property {(index: number, term: string) => string} request_indexes
 * @property {(index: number, chunk: Uint8Array) => number} load_index_chunk
 * @property {(index: number, terms: string, typed: string, filters: string, sort: string, exact: boolean,
 *   diacritics: boolean) => string} search
 */

/** Pagefind, fed from scripts. It takes terms (terms.js) and gives hits. */
const Engine = (() => {
  const FOLDER = "pagefind/";
  const SIGNATURE = "pagefind_dcd";
  const RANKING = { page_length: 0.5, term_saturation: 1.2, meta_weights: { title: 5, authors: 3 } };
  const SEARCHES_KEPT = 40;
  const CHUNKS_KEPT = 200;
  const LABELS = 5;
  /** The weight of a plain match. */
  const WEIGHT = 24;
  /** One result in Pagefind's JSON. Most of that is positions, which a query of one word never needs. */
  const RESULT = /"p":"(\d+)","g":"","s":([^,]+),"l":(\[[^\]]*\])/g;

  /** @type {() => Promise<Manifest>} */
  const manifest = Packed.once(async () => Data.current(await Packed.fresh(`${FOLDER}manifest.js`)));

  /** @param {string} name */
  async function route(name) {
    return `${FOLDER}${name}.js?v=${(await manifest()).version}`;
  }

  /** @param {string} name */
  async function read(name) {
    const file = await (await Packed.open(await route(name))).arrayBuffer();
    return new Uint8Array(file, SIGNATURE.length);
  }

  /** @type {() => Promise<{pagefind: Pagefind, indexes: number[]}>} One index for each part. */
  const start = Packed.once(async () => {
    const { parts } = await manifest();
    if (!parts) return { pagefind: null, indexes: [] };
    const [, wasm, ...tables] = await Promise.all([
      Site.load(await route("pagefind")),
      read("wasm"),
      ...Array.from({ length: parts }, (_, part) => read(`${part}/pages`)),
    ]);
    const pagefind = Reflect.get(window, "createPagefind")();
    await pagefind({ module_or_path: wasm });
    const weights = JSON.stringify(RANKING);
    const indexes = tables.map((table) => pagefind.set_ranking_weights(pagefind.init_pagefind(table), weights));
    return { pagefind, indexes };
  });

  /** @type {(part: number, name: string) => Promise<Uint8Array>} */
  const chunk = Packed.once((part, name) => read(`${part}/index/${name}.pf_index`), CHUNKS_KEPT);

  /**
   * Give Pagefind a term, and tell whether the part has it: Pagefind would search on without it.
   * @type {(part: number, term: string) => Promise<boolean>}
   */
  const load = Packed.once(async (part, term) => {
    const { pagefind, indexes } = await start();
    for (const name of JSON.parse(pagefind.request_indexes(indexes[part], term))) {
      const entry = Chunks.only(await chunk(part, name), term);
      if (!entry) continue;
      if (!pagefind.load_index_chunk(indexes[part], entry)) throw new Error("The search index is damaged");
      return true;
    }
    return false;
  });

  /**
   * @param {number} part
   * @param {string[]} terms
   */
  async function search(part, terms) {
    if (!terms.length || (await Promise.all(terms.map((term) => load(part, term)))).includes(false)) return [];
    const { pagefind, indexes } = await start();
    const query = terms.join(" ");
    const hits = [];
    for (const found of pagefind.search(indexes[part], query, query, "{}", "", false, false).matchAll(RESULT)) {
      hits.push({ ordinal: Number(found[1]), score: Number(found[2]), unparsed: found[3] });
    }
    return hits;
  }

  /**
   * The papers that hold all of these terms. Some of them may be given to try `first`: of a part in which no paper
   * holds those, no other term is downloaded.
   * @type {(terms: string[], first?: string[]) => Promise<Hit[]>}
   */
  const all = Packed.once(async (terms, first = []) => {
    const { indexes } = await start();
    const found = await Promise.all(
      indexes.map(async (_, part) => {
        const hopeless = indexes.length > 1 && first.length && !(await search(part, first)).length;
        return hopeless ? [] : search(part, terms);
      }),
    );
    return found.flat();
  }, SEARCHES_KEPT);

  /**
   * @param {Hit} hit
   * @returns {Place[]} In order.
   */
  function places(hit) {
    return JSON.parse(hit.unparsed);
  }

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
    return hits.filter((hit) =>
      places(hit).some(({ l: position }, first, matches) =>
        labels.every((weight, step) => {
          const match = matches[first + step];
          return match?.l === position + step && match.w === weight * WEIGHT;
        }),
      ),
    );
  }

  return { RANKING, manifest, route, start, all, places, phrase };
})();
