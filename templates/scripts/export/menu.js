// The controls that copy or download papers: a menu for a list, and a row on a paper's page.

import * as Data from "../data/catalogue.js";
import * as Marks from "../marks/marks.js";
import * as Notice from "../page/notice.js";
import { button, checkbox, element, paperCount } from "../support/dom.js";
import { formatNumber, gettext, ngettext } from "../support/gettext.js";
import { siteRoot } from "../support/site.js";
import * as Deliver from "./deliver.js";
import { WRITERS, referencesAsHtml } from "./formats.js";
/** @import { PaperData } from "../data/catalogue.js" */
/** @import { Cite, Exported } from "./formats.js" */

/**
 * @typedef {{name: string, extension: string, type: string, cites: boolean, prefix?: string}} ExportFormat
 * @typedef {{getIds: () => string[], getName: () => string, withNotes: () => boolean}} ExportSource
 */

/** @type {ExportFormat[]} */
const FORMATS = [
  { name: "BibTeX", extension: "bib", type: "application/x-bibtex", cites: true },
  { name: "RIS", extension: "ris", type: "application/x-research-info-systems", cites: true },
  { name: "CSL-JSON", extension: "json", type: "application/json", cites: true },
  { name: "Markdown", extension: "md", type: "text/markdown", cites: false },
  // Excel takes a file for UTF-8 only if it starts with a byte order mark.
  { name: "CSV", extension: "csv", type: "text/csv", cites: false, prefix: "\uFEFF" },
];
/** @returns {ExportFormat} Only a site with a citation style has it. */
const referenceFormat = () => ({ name: gettext("References"), extension: "txt", type: "text/plain", cites: true });

class NothingToExport extends Error {}

/**
 * A paper that has left the catalogue cannot be cited, but its title and note can still be listed.
 * @param {string} id
 * @param {PaperData | null} paper
 * @param {boolean} withNote
 * @returns {Exported}
 */
function describe(id, paper, withNote) {
  const { saved, read, note, title } = Marks.get(paper?.id ?? id);
  const csl = { id: "", type: "", title: title || id };
  const cite = /** @type {Cite} */ (
    paper?.cite ?? { bibtex: "", csl, tags: [], code: "", pdf: "", address: "", fields: [] }
  );
  const onWeb = paper && location.protocol !== "file:";
  const page = onWeb ? new URL(`${siteRoot}papers/${paper.id}.html`, location.href).href : "";
  return { ...cite, saved, read, note: withNote ? note : "", page };
}

/**
 * @param {ExportFormat} format
 * @param {ExportSource} source
 */
async function compose(format, source) {
  const ids = source.getIds();
  Notice.withdraw("export");
  await Marks.ready;
  const found = await Data.papers(ids, (done) =>
    Notice.say(gettext("Gathering {done} of {papers}…", { done: formatNumber(done), papers: paperCount(ids.length) })),
  );
  const papers = ids
    .map((id, place) => describe(id, found[place], source.withNotes()))
    .filter((paper) => paper.bibtex || !format.cites);
  if (papers.length < ids.length) {
    const leftOut = ngettext(
      "Left out of {format}: {count} paper no longer in the catalogue. Markdown and CSV list every paper.",
      "Left out of {format}: {count} papers no longer in the catalogue. Markdown and CSV list every paper.",
      ids.length - papers.length,
      { format: format.name },
    );
    Notice.warn(leftOut, "export");
  }
  if (!papers.length) throw new NothingToExport();
  const name = source.getName() || (papers.length === 1 && papers[0].csl.id) || "exported-papers";
  const stem = name.replace(/[^\p{L}\p{N}_+-]/gu, "_");
  const what = { papers: paperCount(papers.length), format: format.name };
  return { text: WRITERS[format.extension](papers), file: `${stem}.${format.extension}`, what, papers };
}

/**
 * @param {ExportFormat} format
 * @param {ExportSource} source
 */
async function download(format, source) {
  const { text, file, what } = await compose(format, source);
  Deliver.download(file, format.type, (format.prefix ?? "") + text);
  Notice.say(gettext("Downloaded {papers} as {format}.", what));
}

