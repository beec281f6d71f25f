// Questions to the solver, which is on a server or in this browser. Every failure comes back as a Fault.

import { askWorker } from "./workers.js";

/** The name of a game that is written on the page. */
export const DRAFT = "draft";
export const hasServer = document.documentElement.dataset.solver === "server";

const NO_BROWSER_SOLVER = {
  error:
    "a game that is written here runs in your browser, and this server lacks the solver for that: " +
    "run `web/build` once, and start it again. Or download the file and give it to " +
    "`forcedwin serve`, which follows your edits",
  unknown: true,
};

/** @type {Omit<Listing, "games">} */
let server = {};

/**
 * @param {string} path
 * @param {RequestInit} [request]
 */
async function fetched(path, request) {
  try {
    const response = await fetch(path, request);
    return { unknown: !response.ok, ...(await response.json()) };
  } catch {
    return {
      error: "the solver does not answer; is `forcedwin serve` still running?",
      unknown: true,
    };
  }
}

/** A lone surrogate is not text, and the encoder replaces it. @param {string} text */
const wellFormed = (text) => new TextDecoder().decode(new TextEncoder().encode(text));

/**
 * A game's source never goes to the server.
 * @param {string} source
 * @param {object | undefined} question
 * @param {AbortSignal} signal
 */
async function askOfDraft(source, question, signal) {
  if (server.lacks_browser_solver) return NO_BROWSER_SOLVER;
  return askWorker(
    { question, file: { name: `${DRAFT}.lua`, source: wellFormed(source) } },
    signal,
  );
}

/** @returns {Promise<Listing | Fault>} */
export async function loadGames() {
  const listing = await (hasServer ? fetched("games") : askWorker({}));
  if (!isFault(listing)) server = listing;
  return listing;
}

/** Whether the server's game files have been edited since the games were loaded. */
export async function hasNewGames() {
  const { revision = server.revision } = await fetched("revision");
  return revision !== server.revision;
}

/**
 * @param {string} source
 * @param {AbortSignal} signal
 * @returns {Promise<Game | Fault>}
 */
export async function describe(source, signal) {
  const listing = await askOfDraft(source, undefined, signal);
  return listing.games?.[0] ?? listing;
}

/**
 * Aborting the request stops its search.
 * @template {keyof Answers} Want
 * @param {Want} want
 * @param {{game?: string, position: string, moves?: string[], source?: string}} about
 * @param {AbortSignal} signal
 * @returns {Promise<Answers[Want] | Fault>}
 */
export async function ask(want, { game, position, moves, source }, signal) {
  const question = { want, game: game || undefined, text: wellFormed(position), moves };
  if (source) return askOfDraft(source, question, signal);
  if (!hasServer) return askWorker({ question }, signal);
  const [body, most] = [new Blob([JSON.stringify(question)]), server.most_bytes ?? Infinity];
  if (body.size > most) {
    const limit = `${most / 2 ** 20} MiB`;
    return { error: `the page takes up to ${limit}; for more, use \`forcedwin solve --file\`` };
  }
  const headers = { "content-type": "application/json" };
  return fetched("ask", { method: "POST", headers, body, signal });
}

/**
 * @param {object | undefined} answer
 * @returns {answer is Fault}
 */
export const isFault = (answer) => answer !== undefined && "error" in answer;

/**
 * The answer, if it has come and is no fault.
 * @template {object} Answer
 * @param {Answer | Fault | undefined} answer
 * @returns {Answer | undefined}
 */
export const good = (answer) => (isFault(answer) ? undefined : answer);
