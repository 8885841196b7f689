// Which papers are alike, by the vectors of search/vectors.py. Scores are arrays with a value for each row.

import * as Data from "../data/catalogue.js";
import * as Packed from "../data/packed.js";
import { memoize } from "../support/memoize.js";
import * as Engine from "./engine.js";

/** A question's subject is taken to be that of its best few matches, the better counting for much more. */
const EXAMPLES = 10;
const SHARPNESS = 3;
const SUBJECT_WEIGHT = 1.5;
/** Papers that answer one question resemble each other, so each of the best takes on its neighbours' score. */
const CANDIDATES = 100;
const NEIGHBOURS = 5;
/** How far a paper may stand above its neighbours before they stop holding it down. */
const LEAD = 0.4;
const LEAST_SIMILARITY = 0.1;

/** @type {() => Promise<Float32Array[]>} By row, of length one. */
export const load = memoize(async () => {
  const [{ vectors }, { count }] = await Promise.all([Engine.manifest(), Data.catalogue()]);
  const bytes = await (await Packed.open(Engine.route(`vectors-${vectors}`))).arrayBuffer();
  const all = new Float32Array(new Int8Array(bytes));
  const size = all.length / count;
  return Array.from({ length: count }, (_, row) => unit(all.subarray(row * size, (row + 1) * size)));
});

/** @type {(a: Float32Array, b: Float32Array) => number} */
function dot(a, b) {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

/** @param {Float32Array} vector It is changed. */
function unit(vector) {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let at = 0; at < vector.length; at++) vector[at] /= length;
  return vector;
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
 * Add to the papers' scores for a question's words how close they are to its subject.
 * @param {Float32Array} byWords The best is 1.
 */
export async function addSimilarity(byWords) {
  const vectors = await load();
  const subject = new Float32Array(vectors[0].length);
  for (const row of best(byWords, EXAMPLES))
    vectors[row].forEach((value, at) => (subject[at] += value * byWords[row] ** SHARPNESS));
  unit(subject);
  const scores = byWords.map((score, row) => {
    const similarity = dot(subject, vectors[row]);
    return score || similarity > LEAST_SIMILARITY ? Math.max(score + SUBJECT_WEIGHT * similarity, 1e-6) : 0;
  });

  const candidates = best(scores, CANDIDATES);
  const support = candidates.map((row) => {
    const others = candidates.filter((other) => other !== row);
    const nearest = others.map((other) => [Math.max(0, dot(vectors[row], vectors[other])) ** 2, scores[other]]);
    let [total, weights] = [0, 1e-9];
    for (const [weight, score] of nearest.sort((a, b) => b[0] - a[0]).slice(0, NEIGHBOURS)) {
      total += weight * score;
      weights += weight;
    }
    return Math.max(total / weights, scores[row] - LEAD);
  });
  candidates.forEach((row, at) => (scores[row] += support[at]));
  return scores;
}

/**
 * The papers that resemble any of these. Each is compared alone, since a reader has several interests.
 * @param {number[]} examples Rows.
 * @returns {Promise<{row: number, score: number, from: number}[]>} The best first, each with its closest example.
 */
export async function like(examples) {
  const vectors = await load();
  const sources = new Int32Array(vectors.length);
  const scores = Float32Array.from(vectors, (vector, row) => {
    let [total, closest] = [0, LEAST_SIMILARITY];
    for (const example of examples) {
      const similarity = dot(vector, vectors[example]);
      if (similarity > LEAST_SIMILARITY) total += similarity ** (2 * SHARPNESS);
      if (similarity > closest) [closest, sources[row]] = [similarity, example];
    }
    return total;
  });
  for (const row of examples) scores[row] = 0;
  return best(scores).map((row) => ({ row, score: scores[row] ** (1 / (2 * SHARPNESS)), from: sources[row] }));
}
