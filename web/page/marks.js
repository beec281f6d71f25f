// How each move looks on the board: its result, and how soon that comes.

import { good, isFault } from "./api.js";
import { el } from "./dom.js";
import { capital, compact } from "./words.js";

const SIGNS = { win: "✓", lose: "✕", draw: "=" };
const UNKNOWN = { state: "", mark: "?", brief: "?", spoken: "result unknown" };

/**
 * @param {MoveValue} value
 * @param {Side} mover
 * @returns {Look}
 */
function valued({ winner, margin, plies, ending }, mover) {
  const result = winner === "none" ? "draw" : winner === mover ? "win" : "lose";
  const points = margin && `${result === "win" ? "+" : "−"}${compact(Math.abs(margin))}`;
  const distance = plies && compact(plies);
  return {
    state: result,
    mark: `${SIGNS[result]} ${points || (distance ? `in ${distance}` : result)}`,
    brief: `${SIGNS[result]} ${points || distance || ""}`.trim(),
    spoken: `then ${ending}`,
  };
}

/** Why some moves have no result, if their search has ended. @param {Known} known */
export function shortfall({ verdict, moves }) {
  return isFault(verdict) ? verdict : isFault(moves) ? moves : moves?.unfinished;
}

/**
 * @param {string} kind
 * @param {string} sign
 */
const swatch = (kind, sign) => el("span", { class: `swatch ${kind}` }, sign);

/**
 * The look of each of the board's moves that has one, and what those looks mean.
 * @param {Scene} scene
 * @param {Side} mover
 */
export function marks({ game, board, known }, mover) {
  const [verdict, fault] = [good(known.verdict), shortfall(known)];
  const [results = [], distances = []] = [known.moves, known.distances].map(
    (all) => good(all)?.moves,
  );
  // The verdict tells the best move's value, even where that of no other is found.
  const best = (known.moves || fault) && verdict?.best_move;
  const told = best && verdict ? [{ ...verdict, move: best, margin: verdict.margin ?? null }] : [];
  const timed = distances.filter(({ plies }) => plies !== null);
  const values = [
    ...new Map([...told, ...results, ...timed].map((each) => [each.move, each])).values(),
  ];
  const looks = new Map(values.map((value) => [value.move, valued(value, mover)]));

  const keys = Object.entries(SIGNS)
    .filter(([result]) => [...looks.values()].some(({ state }) => state === result))
    .map(([result, sign]) => [
      swatch(result, sign),
      `${capital(result)}s for ${game.players[mover]}`,
    ]);
  if (values.some(({ margin }) => margin)) keys.push(["The number is the final margin"]);
  else if (values.some(({ plies }) => plies))
    keys.push(["The number counts both sides' moves to the end"]);
  const open = fault ? board.moves.filter((move) => !looks.has(move)) : [];
  for (const move of open) looks.set(move, UNKNOWN);
  if (fault && open.length) {
    const cause = fault.unknown ? "Unknown within the budget" : "Unknown: the rules failed";
    keys.push([swatch("", "?"), fault.stopped ? "Unknown: you stopped the search" : cause]);
  }
  return { looks, keys };
}
