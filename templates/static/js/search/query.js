"use strict";
/* exported Query */

/**
 * @typedef {object} ParsedQuery
 * @property {string} text As typed.
 * @property {string[]} whole Every word but the excluded ones, filler included: it may be a title.
 * @property {string[]} words The loose words, without filler.
 * @property {string[][]} phrases
 * @property {string[][]} excluded Words and phrases.
 * @property {boolean} typing Whether the last word may be unfinished.
 */

/** The syntax of a query. */
const Query = (() => {
  const LONGEST = 400;
  const PART =
    /(?<not>(?<!\S)[-−](?=["“\p{L}\p{N}]))?(?:["“”„«「](?<quoted>[^"“”»」]*)["“”»」]?|(?<loose>[^\s"“”„«「]+))/gu;

  const PAPERS =
    "(?:papers?|articles?|publications?|preprints?|abstracts?|works?|research|stud(?:y|ies)|literature|anything|something)";
  const ASKING =
    "(?:please |can you |could you )?(?:(?:find|show|give|get|list) me|(?:i (?:am |m )?)?(?:looking|searching) for|search for|i (?:want|need)|(?:is|are) there)";
  const ADJECTIVES = "(?:(?:find|show|list|the|a|an|any|all|some|that|those|which|what|recent|new|latest|good) )*";
  const ABOUT =
    "(?:about|on|regarding|concerning|related to|discussing|by|from|that|which|where|with|using|for|of|in)";
  const DOES = "(?:is|are|uses?|talks?|deals?|proposes?|introduces?|stud(?:y|ies)|discuss(?:es)?|mentions?)";
  const FILLER = [
    new RegExp(`^${ASKING} `),
    new RegExp(`^${ADJECTIVES}${PAPERS} (?:(?:that|which) ${DOES}(?: ${ABOUT})?|${ABOUT})(?: |$)`),
    new RegExp(`^${ADJECTIVES}papers? `),
    / (?:papers?|articles?) (?:about|on|by)(?= |$)/,
    / (?:papers?|articles|please)$/,
    / et al\b/,
    /^(?:how (?:to|do|does|can)|why (?:do|does|is|are)) /,
    / using(?= )/,
  ];

  /**
   * @param {string} text
   * @param {Terms} terms
   * @returns {ParsedQuery}
   */
  function parse(text, terms) {
    /** @type {ParsedQuery} */
    const query = { text, whole: [], words: [], phrases: [], excluded: [], typing: false };
    for (const { groups = {} } of text.slice(0, LONGEST).matchAll(PART)) {
      const written = groups.quoted ?? groups.loose;
      const words = terms.words(written);
      query.typing = false;
      if (!words.length) continue;
      if (groups.not) {
        query.excluded.push(words);
        continue;
      }
      query.whole.push(...words);
      if (groups.quoted) query.phrases.push(words);
      else if (terms.unspaced.test(written)) addUnspaced(query, written, terms);
      else {
        query.words.push(...words);
        // A closing capital ends a name: SAM, LLMs, vitamin D.
        query.typing = /[\p{L}\p{N}]$/u.test(text) && !/(?:\p{Lu}|\p{Lu}\p{Lu}s)$/u.test(text);
      }
    }
    const bare = FILLER.reduce((rest, filler) => rest.replace(filler, ""), query.words.join(" "));
    const words = bare.split(" ").filter(Boolean);
    if (terms.content(words).length || query.phrases.length) {
      query.typing &&= words.at(-1) === query.words.at(-1);
      query.words = words;
    }
    return query;
  }

  /**
   * Chinese, Japanese and Thai are indexed a character at a time, so each of their words is a phrase.
   * @param {ParsedQuery} query
   * @param {string} text
   * @param {Terms} terms
   */
  function addUnspaced(query, text, terms) {
    const pieces = Intl.Segmenter
      ? [...new Intl.Segmenter("zh", { granularity: "word" }).segment(text)].map(({ segment }) => segment)
      : [text];
    for (const piece of pieces) {
      if (terms.unspaced.test(piece)) query.phrases.push(terms.words(piece));
      else query.words.push(...terms.words(piece));
    }
  }

  /**
   * The text with some of its words replaced, and all else as it was typed.
   * @param {string} text
   * @param {Map<string, string>} changes
   * @param {Terms} terms
   */
  function rewrite(text, changes, terms) {
    const rewritten = text.replace(terms.written, (written) => {
      const words = terms.words(written);
      return words.some((word) => changes.has(word))
        ? words.map((word) => changes.get(word) ?? word).join(" ")
        : written;
    });
    return rewritten.replace(/\s+/g, " ").trim();
  }

  /**
   * @param {string} text
   * @param {string[]} words
   * @param {Terms} terms
   */
  function without(text, words, terms) {
    return rewrite(text, new Map(words.map((word) => [word, ""])), terms).replace(/" ?([^"]*?) ?"/g, '"$1"');
  }

  return { parse, rewrite, without };
})();
