"use strict";
/* exported Finder */
/* global Data, Engine, gettext, Lexicon, Matching, Meaning, Names, Operators, Packed, Query, Ranking, Spelling */

/**
 * @typedef {object} Found
 * @property {string[]} ids The best first.
 * @property {"words" | "question" | "like"} kind
 * @property {number} exact How many of the first have every word. A question is only ranked, and has none.
 * @property {number} main How many of the first are the result, to be counted and exported. The rest come close.
 * @property {string} error What is wrong with a malformed query.
 * @property {string[]} notices
 * @property {{label: string, q: string}[]} offers Other queries, each of which finds papers.
 * @property {{title: string, route: string}[]} pages The curator's own pages that have every word.
 * @property {string} corrected The query that was searched instead, if any.
 * @property {string[]} also Other words that were searched too.
 * @property {string[]} unknown Words that no paper has.
 * @property {Terms} terms
 * @property {string[][]} matched The words and phrases to highlight.
 * @property {(id: string) => {has: string[], lacks: string[]}} words Which of the query's words a paper has.
 */

/**
 * @typedef {object} Answer
 * @property {number[]} rows The best first.
 * @property {Found["kind"]} kind
 * @property {number} main
 * @property {Match[]} matches Of the loose words.
 * @property {Operators} operators
 * @property {boolean} complete Whether any paper has every word, or is named by them.
 */

