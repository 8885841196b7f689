// Marks what is on now in the schedule, and links to it, or to what is next, from the top of the page.

import { element, selectAll } from "../support/dom.js";
import { gettext } from "../support/gettext.js";

const MINUTE = 60_000;
/** Further ahead than this, "next" is no help in finding one's way. */
const HORIZON = 24 * 60 * MINUTE;
const LINKS = 4;

const notice = selectAll("[data-now]").at(0);
const blocks = selectAll("[data-start]").map((box, number) => {
  const start = Date.parse(box.getAttribute("data-start") ?? "");
  box.id = `block-${number}`;
  return {
    box,
    title: box.querySelector("h3")?.textContent ?? "",
    start,
    // With no end given, it counts as on for an hour.
    end: Date.parse(box.getAttribute("data-end") ?? "") || start + 60 * MINUTE,
  };
});

/**
 * @param {string} label
 * @param {typeof blocks} some
 */
function line(label, some) {
  const links = some
    .slice(0, LINKS)
    .flatMap(({ box, title }, place) => [place ? " · " : " ", element("a", { href: `#${box.id}` }, title)]);
  return some.length ? [element("span", {}, element("b", {}, label), ...links, some.length > LINKS ? " …" : "")] : [];
}

function update() {
  const now = Date.now();
  const current = blocks.filter(({ start, end }) => start <= now && now < end);
  const soonest = Math.min(...blocks.map(({ start }) => start).filter((start) => start > now));
  const next = blocks.filter(({ start }) => start === soonest && start - now < HORIZON);
  for (const block of blocks) block.box.setAttribute("aria-current", current.includes(block) ? "time" : "false");
  const lines = [...line(gettext("On now"), current), ...line(gettext("Up next"), next)];
  // Drawn only when it changes, or a screen reader would read it out every minute.
  if (!notice || notice.textContent === lines.map((each) => each.textContent).join("")) return;
  notice.replaceChildren(...lines);
  notice.hidden = !lines.length;
}

update();
setInterval(update, MINUTE / 2);
document.addEventListener("visibilitychange", update);
