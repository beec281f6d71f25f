// Wording that several panels share.

import { el } from "./dom.js";

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number | bigint} count */
export const grouped = (count) => count.toLocaleString("en");

/** Short enough for a node, such as 50K. @param {number} count */
export const compact = (count) => count.toLocaleString("en", { notation: "compact" });

/**
 * @param {Side} side
 * @returns {Side}
 */
export const opponent = (side) => (side === "first" ? "second" : "first");

/**
 * The player's shape: square for the first and round for the second, as on every board.
 * @param {Side} side
 */
export const token = (side) => el("span", { class: `token ${side}`, "aria-hidden": "true" });

/**
 * A message from the solver, with the parts that it puts in backticks as code.
 * @param {string} message
 */
export function sentence(message) {
  const parts = capital(/[.?!]$/.test(message) ? message : `${message}.`).split("`");
  return el("span", {}, ...parts.map((part, index) => (index % 2 ? el("code", {}, part) : part)));
}

/**
 * An error in pasted text, with its line and the marked excerpt.
 * @param {Fault} fault
 */
export function placedError({ error, line, excerpt }) {
  return el(
    "div",
    { class: "error" },
    el("p", {}, line ? el("strong", {}, `Line ${line}: `) : null, sentence(error)),
    excerpt && el("pre", {}, excerpt),
  );
}

/**
 * As in the command, case does not matter, and a truth has other spellings.
 * @param {string} expected
 * @param {string} result
 */
export function agrees(expected, result) {
  const others = result === "true" ? ["1", "yes"] : result === "false" ? ["0", "no"] : [];
  return [result.toLowerCase(), ...others].includes(expected.toLowerCase());
}

/** @param {string} text */
export const waiting = (text) => el("p", { class: "waiting" }, text);
