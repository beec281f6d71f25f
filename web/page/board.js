// A board of any kind, with its keyboard. The views say how each part looks.

import { button, changed, el, fill, reveal } from "./dom.js";
import { drawParts } from "./parts.js";
import { drawPool, plainTile, totalBar } from "./pool.js";
import { drawGraph, drawTree, regionKeys } from "./tree.js";
import { capital, grouped, token } from "./words.js";

/** @type {Record<string, [number, number] | undefined>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Element} element */
function centre(element) {
  const box = (element.querySelector(":scope > .shape") ?? element).getBoundingClientRect();
  return [box.left + box.width / 2, box.top + box.height / 2];
}

/**
 * The nearest part in a direction. Sideways that keeps to the row.
 * @param {Element} from
 * @param {HTMLElement[]} parts
 * @param {[number, number]} direction
 */
function neighbour(from, parts, [right, down]) {
  const [x, y] = centre(from);
  const ahead = parts.flatMap((part) => {
    const [partX, partY] = centre(part);
    const [across, below] = [partX - x, partY - y];
    const distance = Math.abs(across) + Math.abs(below) * 1000;
    return across * right + below * down > 4 ? [{ part, distance }] : [];
  });
  return ahead.sort((one, other) => one.distance - other.distance)[0]?.part;
}

