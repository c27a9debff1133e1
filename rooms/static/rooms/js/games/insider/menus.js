import { setText, syncList } from "../../../../shared/dom.js";

/**
 * Fill a menu, keeping what is chosen in it.
 * @param {HTMLSelectElement} menu
 * @param {string[][]} options Each is a value and its label.
 */
export function fillMenu(menu, options) {
  syncList(menu, options, {
    template: "insider-option",
    key: ([value]) => value,
    create: (option, [value]) => option.setAttribute("value", value),
    update: (option, [, label]) => setText(option, label),
  });
}
