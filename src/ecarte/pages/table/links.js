/** Links for another device: the invite, in the waiting room, and the private link to one's own seat. */

import { backend } from "../lib/backend.js";
import { Button, Callout, CopyField, Failure } from "../lib/controls.js";
import { Dialog } from "../lib/dialog.js";
import { useAction, useLoad } from "../lib/hooks.js";
import { t } from "../lib/i18n.js";
import { describeRules } from "../lib/rules.js";
import { h } from "../lib/ui.js";

/** @import { Seat } from "../lib/seats.js" */

/** @param {{seat: Seat, which: "invite" | "seat"}} props */
function Shared({ seat, which }) {
  const { value, error, retry } = useLoad(() => backend.links(seat), []);
  const link = value?.[which];
  if (!value || !link) return error ? h(Failure, { error, retry }) : null;
  const { reach, fix } = value;
  return h(
    "div",
    { class: "stack table-link" },
    h("p", {}, t(`link-${which}-text`, { qr: String(Boolean(link.qr)) })),
    link.qr && h("img", { class: "qr", src: link.qr, alt: t("link-qr"), width: 200, height: 200 }),
    h(CopyField, { label: t(`link-${which}`), link: link.url }),
    reach === "network" && h("small", {}, t("link-network")),
    (reach === "loopback" || reach === "offline") &&
      h(Callout, {}, h("p", {}, t(`link-${reach}`), fix && h("code", { class: "command" }, fix))),
  );
}

/** What shows while the other seat is empty. At a rematch it already has its player's name.
 * @param {{seat: Seat, view: import("../lib/wire.js").View, outages: number}} props */
export function WaitingRoom({ seat, view, outages }) {
  const name = view.players[1 - view.seat];
  const [withdraw] = useAction(() => backend.withdraw(seat));
  return h(
    "section",
    { class: "paper notice" },
    h(
      "div",
      {},
      h("h1", {}, t(name ? "rematch-title" : "link-invite-title")),
      h("p", { class: "muted" }, describeRules(view.rule_fields)),
    ),
    // A server that comes back may listen elsewhere, so the invite is fetched afresh.
    !name && h(Shared, { key: outages, seat, which: "invite" }),
    h(
      "p",
      { class: "table-waiting", role: "status" },
      name ? t("rematch-waiting", { name }) : t("link-waiting"),
    ),
    h(Button, { onClick: () => withdraw() }, t(name ? "rematch-withdraw" : "link-withdraw")),
  );
}

/** @param {{seat: Seat, onClose: () => void}} props */
export const SeatLink = ({ seat, onClose }) =>
  h(Dialog, { title: t("link-move"), onClose }, h(Shared, { seat, which: "seat" }));
