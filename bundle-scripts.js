// Bundles templates/scripts into the classic scripts of templates/static/js, which are committed so that installing
// papershelf needs no Node.js. With --check it writes nothing, and fails if they are out of date.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { relative } from "node:path";

import { build } from "esbuild";

const ENTRIES = "templates/scripts/entries";
const HEADER = "/* Generated from templates/scripts by `make scripts`. Do not edit. */\n";

/** The licence of each library that went into a bundle. */
function notices(inputs) {
  const libraries = new Set(inputs.flatMap((path) => path.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []));
  const notice = (name) => `/*! ${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}*/\n`;
  return [...libraries].sort().map(notice).join("");
}

for (const name of readdirSync(ENTRIES)) {
  const { outputFiles, metafile } = await build({
    entryPoints: [`${ENTRIES}/${name}`],
    outfile: `templates/static/js/${name}`,
    bundle: true,
    format: "iife",
    minify: true,
    lineLimit: 1000,
    // The oldest browsers that docs/reading.md names.
    target: ["safari16.4", "firefox115", "chrome110"],
    banner: { js: '"use strict";' },
    metafile: true,
    write: false,
  });
  const [{ path, text }] = outputFiles;
  const script = HEADER + text + notices(Object.keys(metafile.inputs));
  if (!process.argv.includes("--check")) writeFileSync(path, script);
  else if (readFileSync(path, "utf8") !== script) {
    console.error(`${relative(".", path)} is out of date; run \`make scripts\``);
    process.exitCode = 1;
  }
}
