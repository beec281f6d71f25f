// Where the user is, and what is known about it. Answers belong to one inquiry, and an inquiry ends
// when the position changes, so a late answer can never land on a newer position.

import { placeOf, queryOf, readAddress, writeAddress } from "./address.js";
import { DRAFT, ask, describe, good, isFault } from "./api.js";
import { stored } from "./stored.js";

/** Answers that come this soon are drawn together, so that nothing flickers. */
const GRACE_MS = 100;
/** These take at least as long as the verdict, and would only compete with it. */
const BUILD_ON_VERDICT = ["moves", "explanation"];
const STOPPED = { error: "you stopped the search", unknown: true, stopped: true };
const NO_POSITION = { error: "there is none yet: fill in the fields, or choose an example" };

/** Stands for a draft that has not been valid yet. @type {Game} */
const BLANK = {
  name: DRAFT,
  aliases: [],
  title: DRAFT,
  rules: "",
  question: "",
  players: { first: "the first player", second: "the second player" },
  fields: [],
  examples: [],
  solutions: [],
  source: null,
  has_map: false,
  has_passes: false,
};

/** The last place of this tab that had a board. */
const lastGood = stored("sessionStorage", "place");

class Inquiry {
  /** @type {Known} */
  known = {};
  /** @type {Set<keyof Answers>} */
  pending = new Set();
  stop = new AbortController();
  young = true;
  /** Whether its place is as the address had it. */
  typed = false;
  /** Whether its draft has just been edited, and may no longer have such a position. */
  edited = false;
}

/**
 * @param {Place} one
 * @param {Place} other
 */
const same = (one, other) =>
  one.game === other.game &&
  one.source === other.source &&
  one.position === other.position &&
  one.moves.join() === other.moves.join();

/** A name in any case style. @param {string} name */
const bare = (name) => name.toLowerCase().replace(/[-_ ]/g, "");

/** What a game's positions look like. @param {Game} game */
const outline = ({ fields, examples }) =>
  JSON.stringify([fields.map(({ parameters }) => parameters[0].name), examples[0].text]);

/** Whether some move's mark could say how soon the game ends. @param {Known} known */
const lacksDistances = ({ moves }) =>
  !good(moves)?.unfinished &&
  good(moves)?.moves.some(({ winner, margin }) => winner !== "none" && margin === null);

export class Session {
  place = placeOf("");
  /** What was not understood in the address. Until the user moves on, it stays as it was typed.
   * @type {Notice | undefined} */
  notice;
  #inquiry = new Inquiry();
  #reading = new AbortController();
  #draft = { source: "", game: BLANK };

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

  /** Whether asking again might say more. */
  get lacksAnswers() {
    const isShort = (/** @type {object} */ answer) =>
      isFault(answer) ? answer.unknown : "unfinished" in answer;
    return Object.entries(this.known).some(([want, own]) => want !== "distances" && isShort(own));
  }

  get game() {
    if (this.place.source) return this.#draft.game;
    const wanted = bare(this.place.game);
    const isIt = (/** @type {Game} */ { name, aliases }) =>
      [name, ...aliases].map(bare).includes(wanted);
    return this.games.find(isIt) ?? this.games[0];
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
    const { place, fault } = readAddress();
    [this.place, this.notice] = [place, undefined];
    if (fault) return this.#fallBack({ text: fault, meant: place.position ? place : undefined });
    if (place.source) place.game = DRAFT;
    else if (!place.position) {
      place.game ||= this.game.name;
      place.position = this.game.examples[0]?.text ?? "";
    }
    this.restart();
    this.#inquiry.typed = true;
  }

