// The textbook solution, in the reader's choice of language.

import { button, byId, choice, el, fill } from "./dom.js";

const KEYWORDS =
  "as auto bool boolean class const continue def else false False fn for function i32 if impl in " +
  "int is let match mut new None nonlocal not null nullptr or private pub public return self Self " +
  "static true True use var void while";
/** Python divides with `//`, and C++ includes with `#`. */
const COMMENTS = { Python: /#.*|"""[^]*?"""/, others: /\/\/.*|\/\*[^]*?\*\// };

let language = "";

/**
 * @param {Game["solutions"][number]} solution
 */
function highlighted({ language, source }) {
  const comment = language === "Python" ? COMMENTS.Python : COMMENTS.others;
  const pattern = new RegExp(`(${comment.source})|\\b(${KEYWORDS.replaceAll(" ", "|")})\\b`);
  // Splitting gives plain text, a comment and a keyword in turn. One of the last two is absent.
  const kinds = [undefined, "comment", "keyword"];
  const lines = [el("span", { class: "code-line" })];
  source.split(pattern).forEach((text = "", index) => {
    for (const piece of text.split(/(?<=\n)/).filter(Boolean)) {
      lines[lines.length - 1].append(el("span", { class: kinds[index % 3] }, piece));
      if (piece.endsWith("\n")) lines.push(el("span", { class: "code-line" }));
    }
  });
  // A line that wraps goes on below its own start.
  for (const line of lines)
    line.style.setProperty("--hang", `${line.textContent.search(/\S|$/) + 6}ch`);
  return lines;
}

/**
 * @param {Game} game
 * @param {Trace | null | undefined} trace
 */
export function showCode(game, trace) {
  const solution =
    game.solutions.find((each) => each.language === language) ?? game.solutions.at(0);
  byId("code-card").hidden = !solution;
  if (!solution) return;
  const choices = game.solutions.map((each) =>
    choice(each.language, each === solution, () => {
      language = each.language;
      showCode(game, trace);
    }),
  );
  const copy = button(
    { "data-key": "copy", "aria-live": "polite" },
    async () => {
      const copied = navigator.clipboard.writeText(solution.source);
      copy.textContent = await copied.then(
        () => "Copied",
        () => "Not copied",
      );
    },
    "Copy",
  );
  /** @type {(name: string, bound: string) => HTMLElement} */
  const bound = (name, value) => el("span", {}, `${name} `, el("code", {}, value));
  fill(byId("languages"), ...choices);
  fill(
    byId("bounds"),
    trace && bound("Time", trace.time_bound),
    trace && bound("Space", trace.space_bound),
    copy,
  );
  fill(byId("code"), ...highlighted(solution));
}
