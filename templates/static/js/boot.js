"use strict";
/* exported Site */

/**
 * @typedef {object} Bundle
 * @property {string[]} files Scripts and style sheets under assets/. Scripts run in this order.
 * @property {string[]} [needs] Bundles whose scripts run first.
 * @property {string[]} [pages] The kinds of page that load it unasked; "*" is all of them.
 */

/** The one script that a page names. It loads the others, as classic scripts so that file:// works. */
const Site = (() => {
  const AREAS = ["find", "search", "desk", "plan", "map"];
  const ownAddress = document.currentScript?.getAttribute("src") ?? "";
  const root = ownAddress.slice(0, -"assets/js/boot.js".length);
  const page = document.body.dataset.page ?? "other";

  /** @type {Map<string, Bundle>} */
  const bundles = new Map();
  /** @type {Map<string, Promise<void>>} */
  const requested = new Map();

  /**
   * @param {string} route
   * @param {() => HTMLElement} create
   * @returns {Promise<void>}
   */
  function once(route, create) {
    let loading = requested.get(route);
    if (!loading) {
      loading = new Promise((resolve, reject) => {
        const element = create();
        element.addEventListener("load", () => resolve());
        element.addEventListener("error", () => {
          requested.delete(route);
          element.remove();
          reject(new Error(`Could not load ${route}`));
        });
        // Before the curator's style sheets, which have the last word.
        document.head.insertBefore(element, document.querySelector("link[data-custom]"));
      });
      requested.set(route, loading);
    }
    return loading;
  }

  /**
   * Run a script once, as soon as it arrives.
   * @param {string} route
   */
  function load(route) {
    return script(route, true);
  }

  /**
   * @param {string} route
   * @param {boolean} async
   */
  function script(route, async) {
    return once(route, () => Object.assign(document.createElement("script"), { src: root + route, async }));
  }

  /** @param {string} route */
  function style(route) {
    return once(route, () =>
      Object.assign(document.createElement("link"), { rel: "stylesheet", href: root + route }),
    );
  }

  /**
   * @param {string} name
   * @param {Bundle} bundle
   */
  function define(name, bundle) {
    bundles.set(name, bundle);
  }

  /**
   * @param {string} name
   * @returns {string[]}
   */
  function filesOf(name) {
    const bundle = bundles.get(name);
    if (!bundle) throw new Error(`No bundle is named ${name}`);
    return [...(bundle.needs ?? []).flatMap(filesOf), ...bundle.files];
  }

  const first = ["gettext", "messages", ...AREAS.map((area) => `${area}/bundles`)];
  const defined = Promise.allSettled(first.map((name) => load(`assets/js/${name}.js`)));

  /**
   * Load bundles: all files download together, and the scripts run in order.
   * @param {...string} names
   */
  async function use(...names) {
    await defined;
    const routes = names.flatMap(filesOf).map((file) => `assets/${file}`);
    await Promise.all(routes.map((route) => (route.endsWith(".css") ? style(route) : script(route, false))));
  }

  define("schedule", { files: ["js/schedule/now.js"], pages: ["schedule"] });

  // A folder is offline already, and a browser complains of a manifest in one.
  const manifest = document.querySelector("link[rel=manifest]");
  if (location.protocol === "file:") manifest?.remove();
  define("offline", {
    files: ["css/offline.css", "js/offline/copy.js", "js/offline/download.js", "js/offline/keep-button.js"],
    pages: manifest?.isConnected ? ["*"] : [],
  });

  document.documentElement.classList.add("js");
  defined.then(() => {
    for (const [name, { pages = [] }] of bundles) {
      if (pages.includes(page) || pages.includes("*")) use(name);
    }
  });

  /** @type {{locale: string, strings: Map<string, string[]>, formOf: (count: number) => number}} */
  const messages = { locale: "en", strings: new Map(), formOf: () => 0 };

  return { root, page, messages, load, style, define, use };
})();
