// A tree or another graph that the library has laid out, as SVG.

import { el, svg } from "./dom.js";
import { capital, compact, grouped } from "./words.js";

const HEIGHT = 34;
const EDGE = 26;
/** A graph shrinks to this many pixels, for as long as it can be read. */
const TALLEST_GRAPH = 410;
/** A tree with more columns is drawn densely: large letters, short marks and no gaps. */
const MOST_ROOMY_COLUMNS = 44;
/** Below its `leastScale` a tree could not be read, so it scrolls. */
const ROOMY = { letter: 8.6, padding: 12, gap: 5, row: 66, pill: 1, leastScale: 0.68 };
const DENSE = { letter: 12, padding: 8, gap: 1.5, row: 92, pill: 1.5, leastScale: 0.48 };

/** @param {Spot} spot */
const label = (spot) => spot.name ?? `+${compact(spot.nodes)}`;

/**
 * A small label on a ground of its own, so that edges pass behind it.
 * @param {string} kind
 * @param {string} text
 * @param {[number, number]} centre
 * @param {number} scale
 */
function pill(kind, text, centre, scale) {
  const width = Math.max(16, text.length * 6.2 + 8);
  return svg(
    "g",
    { class: kind, transform: `translate(${centre}) scale(${scale})` },
    svg("rect", { x: -width / 2, y: -8, width, height: 16, rx: 8 }),
    svg("text", {}, text),
  );
}

/**
 * @param {Spot} spot
 * @param {typeof ROOMY} sizes
 */
const widthOf = (spot, sizes) =>
  Math.max(HEIGHT, label(spot).length * sizes.letter + sizes.padding);

/** @typedef {(spot: Spot) => number[]} Placing */

/**
 * @param {Spot} one
 * @param {Spot} other
 * @param {Placing} at
 */
function drawEdge(one, other, at) {
  const [[x1, y1], [x2, y2]] = [at(one), at(other)];
  return svg("line", {
    class: `edge ${(one.owner === other.owner && one.owner) || ""}`,
    x1,
    y1,
    x2,
    y2,
  });
}

/**
 * @param {{ spots: Spot[], regions: Region[] }} picture
 * @param {Game} game
 * @param {Dress} dress
 * @param {Placing} at
 * @param {typeof ROOMY} sizes
 */
function drawNodes({ spots, regions }, game, dress, at, sizes) {
  const dense = sizes === DENSE;
  return spots.map((spot) => {
    const width = widthOf(spot, sizes);
    const region = spot.region === null ? null : regions[spot.region];
    const kind = [
      spot.name === null ? "fold" : "node",
      spot.owner,
      region && `region-${Number(spot.region) % 3}`,
    ];
    const radius = spot.owner === "first" ? 4 : spot.owner === "second" ? HEIGHT / 2 : 11;
    const box = (/** @type {string} */ name, /** @type {number} */ more) =>
      svg("rect", {
        class: name,
        x: -width / 2 - more,
        y: -HEIGHT / 2 - more,
        width: width + 2 * more,
        height: HEIGHT + 2 * more,
        rx: radius + more,
      });
    const node = svg(
      "g",
      { class: kind.filter(Boolean).join(" "), transform: `translate(${at(spot)})` },
      box("ring", 4),
      box("shape", 0),
      svg("text", { class: "name" }, label(spot)),
    );
    const topsRegion = spot.parent === null || spots[spot.parent].region !== spot.region;
    const corner = spot.tag ?? ((topsRegion || !dense) && region?.mark);
    const lift = 8 * (sizes.pill - 1);
    if (corner)
      node.append(
        pill(
          spot.tag ? "tag" : "letter",
          corner,
          [3 - width / 2 - lift, 1 - HEIGHT / 2 - lift],
          sizes.pill,
        ),
      );
    if (spot.name === null) {
      node.setAttribute("role", "img");
      node.append(svg("title", {}, `${grouped(spot.nodes)} not drawn`));
      return node;
    }
    const spoken = [
      `Node ${spot.name}`,
      spot.tag,
      spot.owner && `taken by ${game.players[spot.owner]}`,
      region && `${region.name} region`,
    ];
    const { mark } = dress(node, spot.name, spoken.filter(Boolean).join(", "));
    if (mark)
      node.append(pill("mark", dense ? mark[0] : mark, [0, HEIGHT / 2 + 5 + lift], sizes.pill));
    node.append(svg("title", {}, node.getAttribute("aria-label")));
    return node;
  });
}

