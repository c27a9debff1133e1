/** What only the installed app needs: a page for when there is no network, and its icon's badge. */

export const isInstalled = matchMedia("(display-mode: standalone)").matches;

export async function startWorker() {
  await navigator.serviceWorker.register("/sw.js");
  return navigator.serviceWorker.ready;
}

async function showBadge() {
  const answer = await fetch("/badge.json").catch(() => null);
  if (answer?.ok) await navigator.setAppBadge?.((await answer.json()).count);
}

if (isInstalled) {
  if ("serviceWorker" in navigator) startWorker();
  showBadge();
  document.addEventListener("turn-changed", showBadge);
  document.addEventListener("visibilitychange", () => document.hidden || showBadge());
}
