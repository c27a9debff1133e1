/**
 * The service worker: it shows alerts, and keeps one page for when there is no network.
 * Everything else always comes from the site, so it can't hold anyone on an old release.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const OFFLINE = "/offline/";
const SUBSCRIPTION = "/accounts/subscription/";

async function keepOfflinePage() {
  const page = await fetch(OFFLINE, { credentials: "omit" });
  const parts = new Set((await page.clone().text()).match(/\/static\/[^"]+/g));
  const cache = await caches.open("offline");
  await cache.addAll([...parts]);
  await cache.put(OFFLINE, page);
  for (const kept of await cache.keys()) {
    const path = new URL(kept.url).pathname;
    if (path !== OFFLINE && !parts.has(path)) await cache.delete(kept);
  }
}

/** @param {Request} request */
async function fetchOrKept(request) {
  try {
    return await fetch(request);
  } catch {
    const wanted = request.mode === "navigate" ? OFFLINE : request;
    return (await caches.match(wanted, { ignoreVary: true })) ?? Response.error();
  }
}

/** @param {{title: string, body: string, path: string, badge: number | null}} alert */
async function show({ title, body, path, badge }) {
  // A room's news takes the place of its older news, and still makes a sound.
  const options = { body, tag: path, renotify: true, icon: "/static/pictures/icon-192.png" };
  await worker.registration.showNotification(title, options);
  if (badge !== null && "setAppBadge" in navigator) await navigator.setAppBadge(badge);
}

/** @param {string} path */
async function bringUp(path) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const showing = windows.find(({ url }) => new URL(url).pathname === path);
  await (showing ? showing.focus() : worker.clients.openWindow(path));
}

/** The browser has replaced its subscription. Tell the site the new one, unless alerts are off. */
async function resubscribe() {
  const held = await (await fetch(SUBSCRIPTION)).json();
  if (!held.endpoint) return;
  const made = await worker.registration.pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: held.key,
  });
  const { endpoint = "", keys } = made.toJSON();
  await fetch(SUBSCRIPTION, {
    method: "POST",
    headers: { "X-CSRFToken": held.token },
    body: new URLSearchParams({ endpoint, ...keys, time_zone: held.time_zone }),
  });
}

worker.addEventListener("install", (event) => {
  event.waitUntil(keepOfflinePage().then(() => worker.skipWaiting()));
});
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const isOurs = mode === "navigate" || new URL(url).pathname.startsWith("/static/");
  if (method === "GET" && isOurs) event.respondWith(fetchOrKept(event.request));
});
worker.addEventListener("push", (event) => event.waitUntil(show(event.data?.json())));
worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe()));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringUp(event.notification.tag));
});
