// A very large catalogue writes only titles on a list's later pages. This puts the cards in their place.

import * as Data from "../data/catalogue.js";
import { selectAll } from "../support/dom.js";
import * as Items from "./items.js";

for (const list of selectAll("[data-brief]")) {
  const ids = [...list.querySelectorAll("li")].map(Items.id);
  Promise.all(ids.map((id) => Data.paper(id))).then(
    (papers) => {
      if (papers.every((paper) => paper !== null)) list.replaceChildren(...papers.map(Data.card));
    },
    // The titles and their links still work.
    () => {},
  );
}
