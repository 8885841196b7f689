// Takes a parsed query as keywords or as a question, gathers its papers, and puts them in order.

import * as Data from "../data/catalogue.js";
import * as Matching from "./matching.js";
import * as Names from "./names.js";
import { Operators } from "./operators.js";
import * as Query from "./query.js";
import * as Ranking from "./ranking.js";
import * as Spelling from "./spelling.js";
import * as Vectors from "./vectors.js";
/** @import { Found } from "./finder.js" */
/** @import { Lexicon } from "./lexicon.js" */
/** @import { Match } from "./matching.js" */
/** @import { Scores } from "./operators.js" */
/** @import { ParsedQuery } from "./query.js" */
/** @import { Terms } from "./terms.js" */

/**
 * @typedef {object} Evidence What the index has for a query.
 * @property {ParsedQuery} query
 * @property {string[][]} units The loose words, without filler and stop words.
 * @property {boolean} question Whether they are a question, or else keywords.
 * @property {Match[]} matches Of the units.
 * @property {Operators} operators
 * @property {Scores | null} allowed The papers that satisfy the operators, if there are any.
 * @property {Map<number, number>} named The papers whose title, name or author the query is.
 * @property {number[]} exact The rows of the allowed papers that are named or have every word.
 * @property {boolean} strict Whether no other paper is wanted.
 */

/**
 * @typedef {object} Answer
 * @property {number[]} rows The best first.
 * @property {Found["kind"]} kind
 * @property {number} main
 * @property {Match[]} matches Those that ranked it.
 */

/** A query is a question if it has this many words, or a few of them and the form of one. */
const LONG = 7;
const FEW = 2;
const QUESTION_WORD = /^(?:how|what|why|which|when|where|who|can|does|do|is|are|should) /i;
/** The result of a question is the papers with this share of the best score, within these numbers. */
const BEST_SHARE = 0.6;
const [FEWEST_BEST, MOST_BEST] = [10, 50];
const MOST_CLOSE = 1000;
const SHORT_LIST = 10;
/** A typo is suspected if fewer papers than this have every word, and at most this many are moved up for it. */
const NEAR_TITLES = 5;
/** Beside a phrase's score, that of the loose words, whose best is 1, is multiplied by this. */
const LOOSE_WEIGHT = 10;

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
  const isLost = (/** @type {Match} */ { words, exactHits }) =>
    words.length > 1 && !exactHits.size && words[0].length > 1;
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
  return begun && !Matching.common(matches.map(({ exactHits }) => exactHits)).length ? matches.slice(0, -1) : matches;
}

/**
 * Whether no word that names a subject is known, or most are in no paper and no dictionary.
 * @param {Match[]} matches
 * @param {Lexicon} lexicon
 */
