/** The kings, queens and jacks, under the names that they bear in the Paris pattern. */

import {
  BEARDS,
  BLUE,
  bead,
  CARRIED,
  GOLD,
  GREEN,
  HEADWEAR,
  INK,
  IVORY,
  line,
  mirrored,
  RED,
  shape,
} from "./costumes.js";
import { bothWays, pip } from "./pips.js";

const SKIN = "#fae0c4";
const [WHITE, GREY, FAIR, AUBURN, BROWN, BLACK] = [
  "#f4f1ea",
  "#c3c6cf",
  "#eec766",
  "#bd6a35",
  "#8a5a3a",
  "#4a4252",
];

/** @type {Record<string, [name: string, hair: string, head: string, held: string, beard?: string]>} */
const COURTS = {
  KS: ["DAVID", GREY, HEADWEAR.spikedCrown, CARRIED.sceptre, "long"],
  KH: ["CHARLES", WHITE, HEADWEAR.archedCrown, CARRIED.sword, "forked"],
  KD: ["CÉSAR", BROWN, HEADWEAR.leafCrown, CARRIED.axe, "pointed"],
  KC: ["ALEXANDRE", AUBURN, HEADWEAR.muralCrown, CARRIED.orb, "curled"],
  QS: ["PALLAS", BLACK, HEADWEAR.starTiara, CARRIED.tulip],
  QH: ["JUDITH", FAIR, HEADWEAR.heartTiara, CARRIED.rose],
  QD: ["RACHEL", AUBURN, HEADWEAR.fanTiara, CARRIED.fan],
  QC: ["ARGINE", BROWN, HEADWEAR.trefoilTiara, CARRIED.mirror],
  JS: ["OGIER", BROWN, HEADWEAR.helmet, CARRIED.halberd],
  JH: ["LA HIRE", FAIR, HEADWEAR.beret, CARRIED.torch],
  JD: ["HECTOR", BLACK, HEADWEAR.plumedHat, CARRIED.pennant],
  JC: ["LANCELOT", AUBURN, HEADWEAR.huntingCap, CARRIED.arrow],
};

/** @type {Record<string, [robe: string, lining: string, ground: string]>} */
const LIVERIES = {
  S: [BLUE, RED, "#e6ecf3"],
  H: [RED, BLUE, "#fbe9e2"],
  D: ["#d4772a", BLUE, "#fbf0d6"],
  C: [GREEN, RED, "#e6f0e2"],
};

const SHOULDERS = "M-84 168C-82 136-58 122-18 112h36C58 122 82 136 84 168Z";
const NECK = shape(SKIN, "M-10 102v16q10 10 20 0v-16Z");
/** @param {number} x @param {number} y */
const ermine = (x, y) => `<path fill="${INK}" stroke="none" d="M${x} ${y}q4 7 0 9-4-2 0-9Z"/>`;
/** @param {number} x @param {number} y */
const spangle = (x, y) => `<path fill="${GOLD}" stroke="none" d="M${x} ${y}l3 4-3 4-3-4Z"/>`;

/** @type {Record<string, (robe: string, lining: string, hair: string) => string>} */
const BODIES = {
  K: (robe, lining, hair) =>
    shape(robe, SHOULDERS) +
    shape(lining, "M-22 168V114h44v54Z") +
    line("M-20 134Q0 160 20 134", GOLD, 4) +
    mirrored(
      shape(IVORY, "M14 110c16 2 32 7 46 15-6 14-18 18-26 20v23H18c4-20 2-40-4-58Z") +
        ermine(31, 121) +
        ermine(45, 124) +
        ermine(27, 137) +
        ermine(26, 151) +
        line("M39 168v-19c10-3 20-9 25-20", GOLD, 2.5) +
        spangle(52, 150) +
        spangle(64, 142) +
        spangle(70, 153) +
        shape(hair, "M20 62c12 4 13 20 12 30 6 6 5 18-6 19l-10-5Z"),
    ) +
    bead(GOLD, 0, 150, 6.5) +
    bead(robe, 0, 150, 2.8) +
    NECK,
  Q: (robe, lining, hair) =>
    mirrored(
      shape(IVORY, "M18 124 30 88q5-2 8 3 6-1 8 5 6 1 6 7 5 3 3 9l-11 16Z") +
        line("M26 120l12-29M30 122l16-26M35 123l17-20", "#b9a98a", 1),
    ) +
    shape(robe, "M-80 168C-84 136-58 124-18 118h36C58 124 84 136 80 168Z") +
    shape(lining, "M-30 130h60l-10 38h-40Z") +
    line("M-20 146 16 162M20 146-16 162", GOLD, 1.8) +
    shape(SKIN, "M-9 104c0 12-8 14-21 17 2 26 58 26 60 0-13-3-21-5-21-17Z") +
    line("M-32 122c2 27 62 27 64 0", GOLD, 4) +
    mirrored(
      line("M33 138 25 168M52 128q-6 18-3 40", GOLD, 2.5) +
        spangle(40, 148) +
        spangle(62, 140) +
        spangle(68, 152) +
        shape(hair, "M0 50c26-2 33 20 31 38-1 10 5 16 3 26-1 8-8 12-6 20-12-4-12-16-11-26Z") +
        line("M26 88c-2 12 3 20-1 32", INK, 0.9) +
        bead(IVORY, 10, 121, 2.2) +
        bead(IVORY, 5.5, 124.5, 2.2),
    ) +
    bead(lining, 0, 128, 3.4),
  J: (robe, lining, hair) =>
    shape(lining, SHOULDERS) +
    mirrored(line("M52 128q8 18 6 40M64 136q8 14 7 32", GOLD, 3.2)) +
    shape(robe, "M-40 168-46 120-18 112h36l28 8-6 48Z") +
    shape(GOLD, "M-44 122l11-5 66 51H14Z") +
    bead(RED, -20, 134, 2.4) +
    bead(RED, -7, 144, 2.4) +
    bead(RED, 6, 154, 2.4) +
    spangle(26, 132) +
    spangle(-28, 148) +
    spangle(30, 146) +
    NECK +
    mirrored(
      shape(IVORY, "M0 123 11 110l17 4-9 17Z") +
        shape(hair, "M20 60c10 4 11 18 10 28 7 5 5 18-6 17l-8-4Z"),
    ),
};

