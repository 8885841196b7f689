"use strict";
/* exported MarkStorage */
/* global MarkFormat */

/**
 * @typedef {{action: "read"}
 *   | {action: "change", id: string, patch: Partial<Mark>}
 *   | {action: "merge", marks: [string, Mark][]}
 *   | {action: "move", moves: [from: string, to: string][]}
 *   | {action: "set", name: string, value: string}} StorageRequest
 *
 * @typedef {"blocked" | "full" | "newer" | "damaged"} StorageProblem
 *   After "damaged" the request was carried out; after the others it was not, or not whole.
 *
 * @typedef {object} StorageContents
 * @property {Map<string, Mark>} marks
 * @property {Map<string, string>} settings
 * @property {Map<string, string>} unreadable Entries that this version cannot read, as they are stored.
 *
 * @typedef {{problem?: StorageProblem, contents?: StorageContents}} StorageReply
 */

/**
 * The only code that touches localStorage. Each paper has an entry of its own, read again just before
 * it is changed, so tabs do not overwrite each other and damage to one entry spoils no other.
 */
const MarkStorage = (() => {
  /**
   * @param {string} root The site's root, relative to this page.
   * @param {() => void} onOutsideChange Called when another tab has changed something.
   * @returns {(request: StorageRequest) => StorageReply}
   */
  function open(root, onOutsideChange) {
    const { host, pathname } = new URL(root || ".", location.href);
    // No path holds a "#", so a catalogue in a subfolder of this one has another prefix.
    const prefix = `papershelf:${host}${decodePath(pathname)}#`;
    addEventListener("storage", ({ key }) => {
      if (key === null || key.startsWith(prefix)) onOutsideChange();
    });
    return (request) => {
      try {
        return handle(prefix, request);
      } catch (error) {
        return { problem: error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked" };
      }
    };
  }

  /**
   * `/~lab/` and `/%7Elab/` are one site.
   * @param {string} path
   */
  function decodePath(path) {
    try {
      return decodeURI(path);
    } catch {
      return path;
    }
  }

  /**
   * @param {string} prefix
   * @param {StorageRequest} request
   * @returns {StorageReply}
   */
  function handle(prefix, request) {
    switch (request.action) {
      case "read":
        return { contents: read(prefix) };
      case "change":
        return { problem: update(prefix, request.id, (mark) => ({ ...mark, ...request.patch })) };
      case "merge":
        return worst(request.marks.map(([id, other]) => update(prefix, id, (mark) => MarkFormat.merge(mark, other))));
      case "move":
        return worst(request.moves.map(([from, to]) => move(prefix, from, to)));
      case "set":
        localStorage.setItem(`${prefix}setting:${request.name}`, request.value);
        return {};
    }
  }

  /** @param {(StorageProblem | undefined)[]} problems */
  function worst(problems) {
    return { problem: problems.find((problem) => problem === "newer") ?? problems.find(Boolean) };
  }

  /** @param {string} prefix */
  function read(prefix) {
    /** @type {StorageContents} */
    const contents = { marks: new Map(), settings: new Map(), unreadable: new Map() };
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(prefix))) {
      const name = key.slice(prefix.length);
      const stored = localStorage.getItem(key) ?? "";
      const mark = name.startsWith("mark:") ? MarkFormat.parse(stored) : null;
      if (name.startsWith("setting:")) contents.settings.set(name.slice("setting:".length), stored);
      else if (mark && typeof mark === "object") contents.marks.set(name.slice("mark:".length), mark);
      else contents.unreadable.set(name, stored);
    }
    return contents;
  }

  /**
   * @param {string} prefix
   * @param {string} id
   * @param {(mark: Mark) => Mark} change
   * @returns {StorageProblem | undefined}
   */
  function update(prefix, id, change) {
    const key = `${prefix}mark:${id}`;
    const stored = localStorage.getItem(key);
    const found = stored === null ? MarkFormat.NONE : MarkFormat.parse(stored);
    if (found === "newer") return found;
    if (found === "damaged") localStorage.setItem(`${prefix}damaged:${id}:${Date.now()}`, stored ?? "");
    const mark = change(found === "damaged" ? MarkFormat.NONE : found);
    if (MarkFormat.isEmpty(mark)) localStorage.removeItem(key);
    else localStorage.setItem(key, MarkFormat.serialise(mark));
    return found === "damaged" ? found : undefined;
  }

  /**
   * The old entry goes only once the new one is written.
   * @param {string} prefix
   * @param {string} from
   * @param {string} to
   */
  function move(prefix, from, to) {
    const key = `${prefix}mark:${from}`;
    const moving = MarkFormat.parse(localStorage.getItem(key) ?? "");
    if (typeof moving === "string" || from === to) return undefined;
    const formerly = [from, ...moving.formerly].filter((id) => id !== to);
    const problem = update(prefix, to, (mark) => MarkFormat.merge(mark, { ...moving, formerly }));
    if (problem !== "newer") localStorage.removeItem(key);
    return problem;
  }

  return { open };
})();
