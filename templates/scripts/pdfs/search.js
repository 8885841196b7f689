// Finds the site's own PDFs that fit a query, and the sentence to show of each. search/pdfs/index.py writes its files.

import * as Packed from "../data/packed.js";
import * as Query from "../search/query.js";
import { bucketOf } from "../support/checksum.js";
import { memoize } from "../support/memoize.js";
/** @import { Clause } from "../search/query.js" */
/** @import { Terms } from "../search/terms.js" */

/** @typedef {{route: string, papers: string[], text: string}} Pdf `text` is the hash in its text's file name. */
/** @typedef {{pieces: string[], pdfs: Pdf[]}} Manifest */
/** @typedef {{page: number, sentence: string}} Passage */

/**
 * A query in terms. A run is the terms of a word or a phrase, with spaces between.
 * @typedef {string | {kind: "and" | "or" | "not", parts: Condition[]}} Condition
 */

const FILES_KEPT = 100;
const SENTENCE_END = /(?<=[.!?])\s+(?=[^\p{Ll}\d])|(?<=[。！？])/u;

/** @type {() => Promise<Manifest>} */
const manifest = memoize(() => Packed.fresh("data/pdfs/manifest.js"));
const file = memoize((/** @type {string} */ name) => Packed.json(`data/pdfs/${name}.js`), FILES_KEPT);

/**
 * Null if the query has no word to look for, or asks about a field or a word's start, which this index cannot tell.
 * @param {string} query
 * @param {string[]} fields
 * @param {Terms} terms
 * @returns {Condition | null}
 */
export function conditionOf(query, fields, terms) {
  let canAnswer = true;
  /** @type {(units: string[][]) => Condition[]} */
  const runs = (units) => units.map((words) => terms.of(words).join(" ")).filter(Boolean);
  /** @type {(clause: Clause) => Condition} */
  const convert = (clause) => {
    if ("parts" in clause) return { kind: clause.kind, parts: clause.parts.map(convert) };
    canAnswer &&= !clause.field && clause.kind !== "prefix";
    return {
      kind: "and",
      parts: runs(clause.kind === "phrase" ? [terms.words(clause.text)] : terms.units(clause.text)),
    };
  };
  const { loose, conditions } = Query.parse(query, fields, terms.isStop);
  const keywords = Query.withoutFiller(terms.units(loose)).filter((unit) => !terms.isStop(unit.join("-")));
  /** @type {Condition} */
  const whole = { kind: "and", parts: [...runs(keywords), ...conditions.map(convert)] };
  return canAnswer && wantedRuns(whole).length ? whole : null;
}

/**
 * @param {Condition} condition
 * @returns {string[]}
 */
export function wantedRuns(condition) {
  if (typeof condition === "string") return [condition];
  return condition.kind === "not" ? [] : condition.parts.flatMap(wantedRuns);
}

/**
 * @param {Condition} condition
 * @param {(run: string) => boolean} has
 * @param {boolean} isSure Whether `has` knows the order of the terms. If not, no PDF is ruled out by a "not".
 * @returns {boolean}
 */
function holds(condition, has, isSure) {
  if (typeof condition === "string") return has(condition);
  const met = condition.parts.map((part) => holds(part, has, isSure));
  if (condition.kind === "not") return !isSure || !met.some(Boolean);
  return condition.kind === "and" ? met.every(Boolean) : met.some(Boolean);
}

/**
 * The PDFs that have the right terms, those that use them most first. Only `passageOf` can confirm a phrase.
 * @param {Condition} condition
 */
export async function candidates(condition) {
  const { pieces, pdfs } = await manifest();
  const wanted = [...new Set(wantedRuns(condition).flatMap((run) => run.split(" ")))];
  const times = pdfs.map(() => new Map());
  await Promise.all(
    wanted.map(async (term) => {
      /** @type {number[]} Each PDF's number, and how often it has the term. */
      const holders = (await file(`terms-${pieces[bucketOf(term, pieces.length)]}`))[term] ?? [];
      for (let at = 0; at < holders.length; at += 2) times[holders[at]].set(term, holders[at + 1]);
    }),
  );
  const scores = times.map((own) => [...own.values()].reduce((sum, count) => sum + Math.log1p(count), 0));
  return [...pdfs.keys()]
    .filter((at) => scores[at] && holds(condition, (run) => run.split(" ").every((term) => times[at].has(term)), false))
    .sort((a, b) => scores[b] - scores[a])
    .map((at) => pdfs[at]);
}

/**
 * The first sentence that has the most of the query, or null if the PDF does not fit it after all.
 * @param {Pdf} pdf
 * @param {Condition} condition
 * @param {Terms} terms
 * @returns {Promise<Passage | null>}
 */
export async function passageOf(pdf, condition, terms) {
  /** @type {string[]} */
  const pages = await file(`text-${pdf.text}`);
  const sentences = pages.flatMap((text, at) =>
    text
      .split(SENTENCE_END)
      .map((sentence) => ({ page: at + 1, sentence, own: terms.of(terms.words(sentence)).join(" ") })),
  );
  const whole = ` ${sentences.flatMap(({ own }) => own || []).join(" ")} `;
  if (!holds(condition, (run) => whole.includes(` ${run} `), true)) return null;
  const runs = wantedRuns(condition);
  // Single terms count a little, since a phrase may run over the end of a page.
  const scores = sentences.map(({ own }) => {
    const found = (/** @type {string[]} */ among) => among.filter((run) => ` ${own} `.includes(` ${run} `)).length;
    return 100 * found(runs) + found(runs.flatMap((run) => run.split(" ")));
  });
  return sentences[scores.indexOf(scores.reduce((a, b) => Math.max(a, b)))];
}
