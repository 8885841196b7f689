// Turns mouse, touch and keys into camera moves and actions.

import { MapCamera } from "./camera.js";
/** @import { MapPoint } from "./data.js" */

/**
 * @typedef {object} MapActions
 * @property {(point: MapPoint | null) => void} hover
 * @property {(point: MapPoint, event: PointerEvent) => void} tap
 * @property {() => void} aim The keyboard has moved the map.
 * @property {(by: number) => void} step
 * @property {() => void} open
 * @property {() => void} dismiss
 */

const TAP_SLOP = 6;
const KEY_STEP = 60;
const ZOOM_STEP = 1.8;
const WHEEL_LINE = 24;

/** @type {(a: MapPoint, b: MapPoint) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
/** @type {(a: MapPoint, b: MapPoint) => MapPoint} */
const halfway = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/**
 * @param {MouseEvent} event
 * @param {HTMLElement} canvas
 */
function pointOf(event, canvas) {
  const { left, top } = canvas.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/**
 * @param {MapCamera} camera
 * @param {string} way "in", "out" or "all"
 */
function zoom(camera, way) {
  const factor = way === "in" ? ZOOM_STEP : 1 / ZOOM_STEP;
  camera.flyTo(way === "all" ? MapCamera.WHOLE : camera.moved(camera.middle, camera.middle, factor, camera.target));
}

/**
 * @param {HTMLElement} canvas
 * @param {MapCamera} camera
 * @param {MapActions} actions
 */
function followPointers(canvas, camera, actions) {
  /** @type {Map<number, MapPoint>} */
  const down = new Map();
  let mayBeTap = false;

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pointOf(event, canvas));
    mayBeTap = down.size === 1;
  });
  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [down.get(event.pointerId), pointOf(event, canvas)];
    if (!from) return actions.hover(to);
    if (mayBeTap && distance(from, to) < TAP_SLOP) return;
    mayBeTap = false;
    canvas.classList.add("dragging");
    actions.hover(null);
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    const spread = other ? (distance(to, other) + 1) / (distance(from, other) + 1) : 1;
    camera.jumpTo(camera.moved(halfway(from, other ?? from), halfway(to, other ?? to), spread));
    down.set(event.pointerId, to);
  });
  /** @param {PointerEvent} event */
  const release = (event) => {
    const point = down.get(event.pointerId);
    down.delete(event.pointerId);
    canvas.classList.remove("dragging");
    if (point && mayBeTap && event.type === "pointerup") actions.tap(point, event);
  };
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);
  canvas.addEventListener("pointerleave", () => actions.hover(null));
}

/**
 * @param {HTMLElement} canvas
 * @param {MapCamera} camera
 * @param {MapActions} actions
 */
function followWheel(canvas, camera, actions) {
  /** @param {WheelEvent} event */
  const turn = (event) => {
    const pixels = event.deltaY * (event.deltaMode ? WHEEL_LINE : 1);
    // With the whole map in view, scrolling down is meant for the page.
    if (pixels > 0 && camera.view.zoom === 1 && !event.ctrlKey) return;
    event.preventDefault();
    actions.hover(null);
    // A pinch on a trackpad arrives as small turns of the wheel with Ctrl held.
    const doublings = Math.min(1, Math.max(-1, -pixels / (event.ctrlKey ? 70 : 280)));
    const point = pointOf(event, canvas);
    camera.jumpTo(camera.moved(point, point, 2 ** doublings));
  };
  canvas.addEventListener("wheel", turn, { passive: false });
}

/**
 * @param {HTMLElement} canvas
 * @param {MapCamera} camera
 * @param {MapActions} actions
 */
function followKeys(canvas, camera, actions) {
  /** @type {(x: number, y: number) => () => void} */
  const pan = (x, y) => () => {
    camera.flyTo(camera.moved({ x: x * KEY_STEP, y: y * KEY_STEP }, { x: 0, y: 0 }, 1, camera.target));
    actions.aim();
  };
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    ArrowLeft: pan(-1, 0),
    ArrowRight: pan(1, 0),
    ArrowUp: pan(0, -1),
    ArrowDown: pan(0, 1),
    "+": () => zoom(camera, "in"),
    "=": () => zoom(camera, "in"),
    "-": () => zoom(camera, "out"),
    0: () => zoom(camera, "all"),
    n: () => actions.step(1),
    p: () => actions.step(-1),
    Enter: actions.open,
    Escape: actions.dismiss,
  };
  canvas.addEventListener("keydown", (event) => {
    const act = keys[event.key];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
  });
}

/**
 * @param {HTMLElement} canvas
 * @param {MapCamera} camera
 * @param {MapActions} actions
 */
export function follow(canvas, camera, actions) {
  for (const listen of [followPointers, followWheel, followKeys]) listen(canvas, camera, actions);
  for (const button of document.querySelectorAll("[data-map-zoom]")) {
    button.addEventListener("click", () => zoom(camera, button.getAttribute("data-map-zoom") ?? "all"));
  }
}
