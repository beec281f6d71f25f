// The place, in the address after its #. That part is never sent, so no header limit applies.

/** Browsers refuse much longer addresses. Such a place is kept in the history entry alone. */
const LONGEST = 500_000;

/** @returns {Place} */
export function readAddress() {
  const query = new URLSearchParams(history.state ?? location.hash.slice(1));
  const [game = "", position = "", moves = "", solver, view = "", expected = ""] = [
    "game",
    "position",
    "moves",
    "solver",
    "view",
    "expected",
  ].map((name) => query.get(name) ?? undefined);
  return {
    game,
    position,
    moves: moves.split(",").filter(Boolean),
    solver: solver === "first" || solver === "second" ? solver : "",
    view,
    expected,
  };
}

/**
 * @param {Place} place
 * @param {"push" | "replace"} how
 */
export function writeAddress(place, how) {
  const pairs = Object.entries({ ...place, moves: place.moves.join(",") });
  const query = new URLSearchParams(pairs.filter(([, value]) => value))
    .toString()
    .replace(/%(5B|5D|2C|3D|3A)/g, decodeURIComponent);
  if (query === (history.state ?? location.hash.slice(1))) return;
  const fits = query.length <= LONGEST;
  history[`${how}State`](fits ? null : query, "", fits ? `#${query}` : "#too-large-to-bookmark");
}
