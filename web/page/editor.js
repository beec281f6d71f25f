// The editor for a game of the user's own. Its text is part of the place, so a link carries it.

import { fitsLink } from "./address.js";
import { DRAFT, isFault } from "./api.js";
import { button, byId, changed, copyButton, el, fill } from "./dom.js";
import { highlighted } from "./highlight.js";
import { stored } from "./stored.js";
import { sentence } from "./words.js";

/** The rules are run again after this pause in typing. */
const PAUSE_MS = 400;
const LINE_OF_FAULT = new RegExp(`${DRAFT}\\.lua:(\\d+): (.*)`);

const STARTER = `-- Change the rules, and the board follows.
return {
  title = "Sticks",
  rules = "Take 1, 2 or 3 sticks. The last one wins.",
  params = { { name = "n", default = 10, min = 0 } },

  -- The first state.
  start = function(p) return p.n end,

  -- The legal moves. Whoever has none loses.
  moves = function(sticks)
    local moves = {}
    for take = 1, math.min(3, sticks) do
      moves[take] = take
    end
    return moves
  end,

  -- The state after a move.
  play = function(sticks, take) return sticks - take end,

  -- The picture: heaps, a row, a grid or nodes.
  board = function(sticks) return { heaps = { sticks } } end,
}
`;

const lastDraft = stored("localStorage", "draft");

/** The first fault that a rule has shown. @param {Known} known */
function faultOf(known) {
  const all = Object.values(known).map((answer) =>
    isFault(answer) ? answer : "unfinished" in answer ? answer.unfinished : undefined,
  );
  return all.find((fault) => fault?.error.includes(`${DRAFT}.lua`));
}

/** @param {import("./session.js").Session} session */
export function editorPanel(session) {
  const box = /** @type {HTMLTextAreaElement} */ (byId("source"));
  const painted = byId("painted");
  /** The source that the session last had. The box may be ahead of it. */
  let given = "";
  let pause = 0;

  /** The coloured copy lies under the box, whose own letters are clear. */
  const paint = () => fill(painted, ...highlighted("Lua", `${box.value}\n`).slice(0, -1));

  function apply() {
    clearTimeout(pause);
    // An empty source would mean that there is no draft.
    const source = box.value || "\n";
    if (session.place.source && source !== given) session.edit((given = source));
  }

  /** @param {Partial<Place>} place */
  function begin(place) {
    session.go({ game: DRAFT, position: "", moves: [], solver: "", view: "", ...place });
  }

  /** @param {number} line */
  function goToLine(line) {
    const start = box.value.split("\n", line - 1).reduce((sum, own) => sum + own.length + 1, 0);
    box.focus({ preventScroll: true });
    box.setSelectionRange(start, start);
    painted.children[line - 1]?.scrollIntoView({ block: "nearest", inline: "start" });
  }

  function download() {
    const href = URL.createObjectURL(new Blob([box.value], { type: "text/plain" }));
    el("a", { href, download: "my-game.lua" }).click();
    URL.revokeObjectURL(href);
  }

  box.addEventListener("input", () => {
    paint();
    lastDraft.set(box.value);
    clearTimeout(pause);
    pause = setTimeout(apply, PAUSE_MS);
  });
  box.addEventListener("blur", apply);
  byId("write").addEventListener("click", () => begin({ source: lastDraft.get() || STARTER }));
  byId("edit").addEventListener("click", () => {
    const { game, place } = session;
    begin({ source: game.source ?? STARTER, position: place.position, moves: place.moves });
  });
  fill(
    byId("editor-tools"),
    button({}, () => begin({ source: STARTER }), "Start over"),
    button({}, download, "Download"),
    copyButton("Copy link", () => (fitsLink(session.place) ? location.href : undefined)),
  );

  return {
    show() {
      const { place, game, known } = session;
      document.body.classList.toggle("writing", Boolean(place.source));
      byId("editor").hidden = !place.source;
      byId("write").hidden = Boolean(place.source);
      byId("edit").hidden = Boolean(place.source) || !game.source;
      if (place.source !== given) {
        box.value = given = place.source;
        paint();
      }
      const fault = place.source ? faultOf(known) : undefined;
      if (!changed(byId("source-error"), fault, given)) return;
      const [, line, cause] = fault?.error.match(LINE_OF_FAULT) ?? [];
      painted.querySelector(".faulty")?.classList.remove("faulty");
      // An error at the end of the file is on the line after its last.
      if (line)
        (painted.children[Number(line) - 1] ?? painted.lastElementChild)?.classList.add("faulty");
      box.ariaInvalid = String(Boolean(fault));
      const link = line && button({ class: "chip" }, () => goToLine(Number(line)), `Line ${line}`);
      const message =
        fault && el("p", { class: "error" }, link, " ", cause ? cause : sentence(fault.error));
      fill(byId("source-error"), message);
    },
  };
}