/**
 * @param {string} kind
 * @param {[number, number]} size
 * @param {[number, number]} scales The least and the most that it may be drawn at.
 * @param {(Element | null)[]} parts
 */
function sheet(kind, [width, height], [least, most], parts) {
  const made = svg("svg", { class: kind, viewBox: `0 0 ${width} ${height}` }, ...parts);
  made.style.setProperty("--least", `${width * least}px`);
  made.style.setProperty("--most", `${width * most}px`);
  return made;
}

/**
 * @param {TreePicture} picture
 * @param {Game} game
 * @param {Dress} dress
 */
export function drawTree(picture, game, dress) {
  const { spots } = picture;
  const columns = Math.max(...spots.map((spot) => spot.column));
  const rows = Math.max(...spots.map((spot) => spot.row));
  const dense = columns > MOST_ROOMY_COLUMNS;
  const sizes = dense ? DENSE : ROOMY;
  const widest = Math.max(...spots.map((spot) => widthOf(spot, sizes)));
  // A small tree has room to spread.
  const half = Math.max(widest / 2 + sizes.gap, Math.min(32, 420 / columns));
  const side = widest / 2 + 14;
  /** @type {Placing} */
  const at = (spot) => [side + spot.column * half, EDGE + 8 * sizes.pill + spot.row * sizes.row];
  return sheet(
    dense ? "tree dense" : "tree",
    [2 * side + columns * half, 2 * EDGE + 20 * sizes.pill + rows * sizes.row],
    [sizes.leastScale, dense ? 0.8 : rows > 4 ? 0.95 : 1.15],
    [
      ...spots.map((spot) =>
        spot.parent === null ? null : drawEdge(spots[spot.parent], spot, at),
      ),
      ...drawNodes(picture, game, dress, at, sizes),
    ],
  );
}

/**
 * @param {GraphPicture} picture
 * @param {Game} game
 * @param {Dress} dress
 */
export function drawGraph({ spots, edges }, game, dress) {
  const widest = Math.max(...spots.map((spot) => widthOf(spot, ROOMY)));
  // Spots stand ten steps apart at the least.
  const step = Math.max(ROOMY.row, widest + 24) / 10;
  const side = widest / 2 + 14;
  /** @type {Placing} */
  const at = (spot) => [side + spot.column * step, EDGE + 8 + spot.row * step];
  const [right, bottom] = [0, 1].map((axis) => Math.max(...spots.map((spot) => at(spot)[axis])));
  const height = bottom + EDGE + 12;
  return sheet(
    "tree",
    [right + side, height],
    [ROOMY.leastScale, Math.max(ROOMY.leastScale, Math.min(1.15, TALLEST_GRAPH / height))],
    [
      ...edges.map(([one, other]) => drawEdge(spots[one], spots[other], at)),
      ...drawNodes({ spots, regions: [] }, game, dress, at, ROOMY),
    ],
  );
}

/**
 * @param {TreePicture} picture
 * @returns {(string | Node)[][]}
 */
export function regionKeys({ spots, regions }) {
  const keys = regions.map(({ mark, name, nodes }, index) => [
    el("span", { class: `swatch region-${index % 3}` }, mark),
    `${capital(name)}: ${grouped(nodes)}`,
  ]);
  const folded = spots.some((spot) => spot.name === null);
  return folded ? [...keys, [el("span", { class: "swatch fold" }, "+n"), "Nodes not drawn"]] : keys;
}
