// Draws the plan: days, their sessions, and in each the saved papers and a few like them.

import * as Data from "../data/catalogue.js";
import { isEvent } from "../marks/format.js";
import * as Titles from "../marks/titles.js";
import * as Suggestions from "../saved/suggestions.js";
import { element, select, selectAll } from "../support/dom.js";
import { gettext, ngettext } from "../support/gettext.js";
import { siteRoot } from "../support/site.js";
import * as Clock from "./clock.js";
import { eventStar } from "./event-star.js";
import * as Times from "./times.js";
/** @import { Suggestion } from "../saved/suggestions.js" */
/** @import { Block, Presentation, Programme, Session } from "./programme.js" */

/**
 * @typedef {object} Plan
 * @property {Programme} programme
 * @property {Set<string>} saved
 * @property {Set<string>} listed Those, and the ones whose star was taken off on this page, so that it can be put back.
 * @property {Suggestion[]} suggestions The best first.
 * @property {{now: Block[], next: Block[]}} live Of the saved ones.
 */

const SUGGESTED = 3;
/** A session with no saved paper is offered only for a paper among this share of the catalogue that is closest. */
const CLOSE_SHARE = 0.1;

/** Rows and folds are made once, so that what the reader has opened in them stays open. @type {Map<string, any>} */
const made = new Map();

/**
 * @template Made
 * @param {string} key
 * @param {() => Made} make
 * @returns {Made}
 */
function once(key, make) {
  if (!made.has(key)) {
    made.set(key, make());
    Promise.resolve(made.get(key)).catch(() => made.delete(key));
  }
  return made.get(key);
}

/** @param {{start: string, end: string}} span */
const hours = ({ start, end }) => [start, end].flatMap((time) => (time ? Times.format(time) : [])).join("–");
/** @param {Presentation[]} presentations */
const roomsOf = (presentations) => [...new Set(presentations.map(({ room }) => room))].filter(Boolean);
/** @param {string[]} facts */
const joined = (facts) => facts.filter(Boolean).join(" · ");

/** @param {Block[]} [others] */
function clashNote(others = []) {
  const names = others.map((block) => `${block.session} (${hours(block)})`.trim());
  return others.length
    ? [element("p", { class: "plan-clash" }, gettext("Clashes with {others}", { others: names.join("; ") }))]
    : [];
}

/**
 * @param {Block} block
 * @param {Plan} plan
 * @returns {(Node | string)[]} The word "Now" or "Next", if it is either.
 */
function liveMark(block, { live }) {
  if (live.now.includes(block)) return [" ", element("strong", { class: "plan-now" }, gettext("Now"))];
  return live.next.includes(block) ? [" ", element("strong", { class: "plan-next" }, gettext("Next"))] : [];
}

/** @param {string} id */
async function savedRow(id) {
  const paper = await Data.paper(id);
  if (!paper) return element("li", { class: "row" }, ...Titles.stored(id));
  const card = Data.card(paper);
  const byline = element("small", {}, card.querySelector(".by")?.textContent ?? "");
  return element("li", { class: "row", "data-paper": id }, ...select("h3", card).childNodes, byline);
}

/**
 * Put before a row's title where and when to find it, as far as its session's heading does not say.
 * @param {HTMLElement} row
 * @param {Presentation} presentation
 * @param {Session} session
 * @param {Block[]} [clashes]
 */
function locate(row, { block, room, position }, session, clashes) {
  const facts = [
    block.shared ? "" : hours(block),
    roomsOf(session.presentations).length > 1 ? room : "",
    /^#|^$/.test(position) ? position : gettext("Poster {position}", { position }),
  ];
  for (const old of selectAll(".plan-spot, .plan-clash", row)) old.remove();
  if (joined(facts)) row.prepend(element("p", { class: "plan-spot" }, joined(facts)));
  row.querySelector(":scope > small:not(.derived)")?.after(...clashNote(block.shared ? [] : clashes));
  return row;
}

/**
 * A fold whose content is loaded only once it is opened.
 * @param {string} key
 * @param {string} title
 * @param {() => Promise<Node[]>} content
 */
async function fold(key, title, content) {
  const details = once(key, () => element("details", { class: "plan-more" }, element("summary"), element("div")));
  const fill = async () => details.open && select("div", details).replaceChildren(...(await content()));
  select("summary", details).textContent = title;
  details.ontoggle = () =>
    fill().catch(async (error) => select("div", details).replaceChildren(await Data.explain(error)));
  await fill();
  return details;
}

/**
 * @param {Session} session
 * @param {Presentation[]} presentations
 * @param {Plan} plan
 */
async function suggestedRows(session, presentations, { suggestions }) {
  const rows = presentations.map(async (presentation) => {
    const suggestion = /** @type {Suggestion} */ (suggestions.find(({ id }) => id === presentation.id));
    return locate(
      await once(`like ${presentation.id} ${presentation.block.key}`, () => Suggestions.row(suggestion)),
      presentation,
      session,
    );
  });
  return element("ol", { class: "rows" }, ...(await Promise.all(rows)));
}

/**
 * @param {Session} session
 * @param {...Node} content
 */
