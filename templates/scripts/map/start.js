// map.html: puts the map's parts together, and says what each gesture does.

import * as Data from "../data/catalogue.js";
import { select } from "../support/dom.js";
import { gettext } from "../support/gettext.js";
import { MapCard } from "./card.js";
import * as MapData from "./data.js";
import * as MapGestures from "./gestures.js";
import { MapHighlight } from "./highlight.js";
import { MapScene } from "./scene.js";
import * as MapText from "./text.js";
/** @import { MapPapers, MapPoint } from "./data.js" */
/** @import { MapActions } from "./gestures.js" */

const REST_MS = 120;
/** The pointer must rest this long on a dot to replace a pinned card, so that it can cross dots on its way there. */
const LINGER_MS = 350;
const REACH = { mouse: 8, finger: 22 };
/** About how many papers surround one that the map is centred on. */
const SURROUNDING = 90;

/**
 * Call `action` whenever the map has come to rest.
 * @param {MapScene} scene
 * @param {() => void} action
 */
function atRest(scene, action) {
  let timer = 0;
  scene.addEventListener("draw", () => {
    clearTimeout(timer);
    timer = setTimeout(action, REST_MS);
  });
}

/**
 * @param {MapScene} scene
 * @param {number} paper
 */
function viewOf(scene, paper) {
  return {
    ...scene.place(paper),
    zoom: Math.max(scene.camera.target.zoom, Math.sqrt(scene.papers.count / SURROUNDING), 1.5),
  };
}

/**
 * @param {MapScene} scene
 * @param {MapCard} card
 * @param {MapHighlight} highlight
 * @returns {MapActions}
 */
function actions(scene, card, highlight) {
  /** @type {(point: MapPoint, reach: number) => number | undefined} */
  const paperAt = (point, reach) => scene.nearest(point, 1, scene.radius() + reach)[0];
  let aiming = false;
  let lingering = 0;
  /** @type {number[]} */
  let tour = [];
  atRest(scene, () => {
    if (aiming)
      card.show(
        scene.nearest(scene.camera.middle, 1).find((paper) => scene.shows(paper)),
        true,
      );
    aiming = false;
  });
  return {
    hover(point) {
      const onCard = point !== null && card.covers(point);
      const paper = point && !onCard ? paperAt(point, REACH.mouse) : undefined;
      scene.canvas.classList.toggle("over-paper", onCard || paper !== undefined);
      clearTimeout(lingering);
      if (!card.pinned) card.show(paper, false);
      else if (paper !== undefined && paper !== card.paper)
        lingering = setTimeout(() => card.show(paper, false), LINGER_MS);
    },
    tap(point, event) {
      const byMouse = event.pointerType === "mouse";
      const paper = card.covers(point) ? card.paper : paperAt(point, byMouse ? REACH.mouse : REACH.finger);
      if (paper === undefined || (!byMouse && paper !== card.paper)) card.show(paper, true);
      else if (event.ctrlKey || event.metaKey || event.button === 1)
        window.open(card.address(paper), "_blank", "noopener");
      else location.assign(card.address(paper));
    },
    aim() {
      aiming = true;
      tour = [];
    },
    step(by) {
      if (highlight.papers?.length) tour = highlight.papers;
      else if (!tour.includes(card.paper ?? -1)) tour = scene.nearest(scene.camera.middle, SURROUNDING);
      const at = tour.indexOf(card.paper ?? -1);
      const paper = tour[at < 0 ? 0 : (at + by + tour.length) % tour.length];
      aiming = false;
      card.show(paper, true);
      scene.camera.flyTo(viewOf(scene, paper));
    },
    open() {
      if (card.paper !== undefined && scene.shows(card.paper)) location.assign(card.address(card.paper));
    },
    dismiss: () => card.show(undefined, false),
  };
}

/**
 * The paper with this id, which may be an alias.
 * @param {MapPapers} papers
 * @param {string} id
 */
async function positionOf({ positions }, id) {
  if (positions.has(id)) return positions.get(id);
  return positions.get((await Data.paper(id))?.id ?? "");
}

/** @param {HTMLElement} status */
async function start(status) {
  const papers = await MapData.papers();
  const scene = new MapScene(
    papers,
    /** @type {HTMLCanvasElement} */ (select(".map-points")),
    /** @type {HTMLCanvasElement} */ (select(".map-land")),
  );
  const card = new MapCard(select(".map-card"), scene);
  const controls = {
    form: /** @type {HTMLFormElement} */ (select(".map-find")),
    legend: select(".map-legend"),
    status,
  };
  const highlight = new MapHighlight(scene, controls, () => card.show(undefined, false));
  MapGestures.follow(scene.canvas, scene.camera, actions(scene, card, highlight));

  const details = /** @type {HTMLDetailsElement} */ (select(".map-text"));
  const lists = {
    regions: select("[data-map-regions]"),
    papers: select("[data-map-papers]"),
  };
  const updateText = MapText.updater(scene, { details, ...lists });
  details.addEventListener("toggle", updateText);
  atRest(scene, updateText);

  // Coming back from a paper finds the map as it was left.
  const leftAt = history.state?.view;
  if (leftAt) scene.camera.jumpTo(leftAt);
  atRest(scene, () => {
    if (JSON.stringify(history.state?.view) !== JSON.stringify(scene.camera.view)) {
      history.replaceState({ view: scene.camera.view }, "");
    }
  });

  const id = new URLSearchParams(location.search).get("paper");
  await highlight.restore();
  if (!id) return;
  const paper = await positionOf(papers, id);
  if (paper === undefined) status.textContent = gettext("That paper is not in this catalogue.");
  else if (!leftAt) scene.camera.jumpTo(viewOf(scene, paper));
  card.show(paper, true);
}

const status = select("[data-map-status]");
start(status).catch(() => (status.textContent = gettext("The map could not be loaded. Reload the page to try again.")));
