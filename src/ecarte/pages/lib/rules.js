/** Choosing the rules: two presets, and the single switches one step further in. */

import { t as common } from "../texts/common.js";
import { fill, h, keepingFocus } from "./dom.js";
import { texts } from "./i18n.js";
import { recall, remember } from "./storage.js";
import { choice, field } from "./widgets.js";

/** @typedef {import("./types.js").Rules} Rules */

const t = texts(
  {
    rules: "Rules",
    house: "House",
    houseNote: "Any turn-up but an ace scores. Trumping is optional. Refusing doubles the dealer.",
    classic: "Classic",
    classicNote: "Only a turned king scores. You must trump. Refusing doubles the non-dealer.",
    more: "Target and single rules",
    target: "Points to win",
    turnUp: "The turn-up scores if it is",
    anyButAce: "Anything but an ace",
    king: "A king",
    trumping: "When you cannot follow suit",
    anyCard: "Play any card",
    mustTrump: "You must trump",
    refusal: "A first refusal doubles",
    dealer: "The dealer",
    nonDealer: "The non-dealer",
  },
  {
    rules: "Règles",
    house: "Maison",
    houseNote: "Toute retourne marque, sauf l’as. Couper est libre. Refuser double le donneur.",
    classic: "Classiques",
    classicNote: "Seul un roi retourné marque. Il faut couper. Refuser double le non-donneur.",
    more: "Points à atteindre et variantes",
    target: "Points pour gagner",
    turnUp: "La retourne marque si c’est",
    anyButAce: "Tout sauf un as",
    king: "Un roi",
    trumping: "Quand on ne peut pas fournir",
    anyCard: "Carte au choix",
    mustTrump: "Il faut couper",
    refusal: "Au premier refus, compte double",
    dealer: "Le donneur",
    nonDealer: "Son adversaire",
  },
);

/** @type {Record<string, Omit<Rules, "target">>} */
export const PRESETS = {
  house: { turn_up_scores: "any_but_ace", must_trump: false, refusal_doubles: "dealer" },
  classic: { turn_up_scores: "king", must_trump: true, refusal_doubles: "non_dealer" },
};
const SWITCHES = /** @type {const} */ (["turn_up_scores", "must_trump", "refusal_doubles"]);
const TARGETS = Array.from({ length: 11 }, (_, below) => below + 1);

/** @returns {Rules} */
export const chosenRules = () => ({ target: 5, ...PRESETS.house, ...recall("rules", {}) });

/** @param {Rules} rules */
export const presetOf = (rules) =>
  Object.keys(PRESETS).find((name) => SWITCHES.every((key) => PRESETS[name][key] === rules[key])) ??
  "custom";

/** As the server reads them. @param {Rules} rules */
export const spell = (rules) =>
  `house target=${rules.target} ${SWITCHES.map((key) => `${key}=${rules[key]}`).join(" ")}`;

/** "Classic rules, game to 5" @param {Rules} rules */
export const describeRules = (rules) =>
  `${common.presets[presetOf(rules)]}, ${common.upTo(rules.target)}`;

/** Controls that change, and remember, `chosenRules()`. @param {() => void} [onChange] */
export function rulesPicker(onChange) {
  const presets = h("div");
  const summary = h("summary");
  const switches = h("div", { class: "stack" });
  const picker = h("div", { class: "rules-picker" }, presets, h("details", {}, summary, switches));

  /** @param {Partial<Rules>} changes */
  function change(changes) {
    remember("rules", { ...chosenRules(), ...changes });
    keepingFocus(picker, draw);
    onChange?.();
  }

  /** @template {keyof Rules} Key @param {string} legend @param {Key} key @param {[Rules[Key], string][]} options */
  const toggle = (legend, key, ...options) =>
    choice(
      legend,
      chosenRules()[key],
      options.map(([value, label]) => ({ value, label })),
      (value) => change({ [key]: value }),
    );

  function draw() {
    const rules = chosenRules();
    const target = h(
      "select",
      { "data-focus": "target", onchange: () => change({ target: Number(target.value) }) },
      TARGETS.map((points) => h("option", { selected: points === rules.target }, points)),
    );
    fill(
      presets,
      choice(
        t.rules,
        presetOf(rules),
        [
          { value: "house", label: t.house, note: t.houseNote },
          { value: "classic", label: t.classic, note: t.classicNote },
        ],
        (name) => change(PRESETS[name]),
        "tiles",
      ),
    );
    const unusual = presetOf(rules) === "custom" || rules.target !== 5;
    fill(summary, unusual ? describeRules(rules) : t.more);
    fill(
      switches,
      field(t.target, target),
      toggle(t.turnUp, "turn_up_scores", ["any_but_ace", t.anyButAce], ["king", t.king]),
      toggle(t.trumping, "must_trump", [false, t.anyCard], [true, t.mustTrump]),
      toggle(t.refusal, "refusal_doubles", ["dealer", t.dealer], ["non_dealer", t.nonDealer]),
    );
  }

  draw();
  return picker;
}
