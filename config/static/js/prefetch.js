/** Safari ignores `<link rel="prefetch">`, so there the page fetches those files itself. */

for (const link of document.querySelectorAll("link")) {
  if (link.rel === "prefetch" && !link.relList.supports("prefetch")) {
    fetch(link.href).catch(() => {}); // The next page will ask again.
  }
}
