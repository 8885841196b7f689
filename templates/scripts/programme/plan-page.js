// plan.html: the saved papers by day and session.

import * as ScrollPosition from "../cards/scroll-position.js";
import * as Deliver from "../export/deliver.js";
import * as Share from "../export/share.js";
import * as Marks from "../marks/marks.js";
import * as Notice from "../page/notice.js";
import * as Suggestions from "../saved/suggestions.js";
import { element, paperCount, select } from "../support/dom.js";
import { gettext, ngettext } from "../support/gettext.js";
import { memoize } from "../support/memoize.js";
import * as Calendar from "./calendar.js";
import * as Clock from "./clock.js";
import * as PlanView from "./plan-view.js";
import { Programme } from "./programme.js";
import * as Times from "./times.js";
/** @import { Suggestion } from "../saved/suggestions.js" */

const page = select("[data-plan]");
const loadProgramme = memoize(Programme.load);

/** @type {Set<string>} */
const listed = new Set();
/** Ranked once, so that the suggestions stay where they are while the reader picks from them. @type {Suggestion[]} */
let suggestions = [];
let drawnFor = "";
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

const planned = () => [...Marks.ids("saved"), ...Marks.events()];

async function draw() {
  const programme = await loadProgramme();
  const saved = new Set(planned());
  const live = Clock.nowAndNext(programme.blocksOf(saved));
  const state = JSON.stringify([Times.readersOwn(), live, suggestions.length, ...saved]);
  if (state === drawnFor) return;
  for (const id of saved) listed.add(id);
  const focused = document.activeElement;
  const { days, clashing } = await PlanView.draw({ programme, saved, listed, suggestions, live });
  drawnFor = state;

  const holder = select("[data-plan-days]");
  holder.replaceChildren(...days);
  const links = days.flatMap(({ id, dataset: { label } }) =>
    label ? element("a", { class: "chip", href: `#${id}` }, label) : [],
  );
  Object.assign(select("[data-plan-nav]"), { hidden: links.length < 2 }).replaceChildren(...links);
  const clashes = clashing ? ngettext("{count} clash", "{count} clashes", clashing) : gettext("no clash");
  select("[data-plan-summary]").textContent = `${paperCount(Marks.ids("saved").length)} · ${clashes}`;
  const start = programme.presentations[0]?.block.start;
  select("[data-plan-zone]").textContent = start ? Times.describeClock(start) : "";
  select("[data-plan-empty]").hidden = listed.size > 0;
  // An emptied plan still has events to cancel.
  select("[data-plan-tools]").hidden = !listed.size && !Calendar.wasExported();
  if (focused instanceof HTMLElement && document.activeElement === document.body)
    focused.focus({ preventScroll: true });
}

/** One drawing at a time, because they share their rows. */
function update() {
  return (queue = queue.then(() => Notice.watch(draw(), "plan")));
}

/** The plan does not wait for this, which downloads far more. */
async function suggest() {
  suggestions = (await Suggestions.rank(Marks.ids("saved"))).ranked;
  await update();
}

async function addToCalendar() {
  const address = page.dataset.address ?? (location.protocol === "file:" ? "" : new URL(".", location.href).href);
  const site = { title: page.dataset.title ?? "", address };
  const { text, count, cancelled, untimed } = await Calendar.write(await loadProgramme(), new Set(planned()), site);
  if (!count && !cancelled) return Notice.say(gettext("None of your saved papers has a time yet."));
  Deliver.download("my-plan.ics", "text/calendar", text);
  const sentences = [
    count &&
      ngettext("Downloaded {count} event for your calendar.", "Downloaded {count} events for your calendar.", count),
    cancelled &&
      ngettext("The file cancels {count} earlier event.", "The file cancels {count} earlier events.", cancelled),
    untimed &&
      ngettext("Left out: {count} paper that has no time.", "Left out: {count} papers that have no time.", untimed),
  ];
  Notice.say(sentences.filter(Boolean).join(" "));
}

select("[data-plan-calendar]").addEventListener("click", () => Notice.watch(addToCalendar(), "calendar"));
select("[data-plan-print]").addEventListener("click", () => print());
select("[data-plan-phone]").addEventListener("click", () => Notice.watch(Share.offerCodes(planned(), ""), "code"));
Marks.onChange(update);
Clock.onTick(update);
ScrollPosition.follow(() => listed.size);
update().then(async () => {
  if (ScrollPosition.length()) ScrollPosition.restore();
  else if (location.hash) document.getElementById(location.hash.slice(1))?.scrollIntoView();
  else if (page.querySelector("[data-when=past]")) page.querySelector("[data-when=ahead]")?.scrollIntoView();
  await Notice.watch(suggest(), "suggestions");
  page.ariaBusy = "false";
});
