// The map of results. A click, or the arrows and Enter, opens a position; a finger first previews it.

import { isFault } from "./api.js";
import { sheetOf, valuesHere } from "./chart.js";
import { button, byId, changed, choice, el, fill, reveal, svg } from "./dom.js";
import { capital, sentence } from "./words.js";

const WIDEST = 850;
const LARGEST_CELL = 38;
const LEAST_ROW = 20;
const [LEFT, TOP, BELOW] = [56, 22, 40];
/** A wide map can be cut to these counts of rows, which gives larger cells. */
const SIZES = [12, 18];
/** @type {Record<string, [number, number, string]>} */
const ARROWS = {
  ArrowLeft: [0, -1, "←"],
  ArrowUp: [-1, 0, "↑"],
  ArrowDown: [1, 0, "↓"],
  ArrowRight: [0, 1, "→"],
};

/**
 * @param {number} index
 * @param {number} count
 */
const clamp = (index, count) => Math.max(0, Math.min(count - 1, index));

/**
 * @param {string} winner
 * @param {Game} game
 */
function outcome(winner, game) {
  if (winner === "first" || winner === "second") return `${game.players[winner]} wins`;
  if (winner === "none") return "nobody wins";
  return winner === "unknown" ? "not solved here" : "no such position";
}

/**
 * @param {import("./chart.js").Sheet} sheet
 * @returns {{picture: SVGSVGElement, width: number, height: number}} With the size of a cell.
 */
function plot({ lines, columnLabel, names }) {
  const columns = Math.max(...lines.map(({ cells }) => cells.length));
  const width = Math.min(LARGEST_CELL, WIDEST / columns);
  const [height, isRoomy] = [Math.max(LEAST_ROW, width), width >= LEAST_ROW];
  const [right, bottom] = [LEFT + columns * width, TOP + lines.length * height];
  /** @type {SVGElement[]} */
  const marks = lines.flatMap(({ label, cells }, line) => {
    const y = TOP + line * height;
    const boxes = cells.flatMap(({ winner, value }, column) => {
      const x = LEFT + column * width;
      const text = isRoomy && value !== null && value.length <= 4 && value;
      return [
        svg("rect", { x, y, width: width - Number(isRoomy), height: height - 1, class: winner }),
        ...(text
          ? [svg("text", { x: x + width / 2, y: y + height / 2 + 4, class: `on-${winner}` }, text)]
          : []),
      ];
    });
    return [svg("text", { x: LEFT - 8, y: y + height / 2 + 4, class: "end" }, label), ...boxes];
  });
  const step = [1, 2, 5, 10, 20].find((each) => each * width >= 28) ?? 20;
  for (let column = step - 1; column < columns; column += step) {
    const x = LEFT + (column + 0.5) * width;
    marks.push(
      svg("path", { d: `M${x} ${bottom}v4` }),
      svg("text", { x, y: bottom + 17 }, columnLabel(column)),
    );
  }
  const picture = svg(
    "svg",
    {
      viewBox: `0 0 ${right + 16} ${bottom + BELOW}`,
      tabindex: 0,
      role: "application",
      "aria-label": "Who wins each position. The arrows choose one, and Enter opens it.",
    },
    svg("text", { x: 2, y: TOP - 8, class: "start" }, names[0]),
    svg("text", { x: (LEFT + right) / 2, y: bottom + 35 }, names[1]),
    ...marks,
  );
  picture.style.width = `clamp(${(right + 16) * (isRoomy ? 0.62 : 0.8)}px, 100% - 8px, ${(right + 16) * 1.1}px)`;
  return { picture, width, height };
}

/**
 * Draws the sheet, with a cursor that the pointer and the keys move.
 * @param {import("./chart.js").Sheet} sheet
 * @param {Chart} chart
 * @param {Game} game
 * @param {(position: string) => void} open
 */
