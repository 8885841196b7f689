"use strict";
/* global Abstracts, Items, KeyHelp, Notes, Notice, Widgets */

// The keys. The current paper is the one that holds the focus, so Tab, Enter and screen readers agree with them.
(() => {
  const TYPING = "textarea, select, [contenteditable], input:not([type=checkbox], [type=radio], [type=button])";

  /** @param {string} selector */
  function shown(selector) {
    return Widgets.all(selector).filter((element) => element.getClientRects().length);
  }

  /** @param {HTMLElement} element */
  function inView(element) {
    const { top, bottom } = element.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  }

  /** @param {HTMLElement | undefined} item */
  function goTo(item) {
    if (!item) return;
    Items.heading(item).focus({ preventScroll: true });
    Items.reveal(item);
  }

  /** @param {1 | -1} step */
  function move(step) {
    const items = shown("[data-paper]");
    const [onward] = shown("[data-more], .pager [rel=next]");
    const place = items.findIndex((item) => item.contains(document.activeElement));
    if (document.activeElement === onward) goTo(step < 0 ? items.at(-1) : undefined);
    else if (place < 0 || !inView(items[place])) {
      // The reader has scrolled: go on from what they see.
      goTo(items.find((item) => item.getBoundingClientRect().top >= 0) ?? items.at(-1));
    } else if (place + step < items.length) goTo(items[place + step]);
    else onward?.focus();
  }

  function search() {
    const [box] = shown("input[type=search]:is(main *)").concat(shown("input[type=search]"));
    if (!(box instanceof HTMLInputElement)) return;
    box.focus();
    box.select();
  }

  /** @param {(item: HTMLElement) => void} act */
  function onCurrent(act) {
    return () => {
      const item = Items.around(document.activeElement) ?? document.querySelector("[data-paper-page]");
      if (item) act(item);
      else if (shown("[data-paper]").length) Notice.say("Press j to choose a paper first.");
    };
  }

  /** @type {Map<string, () => void>} */
  const ACTIONS = new Map([
    ["/", search],
    ["?", KeyHelp.open],
    ["j", () => move(1)],
    ["k", () => move(-1)],
    ["a", () => shown("[data-list-tools]").length && Abstracts.toggleAll()],
    ["o", onCurrent((item) => Abstracts.toggle(item))],
    ["n", onCurrent(Notes.toggle)],
    ["s", onCurrent((item) => Notice.speak(Items.toggle(item, "saved") ? "Saved" : "No longer saved"))],
    ["r", onCurrent((item) => Notice.speak(Items.toggle(item, "read") ? "Marked read" : "Marked unread"))],
  ]);

  /** @param {KeyboardEvent} event */
  function actionFor(event) {
    const { key, target } = event;
    // Some layouts type "/" and "?" with AltGr, which Windows reports as Control and Alt.
    const modified = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (modified || event.defaultPrevented || event.isComposing || !(target instanceof Element)) return undefined;
    if (key === "ArrowDown" && target.matches("main input[type=search]")) {
      const [first] = shown("[data-paper]");
      return first && (() => goTo(first));
    }
    if (target.closest(`${TYPING}, dialog`) || !KeyHelp.enabled()) return undefined;
    // A key held down may move on, but must not flip a mark to and fro.
    return event.repeat && !"jk".includes(key) ? undefined : ACTIONS.get(key.toLowerCase());
  }

  document.addEventListener("keydown", (event) => {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
})();
