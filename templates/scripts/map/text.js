// Lists the regions and papers that are in view, for screen readers and for anyone who would rather read.

import * as Data from "../data/catalogue.js";
import { button, element } from "../support/dom.js";
import { formatNumber } from "../support/gettext.js";
/** @import { MapScene } from "./scene.js" */

const REGIONS = 30;
const PAPERS = 10;

/**
 * @param {MapScene} scene
 * @param {HTMLElement} list
 */
function listRegions(scene, list) {
  const { camera, papers } = scene;
  const inView = papers.regions.filter((region) => camera.shows(camera.toScreen(region))).slice(0, REGIONS);
  const focused = list.contains(document.activeElement) ? document.activeElement?.textContent : null;
  list.replaceChildren();
  for (const region of inView) {
    const zoom = 0.7 * Math.sqrt(papers.count / region.size);
    const chip = button({ class: "chip" }, region.label, () => camera.flyTo({ ...region, zoom }));
    chip.append(" ", element("span", { class: "count" }, formatNumber(region.size)));
    list.append(element("li", {}, chip));
    if (chip.textContent === focused) chip.focus({ preventScroll: true });
  }
}

/**
 * A function that brings the lists up to date, if they are open and the view has changed.
 * @param {MapScene} scene
 * @param {{details: HTMLDetailsElement, regions: HTMLElement, papers: HTMLElement}} parts
 */
export function updater(scene, { details, regions, papers }) {
  let listed = "";
  return async () => {
    if (!details.open) return;
    const ids = scene.nearest(scene.camera.middle, PAPERS).map((paper) => scene.papers.ids[paper]);
    const wanted = JSON.stringify([ids, scene.camera.view]);
    if (wanted === listed) return;
    listed = wanted;
    listRegions(scene, regions);
    const found = await Promise.all(ids.map((id) => Data.paper(id).catch(() => null)));
    if (wanted === listed) papers.replaceChildren(...found.flatMap((data) => (data ? Data.card(data) : [])));
  };
}
