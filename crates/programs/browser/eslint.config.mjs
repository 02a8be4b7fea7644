import js from "@eslint/js";

export default [
  js.configs.recommended,
  // The type checker knows the browser's names, and reports any other that is not defined.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } },
  // The player's files are joined into one script, and each lists what it gives the others as `exported`.
  { files: ["**/player/script/*.js"], languageOptions: { sourceType: "script" } },
];
