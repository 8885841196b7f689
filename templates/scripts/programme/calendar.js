// The plan as iCalendar (RFC 5545): an event for each talk or keynote, and one for each poster session that lists its posters.

import * as Data from "../data/catalogue.js";
import { isEvent } from "../marks/format.js";
import * as Marks from "../marks/marks.js";
import { bucketOf } from "../support/checksum.js";
import { paperCount } from "../support/dom.js";
import { gettext } from "../support/gettext.js";
/** @import { Presentation, Programme } from "./programme.js" */

const LINE_BYTES = 75;
const EPOCH = Date.UTC(2025, 0);
/** The setting that holds, by UID, each event that this browser has put in a calendar file. */
const EXPORTED = "calendar";

/** @typedef {Record<string, string>} CalendarEvent Its properties, escaped. */

/** @param {string} text */
function escape(text) {
  return text
    .replace(/[\\;,]/g, "\\$&")
    .replace(/\r\n?|\n/g, "\\n")
    .replace(/\p{Cc}/gu, " ");
}

/**
 * A long line goes on after a break and a space, and never in the middle of a character.
 * @param {string} line
 */
function fold(line) {
  const encoder = new TextEncoder();
  let [folded, used] = ["", 0];
  for (const character of line) {
    const bytes = encoder.encode(character).length;
    if (used + bytes > LINE_BYTES) [folded, used] = [`${folded}\r\n `, 1];
    folded += character;
    used += bytes;
  }
  return `${folded}\r\n`;
}

/** @param {string | number} time */
const utc = (time) => new Date(time).toISOString().replace(/[-:]|\.\d+/g, "");
/** @param {string} text */
const hash = (text) => bucketOf(text, 2 ** 32).toString(16);

/**
 * A calendar replaces an event that has the same UID. So the UID leaves out what may change between two
 * exports: the time, the room, the other saved papers, and any id that the paper got after it was saved.
 * @param {Presentation} presentation
 * @param {Programme} programme
 */
function nameOf({ id, block }, { presentations }) {
  const alike = presentations.filter((other) =>
    block.shared ? other.block.shared && other.block.session === block.session : !other.block.shared && other.id === id,
  );
  const number = [...new Set(alike.map((other) => other.block))].indexOf(block);
  return block.shared
    ? `session-${hash(block.session)}-${number}`
    : `talk-${Marks.get(id).formerly.at(-1) ?? id}-${number}`;
}

/**
 * @param {Presentation[]} presentations Those of one block.
 * @param {string} uid
 * @param {string} address The site's, or "" if it has none.
 * @returns {Promise<CalendarEvent>}
 */
async function event(presentations, uid, address) {
  const { session, start, end, shared } = presentations[0].block;
  const titles = await Promise.all(
    presentations.map(async ({ id }) => (isEvent(id) ? session : (await Data.paper(id))?.cite.csl.title)),
  );
  const pages = presentations.map(
    ({ id }) => address && address + (isEvent(id) ? "schedule.html" : `papers/${id}.html`),
  );
  const what = presentations.length > 1 ? paperCount(presentations.length) : titles[0];
  const listing = presentations.map(({ position }, place) =>
    [position ? `${position} · ${titles[place]}` : titles[place], pages[place]].join("\n").trim(),
  );
  return {
    UID: uid,
    DTSTART: utc(start),
    DTEND: Date.parse(end) > Date.parse(start) ? utc(end) : "",
    SUMMARY: escape(shared && session ? gettext("{session}: {papers}", { session, papers: what }) : what),
    LOCATION: escape([...new Set(presentations.map(({ room }) => room))].filter(Boolean).join(", ")),
    DESCRIPTION: escape([session, ...listing].filter(Boolean).join("\n\n")),
    URL: presentations.length > 1 ? address && `${address}plan.html` : pages[0],
  };
}

export function wasExported() {
  return Boolean(Marks.setting(EXPORTED));
}

/**
 * Importing a file removes no event, so each one that has left the plan is sent again as cancelled. It stays in
 * every later file, because the reader may not have imported this one.
 * @param {CalendarEvent[]} events Those of the plan, which are remembered for the next file.
 * @returns {CalendarEvent[]}
 */
function cancellations(events) {
  /** @type {Record<string, CalendarEvent>} */
  const exported = JSON.parse(Marks.setting(EXPORTED) || "{}");
  for (const { UID, DTSTART, DTEND, SUMMARY } of events) exported[UID] = { UID, DTSTART, DTEND, SUMMARY };
  Marks.set(EXPORTED, JSON.stringify(exported));
  const planned = new Set(events.map(({ UID }) => UID));
  // The title says so too, for a calendar that ignores the status.
  const label = escape(gettext("No longer in your plan"));
  return Object.values(exported)
    .filter(({ UID }) => !planned.has(UID))
    .map((dropped) => ({ ...dropped, SUMMARY: `${label}: ${dropped.SUMMARY}`, STATUS: "CANCELLED" }));
}

/** @param {CalendarEvent} event */
function linesOf(event) {
  const now = Date.now();
  const properties = {
    BEGIN: "VEVENT",
    DTSTAMP: utc(now),
    // A calendar takes the version with the higher number.
    SEQUENCE: String(Math.max(0, Math.floor((now - EPOCH) / 1000))),
    STATUS: "CONFIRMED",
    ...event,
    END: "VEVENT",
  };
  return Object.entries(properties).flatMap(([name, value]) => (value ? `${name}:${value}` : []));
}

/**
 * @param {Programme} programme
 * @param {Set<string>} ids
 * @param {{title: string, address: string}} site
 * @returns {Promise<{text: string, count: number, cancelled: number, untimed: number}>} The file, how many events it
 *   has and cancels, and how many papers it leaves out.
 */
export async function write(programme, ids, { title, address }) {
  const timed = programme.presentations.filter(({ id, block }) => ids.has(id) && block.start);
  const events = await Promise.all(
    [...new Set(timed.map(({ block }) => block))].map((block) => {
      const presentations = timed.filter((presentation) => presentation.block === block);
      return event(
        presentations,
        `${nameOf(presentations[0], programme)}.${hash(address || title)}@papershelf`,
        address,
      );
    }),
  );
  const head = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//papershelf//My plan//EN", `X-WR-CALNAME:${escape(title)}`];
  const cancelled = cancellations(events);
  const lines = [...head, ...[...events, ...cancelled].flatMap(linesOf), "END:VCALENDAR"];
  const untimed = ids.size - new Set(timed.map(({ id }) => id)).size;
  return { text: lines.map(fold).join(""), count: events.length, cancelled: cancelled.length, untimed };
}
