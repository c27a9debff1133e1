// Hands every text that a page ever holds, shown or hidden, to proofreader.py.
(() => {
  const ATTRIBUTES = ["title", "placeholder", "aria-label", "aria-description", "alt", "label"];
  const WORDED_META = 'meta[name="description"], meta[property="og:title"]';
  const seen = new Set();
  const reports = [];

  function note(text) {
    if (!text || seen.has(text)) return;
    seen.add(text);
    reports.push(window.noteText(text));
  }

  function read(node) {
    if (node instanceof Text) return note(node.data.trim());
    if (node instanceof Element) {
      if (node.matches('script, [translate="no"], [lang="en"]')) return;
      if (node.matches("noscript")) return note(node.textContent.replace(/<[^>]*>/g, ""));
      if (node.matches(WORDED_META)) note(node.content);
      if (node.matches('input[type="submit"], input[type="button"]')) note(node.value);
      for (const name of ATTRIBUTES) note(node.getAttribute(name));
    }
    for (const child of (node instanceof HTMLTemplateElement ? node.content : node).childNodes) {
      read(child);
    }
  }

  function readStyles({ cssRules = [], style }) {
    for (const quoted of style?.content.match(/"[^"]*"/g) ?? []) note(quoted);
    for (const rule of cssRules) readStyles(rule);
  }

  // While the parser runs, a text may have only half arrived.
  document.addEventListener("readystatechange", () => {
    if (document.readyState === "complete") return [...document.styleSheets].forEach(readStyles);
    read(document);
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => read(document)).observe(document, everything);
  });
  window.allTextNoted = () => Promise.all(reports);
})();