/** @param {string} rank @param {string} hair */
function head(rank, hair) {
  const queen = rank === "Q";
  const eye =
    `<path fill="#fff" stroke-width="1.1" d="M4.5 81q5-5 11 0-6 3.5-11 0Z"/>` +
    `<circle cx="10" cy="80.4" r="2.3" fill="${INK}" stroke="none"/>` +
    line(queen ? "M5 74q6-4 12 0M15 81l3-2" : "M4 74q7-4 13-1", INK, queen ? 1.1 : 1.9) +
    `<circle cx="13" cy="92" r="4.5" fill="#f0a08e" opacity=".55" stroke="none"/>`;
  const fringe = queen
    ? "M0 59C4 70 14 72 22 82 27 64 16 56 0 57Z"
    : "M12 62c4 6 8 8 10 18 3-6 3-14 1-18Z";
  return (
    shape(
      SKIN,
      queen
        ? "M-21 62v22C-21 102-9 111 0 111s21-9 21-27V62Q0 52-21 62Z"
        : "M-22 60v26C-22 104-10 113 0 113s22-9 22-27V60Z",
    ) +
    mirrored(eye + shape(hair, fringe)) +
    line(queen ? "M1 85l2 8q-3 2-5 0" : "M1 80l4 13q-4 3-8 0")
  );
}

const LIPS = {
  K: `<path fill="${RED}" stroke="none" d="M-5 103h10q-5 6-10 0Z"/>`,
  Q: `<path fill="${RED}" stroke="none" d="M-6.5 100q4-3 6.5-1 2.5-2 6.5 1-6.5 8-13 0Z"/>`,
  J: line("M-6 101q6 4 12-1", "#a5372f", 1.9),
};
const HAND =
  shape(SKIN, "M-7 138q8-4 14 0 3 7 0 15-7 3-14 0-3-8 0-15Z") + line("M-1 143h9M-1 148h9", INK, 1);
const PANEL =
  "M72 13H219q8 0 8 8V206q0 8-8 8H184q-8 0-8 8v93q0 8-8 8H21q-8 0-8-8V130q0-8 8-8H56q8 0 8-8V21q0-8 8-8Z";

/** The middle of a court card. @param {string} card */
export function court(card) {
  const [rank, suit] = /** @type {["K" | "Q" | "J", string]} */ ([...card]);
  const [name, hair, headwear, held, beard] = COURTS[card];
  const [robe, lining, ground] = LIVERIES[suit];
  const figure = `<g transform="translate(122 0)">${BODIES[rank](robe, lining, hair)}${head(rank, hair)}
    ${beard ? BEARDS[beard](hair) : ""}${LIPS[rank]}${headwear}</g>
    <g transform="translate(199 0)">${held}${HAND}</g>${pip(suit, 200, 37, 31)}`;
  return `<path d="${PANEL}" fill="${ground}" stroke="#c79a3c" stroke-width="1.5"/>
    <g stroke="${INK}" stroke-width="1.4" stroke-linejoin="round" stroke-linecap="round">
    ${bothWays(figure)}${shape(IVORY, "M13 160H227v16H13Z")}</g>
    ${bothWays(`<text x="62" y="172" font-size="11" letter-spacing="1" fill="${INK}">${name}</text>`)}
    <circle cx="120" cy="168" r="11" fill="${GOLD}" stroke="${INK}" stroke-width="1.4"/>
    ${bead(robe, 120, 168, 5.5)}`;
}
