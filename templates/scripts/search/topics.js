// The catalogue's topics as a way into its papers: by their other names, and by their descriptions in plain words.

import * as Data from "../data/catalogue.js";
import * as Packed from "../data/packed.js";
import { gettext } from "../support/gettext.js";
import { memoize } from "../support/memoize.js";
import * as Engine from "./engine.js";
import { Lexicon } from "./lexicon.js";
/** @import { Terms } from "./terms.js" */

/**
 * @typedef {object} Topic
 * @property {string} name As the site shows it.
 * @property {string} route
 * @property {number[]} rows Its papers.
 * @property {string[][]} names The words of its name, its translated name and each alias.
 * @property {Set<string>} terms Of those names and of its description.
 */

/** @type {() => Promise<Topic[]>} */
export const load = memoize(async () => {
  const [{ terms, manifest }, column] = await Promise.all([Lexicon.load(), Data.column("tag")]);
  /** @type {[name: string, route: string, aliases: string[], description: string][]} */
  const described = await Packed.json(Engine.route(`topics-${manifest.topics}`));
  /** @type {Map<string | number, number[]>} */
  const members = new Map(column.values.map((name) => [name, []]));
  column.rows.forEach((places, row) => places.forEach((place) => members.get(column.values[place])?.push(row)));
  return described.map(([name, route, aliases, description]) => {
    const names = [...new Set([name, gettext(name), ...aliases])].map((text) => terms.words(text));
    const words = [...names.flat(), ...terms.words(`${description} ${gettext(description)}`)];
    const own = new Set(terms.of(terms.content(words)));
    return { name: gettext(name), route, rows: members.get(name) ?? [], names, terms: own };
  });
});

/**
 * Each place where these words hold one of a topic's names.
 * @param {string[]} words Without stop words.
 * @param {Terms} terms
 */
export async function namedIn(words, terms) {
  const typed = terms.of(words);
  return (await load()).flatMap((topic) =>
    topic.names.flatMap((name) => {
      const run = terms.of(terms.content(name));
      const at = typed.findIndex((_, start) => run.every((term, offset) => typed[start + offset] === term));
      return run.length && at >= 0 ? { topic, at, length: run.length } : [];
    }),
  );
}
