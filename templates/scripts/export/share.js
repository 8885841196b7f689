// A list as a link or a QR code. It holds ids and a name alone, after the "#", which a browser sends to no server.

import { isEvent } from "../marks/format.js";
import * as Notice from "../page/notice.js";
import { button, element, openDialog, select } from "../support/dom.js";
import { gettext, ngettext } from "../support/gettext.js";
import * as Deliver from "./deliver.js";
import { qrCode } from "./qr-code.js";

const START = "#list=";
/** A phone reads a code of this many papers from a laptop's screen with ease. */
const PAPERS_PER_CODE = 60;
let offeredFor = "";

/**
 * @typedef {object} Link
 * @property {string[]} ids
 * @property {string} name "" for the saved papers.
 * @property {boolean} replaces Whether it hands a reader's own list over to another of their devices.
 */

/** @returns {Link | null} The list in this page's address, if it holds one. */
export function received() {
  if (!location.hash.startsWith(START)) return null;
  // Mail programs encode the commas, and take the sentence's punctuation along.
  const [ids, ...rest] = location.hash
    .slice(START.length)
    .replace(/[.,;:?>]+$/, "")
    .split("&");
  const found = ids
    .replace(/%[\da-f]{2}/gi, ",")
    .toLowerCase()
    .match(/[\w-]+/g);
  const more = new URLSearchParams(rest.join("&"));
  return { ids: [...new Set(found)], name: more.get("name") ?? "", replaces: more.has("own") };
}

/**
 * From a folder, the link is to the published site if there is one.
 * @param {string} ids
 * @param {string} name
 * @param {boolean} [replaces]
 */
function linkTo(ids, name, replaces = false) {
  const published = location.protocol === "file:" && select("[data-desk]").dataset.address;
  // A name's own full stop must not look like the sentence's.
  const named = name && `&name=${encodeURIComponent(name).replaceAll(".", "%2E")}`;
  return new URL(`saved.html${START}${ids}${replaces ? "&own" : ""}${named}`, published || location.href);
}

/**
 * @param {string[]} ids
 * @param {string} name
 */
export async function offerLink(ids, name) {
  if (!ids.length) return Notice.say(gettext("There is no paper to share."));
  const [box, link] = [select("[data-link]"), linkTo(ids.join(","), name)];
  const sentences = [
    ngettext(
      "A link to {count} paper, without your notes.",
      "A link to {count} papers, without your notes.",
      ids.length,
    ),
    link.protocol === "file:" ? gettext("It works only on this computer, which holds the catalogue’s folder.") : "",
  ];
  select("span", box).textContent = sentences.join(" ").trim();
  box.hidden = false;
  offeredFor = String([name, ...ids]);
  const input = /** @type {HTMLInputElement} */ (select("input", box));
  input.value = link.href;
  input.focus();
  input.select();
  if (await Deliver.copy(Promise.resolve(link.href))) Notice.say(gettext("Copied the link."));
}

/**
 * Put away a link that no longer stands for the list.
 * @param {string[]} ids
 * @param {string} name
 */
export function withdrawUnlessFor(ids, name) {
  if (offeredFor !== String([name, ...ids])) select("[data-link]").hidden = true;
}

/**
 * Show the list as QR codes, one at a time. The first can replace the list there, and each later one adds to it.
 * @param {string[]} ids
 * @param {string} name
 */
export async function offerCodes(ids, name) {
  if (!ids.length) return Notice.say(gettext("There is no paper to share."));
  const title = gettext("Send to your phone");
  if (linkTo("", "").protocol === "file:") {
    const why = gettext(
      "This copy of the catalogue is a folder with no web address, so a phone cannot open it. Back up your marks here and restore them there.",
    );
    return void openDialog(title, [element("p", {}, why)]);
  }
  const total = Math.ceil(ids.length / PAPERS_PER_CODE);
  const figure = element("figure", { class: "desk-code" });
  let number = 0;
  const showNext = () => {
    const some = ids.slice(number * PAPERS_PER_CODE, (number + 1) * PAPERS_PER_CODE);
    // A QR code holds capitals, digits and full stops in two thirds of the room of other characters.
    const code = qrCode(linkTo(some.join(".").toUpperCase(), name, number === 0).href);
    code.ariaLabel = gettext("QR code");
    const caption = total > 1 ? gettext("Code {number} of {total}. Scan each one.", { number: number + 1, total }) : "";
    figure.replaceChildren(code, element("figcaption", { "aria-live": "polite" }, caption));
    number = (number + 1) % total;
  };
  showNext();
  const how = ngettext(
    "Scan this with your phone’s camera to add {count} paper there. Your notes are not sent.",
    "Scan this with your phone’s camera to add {count} papers there. Your notes are not sent.",
    ids.filter((id) => !isEvent(id)).length,
  );
  const next = total > 1 ? [button({ class: "button" }, gettext("Next code"), showNext)] : [];
  const copy = button({ class: "button" }, gettext("Copy as a link"), async () => {
    const link = Promise.resolve(linkTo(ids.join(","), name, true).href);
    if (await Deliver.copy(link)) copy.textContent = gettext("Copied the link.");
  });
  openDialog(title, [element("p", { class: "muted" }, how), figure], [copy, ...next]);
}
