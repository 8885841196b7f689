// The ranking formula. docs/figures.md has what each part is worth.
//
//   words = BM25, divided by the best paper's
//   score = words + TOPIC_WEIGHT * (fit of the paper's topic) ** 3 * (share of the question that the best paper lacks)
//   final = score, divided by the best + FEEDBACK_WEIGHT * (similarity to the best-scoring papers)
//
// Keywords are ranked by the first line alone, so that they need neither topics nor vectors.

import * as Data from "../data/catalogue.js";
import * as Engine from "./engine.js";
import * as Matching from "./matching.js";
import * as Topics from "./topics.js";
import * as Vectors from "./vectors.js";
/** @import { Lexicon } from "./lexicon.js" */
/** @import { Match } from "./matching.js" */
/** @import { Terms } from "./terms.js" */
/** @import { Topic } from "./topics.js" */

/** @typedef {{topic: Topic, fit: number}} TopicFit `fit` is the share of a question that the topic's words cover. */

const SATURATION = 1.2;
const LENGTH_SHARE = 0.75;
/** The weight of a word such as "how", "really" or "propose". */
const VAGUE_WEIGHT = 0.3;
const TOPIC_WEIGHT = 30;
/** What BM25 gives a paper that dwells on a word, as a multiple of the word's weight. */
const FULL_MATCH = 1.5;
const FEEDBACK_WEIGHT = 1;
/** A question's subject is taken to be that of this many papers, each counted by the cube of its score. */
const FEEDBACK_PAPERS = 10;
/** A paper with no other reason to be listed needs this similarity. */
const LEAST_SIMILARITY = 0.1;

/** Each word costs a download, so a longer text is searched by the words that weigh most. */
const MOST_WORDS = 60;

/** @type {(words: string[], terms: Terms) => number} */
const importance = (words, terms) => (terms.isVague(words) ? VAGUE_WEIGHT : 1);

/**
 * BM25's inverse document frequency.
 * @type {(papers: number, count: number) => number}
 */
const rarity = (papers, count) => Math.log(1 + (count - papers + 0.5) / (papers + 0.5));

/**
 * Beyond one paper in a hundred, a rarer word says no more about a text's subject.
 * @type {(papers: number, count: number) => number}
 */
const usefulRarity = (papers, count) => Math.log(1 + count / Math.max(papers, count / 100));

/**
 * @param {Match[]} matches
 * @param {Terms} terms
 * @param {Set<number> | null} allowed If given, other papers get no score.
 * @returns {Promise<{scores: Float32Array, covered: number}>} The best score is 1. `covered` is how much of the
 *   query the best paper has, from 0 to 1.
 */
export async function byWords(matches, terms, allowed) {
  const { text: lengths } = await Engine.lengths();
  const usual = lengths.reduce((sum, length) => sum + length, 0) / lengths.length || 1;
  const scores = new Float32Array(lengths.length);
  let whole = 0;
  for (const { words, frequencies, times } of matches) {
    const weight = times * importance(words, terms) * rarity(frequencies.size, lengths.length);
    whole += weight;
    frequencies.forEach((frequency, row) => {
      if (allowed && !allowed.has(row)) return;
      const half = SATURATION * (1 - LENGTH_SHARE + (LENGTH_SHARE * lengths[row]) / usual);
      scores[row] += (weight * frequency * (SATURATION + 1)) / (frequency + half);
    });
  }
  const top = scores.reduce((most, score) => Math.max(most, score), 0);
  return { scores: scores.map((score) => score / (top || 1)), covered: Math.min(1, top / (FULL_MATCH * whole || 1)) };
}

/**
 * The topics whose names and description have words of a question, the best first. A word counts for less if many
 * topics or many papers use it.
 * @param {Match[]} matches
 * @param {Terms} terms
 * @returns {Promise<TopicFit[]>}
 */
