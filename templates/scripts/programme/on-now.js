// Marks what is on now in the schedule, and links to it, or to what is next, from the top of the page.

import { gettext } from "../page/gettext.js";

const MINUTE = 60_000;
/** Further ahead than this, "next" is no help in finding one's way. */
const HORIZON = 24 * 60 * MINUTE;
const LINKS = 4;

const notice = /** @type {HTMLElement | null} */ (document.querySelector("[data-now]"));
const blocks = [...document.querySelectorAll("[data-start]")].map((element, number) => {
  const start = Date.parse(element.getAttribute("data-start") ?? "");
  element.id = `block-${number}`;
  return {
    element,
    title: element.querySelector("h3")?.textContent ?? "",
    start,
    // With no end given, it counts as on for an hour.
    end: Date.parse(element.getAttribute("data-end") ?? "") || start + 60 * MINUTE,
  };
});

/**
 * @param {string} label
 * @param {typeof blocks} some
 */
const line = (label, some) => {
  const links = some.slice(0, LINKS).flatMap(({ element, title }, place) => {
    return [place ? " · " : " ", Object.assign(document.createElement("a"), { href: `#${element.id}`, text: title })];
  });
  const whole = document.createElement("span");
  whole.append(Object.assign(document.createElement("b"), { textContent: label }), ...links);
  whole.append(some.length > LINKS ? " …" : "");
  return some.length ? [whole] : [];
};

const update = () => {
  const now = Date.now();
  const current = blocks.filter(({ start, end }) => start <= now && now < end);
  const soonest = Math.min(...blocks.map(({ start }) => start).filter((start) => start > now));
  const next = blocks.filter(({ start }) => start === soonest && start - now < HORIZON);
  for (const block of blocks) block.element.setAttribute("aria-current", current.includes(block) ? "time" : "false");
  const lines = [...line(gettext("On now"), current), ...line(gettext("Up next"), next)];
  // Drawn only when it changes, or a screen reader would read it out every minute.
  if (!notice || notice.textContent === lines.map((each) => each.textContent).join("")) return;
  notice.replaceChildren(...lines);
  notice.hidden = !lines.length;
};

update();
setInterval(update, MINUTE / 2);
document.addEventListener("visibilitychange", update);
