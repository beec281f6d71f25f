// A tree that the library has laid out, as SVG.

import { el, svg } from "./dom.js";
import { capital, compact, grouped } from "./words.js";

const HEIGHT = 34;
const EDGE = 26;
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
 * @param {TreePicture} picture
 * @param {Game} game
 * @param {Dress} dress
 */
export function drawTree({ spots, regions }, game, dress) {
  const columns = Math.max(...spots.map((spot) => spot.column));
  const rows = Math.max(...spots.map((spot) => spot.row));
  const dense = columns > MOST_ROOMY_COLUMNS;
  const sizes = dense ? DENSE : ROOMY;
  /** @param {string} text */
  const widthOf = (text) => Math.max(HEIGHT, text.length * sizes.letter + sizes.padding);
  const widest = Math.max(...spots.map((spot) => widthOf(label(spot))));
  // A small tree has room to spread.
  const half = Math.max(widest / 2 + sizes.gap, Math.min(32, 420 / columns));
  const side = widest / 2 + 14;
  /** @param {Spot} spot */
  const at = (spot) => [side + spot.column * half, EDGE + 8 * sizes.pill + spot.row * sizes.row];

  const edges = spots.map((spot) => {
    if (spot.parent === null) return null;
    const parent = spots[spot.parent];
    const [[x1, y1], [x2, y2]] = [at(parent), at(spot)];
    return svg("line", {
      class: `edge ${(spot.owner === parent.owner && spot.owner) || ""}`,
      x1,
      y1,
      x2,
      y2,
    });
  });

  const nodes = spots.map((spot) => {
    const width = widthOf(label(spot));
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
      node.append(
        pill("mark", dense ? mark.split(" ")[0] : mark, [0, HEIGHT / 2 + 5 + lift], sizes.pill),
      );
    node.append(svg("title", {}, node.getAttribute("aria-label")));
    return node;
  });

  const width = 2 * side + columns * half;
  const viewBox = `0 0 ${width} ${2 * EDGE + 20 * sizes.pill + rows * sizes.row}`;
  const tree = svg("svg", { class: dense ? "tree dense" : "tree", viewBox }, ...edges, ...nodes);
  tree.style.setProperty("--least", `${width * sizes.leastScale}px`);
  tree.style.setProperty("--most", `${width * (dense ? 0.8 : rows > 4 ? 0.95 : 1.15)}px`);
  return tree;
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
