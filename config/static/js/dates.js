/** Puts each date into the reader's own time zone. The server knows only UTC. */

const format = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium" });

for (const time of document.querySelectorAll("time")) {
  time.textContent = format.format(new Date(time.dateTime));
}
