import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".*/", "site/", "build/", "dist/", "templates/static/js/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["*.js"], languageOptions: { globals: globals.node } },
  // `serve` adds its script to pages as it is.
  { files: ["generator/**/*.js"], languageOptions: { sourceType: "script" }, rules: { strict: ["error", "global"] } },
];