export class BoardPanel {
  #frame = el("div", { class: "frame", role: "group", "aria-label": "Board" });
  #below = el("div");
  #keys = el("ul", { class: "keys" });
  #zoom = button(
    { class: "zoom", "aria-pressed": "false" },
    () => this.#toggleFit(),
    "Fit the whole board",
  );
  #play;
  /** The one part that Tab stops at. Arrow keys reach the others. */
  #stop = "";

  /**
   * @param {HTMLElement} container
   * @param {(move: string) => void} [play] Without it the board is only a picture.
   */
  constructor(container, play) {
    this.#play = play;
    container.append(
      this.#frame,
      this.#below,
      el("div", { class: "foot" }, this.#keys, this.#zoom),
    );
    new ResizeObserver(() => this.#offerZoom()).observe(this.#frame);
    if (!play) return;
    /** @type {(event: Event, name: string) => string | null | undefined} */
    const valueAt = ({ target }, name) =>
      target instanceof Element ? target.closest(`[${name}]`)?.getAttribute(name) : null;
    const moveAt = (/** @type {Event} */ event) => valueAt(event, "data-move");
    this.#frame.addEventListener("click", (event) => {
      const move = moveAt(event);
      // The second click of a double click would land on the next position.
      if (move && event.detail < 2) play(move);
    });
    this.#frame.addEventListener("focusin", (event) =>
      this.#stopAt(valueAt(event, "data-key") ?? this.#stop),
    );
    this.#frame.addEventListener("keydown", (event) => {
      const [move, direction] = [moveAt(event), DIRECTIONS[event.key]];
      if (!valueAt(event, "data-key") || event.altKey || event.ctrlKey || event.metaKey) return;
      if (!direction && event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      const from = /** @type {Element} */ (event.target);
      if (direction) neighbour(from, this.#parts(), direction)?.focus();
      else if (move && !event.repeat) play(move);
    });
  }

  #parts() {
    return /** @type {HTMLElement[]} */ ([...this.#frame.querySelectorAll("[data-key]")]);
  }

  /** @param {string} key */
  #stopAt(key) {
    const parts = this.#parts();
    const stop = parts.find((part) => part.dataset.key === key) ?? parts[0];
    for (const part of parts) part.setAttribute("tabindex", part === stop ? "0" : "-1");
    this.#stop = key;
  }

  #toggleFit() {
    this.#zoom.ariaPressed = String(this.#frame.classList.toggle("fitted"));
    this.#offerZoom();
  }

  #offerZoom() {
    const { classList, scrollWidth, clientWidth } = this.#frame;
    const canFit = this.#frame.querySelector(".tree");
    const fitted = classList.contains("fitted");
    const scrolls = classList.toggle("scrolls", scrollWidth > clientWidth);
    this.#zoom.hidden = !canFit || (!fitted && !scrolls);
  }

  /**
   * Replaces the picture. If the part with the focus is gone, the nearest one gets it.
   * @param {import("./dom.js").Child[]} children
   */
  #redraw(...children) {
    const focused = this.#frame.querySelector(":focus");
    const [x, y] = focused ? centre(focused) : [];
    fill(this.#frame, ...children);
    if (!focused || this.#frame.querySelector(":focus")) return;
    const far = (/** @type {Element} */ part) =>
      Math.hypot(centre(part)[0] - x, centre(part)[1] - y);
    this.#parts()
      .sort((one, other) => far(one) - far(other))[0]
      ?.focus({ preventScroll: true });
  }

  /**
   * @param {Scene} scene Each of its board's moves that the picture lacks gets a tile below it.
   * @param {(move: string) => Look} look
   * @param {(string | Node)[][]} keys What the marks mean.
   * @param {string | null} [focus] The move to scroll to, when it changes.
   */
  show({ game, board }, look, keys, focus) {
    const { picture } = board;
    const spare = new Set(this.#play || picture.kind === "text" ? board.moves : []);
    /** @type {Dress} */
    const dress = (element, move, spoken, key = move ?? "") => {
      const looks = move === null ? { state: "", mark: "", brief: "", spoken: "" } : look(move);
      element.setAttribute("class", `${element.getAttribute("class")} ${looks.state}`);
      element.setAttribute("role", this.#play ? "button" : "img");
      element.setAttribute("aria-label", [spoken, looks.spoken].filter(Boolean).join(", "));
      element.setAttribute("data-key", key);
      if (this.#play) {
        element.setAttribute("tabindex", "-1");
        element.ariaDisabled = String(!/\b(legal|frees)\b/.test(looks.state));
      }
      if (move !== null) {
        element.setAttribute(this.#play ? "data-move" : "data-at", move);
        spare.delete(move);
      }
      return looks;
    };
    /** @type {Side[]} */
    const sides = ["first", "second"];
    /** @type {(string | Node)[][]} */
    const legend = sides.map((side) => [token(side), capital(game.players[side])]);
    /** @type {import("./dom.js").Child} */
    let drawn = drawParts(picture, { game, board, dress });
    if (drawn instanceof Element) {
      const swatch = (/** @type {string} */ kind) => el("span", { class: `swatch ${kind}` });
      if (drawn.querySelector(".changed:not(.gone)"))
        legend.push([swatch("changed"), "The last move"]);
      if (drawn.querySelector(".changed.gone"))
        legend.push([swatch("gone"), "Taken by the last move"]);
      if (drawn.querySelector(".winning")) legend.push([swatch("winning"), "The winning line"]);
      if (drawn.querySelector(".gap.legal"))
        legend.push(["A gap plays the move between its neighbours"]);
    } else if (picture.kind === "tree") {
      drawn = drawTree(picture, game, dress);
      legend.push(...regionKeys(picture));
    } else if (picture.kind === "graph") {
      drawn = drawGraph(picture, game, dress);
      if (picture.left_out) legend.push([`Nodes not drawn: ${grouped(picture.left_out)}`]);
    } else if (picture.kind === "pool") {
      drawn = drawPool(picture, game, dress);
      if (picture.left_out)
        legend.push([`${grouped(picture.left_out)} larger numbers are not drawn`]);
    } else if (picture.kind === "text") {
      drawn = el("pre", { class: "drawn" }, picture.lines.join("\n"));
    }
    const tiles = [...spare].map((move) => plainTile(move, dress));
    this.#redraw(drawn, tiles.length > 0 && el("div", { class: "tiles spare" }, ...tiles));
    const caption = board.caption !== board.status && board.caption;
    fill(
      this.#below,
      picture.kind === "pool" && totalBar(picture),
      caption && el("p", { class: "help caption" }, caption),
    );
    fill(this.#keys, ...[...legend, ...keys].map((key) => el("li", {}, ...key)));
    if (this.#play) this.#stopAt(this.#stop);
    this.#offerZoom();
    if (changed(this.#frame, board.label, focus)) {
      const parts = this.#parts();
      const isIt = (/** @type {HTMLElement} */ { dataset }) =>
        (dataset.move ?? dataset.at) === focus;
      reveal(this.#frame, parts.find(isIt) ?? this.#frame.querySelector(".changed") ?? parts[0]);
    }
  }
}
