/** Only for what the oldest supported browsers lack. Biome does the rest. See docs/browsers.md. */

import css from "@eslint/css";
import compat from "eslint-plugin-compat";
import esx from "eslint-plugin-es-x";

const files = ["*/static/**/*.js"];

export default [
  { files, ...compat.configs["flat/recommended"] },
  { files, ...esx.configs["flat/restrict-to-es2022"] },
  {
    files,
    settings: {
      "es-x": { aggressive: true },
      polyfills: ["navigator.wakeLock"], // It is used only where it exists.
    },
    rules: {
      // Where Safari 15.4 differs from ES2022.
      "es-x/no-array-prototype-findlast-findlastindex": "off",
      "es-x/no-class-static-block": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
      // The plugins miss these.
      "no-restricted-properties": [
        "error",
        { property: "checkVisibility" },
        { property: "requestSubmit" },
        { object: "AbortSignal", property: "timeout" },
        { object: "URL", property: "canParse" },
      ],
    },
  },
  {
    files: ["*/static/**/*.css"],
    plugins: { css },
    language: "css/css",
    rules: {
      "css/use-baseline": [
        "error",
        {
          available: 2022,
          allowAtRules: ["container"], // Stylelint checks it.
          allowSelectors: ["has"],
          allowProperties: [
            // Safari 15.4 has these, in part or with a prefix.
            ...["accent-color", "outline", "user-select"],
            // A page works as well where these are ignored.
            ...["container-type", "field-sizing", "resize", "text-wrap"],
          ],
        },
      ],
    },
  },
];
