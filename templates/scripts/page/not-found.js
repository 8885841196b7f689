// The 404 page. The site's data knows each id that a paper may have had, so those need no redirect files.

import * as Data from "../data/catalogue.js";
import { siteRoot } from "../support/site.js";

const id = location.pathname.match(/\/papers\/([0-9a-f]{12})(?:\.html)?$/)?.[1];
if (id) {
  Data.paper(id)
    .then((paper) => {
      if (paper && paper.id !== id) location.replace(`${siteRoot}papers/${paper.id}.html${location.hash}`);
    })
    // Without the data, the page already says all that is known.
    .catch(() => {});
}

// The address of a topic or an author that is gone spells a name to search for.
const name = location.pathname.match(/\/(?:topics|authors)\/([a-z0-9]+(?:-[a-z0-9]+)*)[^/]*$/)?.[1];
const box = document.querySelector("input[name=q]");
if (name && name !== "index" && box instanceof HTMLInputElement) box.value = name.replaceAll("-", " ");
