"use strict";
/* exported Terms */

/**
 * @typedef {object} TermRules
 * @property {string[]} stopWords
 * @property {Record<string, string>} letters
 * @property {Record<string, string>} symbols
 * @property {string} symbol
 * @property {string} unspaced
 * @property {number} longestWord
 * @property {number} longestKey
 * @property {string[][][]} steps
 */

/** Text -> words -> terms, as search/terms.py made them for the index, and by its rules. */
class Terms {
  /** @type {Map<string, string>} */
  #stems = new Map();
  /** @type {Map<string, string[]>} */
  #pieces = new Map();

  /** @param {TermRules} rules */
  constructor(rules) {
    const { unspaced, longestWord } = rules;
    this.rules = rules;
    this.stopWords = new Set(rules.stopWords);
    this.symbol = new RegExp(rules.symbol, "g");
    this.unspaced = new RegExp(`[${unspaced}]`, "u");
    const letter = `(?![${unspaced}])[\\p{L}\\p{N}]`;
    this.word = new RegExp(`[${unspaced}]|[a-z]{3,${longestWord}}(?=[0-9])|(?:${letter})+`, "gu");
    /** A word as it stands in a text, accents and all. */
    this.written = new RegExp(`[${unspaced}]|(?:${letter}|[\\p{M}\\xad])+(?:\\+\\+|[#*])?`, "gu");
    this.steps = rules.steps.map((step) =>
      step.map(([suffix, before, ending]) => ({ suffix, before: new RegExp(before), ending })),
    );
  }

  /** @param {string} text */
  words(text) {
    const folded = text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/\p{M}/gu, "")
      .replace(/[^ -~]/gu, (letter) => this.rules.letters[letter] ?? letter)
      .replace(this.symbol, (symbol) => ` ${this.rules.symbols[symbol]} `);
    return (folded.match(this.word) ?? []).map((word) => Terms.#cut(word, this.rules.longestWord));
  }

  /** @param {string[]} words */
  content(words) {
    return words.filter((word) => !this.stopWords.has(word));
  }

  /** @param {string} word */
  stem(word) {
    let stem = this.#stems.get(word);
    if (stem === undefined) {
      stem = /[^ -~]/.test(word) ? word : this.steps.reduce(Terms.#step, word);
      this.#stems.set(word, stem);
    }
    return stem;
  }

  /**
   * @param {string} word
   * @param {{suffix: string, before: RegExp, ending: string}[]} rules
   */
  static #step(word, rules) {
    const rule = rules.find(
      ({ suffix, before }) => word.endsWith(suffix) && before.test(word.slice(0, -suffix.length)),
    );
    return rule ? word.slice(0, -rule.suffix.length) + rule.ending : word;
  }

  /** @param {string[]} words */
  of(words) {
    return this.content(words).map((word) => Terms.#closed(this.stem(word)));
  }

  /**
   * The terms of a short text, worked out once: excerpts ask for each word of each abstract on screen.
   * @param {string} text
   */
  ofPiece(text) {
    let terms = this.#pieces.get(text);
    if (!terms) this.#pieces.set(text, (terms = this.of(this.words(text))));
    return terms;
  }

  /**
   * @param {string} kind
   * @param {string[]} words
   */
  key(kind, words) {
    return Terms.#closed(`${Terms.#cut(words.join(""), this.rules.longestKey)}ª${kind}`);
  }

  /** @param {string} text */
  static #closed(text) {
    return `${text.replaceAll("0", "º")}0`;
  }

  /**
   * @param {string} text
   * @param {number} length
   */
  static #cut(text, length) {
    return text.length > length ? [...text].slice(0, length).join("") : text;
  }
}