/**
 * @param {ExportFormat} format
 * @param {ExportSource} source
 */
async function copy(format, source) {
  const composing = compose(format, source);
  const text = composing.then((composed) => composed.text);
  const html = format.extension === "txt" ? composing.then(({ papers }) => referencesAsHtml(papers)) : undefined;
  const copied = await Deliver.copy(text, html);
  if (copied) Notice.say(gettext("Copied {papers} as {format}.", (await composing).what));
  else Notice.warn(gettext("This browser did not allow copying. Choose Download instead."), "export");
}

/** @param {unknown} error */
async function explain(error) {
  if (error instanceof NothingToExport) Notice.say(gettext("There is no paper to export."));
  else Notice.warn(`${gettext("Nothing was exported.")} ${await Data.explain(error)}`, "export");
}

/**
 * @param {ExportFormat[]} formats
 * @param {ExportSource} source
 */
function choices(formats, source) {
  const rows = formats.map((format) => {
    const values = { format: format.name };
    const buttons = [
      { act: copy, text: gettext("Copy"), label: gettext("Copy {format}", values) },
      { act: download, text: gettext("Download"), label: gettext("Download {format}", values) },
    ].map(({ act, text, label }) =>
      button({ class: "tool", "aria-label": label }, text, () => act(format, source).catch(explain)),
    );
    return element("li", {}, element("span", {}, format.name), ...buttons);
  });
  return element("ul", { class: "desk-formats" }, ...rows);
}

/**
 * @param {() => string[]} getIds Asked at each export, so one menu serves a list that changes.
 * @param {() => string} [getName] The list's name, for the file's.
 * @returns {HTMLElement}
 */
export function menu(getIds, getName = () => "") {
  let withNotes = true;
  const summary = element("summary", { class: "button" }, gettext("Export"));
  const scope = element("p", { class: "count" });
  const source = { getIds, getName, withNotes: () => withNotes };
  const formats = choices(FORMATS, source);
  const offerReferences = async () => {
    const [first] = getIds();
    const hasStyle = first && (await Data.paper(first))?.cite.reference;
    if (hasStyle && formats.children.length === FORMATS.length) {
      formats.append(...choices([referenceFormat()], source).children);
    }
  };
  const panel = element(
    "div",
    { tabindex: "-1" },
    scope,
    formats,
    checkbox(gettext("Include my notes"), { checked: "" }, (checked) => (withNotes = checked)),
  );
  const details = element("details", { class: "desk-menu" }, summary, panel);
  /** @param {Event} event */
  const closeIfOutside = ({ target }) => {
    if (target instanceof Node && !details.contains(target)) details.open = false;
  };
  document.addEventListener("click", closeIfOutside);
  document.addEventListener("focusin", closeIfOutside);
  summary.addEventListener("click", () => {
    scope.textContent = paperCount(getIds().length);
    offerReferences().catch(() => {}); // An export will say what failed.
    const { left, right } = summary.getBoundingClientRect();
    details.classList.toggle("opens-left", left > innerWidth - right);
  });
  details.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    details.open = false;
    summary.focus();
  });
  return details;
}

/**
 * A citation goes into other people's hands, so it carries no note.
 * @param {string} id
 */
export function citation(id) {
  const source = { getIds: () => [id], getName: () => "", withNotes: () => false };
  const formats = FORMATS.filter((format) => format.cites);
  return [element("h2", { class: "label" }, gettext("Cite")), choices(formats, source)];
}

/**
 * The button beside the reference on a paper's page.
 * @param {HTMLElement} reference
 */
export function referenceButton(reference) {
  return button({ class: "tool" }, gettext("Copy reference"), async () => {
    const copied = await Deliver.copy(Promise.resolve(reference.innerText), Promise.resolve(reference.innerHTML));
    if (copied) Notice.say(gettext("Copied the reference."));
    else Notice.warn(gettext("This browser did not allow copying. Select the text instead."), "export");
  });
}
