// The shading under the dots, which shows where each area lies. Painted once, then only moved.

import * as MapColours from "./colours.js";
/** @import { MapCamera } from "./camera.js" */
/** @import { MapTheme } from "./colours.js" */
/** @import { MapPapers } from "./data.js" */

const CELLS = 192;
/** The shading reaches this far beyond the map. */
const RIM = 0.15;
const GONE_AT_ZOOM = 12;

/**
 * Three box blurs along each axis are close to a Gaussian one.
 * @param {Float32Array} grid
 * @param {number} radius
 */
function blur(grid, radius) {
  let [from, to] = [grid, /** @type {Float32Array} */ (new Float32Array(grid.length))];
  for (let pass = 0; pass < 6; pass++) {
    for (let row = 0; row < CELLS; row++) {
      let sum = 0;
      for (let column = -radius; column < CELLS; column++) {
        if (column + radius < CELLS) sum += from[row * CELLS + column + radius];
        if (column > radius) sum -= from[row * CELLS + column - radius - 1];
        // Written transposed, so that the next pass runs along the other axis.
        if (column >= 0) to[column * CELLS + row] = sum / (2 * radius + 1);
      }
    }
    [from, to] = [to, from];
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {MapPapers} papers
 * @param {MapTheme} theme
 */
export function paint(canvas, papers, theme) {
  const inner = CELLS / (1 + 2 * RIM);
  /** @param {number} place */
  const cell = (place) => Math.floor((place + RIM) * inner);
  const densities = theme.areas.map(() => new Float32Array(CELLS * CELLS));
  // An even spread of the papers has the density 1.
  const weight = (inner * inner) / papers.count;
  papers.areaOf.forEach((area, at) => (densities[area][cell(papers.y[at]) * CELLS + cell(papers.x[at])] += weight));
  const radius = Math.round(Math.min(6, 2 + 40 / Math.sqrt(papers.count)));
  for (const density of densities) blur(density, radius);

  const image = new ImageData(CELLS, CELLS);
  for (let at = 0; at < CELLS * CELLS; at++) {
    let [total, votes, red, green, blue] = [0, 0, 0, 0, 0];
    densities.forEach((density, area) => {
      // The square lets the leading area show, where a plain mean would be mud.
      const vote = density[at] ** 2;
      total += density[at];
      votes += vote;
      red += vote * theme.areas[area][0];
      green += vote * theme.areas[area][1];
      blue += vote * theme.areas[area][2];
    });
    image.data.set([red / votes, green / votes, blue / votes, 255 * (1 - Math.exp(-1.1 * total))], 4 * at);
  }
  canvas.width = canvas.height = CELLS;
  MapColours.context(canvas).putImageData(image, 0, 0);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {MapCamera} camera
 */
export function follow(canvas, camera) {
  const { left, top, scaleX, scaleY } = camera.projection;
  const cell = (1 + 2 * RIM) / CELLS;
  const matrix = [scaleX * cell, 0, 0, scaleY * cell, left - RIM * scaleX, top - RIM * scaleY];
  canvas.style.transform = `matrix(${matrix.join()})`;
  canvas.style.setProperty("--near", String(Math.min(1, Math.log(camera.view.zoom) / Math.log(GONE_AT_ZOOM))));
}
