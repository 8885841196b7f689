// Reads the files that site/map_data.py writes.

import * as Packed from "../data/packed.js";
import { gettext } from "../support/gettext.js";
import { memoize } from "../support/memoize.js";

/** @typedef {{x: number, y: number}} MapPoint */
/** @typedef {{label: string, x: number, y: number, size: number}} MapRegion */

/**
 * @typedef {object} MapPapers A paper is a position in these arrays.
 * @property {number} count
 * @property {string[]} ids
 * @property {Map<string, number>} positions By id.
 * @property {Float32Array} x From 0 to 1.
 * @property {Float32Array} y
 * @property {string[]} areas
 * @property {Uint8Array} areaOf A position in `areas`, or one past its end for the rest.
 * @property {MapRegion[]} regions The largest first.
 * @property {{name: string, area: string, count: number}[]} tags
 */

/**
 * @typedef {object} MapPointsFile
 * @property {string[]} ids
 * @property {number[]} x From 0 to `GRID`.
 * @property {number[]} y
 * @property {string[]} areas
 * @property {number[]} areaOf
 * @property {[string, number, number, number][]} regions
 * @property {[string, string, number][]} tags
 * @property {string} tagsRoute
 */

const GRID = 0xffff;

/** @type {() => Promise<MapPointsFile>} */
const points = memoize(() => Packed.json("data/map-points.js"));

/** @type {() => Promise<number[][]>} For each tag, the gaps between the positions of its papers. */
const tagGaps = memoize(async () => Packed.json((await points()).tagsRoute));

/** @returns {Promise<MapPapers>} */
export async function papers() {
  const file = await points();
  const { ids } = file;
  return {
    count: ids.length,
    ids,
    positions: new Map(ids.map((id, at) => [id, at])),
    x: Float32Array.from(file.x, (x) => x / GRID),
    y: Float32Array.from(file.y, (y) => y / GRID),
    areas: file.areas,
    areaOf: Uint8Array.from(file.areaOf),
    regions: file.regions.map(([label, x, y, size]) => ({ label: gettext(label), x, y, size })),
    tags: file.tags.map(([name, area, count]) => ({ name, area, count })),
  };
}

/**
 * The papers that have a tag.
 * @param {number} tag A position in `tags`.
 */
export async function tagged(tag) {
  let position = 0;
  return ((await tagGaps())[tag] ?? []).map((gap) => (position += gap));
}
