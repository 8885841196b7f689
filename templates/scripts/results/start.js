// The search box on the home page. It writes what is typed into the address, and shows what the address asks for.

import * as Data from "../data/catalogue.js";
import * as Finder from "../search/finder.js";
import { select } from "../support/dom.js";
import { gettext } from "../support/gettext.js";
import * as Address from "./address.js";
import * as Like from "./like.js";
import * as View from "./view.js";

const TYPING_PAUSE_MS = 70;
const form = select("form[data-search]");
const box = /** @type {HTMLInputElement} */ (select("input", form));
const view = select("[data-find]");
const browse = document.querySelector("[data-browse]");
const siteTitle = document.title;

/** One run of typing is one step for the back button. */
let typing = false;
let timer = 0;
/** Until the first search, the home page loads no data. */
let hasSearched = false;

async function show() {
  view.ariaBusy = "true";
  const { filters, sort } = Address.read();
  // Only the catalogue knows which parameters are filters. Without it, the view reports the failure.
  if (!hasSearched && (filters.length || sort)) await Data.catalogue().then(Address.learn, () => {});
  const asked = Address.read();
  const active = Address.isActive(asked);
  const { examples, words } = Like.split(asked.q);
  if (box.value.trim() !== words.trim()) box.value = words;
  Like.show(examples).then((like) => {
    const name = [like, words.trim()].filter(Boolean).join(" · ") || gettext("Papers");
    if (asked.q === Address.read().q) document.title = active ? `${name} · ${siteTitle}` : siteTitle;
  });
  // Taken out, not hidden, so that every paper on the page is a result.
  if (active) browse?.remove();
  else if (browse && !browse.isConnected) view.after(browse);
  view.hidden = !active;
  hasSearched ||= active;
  if (hasSearched) View.update();
  else view.ariaBusy = "false";
}

function search() {
  clearTimeout(timer);
  const before = location.search;
  // Words narrow a search for similar papers, until its chip is removed.
  const { examples } = Like.split(Address.read().q);
  const q = examples && !Like.split(box.value).examples ? `like:${examples} ${box.value}` : box.value;
  Address.write({ q }, { replace: typing });
  typing ||= location.search !== before;
}

box.addEventListener("input", () => {
  clearTimeout(timer);
  view.ariaBusy = "true";
  timer = setTimeout(search, TYPING_PAUSE_MS);
});
box.addEventListener("blur", () => {
  if (box.value.trim() !== Like.split(Address.read().q).words.trim()) search();
  typing = false;
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  search();
  typing = false;
  if (matchMedia("(pointer: coarse)").matches) box.blur();
});
// A failure here is met again, and explained, when there is a query.
box.addEventListener("focus", () => Finder.prepare().catch(() => {}), { once: true });

Address.onChange(show);
addEventListener("popstate", () => {
  clearTimeout(timer);
  typing = false;
  show();
});
// What was typed before this script arrived.
if (box.value && document.activeElement === box) search();
else show();
