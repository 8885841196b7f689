// Keeps marks on their papers when a rebuild gives a paper another id.

import * as Data from "../data/catalogue.js";
import { pageKind } from "../support/site.js";
import * as Marks from "./marks.js";

/** The version of the catalogue that the marks were last checked against. */
const SETTING = "roster";

/**
 * A former id counts too, so a mark finds its way back when a merge is undone.
 * @param {string} id
 * @returns {Promise<[from: string, to: string][]>} The move to make, if there is one.
 */
async function moveFor(id) {
  for (const candidate of [id, ...Marks.get(id).formerly]) {
    const paper = await Data.paper(candidate);
    if (paper) return [[id, paper.id]];
  }
  return [];
}

/** @param {boolean} always Even if the catalogue is the same as when this was last done. */
async function check(always) {
  await Marks.ready;
  if (!Marks.ids().length) return;
  const { version } = await Data.catalogue();
  if (!always && Marks.setting(SETTING) === version) return;
  const current = new Set(await Data.ids());
  const unknown = Marks.ids().filter((id) => !current.has(id));
  const moves = (await Promise.all(unknown.map(moveFor))).flat();
  if (!moves.length || (await Marks.move(moves))) Marks.set(SETTING, version);
}

/** Without the catalogue's data the marks stay where they are, and the next page tries again. */
export function follow(always = true) {
  return check(always).catch(() => {});
}

/** Settles once this page has checked the marks. The pages that list them all check on every visit. */
export const followed = follow(["saved", "plan"].includes(pageKind));

// While this page is open, another may check the marks against a later deploy. A paper that is marked here
// after that has this page's id, so the next page must check again.
followed.then(() => {
  const checked = Marks.setting(SETTING);
  let count = Marks.ids().length;
  Marks.onChange(() => {
    const before = count;
    count = Marks.ids().length;
    if (count > before && ![checked, ""].includes(Marks.setting(SETTING))) Marks.set(SETTING, "");
  });
});
