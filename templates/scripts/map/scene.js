// Draws the map, and knows which paper is where. It sends the event "draw" after each frame.

import { MapCamera } from "./camera.js";
import * as MapColours from "./colours.js";
import { MapDots } from "./dots.js";
import * as MapLabels from "./labels.js";
import * as MapShading from "./shading.js";
/** @import { MapPapers, MapPoint } from "./data.js" */
/** @import { MapLabel } from "./labels.js" */

export class MapScene extends EventTarget {
  static #MOST_RINGED = 25;
  /** The view stays where it is if it shows this share of the highlighted papers. */
  static #ENOUGH_IN_VIEW = 0.9;

  /**
   * A 1 for each highlighted paper, or null when nothing is asked for.
   * @type {Uint8Array | null}
   */
  #highlighted = null;
  /** @type {number[]} */
  #highlightedPapers = [];
  /**
   * The ringed paper, then its related papers.
   * @type {number[]}
   */
  #ringed = [];
  /** @type {[citing: number, cited: number][]} */
  #arrows = [];
  /** @type {MapLabel[]} */
  #labels = [];
  #dots = new MapDots(1, 1);
  #dotsAreStale = true;
  #awaitingFrame = false;

  /**
   * @param {MapPapers} papers
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLCanvasElement} shading
   */
  constructor(papers, canvas, shading) {
    super();
    this.papers = papers;
    this.canvas = canvas;
    this.shading = shading;
    this.context = MapColours.context(canvas);
    this.theme = MapColours.read(papers, canvas);
    this.camera = new MapCamera(Math.max(12, Math.sqrt(papers.count)), () => this.#redraw(true));
    MapShading.paint(shading, papers, this.theme);
    this.#resize();
    new ResizeObserver(() => this.#resize()).observe(canvas);
    matchMedia("screen and (prefers-color-scheme: dark)").addEventListener("change", () => {
      this.theme = MapColours.read(papers, canvas);
      MapShading.paint(shading, papers, this.theme);
      this.#resize();
    });
  }

  /** @param {number[] | null} papers */
  highlight(papers) {
    const highlighted = new Uint8Array(this.papers.count);
    for (const paper of (this.#highlightedPapers = papers ?? [])) highlighted[paper] = 1;
    this.#highlighted = papers && highlighted;
    this.shading.classList.toggle("faint", papers !== null);
    this.#redraw(true);
  }

  /** Bring the highlighted papers into view, zooming out as far as that takes. */
  reveal() {
    const { camera } = this;
    const seen = this.#highlightedPapers.filter((paper) => this.shows(paper));
    if (seen.length >= MapScene.#ENOUGH_IN_VIEW * this.#highlightedPapers.length) return;
    const [across, down] = [this.papers.x, this.papers.y].map((axis) => {
      const places = Float32Array.from(this.#highlightedPapers, (paper) => axis[paper]).sort();
      const [least, most] = [places[0], places[places.length - 1]];
      return { middle: (least + most) / 2, zoom: 0.9 / (most - least) };
    });
    const zoom = Math.min(across.zoom, down.zoom, camera.view.zoom);
    camera.flyTo(zoom > 1 ? { x: across.middle, y: down.middle, zoom } : MapCamera.WHOLE);
  }

  /** @param {number} paper */
  shows(paper) {
    return this.camera.shows(this.camera.toScreen(this.place(paper)));
  }

  /**
   * @param {number[]} papers The one to ring, then those to draw a line to.
   * @param {number[]} cites Those to draw an arrow to.
   * @param {number[]} citedBy Those to draw an arrow from.
   */
  ring(papers, cites = [], citedBy = []) {
    this.#ringed = papers;
    this.#arrows = [];
    for (const other of cites) this.#arrows.push([papers[0], other]);
    for (const other of citedBy) this.#arrows.push([other, papers[0]]);
    this.#redraw(false);
  }

  /** @param {number} paper */
  place(paper) {
    return { x: this.papers.x[paper], y: this.papers.y[paper] };
  }

  /**
   * The papers nearest a point on screen, the nearest first. While some are highlighted, only those.
   * @param {MapPoint} point
   * @param {number} count
   * @param {number} reach In pixels.
   */
  nearest(point, count, reach = Infinity) {
    const { x, y } = this.papers;
    const { left, top, scaleX, scaleY } = this.camera.projection;
    /** @type {{paper: number, distance: number}[]} */
    const best = [];
    let limit = reach ** 2;
    for (let paper = 0; paper < x.length; paper++) {
      const distance = (left + x[paper] * scaleX - point.x) ** 2 + (top + y[paper] * scaleY - point.y) ** 2;
      if (distance >= limit || (this.#highlightedPapers.length && !this.#highlighted?.[paper])) continue;
      best.push({ paper, distance });
      best.sort((a, b) => a.distance - b.distance).splice(count);
      if (best.length === count) limit = best[count - 1].distance;
    }
    return best.map(({ paper }) => paper);
  }

  /**
   * The radius in pixels that suits this many dots at the present zoom.
   * @param {number} count
   */
  radius(count = this.papers.count) {
    const { span, view } = this.camera;
    const spacing = Math.sqrt((span.x * span.y) / count) * view.zoom;
    return Math.min(6.5, Math.max(0.6, 0.55 * spacing ** 0.56));
  }

  #resize() {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (!width || !height) return;
    const density = Math.min(devicePixelRatio, 2);
    this.canvas.width = Math.ceil(width * density);
    this.canvas.height = Math.ceil(height * density);
    this.context.scale(density, density);
    this.#dots = new MapDots(this.canvas.width, this.canvas.height);
    this.camera.resize(width, height);
    this.#labels = MapLabels.arrange(this.context, this.papers, this.camera, this.theme);
    this.#dotsAreStale = true;
    this.#draw();
  }

  /** @param {boolean} dotsChanged */
  #redraw(dotsChanged) {
    this.#dotsAreStale ||= dotsChanged;
    if (this.#awaitingFrame) return;
    this.#awaitingFrame = true;
    requestAnimationFrame(() => {
      this.#awaitingFrame = false;
      this.#draw();
    });
  }

  #draw() {
    if (this.#dotsAreStale) this.#stampDots();
    this.#dotsAreStale = false;
    MapShading.follow(this.shading, this.camera);
    this.context.putImageData(this.#dots.image, 0, 0);
    const keepClear = this.#highlightedPapers.map((paper) => this.camera.toScreen(this.place(paper)));
    MapLabels.draw(this.context, this.#labels, this.camera, this.theme, keepClear);
    this.#ringHighlighted();
    this.#drawRing();
    this.dispatchEvent(new Event("draw"));
  }

  #stampDots() {
    const { x, y, areaOf } = this.papers;
    const density = this.context.getTransform().a;
    const { left, top, scaleX, scaleY } = this.camera.projection;
    const highlighted = this.#highlighted;
    /** @type {(wanted: number, radius: number, opacity: number, channels: number[][]) => void} */
    const stamp = (wanted, radius, opacity, channels) => {
      const brush = this.#dots.brush(radius * density, opacity);
      const colours = Int32Array.from(channels, MapDots.packed);
      for (let at = 0; at < x.length; at++) {
        if (highlighted && highlighted[at] !== wanted) continue;
        brush((left + x[at] * scaleX) * density, (top + y[at] * scaleY) * density, colours[areaOf[at]]);
      }
    };
    const { areas, dimmed } = this.theme;
    const plain = this.radius();
    this.#dots.clear();
    if (highlighted) stamp(0, plain * 0.85, 0.7, Array(areas.length).fill(dimmed));
    stamp(1, highlighted ? this.#highlightRadius() : plain, highlighted ? 0.95 : 0.85, areas);
  }

  #highlightRadius() {
    return Math.min(this.radius(this.#highlightedPapers.length), this.radius() + 2);
  }

  #ringHighlighted() {
    if (this.#highlightedPapers.length > MapScene.#MOST_RINGED) return;
    const { context, theme } = this;
    const radius = this.#highlightRadius();
    for (const paper of this.#highlightedPapers) {
      Object.assign(context, { strokeStyle: theme.ground, lineWidth: 1 });
      this.#disc(paper, radius + 0.5);
      const { x, y } = this.camera.toScreen(this.place(paper));
      Object.assign(context, { strokeStyle: theme.ink, lineWidth: 1.5 });
      context.beginPath();
      context.arc(x, y, radius + 4, 0, 2 * Math.PI);
      context.stroke();
    }
  }

  /**
   * @param {number} paper
   * @param {number} radius
   */
  #disc(paper, radius) {
    const { context } = this;
    const { x, y } = this.camera.toScreen(this.place(paper));
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fillStyle = `rgb(${this.theme.areas[this.papers.areaOf[paper]].join()})`;
    context.fill();
    context.stroke();
  }

  /**
   * Its head stands halfway, since the heads of many arrows to one paper would be a blot.
   * @param {number} citing
   * @param {number} cited
   */
  #arrow(citing, cited) {
    const { context } = this;
    const [from, to] = [citing, cited].map((paper) => this.camera.toScreen(this.place(paper)));
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
    context.beginPath();
    context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
    for (const turn of [-0.45, 0.45]) {
      context.moveTo(x, y);
      context.lineTo(x - 9 * Math.cos(angle + turn), y - 9 * Math.sin(angle + turn));
    }
    context.stroke();
  }

  #drawRing() {
    const [centre, ...related] = this.#ringed.map((paper) => this.camera.toScreen(this.place(paper)));
    if (!centre) return;
    const { context, theme } = this;
    const radius = Math.max(this.radius(), 3);
    Object.assign(context, { strokeStyle: theme.ink, lineWidth: 1, globalAlpha: 0.35 });
    context.beginPath();
    for (const point of related) {
      context.moveTo(centre.x, centre.y);
      context.lineTo(point.x, point.y);
    }
    context.stroke();
    context.globalAlpha = 1;
    for (const [citing, cited] of this.#arrows) this.#arrow(citing, cited);
    for (const paper of [...this.#ringed.slice(1), ...this.#arrows.flat()]) this.#disc(paper, radius);
    context.lineWidth = 2;
    this.#disc(this.#ringed[0], radius + 2.5);
  }
}
