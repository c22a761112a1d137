/** The whole pack as buttons, a suit to a row. It is one stop for Tab, and the arrows move in it. */

import { cardChip, RANKS, SUITS } from "../cards/card.js";
import { h } from "../lib/dom.js";

const PACK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -RANKS.length, ArrowDown: RANKS.length };

/**
 * @param {string} label
 * @param {{chosen?: string[], offered: (card: string) => boolean, onPick: (card: string) => void}} options
 *   With `chosen`, each card shows whether it is.
 */
export function cardPicker(label, { chosen, offered, onPick }) {
  const usable = (/** @type {string} */ card) => offered(card) || Boolean(chosen?.includes(card));
  const buttons = PACK.map((card) =>
    h(
      "button",
      {
        tabindex: card === PACK.find(usable) ? 0 : -1,
        "data-focus": `pick ${card}`,
        "aria-pressed": chosen?.includes(card),
        // Still focusable, so that the arrows keep to their rows and columns.
        "aria-disabled": !usable(card),
        onclick: () => usable(card) && onPick(card),
        onfocus: (event) => {
          for (const button of buttons) button.tabIndex = button === event.target ? 0 : -1;
        },
      },
      cardChip(card),
    ),
  );

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (!(event.key in STEPS)) return;
    const place = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    buttons.at((place + STEPS[event.key]) % buttons.length)?.focus();
    event.preventDefault();
  }
  return h("div", { class: "picker", role: "group", "aria-label": label, onkeydown }, buttons);
}
