import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".*/", "site/", "build/", "dist/"] },
  js.configs.recommended,
  {
    files: ["**/*.js"],
    // Classic scripts: modules do not load from file://.
    languageOptions: { sourceType: "script", globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", strict: ["error", "global"] },
  },
];
