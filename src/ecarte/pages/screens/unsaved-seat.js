/** Where the browser will not store a seat, its private link is the only way back to it. */

import { backend, hasServer } from "../lib/backend.js";
import { CopyField, Failure } from "../lib/controls.js";
import { Dialog } from "../lib/dialog.js";
import { useKept, useLoad } from "../lib/hooks.js";
import { t } from "../lib/i18n.js";
import { seatAt } from "../lib/seats.js";
import { isUnsaved } from "../lib/storage.js";
import { h } from "../lib/ui.js";

/** @param {{seatKey: string}} props */
export function UnsavedSeat({ seatKey }) {
  const [warned, setWarned] = useKept(`warned.${seatKey}`, false);
  const seat = hasServer && !warned && isUnsaved("seats") && seatAt(seatKey);
  const {
    value: links,
    error,
    retry,
  } = useLoad(async () => seat && backend.links(seat), [Boolean(seat)]);
  if (!seat) return null;
  return h(
    Dialog,
    { title: t("unsaved-title"), onClose: () => setWarned(true) },
    h("p", {}, t("unsaved-text")),
    links && h(CopyField, { label: t("unsaved-link"), link: links.seat.url }),
    Boolean(error) && h(Failure, { error, retry }),
  );
}
