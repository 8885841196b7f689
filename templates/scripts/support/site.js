// Where this page stands in its site, and how it gets the site's other files.

import { memoize } from "./memoize.js";

const bundle = document.querySelector(
  ["page", "home", "boot"].map((name) => `script[src$="assets/js/${name}.js"]`).join(),
);

/** What to put before a route to link to it from this page. */
export const siteRoot = bundle?.getAttribute("src")?.replace(/assets\/js\/\w+\.js$/, "") ?? "";

/** `page.kind` in the templates. */
export const pageKind = document.body.dataset.page ?? "other";

/**
 * Settles when the element has loaded, or has failed to.
 * @param {HTMLElement} element
 */
function settled(element) {
  return new Promise((resolve) => (element.onload = element.onerror = resolve));
}

/**
 * The value that a file of the build holds. A page in a folder cannot fetch, so each such file is a script that
 * leaves its value on its own element: see site/packing.py.
 * @param {string} route
 * @returns {Promise<any>}
 */
export async function readValue(route) {
  const script = Object.assign(document.createElement("script"), { src: siteRoot + route, value: undefined });
  await settled(document.head.appendChild(script));
  script.remove();
  if (script.value === undefined) throw new Error(`Could not load ${route}`);
  return script.value;
}

/**
 * Adds the styles of controls that only scripts draw. The controls still work if the styles never arrive.
 * @type {(name: string) => Promise<unknown>}
 */
export const addStyleSheet = memoize((name) => {
  const href = `${siteRoot}assets/css/${name}.css`;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  // Before the curator's style sheets, which have the last word.
  return settled(document.head.insertBefore(link, document.querySelector("link[data-custom]")));
});
