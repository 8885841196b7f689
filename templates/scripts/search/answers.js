// Takes a parsed query as keywords or as a question, gathers its papers, and puts them in order.

import * as Data from "../data/catalogue.js";
import * as Matching from "./matching.js";
import * as Names from "./names.js";
import { Operators } from "./operators.js";
import * as Query from "./query.js";
import * as Ranking from "./ranking.js";
import * as Spelling from "./spelling.js";
import * as Topics from "./topics.js";
import * as Vectors from "./vectors.js";
/** @import { Found } from "./finder.js" */
/** @import { Lexicon } from "./lexicon.js" */
/** @import { Match } from "./matching.js" */
/** @import { ParsedQuery } from "./query.js" */
/** @import { Terms } from "./terms.js" */
/** @import { Topic } from "./topics.js" */

/**
 * @typedef {object} Evidence What the index has for a query.
 * @property {ParsedQuery} query
 * @property {string[]} words The plain words, without filler.
 * @property {string[][]} units Those words in units, without stop words.
 * @property {boolean} question Whether they are a question, or else keywords.
 * @property {Match[]} matches Of the units.
 * @property {Operators} operators
 * @property {Set<number> | null} allowed The papers that satisfy the operators, if there are any.
 * @property {Map<number, number>} named The papers whose title, name or author the query is.
 * @property {number[]} exact The rows of the allowed papers that are named or have every word.
 * @property {boolean} strict Whether no other paper is wanted.
 */

/**
 * @typedef {object} Answer
 * @property {Found["kind"]} kind
 * @property {number[]} rows The best first.
 * @property {(rows: number[]) => number} countResult How many of these, which are some of `rows`, are the result.
 * @property {Topic[]} topics Those that the query names or describes.
 */

/** A query is a question if it has this many words, whatever its form. */
const LONG = 7;
/** The result of a question is the papers with this share of the best score, within these numbers. */
const BEST_SHARE = 0.6;
const [FEWEST_BEST, MOST_BEST] = [10, 50];
/** A typo is suspected if fewer papers than this have every word, and at most this many are moved up for it. */
const NEAR_TITLES = 5;
/** A topic is offered if its words cover this share of a question. */
const LEAST_FIT = 0.3;
const MOST_TOPICS = 3;

/**
 * The plain words, and how to take them.
 * @param {ParsedQuery} query
 * @param {Terms} terms
 */
function readWords({ text, loose, isSentence }, terms) {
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
  const begun = typing && units.length > 1 && /^[a-z]$/.test(String(units.at(-1)));
  typing &&= !begun;
  // "Find me papers about sparse attention" is a sentence only by its filler.
  const isQuestion = isSentence && units.length > 1 && (Query.asks(loose) || all.length > units.length);
  return { words: all.flat(), units, typing, begun, question: isQuestion || units.length >= LONG };
}

/**
 * @param {ReturnType<typeof readWords>} reading
 * @param {Lexicon} lexicon
 */
async function matchKeywords({ units, typing, begun }, lexicon) {
  let matches = await Matching.all(units, lexicon, { typing });
  // A hyphenated term may be unfinished or mistyped, or join words that papers write apart.
  // But k-means and in-context are never their parts.
  const isLost = (/** @type {Match} */ { words, rows }) =>
    !rows.size && words[0].length > 1 && lexicon.terms.content(words).length > 1;
  if (matches.some(isLost)) {
    const apart = matches.flatMap((match) =>
      isLost(match) ? lexicon.terms.content(match.words).map((word) => [word]) : [match.words],
    );
    matches = await Matching.all(apart, lexicon, { typing });
  }
  return begun && !Matching.common(matches.map(({ rows }) => rows)).length ? matches.slice(0, -1) : matches;
}

/**
 * Whether no word that names a subject is known, or most are in no paper and no dictionary.
 * @param {Match[]} matches
 * @param {Lexicon} lexicon
 */
async function isNonsense(matches, lexicon) {
  const topics = await Topics.load();
  const isDescribed = (/** @type {string[]} */ words) =>
    topics.some(({ terms }) => terms.has(lexicon.terms.term(words.join(""))));
  const unknown = matches.filter(({ words, frequencies }) => !frequencies.size && !isDescribed(words));
  if (!unknown.length) return false;
  const known = matches.filter((match) => !unknown.includes(match));
  if (known.every(({ words }) => lexicon.terms.isVague(words) && !isDescribed(words))) return true;
  const real = await Promise.all(unknown.map(({ words }) => lexicon.isReal(words.join(""))));
  return real.filter((isReal) => !isReal).length * 2 > matches.length;
}

/** @type {(scores: Float32Array) => Answer["countResult"]} */
const countingBest = (scores) => (rows) => {
  const top = Math.max(...rows.slice(0, FEWEST_BEST).map((row) => scores[row]));
  const good = rows.slice(0, MOST_BEST).filter((row) => scores[row] >= BEST_SHARE * top).length;
  return Math.min(rows.length, Math.max(FEWEST_BEST, good));
};

/**
 * @param {string} text
 * @param {Lexicon} lexicon
 */
export async function parse(text, { terms }) {
  const fields = [...Operators.SCOPES, ...(await Data.fields()).map(({ name }) => name)];
  const isTitle = async () => (await Names.titled(text, terms)).length > 0;
  try {
    const query = Query.parse(text, fields, terms.isStop);
    // A title may have quotes, stars, or a NOT in it.
    return (query.conditions.length || query.notices.length) && (await isTitle()) ? Query.plain(text) : query;
  } catch (error) {
    if (error instanceof Query.Malformed && (await isTitle())) return Query.plain(text);
    throw error;
  }
}

/**
 * @param {ParsedQuery} query
 * @param {Lexicon} lexicon
 * @returns {Promise<Evidence>}
 */
