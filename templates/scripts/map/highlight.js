// The search box, the topic list and the legend. The address holds what they ask for: q, tag and area.

import * as Finder from "../search/finder.js";
import { button, element } from "../support/dom.js";
import { formatNumber, gettext, ngettext } from "../support/gettext.js";
import * as MapColours from "./colours.js";
import * as MapData from "./data.js";
/** @import { Found } from "../search/finder.js" */
/** @import { MapScene } from "./scene.js" */

export class MapHighlight {
  static #TYPING_PAUSE_MS = 180;
  /** The address's name for the papers with no colour of their own. */
  static #REST = "Other";
  /** Where no paper has every word, this many of the closest are highlighted. */
  static #CLOSEST = 10;

  /**
   * The highlighted papers, the best match first, or null when nothing is asked for.
   * @type {number[] | null}
   */
  papers = null;
  #latest = 0;
  #typing = 0;

  /**
   * @param {MapScene} scene
   * @param {{form: HTMLFormElement, legend: HTMLElement, status: HTMLElement}} parts
   * @param {() => void} onAsk
   */
  constructor(scene, { form, legend, status }, onAsk) {
    this.scene = scene;
    this.status = status;
    this.onAsk = onAsk;
    this.search = /** @type {HTMLInputElement} */ (form.elements.namedItem("q"));
    this.topics = /** @type {HTMLSelectElement} */ (form.elements.namedItem("tag"));
    this.clear = /** @type {HTMLElement} */ (form.querySelector("[type=reset]"));
    this.#listTopics();
    this.areas = this.#listAreas(legend);

    this.search.addEventListener("input", () => {
      clearTimeout(this.#typing);
      this.#typing = setTimeout(() => this.#ask({ q: this.search.value }), MapHighlight.#TYPING_PAUSE_MS);
    });
    this.topics.addEventListener("change", () => this.#ask({ tag: this.topics.value }));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#ask({ q: this.search.value });
    });
    form.addEventListener("reset", () => {
      this.#ask({ q: "", tag: "", area: "" });
      this.search.focus();
    });
  }

  /** Make the controls and the map agree with the address. */
  restore() {
    const query = new URLSearchParams(location.search).get("q");
    // The reader may have started typing before the map arrived.
    if (query === null && this.search.value) return this.#ask({ q: this.search.value });
    this.search.value = query ?? "";
    return this.#update();
  }

  /** @param {Record<string, string>} changes */
  async #ask(changes) {
    const address = new URL(location.href);
    for (const [name, value] of Object.entries({ ...changes, paper: "" })) {
      if (value.trim()) address.searchParams.set(name, value);
      else address.searchParams.delete(name);
    }
    history.replaceState(history.state, "", address);
    this.onAsk();
    await this.#update();
    this.scene.reveal();
  }

  async #update() {
    const turn = ++this.#latest;
    const { tags, areas, areaOf, positions } = this.scene.papers;
    const asked = new URLSearchParams(location.search);
    const [query, tagName, areaName] = ["q", "tag", "area"].map((name) => asked.get(name)?.trim() ?? "");
    const tag = tags.findIndex(({ name }) => name.toLowerCase() === tagName.toLowerCase());
    const area = [...areas, MapHighlight.#REST].indexOf(areaName);
    this.topics.value = tags[tag]?.name ?? "";
    this.areas.forEach((toggle, at) => toggle.setAttribute("aria-pressed", String(at === area)));
    this.clear.hidden = !(query || tagName || areaName);

    /** @type {number[][]} */
    const lists = [];
    /** @type {Found | undefined} */
    let answer;
    try {
      if (query) {
        answer = await Finder.find(query);
        const ids = answer.ids.slice(0, answer.main || MapHighlight.#CLOSEST);
        lists.push(ids.flatMap((id) => positions.get(id) ?? []));
      }
      if (tagName) lists.push(await MapData.tagged(tag));
      if (areaName) lists.push([...areaOf.keys()].filter((paper) => areaOf[paper] === area));
    } catch {
      if (turn === this.#latest)
        this.#show(null, gettext("The search could not be loaded. Reload the page to try again."));
      return;
    }
    if (turn !== this.#latest) return;
    const [first, ...others] = lists;
    const required = others.map((list) => new Set(list));
    const found = first?.filter((paper) => required.every((set) => set.has(paper)));
    if (!found) this.#show(null, "");
    else if (tagName && tag < 0) this.#show(found, gettext("There is no topic “{name}”.", { name: tagName }));
    else this.#show(found, this.#inWords(found.length, answer));
  }

  /**
   * @param {number} count
   * @param {Found} [answer] The search's, if there is a query.
   */
  #inWords(count, answer) {
    if (!count) return answer?.error || gettext("No paper matches.");
    if (answer && !answer.exact)
      return ngettext("{count} best match highlighted.", "{count} best matches highlighted.", count);
    const values = { count: formatNumber(count), total: formatNumber(this.scene.papers.count) };
    return answer?.corrected
      ? gettext("{count} of {total} highlighted, for “{query}”.", { ...values, query: answer.corrected })
      : gettext("{count} of {total} highlighted.", values);
  }

  /**
   * @param {number[] | null} papers
   * @param {string} status
   */
  #show(papers, status) {
    this.papers = papers;
    this.status.textContent = status;
    this.scene.highlight(papers);
  }

  #listTopics() {
    const { tags } = this.scene.papers;
    const areas = [...new Set(tags.map((tag) => tag.area))].sort(
      (a, b) => Number(!a) - Number(!b) || a.localeCompare(b),
    );
    for (const area of areas) {
      const label = area ? gettext(area) : gettext("Other topics");
      const group = element("optgroup", { label });
      for (const { name, count } of tags.filter((tag) => tag.area === area)) {
        group.append(new Option(`${gettext(name)} (${formatNumber(count)})`, name));
      }
      this.topics.append(group);
    }
    this.topics.hidden = !tags.length;
  }

  /**
   * @param {HTMLElement} legend
   * @returns {HTMLElement[]} A button for each area.
   */
  #listAreas(legend) {
    const { papers } = this.scene;
    return [...papers.areas, MapHighlight.#REST].map((name, area) => {
      const count = papers.areaOf.filter((one) => one === area).length;
      const label = area < papers.areas.length ? gettext(name) : gettext("Other");
      const toggle = button({ style: `--colour: var(${MapColours.property(papers, area)})` }, "", () =>
        this.#ask({ area: toggle.getAttribute("aria-pressed") === "true" ? "" : name }),
      );
      toggle.append(element("span", {}, label), " ", element("span", { class: "count" }, formatNumber(count)));
      if (count) legend.append(element("li", {}, toggle));
      return toggle;
    });
  }
}
