// The star that puts a keynote or another event into the plan, on the schedule and on the plan itself.

import * as Marks from "../marks/marks.js";
import { button } from "../support/dom.js";
import { gettext } from "../support/gettext.js";

/**
 * @param {string} id
 * @param {string} title
 */
export function eventStar(id, title) {
  const attributes = { class: "tool tool-saved", "aria-label": gettext("Plan “{title}”", { title }) };
  const star = button(attributes, "", () => Marks.change(id, { saved: !Marks.get(id).saved, title }));
  const show = () => star.setAttribute("aria-pressed", String(Marks.get(id).saved));
  show();
  Marks.onChange(show);
  return star;
}
