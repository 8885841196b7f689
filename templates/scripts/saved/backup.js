// All marks, notes and lists as one JSON file, and back again.

import * as Deliver from "../export/deliver.js";
import * as MarkFormat from "../marks/format.js";
import * as FormerIds from "../marks/former-ids.js";
import * as Marks from "../marks/marks.js";
import * as Notice from "../page/notice.js";
import { gettext, ngettext } from "../support/gettext.js";
/** @import { Mark } from "../marks/format.js" */

const KIND = "papershelf-marks";
const LARGEST_BYTES = 50_000_000;

export function download() {
  const [ids, lists] = [Marks.ids(), Marks.lists()];
  const backup = {
    kind: KIND,
    version: MarkFormat.NEWEST,
    lists,
    marks: Object.fromEntries(ids.map((id) => [id, MarkFormat.compact(Marks.get(id))])),
    ...(Marks.unreadable().size && { unreadable: Object.fromEntries(Marks.unreadable()) }),
  };
  const day = new Date().toISOString().slice(0, 10);
  Deliver.download(`papershelf-marks-${day}.json`, "application/json", `${JSON.stringify(backup, null, 2)}\n`);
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

/** @param {File} file */
export async function restore(file) {
  Notice.withdraw("backup");
  const backup = await read(file);
  if (typeof backup === "string") return Notice.warn(backup, "backup");
  const entries = Object.entries(backup.marks);
  const marks = entries.flatMap(([id, value]) => {
    const mark = MarkFormat.check(value);
    return mark ? [/** @type {[string, Mark]} */ ([id, mark])] : [];
  });
  const count = await Marks.merge(marks, backup.lists);
  if (count === null) return;
  await FormerIds.follow();
  const restored = ngettext("Restored your marks on {count} paper.", "Restored your marks on {count} papers.", count);
  const damaged = entries.length - marks.length;
  if (!damaged) return Notice.say(restored);
  const leftOut = ngettext(
    "Left out, as damaged in {file}: {count} mark.",
    "Left out, as damaged in {file}: {count} marks.",
    damaged,
    {
      file: file.name,
    },
  );
  Notice.warn(`${restored} ${leftOut}`, "backup");
}
