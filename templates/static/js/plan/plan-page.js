"use strict";
/* global Calendar, Deliver, FormerIds, gettext, Marks, ngettext, Notice, Packed, Place, PlanView, Programme, Share,
   Suggestions, Times, Widgets */

// plan.html: the saved papers by day and session.
FormerIds.followed.then(() => {
  const { element, part } = Widgets;
  const page = part("[data-plan]");
  const loadProgramme = Packed.once(Programme.load);

  /** @type {Set<string>} */
  const listed = new Set();
  /** Ranked once, so that the suggestions stay where they are while the reader picks from them. @type {Suggestion[]} */
  let suggestions = [];
  let drawnFor = "";
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  async function draw() {
    const programme = await loadProgramme();
    const saved = new Set(Marks.ids("saved"));
    const state = String([Times.readersOwn(), programme.timesPassed(), suggestions.length, ...saved]);
    if (state === drawnFor) return;
    for (const id of saved) listed.add(id);
    const focused = document.activeElement;
    const { days, clashing } = await PlanView.draw({ programme, saved, listed, suggestions });
    drawnFor = state;

    const holder = part("[data-plan-days]");
    holder.replaceChildren(...days);
    const links = days.flatMap(({ id, dataset: { label } }) =>
      label ? element("a", { class: "chip", href: `#${id}` }, label) : [],
    );
    Object.assign(part("[data-plan-nav]"), { hidden: links.length < 2 }).replaceChildren(...links);
    const clashes = clashing ? ngettext("{count} clash", "{count} clashes", clashing) : gettext("no clash");
    part("[data-plan-summary]").textContent = `${Widgets.count(saved.size)} · ${clashes}`;
    const start = programme.visits[0]?.block.start;
    part("[data-plan-zone]").textContent = start ? Times.describeClock(start) : "";
    part("[data-plan-empty]").hidden = listed.size > 0;
    part("[data-plan-tools]").hidden = !listed.size;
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
    const { text, count, cancelled } = await Calendar.write(await loadProgramme(), new Set(Marks.ids("saved")), site);
    if (!count && !cancelled) return Notice.say(gettext("None of your saved papers has a time yet."));
    Deliver.download("my-plan.ics", "text/calendar", text);
    const sentences = [
      count &&
        ngettext("Downloaded {count} event for your calendar.", "Downloaded {count} events for your calendar.", count),
      cancelled &&
        ngettext("The file cancels {count} earlier event.", "The file cancels {count} earlier events.", cancelled),
    ];
    Notice.say(sentences.filter(Boolean).join(" "));
  }

  part("[data-plan-calendar]").addEventListener("click", () => Notice.watch(addToCalendar(), "calendar"));
  part("[data-plan-print]").addEventListener("click", () => print());
  part("[data-plan-phone]").addEventListener("click", () =>
    Notice.watch(Share.offerCodes(Marks.ids("saved"), ""), "code"),
  );
  Marks.onChange(update);
  Place.follow(() => listed.size);
  update().then(async () => {
    if (Place.length()) Place.restore();
    else if (location.hash) document.getElementById(location.hash.slice(1))?.scrollIntoView();
    else if (page.querySelector("[data-when=past]")) page.querySelector("[data-when=ahead]")?.scrollIntoView();
    await Notice.watch(suggest(), "suggestions");
    page.ariaBusy = "false";
  });
});
