// Scores papers by a query's words with BM25. A paper need not have every word.

import * as Data from "../data/catalogue.js";
import * as Engine from "./engine.js";
import * as Matching from "./matching.js";
import * as Vectors from "./vectors.js";
/** @import { Lexicon } from "./lexicon.js" */
/** @import { Match } from "./matching.js" */
/** @import { Scores } from "./operators.js" */
/** @import { Terms } from "./terms.js" */

/** What two neighbouring words of the query gain by being neighbours in the paper, as a share of one word. */
const IN_ROW = 0.4;
/** The weight of a word such as "how", "really" or "propose". */
const VAGUE_WEIGHT = 0.3;
/** Each word costs a download, and each of its uses costs time. So of a long text, the rarer words are searched. */
const MOST_WORDS = 20;
const MOST_USES = 30_000;
const FEWEST_WORDS = 3;

/** @type {(words: string[], terms: Terms) => number} */
const weightOf = (words, terms) => (terms.isVague(words) ? VAGUE_WEIGHT : 1);

/**
 * BM25, with a bonus for words in a row.
 * @param {Match[]} matches In the query's order.
 * @param {Terms} terms
 * @param {Scores | null} [allowed] If given, other papers get no score.
 * @returns {Promise<Float32Array>} By row. The best is 1.
 */
export async function byWords(matches, terms, allowed = null) {
  const { count } = await Data.catalogue();
  const scores = new Float32Array(count);
  const weights = matches.map(
    ({ words, withRelated }) => Engine.rarity(withRelated.size, count) * weightOf(words, terms),
  );
  matches.forEach(({ withRelated }, at) => {
    const before = matches[at - 1]?.withRelated;
    const bonus = IN_ROW * Math.min(weights[at], weights[at - 1]);
    withRelated.forEach(({ strength, positions }, row) => {
      const inRow = before?.get(row)?.positions.some((position) => positions.includes(position + 1));
      if (!allowed || allowed.has(row)) scores[row] += weights[at] * strength + (inRow ? bonus : 0);
    });
  });
  const top = scores.reduce((most, score) => Math.max(most, score), 0) || 1;
  return scores.map((score) => score / top);
}

/**
 * The papers for each of the words that say most about a long text.
 * @param {string[][]} units None is a stop word.
 * @param {Lexicon} lexicon
 * @param {{typing?: boolean, most?: number}} [how]
 */
export async function matchText(units, lexicon, { typing = false, most = MOST_WORDS } = {}) {
  const { terms } = lexicon;
  const { count } = await Data.catalogue();
  // In a sentence, half of "boundary-layer" is still worth finding. Half of "on-policy" or "k-means" is not.
  const isOneWord = (/** @type {string[]} */ words) =>
    words.some((word) => word.length < 3) && (terms.bound(words).length || !words.some(terms.isStop));
  const pieces = units.flatMap((words) => (isOneWord(words) ? [words] : terms.content(words).map((word) => [word])));

  /** @type {Map<string, {words: string[], times: number}>} */
  const distinct = new Map();
  for (const words of pieces) {
    const name = words.map((word) => terms.stem(word)).join(" ");
    distinct.set(name, {
      words: distinct.get(name)?.words ?? words,
      times: (distinct.get(name)?.times ?? 0) + 1,
    });
  }
  const rated = await Promise.all(
    [...distinct.values()].map(async ({ words, times }) => {
      const levels = await Promise.all(terms.content(words).map((word) => lexicon.level(word)));
      const uses = levels.length ? 2 ** Math.min(...levels) : 1;
      // Beyond one paper in a hundred, a rarer word is no better: it leads to too few.
      const rarity = Math.log(1 + count / Math.max(uses, count / 100));
      return { words, uses, worth: weightOf(words, terms) * Math.sqrt(times) * rarity * (uses < 1 ? VAGUE_WEIGHT : 1) };
    }),
  );
  let uses = 0;
  const chosen = rated
    .sort((a, b) => b.worth - a.worth)
    .slice(0, most)
    .filter((word, at) => (uses += word.uses) <= MOST_USES || at < FEWEST_WORDS)
    .map(({ words }) => words);
  return Matching.all(pieces, lexicon, {
    typing,
    only: new Set(pieces.filter((words) => chosen.includes(words))),
  });
}

/**
 * The papers related to these, for a list that is short. The vectors are too heavy for a query of a few words.
 * @param {number[]} rows The best first.
 */
export async function neighbours(rows) {
  const scores = new Float32Array((await Data.catalogue()).count);
  (await Promise.all(rows.map(Data.related))).forEach((related, place) =>
    related.forEach(([other, similarity]) => (scores[other] += similarity / (place + 1))),
  );
  return Vectors.best(scores);
}
