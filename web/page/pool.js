// Numbers as tiles, and the running total as a bar.

import { el } from "./dom.js";
import { grouped } from "./words.js";

/** Beyond this, the bar joins the earliest moves into one part. */
const MOST_PARTS = 200;

/**
 * @param {string} name
 * @param {Dress} dress
 * @param {{owner?: Side, spoken?: string, count?: string}} [more]
 */
export function plainTile(name, dress, { owner, spoken = name, count } = {}) {
  const tile = el(
    "div",
    { class: `tile ${owner ?? ""}` },
    el("span", { class: "shape" }, name),
    count && el("span", { class: "count" }, count),
  );
  const { mark } = dress(tile, name, spoken);
  if (mark) tile.append(el("span", { class: "mark" }, mark));
  return tile;
}

/**
 * @param {PoolPicture} picture
 * @param {Game} game
 * @param {Dress} dress
 */
export function drawPool({ tiles }, game, dress) {
  const drawn = tiles.map(({ name, free, taken: [first, second] }) => {
    if (free + first + second > 1) {
      return plainTile(name, dress, { spoken: `${name}, ${free} left`, count: `×${free}` });
    }
    const owner = first ? "first" : second ? "second" : undefined;
    return plainTile(name, dress, {
      owner,
      spoken: owner && `${name}, taken by ${game.players[owner]}`,
    });
  });
  return el("div", { class: "tiles" }, ...drawn);
}

/** @param {PoolPicture} picture */
export function totalBar({ taken, target }) {
  const sum = (/** @type {typeof taken} */ some) =>
    some.reduce((all, { number }) => all + BigInt(number), 0n);
  const [total, goal] = [sum(taken), BigInt(target)];
  const whole = Math.max(Number(total), Number(goal), 1);
  const percent = (/** @type {bigint} */ amount) => Math.max(0, (100 * Number(amount)) / whole);
  /**
   * @param {string} kind
   * @param {bigint} amount
   */
  const part = (kind, amount) => {
    const made = el("span", { class: `part ${kind}` }, el("span", {}, String(amount)));
    made.style.width = `${percent(amount)}%`;
    return made;
  };
  const earlier = sum(taken.slice(0, -MOST_PARTS));
  const finish = el("span", { class: "finish" });
  finish.style.left = `${percent(goal)}%`;
  return el(
    "div",
    { class: "total" },
    el(
      "p",
      {},
      el("span", {}, "Running total ", el("strong", {}, grouped(total)), ` of ${grouped(goal)}`),
      el("span", {}, total < goal ? `${grouped(goal - total)} to go` : "reached"),
    ),
    el(
      "div",
      { class: "bar", "aria-hidden": "true" },
      earlier > 0n && part("", earlier),
      ...taken.slice(-MOST_PARTS).map(({ player, number }) => part(player, BigInt(number))),
      finish,
    ),
  );
}
