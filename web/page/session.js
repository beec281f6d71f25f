// Where the user is, and what is known about it. Answers belong to one inquiry, and an inquiry ends
// when the position changes, so a late answer can never land on a newer position.

import { readAddress, writeAddress } from "./address.js";
import { ask, good, isFault } from "./api.js";

/** Answers that come this soon are drawn together, so that nothing flickers. */
const GRACE_MS = 100;
/** These take at least as long as the verdict, and would only compete with it. */
const BUILD_ON_VERDICT = ["moves", "explanation"];

class Inquiry {
  /** @type {Known} */
  known = {};
  /** @type {Set<keyof Answers>} */
  pending = new Set();
  stop = new AbortController();
  young = true;
}

/**
 * @param {Located} one
 * @param {Located} other
 */
const same = (one, other) =>
  one.game === other.game &&
  one.position === other.position &&
  one.moves.join() === other.moves.join();

export class Session {
  place = readAddress();
  #inquiry = new Inquiry();
  #reading = new AbortController();

  /**
   * @param {Game[]} games
   * @param {View[]} views
   * @param {() => void} draw
   */
  constructor(games, views, draw) {
    this.games = games;
    this.views = views;
    this.draw = draw;
  }

  get known() {
    return this.#inquiry.known;
  }

  get busy() {
    return this.#inquiry.pending.size > 0;
  }

  get game() {
    return this.games.find((game) => game.name === this.place.game) ?? this.games[0];
  }

  /** The views that this game has. */
  get offered() {
    return this.views.filter((view) => view.suits?.(this.game) ?? true);
  }

  get view() {
    return this.offered.find((view) => view.name === this.place.view) ?? this.views[0];
  }

  /** Goes to what the address holds, or to an example if it holds no position. */
  followAddress() {
    this.#dropReading();
    this.place = readAddress();
    if (!this.place.position) {
      this.place.game ||= this.game.name;
      this.place.position = this.game.examples[0]?.text ?? "";
    }
    this.restart();
  }

  /**
   * @param {Partial<Place>} change
   * @param {"push" | "replace"} how
   */
  go(change, how = "push") {
    if (how === "push") this.#dropReading();
    const moved = !same(this.place, { ...this.place, ...change });
    // A pasted answer speaks of the pasted position alone.
    this.place = { ...this.place, ...(moved && { expected: "" }), ...change };
    writeAddress(this.place, how);
    if (moved || isFault(this.known.board)) this.restart();
    else this.#advance();
  }

  /** Drops all that is known or asked, and asks again. */
  restart() {
    this.#inquiry.stop.abort();
    const inquiry = (this.#inquiry = new Inquiry());
    setTimeout(() => {
      inquiry.young = false;
      if (inquiry === this.#inquiry) this.draw();
    }, GRACE_MS);
    this.#advance();
  }

  /** Ends the searches that are under way. */
  halt() {
    const { known, pending, stop } = this.#inquiry;
    stop.abort();
    for (const want of pending) known[want] = { error: "you stopped the search", unknown: true };
    this.#inquiry = Object.assign(new Inquiry(), { known, young: false });
    this.draw();
  }

  /**
   * Reads the user's text. Gives nothing if the user has asked for something else since.
   * @param {string} position
   * @param {string} [game]
   */
  async read(position, game) {
    this.#dropReading();
    const { signal } = this.#reading;
    const answer = await ask("cases", { game, position }, signal);
    if (signal.aborted) return undefined;
    return isFault(answer) ? { cases: [answer], more: false } : answer;
  }

  #dropReading() {
    this.#reading.abort();
    this.#reading = new AbortController();
  }

  /**
   * Why a move cannot be played, if it cannot.
   * @param {string} move
   */
  async objection(move) {
    const { signal } = this.#inquiry.stop;
    const answer = await ask(
      "board",
      { ...this.place, moves: [...this.place.moves, move] },
      signal,
    );
    return signal.aborted ? undefined : { fault: isFault(answer) ? answer : undefined };
  }

  /** Asks for whatever is wanted next. The board comes first. */
  #advance() {
    this.#need("board");
    if (good(this.known.board)) this.#need("verdict");
    for (const want of this.view.wants) {
      if (good(BUILD_ON_VERDICT.includes(want) ? this.known.verdict : this.known.board)) {
        this.#need(want);
      }
    }
    if (!this.busy || !this.#inquiry.young) this.draw();
  }

  /** @param {keyof Answers} want */
  async #need(want) {
    const { known, pending, stop } = this.#inquiry;
    if (known[want] || pending.has(want)) return;
    pending.add(want);
    document.body.toggleAttribute("data-busy", true);
    const answer = await ask(want, this.place, stop.signal);
    if (stop.signal.aborted) return;
    pending.delete(want);
    Object.assign(known, { [want]: answer });
    const board = want === "board" && good(known.board);
    if (board) {
      this.place = { ...this.place, ...board.place };
      writeAddress(this.place, "replace");
    }
    this.#advance();
  }
}
