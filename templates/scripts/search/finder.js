// Start here: finds the papers for a query, with the corrections, notices and offers that go with them.

import * as Data from "../data/catalogue.js";
import * as Packed from "../data/packed.js";
import { gettext } from "../support/gettext.js";
import { memoize } from "../support/memoize.js";
import * as Answers from "./answers.js";
import * as Engine from "./engine.js";
import { Lexicon } from "./lexicon.js";
import * as Offers from "./offers.js";
import * as Query from "./query.js";
import * as Ranking from "./ranking.js";
import * as Spelling from "./spelling.js";
import * as Topics from "./topics.js";
import * as Vectors from "./vectors.js";
/** @import { Evidence } from "./answers.js" */
/** @import { Match } from "./matching.js" */
/** @import { OtherQuery } from "./offers.js" */
/** @import { Terms } from "./terms.js" */

/**
 * @typedef {object} Found
 * @property {string[]} ids The best first.
 * @property {(keep: (rows: number[]) => number[]) => {main: number[], rest: number[]}} among The rows of the result
 *   and of the near misses, chosen from the papers that `keep` lets through.
 * @property {"words" | "question" | "like"} kind
 * @property {number} exact How many of the first have every word. A question is only ranked, and has none.
 * @property {number} main How many of the first are the result, to be counted and exported. The rest come close.
 * @property {string} error What is wrong with a malformed query.
 * @property {string[]} notices
 * @property {OtherQuery[]} offers Other queries, each of which finds papers.
 * @property {{title: string, route: string}[]} pages The curator's own pages that have every word.
 * @property {{name: string, route: string, rows: number[]}[]} topics Those that the query names or describes.
 * @property {string} corrected The query that was searched instead, if any.
 * @property {string[]} also Other words that were searched too.
 * @property {string[]} unknown Words that no paper has.
 * @property {Terms} terms
 * @property {string[][]} matched The words and phrases to highlight.
 * @property {(id: string) => {has: string[], lacks: string[], topic?: string}} words Which of the query's words a
 *   paper has, and which of `topics` it is in.
 */

const MOST_NEAR_MISSES = 1000;

/** Start on what every search needs. */
export function prepare() {
  return Promise.all([Lexicon.load(), Engine.start(), Engine.lengths(), Topics.load()]);
}

/** @type {(hash: string) => Promise<[route: string, title: string, terms: string][]>} */
const ownPages = memoize((hash) => Packed.json(Engine.route(`pages-${hash}`)));

/**
 * @param {Evidence} evidence
 * @param {Lexicon} lexicon
 */
async function findPages({ query, units }, { terms, manifest }) {
  const isPlain = query.conditions.every((clause) => clause.kind === "phrase" && !clause.field);
  const needed = [...units, ...query.phrases.map((text) => terms.words(text))].map((words) =>
    terms.of(words).join(" "),
  );
  if (!manifest.pages || !isPlain || !needed.length) return [];
  return (await ownPages(manifest.pages))
    .filter(([, , text]) => needed.every((run) => ` ${text} `.includes(` ${run} `)))
    .map(([route, title]) => ({ route, title }));
}

/**
 * @param {string} text
 * @param {Lexicon} lexicon
 * @returns {Promise<Partial<Found>>}
 */
