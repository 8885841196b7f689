// Finds exactly the papers that satisfy a clause of a query. One instance serves one query.

import * as Data from "../data/catalogue.js";
import { parseHtml } from "../support/dom.js";
import { gettext } from "../support/gettext.js";
import * as Matching from "./matching.js";
import * as Names from "./names.js";
import * as Query from "./query.js";
import * as Ranking from "./ranking.js";
import * as Vectors from "./vectors.js";
/** @import { PaperData } from "../data/catalogue.js" */
/** @import { Lexicon } from "./lexicon.js" */
/** @import { Match, Wording } from "./matching.js" */
/** @import { Clause, Leaf } from "./query.js" */

export class Operators {
  /** The names that may stand before a colon, besides the catalogue's fields. */
  static SCOPES = ["title", "abstract", "author", "like"];
  static #MOST_COMPLETIONS = 300;
  static #WORDS_OF_EXAMPLE = 12;
  static #NUMBER = String.raw`(-?\d+(?:\.\d+)?)`;

  /** The words that were sought, other than under a NOT. They rank the papers. @type {Match[]} */
  matches = [];
  /** Words that no paper has. @type {string[]} */
  unknown = [];
  /** By row, if the query asks for papers like others. @type {Float32Array | null} */
  similarity = null;

  /** @param {Lexicon} lexicon */
  constructor(lexicon) {
    this.lexicon = lexicon;
    this.terms = lexicon.terms;
  }

