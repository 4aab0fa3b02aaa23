import js from "@eslint/js";
import globals from "globals";

const linker = { addToLibrary: false, UTF8ToString: false, HEAPF64: false, Module: false };

export default [
  js.configs.recommended,
  { files: ["web/**", "tests/web/**"], languageOptions: { globals: globals.browser } },
  { files: ["web/bridge.js"], languageOptions: { globals: linker } },
  { files: ["scripts/**", "tests/web/**"], languageOptions: { globals: globals.node } },
];
