/** The page: a masthead, the screen that the address names, and what lies over them. */

import { Notice, Unloaded } from "./lib/controls.js";
import { Overlays } from "./lib/dialog.js";
import { ignoreDoubledInput } from "./lib/guard.js";
import { useLoad } from "./lib/hooks.js";
import { explain, language, loadLanguage, t } from "./lib/i18n.js";
import { Refusal } from "./lib/refusal.js";
import { currentPath, showNotice } from "./lib/router.js";
import { settings, settingsEvents } from "./lib/settings.js";
import {
  Fragment,
  h,
  render,
  stylesLoaded,
  useErrorBoundary,
  useLayoutEffect,
  useRef,
} from "./lib/ui.js";
import { Masthead } from "./screens/masthead.js";
import { ROUTES } from "./screens/routes.js";
import { UnsavedSeat } from "./screens/unsaved-seat.js";

/** @param {{route: import("./lib/router.js").Route, params: string[]}} props */
function Routed({ route, params }) {
  const [bug] = useErrorBoundary();
  const { value, error } = useLoad(async () => {
    try {
      const module = await route.load();
      await stylesLoaded();
      return module;
    } catch (error) {
      // A download that failed is a TypeError, or a stylesheet's event.
      throw error instanceof SyntaxError ? error : new Refusal({ code: "offline" });
    }
  }, []);
  if (value?.Screen && !bug) return h(value.Screen, { params });
  if (value?.show) return h(Old, { key: language(), show: value.show, params });
  // A browser does not ask twice for a module that it failed to get.
  return h(Unloaded, { load: { error: bug ?? error, retry: () => location.reload() } });
}

// OLD
/** @param {{show: (visit: import("./lib/router.js").Visit) => unknown, params: string[]}} props */
function Old({ show, params }) {
  const ref = useRef(/** @type {any} */ (null));
  useLayoutEffect(() => {
    const visit = new AbortController();
    const root = ref.current;
    const setTitle = (/** @type {string} */ title) => {
      if (!visit.signal.aborted) document.title = `${title} · Écarté`;
    };
    (async () => show({ root, params, signal: visit.signal, setTitle }))().catch((error) =>
      showNotice(root, t("ui-cannot-open"), "status" in error ? error.message : explain(error)),
    );
    return () => visit.abort();
  }, []);
  return h("div", { class: "screen", ref });
}

function Page() {
  const [path, ...params] = currentPath();
  const route = ROUTES.find((each) => each.path === path);
  return h(
    Fragment,
    {},
    h(Masthead, { path }),
    h(
      "main",
      { id: "screen", tabIndex: -1 },
      h(
        "div",
        { class: "screen", key: location.hash },
        route ? h(Routed, { route, params }) : h(Notice, { title: t("ui-no-such-page") }),
        path === "table" && h(UnsavedSeat, { seatKey: params[0] }),
      ),
    ),
    h(Overlays, {}),
  );
}

function draw() {
  document.documentElement.classList.toggle("four-colours", settings.fourColours);
  render(h(Page, {}), document.body);
}

const unstarted = /** @type {HTMLElement} */ (document.getElementById("unstarted"));
loadLanguage(settings.language).then(
  () => {
    unstarted.remove();
    ignoreDoubledInput();
    draw();
    settingsEvents.addEventListener("change", draw);
    addEventListener("hashchange", () => {
      draw();
      scrollTo(0, 0);
      document.getElementById("screen")?.focus({ preventScroll: true });
    });
  },
  () => unstarted.classList.add("failed"),
);
