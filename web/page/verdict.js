// The answer, at the top of every view.

import { good, isFault } from "./api.js";
import { button, byId, changed, el, fill } from "./dom.js";
import { agrees, sentence, token } from "./words.js";

/**
 * @param {string} state
 * @param {string} badge
 * @param {string | Node} headline
 * @param {import("./dom.js").Child[]} details
 */
function say(state, badge, headline, ...details) {
  byId("verdict-card").className = `card verdict ${state}`;
  delete byId("verdict").dataset.answer;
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

/** @param {Fault} fault */
function sayFault({ unknown, error }) {
  if (unknown) say("unknown", "unknown", "The result is not known", sentence(error));
  else say("invalid", "error", "This position cannot be solved", sentence(error));
  byId("verdict").dataset.answer = unknown ? "unknown" : "error";
}

/**
 * For a page that could not start.
 * @param {Fault} fault
 * @param {() => void} retry
 */
export function showFailure(fault, retry) {
  sayFault(fault);
  offer("Try again", retry);
}

/** A disputed answer stays on show for as long as play goes on from its position. */
let dispute = { start: "", text: "" };

/**
 * @param {Place} place
 * @param {string | undefined} result
 */
function comparison({ game, position, source, expected }, result) {
  const start = JSON.stringify([game, position, source]);
  const warning = (/** @type {string} */ text) => el("strong", { class: "warning" }, text);
  if (dispute.start !== start || expected) dispute = { start, text: "" };
  if (!expected || !result) return dispute.text && warning(dispute.text);
  const claim = `The pasted text expects ${expected}`;
  if (agrees(expected, result)) return `${claim}, which agrees.`;
  dispute.text = `${claim} for the position that it gives, but the answer there is ${result}.`;
  return warning(`${claim}, but the answer is ${result}.`);
}

/** @param {import("./session.js").Session} session */
export function showVerdict(session) {
  const { known, game, place, busy, lacksAnswers } = session;
  if (changed(byId("verdict-action"), busy, lacksAnswers)) {
    if (busy) offer("Stop", () => session.halt());
    else offer("Try again", lacksAnswers ? () => session.restart() : undefined);
  }
  // A later search may show that the rules contradict themselves, and then no verdict stands.
  const broken = [known.moves, known.distances, known.explanation].find(
    (own) => isFault(own) && own.error.includes("rules are broken"),
  );
  const answer = isFault(known.board) ? known.board : isFault(broken) ? broken : known.verdict;
  if (!changed(byId("verdict"), answer, known.board, place.expected)) return;
  if (isFault(answer)) return sayFault(answer);
  // The fields may hold something else by now, so the verdict names its own position.
  const label = good(known.board)?.label.slice(game.name.length + 1);
  const question = el("span", {}, game.question, " ", el("code", { class: "about" }, label));
  if (!answer) return say("pending", "", "Solving…", question, comparison(place, undefined));
  const over = good(known.board)?.to_move === null;
  const headline = over ? `Game over: ${answer.ending}` : `With best play, ${answer.ending}`;
  say(
    "solved",
    answer.result,
    el("span", {}, answer.winner !== "none" && token(answer.winner), headline),
    question,
    comparison(place, answer.result),
  );
  byId("verdict").dataset.answer = answer.result;
}
