/** The first screen: choose an opponent and the rules. One click deals. */

import { Fan } from "../cards/card.js";
import { backend } from "../lib/backend.js";
import { Button, Choice, Unloaded } from "../lib/controls.js";
import { useAction, useLoad, useRemembered } from "../lib/hooks.js";
import { t } from "../lib/i18n.js";
import { NameField, storedName } from "../lib/players.js";
import { address, go } from "../lib/router.js";
import { chosenRules, RulesPicker, spell } from "../lib/rules.js";
import { holdSeat } from "../lib/seats.js";
import { h, stylesheet } from "../lib/ui.js";
import { GameList, isOffered, isOpen, myGames } from "./game-list.js";

stylesheet(new URL("../css/start.css", import.meta.url));

const OPPONENTS = /** @type {const} */ ([
  ["computer", "computer"],
  ["friend", "link"],
  ["local", "people"],
]);

const Hero = () =>
  h(
    "div",
    { class: "start-hero" },
    h(Fan, { cards: ["TS", "AD", "JC", "QS", "KH"] }),
    h(
      "div",
      {},
      h("h1", {}, "Écarté"),
      h("p", {}, t("start-tagline")),
      h("a", { href: address("rules") }, t("start-learn")),
    ),
  );

/** @param {{info: import("../lib/wire.js").Info}} props */
function Form({ info }) {
  const [kind, setKind] = useRemembered("opponent", "computer");
  const [wanted, setLevel] = useRemembered("level", "");
  const level = info.levels.includes(wanted) ? wanted : info.default_level;
  const longest = info.limits.name;
  const [start, busy] = useAction(async () => {
    const { table, token } = await backend.createTable({
      name: storedName("name", 0),
      rules: spell(chosenRules()),
      opponent: kind === "computer" ? level : kind,
      ...(kind === "local" && { opponent_name: storedName("secondName", 1) }),
    });
    go("table", holdSeat(table, token).key);
  });
  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    start();
  }
  return h(
    "form",
    { class: "paper stack", onSubmit },
    h(Choice, {
      legend: t("start-against"),
      look: "tiles",
      value: kind,
      options: OPPONENTS.map(([value, icon]) => ({
        value,
        icon,
        label: t(`start-against-${value}`),
      })),
      onChoose: setKind,
    }),
    h(
      "div",
      { class: "start-players" },
      kind === "computer" &&
        h(Choice, {
          legend: t("start-level"),
          value: level,
          options: info.levels.map((value) => ({ value, label: t(`level-${value}`) })),
          onChoose: setLevel,
        }),
      h(NameField, {
        label: t(kind === "local" ? "start-first" : "ui-your-name"),
        stored: "name",
        seat: 0,
        longest,
      }),
      kind === "local" &&
        h(NameField, { label: t("start-second"), stored: "secondName", seat: 1, longest }),
    ),
    h(RulesPicker, {}),
    h(
      Button,
      { type: "submit", look: "primary large", "aria-disabled": busy },
      t(kind === "friend" ? "start-invite" : "start-deal"),
    ),
  );
}

export function Screen() {
  // The games are a convenience here: "My games" reports any failure to load them.
  const load = useLoad(() => Promise.all([backend.info(), myGames().catch(() => [])]), []);
  if (!load.value) return h(Unloaded, { load });
  const [info, all] = load.value;
  const games = all.filter((game) => isOpen(game) || isOffered(game)).slice(0, 2);
  return h(
    "div",
    { class: "start" },
    h(Hero, {}),
    h(Form, { info }),
    games.length > 0 &&
      h(
        "section",
        { class: "start-carry-on" },
        h("h2", { class: "eyebrow" }, t("start-carry-on")),
        h(GameList, { games }),
      ),
  );
}
