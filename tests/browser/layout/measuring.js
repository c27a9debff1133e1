// Lays a copy of a page out in a frame of each size, and says what is wrong with it.
(() => {
  const CONTROLS = "button, .button, summary, label, legend, a, th, h1, h2, h3, .badge";
  const BOXES = "button, .button, .sheet, dialog";
  // A card's pickers are also shown by their faces, so their names may be cut short.
  const LEFT_OUT = "[data-fitted], .pickers, select, textarea, svg";
  const THINGS_TO_DO = `.primary, .is-main [data-part="copy"], button[data-reply], .your-games a,
    .order-notice button, .insider form select`;
  // The thing to do on these is to read them.
  const FOR_READING = "main:is(.prose, .profile)";
  const FIELDS = 'input:not([type="hidden"]), select, textarea';
  const WORDS = /[\p{L}\p{M}]{2,}/gu;
  const SLACK = 1;

  const frame = document.body.appendChild(document.createElement("iframe"));
  frame.style.cssText = "position: fixed; border: 0; visibility: hidden";
  const styleOf = (element) => frame.contentWindow.getComputedStyle(element);
  const quoted = (text) => `"${text.replace(/\s+/g, " ").trim().slice(0, 40)}"`;

  const loaded = (image) =>
    new Promise((resolve) => Object.assign(image, { onload: resolve, onerror: resolve }));

  function nameOf(element) {
    const named = element.closest("[data-part], [class]") ?? element;
    return named.dataset.part ?? named.classList[0] ?? named.localName;
  }

  function* shownTexts(element) {
    const { display, clipPath, visibility } = styleOf(element);
    if (display === "none" || visibility === "hidden" || clipPath === "inset(50%)") return;
    if (element.matches(LEFT_OUT)) return;
    for (const each of element.childNodes) {
      if (element.matches("details:not([open])") && each.localName !== "summary") continue;
      if (each.nodeType === Node.ELEMENT_NODE) yield* shownTexts(each);
      else if (each.nodeType === Node.TEXT_NODE && each.data.trim()) yield each;
    }
  }

  function linesOf(text, from, to) {
    const range = text.ownerDocument.createRange();
    range.setStart(text, from);
    range.setEnd(text, to);
    return [...range.getClientRects()].filter((line) => line.width);
  }

  function brokenWord(text) {
    const holder = text.parentElement;
    if (!holder.closest(CONTROLS) || holder.closest("bdi")) return;
    return [...text.data.matchAll(WORDS)].find(({ 0: word, index }) => {
      const [first, ...rest] = linesOf(text, index, index + word.length);
      return rest.some((line) => line.top > first.top + first.height / 2);
    })?.[0];
  }

  /** By a box that hides what overflows it, by the edge of its button or sheet, or by the screen. */
  function isCut(text, lines, width) {
    const isWider = ({ left, right }) =>
      lines.some((line) => line.left < left - SLACK || line.right > right + SLACK);
    const isTaller = ({ bottom }) => lines.some((line) => line.top + line.height / 2 > bottom);
    for (let box = text.parentElement; box; box = box.parentElement) {
      const { display, overflowX, overflowY, position } = styleOf(box);
      if (display === "contents") continue;
      if (overflowX === "auto" && box.role === "region") return false; // It says that it scrolls.
      const edges = box.getBoundingClientRect();
      if (overflowX !== "visible" && isWider(edges)) return true;
      if (/hidden|clip/.test(overflowY) && isTaller(edges)) return true;
      if (box.matches(BOXES) && isWider(edges)) return true;
      // Below this, it is scrolled to, or hangs over an edge on purpose.
      if (overflowY === "auto" || /absolute|fixed/.test(position)) break;
    }
    return isWider({ left: 0, right: width });
  }

  function isPromptCut(field) {
    const { font, paddingLeft, paddingRight } = styleOf(field);
    const pen = new frame.contentWindow.OffscreenCanvas(1, 1).getContext("2d");
    pen.font = font;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    return pen.measureText(field.placeholder).width > room + SLACK;
  }

  /** A gold button, or else the first field of its form. The page may offer several. */
  function missingThingToDo(within, height) {
    const shown = (root, selector) =>
      [...root.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    const isInSight = (each) => each && each.getBoundingClientRect().bottom <= height + SLACK;
    const buttons = shown(within, THINGS_TO_DO).filter(
      (each) => !each.closest(`:disabled, [aria-disabled="true"], ${FOR_READING}`),
    );
    const firstFields = buttons.map((each) => each.form && shown(each.form, FIELDS)[0]);
    return [...buttons, ...firstFields].some(isInSight) ? undefined : buttons[0];
  }

  function* faultsAt(page, width, height) {
    if (page.documentElement.scrollWidth > width) yield "The page is wider than the screen";
    for (const text of shownTexts(page.body)) {
      const lines = linesOf(text, 0, text.length);
      const word = lines.length > 1 && brokenWord(text);
      if (word) yield `${quoted(word)} breaks in ${nameOf(text.parentElement)}`;
      if (isCut(text, lines, width)) {
        yield `${quoted(text.data)} is cut in ${nameOf(text.parentElement)}`;
      }
    }
    for (const field of page.querySelectorAll("input[placeholder]")) {
      if (field.checkVisibility() && isPromptCut(field)) {
        yield `${quoted(field.placeholder)} is cut in ${nameOf(field)}`;
      }
    }
    const missing = missingThingToDo(page.querySelector("dialog:modal") ?? page, height);
    if (missing) yield `${quoted(missing.textContent)} is below the first screen`;
  }

  window.faultsOf = async (html, phones) => {
    await new Promise((resolve) => Object.assign(frame, { onload: resolve, srcdoc: html }));
    const page = frame.contentDocument;
    // A face that is on no device fails to load, and then the next in the list is used.
    await Promise.allSettled([...page.fonts].map((face) => face.load()));
    const faults = [];
    for (const language of window.inEachLanguage(page)) {
      await Promise.all([...page.images].filter((each) => !each.complete).map(loaded));
      for (const dialog of page.querySelectorAll("[data-modal]")) {
        dialog.open = false;
        dialog.showModal();
      }
      for (const [width, height] of phones) {
        Object.assign(frame, { width, height });
        for (const each of page.querySelectorAll("html, dialog")) each.scrollTop = 0;
        for (const fault of new Set(faultsAt(page, width, height))) {
          faults.push([fault, `${language} ${width}`]);
        }
      }
    }
    return faults;
  };
})();
