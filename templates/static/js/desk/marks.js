"use strict";
/* exported Marks */
/* global MarkFormat, Notice, Store */

/** What the reader has saved, read and noted. A change shows at once and is stored a moment later. */
const Marks = (() => {
  /** @type {Record<StorageProblem, string>} */
  const PROBLEMS = {
    blocked:
      "This browser blocks storage for this site, so marks and notes are lost when you leave the page. " +
      "Allow site data to keep them.",
    full:
      "This browser’s storage is full, so your change was not kept. " +
      "Copy any new note before you leave the page, and remove marks that you no longer need.",
    newer:
      "A newer version of this site stored your marks on this paper, so your change was not kept. " +
      "Reload the page, or open the newer site.",
    damaged:
      "What was stored about this paper was damaged. It is set aside and goes into your backups; " +
      "your change was kept.",
  };

  /** @type {StorageContents} */
  let stored = { marks: new Map(), settings: new Map(), unreadable: new Map() };
  /**
   * Changes that are on their way to storage, or that it refused.
   * @type {Map<string, Partial<Mark>>}
   */
  const unstored = new Map();
  /** @type {Set<() => void>} */
  const listeners = new Set();
  let blocked = false;
  let reloadTimer = 0;

  const ask = Store.connect(reloadSoon);

  function notify() {
    for (const listener of listeners) listener();
  }

  async function reload() {
    const { contents } = await ask({ action: "read" });
    blocked = !contents;
    stored = contents ?? stored;
    notify();
  }

  /** A restore in another tab is thousands of changes. */
  function reloadSoon() {
    clearTimeout(reloadTimer);
    reloadTimer = setTimeout(reload, 20);
  }

  /**
   * @param {StorageRequest} request
   * @returns {Promise<boolean>} Whether it was stored. If not, the reader has been told.
   */
  async function write(request) {
    const { problem } = await ask(request);
    if (problem) Notice.warn(PROBLEMS[problem]);
    return !problem || problem === "damaged";
  }

  /** @param {StorageRequest} request */
  async function writeAndReload(request) {
    const kept = await write(request);
    await reload();
    return kept;
  }

  /**
   * @param {string} id
   * @returns {Mark}
   */
  function get(id) {
    const mark = stored.marks.get(id) ?? MarkFormat.NONE;
    return unstored.has(id) ? { ...mark, ...unstored.get(id) } : mark;
  }

  /**
   * The oldest first.
   * @param {"saved" | "read" | "note"} [kind] Any kind, if left out.
   */
  function ids(kind) {
    return [...new Set([...stored.marks.keys(), ...unstored.keys()])]
      .map((id) => ({ id, mark: get(id) }))
      .filter(({ mark }) => (kind ? mark[kind] : !MarkFormat.isEmpty(mark)))
      .sort((a, b) => a.mark.at - b.mark.at || (a.id < b.id ? -1 : 1))
      .map(({ id }) => id);
  }

  /**
   * @param {string} id
   * @param {Partial<Mark>} changes
   */
  async function change(id, changes) {
    const isNew = changes.saved || MarkFormat.isEmpty(get(id));
    const patch = { ...unstored.get(id), ...changes, ...(isNew && { at: Date.now() }) };
    unstored.set(id, patch);
    notify();
    if (!(await write({ action: "change", id, patch })) || unstored.get(id) !== patch) return;
    stored.marks.set(id, get(id));
    unstored.delete(id);
  }

  /**
   * Add marks to the reader's own, removing nothing.
   * @param {[string, Mark][]} marks
   */
  function merge(marks) {
    return writeAndReload({ action: "merge", marks });
  }

  /** @param {[from: string, to: string][]} moves */
  function move(moves) {
    return writeAndReload({ action: "move", moves });
  }

  /** @param {string} name */
  function setting(name) {
    return stored.settings.get(name) ?? "";
  }

  /**
   * A setting that cannot be stored holds for this page, which is no loss to warn of.
   * @param {string} name
   * @param {string} value
   */
  function set(name, value) {
    stored.settings.set(name, value);
    notify();
    ask({ action: "set", name, value });
  }

  /** @param {() => void} listener Called after any change, in this tab or another. */
  function onChange(listener) {
    listeners.add(listener);
  }

  // A page that the back button restores has heard nothing while it was away.
  addEventListener("pageshow", ({ persisted }) => persisted && reloadSoon());
  document.addEventListener("visibilitychange", () => document.hidden || reloadSoon());

  return {
    ready: reload(),
    get,
    ids,
    change,
    merge,
    move,
    setting,
    set,
    onChange,
    unreadable: () => stored.unreadable,
    /** Why nothing can be stored, or "". */
    whyBlocked: () => (blocked ? PROBLEMS.blocked : ""),
  };
})();
