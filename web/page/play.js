// The view in which the game is played, by hand or against the solver.

import { good, isFault } from "./api.js";
import { BoardPanel } from "./board.js";
import { button, byId, changed, choice, el, fill } from "./dom.js";
import { marks, shortfall } from "./marks.js";
import { stored } from "./stored.js";
import { showWhy } from "./why.js";
import { capital, opponent, sentence, token } from "./words.js";

/** Long enough to see whose move is whose. It is shorter while the user can only pass. */
const [REPLY_MS, RUN_MS] = [450, 200];
const FREES = { state: "frees last", mark: "↺ free", brief: "↺" };
const marksKept = stored("localStorage", "marks");

/** Whether the player to move has come full circle with no move by the other. @param {Board} board */
const circles = ({ recurrence, recent, to_move: mover }) =>
  recurrence !== null && recent.slice(-recurrence).every((ply) => ply.player === mover);

/**
 * The last moves, the passes between them, and whose turn it is.
 * @param {Scene} scene
 */
function commentary({ game, board, place, known }) {
  /** @param {Side} side */
  const who = (side) =>
    !place.solver ? capital(game.players[side]) : side === place.solver ? "The solver" : "You";
  const [last, mover] = [board.recent.at(-1), board.to_move];
  const said = last ? [`${who(last.player)} played ${last.move}.`] : [];
  if (last && mover === last.player && game.has_passes)
    said.push(`${who(opponent(mover))} had no move, and passed.`);
  if (board.recurrence) said.push("This position has come up before.");
  const winner = good(known.verdict)?.winner;
  let turn = `Game over.${place.solver && winner && winner !== "none" ? ` ${who(winner)} won.` : ""}`;
  if (mover && !place.solver) turn = `${who(mover)} to move.`;
  else if (mover && mover !== place.solver) turn = `Your move, as ${game.players[mover]}.`;
  else if (circles(board)) turn = "The solver can keep the move for ever, which is a draw.";
  else if (mover)
    turn = isFault(known.verdict) ? "The solver has found no move." : "The solver is thinking…";
  return { turn, said: said.join(" ") };
}

/**
 * @param {import("./session.js").Session} session
 * @returns {View}
 */
