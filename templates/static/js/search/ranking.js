"use strict";
/* exported Ranking */
/* global Data, Engine, Variants */

/**
 * @typedef {object} Scored
 * @property {Map<number, number>} scores By row.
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

  /** @param {Hit[]} hits */
  const rows = (hits) => new Set(hits.map((hit) => hit.row));

  /**
   * The longest run of neighbouring positions.
   * @param {number[]} places
   */
  function longestRun(places) {
    let longest = 0;
    for (let at = 0, run = 0; at < places.length; at++) {
      run = at && places[at] === places[at - 1] + 1 ? run + 1 : 1;
      if (run > longest) longest = run;
    }
    return longest;
  }

  /**
   * The papers that hold these terms in a row.
   * @param {string[]} terms
   */
  async function phrase(terms) {
    const [first, ...rest] = await Promise.all(terms.map((term) => Engine.retrieve([term])));
    const places = rest.map((hits) => new Map(hits.map((hit) => [hit.row, hit.positions])));
    /** @type {(hit: Hit) => boolean} */
    const inRow = ({ row, positions }) =>
      positions.some((start) => places.every((byRow, step) => byRow.get(row)?.includes(start + step + 1)));
    const kept = rows(first.filter(inRow));
    return (await Engine.retrieve([...new Set(terms)])).filter((hit) => kept.has(hit.row));
  }

  /**
   * @param {Wording[]} wordings
   * @param {Lexicon} lexicon
   */
  async function hitsOf(wordings, lexicon) {
    const { terms } = lexicon;
    const phrases = wordings.filter(({ inRow }) => inRow).map(({ words }) => terms.of(words));
    if (wordings.length === 1 && phrases.length) return phrase(phrases[0]);
    const asked = [...new Set(terms.content(wordings.flatMap(({ words }) => words)))];
    const hits = await Engine.retrieve([...new Set(terms.of(asked))]);
    if (!hits.length) return hits;
    const required = (await Promise.all(phrases.filter((run) => run.length > 1).map(phrase))).map(rows);
    return required.length ? hits.filter((hit) => required.every((set) => set.has(hit.row))) : hits;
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
        const run = length > 1 ? Math.min(longestRun(hit.positions), length) : 1;
        const together = length > 1 ? (run - 1) / (length - 1) : 1;
        const value = weight * (hit.score / best) * (1 + IN_ROW_BONUS * together);
        if (value > (scored.scores.get(hit.row) ?? -1)) scored.scores.set(hit.row, value);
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
    const namesakes = [...bonuses.keys()].filter((row) => bonuses.get(row) === KEY_BONUS.n);
    if (namesakes.length < 2 || namesakes.length > MOST_NAMESAKES) return;
    const bare = (/** @type {string} */ text) => text.normalize("NFKD").replace(/[^\p{L}\p{N}]/gu, "");
    await Promise.all(
      namesakes.map(async (row) => {
        const paper = await Data.paper((await Data.ids())[row]);
        const title = (paper && Data.card(paper).querySelector("h3")?.textContent) ?? "";
        if (bare(title.split(":")[0]) === bare(typed)) bonuses.set(row, KEY_BONUS.n + SAME_CASE_BONUS);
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
        for (const row of rows(await Engine.retrieve([key])))
          bonuses.set(row, Math.max(bonus, bonuses.get(row) ?? 0));
      }),
    );
    await preferSameCase(query.text, bonuses);
    return bonuses;
  }

  /**
   * The best first; of equals, the lower row.
   * @param {Map<number, number>} scores
   */
  async function ordered(scores) {
    const ids = await Data.ids();
    return [...scores].sort((a, b) => b[1] - a[1] || a[0] - b[0]).map(([row]) => ids[row]);
  }

  return { score, exact, ordered };
})();
