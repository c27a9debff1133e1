/** Stands in for a page that could not be fetched, until it can. */

const RETRY_MS = 3000;

async function tryAgain() {
  const answer = await fetch("/robots.txt", { cache: "no-store" }).catch(() => null);
  if (answer?.ok)
    location.replace(location.pathname === "/offline/" ? "/" : location.href.split("#")[0]);
}

addEventListener("online", tryAgain);
setInterval(tryAgain, RETRY_MS);
