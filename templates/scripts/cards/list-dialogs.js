// The reader's named lists: the dialogs that name one and that put a paper in them.

import * as Marks from "../marks/marks.js";
import { checkbox, element, openDialog } from "../support/dom.js";
import { gettext } from "../support/gettext.js";
import * as Items from "./items.js";

const LONGEST_NAME = 60;

/**
 * The name that a list is stored under.
 * @param {string} typed
 */
export function nameFor(typed) {
  const name = [
    ...typed
      .normalize()
      .replace(/[\s\p{Cs}]+/gu, " ")
      .trim(),
  ]
    .slice(0, LONGEST_NAME)
    .join("");
  return existing(name);
}

/**
 * A name that differs from that of one of the reader's lists only in case means that list.
 * @param {string} name
 */
export function existing(name) {
  return Marks.lists().find((other) => other.toLowerCase() === name.toLowerCase()) ?? name;
}

/**
 * @param {string} label
 * @param {string} action
 * @param {(name: string, input: HTMLInputElement) => void} act
 */
function nameForm(label, action, act) {
  const input = element("input", {
    required: "",
    pattern: ".*\\S.*",
    maxlength: String(LONGEST_NAME),
    autocomplete: "off",
  });
  const submit = element("button", { class: "button" }, action);
  const form = element("form", { class: "desk-name" }, element("label", {}, label, input), submit);
  input.addEventListener("input", () => input.setCustomValidity(""));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    act(nameFor(input.value), input);
  });
  return { form, input };
}

/**
 * Ask for a name that no other list has.
 * @param {string} title
 * @param {string} action
 * @param {string} current The list's name so far, if any.
 * @param {(name: string) => void} act
 */
export function askName(title, action, current, act) {
  const { form, input } = nameForm(gettext("Name"), action, (name) => {
    if (name !== current && Marks.lists().includes(name)) {
      input.setCustomValidity(gettext("You have a list of this name."));
      return void input.reportValidity();
    }
    dialog.close();
    act(name === current ? input.value.trim() : name);
  });
  const dialog = openDialog(title, [form]);
  input.value = current;
  input.focus();
  input.select();
}

/**
 * Let the reader tick the lists that a paper is in.
 * @param {HTMLElement} item
 */
export function choose(item) {
  const own = () => Marks.get(Items.id(item)).lists;
  /**
   * @param {string} name
   * @param {boolean} wanted
   */
  const put = (name, wanted) => {
    const others = own().filter((other) => other !== name);
    Items.mark(item, { lists: wanted ? [...others, name] : others });
  };
  const boxes = element("div", { class: "desk-list-boxes" });
  const draw = () =>
    boxes.replaceChildren(
      ...Marks.lists().map((name) =>
        checkbox(name, own().includes(name) ? { checked: "" } : {}, (on) => put(name, on)),
      ),
    );
  const { form, input } = nameForm(gettext("New list"), gettext("Add"), async (name) => {
    input.value = "";
    await Marks.addList(name);
    put(name, true);
    draw();
  });
  draw();
  const title = element("p", { class: "muted" }, Items.heading(item).textContent ?? "");
  openDialog(gettext("Lists"), [title, boxes, form]);
  (boxes.querySelector("input") ?? input).focus();
}
