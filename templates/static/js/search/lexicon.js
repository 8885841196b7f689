"use strict";
/* exported Lexicon */
/* global Engine, Packed */

/**
 * @typedef {object} WordFile
 * @property {[string, number][]} words Each with its level, n for about 2**n occurrences. Commonest first.
 * @property {[string, string, boolean][]} abbreviations Short, long, and whether long also means short.
 */

/** The catalogue's words and abbreviations, filed as search/lexicon.py describes. */
class Lexicon {
  /**
   * @param {Terms} terms
   * @param {Manifest} manifest
   */
  constructor(terms, manifest) {
    this.terms = terms;
    this.manifest = manifest;
  }

  /** @type {(name: string) => Promise<WordFile>} */
  #load = Packed.once(async (name) => {
    /** @type {{levels: string[], abbreviations: WordFile["abbreviations"]}} */
    const { levels, abbreviations } = await Packed.json(Engine.route(`words/${name}`));
    const words = levels.flatMap((line, level) =>
      line ? line.split(" ").map((word) => /** @type {[string, number]} */ ([word, level])) : [],
    );
    return { words: words.reverse(), abbreviations };
  });

  /**
   * The file of the words that start, or end, like this one.
   * @param {"start" | "end"} side
   * @param {string} word
   */
  file(side, word) {
    const pair = side === "start" ? [...word].slice(0, 2) : [...word].slice(-2);
    const files = this.manifest.words[side];
    return this.#load(`${side}-${files[Packed.fileOf(pair.join(""), files.length)]}`);
  }

  /**
   * @param {string} word
   * @returns {Promise<number>} The level of its commonest indexed form; -1 if there is none.
   */
  async level(word) {
    const stem = this.terms.stem(word);
    const start = stem.slice(0, Math.max(2, stem.length - 2));
    const { words } = await this.file("start", word);
    const found = words.find(
      ([other]) => other.startsWith(start) && !this.terms.stopWords.has(other) && this.terms.stem(other) === stem,
    );
    return found?.[1] ?? -1;
  }

  /** @param {string[]} words */
  async knows(words) {
    const levels = await Promise.all(this.terms.content(words).map((word) => this.level(word)));
    return levels.every((level) => level >= 0);
  }

  /**
   * The commonest longer words that start like this, one of each stem.
   * @param {string} start
   * @param {number} most
   */
  async completions(start, most) {
    const stems = new Set([this.terms.stem(start)]);
    const found = [];
    for (const [word, level] of (await this.file("start", start)).words) {
      if (!word.startsWith(start) || this.terms.stopWords.has(word) || stems.has(this.terms.stem(word))) continue;
      stems.add(this.terms.stem(word));
      if (found.push({ word, level }) === most) break;
    }
    return found;
  }

  /**
   * What an abbreviation stands for.
   * @param {string} word
   */
  async longForms(word) {
    const { abbreviations } = await this.file("start", word);
    return abbreviations
      .filter(([short]) => word === short || word === `${short}s`)
      .map(([, long]) => long.split(" "));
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
      if (run.length > best.length && run.every((term, at) => term === terms[at]))
        best = { short, length: run.length };
    }
    return best.length > 1 ? best : null;
  }
}
