// The win/lose map. A click, or the arrows and Enter, opens a position.

import { isFault } from "./api.js";
import { byId, changed, choice, el, fill, reveal, svg } from "./dom.js";
import { capital } from "./words.js";

const WIDTH = 900;
const ROW = 20;
const LEFT = 36;
const TOP = 18;
/** A smaller count of rows gives larger cells. */
const SIZES = [12, 18];
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [1, 0], ArrowDown: [-1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {number} value
 * @param {number} most
 */
const clamp = (value, most) => Math.max(1, Math.min(most, value));

/**
 * @param {(position: string) => void} open
 * @returns {View}
 */
export function mapView(open) {
  /**
   * @param {Chart} chart
   * @param {Game} game
   * @param {number} size
   */
  function draw(chart, game, size) {
    const sizes = [...SIZES.filter((each) => each < chart.rows.length), chart.rows.length];
    const rows = chart.rows.slice(
      0,
      sizes.find((each) => each >= size),
    );
    fill(
      byId("map-sizes"),
      ...sizes.map((each) =>
        choice(`${chart.names[0]} ${each}`, each === rows.length, () => draw(chart, game, each)),
      ),
    );
    const picture = plot(chart, rows, game, open);
    fill(byId("map"), picture);
    reveal(byId("map"), picture.querySelector(".cursor"));
    /** @param {Side} side */
    const key = (side) =>
      el("li", {}, el("span", { class: `swatch ${side}` }), `${capital(game.players[side])} wins`);
    fill(byId("map-keys"), key("first"), key("second"));
  }

  return {
    name: "map",
    title: "Map",
    wants: ["map"],
    suits: (game) => game.has_map,
    show({ game, known }) {
      if (!changed(byId("map"), known.map)) return;
      const chart = isFault(known.map) ? undefined : known.map?.map;
      if (chart) return draw(chart, game, chart.here[0] ?? 1);
      for (const id of ["map", "map-sizes", "map-keys"]) fill(byId(id));
      const waiting = known.map ? "This game has no map." : "Solving every position…";
      byId("map-cell").textContent = isFault(known.map) ? capital(known.map.error) : waiting;
    },
  };
}

/**
 * @param {Chart} chart
 * @param {string[]} rows
 * @param {Game} game
 * @param {(position: string) => void} open
 */
function plot(chart, rows, game, open) {
  const columns = rows[rows.length - 1].length;
  const cell = Math.min(ROW, (WIDTH - LEFT - 16) / columns);
  const bottom = TOP + rows.length * ROW;
  /**
   * @param {number} row
   * @param {number} column
   */
  const box = (row, column, count = 1) => ({
    x: LEFT + (column - 1) * cell,
    y: bottom - row * ROW,
    width: count * cell,
    height: ROW - 1,
  });
  /** @type {SVGElement[]} */
  const marks = rows.flatMap((winners, index) => [
    svg("text", { x: LEFT - 8, y: bottom - index * ROW - 6, class: "end" }, String(index + 1)),
    ...[...winners.matchAll(/f+|s+/g)].map((run) =>
      svg("rect", {
        ...box(index + 1, run.index + 1, run[0].length),
        class: run[0][0] === "f" ? "first" : "second",
      }),
    ),
  ]);
  const step = [1, 2, 5, 10, 20].find((each) => each * cell >= 36) ?? 20;
  for (let column = step; column <= columns; column += step) {
    const x = LEFT + (column - 0.5) * cell;
    marks.push(
      svg("path", { d: `M${x} ${bottom}v4` }),
      svg("text", { x, y: bottom + 17 }, String(column)),
    );
  }
  const cursor = svg("rect", { class: "cursor" });
  const picture = svg(
    "svg",
    {
      viewBox: `0 0 ${WIDTH} ${bottom + 40}`,
      tabindex: 0,
      role: "application",
      "aria-label": "Who wins each position. The arrows choose one, and Enter opens it.",
    },
    svg("text", { x: LEFT - 8, y: TOP - 6, class: "end" }, chart.names[0]),
    svg("text", { x: LEFT + (columns * cell) / 2, y: bottom + 35 }, chart.names[1]),
    ...marks,
    cursor,
  );

  let [row, column] = [1, 1];
  const cellName = () => `${chart.names[0]}=${row} ${chart.names[1]}=${column}`;
  /**
   * @param {number} nextRow
   * @param {number} nextColumn
   */
  function point(nextRow, nextColumn) {
    row = clamp(nextRow, rows.length);
    column = clamp(nextColumn, rows[row - 1].length);
    for (const [name, value] of Object.entries(box(row, column))) {
      cursor.setAttribute(name, String(value));
    }
    const winner = game.players[rows[row - 1][column - 1] === "f" ? "first" : "second"];
    byId("map-cell").textContent = `${cellName()}: ${winner} wins`;
  }
  /**
   * Whether the pointer is on a cell, which is then the one pointed at.
   * @param {MouseEvent} event
   */
  function follow(event) {
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      picture.getScreenCTM()?.inverse(),
    );
    const [down, across] = [Math.ceil((bottom - at.y) / ROW), Math.ceil((at.x - LEFT) / cell)];
    const inside = across >= 1 && across <= (rows[down - 1]?.length ?? 0);
    if (inside) point(down, across);
    return inside;
  }
  const choose = () => open(`${cellName()} ${chart.variant}`);
  picture.addEventListener("pointermove", follow);
  picture.addEventListener("click", (event) => follow(event) && choose());
  picture.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (arrow) point(row + arrow[0], column + arrow[1]);
    else if (event.key === "Enter" || event.key === " ") choose();
    else return;
    event.preventDefault();
    reveal(byId("map"), cursor);
  });
  point(chart.here[0] ?? 1, chart.here[1] ?? 1);
  return picture;
}
