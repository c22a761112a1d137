/** The table's menu: its rules, the private link, the record, and resigning. */

import { atTable } from "../lib/api.js";
import { h, stylesLoaded } from "../lib/dom.js";
import { texts } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { playersAt } from "../lib/players.js";
import { downloadRecord } from "../lib/records.js";
import { ask, iconButton, openDialog, toast } from "../lib/widgets.js";
import { t as common } from "../texts/common.js";
import { explain } from "../texts/errors.js";
import { moveLabel, openSeatLink } from "./links.js";

/** @import { View } from "../lib/types.js" */

const t = texts(
  {
    menu: "This table",
    rules: "The rules at this table",
    download: "Download the finished deals",
    resign: "Resign",
    resignText: (name = "") =>
      `${name} will win the game. To stop for now, just leave: the game is saved.`,
  },
  {
    menu: "Cette table",
    rules: "Les règles de cette table",
    download: "Télécharger les donnes jouées",
    resign: "Abandonner",
    resignText: (name) =>
      `${name} gagnera la partie. Pour faire une pause, il suffit de partir : la partie est enregistrée.`,
  },
);

/** @param {View} view @param {number} seat @returns {Promise<View | undefined>} */
async function resign(view, seat) {
  const sure = await ask(t.resign, h("p", {}, t.resignText(playersAt(view)[1 - seat].name)), [
    { label: common.cancel, value: false },
    { label: t.resign, value: true, style: "danger" },
  ]);
  return sure
    ? atTable(view.table, `/resign${view.opponent === "local" ? `?seat=${seat}` : ""}`, {})
    : undefined;
}

/** @param {View} view @param {number} seat Who would resign. @param {(view: View) => void} onView */
export function menuButton(view, seat, onView) {
  function open() {
    /** @param {import("../lib/icons.js").IconName} picture @param {string} label @param {() => Promise<unknown>} run */
    const item = (picture, label, run) =>
      h(
        "button",
        {
          onclick: () => {
            dialog.close();
            run().catch((error) => toast(explain(error)));
          },
        },
        icon(picture),
        label,
      );
    const dialog = openDialog(
      t.menu,
      h(
        "div",
        { class: "menu" },
        item("book", t.rules, async () => {
          const { openRules } = await import("../screens/rules.js");
          await stylesLoaded();
          openRules(view.rule_fields);
        }),
        item("link", moveLabel(), () => openSeatLink(view.table)),
        view.deals.length > 0 && item("download", t.download, () => downloadRecord(view.table)),
        view.phase !== "over" &&
          item("flag", t.resign, () => resign(view, seat).then((after) => after && onView(after))),
      ),
    );
  }
  return iconButton("more", t.menu, {
    class: "icon-button button",
    "data-focus": "menu",
    onclick: open,
  });
}
