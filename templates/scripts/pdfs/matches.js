// The matches inside the site's PDFs, which stand under the results from titles and abstracts.

import * as Data from "../data/catalogue.js";
import { button, element, select } from "../support/dom.js";
import { formatNumber, gettext } from "../support/gettext.js";
import { siteRoot } from "../support/site.js";
import * as PdfSearch from "./search.js";
/** @import { Found } from "../search/finder.js" */
/** @import { Terms } from "../search/terms.js" */
/** @import { Condition, Passage, Pdf } from "./search.js" */

/** Each match loads its PDF's text. */
const AT_ONCE = 5;
/** A table or a list of references can run for a page without a full stop. */
const CHARACTERS = { before: 150, all: 400 };

const list = element("ol", { class: "papers" });
const failure = element("p", { class: "find-failure", role: "alert" });
const more = button({ class: "button" }, gettext("Show more"), () => showMore());
const section = element(
  "section",
  { "data-pdf-matches": "", hidden: "" },
  element("h2", { class: "find-divider" }, gettext("Found inside PDFs")),
  list,
  failure,
  element("p", { class: "more" }, more),
);
/** Beside the count of results, since the matches may stand far down. */
const shortcut = button(
  { class: "find-link", "data-pdf-shortcut": "", hidden: "" },
  `${gettext("Found inside PDFs")} ↓`,
  () => {
    section.scrollIntoView();
    list.querySelector("a")?.focus({ preventScroll: true });
  },
);
let showMore = async () => {};
let latest = 0;

/**
 * @param {string} sentence
 * @param {Condition} condition
 * @param {Terms} terms
 */
function excerpt(sentence, condition, terms) {
  const wanted = new Set(PdfSearch.wantedRuns(condition).flatMap((run) => run.split(" ")));
  const marks = [...sentence.matchAll(terms.asWritten)].filter(([word]) =>
    terms.of(terms.content(terms.wordsOfPiece(word))).some((term) => wanted.has(term)),
  );
  const from = sentence.length > CHARACTERS.all ? Math.max(0, (marks[0]?.index ?? 0) - CHARACTERS.before) : 0;
  const end = from + CHARACTERS.all;
  const line = element("p", { class: "gist" }, from ? "…" : "");
  let at = from;
  for (const { 0: word, index } of marks.filter((mark) => mark.index < end)) {
    line.append(sentence.slice(at, index), element("mark", {}, word));
    at = index + word.length;
  }
  line.append(sentence.slice(at, end), end < sentence.length ? "…" : "");
  return line;
}

/**
 * The paper's card with the sentence in place of its own. A PDF that only a page links to goes by its name.
 * @param {Pdf} pdf
 * @param {number} page
 * @param {HTMLElement} sentence
 */
async function itemOf({ route, papers }, page, sentence) {
  const address = siteRoot + route.split("/").map(encodeURIComponent).join("/");
  const paper = papers.length ? await Data.paper(papers[0]) : null;
  const title = element("h3", {}, element("a", { href: address }, route.split("/").at(-1) ?? ""));
  const item = paper ? Data.card(paper) : element("li", { class: "card" }, title);
  const label = gettext("Page {page} of the PDF", { page: formatNumber(page) });
  const link = element("p", { class: "why" }, element("a", { href: `${address}#page=${page}` }, label));
  const gist = item.querySelector(".gist");
  if (gist) gist.replaceWith(sentence, link);
  else item.append(sentence, link);
  return item;
}

/**
 * @param {Pdf[]} waiting It loses those that are looked at.
 * @param {Condition} condition
 * @param {Terms} terms
 */
async function nextItems(waiting, condition, terms) {
  /** @type {HTMLElement[]} */
  const items = [];
  while (waiting.length && items.length < AT_ONCE) {
    const batch = waiting.slice(0, AT_ONCE - items.length).map(async (pdf) => {
      const passage = await PdfSearch.passageOf(pdf, condition, terms);
      return passage ? [await itemOf(pdf, passage.page, excerpt(passage.sentence, condition, terms))] : [];
    });
    items.push(...(await Promise.all(batch)).flat());
    waiting.splice(0, batch.length);
  }
  return items;
}

export function clear() {
  latest++;
  section.hidden = shortcut.hidden = true;
  list.replaceChildren();
}

/**
 * @param {string} query As it was typed: a word that no abstract has, and so was corrected, may be in a PDF.
 * @param {Found} found
 * @param {(id: string | undefined) => boolean} isWanted Whether a paper passes the filters and is no result yet.
 */
export async function show(query, found, isWanted) {
  const turn = latest;
  select("[data-results]").parentElement?.append(section);
  select("[data-find-count]").after(shortcut);
  section.ariaBusy = "true";
  const fields = ["title", "author", "abstract", "like", ...(await Data.fields()).map(({ name }) => name)];
  const condition = found.error ? null : PdfSearch.conditionOf(query, fields, found.terms);
  if (turn !== latest) return;
  if (!condition) return void (section.ariaBusy = "false");
  /** @type {Pdf[] | undefined} */
  let waiting;
  showMore = async () => {
    more.disabled = true;
    try {
      waiting ??= (await PdfSearch.candidates(condition))
        .filter(({ papers }) => (papers.length ? papers.some(isWanted) : isWanted(undefined)))
        .map((pdf) => ({ ...pdf, papers: pdf.papers.filter(isWanted) }));
      const items = await nextItems(waiting, condition, found.terms);
      if (turn !== latest) return;
      list.append(...items);
      failure.replaceChildren();
    } catch (error) {
      failure.replaceChildren(await Data.explain(error));
    }
    if (turn !== latest) return;
    more.disabled = false;
    section.ariaBusy = "false";
    more.hidden = waiting?.length === 0;
    section.hidden = !list.childElementCount && !failure.textContent;
    shortcut.hidden = !list.childElementCount || !found.ids.length;
    if (!list.childElementCount || found.ids.length) return;
    // "Nothing was found" would now be untrue.
    select("[data-find-message]").hidden = true;
    select("[data-find-count]").textContent = select("[data-find-status]").textContent = gettext("Only in PDFs");
  };
  await showMore();
}
