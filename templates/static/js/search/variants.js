"use strict";
/* exported Variants */
/* global Spelling */

/**
 * One way to say a part of the query.
 * @typedef {object} Wording
 * @property {string[]} words
 * @property {number} weight What its score is multiplied by.
 * @property {boolean} [inRow] Whether the words must stand together.
 * @property {boolean} [told] Whether the reader is told that it was searched too.
 */

/** Other ways to say a query: abbreviations, hyphens, plurals of short names, unfinished words. */
const Variants = (() => {
  const MOST_VARIANTS = 12;
  const COMPLETIONS = 5;
  /** A word is taken as unfinished if a longer one is this many doublings commoner. */
  const UNFINISHED = 4;
  /** Completions this much rarer than the commonest are left out. */
  const RARER = 5;
  /** The level of a word that occurs no more than three times. */
  const RARE = 1;
  const HYPHENATED =
    /^(anti|auto|co|cross|data|fine|hyper|inter|meta|multi|non|off|on|over|post|pre|re|self|semi|sub|under)(.{3,})$/;

  /**
   * @param {string} word
   * @param {{last: boolean, alone: boolean}} place `last`: it may still be being typed.
   * @param {Lexicon} lexicon
   * @returns {Promise<Wording[]>}
   */
  async function ofWord(word, { last, alone }, lexicon) {
    const [level, longForms] = await Promise.all([lexicon.level(word), lexicon.longForms(word)]);
    /** @type {Wording[]} */
    const wordings = [{ words: [word], weight: 1 }];
    for (const words of longForms) wordings.push({ words, weight: 0.9, inRow: true, told: true });
    // Too short for the stemmer: RLs.
    if (longForms.length && word.length === 3 && word.endsWith("s"))
      wordings.push({ words: [word.slice(0, -1)], weight: 1 });

    const halves = level < 0 ? await Spelling.splits(word, lexicon) : [HYPHENATED.exec(word)?.slice(1) ?? []];
    for (const words of halves) {
      if (lexicon.terms.content(words).length === 2) wordings.push({ words, weight: 0.9, inRow: true });
    }

    // One letter is most often a word just begun.
    if (last && !alone && /^[a-z]$/.test(word)) wordings.push({ words: [], weight: 0.7 });

    // Abstracts have typos too, so a typo can be a word that the catalogue knows.
    if (!alone && level >= 0 && level <= RARE) {
      const [likely] = await Spelling.corrections(word, lexicon);
      if (likely?.likelihood > level + 1) wordings.push({ words: [likely.text], weight: 0.7, told: true });
    }

    // The stemmer is English. In other languages, longer forms of a word stand in for it.
    const inflected = !lexicon.manifest.english && word.length > 3;
    if (inflected || (last && word.length > 1 && !longForms.length)) {
      const longer = await lexicon.completions(word, COMPLETIONS);
      if (inflected || level < 0 || longer[0]?.level >= level + UNFINISHED) {
        for (const other of longer.filter((other) => other.level >= longer[0].level - RARER)) {
          wordings.push({ words: [other.word], weight: 0.5 * 1.15 ** (other.level - longer[0].level) });
        }
      }
    }
    return wordings;
  }

  /**
   * The query cut into parts, each with the wordings that the catalogue knows.
   * @param {string[]} words No stop words.
   * @param {boolean} typing
   * @param {Lexicon} lexicon
   */
  async function parts(words, typing, lexicon) {
    await Promise.all(words.map((word) => lexicon.file("start", word)));
    /** @type {{words: string[], wordings: Wording[]}[]} */
    const found = [];
    for (let at = 0; at < words.length; at += found[found.length - 1].words.length) {
      const abbreviation = await lexicon.shortForm(words.slice(at));
      const pair = words.slice(at, at + 2);
      const joined = pair.length === 2 && (await lexicon.level(pair.join(""))) >= 0;
      const run = abbreviation ? words.slice(at, at + abbreviation.length) : joined ? pair : [words[at]];
      /** @type {Wording[]} */
      const wordings =
        run.length > 1
          ? [
              { words: run, weight: 1 },
              { words: [abbreviation?.short ?? run.join("")], weight: abbreviation ? 0.8 : 1 },
            ]
          : await ofWord(
              words[at],
              { last: typing && at === words.length - 1, alone: words.length === 1 },
              lexicon,
            );
      const known = await Promise.all(wordings.map((wording) => lexicon.knows(wording.words)));
      found.push({ words: run, wordings: wordings.filter((_, place) => known[place]) });
    }
    return found;
  }

  /**
   * The likeliest ways to take one wording of each part.
   * @param {Wording[][]} choices
   */
  function combine(choices) {
    /** @type {{wordings: Wording[], weight: number}[]} */
    let variants = [{ wordings: [], weight: 1 }];
    for (const wordings of choices) {
      variants = variants
        .flatMap((variant) =>
          wordings.map((wording) => ({
            wordings: [...variant.wordings, wording],
            weight: variant.weight * wording.weight,
          })),
        )
        .sort((a, b) => b.weight - a.weight)
        .slice(0, MOST_VARIANTS);
    }
    return variants;
  }

  return { parts, combine };
})();