  /**
   * @param {Clause[]} clauses
   * @returns {Promise<Set<number> | null>} The rows that satisfy all of them; null if none of them asks for anything.
   */
  async all(clauses) {
    const found = (await Promise.all(clauses.map((clause) => this.#one(clause)))).filter((rows) => rows !== null);
    return found.length ? new Set(Matching.common(found)) : null;
  }

  /**
   * @param {Clause} clause
   * @returns {Promise<Set<number> | null>}
   */
  async #one(clause) {
    if (!("parts" in clause)) {
      if (clause.field === "like") return this.#like(clause.text);
      return clause.field && !Operators.SCOPES.includes(clause.field) ? this.#field(clause) : this.#text(clause);
    }
    if (clause.kind === "and") return this.all(clause.parts);
    if (clause.kind === "not") {
      const unwanted = await new Operators(this.lexicon).all(clause.parts);
      return unwanted && new Set([...(await Data.ids()).keys()].filter((row) => !unwanted.has(row)));
    }
    const either = await Promise.all(clause.parts.map((part) => this.#one(part)));
    return new Set(either.flatMap((rows) => [...(rows ?? [])]));
  }

  /**
   * A word, a phrase or a prefix: anywhere, or in one part of the paper.
   * @param {Leaf} leaf
   */
  async #text({ kind, text, field }) {
    const { terms, lexicon } = this;
    const words = terms.words(text);
    if (!words.length) return null;
    const isName = field === "author";
    let wordings;
    if (kind === "prefix") wordings = await this.#completions(words);
    else if (kind === "phrase" || isName) wordings = await Matching.asWritten(words, lexicon);
    else wordings = await Matching.wordingsOf(words, lexicon);
    const wanted = wordings.filter((wording) => !wording.related && (!field || isName === Boolean(wording.isName)));
    const [match, whole] = await Promise.all([
      Matching.match(words, wanted, terms, isName ? "" : field),
      isName && kind === "phrase" ? Names.byAuthor(text, terms) : [],
    ]);
    if (!field && kind === "words" && !match.rows.size) this.unknown.push(terms.written(words, text));
    this.matches.push(match);
    return whole.length ? new Set(whole) : match.rows;
  }

  /**
   * @param {string[]} words The last is the start of a word.
   * @returns {Promise<Wording[]>}
   */
  async #completions(words) {
    const start = words[words.length - 1];
    const found = await this.lexicon.completions(start);
    if (found.filter(({ isName }) => !isName).length > Operators.#MOST_COMPLETIONS)
      throw new Query.Malformed(
        gettext("Too many words start with “{start}”. Type more letters before the *.", { start }),
      );
    return found.map(({ word, isName }) => ({ words: words.with(-1, word), weight: 1, isName }));
  }

  /**
   * @param {Leaf} leaf
   * @returns {Promise<Set<number>>}
   */
  async #field(leaf) {
    const [fields, column] = await Promise.all([Data.fields(), Data.column(leaf.field)]);
    const { values, labels, rows, aliases = {} } = column;
    const type = fields.find(({ name }) => name === leaf.field)?.type;
    /** @type {(fits: (place: number) => boolean) => Set<number>} */
    const papers = (fits) => {
      const fitting = values.map((_, place) => fits(place));
      return new Set([...rows.keys()].filter((row) => rows[row].some((place) => fitting[place])));
    };
    if (leaf.text === "*") return papers(() => true);
    if (type === "number") {
      const fits = Operators.#range(leaf);
      return papers((place) => fits(Number(values[place])));
    }
    if (type === "flag") {
      const wanted = /^(?:yes|true)$/i.test(leaf.text);
      if (!wanted && !/^(?:no|false)$/i.test(leaf.text))
        throw new Query.Malformed(gettext("{name}: takes yes or no.", { name: leaf.field }));
      return new Set(Data.answers(column).flatMap((answer, row) => (answer === wanted ? row : [])));
    }

    /** @param {string} text */
    const spaced = (text) =>
      ` ${this.terms
        .words(text)
        .map((word) => (leaf.kind === "prefix" ? word : this.terms.stem(word)))
        .join(" ")}`;
    const wanted = spaced(leaf.text) + (leaf.kind === "prefix" ? "" : " ");
    const names = values.map((value, place) =>
      [String(value), gettext(labels[place] || String(value)), labels[place] ?? ""].map((name) => `${spaced(name)} `),
    );
    for (const [alias, place] of Object.entries(aliases)) names[place].push(`${spaced(alias)} `);
    // In quotes, a whole value means that value alone.
    const whole = leaf.kind === "phrase" && names.some((own) => own.includes(wanted));
    const found = papers((place) => names[place].some((name) => (whole ? name === wanted : name.includes(wanted))));
    if (leaf.field === "venue" && fields.some(({ name }) => name === "abbr"))
      (await this.#field({ ...leaf, field: "abbr" })).forEach((row) => found.add(row));
    return found;
  }

  /**
   * @param {Leaf} leaf
   * @returns {(value: number) => boolean}
   */
  static #range({ text, field: name }) {
    const number = Operators.#NUMBER;
    const [, sign, bound] = new RegExp(`^([<>]?=?)${number}$`).exec(text) ?? [];
    if (bound) {
      const limit = Number(bound);
      return (value) => (value === limit ? !sign || sign.includes("=") : sign.includes(value < limit ? "<" : ">"));
    }
    const [, from, to] = new RegExp(`^${number}?(?:\\.\\.|[-–])${number}?$`).exec(text) ?? [];
    if (!from && !to)
      throw new Query.Malformed(gettext("{name}: takes a number or a range, such as {name}:2020..2024.", { name }));
    const [least, most] = [Number(from ?? -Infinity), Number(to ?? Infinity)];
    if (least > most) throw new Query.Malformed(gettext("The range {range} runs backwards.", { range: text }));
    return (value) => value >= least && value <= most;
  }

  /** @param {string} text Ids with commas between, "saved", or "list:NAME". */
  async #like(text) {
    const [rowOf] = await Promise.all([Data.rows(), Vectors.load()]);
    if (text === "saved" || text.startsWith("list:")) {
      const [Marks, FormerIds] = await Promise.all([import("../marks/marks.js"), import("../marks/former-ids.js")]);
      await FormerIds.followed;
      const rowsOf = (/** @type {string[]} */ ids) => ids.flatMap((id) => rowOf.get(id) ?? []);
      const rows = rowsOf(text === "saved" ? Marks.ids("saved") : Marks.inList(text.slice("list:".length)));
      this.similarity = (await Vectors.like(rows)).scores;
      for (const row of rowsOf([...Marks.ids("saved"), ...Marks.ids("read")])) this.similarity[row] = 0;
    } else {
      const papers = (await Data.papers(text.split(","))).filter((paper) => paper !== null);
      if (!papers.length) throw new Query.Malformed(gettext("No paper has the id {id}.", { id: text }));
      const rows = papers.map(({ id }) => Number(rowOf.get(id)));
      this.similarity = papers.length > 1 ? (await Vectors.like(rows)).scores : await this.#likeTextOf(papers[0]);
      this.similarity[rows[0]] = 0;
    }
    return new Set(Ranking.best(this.similarity));
  }

  /**
   * Asks the paper's own text as a question.
   * @param {PaperData} paper
   */
  async #likeTextOf(paper) {
    const title = Data.titleOf(paper);
    const units = this.terms.units(`${title} ${title} ${parseHtml(paper.abstract).textContent}`);
    const content = units.filter((unit) => !this.terms.isStop(unit.join("-")));
    const matches = await Ranking.matchText(content, this.lexicon, { most: Operators.#WORDS_OF_EXAMPLE });
    this.matches.push(...matches);
    return Ranking.asQuestion(matches, [], this.terms, null);
  }
}
