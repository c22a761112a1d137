/**
 * What the twelve courts wear and carry. The face is centred on x = 0, with the brow at y = 62
 * and the chin at y = 114; things carried stand on x = 0 and are held at y = 146.
 */

export const GOLD = "#e3b448";
export const IVORY = "#fffaf0";
export const RED = "#bf2b33";
export const BLUE = "#27508f";
export const GREEN = "#2b7658";
export const INK = "#26222b";
const STEEL = "#d5dde4";

/** @param {string} fill @param {string} outline */
export const shape = (fill, outline) => `<path fill="${fill}" d="${outline}"/>`;
/** @param {string} outline */
export const line = (outline, ink = INK, width = 1.3) =>
  `<path fill="none" stroke="${ink}" stroke-width="${width}" d="${outline}"/>`;
/** @param {string} fill @param {number} x @param {number} y @param {number} r */
export const bead = (fill, x, y, r) =>
  `<circle fill="${fill}" cx="${x}" cy="${y}" r="${r}" stroke-width="1.1"/>`;
/** @param {string} half */
export const mirrored = (half) => `${half}<g transform="scale(-1 1)">${half}</g>`;

/** @param {string} jewel */
const circlet = (jewel) =>
  shape(GOLD, "M-28 56Q0 49 28 56l-1 11Q0 61-27 67Z") +
  shape(jewel, "M0 53l5 5-5 5-5-5Z") +
  mirrored(bead(IVORY, 11, 59, 2.3) + bead(jewel, 21, 60.5, 2.3));

/** @param {string} jewel */
const diadem = (jewel) =>
  shape(GOLD, "M-25 57Q0 48 25 57l-1 6Q0 55-24 63Z") + bead(jewel, 0, 55, 3.6);

