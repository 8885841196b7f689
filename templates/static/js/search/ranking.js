"use strict";
/* exported Ranking */
/* global Data, Engine, Variants */

/**
 * @typedef {object} Scored
 * @property {Map<number, number>} scores By ordinal.
 * @property {Wording[]} wordings Those that found something.
 * @property {string[]} unknown Words that no paper has.
 */

/** Scores papers for a query, by asking Pagefind for each of its variants. */
const Ranking = (() => {
  /** What a paper gains when the query is its title, an author, its name, or a method it names (terms.py). */
  const KEY_BONUS = { t: 4e6, a: 3e6, n: 2e6, m: 1e6 };
  const SAME_CASE_BONUS = 5e5;
  /** More papers of one name than this share a label, such as "Position", and are not worth loading. */
  const MOST_NAMESAKES = 15;
  const IN_ROW_BONUS = 0.3;
  const RAREST = 3;

  /** @param {Hit[]} hits */
  const ordinals = (hits) => new Set(hits.map((hit) => hit.ordinal));

  /**
   * The longest run of neighbouring positions.
   * @param {Place[]} places
   */
  function longestRun(places) {
    let longest = 0;
    for (let at = 0, run = 0; at < places.length; at++) {
      run = at && places[at].l === places[at - 1].l + 1 ? run + 1 : 1;
      if (run > longest) longest = run;
    }
    return longest;
  }

  /**
   * Of a long query, the few terms that rule out most papers.
   * @param {string[]} words No stop words.
   * @param {Lexicon} lexicon
   */
  async function rarest(words, lexicon) {
    if (words.length < 2 * RAREST) return [];
    const levels = await Promise.all(words.map(async (word) => ({ word, level: await lexicon.level(word) })));
    const rare = levels.sort((a, b) => a.level - b.level).slice(0, RAREST);
    return lexicon.terms.of(rare.map(({ word }) => word));
  }

  /**
   * @param {Wording[]} wordings
   * @param {Lexicon} lexicon
   */
  async function hitsOf(wordings, lexicon) {
    const { terms } = lexicon;
    const rows = wordings.filter(({ inRow }) => inRow).map(({ words }) => terms.of(words));
    if (wordings.length === 1 && rows.length) return Engine.phrase(rows[0]);
    const asked = [...new Set(terms.content(wordings.flatMap(({ words }) => words)))];
    const hits = await Engine.all([...new Set(terms.of(asked))], await rarest(asked, lexicon));
    if (!hits.length) return hits;
    const required = (await Promise.all(rows.filter((row) => row.length > 1).map(Engine.phrase))).map(ordinals);
    return required.length ? hits.filter((hit) => required.every((set) => set.has(hit.ordinal))) : hits;
  }

  /**
   * @param {ParsedQuery} query
   * @param {Lexicon} lexicon
   * @returns {Promise<Scored>}
   */
  async function score(query, lexicon) {
    const { terms } = lexicon;
    const loose = terms.content(query.words);
    const parts = await Variants.parts(loose, query.typing && loose.at(-1) === query.words.at(-1), lexicon);
    for (const words of query.phrases.filter((words) => terms.content(words).length)) {
      parts.push({ words, wordings: (await lexicon.knows(words)) ? [{ words, weight: 1, inRow: true }] : [] });
    }
    /** @type {Scored} */
    const scored = { scores: new Map(), wordings: [], unknown: [] };
    scored.unknown = parts.filter(({ wordings }) => !wordings.length).flatMap(({ words }) => words);
    if (!parts.length) return scored;

    const variants = Variants.combine(parts.map(({ wordings }) => wordings));
    const found = await Promise.all(variants.map(({ wordings }) => hitsOf(wordings, lexicon)));
    variants.forEach(({ wordings, weight }, place) => {
      const length = terms.of(wordings.flatMap(({ words }) => words)).length;
      // Scores of wordings of different lengths and rarities cannot be compared, so each is scaled to its best.
      const best = found[place].reduce((most, hit) => Math.max(most, hit.score), Number.MIN_VALUE);
      for (const hit of found[place]) {
        const run = length > 1 ? Math.min(longestRun(Engine.places(hit)), length) : 1;
        const together = length > 1 ? (run - 1) / (length - 1) : 1;
        const value = weight * (hit.score / best) * (1 + IN_ROW_BONUS * together);
        if (value > (scored.scores.get(hit.ordinal) ?? -1)) scored.scores.set(hit.ordinal, value);
      }
      if (found[place].length) scored.wordings.push(...wordings);
    });
    return scored;
  }

  /**
   * The index knows no case, so of papers named CoRe and CORE only their titles tell which one was typed.
   * @param {string} typed
   * @param {Map<number, number>} bonuses
   */
  async function preferSameCase(typed, bonuses) {
    const namesakes = [...bonuses.keys()].filter((ordinal) => bonuses.get(ordinal) === KEY_BONUS.n);
    if (namesakes.length < 2 || namesakes.length > MOST_NAMESAKES) return;
    const bare = (/** @type {string} */ text) => text.normalize("NFKD").replace(/[^\p{L}\p{N}]/gu, "");
    await Promise.all(
      namesakes.map(async (ordinal) => {
        const title = Data.card(await Data.at(ordinal)).querySelector("h3")?.textContent ?? "";
        if (bare(title.split(":")[0]) === bare(typed)) bonuses.set(ordinal, KEY_BONUS.n + SAME_CASE_BONUS);
      }),
    );
  }

  /**
   * The papers whose title, name or author the query is, each with a bonus that puts it first.
   * @param {ParsedQuery} query
   * @param {Terms} terms
   */
  async function exact(query, terms) {
    const asked = query.phrases.length ? query.whole : query.words;
    const keys = Object.entries(KEY_BONUS).map(([kind, bonus]) => ({ key: terms.key(kind, asked), bonus }));
    keys.push({ key: terms.key("t", query.whole), bonus: KEY_BONUS.t });
    keys.push({ key: terms.key("a", [...asked.slice(1), asked[0]]), bonus: KEY_BONUS.a - 1 });
    /** @type {Map<number, number>} */
    const bonuses = new Map();
    await Promise.all(
      keys.map(async ({ key, bonus }) => {
        for (const ordinal of ordinals(await Engine.all([key])))
          bonuses.set(ordinal, Math.max(bonus, bonuses.get(ordinal) ?? 0));
      }),
    );
    await preferSameCase(query.text, bonuses);
    return bonuses;
  }

  /**
   * The best first; of equals, the lower ordinal.
   * @param {Map<number, number>} scores
   */
  async function ordered(scores) {
    const byOrdinal = new Float64Array((await Data.catalogue()).count);
    scores.forEach((value, ordinal) => (byOrdinal[ordinal] = value));
    return [...scores.keys()].sort((a, b) => byOrdinal[b] - byOrdinal[a] || a - b);
  }

  return { score, exact, ordered };
})();
