// What was not understood in the address, above whatever is shown in its place.

import { button, byId, changed, el, fill } from "./dom.js";
import { sentence } from "./words.js";

/** @param {import("./session.js").Session} session */
export function showNotice(session) {
  const [card, { notice }] = [byId("notice"), session];
  if (!changed(card, notice)) return;
  card.hidden = !notice;
  if (!notice) return fill(card);
  const { lead = "The address was not understood.", text, instead, meant } = notice;
  const guess = meant && el("code", {}, `${meant.game} ${meant.position.slice(0, 40)}`.trim());
  fill(
    card,
    el("p", {}, el("strong", {}, lead), " ", sentence(text), " ", instead),
    meant && button({}, () => session.go(meant), "Open ", guess),
  );
}