function sessionElement(session, ...content) {
  const { name, start, presentations } = session;
  const rooms = roomsOf(presentations);
  const facts = element("p", { class: "plan-when" }, joined([hours(session), rooms.length === 1 ? rooms[0] : ""]));
  const link = element("a", { href: `${siteRoot}index.html?${new URLSearchParams({ session: name })}` }, name);
  const heading = element("h3", {}, isEvent(presentations[0].id) ? name : name ? link : gettext("Other presentations"));
  return element(
    "section",
    { class: "plan-session", "data-when": Clock.isOver(session) ? "past" : start && "ahead" },
    element("header", {}, facts, heading),
    ...content,
  );
}

/**
 * A keynote or the like, which is a heading with a star.
 * @param {Session} session
 * @param {Plan} plan
 * @param {Map<Block, Block[]>} clashes
 */
function plannedEvent(session, plan, clashes) {
  const [{ id, block }] = session.presentations;
  const star = once(id, () => eventStar(id, session.name));
  const section = sessionElement(session, ...clashNote(clashes.get(block)));
  select("header", section).classList.toggle("is-saved", plan.saved.has(id));
  select("header", section).prepend(star);
  select(".plan-when", section).append(...liveMark(block, plan));
  return section;
}

/**
 * @param {Session} session
 * @param {Presentation[]} suggested
 * @param {Plan} plan
 * @param {Map<Block, Block[]>} clashes
 */
async function plannedSession(session, suggested, plan, clashes) {
  const presentations = session.presentations.filter(({ id }) => plan.listed.has(id));
  const [{ id, block }] = presentations;
  if (isEvent(id)) return plannedEvent(session, plan, clashes);
  const rows = presentations.map(async (presentation) => {
    const row = await once(`saved ${presentation.id} ${presentation.block.key}`, () => savedRow(presentation.id));
    locate(row, presentation, session, clashes.get(presentation.block));
    // A talk is marked itself, and posters by their session.
    if (!block.shared) row.querySelector(".plan-spot")?.append(...liveMark(presentation.block, plan));
    return row;
  });
  const more = () => suggestedRows(session, suggested, plan).then((list) => [list]);
  const section = sessionElement(
    session,
    ...clashNote(block.shared ? clashes.get(block) : []),
    element("ol", { class: "rows plan-papers" }, ...(await Promise.all(rows))),
    ...(suggested.length ? [await fold(`more ${session.key}`, gettext("More like yours in this session"), more)] : []),
  );
  if (block.shared) select(".plan-when", section).append(...liveMark(block, plan));
  return section;
}

/**
 * @param {string} day
 * @param {Session[]} sessions
 * @param {Plan} plan
 * @param {Map<Block, Block[]>} clashes
 */
async function dayElement(day, sessions, plan, clashes) {
  const places = new Map(plan.suggestions.map(({ id }, place) => [id, place]));
  /**
   * @param {Session} session
   * @param {number} within How far down the suggestions to look.
   */
  const bestOf = ({ presentations }, within) =>
    presentations
      .filter(({ id }) => !plan.listed.has(id) && (places.get(id) ?? Infinity) < within)
      .sort((a, b) => (places.get(a.id) ?? 0) - (places.get(b.id) ?? 0))
      .slice(0, SUGGESTED);
  const close = Math.max(2 * SUGGESTED, CLOSE_SHARE * plan.programme.presentations.length);
  const planned = sessions.filter(({ presentations }) => presentations.some(({ id }) => plan.listed.has(id)));
  const others = sessions.filter((session) => !planned.includes(session) && bestOf(session, close).length);
  if (!planned.length && !others.length) return null;

  /** @type {HTMLElement[]} */
  const content = await Promise.all(
    planned.map((session) => plannedSession(session, bestOf(session, Infinity), plan, clashes)),
  );
  if (others.length) {
    const title = ngettext(
      "{count} more session with papers like yours",
      "{count} more sessions with papers like yours",
      others.length,
    );
    const offer = async (/** @type {Session} */ session) =>
      sessionElement(session, await suggestedRows(session, bestOf(session, close), plan));
    content.push(await fold(`day ${day}`, title, () => Promise.all(others.map(offer))));
  }
  const { start } = sessions[0];
  const title = day ? Times.format(start, Times.LONG_DAY) : gettext("Time not announced");
  const attributes = { class: "plan-day", id: `day-${day}`, "data-label": day && Times.format(start, Times.DAY) };
  return element("section", attributes, element("h2", {}, title), ...content);
}

/**
 * @param {Plan} plan
 * @returns {Promise<{days: HTMLElement[], clashing: number}>} `clashing` counts the pairs of blocks that overlap.
 */
export async function draw(plan) {
  const { programme, saved, listed } = plan;
  const [sessions, clashes] = [programme.sessions(), programme.clashes(saved)];
  const days = await Promise.all(
    [...new Set(sessions.map(({ day }) => day))].map((day) =>
      dayElement(
        day,
        sessions.filter((session) => session.day === day),
        plan,
        clashes,
      ),
    ),
  );
  const scheduled = new Set(programme.presentations.map(({ id }) => id));
  const rest = await Promise.all(
    [...listed].filter((id) => !scheduled.has(id)).map((id) => once(`saved ${id}`, () => savedRow(id))),
  );
  if (rest.length) {
    const list = element("ol", { class: "rows plan-papers" }, ...rest);
    days.push(element("section", { class: "plan-day" }, element("h2", {}, gettext("Not in the programme")), list));
  }
  return { days: days.filter((day) => day !== null), clashing: [...clashes.values()].flat().length / 2 };
}
