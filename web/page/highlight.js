// Source code as lines of elements, with its comments and keywords marked.

import { el } from "./dom.js";

const KEYWORDS =
  "as auto bool boolean class const continue def else false False fn for function i32 if impl in " +
  "int is let match mut new None nonlocal not null nullptr or private pub public return self Self " +
  "static true True use var void while";
const LUA_KEYWORDS =
  "and break do else elseif end false for function goto if in local nil not or repeat return then " +
  "true until while";
/**
 * A comment, a string and the keywords. Python divides with `//`, and C++ includes with `#`.
 * @type {Record<string, [RegExp, RegExp, string] | undefined>}
 */
const GRAMMARS = {
  Python: [/#.*|"""[^]*?"""/, /".*?"/, KEYWORDS],
  Lua: [
    /--\[\[[^]*?\]\]|--.*/,
    /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\[\[[^]*?\]\]/,
    LUA_KEYWORDS,
  ],
};

/**
 * @param {string} language
 * @param {string} source
 */
export function highlighted(language, source) {
  const [comment, string, words] = GRAMMARS[language] ?? [
    /\/\/.*|\/\*[^]*?\*\//,
    /".*?"/,
    KEYWORDS,
  ];
  const pattern = new RegExp(
    `(${comment.source})|(${string.source})|\\b(${words.replaceAll(" ", "|")})\\b`,
  );
  // Splitting gives plain text, and then each of the three groups, of which two are absent.
  const kinds = [undefined, "comment", "string", "keyword"];
  const lines = [el("span", { class: "code-line" })];
  source.split(pattern).forEach((text = "", index) => {
    for (const piece of text.split(/(?<=\n)/).filter(Boolean)) {
      lines[lines.length - 1].append(el("span", { class: kinds[index % kinds.length] }, piece));
      if (piece.endsWith("\n")) lines.push(el("span", { class: "code-line" }));
    }
  });
  return lines;
}
