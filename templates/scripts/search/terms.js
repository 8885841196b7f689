// Cuts text into words, and turns words into the index's terms, by the rules that search/terms.py built it with.

/**
 * @typedef {object} TermRules
 * @property {string[]} stopWords
 * @property {string[]} emptyStems Of words that say little about a subject.
 * @property {Record<string, string>} letters
 * @property {Record<string, string>} symbols
 * @property {string} symbol
 * @property {string} unspaced
 * @property {number} longestWord
 * @property {string} britishA
 * @property {string[][][]} steps
 */

export class Terms {
  /** @type {Map<string, string>} */
  #stems = new Map();
  /** @type {Map<string, string[]>} */
  #pieces = new Map();

  /** @param {TermRules} rules */
  constructor(rules) {
    const { unspaced, longestWord } = rules;
    this.rules = rules;
    this.stopWords = new Set(rules.stopWords);
    this.emptyStems = new Set(rules.emptyStems);
    this.symbol = new RegExp(rules.symbol, "g");
    this.unspaced = new RegExp(`[${unspaced}]`, "u");
    const letter = `(?![${unspaced}])[\\p{L}\\p{N}]`;
    this.word = new RegExp(`[${unspaced}]|[a-z]{3,${longestWord}}(?=[0-9])|(?:${letter})+`, "gu");
    /** A word as it stands in a text, accents and all. */
    this.asWritten = new RegExp(`[${unspaced}]|(?:${letter}|[\\p{M}\\xad])+(?:\\+\\+|[#*])?`, "gu");
    this.britishA = new RegExp(rules.britishA, "g");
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
      .replace(this.britishA, "")
      .replace(this.symbol, (symbol) => ` ${this.rules.symbols[symbol]} `);
    const most = this.rules.longestWord;
    return (folded.match(this.word) ?? []).map((word) =>
      word.length > most ? [...word].slice(0, most).join("") : word,
    );
  }

  /**
   * The words of a short text, worked out once: excerpts ask for each word of each abstract on screen.
   * @param {string} text
   */
  wordsOfPiece(text) {
    let words = this.#pieces.get(text);
    if (!words) this.#pieces.set(text, (words = this.words(text)));
    return words;
  }

  /**
   * The words of a text in units: a word, or the parts of one term such as on-policy, Qwen2.5 or 学习.
   * @param {string} text
   * @returns {string[][]}
   */
  units(text) {
    // Chinese, Japanese and Thai put no spaces between words.
    const spaced = text.replace(new RegExp(`[${this.rules.unspaced}]+`, "gu"), (run) => {
      const pieces = Intl.Segmenter ? [...new Intl.Segmenter("zh", { granularity: "word" }).segment(run)] : [];
      return ` ${pieces.map(({ segment }) => segment).join(" ") || run} `;
    });
    const runs = spaced.split(/[^\p{L}\p{N}\p{M}\p{Cf}\-‐‑–.+#*]|[-‐‑–]{2}|(?<!\d)\.|\.(?!\d)/u);
    return runs.map((run) => this.words(run)).filter((words) => words.length);
  }

  /**
   * A unit as the reader wrote it, accents and all.
   * @param {string[]} words
   * @param {string} text Where it comes from.
   */
  written(words, text) {
    const pieces = text.match(this.asWritten) ?? [];
    const typed = words.map((word) => pieces.find((piece) => String(this.wordsOfPiece(piece)) === word) ?? word);
    return typed.join(this.unspaced.test(words[0]) ? "" : "-").replace(/(?<=\d)-(?=\d)/g, ".");
  }

  /** @param {string} word */
  isStop = (word) => this.stopWords.has(word);

  /**
   * Whether a unit says little about a subject.
   * @param {string[]} words
   */
  isVague(words) {
    return this.emptyStems.has(this.stem(words.join("")));
  }

  /** @param {string[]} words */
  content(words) {
    return words.filter((word) => !this.isStop(word));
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

  /**
   * What the index has for a word of a paper's text: `term` in search/terms.py.
   * @param {string} word
   */
  term(word) {
    return this.isStop(word) ? `0${word}0` : `${this.stem(word).replaceAll("0", "º")}0`;
  }

  /**
   * What it has for a word of an author's name.
   * @param {string} word
   */
  nameTerm(word) {
    return `00${word.replaceAll("0", "º")}0`;
  }

  /** @param {string[]} words */
  of(words) {
    return words.map((word) => this.term(word));
  }

  /**
   * The text with some of its words replaced, and all else as it was typed.
   * @param {string} text
   * @param {Map<string, string>} changes
   */
  rewrite(text, changes) {
    const rewritten = text.replace(this.asWritten, (written) => {
      const words = this.words(written);
      return words.some((word) => changes.has(word))
        ? words.map((word) => changes.get(word) ?? word).join(" ")
        : written;
    });
    return rewritten.replace(/\s+/g, " ").trim();
  }
}
