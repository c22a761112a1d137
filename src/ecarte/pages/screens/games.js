/** Unfinished and past games, and the way in for a record from a file. */

import { reviewLink } from "../coach/review-link.js";
import { fill, h } from "../lib/dom.js";
import { texts } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { downloadRecord, uploadRecord } from "../lib/records.js";
import { address, go } from "../lib/router.js";
import { forgetSeat } from "../lib/seats.js";
import { ask, iconButton } from "../lib/widgets.js";
import { t as common } from "../texts/common.js";
import { explain } from "../texts/errors.js";
import { gameList, summaries } from "./game-list.js";

/** @typedef {import("../lib/types.js").Summary} Summary */

const t = texts(
  {
    title: "My games",
    upload: "Open a record",
    unfinished: "Unfinished",
    past: "Finished",
    none: "No games yet. Those that you play in this browser will be listed here.",
    whose:
      "Only this browser knows these games. To carry one to another device, use “Move to another device” in the table’s menu.",
    forget: "Remove from this browser",
    forgetText: "Without its private link you will not be able to open this game again.",
    remove: "Remove",
  },
  {
    title: "Mes parties",
    upload: "Ouvrir un relevé",
    unfinished: "En cours",
    past: "Terminées",
    none: "Aucune partie pour l’instant. Celles que vous jouerez dans ce navigateur s’afficheront ici.",
    whose:
      "Seul ce navigateur connaît ces parties. Pour en emporter une, choisissez « Changer d’appareil » dans le menu de la table.",
    forget: "Retirer de ce navigateur",
    forgetText: "Sans son lien privé, vous ne pourrez plus ouvrir cette partie.",
    remove: "Retirer",
  },
);

/** @param {HTMLElement} problem Where to say why a file was refused. */
function uploader(problem) {
  const chooser = h("input", {
    type: "file",
    hidden: true,
    onchange: async () => {
      const file = chooser.files?.[0];
      if (!file) return;
      try {
        await uploadRecord(file);
        go("replay");
      } catch (error) {
        fill(problem, h("p", { class: "callout bad" }, icon("warning"), explain(error)));
        chooser.value = "";
      }
    },
  });
  return [
    h("button", { class: "button", onclick: () => chooser.click() }, icon("upload"), t.upload),
    chooser,
  ];
}

/** @param {import("../lib/router.js").Visit} visit */
export async function show({ root, setTitle }) {
  setTitle(t.title);
  let games = await summaries();
  const lists = h("div", { class: "paper stack" });
  const problem = h("div", { role: "alert", class: "problem" });

  /** @param {Summary} game */
  async function forget(game) {
    const sure = await ask(t.forget, h("p", {}, t.forgetText), [
      { label: common.cancel, value: false },
      { label: t.remove, value: true, style: "danger" },
    ]);
    if (!sure) return;
    forgetSeat(game.table);
    games = games.filter((other) => other !== game);
    draw();
  }

  /** @param {Summary} game */
  const buttons = (game) => [
    game.winner !== null && reviewLink(game.table),
    game.winner !== null &&
      h(
        "a",
        {
          class: "icon-button",
          href: address("replay", game.table),
          "aria-label": common.stepThrough,
          title: common.stepThrough,
        },
        icon("list"),
      ),
    game.winner !== null &&
      iconButton("download", common.download, {
        class: "icon-button download",
        onclick: () => downloadRecord(game.table),
      }),
    iconButton("close", t.forget, { onclick: () => forget(game) }),
  ];

  /** @param {string} title @param {Summary[]} some */
  const section = (title, some) =>
    some.length > 0 &&
    h("section", {}, h("h2", { class: "eyebrow" }, title), gameList(some, buttons));

  function draw() {
    fill(
      lists,
      section(
        t.unfinished,
        games.filter((game) => game.winner === null),
      ),
      section(
        t.past,
        games.filter((game) => game.winner !== null),
      ),
      games.length
        ? h("small", {}, t.whose)
        : [
            h("p", {}, t.none),
            h("div", {}, h("a", { class: "button primary", href: address() }, common.newGame)),
          ],
    );
  }

  draw();
  fill(
    root,
    h(
      "div",
      { class: "page" },
      h("div", { class: "page-head" }, h("h1", {}, t.title), uploader(problem)),
      problem,
      lists,
    ),
  );
}
