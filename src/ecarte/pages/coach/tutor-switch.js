/** The setting that turns the tutor on. */

import { h } from "../lib/dom.js";
import { changeSettings, settings } from "../lib/settings.js";
import { t } from "./texts.js";

export function tutorSwitch() {
  const box = h("input", {
    type: "checkbox",
    checked: settings.tutor,
    onchange: () => changeSettings({ tutor: box.checked }),
  });
  return h("label", { class: "check" }, box, t.tutor);
}