export async function fittingTopics(matches, terms) {
  const [topics, { count }] = await Promise.all([Topics.load(), Data.catalogue()]);
  const fits = new Map();
  let whole = 0;
  for (const { words, frequencies } of matches) {
    const wanted = terms.of(terms.content(words));
    const sharing = topics.filter((topic) => wanted.every((term) => topic.terms.has(term)));
    const amongTopics = Math.log(1 + topics.length / Math.max(sharing.length, 1));
    const weight = importance(words, terms) * usefulRarity(frequencies.size, count) * amongTopics;
    whole += weight;
    for (const topic of sharing) fits.set(topic, weight + (fits.get(topic) ?? 0));
  }
  return [...fits].map(([topic, weight]) => ({ topic, fit: weight / whole })).sort((a, b) => b.fit - a.fit);
}

/**
 * @param {Match[]} matches
 * @param {TopicFit[]} topics
 * @param {Terms} terms
 * @param {Set<number> | null} allowed
 * @returns {Promise<Float32Array>} By row.
 */
export async function asQuestion(matches, topics, terms, allowed) {
  const { scores: words, covered } = await byWords(matches, terms, allowed);
  const isAllowed = (/** @type {number} */ row) => !allowed || allowed.has(row);
  const scores = words.slice();
  for (const { topic, fit } of topics) {
    const gain = TOPIC_WEIGHT * fit ** 3 * (1 - covered);
    for (const row of topic.rows.filter(isAllowed)) scores[row] = Math.max(scores[row], words[row] + gain);
  }
  const examples = best(scores, FEEDBACK_PAPERS);
  const top = scores[examples[0]] ?? 1;
  const similarities = await Vectors.similarityTo(new Map(examples.map((row) => [row, scores[row] ** 3])));
  return scores.map((score, row) => {
    const isListed = score > 0 || (similarities[row] > LEAST_SIMILARITY && isAllowed(row));
    return isListed ? Math.max(score / top + FEEDBACK_WEIGHT * similarities[row], 1e-6) : 0;
  });
}

/**
 * The rows with a score above zero, the best first.
 * @param {Float32Array} scores
 * @param {number} [most]
 */
export function best(scores, most = Infinity) {
  const least = most < scores.length ? scores.toSorted()[scores.length - most] : 0;
  const rows = [];
  for (let row = 0; row < scores.length; row++) if (scores[row] > 0 && scores[row] >= least) rows.push(row);
  return rows.sort((a, b) => scores[b] - scores[a] || a - b).slice(0, most);
}

/**
 * The papers for each different word of a question or a longer text.
 * @param {string[][]} units None is a stop word.
 * @param {Lexicon} lexicon
 * @param {{typing?: boolean, most?: number}} [how]
 */
export async function matchText(units, lexicon, { typing = false, most = MOST_WORDS } = {}) {
  const { terms } = lexicon;
  const { count } = await Data.catalogue();
  // In a sentence, half of "boundary-layer" is still worth finding. Half of "on-policy" or "k-means" is not.
  const isOneWord = (/** @type {string[]} */ words) =>
    terms.content(words).length < 2 || terms.content(words).some((word) => word.length < 3);
  const pieces = units.flatMap((words) => (isOneWord(words) ? [words] : terms.content(words).map((word) => [word])));
  /** @type {Map<string, {words: string[], times: number}>} */
  const distinct = new Map();
  for (const words of pieces) {
    const name = String(terms.of(words));
    distinct.set(name, { words: distinct.get(name)?.words ?? words, times: (distinct.get(name)?.times ?? 0) + 1 });
  }
  const rated = await Promise.all(
    [...distinct.values()].map(async ({ words, times }) => {
      const uses = 2 ** Math.min(...(await Promise.all(words.map((word) => lexicon.level(word)))));
      const worth = times * importance(words, terms) * usefulRarity(uses, count);
      return { words, worth: uses < 1 ? 0 : worth };
    }),
  );
  const chosen = new Set(
    rated
      .sort((a, b) => b.worth - a.worth)
      .slice(0, most)
      .map(({ words }) => words),
  );
  const matches = await Matching.all(pieces, lexicon, { typing, only: pieces.filter((words) => chosen.has(words)) });
  return matches.map((match) => ({ ...match, times: distinct.get(String(terms.of(match.words)))?.times ?? 1 }));
}
