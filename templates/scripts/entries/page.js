// assets/js/page.js, the one script of a paper's page or a list. It starts the features that any page may have.
//
// A page that is opened from a folder cannot load modules, so esbuild bundles them into one classic script.
// There `import()` downloads nothing: it only keeps a module from running on the pages that do not need it.
// Each feature starts on its own, so a fault in one leaves the others working.

import { has } from "../support/dom.js";
import { loadTranslations } from "../support/gettext.js";
import { addStyleSheet, pageKind } from "../support/site.js";

/** Modules translate their labels as they start, so each feature waits for this. */
export const translated = loadTranslations();

/** Settles once the reader's marks are read, and stand under their papers' present ids. */
export const marksStarted = startMarks();

async function startMarks() {
  const styled = addStyleSheet("desk");
  await translated;
  const [Marks, FormerIds] = await Promise.all([import("../marks/marks.js"), import("../marks/former-ids.js")]);
  await Promise.all([Marks.ready, styled]);
  import("../cards/start.js");
  import("../cards/keys.js");
  import("../cards/scroll-position.js");
  import("../programme/times.js");
  if (pageKind === "schedule") import("../programme/schedule-page.js");
  await FormerIds.followed;
}

async function startOfflineButton() {
  // A folder is offline already, and a browser complains of a manifest in one.
  if (location.protocol === "file:") return document.querySelector("link[rel=manifest]")?.remove();
  if (!("serviceWorker" in navigator && "caches" in self)) return;
  await Promise.all([translated, addStyleSheet("offline")]);
  import("../offline/keep-button.js");
}

document.documentElement.classList.add("js");
if (has("link[rel=manifest]")) startOfflineButton();
translated.then(() => {
  if (has("[data-brief]")) import("../cards/full-cards.js");
  if (has("[data-not-found]")) import("../page/not-found.js");
  if (has("meta[name=citation_abstract]:not([content])")) import("../page/abstract-tag.js");
});
