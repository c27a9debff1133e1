/** What the oldest browser that we support can do, by MDN's tables. */

import { createRequire } from "node:module";

export const tables = createRequire(import.meta.url)("@mdn/browser-compat-data");
export const OLDEST_IOS = 15.4;

/**
 * Whether a feature came too late, or only under another name. Part of a feature counts as it.
 * @param {object | undefined} feature An entry of the tables. One that they lack passes.
 */
export function isTooNew(feature) {
  const support = feature?.__compat?.support.safari_ios;
  return Boolean(support) && ![support].flat().some(isInOldest);
}

function isInOldest({ version_added, version_removed, prefix, alternative_name, flags }) {
  const isBy = (version) => version && Number(version.replace("≤", "")) <= OLDEST_IOS;
  return isBy(version_added) && !isBy(version_removed) && !(prefix || alternative_name || flags);
}
