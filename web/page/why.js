// The explanation: the argument, the answer to each reply, and a line of best play.

import { good, isFault } from "./api.js";
import { button, byId, changed, el, fill } from "./dom.js";
import { capital, opponent, sentence, token, waiting } from "./words.js";

/** @typedef {(moves: string[]) => void} PlayOn */

/**
 * @param {Scene} scene
 * @param {Explanation} why
 * @param {Verdict} verdict
 * @param {PlayOn} playOn
 */
function replies({ game, board }, why, { winner, best_move: best }, playOn) {
  const answerer = winner === "none" ? board.to_move : winner;
  const all = winner === "none" ? why.draw_replies : why.replies;
  if (!all.length || !answerer) return [];
  const before = board.to_move === answerer && best ? [best] : [];
  const lead = before.length ? `After ${best}, each` : "Each";
  const [aim, end] =
    winner === "none"
      ? ["an answer that holds the draw", "ends the game"]
      : ["the winning answer", "loses at once"];
  const chips = all.map(({ move, best_move: answer }) =>
    button(
      { class: "chip" },
      () => playOn([...before, move, ...(answer === null ? [] : [answer])]),
      answer === null ? `${move} ${end}` : `${move} → ${answer}`,
    ),
  );
  return [
    el("h3", {}, "The answer to every reply"),
    el("p", { class: "help" }, `${lead} move by ${game.players[opponent(answerer)]} → ${aim}.`),
    el("div", { class: "chips replies" }, ...chips),
  ];
}

/**
 * @param {Game} game
 * @param {Explanation} why
 * @param {Verdict} verdict
 * @param {PlayOn} playOn
 */
function line(game, why, { ending }, playOn) {
  const { best_line: plies, best_line_complete: whole, best_line_repeats: repeats } = why;
  const unended = repeats
    ? `This position has come up before, so play goes on for ever: ${ending}.`
    : `The line is cut here. In the end ${ending}.`;
  const rows = plies.map(({ player, move, summary }, index) => {
    const passed = game.has_passes && plies[index - 1]?.player === player;
    const row = button(
      { class: "ply" },
      () => playOn(plies.slice(0, index + 1).map((ply) => ply.move)),
      token(player),
      el("span", { class: "unseen" }, `${game.players[player]} plays`),
      el("strong", {}, move),
      el("span", {}, summary),
      passed && el("em", {}, `${game.players[opponent(player)]} passed`),
    );
    return el("li", {}, row);
  });
  return [
    el("h3", {}, "A line of best play"),
    el("ol", { class: "line" }, ...rows),
    el("p", { class: "help" }, whole ? `${capital(ending)}. Choose a move to go there.` : unended),
  ];
}

/**
 * @param {Scene} scene
 * @param {PlayOn} playOn
 */
export function showWhy(scene, playOn) {
  const [panel, { explanation: why, verdict: answer }] = [byId("why"), scene.known];
  if (!changed(panel, why, answer)) return;
  const verdict = good(answer);
  const heading = el("h3", {}, "Why");
  panel.hidden = isFault(answer);
  if (!why || !verdict) return fill(panel, el("div", {}, heading, waiting("Working it out…")));
  if (isFault(why))
    return fill(
      panel,
      el("div", {}, heading, el("p", {}, sentence(`no explanation: ${why.error}`))),
    );
  fill(
    panel,
    el(
      "div",
      {},
      heading,
      ...why.reasons.map((reason) => el("p", {}, reason)),
      why.unfinished &&
        el(
          "p",
          { class: "warning" },
          sentence(`the explanation is cut short: ${why.unfinished.error}`),
        ),
      ...replies(scene, why, verdict, playOn),
    ),
    why.best_line.length > 0 && el("div", {}, ...line(scene.game, why, verdict, playOn)),
  );
}