async function search(text, lexicon) {
  const { terms } = lexicon;
  const typed = await Answers.parse(text, lexicon);
  let evidence = await Answers.gather(typed, lexicon);
  const pages = await findPages(evidence, lexicon);
  const suspects = evidence.exact.length || pages.length ? [] : evidence.matches;
  const { applied, suggested } = await Spelling.guess(typed.text, suspects, evidence.question, lexicon);
  const corrected = applied.size ? terms.rewrite(typed.text, applied) : "";
  // The space says that the last word is finished.
  if (corrected) evidence = await Answers.gather(await Answers.parse(`${corrected} `, lexicon), lexicon);

  const { rows, kind, countResult, topics } = await Answers.rank(evidence, lexicon);
  const { query, matches, operators, question } = evidence;
  /** @type {Found["among"]} */
  const among = (keep) => {
    const kept = keep(rows);
    const count = countResult(kept);
    return { main: kept.slice(0, count), rest: kept.slice(count, count + MOST_NEAR_MISSES) };
  };
  const { main, rest } = among((all) => all);
  const offers = [
    ...Offers.withOperator(evidence),
    ...Offers.respelt(query.text, suggested, terms),
    ...(rows.length ? [] : Offers.looser(evidence, terms)),
  ];
  const notices = [...typed.notices];
  if (!rows.length && !matches.length && !evidence.allowed)
    notices.push(gettext("Punctuation is not searched, and very common words only in quotes."));
  // Words such as "make" and "up" hardly count in a question, so they are not given as the reason for a match.
  const specific = matches.filter(({ words }) => !terms.isVague(words));
  const shown = question && specific.length ? specific : matches;
  const wordings = [...shown, ...operators.matches].flatMap((match) => match.wordings);
  const [ids, rowOf] = await Promise.all([Data.ids(), Data.rows()]);
  const written = new Map(matches.map((match) => [match, terms.written(match.words, query.text)]));
  /** @type {(wanted: (match: Match) => boolean) => string[]} */
  const wordsThat = (wanted) => shown.filter(wanted).flatMap((match) => written.get(match) ?? []);
  const unknown = wordsThat(({ frequencies }) => !frequencies.size);
  // A question is answered without a word or two, but without half of them only through a topic.
  const isAnswered = question && rows.length > 0 && (topics.length > 0 || unknown.length * 2 < shown.length);
  return {
    ids: [...main, ...rest].map((row) => ids[row]),
    among,
    topics,
    kind,
    exact: kind === "words" ? main.length : 0,
    main: main.length,
    notices,
    offers: await Offers.thatFindPapers(offers, lexicon),
    pages,
    // A word that no paper has played no part in the search, and may be one more typo.
    corrected: corrected && terms.rewrite(corrected, new Map(unknown.map((word) => [terms.words(word).join(""), ""]))),
    also: kind === "like" ? [] : [...new Set(wordings.flatMap(({ announced }) => announced ?? []))],
    unknown: [...(isAnswered ? [] : unknown), ...operators.unknown],
    matched: [...new Set(wordings.map(({ words }) => words.join(" ")))].map((words) => words.split(" ")),
    words: (id) => ({
      has: wordsThat(({ frequencies }) => frequencies.has(Number(rowOf.get(id)))),
      topic: topics.find(({ rows }) => rows.includes(Number(rowOf.get(id))))?.name,
      lacks: wordsThat(({ frequencies }) => !frequencies.has(Number(rowOf.get(id)))),
    }),
  };
}

/**
 * @param {string} text
 * @returns {Promise<Found>}
 */
export async function find(text) {
  // Pagefind starts while the words load. A failure is met again where it is used.
  prepare().catch(() => {});
  const lexicon = await Lexicon.load();
  /** @type {Found} */
  const nothing = {
    ...{ ids: [], kind: "words", exact: 0, main: 0, error: "", notices: [], offers: [], pages: [] },
    ...{ corrected: "", also: [], unknown: [], terms: lexicon.terms, matched: [] },
    among: () => ({ main: [], rest: [] }),
    topics: [],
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
 * The papers that resemble these, which are left out.
 * @param {string[]} examples Ids. If there are very many, the last count.
 * @returns {Promise<{id: string, from: string}[]>} The best first, each with the example that is most like it.
 */
export async function like(examples) {
  const [all, rowOf] = await Promise.all([Data.ids(), Data.rows()]);
  const rows = examples.flatMap((id) => rowOf.get(id) ?? []);
  if (!rows.length) return [];
  const { scores, closest } = await Vectors.like(rows);
  return Ranking.best(scores).map((row) => ({ id: all[row], from: all[closest[row]] }));
}
