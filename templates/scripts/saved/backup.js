// All marks, notes and lists as one JSON file, and back again.

import * as ListDialogs from "../cards/list-dialogs.js";
import * as Data from "../data/catalogue.js";
import * as Deliver from "../export/deliver.js";
import * as MarkFormat from "../marks/format.js";
import * as FormerIds from "../marks/former-ids.js";
import * as Marks from "../marks/marks.js";
import * as Notice from "../page/notice.js";
import { confirmed, select } from "../support/dom.js";
import { gettext, ngettext } from "../support/gettext.js";
/** @import { Mark } from "../marks/format.js" */

const KIND = "papershelf-marks";
const LARGEST_BYTES = 50_000_000;
const NOTES_NAMED = 5;

export function download() {
  const [ids, lists] = [Marks.ids(), Marks.lists()];
  const backup = {
    kind: KIND,
    version: MarkFormat.NEWEST,
    lists,
    marks: Object.fromEntries([...ids, ...Marks.events()].map((id) => [id, MarkFormat.compact(Marks.get(id))])),
    ...(Marks.unreadable().size && { unreadable: Object.fromEntries(Marks.unreadable()) }),
  };
  const day = new Date().toISOString().slice(0, 10);
  const site =
    select("[data-desk]")
      .dataset.title?.match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60) ?? "papershelf";
  Deliver.download(
    `${site.toLowerCase()}-marks-${day}.json`,
    "application/json",
    `${JSON.stringify(backup, null, 2)}\n`,
  );
  Notice.say(ngettext("Backed up your marks on {count} paper.", "Backed up your marks on {count} papers.", ids.length));
}

/**
 * @param {File} file
 * @returns {Promise<{marks: Record<string, unknown>, lists?: string[]} | string>} Or what is wrong with it.
 */
async function read(file) {
  const backup = file.size > LARGEST_BYTES ? null : await new Response(file).json().catch(() => null);
  const values = { file: file.name };
  if (backup?.kind === KIND && backup.version > MarkFormat.NEWEST) {
    return gettext("Nothing was restored: {file} was made by a newer version of this site. Restore it there.", values);
  }
  const hasMarks = backup?.marks instanceof Object && !Array.isArray(backup.marks);
  if (
    hasMarks &&
    backup.kind === KIND &&
    MarkFormat.isKnown(backup.version) &&
    MarkFormat.isNames(backup.lists ?? [])
  ) {
    return backup;
  }
  return gettext(
    "Nothing was restored: {file} is not a backup, or is damaged. Choose a file that “Back up” made.",
    values,
  );
}

/**
 * A backup of which most papers are unknown here is most likely another catalogue's.
 * @param {[string, Mark][]} marks
 * @param {string} file
 */
async function belongsHere(marks, file) {
  const papers = marks.filter(([id]) => !MarkFormat.isEvent(id));
  const current = await Data.rows();
  const isKnown = async (/** @type {string} */ id) => current.has(id) || Boolean(await Data.paper(id));
  const found = await Promise.all(papers.map(([id, mark]) => Promise.all([id, ...mark.formerly].map(isKnown))));
  const unknown = found.filter((ids) => !ids.includes(true)).length;
  if (2 * unknown <= papers.length) return true;
  const why = ngettext(
    "{file} has marks on {count} paper that is not in this catalogue. It may be the backup of another one.",
    "{file} has marks on {count} papers that are not in this catalogue. It may be the backup of another one.",
    unknown,
    { file },
  );
  return confirmed(gettext("Restore this backup here?"), why, gettext("Restore anyway"));
}

/**
 * Names the papers whose note will hold both the reader's words and the backup's, so that they can be tidied.
 * @param {[string, Mark][]} marks
 */
function joinedNotes(marks) {
  const titles = marks.flatMap(([id, mark]) => {
    const own = Marks.get(id);
    const { note, title } = MarkFormat.merge(own, mark);
    return note === own.note || note === mark.note ? [] : [title || id];
  });
  const named = titles.slice(0, NOTES_NAMED).join("; ") + (titles.length > NOTES_NAMED ? " …" : "");
  return titles.length
    ? ngettext(
        "Joined two versions of {count} note: {titles}",
        "Joined two versions of {count} notes: {titles}",
        titles.length,
        { titles: named },
      )
    : "";
}

/** @param {File} file */
export async function restore(file) {
  Notice.withdraw("backup");
  const backup = await read(file);
  if (typeof backup === "string") return Notice.warn(backup, "backup");
  const entries = Object.entries(backup.marks);
  const marks = entries.flatMap(([id, value]) => {
    const mark = MarkFormat.check(value);
    return mark ? [/** @type {[string, Mark]} */ ([id, { ...mark, lists: mark.lists.map(ListDialogs.existing) }])] : [];
  });
  // Without the catalogue's data nothing speaks against the backup.
  if (!(await belongsHere(marks, file.name).catch(() => true))) return;
  const joined = joinedNotes(marks);
  const stored = await Marks.merge(marks, backup.lists?.map(ListDialogs.existing));
  if (stored === null) return;
  await FormerIds.follow();
  const count = stored - marks.filter(([id]) => MarkFormat.isEvent(id)).length;
  const restored = ngettext("Restored your marks on {count} paper.", "Restored your marks on {count} papers.", count);
  const damaged = entries.length - marks.length;
  const leftOut = ngettext(
    "Left out, as damaged in {file}: {count} mark.",
    "Left out, as damaged in {file}: {count} marks.",
    damaged,
    { file: file.name },
  );
  if (damaged || joined) Notice.warn([restored, damaged && leftOut, joined].filter(Boolean).join(" "), "backup");
  else Notice.say(restored);
}
