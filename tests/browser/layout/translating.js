// Puts a copy of an English page into another language, by looking its texts up in the catalogue.
(() => {
  const PLACEHOLDER = /%\((\w+)\)[sd]/g;
  const BETWEEN_MESSAGES = /((?<=[.!?]) | · )/;
  const PLAYERS_TEXT = 'bdi, textarea, style, [data-fitted], [translate="no"]';
  const TO_WIDE = "ａ".charCodeAt(0) - "a".charCodeAt(0);

  const tidy = (text) => text.replace(/[ \n\t]+/g, " ").trim();
  const narrowed = (text) =>
    text.replace(/[Ａ-Ｚａ-ｚ]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - TO_WIDE));

  function patternOf([english, translation]) {
    const pieces = english.replaceAll("%%", "%").split(PLACEHOLDER);
    const [literals, names] = [0, 1].map((odd) => pieces.filter((_, at) => at % 2 === odd));
    const escaped = literals.map((each) => each.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
    const longest = literals.reduce((one, other) => (one.length > other.length ? one : other));
    return { shape: new RegExp(`^${escaped.join("(.*?)")}$`), longest, names, translation };
  }

  function translator(pairs) {
    const exact = new Map(pairs.map(([english, translation]) => [tidy(english), translation]));
    const patterns = [...exact]
      .filter(([english]) => english.includes("%("))
      .map(patternOf)
      .filter(({ longest }) => longest)
      .sort((one, other) => other.shape.source.length - one.shape.source.length);

    /** A placeholder may hold a message in its turn, such as a team's name. */
    function lookUp(text, needs = "") {
      if (exact.has(text)) return exact.get(text);
      for (const { shape, longest, names, translation } of patterns) {
        const found = text.includes(longest) && shape.source.includes(needs) && shape.exec(text);
        if (!found || found.slice(1).some((value) => BETWEEN_MESSAGES.test(value))) continue;
        // One of placeholders alone, such as a team and a role, would match any two words.
        if (!(longest.trim() || found.slice(1).every((value) => exact.has(value)))) continue;
        const filled = (_, name) => {
          const value = found[names.indexOf(name) + 1];
          return value.includes("<") ? value : translated(value);
        };
        return translation.replace(PLACEHOLDER, filled).replaceAll("%%", "%");
      }
    }

    function translated(text) {
      const pieces = () => text.split(BETWEEN_MESSAGES).map((each) => lookUp(each) ?? each);
      return lookUp(text) ?? pieces().join("");
    }

    return function translate(element) {
      if (element.placeholder) element.placeholder = translated(element.placeholder);
      if (element.matches(PLAYERS_TEXT)) return;
      const texts = textsOf(element);
      const whole = texts.length && element.children.length && lookUp(tidy(element.innerHTML), "<");
      if (whole) {
        element.innerHTML = whole;
        return;
      }
      for (const each of texts) {
        each.data = each.data.replace(/\S(.*\S)?/s, (words) => translated(tidy(words)));
      }
      for (const child of element.children) translate(child);
    };
  }

  const textsOf = (element) =>
    [...element.childNodes].filter((each) => each.nodeType === Node.TEXT_NODE && each.data.trim());

  const languages = [];
  window.addLanguage = (lang, dir, pairs) => {
    languages.push({ lang, dir, translate: translator(pairs) });
  };

  /** Shows the page in each language in turn. One that is translated already has only its own. */
  window.inEachLanguage = function* ({ documentElement: root, body }) {
    const plain = narrowed(body.innerHTML);
    if (plain !== body.innerHTML) {
      body.innerHTML = plain; // It was in the pseudo-language.
      root.lang = "en";
    }
    yield root.lang;
    if (!root.lang.startsWith("en")) return;
    for (const { lang, dir, translate } of languages) {
      body.innerHTML = plain;
      Object.assign(root, { lang, dir });
      translate(body);
      yield lang;
    }
  };
})();