async function isNonsense(matches, lexicon) {
  const unknown = matches.filter(({ withRelated }) => !withRelated.size);
  if (!unknown.length) return false;
  if (matches.every(({ words, withRelated }) => !withRelated.size || lexicon.terms.isVague(words))) return true;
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
 * @param {string} text
 * @param {Lexicon} lexicon
 */
export async function parse(text, lexicon) {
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
 * @param {ParsedQuery} query
 * @param {Lexicon} lexicon
 * @returns {Promise<Evidence>}
 */
export async function gather(query, lexicon) {
  const { terms } = lexicon;
  const reading = readWords(query, terms);
  const { units, question } = reading;
  const operators = new Operators(lexicon);
  const naming = Names.named(query.loose, reading.words, terms);
  // The vectors load while the words do. A failure is met again where they are used.
  if (question) naming.then((named) => (named.size ? null : Vectors.load())).catch(() => {});
  const [allowed, named, matches, initials] = await Promise.all([
    operators.all(query.conditions),
    naming,
    question ? Ranking.matchText(units, lexicon, reading) : matchKeywords(reading, lexicon),
    // With a full stop, "J. Yan" can only be a name.
    query.loose.includes(".") ? Names.byInitials(query.loose, terms) : [],
  ]);
  const holders = matches.length ? Matching.common(matches.map(({ exactHits }) => exactHits)) : [];
  const wanted = matches.length || named.size ? [...named.keys(), ...holders] : (allowed?.keys() ?? []);
  const exact = [...new Set(initials.length ? initials : wanted)].filter((row) => !allowed || allowed.has(row));
  // Beside operators, keywords are all needed, if any paper has them all.
  const strict = !matches.length || initials.length > 0 || (allowed !== null && !question && exact.length > 0);
  return { query, units, question, matches, operators, allowed, named, exact, strict };
}

/**
 * The papers that lead the partial matches, because their title fits the keywords but for one typo.
 * @param {Evidence} evidence
 * @param {Lexicon} lexicon
 */
async function titlesOneTypoAway({ question, matches, allowed, named, exact, strict }, lexicon) {
  if (question || strict || named.size || exact.length >= NEAR_TITLES) return [];
  const { rows, meant } = await Spelling.nearTitles(matches, lexicon);
  const wanted = rows.filter((row) => !allowed || allowed.has(row));
  const scores = await Ranking.byWords(meant, lexicon.terms, new Map(wanted.map((row) => [row, 0])));
  return Vectors.best(scores, NEAR_TITLES);
}

/**
 * @param {Evidence} evidence
 * @param {Lexicon} lexicon
 * @returns {Promise<Answer>}
 */
export async function rank(evidence, lexicon) {
  const { question, matches, operators, allowed, named, exact, strict } = evidence;
  if (!strict && (!exact.length || (question && !named.size))) return rankAsQuestion(evidence, lexicon);

  const [byWords, listed] = await Promise.all([
    Ranking.byWords(matches, lexicon.terms, allowed),
    strict ? Data.ranks("listed") : [],
  ]);
  const score = (/** @type {number} */ row) => LOOSE_WEIGHT * byWords[row] + (allowed?.get(row) ?? 0);
  // Several words that are all in a title are likely to be remembered from it.
  const isTitled = (/** @type {number} */ row) => matches.every(({ exactHits }) => Matching.inTitle(exactHits, row));
  const titled = new Set(matches.length > 1 && !allowed ? exact.filter(isTitled) : []);
  const tier = (/** @type {number} */ row) => named.get(row) ?? (titled.has(row) ? 0 : -1);
  const first = exact.toSorted((a, b) => tier(b) - tier(a) || score(b) - score(a) || listed[a] - listed[b] || a - b);
  if (operators.alike) return { rows: first, kind: "like", main: countBest(first, score), matches };
  const close = strict ? [] : Vectors.best(byWords, first.length + MOST_CLOSE);
  const rows = new Set([...first, ...(await titlesOneTypoAway(evidence, lexicon)), ...close]);
  if (rows.size < SHORT_LIST && !named.size && !strict)
    for (const row of await Ranking.neighbours([...rows])) rows.add(row);
  return { rows: [...rows], kind: "words", main: first.length, matches };
}

/**
 * @param {Evidence} evidence
 * @param {Lexicon} lexicon
 * @returns {Promise<Answer>}
 */
async function rankAsQuestion(evidence, lexicon) {
  const { units, matches: typed, allowed } = evidence;
  const matches = [...typed, ...(await Matching.technical(units, lexicon))];
  if (await isNonsense(matches, lexicon)) return { rows: [], kind: "words", main: 0, matches };
  const combined = await Vectors.addSimilarity(await Ranking.byWords(matches, lexicon.terms, allowed));
  const scores = combined.map((score, row) => (!allowed || allowed.has(row) ? score : 0));
  const best = Vectors.best(scores, MOST_CLOSE);
  const rows = [...new Set([...(await titlesOneTypoAway(evidence, lexicon)), ...best])].slice(0, MOST_CLOSE);
  return { rows, kind: "question", main: countBest(best, (row) => scores[row]), matches };
}
