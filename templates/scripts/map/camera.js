// Which part of the map is in view. Screen coordinates are CSS pixels from the canvas's corner.

/** @import { MapPoint } from "./data.js" */

/** @typedef {{x: number, y: number, zoom: number}} MapView The middle of the view, and 1 for the whole map. */

export class MapCamera {
  /** On each side, as a share of the canvas. */
  static #MARGIN = 0.04;
  /** More would make equal distances look unequal. */
  static #MOST_STRETCH = 1.35;
  static #FLIGHT_MS = 320;
  static WHOLE = { x: 0.5, y: 0.5, zoom: 1 };

  width = 1;
  height = 1;
  /** The whole map's size on screen. */
  span = { x: 1, y: 1 };
  view = MapCamera.WHOLE;
  /** Where the view is heading, so that quick key presses add up. */
  target = MapCamera.WHOLE;
  #flight = 0;

  /**
   * @param {number} mostZoom
   * @param {() => void} onMove
   */
  constructor(mostZoom, onMove) {
    this.mostZoom = mostZoom;
    this.onMove = onMove;
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    const [across, down] = [width, height].map((side) => side * (1 - 2 * MapCamera.#MARGIN));
    const longest = Math.min(across, down) * MapCamera.#MOST_STRETCH;
    Object.assign(this, {
      width,
      height,
      span: { x: Math.min(across, longest), y: Math.min(down, longest) },
    });
  }

  /** A place on screen is `left + x * scaleX`, `top + y * scaleY`. */
  get projection() {
    const { x, y, zoom } = this.view;
    const [scaleX, scaleY] = [this.span.x * zoom, this.span.y * zoom];
    return { scaleX, scaleY, left: this.width / 2 - x * scaleX, top: this.height / 2 - y * scaleY };
  }

  get middle() {
    return { x: this.width / 2, y: this.height / 2 };
  }

  /** @param {MapPoint} place */
  toScreen(place) {
    const { left, top, scaleX, scaleY } = this.projection;
    return { x: left + place.x * scaleX, y: top + place.y * scaleY };
  }

  /** @param {MapPoint} onScreen */
  shows({ x, y }) {
    return x >= 0 && x <= this.width && y >= 0 && y <= this.height;
  }

  /**
   * The view after dragging the point `from` to `to` and zooming there.
   * @param {MapPoint} from
   * @param {MapPoint} to
   * @param {number} factor
   * @param {MapView} start
   */
  moved(from, to, factor, start = this.view) {
    const zoom = Math.min(Math.max(start.zoom * factor, 1), this.mostZoom);
    /** @param {"x" | "y"} axis */
    const along = (axis) =>
      start[axis] +
      ((from[axis] - this.middle[axis]) / start.zoom - (to[axis] - this.middle[axis]) / zoom) / this.span[axis];
    // Zooming out drifts back to the middle, so that it ends on the whole map.
    const kept = factor < 1 ? (1 - 1 / zoom) / (1 - 1 / start.zoom || 1) : 1;
    return { x: 0.5 + (along("x") - 0.5) * kept, y: 0.5 + (along("y") - 0.5) * kept, zoom };
  }

  /** @param {MapView} view */
  jumpTo(view) {
    cancelAnimationFrame(this.#flight);
    this.view = this.target = this.#bounded(view);
    this.onMove();
  }

  /** @param {MapView} view */
  flyTo(view) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return this.jumpTo(view);
    cancelAnimationFrame(this.#flight);
    const [from, to, started] = [this.view, (this.target = this.#bounded(view)), performance.now()];
    const step = () => {
      const done = 1 - (1 - Math.min(1, (performance.now() - started) / MapCamera.#FLIGHT_MS)) ** 3;
      /** @type {(a: number, b: number) => number} */
      const between = (a, b) => a + (b - a) * done;
      const zoom = 1 / between(1 / from.zoom, 1 / to.zoom);
      this.view = done < 1 ? { x: between(from.x, to.x), y: between(from.y, to.y), zoom } : to;
      if (done < 1) this.#flight = requestAnimationFrame(step);
      this.onMove();
    };
    step();
  }

  /** @param {MapView} view */
  #bounded({ x, y, zoom }) {
    const [boundedX, boundedY] = [x, y].map((value) => Math.min(Math.max(value, 0), 1));
    return { x: boundedX, y: boundedY, zoom: Math.min(Math.max(zoom, 1), this.mostZoom) };
  }
}
