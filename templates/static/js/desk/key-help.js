"use strict";
/* exported KeyHelp */
/* global Marks, Widgets */

/** The dialog that lists the keys, and turns them off for readers whose tools type letters. */
const KeyHelp = (() => {
  const SETTING = "keys";
  const KEYS = [
    ["/", "Search"],
    ["↓", "From the search box to the first paper"],
    ["j k", "Next paper, previous paper"],
    ["o", "Open or close its abstract"],
    ["Enter", "Go to its page"],
    ["s", "Save it"],
    ["r", "Mark it read"],
    ["n", "Write a note"],
    ["Esc", "Leave the note"],
    ["a", "Open or close all abstracts"],
    ["?", "Show these keys"],
  ];

  function enabled() {
    return Marks.setting(SETTING) !== "off";
  }

  function open() {
    const { element } = Widgets;
    const rows = KEYS.flatMap(([keys, meaning]) => [
      element("dt", {}, ...keys.split(" ").map((key) => element("kbd", {}, key))),
      element("dd", {}, meaning),
    ]);
    const use = Widgets.checkbox("Use single-key shortcuts", enabled() ? { checked: "" } : {}, (on) =>
      Marks.set(SETTING, on ? "on" : "off"),
    );
    const close = Widgets.button({ class: "button", autofocus: "" }, "Close", () => dialog.close());
    const dialog = element(
      "dialog",
      { class: "desk-keys", "aria-labelledby": "desk-keys-title", closedby: "any" },
      element("h2", { id: "desk-keys-title" }, "Keys"),
      element("dl", {}, ...rows),
      element("p", {}, use, close),
    );
    dialog.addEventListener("close", () => dialog.remove());
    document.body.append(dialog);
    dialog.showModal();
  }

  function makeButton() {
    return Widgets.button({ class: "tool tool-keys", title: "Keyboard shortcuts (?)" }, "Keys", open);
  }

  return { enabled, open, makeButton };
})();
