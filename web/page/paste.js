// The box for any text that the reader accepts, and the list of the cases found in it.

import { isFault } from "./api.js";
import { button, byId, el, fill } from "./dom.js";
import { placedError } from "./words.js";

/** @param {import("./session.js").Session} session */
export function pastePanel(session) {
  const box = /** @type {HTMLTextAreaElement} */ (byId("pasted"));

  /** @param {Case} found */
  const open = ({ place, expected }) =>
    session.go({
      ...place,
      expected: expected ?? "",
      ...(place.game !== session.game.name && { solver: "" }),
    });

  /** @param {Case} found */
  const entry = (found) =>
    button(
      { class: "case" },
      () => open(found),
      el("span", { class: "help" }, `Line ${found.line}`),
      el("code", {}, found.label),
    );

  async function submit() {
    const text = box.value;
    let read = await session.read(text);
    if (read?.cases.every(isFault)) {
      // Some forms do not show their game, and then the one on show is meant.
      const again = await session.read(text, session.game.name);
      if (!again?.cases.every(isFault)) read = again;
    }
    if (!read) return;
    const faults = read.cases.filter(isFault);
    const cases = read.cases.flatMap((found) => (isFault(found) ? [] : [found]));
    box.ariaInvalid = String(faults.length > 0);
    fill(byId("paste-errors"), ...faults.map(placedError));
    const listed = read.cases.length > 1 ? cases : [];
    const more = `Only the first ${read.cases.length} cases are read here.`;
    fill(byId("cases"), ...listed.map(entry), read.more && el("p", { class: "help" }, more));
    if (cases.length) open(cases[0]);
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
