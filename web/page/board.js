// A board of any kind, with its keyboard. The views say how each part looks.

import { button, changed, el, fill, reveal } from "./dom.js";
import { drawPool, plainTile, totalBar } from "./pool.js";
import { drawGraph, drawTree, regionKeys } from "./tree.js";
import { capital, grouped, token } from "./words.js";

/** @type {Record<string, [number, number] | undefined>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Element} element */
function centre(element) {
  const box = (element.querySelector(".shape") ?? element).getBoundingClientRect();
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
    const moveAt = (/** @type {Event} */ { target }) =>
      target instanceof Element ? target.closest("[data-move]")?.getAttribute("data-move") : null;
    this.#frame.addEventListener("click", (event) => {
      const move = moveAt(event);
      // The second click of a double click would land on the next position.
      if (move && event.detail < 2) play(move);
    });
    this.#frame.addEventListener("focusin", (event) => this.#stopAt(moveAt(event) ?? this.#stop));
    this.#frame.addEventListener("keydown", (event) => {
      const [move, direction] = [moveAt(event), DIRECTIONS[event.key]];
      if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
      if (!direction && event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      const from = /** @type {Element} */ (event.target);
      if (direction) neighbour(from, this.#parts(), direction)?.focus();
      else if (!event.repeat) play(move);
    });
  }

  #parts() {
    return /** @type {HTMLElement[]} */ ([...this.#frame.querySelectorAll("[data-move]")]);
  }

  /** @param {string} move */
  #stopAt(move) {
    const parts = this.#parts();
    const stop = parts.find((part) => part.dataset.move === move) ?? parts[0];
    for (const part of parts) part.setAttribute("tabindex", part === stop ? "0" : "-1");
    this.#stop = move;
  }

  #toggleFit() {
    this.#zoom.ariaPressed = String(this.#frame.classList.toggle("fitted"));
    this.#offerZoom();
  }

  #offerZoom() {
    const { classList, scrollWidth, clientWidth } = this.#frame;
    const fitted = classList.contains("fitted") && this.#frame.querySelector("svg");
    const scrolls = classList.toggle("scrolls", scrollWidth > clientWidth);
    this.#zoom.hidden = !fitted && !scrolls;
  }

  /**
   * @param {Scene} scene
   * @param {(move: string) => Look} look
   * @param {(string | Node)[][]} keys What the marks mean.
   * @param {string | null} [focus] The move to scroll to, when it changes.
   */
  show({ game, board }, look, keys, focus) {
    const { picture } = board;
    /** @type {Dress} */
    const dress = (element, move, spoken) => {
      const looks = look(move);
      element.setAttribute("class", `${element.getAttribute("class")} ${looks.state}`);
      element.setAttribute("role", this.#play ? "button" : "img");
      element.setAttribute("aria-label", [spoken, looks.spoken].filter(Boolean).join(", "));
      element.setAttribute("data-move", move);
      element.setAttribute("data-key", move);
      if (this.#play) {
        element.setAttribute("tabindex", "-1");
        element.ariaDisabled = String(!board.moves.includes(move));
      }
      return looks;
    };
    /** @type {Side[]} */
    const sides = ["first", "second"];
    /** @type {(string | Node)[][]} */
    const legend = sides.map((side) => [token(side), capital(game.players[side])]);
    if (picture.kind === "tree") {
      fill(this.#frame, drawTree(picture, game, dress));
      fill(this.#below);
      legend.push(...regionKeys(picture));
    } else if (picture.kind === "graph") {
      fill(this.#frame, drawGraph(picture, game, dress));
      fill(this.#below);
      if (picture.left_out) legend.push([`Nodes not drawn: ${grouped(picture.left_out)}`]);
    } else if (picture.kind === "pool") {
      fill(this.#frame, drawPool(picture, game, dress));
      fill(this.#below, totalBar(picture));
      if (picture.left_out)
        legend.push([`${grouped(picture.left_out)} larger numbers are not drawn`]);
    } else {
      fill(
        this.#frame,
        picture.kind === "text" && el("pre", { class: "drawn" }, picture.lines.join("\n")),
        el("div", { class: "tiles" }, ...board.moves.map((move) => plainTile(move, dress))),
      );
      fill(this.#below);
    }
    fill(this.#keys, ...[...legend, ...keys].map((key) => el("li", {}, ...key)));
    if (this.#play) this.#stopAt(this.#stop);
    this.#offerZoom();
    if (changed(this.#frame, board, focus)) {
      const parts = this.#parts();
      reveal(this.#frame, parts.find((part) => part.dataset.move === focus) ?? parts[0]);
    }
  }
}
