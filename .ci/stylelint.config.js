/** Only for what the oldest supported browsers lack. Biome does the rest. See docs/browsers.md. */

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  reportNeedlessDisables: true,
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      {
        ignorePartialSupport: true,
        // A page works as well where these are ignored.
        ignore: ["css-overscroll-behavior", "css-resize", "css-touch-action"],
      },
    ],
    // The plugin misses these.
    "function-disallowed-list": ["color-mix", "light-dark"],
    "declaration-property-value-disallowed-list": { content: [/["')] \/ /] },
  },
};
