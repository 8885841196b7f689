// Looks up the catalogue's words: their frequency, other forms and abbreviations. search/lexicon.py writes the files.

import * as Packed from "../data/packed.js";
import { bucketOf } from "../support/checksum.js";
import { memoize } from "../support/memoize.js";
import * as Engine from "./engine.js";
import { Terms } from "./terms.js";
/** @import { Manifest } from "./engine.js" */

/**
 * @typedef {object} WordFile
 * @property {{word: string, level: number, isName: boolean}[]} words The commonest first. Level n stands for about
 *   2**n uses, in the text or else in authors' names.
 * @property {[short: string, long: string, reversible: boolean][]} abbreviations
 * @property {string[][]} compounds The parts of hyphenated terms that may be typed as one word.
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
    const { levels, nameLevels, ...rest } = await Packed.json(route);
    const words = [levels, nameLevels].flatMap((lines) =>
      Object.entries(lines).flatMap(([level, line]) =>
        line
          .match(/\S+/g)
          .map((/** @type {string} */ word) => ({ word, level: Number(level), isName: lines === nameLevels })),
      ),
    );
    return { ...rest, words: words.sort((a, b) => b.level - a.level) };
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
    const term = this.terms.term(word);
    // Stemming changes no word's first letters, and this test spares stemming the whole file.
    const start = this.terms.stem(word).slice(0, 3).replace(/[ey]$/, "");
    return (other) => other.startsWith(start) && this.terms.term(other) === term;
  }

  /**
   * @param {string} word
   * @returns {Promise<number>} The level of its commonest indexed form; -1 if there is none.
   */
  async level(word) {
    if (!word) return -1;
    const isForm = this.#formOf(word);
    const { words } = await this.file("start", word);
    return words.find((other) => (other.isName ? other.word === word : isForm(other.word)))?.level ?? -1;
  }

  /**
   * Whether the word is a part of an author's name.
   * @param {string} word
   */
  async isName(word) {
    return (await this.file("start", word)).words.some((other) => other.isName && other.word === word);
  }

  /**
   * The words that start like this, one for each term, the commonest first.
   * @param {string} start
   */
  async completions(start) {
    const { terms } = this;
    const seen = new Set();
    return (await this.file("start", start)).words.filter(
      ({ word, isName }) =>
        word.startsWith(start) && seen.size < seen.add(isName ? terms.nameTerm(word) : terms.term(word)).size,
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
    let best = { word: "", length: 0 };
    for (const [short, long, reversible] of (await this.file("start", words[0])).abbreviations) {
      if (!reversible || !long.startsWith(words[0].slice(0, 2))) continue;
      const run = this.terms.of(this.terms.content(long.split(" ")));
      if (run.length > best.length && run.every((term, at) => term === terms[at]))
        best = { word: short, length: run.length };
    }
    return best.length > 1 ? best : null;
  }
}
