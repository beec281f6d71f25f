import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["harness.cjs"], languageOptions: { globals: globals.node } },
  // The judge is what uses a solution's class.
  { files: ["solution.js"], rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^Solution$" }] } },
];