function explore(sheet, chart, game, open) {
  const [{ lines }, { picture, width, height }] = [sheet, plot(sheet)];
  const cursor = svg("rect", { class: "cursor", width, height: height - 1 });
  let [line, column] = [lines.length - 1, 0];
  const cell = () => lines[line].cells[column];
  const choose = () => cell().winner === "refused" || open(`${cell().values} ${chart.fixed}`);
  /** @type {(nextLine: number, nextColumn: number) => void} */
  const point = (nextLine, nextColumn) => {
    line = clamp(nextLine, lines.length);
    column = clamp(nextColumn, lines[line].cells.length);
    cursor.setAttribute("x", String(LEFT + column * width));
    cursor.setAttribute("y", String(TOP + line * height));
    picture.append(cursor);
    const { values, winner, answer, value } = cell();
    const details = [answer && `answer ${answer}`, value && `${chart.value_name} ${value}`];
    byId("map-cell").textContent = [`${values}: ${outcome(winner, game)}`, ...details]
      .filter(Boolean)
      .join("; ");
    byId("map-preview").hidden = false;
  };
  /** @type {(arrow: [number, number, string]) => void} */
  const nudge = ([down, right]) => {
    point(line + down, column + right);
    reveal(byId("map"), cursor);
  };
  /** Whether the pointer is on a cell, which is then the one pointed at. @param {MouseEvent} event */
  const follow = ({ clientX, clientY }) => {
    const at = new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM()?.inverse());
    const [down, across] = [Math.floor((at.y - TOP) / height), Math.floor((at.x - LEFT) / width)];
    const isInside = Boolean(lines[down]?.cells[across]);
    if (isInside) point(down, across);
    return isInside;
  };

  let isTouch = false;
  picture.addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType !== "mouse"));
  picture.addEventListener(
    "pointermove",
    (event) => event.pointerType === "mouse" && follow(event),
  );
  picture.addEventListener("click", (event) => {
    if (!follow(event)) return;
    if (!isTouch) return choose();
    byId("map-preview").classList.add("wanted");
    byId("map-preview").scrollIntoView({ block: "nearest" });
  });
  picture.addEventListener("keydown", (event) => {
    if (event.key in ARROWS) nudge(ARROWS[event.key]);
    else if ((event.key === "Enter" || event.key === " ") && cursor.isConnected) choose();
    else return;
    event.preventDefault();
  });
  fill(
    byId("map-preview"),
    ...Object.entries(ARROWS).map(([key, arrow]) =>
      button(
        { class: "nudge", "aria-label": `${key.slice("Arrow".length)} cell` },
        () => nudge(arrow),
        arrow[2],
      ),
    ),
    button({ class: "primary" }, choose, "Open"),
  );
  fill(byId("map"), picture);

  const here = valuesHere(chart);
  const places = lines.map(({ cells }) => cells.findIndex(({ values }) => values === here));
  const ownLine = places.findIndex((place) => place >= 0);
  byId("map-preview").hidden = true;
  byId("map-cell").textContent = "Choose a cell.";
  byId("map-note").textContent =
    here && ownLine < 0 ? `This position, with ${here}, is off the map.` : "";
  if (ownLine >= 0) point(ownLine, places[ownLine]);
  if (ownLine >= 0) reveal(byId("map"), cursor);
}

/**
 * @param {(position: string) => void} open
 * @returns {View}
 */
export function mapView(open) {
  /**
   * @param {Chart} chart
   * @param {Game} game
   * @param {number} size The count of rows that is wanted.
   */
  function draw(chart, game, size) {
    const { rows, cells, fixed, value_name: valueName } = chart;
    const isWide = rows && cells[cells.length - 1].length * LEAST_ROW > WIDEST;
    const sizes = [...SIZES.filter((each) => isWide && each < cells.length), cells.length];
    const count = sizes.find((each) => each >= size) ?? cells.length;
    const choices = sizes.map((each) =>
      choice(`${rows?.name} ${each}`, each === count, () => draw(chart, game, each)),
    );
    fill(byId("map-sizes"), ...(sizes.length > 1 ? choices : []));
    explore(sheetOf(chart, count), chart, game, open);
    const winners = new Set(cells.flat().map(([winner]) => winner));
    const keys = ["first", "second", "none", "unknown"]
      .filter((winner) => winners.has(winner))
      .map((winner) =>
        el("li", {}, el("span", { class: `swatch ${winner}` }), capital(outcome(winner, game))),
      );
    const value = valueName === "grundy" ? "the Grundy value" : "the first player's margin";
    fill(
      byId("map-keys"),
      ...keys,
      valueName && el("li", {}, `The number is ${value}`),
      fixed && el("li", {}, "With ", el("code", {}, fixed.slice(0, 60))),
    );
  }

  return {
    name: "map",
    title: "Map",
    wants: ["map"],
    suits: (game) => game.has_map,
    show({ game, known: { map: chart } }) {
      if (!changed(byId("map"), chart)) return;
      if (chart && !isFault(chart)) return draw(chart, game, Number(chart.rows?.here));
      for (const id of ["map", "map-sizes", "map-keys", "map-note", "map-preview"]) fill(byId(id));
      fill(byId("map-cell"), chart ? sentence(chart.error) : "Solving every position…");
    },
  };
}
