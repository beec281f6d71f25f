// The boards that a game describes as data: a grid, a row, heaps or a graph, all made of like parts.

import { el, svg } from "./dom.js";
import { grouped } from "./words.js";

/** In a graph, in the steps of its places. */
const MARGIN = 6;
/** The pixels to a step, at the least and at the most. */
const STEP = [5.6, 8];

/**
 * @typedef {object} Kit
 * @property {Game} game
 * @property {Board} board
 * @property {Dress} dress
 */

/**
 * @param {Part} part
 * @param {Game} game
 */
function spoken({ text, note, owner, style }, game) {
  /** @type {Record<string, string | undefined>} */
  const kinds = { gone: "gone", wall: "wall", winning: "in the winning line", fold: "not drawn" };
  return [text, note, owner && `of ${game.players[owner]}`, kinds[style]]
    .filter(Boolean)
    .join(", ");
}

/** @param {Part} part */
function face({ text, note, owner, style, changed }) {
  const size = text.length > 2 && "long";
  return el(
    "div",
    {
      class: ["square", style, owner, size, changed && "changed"].filter(Boolean).join(" "),
      "data-note": note,
    },
    el("span", { class: "shape" }, text),
    note && el("span", { class: "label" }, note),
  );
}

/**
 * Makes the element a stop for the arrow keys, and the control for the part's move while that is legal.
 * @param {HTMLElement} element
 * @param {Part} part
 * @param {string} key Where it is on the board.
 * @param {Kit} kit
 * @param {string} [words]
 */
function control(element, part, key, { game, board, dress }, words = spoken(part, game)) {
  const move = part.move !== null && board.moves.includes(part.move) ? part.move : null;
  if (move === null && ["gap", "wall", "fold"].includes(part.style)) return element;
  const name = move === null || move === part.text ? "" : `move ${move}`;
  const { brief } = dress(element, move, [name, words].filter(Boolean).join(", ") || "empty", key);
  if (move !== null) element.title = element.ariaLabel ?? "";
  if (brief) element.append(el("span", { class: "mark" }, brief));
  return element;
}

/**
 * @param {Part[]} parts
 * @param {string} key
 * @param {Kit} kit
 */
const squares = (parts, key, kit) =>
  parts.map((part, index) => control(face(part), part, `${key} ${index}`, kit));

/**
 * Column by column, since a whole column may be one control.
 * @param {GridPicture} picture
 * @param {Kit} kit
 */
function drawGrid({ rows, row_names: names, columns }, kit) {
  const drawn = (rows[0] ?? []).map((_, index) => {
    const [cells, foot] = [rows.map((row) => row[index]), columns.at(index)];
    const name = foot && el("span", { class: "name" }, foot.text);
    const made = el("div", { class: "file" });
    if (!foot || foot.move === null) {
      made.append(...squares(cells, `column ${index}`, kit), name ?? "");
      return made;
    }
    made.append(...cells.map(face), name ?? "");
    const held = cells.map((cell) => spoken(cell, kit.game)).filter(Boolean);
    return control(made, foot, `column ${index}`, kit, [`Column ${foot.text}`, ...held].join("; "));
  });
  const ranks = el("div", { class: "ranks" }, ...names.map((name) => el("span", {}, name)));
  const grid = el("div", { class: "parts grid" }, names.length > 0 && ranks, ...drawn);
  const longest = Math.max(0, ...names.map((name) => name.length));
  grid.style.setProperty("--columns", String(drawn.length));
  grid.style.setProperty("--rows", String(rows.length));
  grid.style.setProperty("--names", `${longest * 0.45 + 1}rem`);
  return grid;
}

/**
 * @param {HeapsPicture} picture
 * @param {Kit} kit
 */
function drawHeaps({ heaps, left_out: more }, kit) {
  const drawn = heaps.flatMap(({ name, size, tokens }, index) => [
    el("p", { class: "size" }, name && `${name}: `, el("strong", {}, grouped(BigInt(size)))),
    // Tokens are taken from the right, and the rest keep their keys.
    el("div", { class: "heap" }, ...squares(tokens, `heap ${index}`, kit)),
  ]);
  const rest = more > 0 && el("p", { class: "help" }, `Heaps not drawn: ${grouped(more)}`);
  return el("div", { class: "parts heaps" }, ...drawn, rest);
}

/**
 * @param {NetworkPicture} picture
 * @param {Kit} kit
 */
function drawNetwork({ nodes, places, edges, arrows }, kit) {
  const points = places.map(([row, column]) => [column + MARGIN, row + MARGIN]);
  const [width, height] = [0, 1].map(
    (axis) => Math.max(0, ...points.map((at) => at[axis])) + MARGIN,
  );
  const lines = [...edges, ...arrows].map(([from, to]) =>
    svg("path", { class: "edge", d: `M${points[from]}L${points[to]}` }),
  );
  const heads = arrows.map(([from, to]) => {
    const [[x, y], [toX, toY]] = [points[from], points[to]];
    const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
    const transform = `translate(${[(x + toX) / 2, (y + toY) / 2]}) rotate(${angle})`;
    return svg("path", { class: "head", d: "M1 0L-1 .9V-.9Z", transform });
  });
  const drawn = squares(nodes, "node", kit);
  drawn.forEach(({ style }, index) => {
    style.left = `${(100 * points[index][0]) / width}%`;
    style.top = `${(100 * points[index][1]) / height}%`;
  });
  const sheet = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
    ...lines,
    ...heads,
  );
  const made = el("div", { class: "parts network" }, sheet, ...drawn);
  made.style.width = `clamp(${width * STEP[0]}px, 100%, ${width * STEP[1]}px)`;
  return made;
}

/**
 * Nothing for a picture of another kind.
 * @param {Board["picture"]} picture
 * @param {Kit} kit
 */
export function drawParts(picture, kit) {
  if (picture.kind === "grid") return drawGrid(picture, kit);
  if (picture.kind === "heaps") return drawHeaps(picture, kit);
  if (picture.kind === "network") return drawNetwork(picture, kit);
  if (picture.kind !== "row") return undefined;
  return el("div", { class: "parts items" }, ...squares(picture.items, "item", kit));
}