export async function gather(query, lexicon) {
  const { terms } = lexicon;
  const reading = readWords(query, terms);
  const { words, units, question } = reading;
  const operators = new Operators(lexicon);
  // A title or a name in quotes names its papers too.
  const name = query.loose || (query.phrases[0] ?? "");
  const naming = Names.named(name, query.loose ? words : terms.words(name), terms);
  // The vectors load while the words do. A failure is met again where they are used.
  if (question) naming.then((named) => (named.size ? null : Vectors.load())).catch(() => {});
  const [allowed, named, matches, initials] = await Promise.all([
    operators.all(query.conditions),
    naming,
    question ? Ranking.matchText(units, lexicon, reading) : matchKeywords(reading, lexicon),
    // With a full stop, "J. Yan" can only be a name.
    query.loose.includes(".") ? Names.byInitials(query.loose, terms) : [],
  ]);
  const holders = matches.length ? Matching.common(matches.map(({ rows }) => rows)) : (allowed ?? []);
  const wanted = initials.length ? initials : [...named.keys(), ...holders];
  const exact = [...new Set(wanted)].filter((row) => !allowed || allowed.has(row));
  // Beside operators, keywords are all needed, if any paper has them all.
  const strict = !matches.length || initials.length > 0 || (allowed !== null && !question && exact.length > 0);
  return { query, words, units, question, matches, operators, allowed, named, exact, strict };
}

/**
 * The papers that lead the partial matches, because their title fits the keywords but for one typo.
 * @param {Evidence} evidence
 * @param {Lexicon} lexicon
 */
async function titlesOneTypoAway({ question, matches, allowed, named, exact, strict }, lexicon) {
  if (question || strict || named.size || exact.length >= NEAR_TITLES) return [];
  const { rows, meant } = await Spelling.nearTitles(matches, lexicon);
  const wanted = new Set(rows.filter((row) => !allowed || allowed.has(row)));
  return Ranking.best((await Ranking.byWords(meant, lexicon.terms, wanted)).scores, NEAR_TITLES);
}

/**
 * Each run of several words as one more term, so that papers that have them in a row come first.
 * @param {string[][]} runs
 * @param {Terms} terms
 */
async function phraseMatches(runs, terms) {
  const wanted = runs.filter(
    (words) => words.length > 1 && !terms.isStop(words[0]) && !terms.isStop(words.at(-1) ?? ""),
  );
  const matches = wanted.map((words) =>
    Matching.match(words, [{ words: Matching.loosely(words, terms), weight: 1 }], terms),
  );
  return (await Promise.all(matches)).filter(({ rows }) => rows.size);
}

/**
 * @param {Evidence} evidence
 * @param {Lexicon} lexicon
 * @returns {Promise<Answer>}
 */
export async function rank(evidence, lexicon) {
  const { words, question, matches, operators, allowed, named, exact, strict } = evidence;
  const { terms } = lexicon;
  if (operators.similarity) {
    const wanted = new Set(exact);
    const rows = Ranking.best(operators.similarity).filter((row) => wanted.has(row));
    return { kind: "like", rows, countResult: countingBest(operators.similarity), topics: [] };
  }
  if (!strict && (!exact.length || (question && !named.size))) return rankAsQuestion(evidence, lexicon);
  const content = terms.content(words);
  const [inRow, listed, topics] = await Promise.all([
    phraseMatches(question ? [] : [words], terms),
    strict ? Data.ranks("listed") : [],
    Topics.namedIn(content, terms),
  ]);
  const { scores } = await Ranking.byWords([...matches, ...inRow, ...operators.matches], terms, allowed);
  // Several words that are all in a title are likely to be remembered from it.
  const titled = new Set(matches.length > 1 ? Matching.common(matches.map(({ inTitle }) => inTitle)) : []);
  const tier = (/** @type {number} */ row) => named.get(row) ?? (titled.has(row) ? 0 : -1);
  const first = exact.toSorted((a, b) => tier(b) - tier(a) || scores[b] - scores[a] || listed[a] - listed[b] || a - b);
  const result = new Set(first);
  const close = strict ? [] : [...(await titlesOneTypoAway(evidence, lexicon)), ...Ranking.best(scores)];
  return {
    kind: "words",
    rows: [...new Set([...first, ...close])],
    countResult: (rows) => rows.filter((row) => result.has(row)).length,
    topics: [...new Set(topics.filter(({ length }) => length === content.length).map(({ topic }) => topic))],
  };
}

/**
 * @param {Evidence} evidence
 * @param {Lexicon} lexicon
 * @returns {Promise<Answer>}
 */
async function rankAsQuestion(evidence, lexicon) {
  const { query, matches, allowed } = evidence;
  const { terms } = lexicon;
  if (await isNonsense(matches, lexicon)) return { kind: "words", rows: [], countResult: () => 0, topics: [] };
  const quoted = await phraseMatches(
    query.phrases.map((phrase) => terms.words(phrase)),
    terms,
  );
  // A long statement is in the field's own words, which say more than any topic.
  const fits = matches.length <= LONG || Query.asks(query.text) ? await Ranking.fittingTopics(matches, terms) : [];
  const scores = await Ranking.asQuestion([...matches, ...quoted], fits, terms, allowed);
  const rows = [...new Set([...(await titlesOneTypoAway(evidence, lexicon)), ...Ranking.best(scores)])];
  const offered = fits.filter(({ fit }) => fit >= Math.max(LEAST_FIT, BEST_SHARE * fits[0].fit));
  const topics = offered.slice(0, MOST_TOPICS).map(({ topic }) => topic);
  return { kind: "question", rows, countResult: countingBest(scores), topics };
}
