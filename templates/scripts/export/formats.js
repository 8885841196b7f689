// Papers as text. The build writes each one's BibTeX and CSL; the other formats are made from the CSL.

import { gettext } from "../support/gettext.js";

/**
 * What papershelf.site.citations.cite_data gives. `ris` has the fields that declare a RIS tag.
 * @typedef {{bibtex: string, csl: CslItem, ris: Record<string, string>, tags: string[], code: string, pdf: string,
 *   address: string, fields: [label: string, value: string | number][], reference?: {html: string, text: string}}} Cite
 *
 * @typedef {{family?: string, given?: string, suffix?: string, literal?: string}} CslName
 * @typedef {"container-title" | "volume" | "issue" | "page" | "publisher" | "DOI" | "number" | "URL"
 *   | "keyword" | "abstract" | "status"} CslText
 * @typedef {{id: string, type: string, title: string, issued?: {"date-parts": number[][]}}
 *   & Partial<Record<CslText, string> & Record<"author" | "editor" | "translator", CslName[]>>} CslItem
 *
 * A paper on its way out, with the reader's marks and the address of its page ("" in a folder).
 * @typedef {Cite & {saved: boolean, read: boolean, note: string, page: string}} Exported
 */

/** @type {Record<string, string>} */
const TEX = {
  "\\": "\\textbackslash{}",
  "{": "\\textbraceleft{}",
  "}": "\\textbraceright{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "@": "{@}",
};
/** @type {Record<string, string>} */
const RIS_TYPES = {
  "paper-conference": "CONF",
  "article-journal": "JOUR",
  "article-magazine": "MGZN",
  "article-newspaper": "NEWS",
  chapter: "CHAP",
  book: "BOOK",
  thesis: "THES",
  report: "RPRT",
  dataset: "DATA",
  software: "COMP",
  webpage: "ELEC",
  manuscript: "UNPB",
  patent: "PAT",
};
const UNSPACED = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Hangul}]+$/u;
const FORMULA = /((?<![\\\w$])\$[^\s$](?:[^$]*[^\s$\\])?\$(?![\d$]))/;
const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;

/** @param {CslItem} csl */
const dateOf = (csl) => csl.issued?.["date-parts"][0] ?? [];
/** @param {CslItem} csl A thesis or a report has its school or institution as its publisher. */
const venueOf = (csl) => csl["container-title"] ?? (["thesis", "report"].includes(csl.type) ? csl.publisher : "");
/** @param {CslName} name */
const nameOf = ({ literal, given = "", family = "", suffix }) =>
  literal ?? (UNSPACED.test(family + given) ? family + given : [given, family, suffix].filter(Boolean).join(" "));
/** @param {CslItem} csl */
const namesOf = (csl) => csl.author?.map(nameOf) ?? csl.editor?.map((name) => `${nameOf(name)} (ed.)`) ?? [];
/** @param {Exported} paper */
const linkOf = ({ csl, address, page }) => csl.URL ?? (address || page);

/**
 * Styles leave `annote` out of a bibliography, and Zotero reads it as a note.
 * @param {Exported} paper
 */
