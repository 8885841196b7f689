// The dialog that lists the keys, and turns them off for readers whose tools type letters.

import * as Marks from "../marks/marks.js";
import { button, checkbox, element, openDialog } from "../support/dom.js";
import { gettext } from "../support/gettext.js";

const SETTING = "keys";
const KEYS = [
  ["/", gettext("Search")],
  ["↓", gettext("From the search box to the first paper")],
  ["j k", gettext("Next paper, previous paper")],
  ["o", gettext("Open or close its abstract")],
  ["Enter", gettext("Go to its page")],
  ["s", gettext("Save it")],
  ["r", gettext("Mark it read")],
  ["n", gettext("Write a note")],
  ["l", gettext("Put it in a list")],
  ["Esc", gettext("Leave the note or the search box")],
  ["a", gettext("Open or close all abstracts")],
  ["?", gettext("Show these keys")],
];

export function enabled() {
  return Marks.setting(SETTING) !== "off";
}

export function open() {
  const rows = KEYS.flatMap(([keys, meaning]) => [
    element("dt", {}, ...keys.split(" ").map((key) => element("kbd", {}, key))),
    element("dd", {}, meaning),
  ]);
  const use = checkbox(gettext("Use single-key shortcuts"), enabled() ? { checked: "" } : {}, (on) =>
    Marks.set(SETTING, on ? "on" : "off"),
  );
  openDialog(gettext("Keys"), [element("dl", { class: "desk-keys" }, ...rows)], [use]);
}

export function makeButton() {
  const attributes = { class: "tool tool-keys", title: gettext("Keyboard shortcuts (?)") };
  return button(attributes, gettext("Keys"), open);
}
