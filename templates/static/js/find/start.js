"use strict";
/* global Data, Finder, FindState, FindView, gettext, Site */

// The search box. The rest of search loads only once the reader shows an interest in it.
{
  const TYPING_PAUSE = 70;
  const form = document.querySelector("form[data-search]");
  const box = form?.querySelector("input");
  const view = /** @type {HTMLElement | null} */ (document.querySelector("[data-find]"));
  const browse = document.querySelector("[data-browse]");
  const siteTitle = document.title;

  if (form && box && view) {
    /** One run of typing is one step for the back button. */
    let typing = false;
    let timer = 0;
    let loaded = false;

    const load = async () => {
      await Site.use("find-view");
      loaded = true;
    };

    const show = async () => {
      view.ariaBusy = "true";
      const { filters, sort } = FindState.read();
      // Only the catalogue knows which parameters are filters. Without it, the view reports the failure.
      if (!loaded && (filters.length || sort)) {
        await Site.use("data")
          .then(async () => FindState.learn(await Data.catalogue()))
          .catch(() => {});
      }
      const search = FindState.read();
      const active = FindState.isActive(search);
      if (box.value.trim() !== search.q.trim()) box.value = search.q;
      document.title = active ? `${search.q.trim() || gettext("Papers")} · ${siteTitle}` : siteTitle;
      // Taken out, not hidden, so that every paper on the page is a result.
      if (active) browse?.remove();
      else if (browse && !browse.isConnected) view.after(browse);
      if (active && !loaded) {
        await load().catch(() => {
          view
            .querySelector("[data-find-count]")
            ?.replaceChildren(gettext("Search could not be loaded. Check your connection."));
        });
      }
      view.hidden = !FindState.isActive(FindState.read());
      if (loaded) FindView.update();
      else view.ariaBusy = "false";
    };

    const search = () => {
      clearTimeout(timer);
      const before = location.search;
      FindState.write({ q: box.value }, { replace: typing });
      typing ||= location.search !== before;
    };

    box.addEventListener("input", () => {
      clearTimeout(timer);
      view.ariaBusy = "true";
      timer = setTimeout(search, TYPING_PAUSE);
    });
    box.addEventListener("blur", () => {
      if (box.value.trim() !== FindState.read().q.trim()) search();
      typing = false;
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      search();
      typing = false;
      if (matchMedia("(pointer: coarse)").matches) box.blur();
    });
    // A failure here is met again, and explained, when there is a query.
    box.addEventListener(
      "focus",
      () =>
        load()
          .then(() => Finder.prepare())
          .catch(() => {}),
      { once: true },
    );

    addEventListener("findchange", show);
    addEventListener("popstate", () => {
      clearTimeout(timer);
      typing = false;
      show();
    });
    // What was typed before this script arrived.
    if (box.value && document.activeElement === box) search();
    else show();
  }
}
