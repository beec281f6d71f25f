// Questions to the server. Every failure comes back as a Fault.

let mostBytes = Infinity;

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

/** @returns {Promise<Game[] | Fault>} */
export async function loadGames() {
  const catalog = await fetched("/games");
  mostBytes = catalog.most_bytes;
  return catalog.games ?? catalog;
}

/**
 * Aborting the request stops its search.
 * @template {keyof Answers} Want
 * @param {Want} want
 * @param {{game?: string, position: string, moves?: string[]}} about
 * @param {AbortSignal} signal
 * @returns {Promise<Answers[Want] | Fault>}
 */
export async function ask(want, { game, position, moves }, signal) {
  // A lone surrogate is not text, and the encoder replaces it.
  const text = new TextDecoder().decode(new TextEncoder().encode(position));
  const body = new Blob([JSON.stringify({ want, game, text, moves })]);
  if (body.size > mostBytes) {
    const limit = `${mostBytes / 2 ** 20} MiB`;
    return { error: `the page takes up to ${limit}; for more, use \`forcedwin solve --file\`` };
  }
  const headers = { "content-type": "application/json" };
  return fetched("/ask", { method: "POST", headers, body, signal });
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
