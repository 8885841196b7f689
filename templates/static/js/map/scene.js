"use strict";
/* exported MapScene */
/* global MapCamera, MapColours, MapDots, MapLabels, MapLand */

/** Draws the map, and knows which paper is where. It sends the event "draw" after each frame. */
class MapScene extends EventTarget {
  /**
   * A 1 for each highlighted paper, or null when nothing is asked for.
   * @type {Uint8Array | null}
   */
  #lit = null;
  #litCount = 0;
  /**
   * The ringed paper, then its related papers.
   * @type {number[]}
   */
  #ringed = [];
  /** @type {MapLabel[]} */
  #labels = [];
  #dots = new MapDots(1, 1);
  #dotsAreStale = true;
  #awaitingFrame = false;

  /**
   * @param {MapPapers} papers
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLCanvasElement} land
   */
  constructor(papers, canvas, land) {
    super();
    this.papers = papers;
    this.canvas = canvas;
    this.land = land;
    this.context = MapColours.context(canvas);
    this.theme = MapColours.read(papers, canvas);
    this.camera = new MapCamera(Math.max(12, Math.sqrt(papers.count)), () => this.#redraw(true));
    MapLand.paint(land, papers, this.theme);
    this.#resize();
    new ResizeObserver(() => this.#resize()).observe(canvas);
    matchMedia("screen and (prefers-color-scheme: dark)").addEventListener("change", () => {
      this.theme = MapColours.read(papers, canvas);
      MapLand.paint(land, papers, this.theme);
      this.#resize();
    });
  }

  /** @param {Uint8Array | null} lit */
  highlight(lit) {
    this.#lit = lit;
    this.#litCount = lit?.reduce((sum, one) => sum + one, 0) ?? 0;
    this.land.classList.toggle("faint", lit !== null);
    this.#redraw(true);
  }

  /** @param {number[]} papers The one to ring, then those to draw a line to. */
  ring(papers) {
    this.#ringed = papers;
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
      if (distance >= limit || (this.#litCount && !this.#lit?.[paper])) continue;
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
    MapLand.follow(this.land, this.camera);
    this.context.putImageData(this.#dots.image, 0, 0);
    MapLabels.draw(this.context, this.#labels, this.camera, this.theme);
    this.#drawRing();
    this.dispatchEvent(new Event("draw"));
  }

  #stampDots() {
    const { x, y, areaOf } = this.papers;
    const density = this.context.getTransform().a;
    const { left, top, scaleX, scaleY } = this.camera.projection;
    const lit = this.#lit;
    /** @type {(wanted: number, radius: number, opacity: number, channels: number[][]) => void} */
    const stamp = (wanted, radius, opacity, channels) => {
      const brush = this.#dots.brush(radius * density, opacity);
      const colours = Int32Array.from(channels, MapDots.packed);
      for (let at = 0; at < x.length; at++) {
        if (lit && lit[at] !== wanted) continue;
        brush((left + x[at] * scaleX) * density, (top + y[at] * scaleY) * density, colours[areaOf[at]]);
      }
    };
    const { areas, dimmed } = this.theme;
    const plain = this.radius();
    this.#dots.clear();
    if (lit) stamp(0, plain * 0.85, 0.7, Array(areas.length).fill(dimmed));
    stamp(1, lit ? Math.min(this.radius(this.#litCount), plain + 2) : plain, lit ? 0.95 : 0.85, areas);
  }

  #drawRing() {
    const [centre, ...related] = this.#ringed.map((paper) => this.camera.toScreen(this.place(paper)));
    if (!centre) return;
    const { context, theme } = this;
    const radius = Math.max(this.radius(), 3);
    /** @type {(point: MapPoint, size: number, paper: number) => void} */
    const disc = (point, size, paper) => {
      context.beginPath();
      context.arc(point.x, point.y, size, 0, 2 * Math.PI);
      context.fillStyle = `rgb(${theme.areas[this.papers.areaOf[paper]].join()})`;
      context.fill();
      context.stroke();
    };
    Object.assign(context, { strokeStyle: theme.ink, lineWidth: 1, globalAlpha: 0.35 });
    context.beginPath();
    for (const point of related) {
      context.moveTo(centre.x, centre.y);
      context.lineTo(point.x, point.y);
    }
    context.stroke();
    context.globalAlpha = 1;
    related.forEach((point, at) => disc(point, radius, this.#ringed[at + 1]));
    context.lineWidth = 2;
    disc(centre, radius + 2.5, this.#ringed[0]);
  }
}
