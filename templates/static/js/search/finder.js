"use strict";
/* exported Finder */
/* global Data, Engine, Lexicon, Packed, Query, Ranking, Spelling, Terms, Variants */

/**
 * @typedef {object} Found
 * @property {string[]} ids The best first.
 * @property {Terms} terms
 * @property {Set<string>} matched The terms to highlight.
 * @property {number} asked How many terms the query itself has.
 * @property {string} corrected The query that was searched instead, if any.
 * @property {string[]} also Other words that were searched too.
 * @property {string[]} unknown Words that no paper has.
 */

/** A query's papers. Where the words as typed find nothing, it tries what the reader may have meant. */
const Finder = (() => {
  const CORRECTIONS = 4;
  const MOST_MISTYPED = 3;
  const SHORT = 5;
  const COMMON = 4;
  const LONGEST_RETRIED = 8;
  /** Words that a question holds and its answer need not. */
  const VAGUE =
    /^(?:how|why|us(?:e|es|ed|ing)|based|methods?|approach(?:es)?|techniques?|papers?|new|novel|recent|best|related)$/;

  const lexicon = Packed.once(async () => {
    const manifest = await Engine.manifest();
    return new Lexicon(new Terms(manifest.rules), manifest);
  });

  /** Start on what every search needs. */
  function prepare() {
    return Promise.all([lexicon(), Engine.start()]);
  }

  /**
   * Sets of changes to try, the likeliest first.
   * @param {ParsedQuery} query
   * @param {string[]} unknown
   * @param {Lexicon} words
   * @returns {Promise<Map<string, string>[]>}
   */
  async function guesses(query, unknown, words) {
    const loose = words.terms.content(query.words);
    if (unknown.length > MOST_MISTYPED || unknown.some((word) => !loose.includes(word))) return [];
    // In a large vocabulary any few letters are one slip from some rare word, so alone they need a common one.
    const leastLevel = Math.min(COMMON, words.manifest.words.start.length - 1);
    /** @param {string} word */
    const choices = async (word) =>
      (await Spelling.corrections(word, words))
        .filter(({ level }) => loose.length > 1 || word.length > SHORT || level >= leastLevel)
        .slice(0, CORRECTIONS)
        .map(({ text, likelihood }) => ({ words: [word, text], weight: 2 ** likelihood }));
    /** @param {Wording[]} wordings */
    const changes = (wordings) => new Map(wordings.map(({ words: [word, text] }) => [word, text]));
    if (unknown.length) {
      return Variants.combine(await Promise.all(unknown.map(choices))).map(({ wordings }) => changes(wordings));
    }

    // Every word exists, but a slip can make another word, most likely a rarer one.
    if (loose.length > LONGEST_RETRIED) return [];
    const single = await Promise.all(
      loose.map(async (word) => {
        const level = await words.level(word);
        return (await choices(word)).map((choice) => ({ ...choice, weight: choice.weight / 2 ** level }));
      }),
    );
    const likely = single.flat().filter(({ weight }) => weight >= 2 ** -8);
    return likely
      .sort((a, b) => b.weight - a.weight)
      .slice(0, CORRECTIONS)
      .map((choice) => changes([choice]));
  }

  /**
   * Phrases that are one word without their stop words.
   * @param {ParsedQuery} query
   * @param {Terms} terms
   */
  function thinPhrases(query, terms) {
    return query.phrases.filter((phrase) => phrase.length > 1 && terms.content(phrase).length === 1);
  }

  /**
   * @param {ParsedQuery} query
   * @param {Lexicon} words
   */
  async function attempt(query, words) {
    const [scored, exact] = await Promise.all([Ranking.score(query, words), Ranking.exact(query, words.terms)]);
    // "An Wang" in quotes asks for more than the one word of it that is indexed.
    if (exact.size && thinPhrases(query, words.terms).length) scored.scores = new Map();
    for (const [row, bonus] of exact) scored.scores.set(row, bonus + (scored.scores.get(row) ?? 0));
    return { ...scored, exact: exact.size > 0 };
  }

  /**
   * @param {string} text
   * @param {ParsedQuery} query
   * @param {Lexicon} words
   * @returns {Promise<Scored & {corrected: string}>}
   */
  async function bestReading(text, query, words) {
    const asTyped = await attempt(query, words);
    if (asTyped.scores.size) {
      const ignored = thinPhrases(query, words.terms)
        .flat()
        .filter((word) => words.terms.stopWords.has(word));
      const told = ignored.length && !asTyped.exact;
      return { ...asTyped, corrected: told ? Query.without(text, ignored, words.terms) : "" };
    }

    const vague = new Map(query.words.filter((word) => VAGUE.test(word)).map((word) => [word, ""]));
    const corrections = await guesses(
      query,
      asTyped.unknown.filter((word) => !vague.has(word)),
      words,
    );
    const plainer = vague.size ? [vague, ...corrections.map((changes) => new Map([...changes, ...vague]))] : [];
    for (const changes of [...corrections, ...plainer]) {
      const corrected = Query.rewrite(text, changes, words.terms);
      const reading = Query.parse(corrected, words.terms);
      if (!reading.whole.length) continue;
      reading.typing &&= query.typing && !changes.has(query.words.at(-1) ?? "");
      const scored = await attempt(reading, words);
      if (scored.scores.size) return { ...scored, corrected };
    }
    return { ...asTyped, corrected: "" };
  }

  /**
   * @param {string} text
   * @returns {Promise<Found>}
   */
  async function find(text) {
    const words = await lexicon();
    const { terms } = words;
    const query = Query.parse(text, terms);
    /** @type {Scored & {corrected: string}} */
    let reading = { scores: new Map(), wordings: [], unknown: [], corrected: "" };
    if (query.whole.length) reading = await bestReading(text, query, words);
    else if (query.excluded.length)
      reading.scores = new Map((await Data.ranks("listed")).map((rank, n) => [n, -rank]));

    const { scores, wordings, unknown, corrected } = reading;
    for (const excluded of scores.size ? query.excluded : []) {
      const asked = excluded.length > 1 ? { words: [], phrases: [excluded] } : { words: excluded, phrases: [] };
      const unwanted = await Ranking.score({ ...query, ...asked, typing: false }, words);
      for (const row of unwanted.scores.keys()) scores.delete(row);
    }
    return {
      ids: await Ranking.ordered(scores),
      terms,
      matched: new Set(terms.of(wordings.flatMap((wording) => wording.words))),
      asked: terms.content([...query.words, ...query.phrases.flat()]).length,
      corrected,
      also: [...new Set(wordings.filter(({ told }) => told).map((wording) => wording.words.join(" ")))],
      unknown,
    };
  }

  /**
   * @param {string} text
   * @returns {Promise<string[]>} The best first.
   */
  async function ids(text) {
    return (await find(text)).ids;
  }

  return { prepare, find, ids };
})();