export function playView(session) {
  const panel = new BoardPanel(byId("play-board"), play);
  const marking = /** @type {HTMLInputElement} */ (byId("marking"));
  const typed = /** @type {HTMLInputElement} */ (byId("typed-move"));
  /** The board for which a hint was asked. @type {Board | undefined} */
  let hinted;
  let reply = 0;

  const note = (/** @type {import("./dom.js").Child} */ text) => fill(byId("note"), text);
  const keep = (/** @type {number} */ count) => ({ moves: session.place.moves.slice(0, count) });

  /** @param {string} move */
  async function play(move) {
    const { known, place } = session;
    const board = good(known.board);
    if (!board) return;
    if (board.choice?.is_latest && move === board.choice.move) return chooseAgain(board.choice);
    if (board.to_move === place.solver) return note("It is the solver's move.");
    if (!board.moves.includes(move)) {
      const checked = await session.objection(move);
      if (!checked) return;
      if (checked.fault) return note(el("span", { class: "error" }, sentence(checked.fault.error)));
    }
    typed.value = "";
    session.go({ moves: [...place.moves, move] });
  }

  /** Takes back the last move that a field holds, and hands that side to the user. @param {Choice} choice */
  function chooseAgain({ before }) {
    session.go({ ...before, solver: "" });
  }

  /** @param {Scene} scene */
  function showControls({ game, board, place, known }) {
    const undone =
      board.recent.length - board.recent.findLastIndex((ply) => ply.player !== place.solver);
    /** @type {(label: string, enabled: unknown, action: () => void) => HTMLElement} */
    const control = (label, enabled, action) =>
      button({ "data-key": label, "aria-disabled": String(!enabled) }, action, label);
    const hint = () => {
      hinted = board;
      session.draw();
    };
    const chosen = board.choice;
    fill(
      byId("controls"),
      control("Undo", undone <= Math.min(board.recent.length, place.moves.length), () =>
        session.go(keep(place.moves.length - undone)),
      ),
      control("Hint", good(known.verdict)?.best_move && board.to_move !== place.solver, hint),
      control("Restart", place.moves.length > 0, () => session.go(keep(0))),
      chosen && control(`Choose ${chosen.name} again`, true, () => chooseAgain(chosen)),
    );
    /** @type {Place["solver"][]} */
    const sides = ["", "first", "second"];
    const name = (/** @type {Place["solver"]} */ side) =>
      side ? capital(game.players[side].replace(/^the /, "")) : "Neither";
    fill(
      byId("solver"),
      ...sides.map((solver) =>
        choice(name(solver), solver === place.solver, () => session.go({ solver })),
      ),
    );
  }

  /**
   * @param {Scene} scene
   * @param {string | null | undefined} hint
   */
  function showBoard(scene, hint) {
    const { place, known } = scene;
    const mover = scene.board.to_move !== place.solver && scene.board.to_move;
    // A best move is offered even where the board is too large to show it.
    const best = hint ?? (mover && marking.checked ? good(known.verdict)?.best_move : null);
    const board = {
      ...scene.board,
      moves: [...new Set([...scene.board.moves, ...(best ? [best] : [])])],
    };
    const { looks, keys = [] } = mover && marking.checked ? marks({ ...scene, board }, mover) : {};
    const [last, free] = [board.recent.at(-1)?.move, board.choice?.is_latest && board.choice];
    /** @param {string} move */
    const look = (move) => {
      if (free && move === free.move) return { ...FREES, spoken: `press to free ${free.name}` };
      const { state = "", mark = "", brief = "", spoken = "" } = looks?.get(move) ?? {};
      const legal = mover && board.moves.includes(move);
      const states = [state, legal && "legal", move === hint && "hinted", move === last && "last"];
      return { state: states.filter(Boolean).join(" "), mark, brief, spoken };
    };
    if (free)
      keys.push([el("span", { class: "swatch" }, FREES.brief), `A click on ${free.name} frees it`]);
    panel.show({ ...scene, board }, look, keys, hint ?? last);
  }

  /** The solver's move replaces the history entry, so that Back returns to the user's turn. @param {Scene} scene */
  function scheduleReply({ board, place, known }) {
    const best = good(known.verdict)?.best_move;
    clearTimeout(reply);
    if (!best || board.to_move !== place.solver || circles(board)) return;
    reply = setTimeout(
      () => session.place === place && session.go({ moves: [...place.moves, best] }, "replace"),
      board.recent.at(-1)?.player === place.solver ? RUN_MS : REPLY_MS,
    );
  }

  marking.checked = marksKept.get() !== "off";
  marking.addEventListener("change", () => {
    marksKept.set(marking.checked ? "on" : "off");
    session.draw();
  });
  byId("typed").addEventListener("submit", (event) => {
    event.preventDefault();
    if (typed.value.trim()) play(typed.value.trim());
  });

  return {
    name: "play",
    title: "Play and explain",
    wants: ["moves", "explanation", "distances"],
    show(scene) {
      const { board, place, known } = scene;
      const verdict = good(known.verdict);
      const lack = verdict && shortfall(known);
      const failure = board.unfinished ?? (lack?.unknown ? undefined : lack);
      const hint = hinted === board ? verdict?.best_move : null;
      if (changed(byId("controls"), board, verdict, place.solver)) showControls(scene);
      if (
        changed(
          byId("play-board"),
          board,
          known.moves,
          known.distances,
          known.verdict,
          place.solver,
          hint,
          marking.checked,
        )
      ) {
        showBoard(scene, hint);
      }
      const { turn, said } = commentary(scene);
      if (changed(byId("turn"), turn, said)) {
        fill(
          byId("turn"),
          board.to_move && token(board.to_move),
          el("strong", {}, turn),
          " ",
          said,
        );
      }
      if (changed(byId("note"), board, hint, failure)) {
        const lost = board.to_move && verdict?.winner === opponent(board.to_move);
        const advice =
          hint && (lost ? `Hint: every move loses; try ${hint}.` : `Hint: play ${hint}.`);
        note(advice || (failure && el("span", { class: "error" }, sentence(failure.error))));
      }
      byId("status").textContent = board.status;
      byId("typed").hidden = !board.more_moves;
      showWhy(
        scene,
        (moves) =>
          session.known.board === board && session.go({ moves: [...place.moves, ...moves] }),
      );
      scheduleReply(scene);
    },
  };
}
