// Builds and updates elements. Every string becomes a text node, and never markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | false | null | undefined>} Attributes */

/** @param {Child[]} children */
const present = (children) => children.flatMap((child) => (child ? [child] : []));

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function built(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value || value === 0) element.setAttribute(name, String(value));
  }
  element.append(...present(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return built(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return built(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Attributes} attributes
 * @param {() => void} action
 * @param {Child[]} children
 */
export function button(attributes, action, ...children) {
  const made = el("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", () => made.ariaDisabled === "true" || action());
  return made;
}

/**
 * One of a row of buttons, of which one is chosen.
 * @param {string} label
 * @param {boolean} chosen
 * @param {() => void} action
 */
export function choice(label, chosen, action) {
  return button({ "data-key": label, "aria-pressed": String(chosen) }, action, label);
}

/**
 * @param {string} label
 * @param {() => string | undefined} text Nothing is copied if it gives nothing.
 */
export function copyButton(label, text) {
  const SHOWN_MS = 1500;
  const made = button(
    { "data-key": label, "aria-live": "polite" },
    async () => {
      const wanted = text();
      // Only a secure page has a clipboard.
      const copied =
        wanted &&
        (await navigator.clipboard?.writeText(wanted).then(
          () => true,
          () => false,
        ));
      made.textContent = copied ? "Copied" : "Not copied";
      setTimeout(() => (made.textContent = label), SHOWN_MS);
    },
    label,
  );
  return made;
}

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * Replaces the content. Focus passes to the new element with the same `data-key`, or else to the
 * container, so that a keyboard never loses its place.
 * @param {HTMLElement} container
 * @param {Child[]} children
 */
export function fill(container, ...children) {
  const focused = container.contains(document.activeElement) ? document.activeElement : null;
  container.replaceChildren(...present(children));
  if (!focused) return;
  const key = CSS.escape(focused.getAttribute("data-key") ?? "");
  const heir = /** @type {HTMLElement | null} */ (container.querySelector(`[data-key="${key}"]`));
  if (!heir) container.tabIndex = -1;
  (heir ?? container).focus({ preventScroll: true });
}

/** @type {WeakMap<Element, unknown[]>} */
const shown = new WeakMap();

/**
 * Whether the element last showed other things. Redrawing the same would lose a selection, and
 * make a live region repeat itself.
 * @param {Element} element
 * @param {unknown[]} things
 */
export function changed(element, ...things) {
  const last = shown.get(element);
  shown.set(element, things);
  return last?.length !== things.length || things.some((thing, index) => thing !== last[index]);
}

/**
 * Scrolls `frame` alone, and not the page, if `target` is out of its sight.
 * @param {Element} frame
 * @param {Element | null | undefined} target
 */
export function reveal(frame, target) {
  if (!target) return;
  const [outer, inner] = [frame.getBoundingClientRect(), target.getBoundingClientRect()];
  if (inner.width < outer.width / 2 && (inner.left < outer.left || inner.right > outer.right)) {
    frame.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
  }
  if (inner.top < outer.top || inner.bottom > outer.bottom) {
    frame.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
  }
}
