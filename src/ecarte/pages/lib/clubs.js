/** The clubs that this browser belongs to, and its key at each. */

import { recall, remember } from "./storage.js";

/** @typedef {{club: string, key: string, name: string}} Membership `name` is the club's. */

/** The last joined first. @returns {Membership[]} */
export const heldClubs = () => recall("clubs", []);

/** It is also the token of the member's seat at the club's tables. @param {string} club */
export const keyAt = (club) => heldClubs().find((held) => held.club === club)?.key;

/** @param {string} club */
const others = (club) => heldClubs().filter((held) => held.club !== club);

/** @param {Membership} membership One that the server has accepted. */
export const holdClub = (membership) => remember("clubs", [membership, ...others(membership.club)]);

/** @param {string} club */
export const forgetClub = (club) => remember("clubs", others(club));
