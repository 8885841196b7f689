// assets/js/boot.js: all that home.js has, and the other pages that need search. It works on a page of any kind, so
// it is the script to name in a theme's own base.html.

import { pageKind } from "../support/site.js";
import { marksStarted, translated } from "./page.js";
import "./home.js";

if (pageKind === "map") translated.then(() => import("../map/start.js"));
if (pageKind === "matrix") marksStarted.then(() => import("../matrix/start.js"));
if (pageKind === "saved") marksStarted.then(() => import("../saved/start.js"));
if (pageKind === "plan") marksStarted.then(() => import("../programme/plan-page.js"));
