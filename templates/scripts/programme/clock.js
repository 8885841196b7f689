// What is on now and what is next, for the schedule and the plan alike.

const MINUTE = 60_000;
/** How long something whose end is not given counts as on. */
const ASSUMED_LENGTH = 60 * MINUTE;
/** Further ahead than this, "next" is no help in finding one's way. */
const HORIZON = 24 * 60 * MINUTE;

/** @typedef {{start: string, end: string}} Span In ISO 8601, or "" if it is not known. */

/** @param {Span} span */
export const isOver = ({ start, end }) => (Date.parse(end) || Date.parse(start) + ASSUMED_LENGTH) <= Date.now();

/**
 * @template {Span} Item
 * @param {Item[]} spans
 * @returns {{now: Item[], next: Item[]}}
 */
export function nowAndNext(spans) {
  const time = Date.now();
  const soonest = Math.min(...spans.map(({ start }) => Date.parse(start)).filter((start) => start > time));
  return {
    now: spans.filter((span) => Date.parse(span.start) <= time && !isOver(span)),
    next: spans.filter(({ start }) => Date.parse(start) === soonest && soonest - time < HORIZON),
  };
}

/**
 * A phone stops its timers while it sleeps, so waking counts too.
 * @param {() => unknown} listener
 */
export function onTick(listener) {
  setInterval(listener, MINUTE / 4);
  document.addEventListener("visibilitychange", listener);
}
