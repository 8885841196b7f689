"use strict";
/* global Site */

{
  /** @param {...string} names */
  const scripts = (...names) => names.map((name) => `js/desk/${name}.js`);

  Site.define("widgets", { files: ["css/desk.css", ...scripts("widgets", "notice")] });
  Site.define("marks", {
    needs: ["widgets"],
    files: scripts("mark-format", "mark-storage", "store", "marks", "former-ids"),
  });
  Site.define("desk", {
    needs: ["marks"],
    files: scripts(
      "titles",
      "items",
      "place",
      "notes",
      "lists",
      "abstracts",
      "controls",
      "key-help",
      "keys",
      "enhance",
    ),
    pages: ["*"],
  });
  Site.define("full-cards", {
    needs: ["desk", "data"],
    files: scripts("full-cards"),
    pages: document.querySelector("[data-brief]") ? ["list"] : [],
  });
  Site.define("abstract-tag", {
    files: scripts("abstract-tag"),
    pages: document.querySelector("meta[name=citation_abstract]:not([content])") ? ["paper"] : [],
  });
  Site.define("exports", { needs: ["marks"], files: scripts("deliver", "exports") });
  Site.define("formats", { needs: ["data"], files: scripts("lookup", "formats") });
  Site.define("qr-code", { files: scripts("qr-code") });
  Site.define("share", { needs: ["widgets"], files: scripts("deliver", "share") });
  Site.define("suggestions", { needs: ["marks", "data"], files: scripts("suggestions") });
  Site.define("saved", {
    needs: ["desk", "exports", "formats", "share", "suggestions"],
    files: scripts("backup", "saved-suggestions", "saved-list", "saved-page"),
    pages: ["saved"],
  });
}
