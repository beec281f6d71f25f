// The form: one labelled field for each value of the game.

import { isFault } from "./api.js";
import { byId, changed, el, fill } from "./dom.js";
import { capital, sentence } from "./words.js";

/**
 * @param {Field} field
 * @param {number} index
 */
function makeRow({ parameters, required }, index) {
  const id = `field-${index}`;
  const { name, choices } = parameters[0];
  const options = (/** @type {string[]} */ words) => words.map((word) => el("option", {}, word));
  const attributes = { id, "aria-describedby": `${id}-error ${id}-help` };
  const input = choices.length
    ? el("select", attributes, ...options(choices))
    : el("input", {
        ...attributes,
        autocomplete: "off",
        autocapitalize: "off",
        spellcheck: "false",
      });
  const form = el(
    "select",
    { class: "form", "aria-label": `${name}, or another way to give it` },
    ...options(parameters.map((parameter) => parameter.name)),
  );
  const several = parameters.length > 1;
  const label = el("label", { for: id, class: several && "unseen" });
  const help = el("p", { id: `${id}-help`, class: "help" });
  const error = el("div", { id: `${id}-error`, role: "alert" });
  const describe = () => {
    label.textContent = form.value;
    help.textContent = capital(parameters[form.selectedIndex].help.replace(/^or /, ""));
  };
  const element = el("div", { class: "field" }, several && form, label, input, error, help);
  form.addEventListener("change", describe);
  describe();
  return {
    element,
    input,
    isBlank: () => !input.value.trim(),
    objection() {
      if (required && !input.value.trim()) return "this needs a value";
      // The reader drops tags, as it must in a paste. Here that would hide a mistake.
      return /[<>]/.test(input.value) ? "this takes a plain value, without `<` or `>`" : undefined;
    },
    member: () => `"${form.value}":"${input.value.trim().replace(/["'\\]/g, "")}"`,
    /** @param {Map<string, string>} values */
    set(values) {
      form.value = parameters.find((parameter) => values.has(parameter.name))?.name ?? name;
      input.value = values.get(form.value) ?? choices[0] ?? "";
      element.classList.toggle("wide", input.value.startsWith("["));
      describe();
    },
    /** @param {string} [message] */
    blame(message) {
      input.ariaInvalid = String(Boolean(message));
      fill(error, message && el("p", { class: "error" }, sentence(message)));
      if (message) input.focus();
    },
  };
}

/** @param {import("./session.js").Session} session */
export function fieldsPanel(session) {
  const list = byId("field-list");
  /** @type {ReturnType<typeof makeRow>[]} */
  let rows = [];
  /** The values last put into the fields. What the user types stays until these change. */
  let filled = "";
  const reset = () => (filled = "");

  byId("fields").addEventListener("submit", async (event) => {
    event.preventDefault();
    for (const row of rows) row.blame();
    const refused = rows.find((row) => row.objection());
    if (refused) return refused.blame(refused.objection());
    const given = rows.filter((row) => !row.isBlank());
    // As JSON a stray space or sign stays inside its value, and an error's line names the field.
    const text = given.length ? `{${given.map((row) => row.member()).join(",\n")}}` : "";
    const read = await session.read(text, "in this game");
    if (!read) return;
    const fault = read.cases.find(isFault);
    const [first, second] = read.cases;
    if (fault || second) {
      const { line } = fault ?? second;
      (given[(line ?? 1) - 1] ?? rows[0])?.blame(fault?.error ?? "this holds more than one value");
    } else if (!isFault(first)) {
      reset();
      session.go(first.place);
    }
  });

  return {
    reset,
    /**
     * @param {Game} game
     * @param {Board | undefined} board
     */
    show(game, board) {
      if (changed(list, game)) {
        rows = game.fields.map(makeRow);
        fill(list, ...rows.map((row) => row.element));
        reset();
      }
      if (!board || filled === board.values.join()) return;
      filled = board.values.join();
      for (const row of rows) {
        row.set(new Map(board.values));
        row.blame();
      }
    },
  };
}
