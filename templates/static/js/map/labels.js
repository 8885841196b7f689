"use strict";
/* exported MapLabels */

/**
 * @typedef {object} MapLabel
 * @property {MapRegion} region
 * @property {string[]} lines
 * @property {string} font
 * @property {number} width
 * @property {number} height
 * @property {number} fromZoom
 */

/** Names of regions. Each appears at the zoom from which it clears all larger ones, so none flickers. */
const MapLabels = (() => {
  const GAP = { x: 14, y: 9 };
  const LINE_HEIGHT = 1.15;
  const ONE_LINE_CHARACTERS = 16;
  const NARROW = 520;

  /**
   * One line, or the two that are most even.
   * @param {string} text
   */
  function wrapped(text) {
    const spaces = [...text.matchAll(/ /g)].map((space) => space.index);
    if (text.length <= ONE_LINE_CHARACTERS || !spaces.length) return [text];
    const [at] = spaces.sort((a, b) => Math.abs(a - text.length / 2) - Math.abs(b - text.length / 2));
    return [text.slice(0, at), text.slice(at + 1)];
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {MapRegion[]} regions The largest first.
   * @param {MapCamera} camera
   * @param {MapTheme} theme
   */
  function arrange(context, regions, camera, theme) {
    /** @type {MapLabel[]} */
    const labels = [];
    for (const region of regions) {
      const size = Math.round(camera.width < NARROW ? 11 : 11 + 3 * Math.sqrt(region.size / regions[0].size));
      const font = (context.font = `600 ${size}px ${theme.font}`);
      const lines = wrapped(region.label);
      const width = Math.max(...lines.map((line) => context.measureText(line).width));
      const height = lines.length * size * LINE_HEIGHT;
      let fromZoom = 1;
      for (const other of labels) {
        const clearAcross =
          ((width + other.width) / 2 + GAP.x) / Math.abs((region.x - other.region.x) * camera.span.x);
        const clearDown =
          ((height + other.height) / 2 + GAP.y) / Math.abs((region.y - other.region.y) * camera.span.y);
        const clear = Math.min(clearAcross, clearDown);
        if (clear > other.fromZoom) fromZoom = Math.max(fromZoom, clear);
      }
      labels.push({ region, lines, font, width, height, fromZoom });
    }
    return labels;
  }

  /**
   * Labels that the canvas's edge would cut are left out.
   * @param {CanvasRenderingContext2D} context
   * @param {MapLabel[]} labels
   * @param {MapCamera} camera
   * @param {MapTheme} theme
   */
  function draw(context, labels, camera, theme) {
    Object.assign(context, {
      textAlign: "center",
      textBaseline: "middle",
      lineJoin: "round",
      lineWidth: 3.5,
    });
    Object.assign(context, { fillStyle: theme.ink, strokeStyle: theme.ground });
    for (const { region, lines, font, width, height, fromZoom } of labels) {
      const { x, y } = camera.toScreen(region);
      const whole = [-0.5, 0.5].every((side) => camera.shows({ x: x + side * width, y: y + side * height }));
      if (camera.view.zoom < fromZoom || !whole) continue;
      context.font = font;
      const rows = lines.map((_, at) => y + height * ((at + 0.5) / lines.length - 0.5));
      context.globalAlpha = 0.85;
      lines.forEach((line, at) => context.strokeText(line, x, rows[at]));
      context.globalAlpha = 1;
      lines.forEach((line, at) => context.fillText(line, x, rows[at]));
    }
  }

  return { arrange, draw };
})();
