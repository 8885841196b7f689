"use strict";
/* exported Backup */
/* global Deliver, MarkFormat, Marks, FormerIds, Notice, Widgets */

/** All marks and notes as one JSON file, and back again. */
const Backup = (() => {
  const KIND = "papershelf-marks";
  const LARGEST_BYTES = 50_000_000;

  function download() {
    const ids = Marks.ids();
    const backup = {
      kind: KIND,
      version: MarkFormat.VERSION,
      marks: Object.fromEntries(ids.map((id) => [id, MarkFormat.compact(Marks.get(id))])),
      ...(Marks.unreadable().size && { unreadable: Object.fromEntries(Marks.unreadable()) }),
    };
    const day = new Date().toISOString().slice(0, 10);
    Deliver.download(`papershelf-marks-${day}.json`, "application/json", `${JSON.stringify(backup, null, 2)}\n`);
    Notice.say(`Backed up your marks on ${Widgets.count(ids.length)}.`);
  }

  /**
   * @param {File} file
   * @returns {Promise<[string, unknown][] | string>} Its entries, or what is wrong with it.
   */
  async function read(file) {
    const backup = file.size > LARGEST_BYTES ? null : await new Response(file).json().catch(() => null);
    if (backup?.kind === KIND && backup.version > MarkFormat.VERSION) {
      return "was made by a newer version of this site. Restore it there.";
    }
    const hasMarks = backup?.marks instanceof Object && !Array.isArray(backup.marks);
    if (!hasMarks || backup.kind !== KIND || backup.version !== MarkFormat.VERSION) {
      return "is not a backup, or is damaged. Choose a file that “Back up” made.";
    }
    return Object.entries(backup.marks);
  }

  /** @param {File} file */
  async function restore(file) {
    const entries = await read(file);
    if (typeof entries === "string") return Notice.warn(`Nothing was restored: ${file.name} ${entries}`);
    /** @type {[string, Mark][]} */
    const marks = entries.flatMap(([id, value]) => {
      const mark = MarkFormat.check(value);
      return mark ? [/** @type {[string, Mark]} */ ([id, mark])] : [];
    });
    if (!(await Marks.merge(marks))) return;
    await FormerIds.follow();
    const restored = `Restored your marks on ${Widgets.count(marks.length)}.`;
    const skipped = entries.length - marks.length;
    if (skipped) Notice.warn(`${restored} Left out, as damaged in ${file.name}: ${Widgets.count(skipped, "mark")}.`);
    else Notice.say(restored);
  }

  return { download, restore };
})();