/** A query's papers: it decides how to read the query, and what to say or offer when it finds little. */
const Finder = (() => {
  /** A query is a question if it has this many words, or a few of them and the form of one. */
  const LONG = 7;
  const FEW = 2;
  const QUESTION_WORD = /^(?:how|what|why|which|when|where|who|can|does|do|is|are|should) /i;
  /** The result of a question is the papers with this share of the best score, within these numbers. */
  const BEST_SHARE = 0.6;
  const [FEWEST_BEST, MOST_BEST] = [10, 50];
  const MOST_CLOSE = 1000;
  const SHORT_LIST = 10;
  const MOST_OFFERS = 4;
  const MOST_EXAMPLES = 100;

  /** Start on what every search needs. */
  function prepare() {
    return Promise.all([Lexicon.load(), Engine.start()]);
  }

  /**
   * The loose words, and how to take them.
   * @param {ParsedQuery} query
   * @param {Terms} terms
   */
  function readWords({ text, loose }, terms) {
    const isContent = (/** @type {string[]} */ unit) => !terms.isStop(unit.join("-"));
    const typed = terms.units(loose);
    const bare = Query.withoutFiller(typed);
    const all = bare.some(isContent) ? bare : typed;
    const units = all.filter(isContent);
    // A closing capital ends a name: SAM, LLMs, vitamin D.
    const open =
      text.endsWith(loose.slice(-2)) && /[\p{L}\p{N}]$/u.test(text) && !/(?:\p{Lu}|\p{Lu}\p{Lu}s)$/u.test(text);
    let typing = open && String(units.at(-1)) === String(typed.at(-1));
    // One letter is most often a word just begun.
    const begun = typing && units.length > 1 && /^[a-z]$/.test(String(units.at(-1))) ? units.at(-1) : undefined;
    typing &&= !begun;
    const asks = QUESTION_WORD.test(loose) || /[?？]\s*$/.test(loose);
    const question = units.length >= LONG || (units.length >= FEW && asks);
    return { words: all.flat(), units, typing, begun, question };
  }

  /**
   * @param {ReturnType<typeof readWords>} reading
   * @param {Lexicon} lexicon
   */
  async function matchKeywords({ units, typing, begun }, lexicon) {
    let matches = await Matching.all(units, lexicon, { typing });
    // A hyphenated term may be unfinished or mistyped, or join words that papers write apart.
    // But k-means and t-SNE are never their parts.
    const isLost = (/** @type {Match} */ { words, held }) => words.length > 1 && !held.size && words[0].length > 1;
    if (matches.some(isLost)) {
      const apart = await Promise.all(
        matches.map(async (match) => {
          const content = lexicon.terms.content(match.words);
          const whole = content.length === 1 && (await lexicon.level(content[0])) >= 0;
          return isLost(match) && !whole ? content.map((word) => [word]) : [match.words];
        }),
      );
      matches = await Matching.all(apart.flat(), lexicon, { typing });
    }
    return begun && !Matching.common(matches.map(({ held }) => held)).length ? matches.slice(0, -1) : matches;
  }

  /**
   * Whether no word that names a subject is known, or most are in no paper and no dictionary.
   * @param {Match[]} matches
   * @param {Lexicon} lexicon
   */
  async function isNonsense(matches, lexicon) {
    const unknown = matches.filter(({ near }) => !near.size);
    if (!unknown.length) return false;
    if (matches.every(({ words, near }) => !near.size || lexicon.terms.isEmpty(words))) return true;
    const real = await Promise.all(unknown.map(({ words }) => lexicon.isReal(words.join(""))));
    return real.filter((isReal) => !isReal).length * 2 > matches.length;
  }

  /**
   * @param {number[]} rows The best first.
   * @param {(row: number) => number} score
   */
  function countBest(rows, score) {
    const good = rows.filter((row) => score(row) >= BEST_SHARE * score(rows[0])).length;
    return Math.min(rows.length, MOST_BEST, Math.max(FEWEST_BEST, good));
  }

  /**
   * @param {ParsedQuery} query
   * @param {Lexicon} lexicon
   * @param {boolean} [widen] Whether papers that lack a word are wanted.
   * @returns {Promise<Answer>}
   */
  async function answer(query, lexicon, widen = true) {
    const { terms } = lexicon;
    const reading = readWords(query, terms);
    const operators = new Operators(lexicon);
    const [allowed, named, matches] = await Promise.all([
      operators.all(query.conditions),
      Names.named(query.loose, reading.words, terms),
      reading.question ? Ranking.matchText(reading.units, lexicon, reading) : matchKeywords(reading, lexicon),
    ]);
    const isAllowed = (/** @type {number} */ row) => !allowed || allowed.has(row);
    const byWords = await Ranking.byWords(matches, terms, isAllowed);
    /** @type {(rows: number[], main: number, kind: Answer["kind"], complete: boolean) => Answer} */
    const answered = (rows, main, kind, complete) => ({ rows, main, kind, complete, matches, operators });

    // With a full stop, "J. Yan" can only be a name.
    const initials = query.loose.includes(".") ? await Names.byInitials(query.loose, terms) : [];
    const holders = matches.length ? Matching.common(matches.map(({ held }) => held)) : [];
    const wanted = matches.length || named.size ? [...named.keys(), ...holders] : (allowed?.keys() ?? []);
    const exact = [...new Set(initials.length ? initials : wanted)].filter(isAllowed);
    const score = (/** @type {number} */ row) => byWords[row] * (allowed ? 10 : 1) + (allowed?.get(row) ?? 0);
    const listed = allowed || initials.length ? await Data.ranks("listed") : [];
    exact.sort(
      (a, b) => (named.get(b) ?? 0) - (named.get(a) ?? 0) || score(b) - score(a) || listed[a] - listed[b] || a - b,
    );
    if (operators.alike) return answered(exact, countBest(exact, score), "like", true);

    // Beside operators, a few words are all needed if any paper has them all.
    const isStrict = initials.length > 0 || (allowed !== null && !reading.question && exact.length > 0);
    if (!widen || isStrict || !matches.length) return answered(exact, exact.length, "words", exact.length > 0);

    if (exact.length && (!reading.question || named.size)) {
      const rows = new Set([...exact, ...Meaning.best(byWords, exact.length + MOST_CLOSE)]);
      if (rows.size < SHORT_LIST && !named.size)
        for (const row of await Ranking.neighbours([...rows])) rows.add(row);
      return answered([...rows].filter(isAllowed), exact.length, "words", true);
    }
    matches.push(...(await Matching.technical(reading.units, lexicon)));
    if (await isNonsense(matches, lexicon)) return answered([], 0, "words", false);
    const scores = await Meaning.widen(await Ranking.byWords(matches, terms, isAllowed));
    const rows = Meaning.best(
      scores.map((value, row) => (isAllowed(row) ? value : 0)),
      MOST_CLOSE,
    );
    return answered(
      rows,
      countBest(rows, (row) => scores[row]),
      "question",
      exact.length > 0,
    );
  }

  /**
   * @param {string} text
   * @param {Lexicon} lexicon
   */
  async function parse(text, lexicon) {
    const fields = [...Operators.SCOPES, ...(await Data.fields()).map(({ name }) => name)];
    const isTitle = async () => (await Names.titled(text, lexicon.terms)).length > 0;
    try {
      const query = Query.parse(text, fields);
      // A title may have quotes, stars, or a NOT in it.
      return (query.conditions.length || query.notices.length) && (await isTitle()) ? Query.plain(text) : query;
    } catch (error) {
      if (error instanceof Query.Malformed && (await isTitle())) return Query.plain(text);
      throw error;
    }
  }

  /**
   * Looser queries, of which only those that find papers are offered.
   * @param {ParsedQuery} query
   * @param {Match[]} matches
   * @param {Terms} terms
   */
  function loosenings({ text, conditions }, matches, terms) {
    /** @type {(part: string, q: string) => {label: string, q: string}} */
    const without = (part, q) => ({ label: gettext("Search without “{part}”", { part }), q: q.trim() });
    const unknown = matches.filter(({ near }) => !near.size).flatMap(({ words }) => words);
    const drop = (/** @type {string[]} */ words) =>
      without(terms.written(words), terms.rewrite(text, new Map(words.map((word) => [word, ""]))));
    return [
      { label: gettext("Search without the quotes"), q: text.replace(/["“”]/g, "") },
      ...(unknown.length
        ? [{ ...drop(unknown), label: without(unknown.join(" "), "").label }]
        : matches.map(({ words }) => drop(words))),
      ...conditions.map(({ start, end }) =>
        without(
          text.slice(start, end),
          `${text.slice(0, start)}${text.slice(end)}`.replace(/^\s*AND |AND\s*(?=AND |$)/g, ""),
        ),
      ),
    ].filter(({ q }) => q && q !== text.trim());
  }

  /**
   * @param {Found["offers"]} offers
   * @param {Lexicon} lexicon
   */
  async function thatFindPapers(offers, lexicon) {
    const found = await Promise.all(
      offers.slice(0, 2 * MOST_OFFERS).map(async ({ q }) => {
        try {
          return (await answer(await parse(q, lexicon), lexicon, false)).complete;
        } catch (error) {
          if (error instanceof Query.Malformed) return false;
          throw error;
        }
      }),
    );
    return offers.filter((_, at) => found[at]).slice(0, MOST_OFFERS);
  }

  /** @type {(hash: string) => Promise<[route: string, title: string, terms: string][]>} */
  const ownPages = Packed.once((hash) => Packed.json(Engine.route(`pages-${hash}`)));

  /**
   * @param {ParsedQuery} query
   * @param {Lexicon} lexicon
   */
  async function findPages(query, { terms, manifest }) {
    const phrases = query.conditions.map((clause) =>
      clause.kind === "phrase" && !clause.field ? clause.text : null,
    );
    if (!manifest.pages || phrases.includes(null)) return [];
    const units = [...readWords(query, terms).units, ...phrases.map((text) => terms.words(text ?? ""))];
    const needed = units.map((words) => ` ${terms.of(words).join(" ")} `).filter((run) => run.trim());
    return (await ownPages(manifest.pages))
      .filter(([, , text]) => needed.length && needed.every((run) => ` ${text} `.includes(run)))
      .map(([route, title]) => ({ route, title }));
  }

  /**
   * @param {string} text
   * @param {Lexicon} lexicon
   * @returns {Promise<Partial<Found>>}
   */
  async function search(text, lexicon) {
    const { terms } = lexicon;
    let query = await parse(text, lexicon);
    const isQuestion = readWords(query, terms).question;
    // The vectors load while the words do. A failure is met again where they are used.
    if (isQuestion && !(await Names.named(query.loose, [], terms)).size) Meaning.load().catch(() => {});
    const [typed, pages] = await Promise.all([answer(query, lexicon, false), findPages(query, lexicon)]);

    const mayBeMistyped = !typed.complete && !pages.length;
    const { sure, doubtful } = await Spelling.guess(
      query.text,
      mayBeMistyped ? typed.matches : [],
      isQuestion,
      lexicon,
    );
    const corrected = sure.size ? terms.rewrite(query.text, sure) : "";
    if (corrected) query = { ...(await parse(`${corrected} `, lexicon)), notices: query.notices };
    let found = await answer(query, lexicon);
    // Quotes in a pasted sentence are its author's, not the reader's.
    if (
      !found.rows.length &&
      terms.units(query.loose).length >= Query.SENTENCE &&
      query.conditions.every((clause) => clause.kind === "phrase" && !clause.field)
    )
      found = await answer(Query.plain(query.text), lexicon);

    const { rows, kind, main, matches, operators } = found;
    const offers = doubtful.map(([word, other]) => {
      const q = terms.rewrite(query.text, new Map([[word, other]]));
      return { label: gettext("Search for “{query}”", { query: q }), q };
    });
    if (!rows.length) offers.push(...loosenings(query, matches, terms));
    const wordings = [...matches.flatMap((match) => match.wordings), ...operators.wordings];
    const [ids, rowOf] = await Promise.all([Data.ids(), Data.rows()]);
    /** @type {(wanted: (match: Match) => boolean) => string[]} */
    const wordsThat = (wanted) => matches.filter(wanted).map(({ words }) => terms.written(words));
    return {
      ids: rows.map((row) => ids[row]),
      kind,
      exact: kind === "words" ? main : 0,
      main,
      notices: [...query.notices, ...operators.notices],
      offers: await thatFindPapers(offers, lexicon),
      pages,
      corrected,
      also: [...new Set(wordings.filter(({ told }) => told).map(({ words }) => words.join(" ")))],
      unknown: [...wordsThat(({ near }) => !near.size && !(isQuestion && rows.length)), ...operators.unknown],
      matched: [...new Set(wordings.map(({ words }) => words.join(" ")))].map((words) => words.split(" ")),
      words: (id) => ({
        has: wordsThat(({ near }) => near.has(Number(rowOf.get(id)))),
        lacks: wordsThat(({ near }) => !near.has(Number(rowOf.get(id)))),
      }),
    };
  }

  /**
   * @param {string} text
   * @returns {Promise<Found>}
   */
  async function find(text) {
    const [lexicon] = await prepare();
    /** @type {Found} */
    const nothing = {
      ...{ ids: [], kind: "words", exact: 0, main: 0, error: "", notices: [], offers: [], pages: [] },
      ...{ corrected: "", also: [], unknown: [], terms: lexicon.terms, matched: [] },
      words: () => ({ has: [], lacks: [] }),
    };
    try {
      return { ...nothing, ...(await search(text, lexicon)) };
    } catch (error) {
      if (error instanceof Query.Malformed) return { ...nothing, error: error.message };
      throw error;
    }
  }

  /**
   * The result alone, without the papers that come close.
   * @param {string} text
   * @returns {Promise<string[]>} The best first.
   */
  async function ids(text) {
    const found = await find(text);
    return found.ids.slice(0, found.main);
  }

  /**
   * The papers that resemble these, which are left out.
   * @param {string[]} examples Ids. If there are very many, the last count.
   * @returns {Promise<{id: string, from: string}[]>} The best first, each with the example that is most like it.
   */
  async function like(examples) {
    const [all, rowOf] = await Promise.all([Data.ids(), Data.rows()]);
    const rows = examples.flatMap((id) => rowOf.get(id) ?? []);
    const given = new Set(rows);
    const found = rows.length ? await Meaning.like(rows.slice(-MOST_EXAMPLES)) : [];
    return found.filter(({ row }) => !given.has(row)).map(({ row, from }) => ({ id: all[row], from: all[from] }));
  }

  return { prepare, find, ids, like };
})();
