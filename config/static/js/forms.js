/** Sends a form once for a double tap. The server would carry it out once anyway. */

/** After this long a tap sends it again, in case the first was stopped or lost. */
const HOLD_MS = 4000;

addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement)) return;
  if (form.getAttribute("method")?.toLowerCase() !== "post") return;
  // No button is disabled, because the form would go without that button's name.
  if (form.hasAttribute("aria-busy")) return event.preventDefault();
  form.setAttribute("aria-busy", "true");
  setTimeout(() => form.removeAttribute("aria-busy"), HOLD_MS);
});

/** Whoever goes back to a page and sends its form again means to. */
function showAfresh() {
  for (const form of document.forms) {
    form.removeAttribute("aria-busy");
    const showing = form.elements.namedItem("showing");
    if (showing instanceof HTMLInputElement) showing.value = String(Date.now());
  }
}

addEventListener("pageshow", (event) => event.persisted && showAfresh());
const [visit] = performance.getEntriesByType("navigation");
if (visit instanceof PerformanceNavigationTiming && visit.type === "back_forward") showAfresh();
