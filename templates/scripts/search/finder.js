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
import * as Spelling from "./spelling.js";
import * as Vectors from "./vectors.js";
/** @import { Evidence } from "./answers.js" */
/** @import { Match } from "./matching.js" */
/** @import { OtherQuery } from "./offers.js" */
/** @import { Terms } from "./terms.js" */

/**
 * @typedef {object} Found
 * @property {string[]} ids The best first.
 * @property {"words" | "question" | "like"} kind
 * @property {number} exact How many of the first have every word. A question is only ranked, and has none.
 * @property {number} main How many of the first are the result, to be counted and exported. The rest come close.
 * @property {string} error What is wrong with a malformed query.
 * @property {string[]} notices
 * @property {OtherQuery[]} offers Other queries, each of which finds papers.
 * @property {{title: string, route: string}[]} pages The curator's own pages that have every word.
 * @property {string} corrected The query that was searched instead, if any.
 * @property {string[]} also Other words that were searched too.
 * @property {string[]} unknown Words that no paper has.
 * @property {Terms} terms
 * @property {string[][]} matched The words and phrases to highlight.
 * @property {(id: string) => {has: string[], lacks: string[]}} words Which of the query's words a paper has.
 */

const MOST_EXAMPLES = 100;

/** Start on what every search needs. */
export function prepare() {
  return Promise.all([Lexicon.load(), Engine.start()]);
}

/** @type {(hash: string) => Promise<[route: string, title: string, terms: string][]>} */
const ownPages = memoize((hash) => Packed.json(Engine.route(`pages-${hash}`)));

/**
 * The words of a query that has only words and phrases; null for any other.
 * @param {Evidence} evidence
 * @param {Terms} terms
 */
function plainUnits({ query, units }, terms) {
  const phrases = query.conditions.flatMap((clause) => (clause.kind === "phrase" && !clause.field ? clause : []));
  return phrases.length < query.conditions.length ? null : [...units, ...phrases.map(({ text }) => terms.words(text))];
}

/**
 * @param {Evidence} evidence
 * @param {Lexicon} lexicon
 */
async function findPages(evidence, { terms, manifest }) {
  const needed = plainUnits(evidence, terms)?.flatMap((words) => terms.of(words).join(" ") || []);
  if (!manifest.pages || !needed?.length) return [];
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
  // Quotes in a pasted sentence are its author's, not the reader's.
  if (evidence.allowed?.size === 0 && terms.units(typed.loose).length >= Query.SENTENCE && plainUnits(evidence, terms))
    evidence = await Answers.gather(Query.plain(text), lexicon);

  const pages = await findPages(evidence, lexicon);
  const suspects = evidence.exact.length || pages.length ? [] : evidence.matches;
  const { applied, suggested } = await Spelling.guess(typed.text, suspects, evidence.question, lexicon);
  const corrected = applied.size ? terms.rewrite(typed.text, applied) : "";
  // The space says that the last word is finished.
  if (corrected) evidence = await Answers.gather(await Answers.parse(`${corrected} `, lexicon), lexicon);

  const { rows, kind, main, matches } = await Answers.rank(evidence, lexicon);
  const { query, operators, question } = evidence;
  const offers = [
    ...Offers.respelt(query.text, suggested, terms),
    ...(rows.length ? [] : Offers.looser(evidence, terms)),
  ];
  const notices = [...typed.notices, ...operators.notices];
  if (!rows.length && !matches.length && !evidence.allowed)
    notices.push(gettext("Punctuation and very common words are not searched."));
  // Words such as "make" and "up" hardly count in a question, so they are not given as the reason for a match.
  const specific = matches.filter(({ words }) => !terms.isVague(words));
  const shown = question && specific.length ? specific : matches;
  const wordings = [...shown.flatMap((match) => match.wordings), ...operators.wordings];
  const [ids, rowOf] = await Promise.all([Data.ids(), Data.rows()]);
  const written = new Map(matches.map((match) => [match, terms.written(match.words, query.text)]));
  /** @type {(wanted: (match: Match) => boolean) => string[]} */
  const wordsThat = (wanted) => shown.filter(wanted).flatMap((match) => written.get(match) ?? []);
  const unknown = wordsThat(({ withRelated }) => !withRelated.size);
  // A question is answered without a word or two, but not without half of them.
  const isAnswered = question && rows.length > 0 && unknown.length * 2 < shown.length;
  return {
    ids: rows.map((row) => ids[row]),
    kind,
    exact: kind === "words" ? main : 0,
    main,
    notices,
    offers: await Offers.thatFindPapers(offers, lexicon),
    pages,
    corrected,
    also: [...new Set(wordings.filter(({ announced }) => announced).map(({ words }) => words.join(" ")))],
    unknown: [...(isAnswered ? [] : unknown), ...operators.unknown],
    matched: [...new Set(wordings.map(({ words }) => words.join(" ")))].map((words) => words.split(" ")),
    words: (id) => ({
      has: wordsThat(({ withRelated }) => withRelated.has(Number(rowOf.get(id)))),
      lacks: wordsThat(({ withRelated }) => !withRelated.has(Number(rowOf.get(id)))),
    }),
  };
}

/**
 * @param {string} text
 * @returns {Promise<Found>}
 */
export async function find(text) {
  // Pagefind starts while the words load. A failure is met again where it is used.
  Engine.start().catch(() => {});
  const lexicon = await Lexicon.load();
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
 * The papers that resemble these, which are left out.
 * @param {string[]} examples Ids. If there are very many, the last count.
 * @returns {Promise<{id: string, from: string}[]>} The best first, each with the example that is most like it.
 */
export async function like(examples) {
  const [all, rowOf] = await Promise.all([Data.ids(), Data.rows()]);
  const rows = examples.flatMap((id) => rowOf.get(id) ?? []);
  const given = new Set(rows);
  const found = rows.length ? await Vectors.like(rows.slice(-MOST_EXAMPLES)) : [];
  return found.filter(({ row }) => !given.has(row)).map(({ row, from }) => ({ id: all[row], from: all[from] }));
}
