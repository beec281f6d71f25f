// What the browser remembers for the page. Where storage is refused or full, it is simply forgotten.

/**
 * @param {"localStorage" | "sessionStorage"} where
 * @param {string} name
 */
export function stored(where, name) {
  const key = `forcedwin.${name}`;
  return {
    get() {
      try {
        return window[where].getItem(key);
      } catch {
        return null;
      }
    },
    /** @param {string} value */
    set(value) {
      try {
        // If the new value does not fit, the old one must not pass for it.
        window[where].removeItem(key);
        window[where].setItem(key, value);
      } catch {
        return;
      }
    },
  };
}
