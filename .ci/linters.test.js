/** Each linter fails on what it is there to catch. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const script = (code) => ["rooms/static/rooms", "js", code];
const style = (code) => ["rooms/static/rooms", "css", code];
const importing = (folder, path) => [folder, "js", `import "${path}";`];

const LINTERS = {
  eslint: {
    args: ["--config", here("eslint.config.js"), "."],
    bad: [
      script("requestIdleCallback(() => {});"),
      script("document.body.checkVisibility();"),
      script("list.toSorted();"),
      script("Object.groupBy([], String);"),
      script("class A { static {} }"),
      script("/(?<!a)b/;"),
      script("/a/v;"),
      style("a:popover-open { top: 0 }"),
    ],
    good: [script("list.findLast(Boolean); structuredClone(1);"), style("a:has(b) { top: 1dvh }")],
  },
  stylelint: {
    args: ["--config", here("stylelint.config.js"), "**/*.css"],
    bad: [
      style("a { b { top: 0 } }"),
      style("a { font-size: 9cqi }"),
      style("@media (width < 1px) { a { top: 0 } }"),
      style(":root { --ink: light-dark(#000, #fff) }"),
      style('a::before { content: "x" / "" }'),
    ],
    good: [style("a:has(b) { top: 1dvh }")],
  },
  biome: {
    args: ["lint", "--only=style/noRestrictedImports"],
    bad: [
      importing("rooms/static/rooms/js", "../../daily/a.js"),
      importing("accounts/static/accounts/js", "../../rooms/js/a.js"),
      importing("config/static/js", "../accounts/js/a.js"),
      importing("config/static/shared", "../rooms/js/a.js"),
      importing("config/static/shared", "../js/a.js"),
    ],
    good: [
      importing("daily/static/daily", "../rooms/js/a.js"),
      importing("rooms/static/rooms/js", "../../accounts/js/a.js"),
      importing("config/static/js", "../shared/a.js"),
    ],
  },
};

for (const [linter, { args, bad, good }] of Object.entries(LINTERS)) {
  test(`${linter} names each bad sample, and no good one`, (context) => {
    const cwd = mkdtempSync(join(tmpdir(), "linters-"));
    context.after(() => rmSync(cwd, { recursive: true }));
    for (const name of [".biome.json", ".browserslistrc"])
      cpSync(here(`../${name}`), join(cwd, name));
    const samples = [...bad, ...good];
    for (const [index, [folder, kind, code]] of samples.entries()) {
      const file = join(cwd, folder, `sample-${index}.${kind}`);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, code);
    }
    const run = spawnSync(here(`node_modules/.bin/${linter}`), args, { cwd, encoding: "utf8" });
    const said = run.stdout + run.stderr;
    const named = samples.filter((_, index) => said.includes(`sample-${index}.`));
    assert.deepEqual(named, bad, said);
    assert.notEqual(run.status, 0);
  });
}
