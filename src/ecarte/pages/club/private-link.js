/** A private link: this browser becomes that member, and the key leaves the address bar. */

import { clubs } from "../lib/backend.js";
import { holdClub, keyAt } from "../lib/clubs.js";
import { Button, Notice, Unloaded } from "../lib/controls.js";
import { useLoad } from "../lib/hooks.js";
import { t } from "../lib/i18n.js";
import { redirect } from "../lib/router.js";
import { h } from "../lib/ui.js";
import { clubIfMember } from "./keys.js";

/** @param {{params: string[]}} props */
export function Screen({ params: [club = "", key = ""] }) {
  /** @param {string} name */
  function take(name) {
    holdClub({ club, key, name });
    redirect("club", club);
  }
  const load = useLoad(async (signal) => {
    const linked = await clubs.club({ club, key });
    const held = await clubIfMember(club, keyAt(club));
    // An organiser who tries a link that he has reissued must not lose his own key by it.
    if (held && held.you.member !== linked.you.member) return { held, linked };
    if (!signal.aborted) take(linked.name);
  }, []);
  if (!load.value) return h(Unloaded, { load });
  const { held, linked } = load.value;
  const names = { old: held.you.name, name: linked.you.name };
  return h(
    Notice,
    { title: t("club-swap-title", names), text: t("club-swap-text", names) },
    h(Button, { onClick: () => redirect("club", club) }, t("club-swap-stay", names)),
    h(Button, { onClick: () => take(linked.name) }, t("club-swap", names)),
  );
}