function bibtexEntry({ bibtex, note }) {
  const tex = note.replace(/[\\{}~^@%&$#_]/g, (special) => TEX[special] ?? `\\${special}`);
  return note ? `${bibtex.slice(0, -"}\n".length)}  annote = {${tex}},\n}\n` : bibtex;
}

/**
 * An organisation ends with a comma, which keeps reference managers from splitting its name.
 * @param {CslName} name
 */
function risName({ literal, family, given, suffix }) {
  if (literal) return literal.includes(" ") && literal !== "et al." ? `${literal},` : literal;
  return `${family}, ${given}${suffix ? `, ${suffix}` : ""}`;
}

/** @param {Exported} paper */
function risRecord({ csl, ris, pdf, note }) {
  const [year, ...monthAndDay] = dateOf(csl).map((part) => String(part).padStart(2, "0"));
  const [, firstPage = csl.page, lastPage] = /^(\w+)-(\w+)$/.exec(csl.page ?? "") ?? [];
  const isArxiv = csl.number?.startsWith("arXiv:");
  const fields = {
    TY: RIS_TYPES[csl.type] ?? "GEN",
    ID: csl.id,
    TI: csl.title,
    AU: csl.author?.map(risName),
    ED: csl.editor?.map(risName),
    A4: csl.translator?.map(risName),
    T2: csl["container-title"],
    // Zotero takes a conference paper's T2 for the meeting's name, and C3 for the title of its proceedings.
    C3: csl.type === "paper-conference" ? csl["container-title"] : "",
    PY: year,
    DA: monthAndDay.length ? [year, ...monthAndDay].join("/") : "",
    IS: isArxiv ? "" : csl.number,
    ...ris,
    SP: firstPage,
    EP: lastPage,
    DO: csl.DOI,
    AN: isArxiv ? csl.number : "",
    UR: csl.URL,
    L1: pdf,
    KW: csl.keyword?.split("; "),
    AB: csl.abstract,
    N1: [csl.status, note],
  };
  // One line a value: a second line could pass for a field, or for the end of the record.
  const lines = Object.entries(fields).flatMap(([tag, values]) =>
    [values].flat().flatMap((value) => (value ? `${tag}  - ${oneLine(value)}\r\n` : [])),
  );
  return `${lines.join("")}ER  - \r\n`;
}

/** @param {string} text */
function oneLine(text) {
  return text.split(LINE_BREAK).filter(Boolean).join(" ");
}

/**
 * A formula stays TeX, for the many editors that typeset it, but can open neither a tag nor a link.
 * @param {string} text
 */
function markdownText(text) {
  const formula = (/** @type {string} */ tex) => tex.replaceAll("<", "\\lt ").replace(/\](?=[([])/g, "] ");
  const prose = (/** @type {string} */ words) =>
    // Not every dialect lets a backslash escape the second kind.
    words.replace(/[\\`*_[\]#]/g, "\\$&").replace(/<|&(?=\w+;)|~(?=~)/g, (special) => `&#${special.charCodeAt(0)};`);
  const escapeLine = (/** @type {string} */ line) =>
    line
      .trim()
      .split(FORMULA)
      .map((part, at) => (at % 2 ? formula(part) : prose(part)))
      .join("")
      .replace(/^[-+>]/, "\\$&")
      .replace(/^=/, "&#61;")
      .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
  return text.split(LINE_BREAK).map(escapeLine).join("\n");
}

/**
 * @param {string} text
 * @param {string} address
 */
function markdownLink(text, address) {
  const safe = address.replace(/[()\\]/g, (special) => `%${special.charCodeAt(0).toString(16)}`);
  return `[${markdownText(text)}](${safe})`;
}

/** @param {Exported} paper */
function markdownSection(paper) {
  const { csl, tags, code, pdf, fields, note } = paper;
  const address = linkOf(paper);
  const origin = [venueOf(csl), dateOf(csl)[0], csl.status && `(${csl.status})`].filter(Boolean).join(" ");
  const facts = [
    ...[namesOf(csl).join(", "), origin, tags.join(", ")].map(markdownText),
    pdf && markdownLink("PDF", pdf),
    code && markdownLink(gettext("Code"), code),
  ];
  const blocks = [
    `## ${address ? markdownLink(csl.title, address) : markdownText(csl.title)}`,
    facts.filter(Boolean).join(" · "),
    fields.map(([label, value]) => `- ${markdownText(oneLine(`${label}: ${value}`))}`).join("\n"),
    note && `**${gettext("My note:")}** ${markdownText(note)}`.replace(/(?<=.)\n(?=.)/g, "  \n").replace(/^/gm, "> "),
    markdownText(csl.abstract ?? ""),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

/** @type {Record<string, (paper: Exported) => string | number | undefined>} */
const COLUMNS = {
  [gettext("Title")]: ({ csl }) => csl.title,
  [gettext("Authors")]: ({ csl }) => namesOf(csl).join("; "),
  [gettext("Year")]: ({ csl }) => dateOf(csl)[0],
  [gettext("Venue")]: ({ csl }) => venueOf(csl),
  [gettext("My note")]: ({ note }) => note,
  [gettext("Saved")]: ({ saved }) => (saved ? gettext("yes") : ""),
  [gettext("Read")]: ({ read }) => (read ? gettext("yes") : ""),
  [gettext("Tags")]: ({ tags }) => tags.join("; "),
  URL: linkOf,
  PDF: ({ pdf }) => pdf,
  [gettext("Code")]: ({ code }) => code,
  DOI: ({ csl }) => csl.DOI,
  [gettext("Citation key")]: ({ csl }) => csl.id,
  [gettext("Abstract")]: ({ csl }) => csl.abstract,
};

/**
 * An apostrophe keeps a spreadsheet from running a cell as a formula. One goes after a semicolon, a tab
 * and a line break too: where the comma is not the list separator, a new cell starts there.
 * @param {(string | number | undefined)[]} cells
 */
export function csvRow(cells) {
  const inert = (/** @type {string} */ text) =>
    text.replace(/^(?=\s*[=+\-@＝＋－＠])|(?<=[;\t\r\n]"?)(?=[=@]|[+-]\S)/g, "'");
  const texts = cells.map((cell) => (typeof cell === "number" ? String(cell) : inert(cell ?? "")));
  return `${texts.map((text) => `"${text.replaceAll('"', '""')}"`).join(",")}\r\n`;
}

/** @param {Exported[]} papers */
function csv(papers) {
  const further = papers.map(
    ({ csl, fields }) => new Map(csl.status ? [...fields, [gettext("Decision"), csl.status]] : fields),
  );
  const labels = [...new Set(further.flatMap((values) => [...values.keys()]))];
  const rows = papers.map((paper, at) => [
    ...Object.values(COLUMNS).map((column) => column(paper)),
    ...labels.map((label) => further[at].get(label)),
  ]);
  return [[...Object.keys(COLUMNS), ...labels], ...rows].map(csvRow).join("");
}

/**
 * The papers' formatted references, by first author and year.
 * @param {Exported[]} papers
 */
function references(papers) {
  const lead = (/** @type {Exported} */ { csl }) => {
    const [first] = csl.author ?? csl.editor ?? [];
    return `${first?.family ?? first?.literal ?? csl.title} ${dateOf(csl)[0] ?? ""}`;
  };
  return [...papers].sort((a, b) => lead(a).localeCompare(lead(b))).flatMap((paper) => paper.reference ?? []);
}

/** @param {Exported[]} papers */
export const referencesAsHtml = (papers) =>
  references(papers)
    .map(({ html }) => `<p>${html}</p>`)
    .join("\n");

/** @type {Record<string, (papers: Exported[]) => string>} By file extension. */
export const WRITERS = {
  bib: (papers) => papers.map(bibtexEntry).join("\n"),
  ris: (papers) => papers.map(risRecord).join("\r\n"),
  json: (papers) =>
    `${JSON.stringify(
      papers.map(({ csl, note }) => (note ? { ...csl, note } : csl)),
      null,
      2,
    )}\n`,
  md: (papers) => papers.map(markdownSection).join("\n"),
  csv,
  txt: (papers) =>
    references(papers)
      .map(({ text }) => `${text}\n`)
      .join("\n"),
};