export const HEADWEAR = {
  spikedCrown:
    shape(BLUE, "M-26 56Q-28 34 0 33 28 34 26 56Z") +
    shape(GOLD, "M-28 57-35 31-22 45-17 27-8 43 0 24 8 43 17 27 22 45 35 31 28 57Z") +
    mirrored(bead(IVORY, 35, 30, 3) + bead(IVORY, 17, 26, 3)) +
    bead(RED, 0, 23, 3.4) +
    circlet(RED),
  archedCrown:
    shape(RED, "M-27 57C-44 34-16 28 0 36 16 28 44 34 27 57Z") +
    mirrored(shape(GOLD, "M27 57C44 34 16 26 0 34v5C16 32 35 37 21 56Z")) +
    shape(GOLD, "M-4 54V33h8v21ZM-2 31v-4h-4v-4h4v-4h4v4h4v4H2v4Z") +
    circlet(BLUE),
  leafCrown:
    mirrored(shape(GOLD, "M28 57c2-8 11-13 8-26-9 3-12 9-12 14-2-7-6-10-11-11-2 8 0 13 2 21Z")) +
    shape(
      GOLD,
      "M-16 56c2-8-1-12-2-16 6-1 10 2 12 5-5-9-1-17 6-24 7 7 11 15 6 24 2-3 6-6 12-5-1 4-4 8-2 16Z",
    ) +
    shape(RED, "M0 31l3 7-3 7-3-7Z") +
    circlet(GREEN),
  muralCrown:
    shape(GREEN, "M-25 50Q-22 26 0 26t25 24Z") +
    shape(GOLD, "M-28 57-33 33l11-2 3 12 11-1-1-13H9L8 42l11 1 3-12 11 2-5 24Z") +
    bead(GOLD, 0, 23, 4) +
    bead(RED, 0, 39, 3.2) +
    circlet(RED),
  starTiara:
    shape(GOLD, "M-24 58-30 38-16 48-13 32-5 46 0 26 5 46 13 32 16 48 30 38 24 58Q0 50-24 58Z") +
    mirrored(bead(IVORY, 30, 37, 2.6) + bead(IVORY, 13, 31, 2.6)) +
    bead(IVORY, 0, 25, 3) +
    diadem(BLUE),
  heartTiara:
    shape(
      GOLD,
      "M-24 58C-36 42-22 32-13 43-17 32-6 28 0 24 6 28 17 32 13 43 22 32 36 42 24 58Q0 50-24 58Z",
    ) +
    shape(RED, "M0 47c-10-7-5-13 0-8 5-5 10 1 0 8Z") +
    mirrored(bead(RED, 21, 47, 2.5)) +
    diadem(IVORY),
  fanTiara:
    shape(BLUE, "M-25 58C-35 20 35 20 25 58Q0 50-25 58Z") +
    mirrored(line("M3 52 7 31M10 53l10-16M17 55l8-8", GOLD, 2.4)) +
    mirrored(bead(IVORY, 7, 28, 3) + bead(IVORY, 19, 33, 3) + bead(IVORY, 27, 44, 3)) +
    diadem(RED),
  trefoilTiara:
    shape(GOLD, "M-24 58-26 41Q-12 54 0 36 12 54 26 41L24 58Q0 50-24 58Z") +
    mirrored(bead(GREEN, 26, 38, 4) + bead(GOLD, 4, 34, 3.6)) +
    bead(GOLD, 0, 28, 3.8) +
    diadem(GREEN),
  helmet:
    shape(RED, "M-2 38C-6 16 30 14 44 44 32 34 20 30 6 38Z") +
    line("M3 31c9-8 23-4 31 4") +
    shape(STEEL, "M-26 66C-28 26 28 26 26 66Z") +
    shape(GOLD, "M-3 62V36h6v26ZM-35 70Q0 48 35 70 0 61-35 70Z"),
  beret:
    shape(IVORY, "M-12 50C-34 52-48 38-46 22-28 22-14 32-12 50Z") +
    line("M-14 48-40 27") +
    shape(RED, "M-25 62C-42 46-12 32 12 35 44 38 46 58 25 63Z") +
    line("M-4 55Q-4 44 2 39M10 55q4-8 3-15M21 57q8-6 8-12", GOLD, 2) +
    shape(BLUE, "M-26 59Q0 52 26 59v8Q0 60-26 67Z") +
    bead(GOLD, -16, 58, 5),
  plumedHat:
    shape(BLUE, "M-22 58-17 32Q0 26 17 32l5 26Z") +
    shape(GOLD, "M-21 49q21-5 42 0l1 8h-44Z") +
    shape(RED, "M8 52C8 30 26 18 46 22 42 40 28 50 8 52Z") +
    line("M10 50 38 27") +
    shape(BLUE, "M-41 58Q-20 56 0 54t39-1C34 66 14 62 0 63s-30 9-41-5Z"),
  huntingCap:
    shape(GOLD, "M-4 46C-24 44-38 34-42 20-22 20-8 30-4 46Z") +
    line("M-7 43-35 25") +
    shape(GREEN, "M-25 62Q-18 36 8 28q14 14 17 34Z") +
    shape(RED, "M-29 48Q0 60 38 62 0 64-27 69Z") +
    bead(GOLD, -18, 59, 3),
};

const MOUSTACHE = "M0 96c6-3 10 3 19-1-2 9-13 9-19 5Z";

/** Each takes the colour of the hair. @type {Record<string, (hair: string) => string>} */
export const BEARDS = {
  long: (hair) =>
    shape(hair, "M-23 84C-28 112-12 128 0 142 12 128 28 112 23 84 20 96 12 98 0 98s-20-2-23-14Z") +
    mirrored(line("M15 107q-2 11-8 19M6 112q0 7-2 11") + shape(hair, MOUSTACHE)),
  forked: (hair) =>
    shape(
      hair,
      "M-23 84C-28 108-20 124-10 136-4 132-2 128 0 123c2 5 4 9 10 13C20 124 28 108 23 84 20 96 12 98 0 98s-20-2-23-14Z",
    ) + mirrored(line("M16 108q0 10-5 18M7 112q2 4 1 9") + shape(hair, MOUSTACHE)),
  pointed: (hair) =>
    shape(hair, "M-9 109q9 3 18 0C9 118 4 124 0 129-4 124-9 118-9 109Z") +
    mirrored(shape(hair, "M0 96c7-3 13 4 21-5 0 12-14 12-21 9Z")),
  curled: (hair) =>
    shape(
      hair,
      "M-23 84c-5 8-4 15-1 18-3 8 1 14 6 15 1 7 7 10 12 8 3 5 9 5 12 0 5 2 11-1 12-8 5-1 9-7 6-15 3-3 4-10-1-18C20 96 12 98 0 98s-20-2-23-14Z",
    ) + mirrored(line("M18 107q0 5-5 5M10 115q-1 5-6 4") + shape(hair, MOUSTACHE)),
};

