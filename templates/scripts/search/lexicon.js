// Looks up the catalogue's words: their frequency, other forms and abbreviations. search/lexicon.py writes the files.

import * as Packed from "../data/packed.js";
import { bucketOf } from "../support/checksum.js";
import { memoize } from "../support/memoize.js";
import * as Engine from "./engine.js";
import { Terms } from "./terms.js";
/** @import { Manifest } from "./engine.js" */

/**
 * @typedef {object} WordFile
 * @property {[word: string, level: number][]} words Level n stands for about 2**n uses. The commonest come first.
 * @property {[short: string, long: string, reversible: boolean][]} abbreviations
 * @property {string[][]} compounds The parts of hyphenated terms that may be typed as one word.
 * @property {string[][]} everyday An everyday word, and what papers write instead.
 * @property {string[][]} families A Snowball stem, and the words that have it.
 */

export class Lexicon {
  static #SHORTEST_ROOT = 3;
  static #LONGEST_ENDING = 4;

  static load = memoize(async () => new Lexicon(await Engine.manifest()));

  /** @param {Manifest} manifest */
  constructor(manifest) {
    this.manifest = manifest;
    this.terms = new Terms(manifest.rules);
  }

  /**
   * @param {"start" | "end" | "common"} kind
   * @param {string} key
   */
  #route(kind, key) {
    const hashes = this.manifest.words[kind];
    return Engine.route(`words/${kind}-${hashes[bucketOf(key, hashes.length)]}`);
  }

  /** @type {(route: string) => Promise<WordFile>} */
  #load = memoize(async (route) => {
    const { levels, ...rest } = await Packed.json(route);
    const words = Object.entries(levels).flatMap(([level, line]) =>
      line.match(/\S+/g).map((/** @type {string} */ word) => [word, Number(level)]),
    );
    return { ...rest, words: words.reverse() };
  });

  #common = memoize(async (/** @type {string} */ route) => new Set((await Packed.json(route)).split(" ")));

  /**
   * The file of the words that start, or end, like this one.
   * @param {"start" | "end"} side
   * @param {string} word
   */
  file(side, word) {
    return this.#load(this.#route(side, (side === "start" ? [...word].slice(0, 2) : [...word].slice(-2)).join("")));
  }

  /**
   * Whether a dictionary has the word, be it in the catalogue or not.
   * @param {string} word
   */
  async isReal(word) {
    return (await this.#common(this.#route("common", word))).has(word);
  }

  /**
   * A test of whether another word is a form of this one.
   * @param {string} word
   * @returns {(other: string) => boolean}
   */
  #formOf(word) {
    const stem = this.terms.stem(word);
    const start = stem.slice(0, Math.max(2, Math.min(4, stem.length - 2)));
    return (other) => other.startsWith(start) && this.terms.stem(other) === stem;
  }

  /**
   * @param {string} word
   * @returns {Promise<number>} The level of its commonest indexed form; -1 if there is none.
   */
  async level(word) {
    const isForm = this.#formOf(word);
    const { words } = await this.file("start", word);
    return words.find(([other]) => isForm(other) && !this.terms.stopWords.has(other))?.[1] ?? -1;
  }

  /**
   * The words that start like this, one of each stem, the commonest first.
   * @param {string} start
   */
  async completions(start) {
    const stems = new Set();
    return (await this.file("start", start)).words.filter(
      ([word]) =>
        word.startsWith(start) && !this.terms.stopWords.has(word) && stems.size < stems.add(this.terms.stem(word)).size,
    );
  }

  /**
   * The other words of the same Snowball stem, the commonest first: robot, robotic.
   * The browser has no Snowball, so a foreign form that no paper has goes with the longest stem that starts it.
   * @param {string} word
   */
  async relatives(word) {
    const { families } = await this.file("start", word);
    const isForm = this.#formOf(word);
    let family = families.find(([, ...words]) => words.some(isForm));
    if (!family && !this.manifest.english && (await this.level(word)) < 0) {
      const shortest = Math.max(Lexicon.#SHORTEST_ROOT, word.length - Lexicon.#LONGEST_ENDING);
      family = families.findLast(([root]) => root.length >= shortest && word.startsWith(root));
    }
    return family?.slice(1).filter((other) => !isForm(other)) ?? [];
  }

  /**
   * The parts of a word that papers write with hyphens: kmeans.
   * @param {string} word
   */
  async hyphenated(word) {
    const isForm = this.#formOf(word);
    return (await this.file("start", word)).compounds.find((parts) => isForm(parts.join("")));
  }

  /**
   * What papers write for an everyday word: "image" for "photo".
   * @param {string} word
   */
  async technicalTerms(word) {
    const isForm = this.#formOf(word);
    const entry = (await this.file("start", word)).everyday.find(([everyday]) => isForm(everyday));
    return entry?.slice(1).map((term) => term.split(" ")) ?? [];
  }

  /**
   * What an abbreviation stands for.
   * @param {string} word
   */
  async longForms(word) {
    const { abbreviations } = await this.file("start", word);
    return abbreviations.filter(([short]) => word === short || word === `${short}s`).map(([, long]) => long.split(" "));
  }

  /**
   * The abbreviation of the longest run at the start of `words`.
   * @param {string[]} words No stop words.
   */
  async shortForm(words) {
    const terms = this.terms.of(words);
    let best = { short: "", length: 0 };
    for (const [short, long, reversible] of (await this.file("start", words[0])).abbreviations) {
      if (!reversible || !long.startsWith(words[0].slice(0, 2))) continue;
      const run = this.terms.of(long.split(" "));
      if (run.length > best.length && run.every((term, at) => term === terms[at])) best = { short, length: run.length };
    }
    return best.length > 1 ? best : null;
  }
}
