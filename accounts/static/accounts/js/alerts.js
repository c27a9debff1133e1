/** Turning alerts on. The browser's own question comes only after a tap on ours. */

import { onPress, part, showText } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { isInstalled, startWorker } from "./app.js";

/**
 * @typedef {object} Held What the site holds for this browser.
 * @property {string} key
 * @property {string} token
 * @property {string | null} endpoint
 * @property {boolean} is_expired
 * @property {string | null} time_zone
 */

const ADDRESS = "/accounts/subscription/";
const notifications = "Notification" in window && "PushManager" in window ? Notification : null;
// Only Safari on an iPhone or iPad has this, and there only an installed app takes alerts.
const mustInstall = !notifications && !isInstalled && "standalone" in navigator;
const timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** @returns {Promise<Held>} */
const heldBySite = async () => (await fetch(ADDRESS)).json();

/**
 * Tell the site this browser's address and time zone, if it does not have them.
 * @param {Held} held
 * @returns {Promise<string>} What went wrong, if anything.
 */
async function subscribe(held) {
  const { pushManager } = await startWorker();
  // One that the site has dropped is dead, or was made for another key.
  const isKnown = held.endpoint && !held.is_expired;
  if (!isKnown) await (await pushManager.getSubscription())?.unsubscribe();
  const made = await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: held.key,
  });
  const { endpoint = "", keys } = made.toJSON();
  if (isKnown && endpoint === held.endpoint && timeZone === held.time_zone) return "";
  const answer = await fetch(ADDRESS, {
    method: "POST",
    headers: { "X-CSRFToken": held.token },
    body: new URLSearchParams({ endpoint, ...keys, time_zone: timeZone }),
  });
  return (await answer.json()).problem ?? "";
}

/** @returns {Promise<"on" | "off" | "install" | "blocked" | "never">} */
export async function alertsState() {
  if (!notifications) return mustInstall ? "install" : "never";
  if (notifications.permission === "denied") return "blocked";
  if (notifications.permission !== "granted") return "off";
  const held = await heldBySite();
  if (!held.endpoint) return "off";
  // A browser may refuse to replace an expired subscription without a tap.
  const problem = await subscribe(held).catch(String);
  return problem ? "off" : "on";
}

/**
 * `root` is accounts/alerts_offer.html's.
 * @param {HTMLElement} root
 * @param {Awaited<ReturnType<typeof alertsState>>} state
 * @param {() => void} onDone
 */
export function offerAlerts(root, state, onDone) {
  const problem = part(root, "problem");
  const blocked = gettext(
    "Your browser blocks this site's notifications. Allow them in its settings.",
  );
  const never = gettext("This browser can't take alerts.");
  root.hidden = false;
  part(root, "install").hidden = state !== "install";
  part(root, "turn-on").hidden = state !== "off";
  showText(problem, state === "blocked" ? blocked : state === "never" && never);

  onPress(part(root, "turn-on"), async () => {
    if ((await notifications?.requestPermission()) !== "granted") return showText(problem, blocked);
    const failed = gettext("Alerts could not be turned on. Check your connection, and try again.");
    const trouble = await heldBySite()
      .then(subscribe)
      .catch(() => failed);
    showText(problem, trouble);
    if (!trouble) onDone();
  });
}
