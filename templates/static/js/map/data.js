"use strict";
/* exported MapData */
/* global gettext, Site */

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
 * @property {string} ids
 * @property {string} places In base64: x and y of each paper, 16 bits each.
 * @property {string[]} areas
 * @property {string} areaOf In base64.
 * @property {[string, number, number, number][]} regions
 * @property {[string, string, number][]} tags
 * @property {string} tagsRoute
 */

/** Reads the files that pages/map_data.py writes. */
const MapData = (() => {
  const GRID = 0xffff;

  /**
   * The data scripts put their content here. `tags` has the gaps between each tag's papers.
   * @type {{points?: MapPointsFile, tags?: number[][]}}
   */
  const received = {};

  /** @param {string} base64 */
  function bytes(base64) {
    const text = atob(base64);
    return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  }

  /** @returns {Promise<MapPapers>} */
  async function papers() {
    await Site.load("data/map-points.js");
    const file = received.points;
    if (!file) throw new Error("data/map-points.js is damaged");
    const ids = file.ids.match(/.{12}/g) ?? [];
    const places = new DataView(bytes(file.places).buffer);
    /** @param {number} offset */
    const axis = (offset) =>
      new Float32Array(ids.length).map((_, at) => places.getUint16(4 * at + offset, true) / GRID);
    return {
      count: ids.length,
      ids,
      positions: new Map(ids.map((id, at) => [id, at])),
      x: axis(0),
      y: axis(2),
      areas: file.areas,
      areaOf: bytes(file.areaOf),
      regions: file.regions.map(([label, x, y, size]) => ({ label: gettext(label), x, y, size })),
      tags: file.tags.map(([name, area, count]) => ({ name, area, count })),
    };
  }

  /**
   * The papers that have a tag.
   * @param {number} tag A position in `tags`.
   */
  async function tagged(tag) {
    await Site.load(received.points?.tagsRoute ?? "");
    let position = 0;
    return (received.tags?.[tag] ?? []).map((gap) => (position += gap));
  }

  return { received, papers, tagged };
})();
