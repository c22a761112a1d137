/** Starts the page. */

import { language } from "./lib/i18n.js";
import { showScreen } from "./lib/router.js";
import { settings, settingsEvents } from "./lib/settings.js";
import { drawMasthead } from "./screens/masthead.js";
import { SCREENS } from "./screens/routes.js";

function applySettings() {
  document.documentElement.classList.toggle("four-colours", settings.fourColours);
  if (document.documentElement.lang === language()) return;
  document.documentElement.lang = language();
  show();
}

function show() {
  drawMasthead();
  showScreen(SCREENS);
}

document.documentElement.lang = language();
applySettings();
show();
settingsEvents.addEventListener("change", applySettings);
addEventListener("hashchange", show);
