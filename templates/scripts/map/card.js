// The preview beside a paper's dot. A pinned one stays when the pointer moves on, and can be opened or closed.
// Drags and pinches go through it to the map.

import * as Data from "../data/catalogue.js";
import { button, element } from "../support/dom.js";
import { gettext, ngettext } from "../support/gettext.js";
import { siteRoot } from "../support/site.js";
/** @import { MapPoint } from "./data.js" */
/** @import { MapScene } from "./scene.js" */

export class MapCard {
  static #GAP = 14;
  static #EDGE = 8;

  /** @type {number | undefined} */
  paper;
  pinned = false;

  /**
   * @param {HTMLElement} box
   * @param {MapScene} scene
   */
  constructor(box, scene) {
    this.box = box;
    this.scene = scene;
    scene.addEventListener("draw", () => this.#place());
  }

  /** @param {number} paper */
  address(paper) {
    return `${siteRoot}papers/${this.scene.papers.ids[paper]}.html`;
  }

  /**
   * @param {number | undefined} paper None closes the card.
   * @param {boolean} pinned
   */
  async show(paper, pinned) {
    this.pinned = pinned && paper !== undefined;
    this.box.classList.toggle("pinned", this.pinned);
    if (paper === this.paper) return;
    this.paper = paper;
    this.box.replaceChildren();
    this.scene.ring(paper === undefined ? [] : [paper]);
    if (paper === undefined) return;

    const { ids, positions } = this.scene.papers;
    const data = await Data.paper(ids[paper]).catch(() => null);
    if (paper !== this.paper) return;
    const open = element("a", { href: this.address(paper), class: "map-open" }, gettext("Open the paper"));
    const close = button({ "aria-label": gettext("Close the preview") }, "×", () => {
      this.show(undefined, false);
      this.scene.canvas.focus({ preventScroll: true });
    });
    this.box.replaceChildren(
      ...(data ? MapCard.#summary(Data.card(data)) : [gettext("No preview could be loaded.")]),
      open,
      close,
    );
    this.#place();
    const related = data ? await Data.neighbours(data.id).catch(() => []) : [];
    if (paper !== this.paper) return;
    /** @type {(some: string[]) => number[]} */
    const placed = (some) => some.flatMap((id) => positions.get(id) ?? []);
    this.scene.ring([paper, ...placed(related.map(({ id }) => id))]);

    const links = await Data.citations(ids[paper]).catch(() => null);
    if (paper !== this.paper || !links || !(links.cites.length || links.citedBy.length)) return;
    // Arrows replace the lines to related papers, since two kinds of line could not be told apart.
    this.scene.ring([paper], placed(links.cites), placed(links.citedBy));
    const said = [
      links.cites.length && ngettext("Cites {count} paper here", "Cites {count} papers here", links.cites.length),
      links.citedBy.length &&
        ngettext("Cited by {count} paper here", "Cited by {count} papers here", links.citedBy.length),
    ].filter(Boolean);
    open.before(element("p", { class: "muted", "data-map-citations": "" }, said.join(" · ")));
    this.#place();
  }

  /**
   * Whether the card is pinned and lies at this point of the map.
   * @param {MapPoint} point
   */
  covers({ x, y }) {
    const [card, map] = [this.box, this.scene.canvas].map((each) => each.getBoundingClientRect());
    const [across, down] = [map.left + x - card.left, map.top + y - card.top];
    return this.pinned && across > 0 && across < card.width && down > 0 && down < card.height;
  }

  /**
   * The parts of a paper's list item that fit a preview.
   * @param {HTMLElement} item
   */
  static #summary(item) {
    const title = element("p", { class: "map-title" }, ...(item.querySelector("h3") ?? item).childNodes);
    return [title, ...item.querySelectorAll(".by:not([data-cited]), .gist")];
  }

  /** Beside the dot where there is room, or else above or below it. */
  #place() {
    const { box, scene } = this;
    const dot = this.paper === undefined ? null : scene.camera.toScreen(scene.place(this.paper));
    box.hidden = !dot || !scene.camera.shows(dot) || !box.hasChildNodes();
    if (!dot || box.hidden) return;
    const [gap, edge] = [MapCard.#GAP, MapCard.#EDGE];
    const { offsetWidth: width, offsetHeight: height } = box;
    const [lastX, lastY] = [scene.camera.width - width - edge, scene.camera.height - height - edge];
    const beside = [dot.x + gap, dot.x - gap - width].find((x) => x >= edge && x <= lastX);
    const clear = dot.y <= scene.camera.height / 2 + 1 ? dot.y + gap : dot.y - gap - height;
    const x = beside ?? Math.max(edge, Math.min(dot.x - width / 2, lastX));
    const y = Math.max(edge, Math.min(beside === undefined ? clear : dot.y - 2 * gap, lastY));
    box.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
  }
}
