// The place, in the address after its #. That part is never sent, so no header limit applies.

/** Browsers refuse much longer addresses. Such a place is kept in the history entry alone. */
const LONGEST = 500_000;
const TOO_LARGE = "too-large-to-bookmark";
/** Where no space would stand. */
const PLAIN_PLUS = /^\+|\+\+|\+$/;
const NAMES = ["game", "position", "moves", "solver", "view", "expected", "source"];
/** @type {Record<string, string[] | undefined>} */
const CHOICES = { solver: ["first", "second"], view: ["play", "trace", "map"] };

/**
 * @param {URLSearchParams | string} text
 * @returns {Place}
 */
export function placeOf(text) {
  const query = new URLSearchParams(text);
  const [game, position, moves, solver, view, expected, source] = NAMES.map(
    (name) => query.get(name) ?? "",
  );
  return {
    game,
    position,
    moves: moves.split(",").filter(Boolean),
    solver: solver === "first" || solver === "second" ? solver : "",
    view,
    expected,
    source,
  };
}

/**
 * Writes each `+` of the query's position as `code`, if any of them stands where no space would.
 * @param {string} query
 * @param {string} code
 */
function escapePluses(query, code) {
  return query.replace(/(?<=(?:^|&)position=)[^&]*/, (position) =>
    PLAIN_PLUS.test(position) ? position.replaceAll("+", code) : position,
  );
}

/** @param {Place} place */
export function queryOf(place) {
  const pairs = Object.entries({ ...place, moves: place.moves.join(",") });
  const query = new URLSearchParams(pairs.filter(([, value]) => value))
    .toString()
    .replace(/%(5B|5D|2C|3D|3A)/g, decodeURIComponent);
  return escapePluses(query, "%20");
}

/**
 * Whether a word is another with one letter lost or added, or with its letters mixed up.
 * @param {string} word
 * @param {string} other
 */
function resembles(word, other) {
  const [short, long] = [word.toLowerCase(), other].sort((one, two) => one.length - two.length);
  const rest = [...short].reduce((left, letter) => left.replace(letter, ""), long);
  return rest.length <= 1;
}

/**
 * What is not understood, if anything. `query` is changed into what may have been meant.
 * @param {URLSearchParams} query
 */
function objection(query) {
  const faults = [];
  for (const name of new Set(query.keys())) {
    const [values, choices] = [query.getAll(name), CHOICES[name]];
    const shown = `\`${name.slice(0, 40)}\``;
    if (!NAMES.includes(name)) {
      const meant = NAMES.find((known) => resembles(name, known) && !query.has(known));
      const advice = meant ? `did you mean \`${meant}\`?` : "values go after `position=`.";
      faults.push(`It has no part named ${shown}; ${advice}`);
      query.delete(name);
      const position = `${query.get("position") ?? ""} ${name}=${values[0]}`.trim();
      if (values[0]) query.set(meant ?? "position", meant ? values[0] : position);
    } else if (new Set(values).size > 1) {
      faults.push(`It gives ${shown} more than once.`);
    } else if (values[0] && choices && !choices.includes(values[0])) {
      faults.push(
        `${shown} is one of ${choices.join(", ")}, and not \`${values[0].slice(0, 40)}\`.`,
      );
      query.delete(name);
    }
  }
  return faults.join(" ");
}

/**
 * With a `fault`, the place is only a guess at what was meant.
 * @returns {{place: Place, fault: string}}
 */
export function readAddress() {
  const own = history.state ?? location.hash.slice(1);
  if (own === TOO_LARGE)
    return { place: placeOf(""), fault: "Its position was too large for a link." };
  const isMisplaced = !own && NAMES.some((name) => new URLSearchParams(location.search).has(name));
  const given = isMisplaced ? location.search.slice(1) : own;
  const text = escapePluses(given, "%2B");
  const query = new URLSearchParams(text);
  const faults = [
    isMisplaced && "A position goes after `#`, and not after `?`.",
    text !== given && "In an address `+` means a space; write `%2B` for the sign.",
    objection(query),
  ];
  return { place: placeOf(query), fault: faults.filter(Boolean).join(" ") };
}

/** Whether the address alone leads back to this place. @param {Place} place */
export const fitsLink = (place) => queryOf(place).length <= LONGEST;

/**
 * @param {Place} place
 * @param {"push" | "replace"} how
 */
export function writeAddress(place, how) {
  const query = queryOf(place);
  if (query === (history.state ?? location.hash.slice(1))) return;
  const fits = query.length <= LONGEST;
  history[`${how}State`](fits ? null : query, "", `#${fits ? query : TOO_LARGE}`);
}
