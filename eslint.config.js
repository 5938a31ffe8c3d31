import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", ".venv/"] },
  js.configs.recommended,
  { files: ["web/**/*.js", "tools/bench/*.js"], languageOptions: { globals: globals.browser } },
  // It must parse in the old browsers that it turns away.
  { files: ["web/shell.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  { files: ["web/sw.js"], languageOptions: { globals: { ...globals.serviceworker, BUILD: "readonly" } } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];