/** @param {number} top */
const staff = (top, fill = GOLD) => shape(fill, `M-2.5 168V${top}h5V168Z`);
const STEM =
  line("M0 168V84", GREEN, 3.4) +
  shape(GREEN, "M0 124c1-14 7-20 16-22 0 12-5 20-16 22ZM0 112c-1-10-6-15-13-17 0 10 4 15 13 17Z");
const petal = (/** @type {number} */ turn) =>
  `<g transform="rotate(${turn} 0 78)">${bead(RED, 0, 69, 8)}</g>`;

export const CARRIED = {
  sword:
    shape(STEEL, "M-6 128V72L0 58l6 14v56Z") +
    line("M0 72v54") +
    staff(130, RED) +
    shape(GOLD, "M-17 123q17 7 34 0v7q-17 7-34 0Z"),
  sceptre:
    staff(88) +
    shape(
      GOLD,
      "M0 60c7 8 6 14 3 21 6-10 17-4 12 4-3-3-7-1-8 4H-7c-1-5-5-7-8-4-5-8 6-14 12-4-3-7-4-13 3-21ZM-8 89H8v5H-8Z",
    ) +
    bead(RED, 0, 112, 4.5),
  axe:
    staff(66, RED) +
    shape(STEEL, "M3 76c6 0 10-3 13-8 7 10 7 26 0 36-3-6-7-10-13-10ZM-3 79l-10 6 10 6Z") +
    bead(GOLD, 0, 65, 4),
  orb:
    staff(100) +
    shape(GOLD, "M-2 82v-7h-6v-5h6v-7h4v7h6v5H2v7Z") +
    bead(BLUE, 0, 94, 13) +
    shape(GOLD, "M-13 92h11V81h4v11h11v5h-26Z"),
  tulip:
    STEM +
    shape(BLUE, "M0 62c8 6 9 14 7 22H-7c-2-8-1-16 7-22Z") +
    shape(GOLD, "M-13 66C-4 68 0 76 0 80c0-4 4-12 13-14 2 16-3 25-13 25s-15-9-13-25Z"),
  rose:
    STEM +
    [0, 72, 144, 216, 288].map(petal).join("") +
    bead(IVORY, 0, 78, 7) +
    bead(GOLD, 0, 78, 3.5),
  fan:
    staff(112) +
    shape(IVORY, "M0 120-20 84Q0 64 20 84Z") +
    shape(BLUE, "M-20 84Q0 64 20 84l-5 9Q0 80-15 93Z") +
    line("M0 120V75M0 120-10 77M0 120 10 77") +
    bead(RED, 0, 119, 3.5),
  mirror:
    staff(100) +
    `<ellipse fill="${GOLD}" cy="86" rx="15" ry="20"/><ellipse fill="#dcecf2" cy="86" rx="10" ry="15"/>` +
    line("M-5 86l7-9M-3 92l8-10", IVORY, 2) +
    bead(RED, 0, 65, 3.2),
  halberd:
    staff(80, "#8a5a33") +
    shape(STEEL, "M0 58l5 20H-5ZM3 86l12-7q6 14 0 27L3 99ZM-3 87q-7 0-11-5 1 12 11 15Z"),
  torch:
    staff(100, "#8a5a33") +
    shape(
      RED,
      "M1 60c1 12 13 16 11 28-1 6-6 9-12 9s-12-4-12-11c0-5 3-7 4-11 2 2 2 4 4 4 0-8 1-14 5-19Z",
    ) +
    shape(GOLD, "M0 78c8 8 6 17 0 17s-7-9 0-17ZM-11 96h22l-7 14h-8Z"),
  pennant:
    shape(RED, "M2 76h20l-7 12 7 13H2Z") +
    line("M3 88h10", GOLD, 3) +
    staff(74) +
    shape(STEEL, "M0 57c7 10 6 14 0 19-6-5-7-9 0-19Z"),
  arrow:
    staff(78, "#8a5a33") +
    shape(STEEL, "M0 59l10 24-10-5-10 5Z") +
    mirrored(shape(RED, "M2 108l8 8v18l-8-8Z")),
};
