// The budget of a search in this browser. A server has its own, from its command line.

import { byId } from "./dom.js";
import { stored } from "./stored.js";

const [time, memory] = ["most-time", "most-memory"].map(
  (id) => /** @type {HTMLSelectElement} */ (byId(id)),
);

export const limits = () => ({
  milliseconds: time.value === "none" ? null : Number(time.value) * 1000,
  bytes: Number(memory.value) * 2 ** 20,
});

/** @param {() => void} onChange */
export function limitsPanel(onChange) {
  for (const select of [time, memory]) {
    const kept = stored("localStorage", select.id);
    const option = [...select.options].find(({ value }) => value === kept.get());
    if (option) option.selected = true;
    select.addEventListener("change", () => {
      kept.set(select.value);
      onChange();
    });
  }
}
