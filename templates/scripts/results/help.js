// The help under the search box. Any link to #search-help opens it, and its examples come from this catalogue.

import * as Data from "../data/catalogue.js";
import * as Finder from "../search/finder.js";
import { Lexicon } from "../search/lexicon.js";
import { element, parseHtml } from "../support/dom.js";
import { gettext } from "../support/gettext.js";
/** @import { FieldInfo } from "../data/catalogue.js" */

const help = document.querySelector("details#search-help");
if (help instanceof HTMLDetailsElement) {
  const open = () => {
    help.open = true;
    help.querySelector("summary")?.focus();
  };
  document.addEventListener("click", (event) => {
    if (!(event.target instanceof Element) || !event.target.closest('a[href="#search-help"]')) return;
    event.preventDefault();
    open();
  });
  if (location.hash === "#search-help") open();

  // Without the data, the help has only its first sentence.
  help.addEventListener("toggle", () => describeSite(help).catch(() => {}), { once: true });
}

/**
 * Queries made from two of the catalogue's papers, each with what it shows.
 * @param {FieldInfo[]} fields
 */
async function examples(fields) {
  const [{ terms }, ids] = await Promise.all([Lexicon.load(), Data.listed()]);
  const papers = (await Data.papers([ids[0], ids[ids.length - 1]])).filter((paper) => paper !== null);
  /** @param {string} text */
  const keywords = (text) => {
    const written = text.toLowerCase().match(/\p{L}{4,}/gu) ?? terms.units(text).map((words) => words.join(""));
    return written.filter((word) => !terms.isStop(word) && !terms.isVague([word]));
  };
  const titles = papers.map(Data.titleOf);
  const own = keywords(titles[0]);
  const [word, second = word] = own;
  const other = keywords(titles[1]).find((each) => !own.includes(each)) ?? second;
  const pair = own.map((each, at) => `${each} ${own[at + 1]}`).find((run) => titles[0].toLowerCase().includes(run));
  const { author: [author] = [], issued } = papers[0].cite.csl;
  const year = issued?.["date-parts"][0][0];
  const [fromAbstract] = keywords(parseHtml(papers[0].abstract).textContent ?? "");
  const field = fields.find(({ name }) => !["tag", "year"].includes(name));
  return [
    [word && `"${pair ?? word}"`, gettext("These words in a row")],
    [word && `${word} -${other}`, gettext("Without that word")],
    [word && `(${word} OR ${other}) AND ${second}`, gettext("Either word, and the other")],
    [word && `${word.slice(0, 5)}*`, gettext("Any word that starts so")],
    [word && `title:${word}`, gettext("In the title")],
    [fromAbstract && `abstract:${fromAbstract}`, gettext("In the abstract")],
    [author?.family && `author:"${author.family}"`, gettext("By that author")],
    [year && `year:${year - 2}..${year}`, gettext("In that range")],
    [field && `${field.name}:*`, gettext("With any value in that field")],
  ].filter(([query]) => query);
}

/** @param {HTMLElement} help */
async function describeSite(help) {
  const fields = (await Data.fields()).filter(({ varies, search, filter }) => varies && (search || filter));
  const rows = await Promise.all(
    (await examples(fields)).map(async ([query, meaning]) => {
      if (!(await Finder.find(query)).main) return [];
      const link = element("a", { href: `?${new URLSearchParams({ q: query })}` }, element("code", {}, query));
      return [element("dt", { translate: "no" }, link), element("dd", {}, meaning)];
    }),
  );
  help.querySelector("dl")?.replaceChildren(...rows.flat());
  const names = ["title", "abstract", "author", ...fields.map(({ name }) => name)];
  help.querySelector("[data-field-names]")?.replaceChildren(names.map((name) => `${name}:`).join(" "));
}
