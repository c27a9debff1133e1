// The page as it stands, as HTML that runs nothing and asks the site only for static files.
() => {
  const inert = document.implementation.createHTMLDocument();
  const root = inert.importNode(document.documentElement, true);
  const copies = root.querySelectorAll("*");
  document.documentElement.querySelectorAll("*").forEach((each, index) => {
    const copy = copies[index];
    if (each.matches("input")) {
      copy.setAttribute("value", each.value);
      copy.toggleAttribute("checked", each.checked);
    }
    if (each.matches("option")) copy.toggleAttribute("selected", each.selected);
    if (each.matches("dialog:modal")) copy.setAttribute("data-modal", "");
    if (each.matches("img[src]")) {
      copy.removeAttribute("loading");
      const [width, height] = ["width", "height"].map((name) => each.getAttribute(name) ?? 100);
      const blank = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"/>`;
      if (!each.src.includes("/static/")) copy.src = `data:image/svg+xml,${blank}`;
    }
    // A script fits these words to their boxes, and fitting.py checks that.
    if (each.style?.getPropertyValue("--fitting-type")) {
      copy.style.setProperty("--fitting-type", "7px");
      copy.setAttribute("data-fitted", "");
    }
  });
  const unwanted = "script, noscript, template, link:not([rel=stylesheet]), meta[http-equiv]";
  for (const each of root.querySelectorAll(unwanted)) each.remove();
  return `<!doctype html>${root.outerHTML}`;
};
