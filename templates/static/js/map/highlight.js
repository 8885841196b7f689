"use strict";
/* exported MapHighlight */
/* global Finder, MapColours, MapData, Site */

/** The search box, the topic list and the legend. The address holds what they ask for: q, tag and area. */
class MapHighlight {
  static #TYPING_PAUSE_MS = 180;
  static #REST = "Other";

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
  #ask(changes) {
    const address = new URL(location.href);
    for (const [name, value] of Object.entries({ ...changes, paper: "" })) {
      if (value.trim()) address.searchParams.set(name, value);
      else address.searchParams.delete(name);
    }
    history.replaceState(history.state, "", address);
    this.onAsk();
    return this.#update();
  }

  async #update() {
    const turn = ++this.#latest;
    const { tags, areas, areaOf, positions, count } = this.scene.papers;
    const asked = new URLSearchParams(location.search);
    const [query, tagName, areaName] = ["q", "tag", "area"].map((name) => asked.get(name)?.trim() ?? "");
    const tag = tags.findIndex(({ name }) => name.toLowerCase() === tagName.toLowerCase());
    const area = [...areas, MapHighlight.#REST].indexOf(areaName);
    this.topics.value = tags[tag]?.name ?? "";
    this.areas.forEach((button, at) => button.setAttribute("aria-pressed", String(at === area)));
    this.clear.hidden = !(query || tagName || areaName);

    /** @type {number[][]} */
    const lists = [];
    try {
      if (query) {
        const ids = await Site.use("finder").then(() => Finder.ids(query));
        lists.push(ids.flatMap((id) => positions.get(id) ?? []));
      }
      if (tagName) lists.push(await MapData.tagged(tag));
      if (areaName) lists.push([...areaOf.keys()].filter((paper) => areaOf[paper] === area));
    } catch {
      if (turn === this.#latest) this.#show(null, "The search could not be loaded. Try again.");
      return;
    }
    if (turn !== this.#latest) return;
    const [first, ...others] = lists;
    const required = others.map((list) => new Set(list));
    const found = first?.filter((paper) => required.every((set) => set.has(paper)));
    if (!found) this.#show(null, "");
    else if (tagName && tag < 0) this.#show(found, `There is no topic “${tagName}”.`);
    else if (!found.length) this.#show(found, "No paper matches.");
    else
      this.#show(found, `${found.length.toLocaleString("en")} of ${count.toLocaleString("en")} highlighted.`);
  }

  /**
   * @param {number[] | null} papers
   * @param {string} status
   */
  #show(papers, status) {
    const lit = new Uint8Array(this.scene.papers.count);
    for (const paper of papers ?? []) lit[paper] = 1;
    this.papers = papers;
    this.status.textContent = status;
    this.scene.highlight(papers && lit);
  }

  #listTopics() {
    const { tags } = this.scene.papers;
    const areas = [...new Set(tags.map((tag) => tag.area))].sort(
      (a, b) => Number(!a) - Number(!b) || a.localeCompare(b),
    );
    for (const area of areas) {
      const group = Object.assign(document.createElement("optgroup"), { label: area || "Tags" });
      for (const { name, count } of tags.filter((tag) => tag.area === area)) {
        group.append(new Option(`${name} (${count.toLocaleString("en")})`, name));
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
      const button = Object.assign(document.createElement("button"), { type: "button" });
      button.style.setProperty("--colour", `var(${MapColours.property(papers, area)})`);
      button.append(
        Object.assign(document.createElement("span"), { textContent: name }),
        " ",
        Object.assign(document.createElement("span"), {
          className: "count",
          textContent: count.toLocaleString("en"),
        }),
      );
      button.addEventListener("click", () =>
        this.#ask({ area: button.getAttribute("aria-pressed") === "true" ? "" : name }),
      );
      if (count) legend.appendChild(document.createElement("li")).append(button);
      return button;
    });
  }
}
