"use strict";
/* exported Data */
/* global Packed, Site */

/**
 * @typedef {object} PaperData
 * @property {string} id
 * @property {string} card The HTML of its list item, with links from one folder deep.
 * @property {string} abstract HTML.
 * @property {{id: string, score: number}[]} neighbours
 * @property {any} cite What pages/citations gives.
 */

/**
 * @typedef {object} FacetTable
 * @property {number[]} sizes Papers in each shard.
 * @property {string[]} kinds The tags that name a kind of paper, not a topic.
 * @property {Record<string, {values: string[], rows: number[][]}>} facets
 */

/** The catalogue, loaded a few papers at a time. pages/data/layout.py explains shards and ordinals. */
const Data = (() => {
  const SHARDS_KEPT = 1000;

  /** The site was published again while this page was open, so its files no longer agree. */
  class Outdated extends Error {}

  /** @type {() => Promise<{count: number, shards: number, roster: string}>} */
  const catalogue = Packed.once(() => Packed.fresh("data/catalogue.js"));

  /** @param {string} name */
  async function load(name) {
    return Packed.json(`data/${name}.js?v=${(await catalogue()).roster}`);
  }

  /**
   * @template {{roster: string}} File
   * @param {File} file
   */
  async function current(file) {
    if (file.roster !== (await catalogue()).roster) throw new Outdated("The catalogue has changed");
    return file;
  }

  const table = Packed.once(async (/** @type {string} */ name) => current(await load(name)));

  /** @type {(number: number) => Promise<{roster: string, papers: PaperData[], aliases: string[][]}>} */
  const shard = Packed.once((number) => load(`papers/${number}`), SHARDS_KEPT);

  /**
   * @param {string} id A paper's id, or one it used to have.
   * @returns {Promise<PaperData | null>}
   */
  async function paper(id) {
    const file = await shard(Packed.fileOf(id, (await catalogue()).shards));
    const found = file.papers.find((other) => other.id === id);
    if (found) return found;
    const alias = (await current(file)).aliases.find(([old]) => old === id);
    return alias ? paper(alias[1]) : null;
  }

  /** @returns {Promise<FacetTable>} */
  function facets() {
    return table("facets");
  }

  /**
   * @param {number} ordinal
   * @returns {Promise<PaperData>}
   */
  async function at(ordinal) {
    const { sizes } = await facets();
    let number = 0;
    let place = ordinal;
    while (place >= sizes[number]) place -= sizes[number++];
    return (await current(await shard(number))).papers[place];
  }

  /** @returns {Promise<string[]>} By ordinal. */
  async function ids() {
    return (await table("ids")).column;
  }

  /**
   * @param {"listed" | "title"} order
   * @returns {Promise<number[]>} Each paper's place in that order, by ordinal.
   */
  async function ranks(order) {
    return (await table(order)).column;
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

  return { Outdated, catalogue, current, paper, at, card, facets, ids, ranks };
})();
