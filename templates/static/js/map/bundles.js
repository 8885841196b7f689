"use strict";
/* global Site */

Site.define("map", {
  files: [
    "data",
    "camera",
    "colours",
    "dots",
    "land",
    "labels",
    "scene",
    "gestures",
    "card",
    "highlight",
    "text",
    "main",
  ].map((name) => `js/map/${name}.js`),
  pages: ["map"],
});
