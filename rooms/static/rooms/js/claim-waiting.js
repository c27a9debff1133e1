/** Waits to be let into a room. The page at this address then says what the answer was. */

const STILL_WAITING = 202;
const CODE_CHANGED = 404;
const ASK_EVERY_MS = 1500;

async function ask() {
  const answer = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  const isAnswered = answer?.ok && answer.status !== STILL_WAITING;
  if (isAnswered || answer?.status === CODE_CHANGED) location.reload();
  else setTimeout(ask, ASK_EVERY_MS);
}

setTimeout(ask, ASK_EVERY_MS);
