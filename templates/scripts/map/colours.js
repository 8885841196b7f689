// The style sheet's colours, in the form that a canvas needs.

/** @import { MapPapers } from "./data.js" */

/**
 * @typedef {object} MapTheme
 * @property {number[][]} areas Red, green and blue for each area, and last for the rest.
 * @property {number[]} dimmed
 * @property {string} ink
 * @property {string} ground
 * @property {string} font
 */

/**
 * The CSS property that holds an area's colour.
 * @param {MapPapers} papers
 * @param {number} area
 */
export function property(papers, area) {
  return area < papers.areas.length ? `--map-${area + 1}` : "--map-other";
}

/** @param {HTMLCanvasElement} canvas */
export function context(canvas) {
  const found = canvas.getContext("2d");
  if (!found) throw new Error("This browser cannot draw on a canvas");
  return found;
}

/**
 * @param {MapPapers} papers
 * @param {HTMLElement} element
 * @returns {MapTheme}
 */
export function read(papers, element) {
  const style = getComputedStyle(element);
  // A canvas converts any colour to #rrggbb. Reading pixels instead would upset privacy settings.
  const converter = context(document.createElement("canvas"));
  /** @param {string} name */
  const channels = (name) => {
    converter.fillStyle = style.getPropertyValue(name);
    return [1, 3, 5].map((at) => parseInt(String(converter.fillStyle).slice(at, at + 2), 16) || 0);
  };
  return {
    areas: [...papers.areas, ""].map((_, area) => channels(property(papers, area))),
    dimmed: channels("--map-dimmed"),
    ink: style.getPropertyValue("--ink"),
    ground: style.getPropertyValue("--surface"),
    font: style.getPropertyValue("--serif"),
  };
}
