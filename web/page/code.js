// The textbook solution, in the reader's choice of language, with the line of the current step marked.

import { byId, changed, choice, copyButton, el, fill, reveal } from "./dom.js";
import { highlighted } from "./highlight.js";

let language = "";

/**
 * @param {Game} game
 * @param {Trace | null | undefined} trace
 * @param {(number | null | undefined)[]} lines The step's line in each solution, from 1.
 */
export function showCode(game, trace, lines) {
  const chosen = Math.max(
    0,
    game.solutions.findIndex((each) => each.language === language),
  );
  const [solution, code] = [game.solutions[chosen], byId("code")];
  const choices = game.solutions.map((each) =>
    choice(each.language, each === solution, () => {
      language = each.language;
      showCode(game, trace, lines);
    }),
  );
  fill(byId("languages"), ...choices);
  if (changed(code, solution, trace)) {
    /** @type {(name: string, bound: string) => HTMLElement} */
    const bound = (name, value) => el("span", {}, `${name} `, el("code", {}, value));
    fill(
      byId("bounds"),
      trace && bound("Time", trace.time_bound),
      trace && bound("Space", trace.space_bound),
      copyButton("Copy", () => solution.source),
    );
    const all = highlighted(solution.language, solution.source);
    // A line that wraps goes on below its own start.
    for (const line of all)
      line.style.setProperty("--hang", `${line.textContent.search(/\S|$/) + 4}ch`);
    fill(code, ...all);
  }
  const line = code.children[(lines[chosen] ?? 0) - 1];
  code.querySelector("[aria-current]")?.removeAttribute("aria-current");
  line?.setAttribute("aria-current", "step");
  reveal(code, line);
}
