// Which papers are alike, by the vectors of analyse/collection/latent.py. Scores are arrays with a value for each row.

import * as Data from "../data/catalogue.js";
import * as Packed from "../data/packed.js";
import { memoize } from "../support/memoize.js";
import * as Engine from "./engine.js";

/** Similarities are raised to this power, so that one close example outweighs many distant ones. */
const SHARPNESS = 6;
const MOST_EXAMPLES = 100;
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
 * Each paper's similarity to the weighted mean of some papers.
 * @param {Map<number, number>} weights By row.
 */
export async function similarityTo(weights) {
  const vectors = await load();
  const mean = new Float32Array(vectors[0].length);
  weights.forEach((weight, row) => vectors[row].forEach((value, at) => (mean[at] += weight * value)));
  unit(mean);
  return Float32Array.from(vectors, (vector) => dot(mean, vector));
}

/**
 * The papers that resemble any of these. Each is compared alone, since a reader has several interests.
 * @param {number[]} examples Rows. Of very many the last count, and all are left out.
 * @returns {Promise<{scores: Float32Array, closest: Int32Array}>} By row. `closest` has the most similar example.
 */
export async function like(examples) {
  const vectors = await load();
  const latest = examples.slice(-MOST_EXAMPLES);
  const closest = new Int32Array(vectors.length);
  const scores = Float32Array.from(vectors, (vector, row) => {
    let [total, most] = [0, LEAST_SIMILARITY];
    for (const example of latest) {
      const similarity = dot(vector, vectors[example]);
      if (similarity > LEAST_SIMILARITY) total += similarity ** SHARPNESS;
      if (similarity > most) [most, closest[row]] = [similarity, example];
    }
    return total ** (1 / SHARPNESS);
  });
  for (const row of examples) scores[row] = 0;
  return { scores, closest };
}
