// The box for any text that the reader accepts, and the list of the cases found in it.

import { ask, isFault } from "./api.js";
import { button, byId, el, fill } from "./dom.js";
import { agrees, placedError, sentence } from "./words.js";

/** @typedef {Answers["cases"]} Reading */

/** @param {Reading} reading */
const casesOf = ({ cases }) => cases.flatMap((found) => (isFault(found) ? [] : [found]));

/**
 * @param {number} count
 * @param {string} thing
 */
const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/**
 * @param {string} text
 * @param {Game} game
 */
function hasOnlyOtherNames(text, { fields }) {
  const own = fields.flatMap(({ parameters }) => parameters.map(({ name }) => name));
  const used = [...text.matchAll(/(\w+)\s*=/g)].map(([, name]) => name);
  return used.length > 0 && !used.some((name) => own.includes(name));
}

/** @param {import("./session.js").Session} session */
export function pastePanel(session) {
  const box = /** @type {HTMLTextAreaElement} */ (byId("pasted"));
  let solving = new AbortController();

  /**
   * @param {Case} found
   * @param {string} source
   */
  const open = ({ place, expected }, source) =>
    session.go({
      ...place,
      source,
      expected: expected ?? "",
      ...(place.game !== session.game.name && { solver: "" }),
    });

  /**
   * Lists the cases, and solves one after another.
   * @param {Case[]} cases
   * @param {string} source
   * @param {AbortSignal} signal
   */
  async function solveAll(cases, source, signal) {
    const [list, summary] = [byId("cases"), byId("case-summary")];
    const rows = cases.map((found) => {
      const result = el("strong", { class: "result" });
      const line = el("span", { class: "help" }, `Line ${found.line}`, result);
      const row = button(
        { class: "case" },
        () => open(found, source),
        line,
        el("code", {}, found.label),
      );
      return { found, result, row };
    });
    fill(list, ...rows.map(({ row }) => row));
    const progress = el("span");
    fill(
      summary,
      rows.length > 0 &&
        el(
          "p",
          {},
          progress,
          " ",
          button({}, () => solving.abort(), "Stop solving"),
        ),
    );
    const tally = { solved: 0, compared: 0, disputed: /** @type {typeof rows} */ ([]) };
    for (const [index, entry] of rows.entries()) {
      const { found, result, row } = entry;
      progress.textContent = `Solving case ${index + 1} of ${rows.length}…`;
      const answer = await ask("verdict", { ...found.place, source }, signal);
      if (signal.aborted) break;
      if (isFault(answer)) {
        result.textContent = answer.unknown ? "unknown" : "error";
        row.title = answer.error;
        continue;
      }
      const isDisputed = found.expected !== null && !agrees(found.expected, answer.result);
      const remark = isDisputed
        ? `, but the text expects ${found.expected}`
        : found.expected
          ? " ✓"
          : "";
      result.textContent = answer.result + remark;
      row.classList.toggle("disputed", isDisputed);
      tally.solved += 1;
      tally.compared += Number(found.expected !== null);
      if (isDisputed) tally.disputed.push(entry);
    }
    // A later paste has put its own list here.
    if (!progress.isConnected) return;
    const { solved, compared, disputed } = tally;
    const count = `Solved ${solved} of ${counted(rows.length, "case")}.`;
    const agreeing = compared ? ` The text's answer agrees in ${compared - disputed.length}.` : "";
    const lines = disputed.map(({ found, row }) =>
      button({ class: "chip" }, () => (row.focus(), open(found, source)), `Line ${found.line}`),
    );
    fill(
      summary,
      el("p", {}, count + agreeing),
      lines.length > 0 &&
        el("p", { class: "warning chips" }, `It is wrong in ${lines.length}:`, ...lines),
    );
  }

  /**
   * @param {Reading} reading
   * @param {string} source
   * @param {import("./dom.js").Child} [remark]
   */
  function show(reading, source, remark) {
    const [faults, cases] = [reading.cases.filter(isFault), casesOf(reading)];
    box.ariaInvalid = String(faults.length > 0);
    const more = reading.more ? [`only the first ${reading.cases.length} cases are read here`] : [];
    const notes = [...reading.notes, ...more].map((note) =>
      el("p", { class: "note" }, sentence(note)),
    );
    fill(byId("paste-errors"), ...faults.map(placedError), ...notes, remark);
    solving.abort();
    solving = new AbortController();
    solveAll(reading.cases.length > 1 ? cases : [], source, solving.signal);
    if (cases.length) open(cases[0], source);
    else if (session.place.expected) session.go({ expected: "" }, "replace");
  }

  /** The game on show is meant, unless more of the text can be read as other games. */
  async function submit() {
    const [text, { game, place }] = [box.value, session];
    const any = await session.read(text, "in any game");
    const own = any && (await session.read(text, "in this game"));
    if (!any || !own) return;
    const [found, ownCount] = [casesOf(any), casesOf(own).length];
    const otherName = found.find((each) => each.place.game !== game.name)?.place.game;
    const other = session.games.find(({ name }) => name === otherName)?.title;
    // Where nothing can be read, the error that helps is that of the game whose names are used.
    if (found.length > ownCount || (!ownCount && hasOnlyOtherNames(text, game))) {
      const moved = other && `This is no position of ${game.title}, so it was read as ${other}.`;
      return show(any, "", !ownCount && moved && el("p", { class: "note" }, moved));
    }
    const offer =
      !any.is_guess &&
      other &&
      button({ class: "chip" }, () => show(any, ""), `Read it as ${other}`);
    const doubt = `This was read as ${game.title}, the game on show. It fits another too. `;
    show(own, place.source, offer && el("p", { class: "note" }, doubt, offer));
  }

  byId("paste").addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  box.addEventListener("input", (event) => {
    if (event instanceof InputEvent && event.inputType === "insertFromPaste") submit();
  });
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) submit();
  });
}
