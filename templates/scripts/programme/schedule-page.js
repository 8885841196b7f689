// schedule.html: its days on the chosen clock, what is on now and next, and a star on each event.

import * as Marks from "../marks/marks.js";
import { element, select, selectAll } from "../support/dom.js";
import { gettext } from "../support/gettext.js";
import * as Clock from "./clock.js";
import { eventStar } from "./event-star.js";
import * as Times from "./times.js";

const notice = selectAll("[data-now]").at(0);
const blocks = selectAll("[data-start]").map((box, number) => {
  box.id = `block-${number}`;
  const { start = "", end = "" } = box.dataset;
  return { box, title: box.querySelector("h3")?.textContent ?? "", start, end };
});
const periods = selectAll(".day[id] .period");
const dayOf = (/** @type {HTMLElement} */ period) => Times.day(startOf(period));
const startOf = (/** @type {HTMLElement} */ period) => select("time", period).getAttribute("datetime") ?? "";

/** The reader's own midnight falls elsewhere in the programme, so the periods go under other headings. */
function showDays() {
  if (periods.every((period) => period.parentElement?.id === `day-${dayOf(period)}`)) return;
  const old = selectAll(".day[id]");
  const days = [...new Set(periods.map(dayOf))].map((day) => {
    const own = periods.filter((period) => dayOf(period) === day);
    const heading = element("h2", { class: "letter" }, Times.format(startOf(own[0]), Times.LONG_DAY));
    return {
      link: element("a", { class: "chip", href: `#day-${day}` }, Times.format(startOf(own[0]), Times.DAY)),
      section: element("section", { class: "day", id: `day-${day}` }, heading, ...own),
    };
  });
  old[0].before(...days.map(({ section }) => section));
  for (const section of old) section.remove();
  document.querySelector(".days")?.replaceChildren(...days.map(({ link }) => link));
}

/**
 * @param {string} label
 * @param {typeof blocks} some
 */
function line(label, some) {
  const links = some.flatMap(({ box, title }, place) => [
    place ? " · " : " ",
    element("a", { href: `#${box.id}` }, title),
  ]);
  return some.length ? [element("span", {}, element("b", {}, label), ...links)] : [];
}

function showNow() {
  const { now, next } = Clock.nowAndNext(blocks);
  for (const block of blocks) block.box.setAttribute("aria-current", now.includes(block) ? "time" : "false");
  const time = next.length ? Times.format(next[0].start) : "";
  const lines = [...line(gettext("On now"), now), ...line(gettext("Up next, at {time}", { time }), next)];
  // Drawn only when it changes, or a screen reader would read it out at every tick.
  if (!notice || notice.textContent === lines.map((each) => each.textContent).join("")) return;
  notice.replaceChildren(...lines);
  notice.hidden = !lines.length;
}

for (const box of selectAll("[data-event]")) {
  box.prepend(eventStar(box.dataset.event ?? "", select("h3", box).textContent ?? ""));
}

function show() {
  showDays();
  showNow();
}

show();
Marks.onChange(show);
Clock.onTick(showNow);
