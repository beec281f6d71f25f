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

/** A field that only speeds the search up, from the comment above it to its end, as bundled files have it. */
const SHORTCUT =
  /^(?: {2}--.*\n)* {2}(?:value|parts|canonical|bounds) = function(?:.* end,\n|.*\n(?:(?: {4}.*)?\n)* {2}end,\n)/gm;
const WHY_OFF = "  -- This shortcut is off: once the rules change, it would give wrong answers.\n";

const [lastDraft, earlierDraft] = ["draft", "earlier-draft"].map((name) =>
  stored("localStorage", name),
);

/** @param {string} source */
const withoutShortcuts = (source) =>
  source.replace(SHORTCUT, (field) => WHY_OFF + field.replace(/^ {2}/gm, "  -- "));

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
  /** The text before the latest keystroke. */
  let typed = "";
  /** A saved draft that is not the one in the box. */
  const otherDraft = () =>
    [lastDraft.get(), earlierDraft.get()].find((own) => own && own !== box.value);
  const restore = button({}, () => begin({ source: otherDraft() || STARTER }), "Restore draft");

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
    const saved = lastDraft.get();
    // The first keystroke in another text must not cost the draft.
    if (saved && saved !== typed) earlierDraft.set(saved);
    lastDraft.set((typed = box.value));
    clearTimeout(pause);
    pause = setTimeout(apply, PAUSE_MS);
  });
  box.addEventListener("blur", apply);
  byId("write").addEventListener("click", () => begin({ source: lastDraft.get() || STARTER }));
  byId("edit").addEventListener("click", () => {
    const { game, place } = session;
    begin({
      source: withoutShortcuts(game.source ?? STARTER),
      position: place.position,
      moves: place.moves,
    });
  });
  fill(
    byId("editor-tools"),
    button({}, () => begin({ source: STARTER }), "Start over"),
    restore,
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
        typed = box.value;
        paint();
      }
      restore.hidden = !otherDraft();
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
