// The names of the map's regions. Each appears from the zoom at which it overlaps no larger one, so none flickers.

/** @import { MapCamera } from "./camera.js" */
/** @import { MapTheme } from "./colours.js" */
/** @import { MapPapers, MapPoint, MapRegion } from "./data.js" */

/**
 * @typedef {object} MapLabel
 * @property {MapRegion} region
 * @property {string[]} lines
 * @property {string} font
 * @property {number} width
 * @property {number} height
 * @property {MapPoint} shift From its region's middle, in pixels.
 * @property {number} fromZoom
 */

const GAP = { x: 22, y: 14 };
const EDGE = 6;
const DOT = 7;
/** Among more dots than this there is no free place to look for. */
const FEW_DOTS = 600;
const NUDGES = [0, -16, 16, -32, 32].flatMap((across) =>
  [0, -8, 8, -16, 16, -24, 24, -32, 32].map((down) => [across, down]),
);
/** Twice as far, the nearest first, to get clear of a cluster. */
const STEPS = NUDGES.map((nudge) => nudge.map((by) => 2 * by)).sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
const FURTHEST_STEP = Math.max(...STEPS.flat());
const LINE_HEIGHT = 1.08;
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
 * The zoom from which a label clears all of `others` that show.
 * @param {Omit<MapLabel, "fromZoom">} label
 * @param {MapLabel[]} others
 * @param {MapPoint} span
 */
function clearFrom(label, others, span) {
  let zoom = 1;
  for (const other of others) {
    /** @type {(axis: "x" | "y", length: "width" | "height") => number} */
    const along = (axis, length) => {
      const distance = (label.region[axis] - other.region[axis]) * span[axis];
      const shifted = Math.sign(distance) * (label.shift[axis] - other.shift[axis]);
      return ((label[length] + other[length]) / 2 + GAP[axis] - shifted) / Math.abs(distance);
    };
    const clear = Math.min(along("x", "width"), along("y", "height"));
    if (clear > other.fromZoom) zoom = Math.max(zoom, clear);
  }
  return zoom;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {MapRegion} region
 * @param {number} size
 * @param {string} family
 */
function measured(context, region, size, family) {
  const font = (context.font = `700 ${size}px ${family}`);
  const lines = wrapped(region.label);
  const width = Math.max(...lines.map((line) => context.measureText(line).width));
  return { region, font, lines, width, height: lines.length * size * LINE_HEIGHT };
}

/**
 * Labels are nudged so that, with the whole map in view, they are on the canvas and off the dots.
 * @param {CanvasRenderingContext2D} context
 * @param {MapPapers} papers
 * @param {MapCamera} camera
 * @param {MapTheme} theme
 */
export function arrange(context, papers, camera, theme) {
  const { span, middle } = camera;
  /** @type {(x: number, y: number) => MapPoint} */
  const zoomedOut = (x, y) => ({ x: middle.x + (x - 0.5) * span.x, y: middle.y + (y - 0.5) * span.y });
  /** @type {(at: number, length: number, limit: number) => number} */
  const inside = (at, length, limit) => Math.min(Math.max(at, length / 2 + EDGE), limit - length / 2 - EDGE);
  const sparse = papers.count <= FEW_DOTS;
  const dots = sparse ? Array.from(papers.x, (x, at) => zoomedOut(x, papers.y[at])) : [];
  /** @type {MapLabel[]} */
  const labels = [];
  for (const region of papers.regions) {
    const weight = camera.width < NARROW ? 0 : Math.sqrt(region.size / papers.regions[0].size);
    const text = measured(context, region, Math.round(12 + 5 * weight), theme.font);
    const centre = zoomedOut(region.x, region.y);
    const options = (sparse ? NUDGES : [[0, 0]]).map(([across, down]) => {
      const x = inside(centre.x + across, text.width, camera.width);
      const y = inside(centre.y + down, text.height, camera.height);
      const label = { ...text, shift: { x: x - centre.x, y: y - centre.y } };
      const fromZoom = clearFrom(label, labels, span);
      const covered = dots.filter(
        (dot) => Math.abs(dot.x - x) < text.width / 2 + DOT && Math.abs(dot.y - y) < text.height / 2 + DOT,
      );
      // Covering a dot is worse than waiting for a zoom, and that is worse than any nudge.
      const cost = 200 * covered.length + (fromZoom > 1 ? 100 : 0) + Math.hypot(across, down);
      return { label: { ...label, fromZoom }, cost };
    });
    labels.push(options.sort((a, b) => a.cost - b.cost)[0].label);
  }
  return labels;
}

/**
 * A label steps aside from the dots in `keepClear`. It is left out if it finds no room on the canvas.
 * @param {CanvasRenderingContext2D} context
 * @param {MapLabel[]} labels
 * @param {MapCamera} camera
 * @param {MapTheme} theme
 * @param {MapPoint[]} keepClear
 */
export function draw(context, labels, camera, theme, keepClear) {
  Object.assign(context, {
    textAlign: "center",
    textBaseline: "middle",
    lineJoin: "round",
    lineWidth: 3.5,
  });
  Object.assign(context, { fillStyle: theme.ink, strokeStyle: theme.ground });
  /** @type {(MapPoint & {width: number, height: number})[]} */
  const drawn = [];
  for (const { region, lines, font, width, height, shift, fromZoom } of labels) {
    if (camera.view.zoom < fromZoom) continue;
    const centre = camera.toScreen(region);
    const home = { x: centre.x + shift.x, y: centre.y + shift.y };
    /** @type {(at: MapPoint, other: MapPoint, across: number, down: number) => boolean} */
    const touches = (at, other, across, down) =>
      Math.abs(other.x - at.x) < width / 2 + across && Math.abs(other.y - at.y) < height / 2 + down;
    const near = keepClear.filter((dot) => touches(home, dot, DOT + FURTHEST_STEP, DOT + FURTHEST_STEP));
    const place = (near.some((dot) => touches(home, dot, DOT, DOT)) ? STEPS : [[0, 0]])
      .map(([across, down]) => ({ x: home.x + across, y: home.y + down }))
      .find(
        (at) =>
          [-0.5, 0.5].every((side) => camera.shows({ x: at.x + side * width, y: at.y + side * height })) &&
          !near.some((dot) => touches(at, dot, DOT, DOT)) &&
          !drawn.some((other) => touches(at, other, other.width / 2 + DOT, other.height / 2)),
      );
    if (!place) continue;
    const { x, y } = place;
    drawn.push({ x, y, width, height });
    context.font = font;
    const rows = lines.map((_, at) => y + height * ((at + 0.5) / lines.length - 0.5));
    context.globalAlpha = 0.85;
    lines.forEach((line, at) => context.strokeText(line, x, rows[at]));
    context.globalAlpha = 1;
    lines.forEach((line, at) => context.fillText(line, x, rows[at]));
  }
}
