// The help under the search box. Any link to #search-help opens it, and it names this catalogue's fields.

import * as Data from "../data/catalogue.js";

const help = document.querySelector("details#search-help");
if (help instanceof HTMLDetailsElement) {
  const open = () => {
    help.open = true;
    help.querySelector("summary")?.focus();
  };
  document.addEventListener("click", (event) => {
    if (!(event.target instanceof Element) || !event.target.closest('a[href="#search-help"]')) return;
    event.preventDefault();
    open();
  });
  if (location.hash === "#search-help") open();

  const nameFields = async () => {
    const fields = (await Data.fields()).filter(({ varies, search, filter }) => varies && (search || filter));
    const names = ["title", "author", ...fields.map(({ name }) => name)];
    help.querySelector("[data-field-names]")?.replaceChildren(names.map((name) => `${name}:`).join(" "));
  };
  // Without the data, the built-in names stay.
  help.addEventListener("toggle", () => nameFields().catch(() => {}));
}
