import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const TOO_NEW = {
  js: [
    '"".toWellFormed();',
    "document.activeElement?.checkVisibility();",
    'document.createElement("form").requestSubmit();',
    "[1].toSorted();",
    "Object.groupBy([], String);",
    "new Set().union(new Set());",
    "new Map().values().map(String);",
    "AbortSignal.timeout(1);",
    'URL.canParse("");',
    "requestIdleCallback(() => {});",
    'new CompressionStream("gzip");',
    'navigator.wakeLock.request("screen");',
    "/(?<!a)b/;",
    "/a/v;",
    "class A { static {} }",
  ],
  css: [
    ":root { --ink: light-dark(#000, #fff) }",
    'a::before { content: "x" / "" }',
    "a { color: color-mix(in srgb, red, blue) }",
    "a { color: rgb(from red r g b) }",
    "a { font-size: min(1rem, 9cqi) }",
    "a { grid-template-rows: subgrid }",
    "a { user-select: none }",
    "a { b { top: 0 } }",
    "a { &:hover { top: 0 } }",
    "a:popover-open { top: 0 }",
    "@media (width < 1px) { a { top: 0 } }",
    "@container (min-width: 1px) { a { top: 0 } }",
    "@supports not (top: 1cqi) { a { top: 1lh } }",
  ],
};
const FINE = {
  js: [
    "[1].at(-1); [1].findLast(Boolean); structuredClone(1); /dev/u;",
    "({ toSorted() {} }).toSorted();",
    'navigator.wakeLock?.request("screen");',
    'if ("wakeLock" in navigator) navigator.wakeLock.request("screen");',
  ],
  css: [
    "a:has(b) { height: 1dvh; text-wrap: balance; grid-area: 1 / 2 }",
    "a { -webkit-user-select: none; user-select: none }",
    "@media (min-width: 1px) { a { top: 0 } }",
    "@supports (top: 1cqi) { a { top: 1cqi } }",
  ],
};

test("the linter names each line that is too new, and no other", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "compat-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const samples = (kind) => [...TOO_NEW[kind], ...FINE[kind]];
  for (const kind in TOO_NEW) writeFileSync(join(folder, `a.${kind}`), samples(kind).join("\n"));
  const linter = fileURLToPath(new URL("lint.js", import.meta.url));
  const { status, stderr } = spawnSync(process.execPath, [linter, folder], { encoding: "utf8" });
  for (const kind in TOO_NEW) {
    const named = samples(kind).filter((_, index) => stderr.includes(`a.${kind}:${index + 1}:`));
    assert.deepEqual(named, TOO_NEW[kind], stderr);
  }
  assert.equal(status, 1);
});
