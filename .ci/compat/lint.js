/** Fails on whatever the oldest supported iPhone lacks: `node lint.js FOLDER…`. */

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { tooNewInScripts } from "./scripts.js";
import { tooNewInStyles } from "./styles.js";
import { OLDEST_IOS } from "./support.js";

const files = process.argv
  .slice(2)
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)));
const faults = [
  ...tooNewInScripts(files.filter((file) => file.endsWith(".js"))),
  ...files.filter((file) => file.endsWith(".css")).flatMap(tooNewInStyles),
];
for (const { file, line, feature } of faults) {
  console.error(`${file}:${line}: iOS ${OLDEST_IOS} lacks ${feature}`);
}
if (faults.length) {
  console.error("docs/browsers.md says what to write instead.");
  process.exitCode = 1;
}
