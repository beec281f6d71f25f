// The answer, at the top of every view.

import { good, isFault } from "./api.js";
import { button, byId, changed, el, fill } from "./dom.js";
import { sentence, token } from "./words.js";

/**
 * @param {string} state
 * @param {string} badge
 * @param {string | Node} headline
 * @param {import("./dom.js").Child[]} details
 */
function say(state, badge, headline, ...details) {
  byId("verdict-card").className = `card verdict ${state}`;
  fill(
    byId("verdict"),
    el("span", { class: "badge" }, badge),
    el(
      "div",
      {},
      el("h2", {}, headline),
      ...details.map((detail) => detail && el("p", {}, detail)),
    ),
  );
}

/**
 * @param {string} [label]
 * @param {() => void} [action]
 */
function offer(label, action) {
  fill(byId("verdict-action"), action && button({ "data-key": "action" }, action, label));
}

/**
 * @param {Fault} fault
 * @param {() => void} retry
 */
export function showFailure({ unknown, error }, retry) {
  if (unknown) say("unknown", "unknown", "The result is not known", sentence(error));
  else say("invalid", "error", "This position cannot be solved", sentence(error));
  offer("Try again", unknown ? retry : undefined);
}

/**
 * As in the command, case does not matter, and a truth has other spellings.
 * @param {string} expected
 * @param {string} result
 */
function agrees(expected, result) {
  const others = result === "true" ? ["1", "yes"] : result === "false" ? ["0", "no"] : [];
  return [result.toLowerCase(), ...others].includes(expected.toLowerCase());
}

/** @param {import("./session.js").Session} session */
export function showVerdict(session) {
  const { known, game, place } = session;
  const answer = isFault(known.board) ? known.board : known.verdict;
  if (!changed(byId("verdict"), answer, known.board, place.expected)) return;
  if (isFault(answer)) return showFailure(answer, () => session.restart());
  // The fields may hold something else by now, so the verdict names its own position.
  const label = good(known.board)?.label.slice(game.name.length + 1);
  const question = el("span", {}, game.question, " ", el("code", { class: "about" }, label));
  if (!answer) {
    say("pending", "", "Solving…", question);
    return offer("Stop", () => session.halt());
  }
  const { result } = answer;
  const over = good(known.board)?.to_move === null;
  const headline = over ? `Game over: ${answer.ending}` : `With best play, ${answer.ending}`;
  const comparison = agrees(place.expected, result)
    ? `The pasted text expects ${place.expected}, which agrees.`
    : el(
        "strong",
        { class: "warning" },
        `The pasted text expects ${place.expected}, but the answer is ${result}.`,
      );
  say(
    "solved",
    result,
    el("span", {}, answer.winner !== "none" && token(answer.winner), headline),
    question,
    place.expected && comparison,
  );
  offer();
}
