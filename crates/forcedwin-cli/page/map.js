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
        choice(`max ${each}`, each === rows.length, () => draw(chart, game, each)),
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
      if (chart) return draw(chart, game, chart.max ?? 1);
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
  const totals = rows[rows.length - 1].length;
  const cell = Math.min(ROW, (WIDTH - LEFT - 16) / totals);
  const bottom = TOP + rows.length * ROW;
  /**
   * @param {number} max
   * @param {number} total
   */
  const box = (max, total, count = 1) => ({
    x: LEFT + (total - 1) * cell,
    y: bottom - max * ROW,
    width: count * cell,
    height: ROW - 1,
  });
  /** @type {SVGElement[]} */
  const marks = rows.flatMap((row, index) => [
    svg("text", { x: LEFT - 8, y: bottom - index * ROW - 6, class: "end" }, String(index + 1)),
    ...[...row.matchAll(/f+|s+/g)].map((run) =>
      svg("rect", {
        ...box(index + 1, run.index + 1, run[0].length),
        class: run[0][0] === "f" ? "first" : "second",
      }),
    ),
  ]);
  const step = [1, 2, 5, 10, 20].find((each) => each * cell >= 36) ?? 20;
  for (let total = step; total <= totals; total += step) {
    const x = LEFT + (total - 0.5) * cell;
    marks.push(
      svg("path", { d: `M${x} ${bottom}v4` }),
      svg("text", { x, y: bottom + 17 }, String(total)),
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
    svg("text", { x: LEFT - 8, y: TOP - 6, class: "end" }, "max"),
    svg("text", { x: LEFT + (totals * cell) / 2, y: bottom + 35 }, "total"),
    ...marks,
    cursor,
  );

  let [max, total] = [1, 1];
  /**
   * @param {number} nextMax
   * @param {number} nextTotal
   */
  function point(nextMax, nextTotal) {
    max = clamp(nextMax, rows.length);
    total = clamp(nextTotal, rows[max - 1].length);
    for (const [name, value] of Object.entries(box(max, total))) {
      cursor.setAttribute(name, String(value));
    }
    const winner = game.players[rows[max - 1][total - 1] === "f" ? "first" : "second"];
    byId("map-cell").textContent = `max=${max} total=${total}: ${winner} wins`;
  }
  /**
   * Whether the pointer is on a cell, which is then the one pointed at.
   * @param {MouseEvent} event
   */
  function follow(event) {
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      picture.getScreenCTM()?.inverse(),
    );
    const [row, column] = [Math.ceil((bottom - at.y) / ROW), Math.ceil((at.x - LEFT) / cell)];
    const inside = column >= 1 && column <= (rows[row - 1]?.length ?? 0);
    if (inside) point(row, column);
    return inside;
  }
  const choose = () => open(`max=${max} total=${total} ${chart.variant}`);
  picture.addEventListener("pointermove", follow);
  picture.addEventListener("click", (event) => follow(event) && choose());
  picture.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (arrow) point(max + arrow[0], total + arrow[1]);
    else if (event.key === "Enter" || event.key === " ") choose();
    else return;
    event.preventDefault();
    reveal(byId("map"), cursor);
  });
  point(chart.max ?? 1, chart.total ?? 1);
  return picture;
}
