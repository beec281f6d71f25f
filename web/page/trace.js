// The view that steps through the textbook method, on the board and beside its code.

import { good, isFault } from "./api.js";
import { BoardPanel } from "./board.js";
import { showCode } from "./code.js";
import { byId, changed, el, fill, reveal } from "./dom.js";
import { grouped, sentence, waiting } from "./words.js";

const DEEPEST_INDENT = 12;
/** @type {Record<string, number | undefined>} */
const KEYS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/**
 * The open calls and the counts so far, after these steps.
 * @param {Step[]} steps
 */
function replay(steps) {
  /** @type {(string | null)[]} */
  const stack = [];
  /** @type {Map<string | null, number>} */
  const counts = new Map();
  for (const { depth, at, value } of steps) {
    stack.length = depth;
    stack.push(at);
    if (value !== null) counts.set(at, value);
  }
  return { stack, counts };
}

/** @returns {View} */
export function traceView() {
  const panel = new BoardPanel(byId("trace-board"));
  const slider = /** @type {HTMLInputElement} */ (byId("step"));
  const list = byId("steps");
  /** @type {Scene} */
  let scene;
  /** @type {Step[]} */
  let steps = [];
  let index = 0;

  /** @param {number} wanted */
  function goTo(wanted) {
    index = Math.max(0, Math.min(wanted, steps.length - 1));
    const step = steps.at(index);
    const { stack, counts } = replay(steps.slice(0, index + 1));
    /** @param {string} move */
    const look = (move) => {
      const state = move === step?.at ? "current" : stack.includes(move) ? "open" : "";
      const mark = String(counts.get(move) ?? "");
      return {
        state,
        mark,
        brief: mark,
        spoken: [state, mark && `count ${mark}`].filter(Boolean).join(", "),
      };
    };
    const keys = [
      [el("span", { class: "swatch current" }), "This step"],
      [el("span", { class: "swatch open" }), "On the call stack"],
    ];
    if (steps.some(({ value }) => value !== null))
      keys.push([el("span", { class: "swatch" }, "3"), "Counted"]);
    panel.show(scene, look, step ? keys : [], step?.at);
    const { trace, lines = [] } = good(scene.known.trace) ?? {};
    showCode(
      scene.game,
      trace,
      lines.map((own) => own[index]),
    );
    if (!step) return;
    slider.value = String(index + 1);
    byId("step-count").textContent = `Step ${grouped(index + 1)} of ${grouped(steps.length)}`;
    byId("step-text").textContent = step.text;
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    list.children[index].setAttribute("aria-current", "step");
    reveal(list, list.children[index]);
  }

  /** @param {Known["trace"]} answer */
  function showTrace(answer) {
    const trace = good(answer)?.trace;
    steps = trace?.steps ?? [];
    byId("stepper").hidden = list.hidden = !steps.length;
    slider.max = String(steps.length);
    const rows = steps.map(({ depth, text }, number) => {
      const row = el("li", { "data-step": number }, el("span", {}, text));
      row.style.setProperty("--depth", String(Math.min(depth, DEEPEST_INDENT)));
      return row;
    });
    fill(list, ...rows);
    const absent = isFault(answer)
      ? `no trace: ${answer.error}`
      : "the code does not cover this variant: the textbook has no method for it";
    fill(
      byId("method"),
      answer
        ? el("p", {}, sentence(trace?.method.replace(/^(\w+\(.*?\))/, "`$1`") ?? absent))
        : waiting("Running it…"),
    );
    const cut = trace && trace.step_count > steps.length;
    const unfinished = good(answer)?.unfinished;
    fill(
      byId("summary"),
      cut &&
        el(
          "p",
          { class: "help" },
          `These are the first ${grouped(steps.length)} of ${grouped(trace.step_count)} steps.`,
        ),
      ...(trace?.summary ?? []).map((line) => el("p", {}, line)),
      unfinished && el("p", { class: "warning" }, sentence(unfinished.error)),
    );
    fill(
      byId("caveats"),
      ...(trace?.caveats ?? []).map((text) => el("p", { class: "note" }, text)),
    );
    goTo(0);
  }

  slider.addEventListener("input", () => goTo(slider.valueAsNumber - 1));
  byId("trace-view").addEventListener("click", ({ target }) => {
    const chosen = target instanceof Element ? target.closest("[data-step], [data-by]") : null;
    if (!(chosen instanceof HTMLElement)) return;
    goTo(chosen.dataset.by ? index + Number(chosen.dataset.by) : Number(chosen.dataset.step));
    // On a phone the step and its line are apart from the list, and may be off the screen.
    byId("stepping").scrollIntoView({ block: "nearest" });
  });
  addEventListener("keydown", (event) => {
    const by = KEYS[event.key];
    const hasOwnUse =
      event.target instanceof Element && event.target.closest("input, textarea, select, pre");
    if (!by || hasOwnUse || event.altKey || event.metaKey || !steps.length || !list.offsetParent)
      return;
    event.preventDefault();
    goTo(index + by);
  });

  return {
    name: "trace",
    title: "Textbook method",
    suits: (game) => game.solutions.length > 0,
    wants: ["trace"],
    show(next) {
      scene = next;
      if (changed(list, scene.board, scene.known.trace)) showTrace(scene.known.trace);
    },
  };
}
