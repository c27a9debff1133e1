/** The next match's settings. Everyone sees them, and the host can change them. */

import { all, part, showText } from "../../../shared/dom.js";
import { fill, gettext, ngettext } from "../../../shared/i18n.js";
import { isolated } from "../words.js";
import { isHosting } from "./device.js";

/** @import { Command, Send, Settings, View } from "../types.js" */

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function settings(send) {
  const root = part(document, "settings", HTMLFieldSetElement);
  /** @type {Settings} */
  let current;

  function draw() {
    for (const group of all(document, "[data-games]")) {
      group.hidden = !group.dataset.games?.split(" ").includes(current.game);
    }
    for (const field of /** @type {Field[]} */ (all(root, "[name]"))) showSetting(field, current);
  }

  root.addEventListener("change", async (event) => {
    if (!(await send(commandFor(/** @type {Field} */ (event.target))))) draw();
  });

  return ({ room, you }) => {
    root.disabled = !isHosting({ room, you });
    part(document, "host-chooses").hidden = !root.disabled;
    showText(part(root, "custom-pack"), room.custom_pack);
    part(root, "custom-pack", HTMLOptionElement).disabled = !room.custom_pack;
    part(root, "meanings").hidden = !room.has_meanings;
    const inUse = fill(gettext("Words: %(list)s"), { list: isolated(room.custom_pack) });
    showText(part(document, "words-in-use"), room.settings.pack === "custom" && inUse);
    if (current === room.settings) return;
    current = room.settings;
    draw();
  };
}

/**
 * @param {Field} field
 * @param {Settings} current
 */
function showSetting(field, current) {
  const source = "option" in field.dataset ? current.options : current;
  const value = /** @type {Record<string, unknown>} */ (source)[field.name];
  if (field instanceof HTMLInputElement) {
    field.checked = value === true || value === field.value;
    return;
  }
  field.value = String(value ?? "");
  // The protocol allows more values than the menu offers.
  if (value && field.selectedIndex < 0) {
    const count = Number(value);
    const seconds = fill(ngettext("%(count)s second", "%(count)s seconds", count), { count });
    field.add(new Option("seconds" in field.dataset ? seconds : "", String(value), false, true));
  }
}

/**
 * @param {Field} field
 * @returns {Command}
 */
function commandFor(field) {
  const value =
    field instanceof HTMLInputElement && field.type === "checkbox" ? field.checked : field.value;
  if ("option" in field.dataset) return { type: "configure", options: { [field.name]: value } };
  return {
    type: "configure",
    [field.name]: "number" in field.dataset ? Number(value) || null : value,
  };
}
