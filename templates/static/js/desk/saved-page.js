"use strict";
/* global Backup, Exports, Lookup, MarkFormat, Marks, FormerIds, Notice, SavedList, Share, Suggestions, Widgets */

// saved.html: one of the reader's own lists, or a preview of a list that was shared with them.
FormerIds.followed.then(() => {
  const { part, all, count } = Widgets;
  /** @type {Map<string, "saved" | "note" | "read">} */
  const VIEWS = new Map([
    ["#saved", "saved"],
    ["#noted", "note"],
    ["#read", "read"],
  ]);
  const heading = part("h1");
  const ownTitle = heading.textContent;
  let view = "#saved";
  /** @type {{papers: PaperData[], unknown: number} | null} */
  let shared = null;

  function listed() {
    return shared ? shared.papers.map((paper) => paper.id) : Marks.ids(VIEWS.get(view));
  }

  /** @param {unknown} error */
  async function couldNotLoad(error) {
    Notice.warn(await Notice.whyNotLoaded(error));
  }

  function storageWarning() {
    const { size } = Marks.unreadable();
    const unreadable =
      `This page cannot read ${count(size, "stored mark")}: damaged, or from a newer version of the site. ` +
      "Nothing was removed, and a backup holds everything.";
    return Marks.whyBlocked() || (size ? unreadable : "");
  }

  /** @param {{papers: PaperData[], unknown: number}} list */
  function describeShared({ papers, unknown }) {
    const fresh = papers.filter((paper) => !Marks.get(paper.id).saved).length;
    const sentences = [
      `This link lists ${count(papers.length + unknown)}.`,
      unknown && `${unknown} of them ${unknown === 1 ? "is" : "are"} not in this catalogue.`,
      fresh && "Nothing is added to your own list unless you ask.",
      !fresh && papers.length && "You have saved all that are here.",
    ];
    part("[data-shared-summary]").textContent = sentences.filter(Boolean).join(" ");
    Object.assign(part("[data-shared-add]"), { hidden: !fresh, textContent: `Add ${count(fresh)} to my saved papers` });
  }

  function refresh() {
    const ids = listed();
    for (const link of all("[data-views] a")) {
      const hash = link.getAttribute("href") ?? "";
      link.ariaCurrent = hash === view ? "page" : null;
      part(".count", link).textContent = Marks.ids(VIEWS.get(hash)).length.toLocaleString("en");
    }
    const emptyView = shared || ids.length ? "" : view;
    for (const hint of all("[data-empty]")) hint.hidden = `#${hint.dataset.empty}` !== emptyView;
    Object.assign(part("[data-warning]"), { textContent: storageWarning(), hidden: !storageWarning() });
    Share.withdrawUnlessFor(ids);
    if (shared) describeShared(shared);
    else Suggestions.update().catch(couldNotLoad);
    SavedList.show(ids).catch(couldNotLoad);
  }

  /** @param {string[]} ids */
  async function lookUpShared(ids) {
    const found = await Lookup.papers(ids);
    const papers = new Map(found.flatMap((paper) => (paper ? [[paper.id, paper]] : [])));
    return { papers: [...papers.values()], unknown: found.filter((paper) => !paper).length };
  }

  async function route() {
    const { hash } = location;
    const ids = Share.received();
    const list = ids && (await lookUpShared(ids));
    if (hash !== location.hash) return;
    shared = list;
    view = VIEWS.has(hash) ? hash : "#saved";
    heading.textContent = shared ? "A shared list" : ownTitle;
    part("[data-shared]").hidden = !shared;
    for (const own of all("[data-views], [data-own], [data-share]")) own.hidden = Boolean(shared);
    part("[data-desk]").hidden = false;
    SavedList.clear();
    refresh();
  }

  async function addShared() {
    const fresh = (shared?.papers ?? []).filter((paper) => !Marks.get(paper.id).saved);
    const now = Date.now();
    /** @type {[string, Mark][]} */
    const marks = fresh.map(({ id, cite }, place) => [
      id,
      { ...MarkFormat.NONE, saved: true, title: /** @type {Cite} */ (cite).csl.title, at: now + place },
    ]);
    if (!(await Marks.merge(marks))) return;
    Notice.say(`Added ${count(marks.length)} to your saved papers.`);
    part("[data-shared] a").focus();
  }

  const picker = /** @type {HTMLInputElement} */ (part("input[type=file]"));
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) await Backup.restore(file);
    picker.value = "";
    route().catch(couldNotLoad);
  });
  part("[data-restore]").addEventListener("click", () => picker.click());
  part("[data-back-up]").addEventListener("click", Backup.download);
  part("[data-share]").addEventListener("click", () => Share.offer(listed()));
  part("[data-shared-add]").addEventListener("click", addShared);
  part("[data-more]").addEventListener("click", () => SavedList.showMore().catch(couldNotLoad));
  part("[data-again]").addEventListener("click", () => Suggestions.show().catch(couldNotLoad));
  part("[data-actions]").prepend(Exports.menu(async () => listed()));
  // "Skip to content" changes the address too, and is no request for another list.
  addEventListener("hashchange", () => location.hash === "#main" || route().catch(couldNotLoad));
  Marks.onChange(() => part("[data-desk]").hidden || refresh());
  route().catch(couldNotLoad);
});