  /** Shows the last good place, or no position at all. @param {Notice} notice */
  #fallBack(notice) {
    const earlier = lastGood.get();
    this.notice = { ...notice, instead: earlier ? "This is the last good position." : "" };
    this.place = earlier ? placeOf(earlier) : { ...placeOf(""), game: this.game.name };
    this.restart(earlier ? {} : { board: NO_POSITION });
  }

  /**
   * @param {Partial<Place>} change
   * @param {"push" | "replace"} how
   */
  go(change, how = "push") {
    if (how === "push") {
      this.#dropReading();
      this.notice = undefined;
    }
    const leavesGame = change.game !== undefined && change.game !== this.place.game;
    const next = { ...this.place, ...(leavesGame && { source: "" }), ...change };
    const moved = !same(this.place, next);
    // A pasted answer speaks of the pasted position alone.
    this.place = { ...next, expected: change.expected ?? (moved ? "" : next.expected) };
    writeAddress(this.place, how);
    const asksAgain = (change.position !== undefined || change.solver) && this.lacksAnswers;
    if (moved || asksAgain || isFault(this.known.board)) this.restart();
    else this.#advance();
  }

  /** Plays by the draft's new text. @param {string} source */
  edit(source) {
    this.notice = undefined;
    this.go({ source }, "replace");
    this.#inquiry.edited = true;
  }

  /** Drops all that is known or asked, and asks again. @param {Known} known */
  restart(known = {}) {
    this.#inquiry.stop.abort();
    const inquiry = (this.#inquiry = Object.assign(new Inquiry(), { known }));
    // The old verdict stays for a moment, but a script must not take it for this position's.
    document.querySelector("[data-answer]")?.removeAttribute("data-answer");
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
    for (const want of pending) known[want] = STOPPED;
    this.#inquiry = Object.assign(new Inquiry(), { known, young: false });
    this.draw();
  }

  /**
   * Reads the user's text. Gives nothing if the user has asked for something else since.
   * @param {string} position
   * @param {"in this game" | "in any game"} how
   * @returns {Promise<Answers["cases"] | undefined>}
   */
  async read(position, how) {
    this.#dropReading();
    const { signal } = this.#reading;
    const own = how === "in this game" && { game: this.game.name, source: this.place.source };
    const answer = await ask("cases", { ...own, position }, signal);
    if (signal.aborted) return undefined;
    return isFault(answer) ? { cases: [answer], more: false, notes: [], is_guess: true } : answer;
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
    return signal.aborted ? undefined : { fault: isFault(answer) ? answer : answer.refused };
  }

  /** Asks for whatever is wanted next. The board comes first. */
  #advance() {
    const { known } = this;
    this.#need("board");
    if (good(known.board)) this.#need("verdict");
    for (const want of this.view.wants) {
      const basis = BUILD_ON_VERDICT.includes(want) ? known.verdict : known.board;
      if (want === "distances" ? lacksDistances(known) : good(basis)) this.#need(want);
    }
    if (!this.busy || !this.#inquiry.young) this.draw();
  }

  /** @param {keyof Answers} want */
  async #need(want) {
    const { known, pending, stop } = this.#inquiry;
    if (known[want] || pending.has(want)) return;
    pending.add(want);
    document.body.toggleAttribute("data-busy", true);
    const isNewDraft = this.place.source && this.place.source !== this.#draft.source;
    const answer =
      (isNewDraft && (await this.#loadDraft(stop.signal))) ||
      (await ask(want, this.place, stop.signal));
    if (stop.signal.aborted) return;
    pending.delete(want);
    Object.assign(known, { [want]: answer });
    if (want === "board" && known.board) {
      if (!isFault(known.board)) this.#arrive(known.board);
      else if (this.#inquiry.typed && !known.board.unknown && this.#canFallBack())
        return this.#fallBack({ text: known.board.error });
    }
    this.#advance();
  }

  /** A draft's fault belongs beside its text, and the last good place itself may have gone bad. */
  #canFallBack() {
    const earlier = lastGood.get();
    return earlier && !this.place.source && !same(placeOf(earlier), this.place);
  }

  /** @param {Board} board */
  #arrive({ place, refused }) {
    if (refused)
      this.notice = {
        lead: "A move cannot be played.",
        text: refused.error,
        instead: "This is the position before it.",
      };
    this.place = { ...this.place, ...place, ...(refused && { expected: "" }) };
    lastGood.set(queryOf(this.place));
    if (!this.notice) writeAddress(this.place, "replace");
  }

  /**
   * Runs the draft's file, and gives its fault if it has one.
   * @param {AbortSignal} signal
   */
  async #loadDraft(signal) {
    const { source } = this.place;
    const game = await describe(source, signal);
    if (isFault(game) || signal.aborted) return game;
    const [earlier, position] = [this.#draft.game, game.examples[0].text];
    if (this.#inquiry.edited && earlier !== BLANK && outline(earlier) !== outline(game))
      this.place = { ...this.place, position, moves: [] };
    else if (!this.place.position) this.place = { ...this.place, position };
    this.#draft = { source, game };
    return undefined;
  }
}
