// Joins the session to the panels.

import { good, hasNewGames, hasServer, isFault, loadGames } from "./api.js";
import { button, byId, changed, choice, el, fill } from "./dom.js";
import { editorPanel } from "./editor.js";
import { fieldsPanel } from "./fields.js";
import { limitsPanel } from "./limits.js";
import { mapView } from "./map.js";
import { showNotice } from "./notice.js";
import { pastePanel } from "./paste.js";
import { playView } from "./play.js";
import { Session } from "./session.js";
import { traceView } from "./trace.js";
import { showFailure, showVerdict } from "./verdict.js";

/** How often a server with game files is asked whether they have been edited. */
const FOLLOW_MS = 1000;

/** @type {View[]} */
const views = [];
const session = new Session([], views, draw);
const switcher = /** @type {HTMLSelectElement} */ (byId("games"));
const fields = fieldsPanel(session);
const editor = editorPanel(session);

/**
 * @param {string} position
 * @param {Partial<Place>} more
 */
function open(position, more = {}) {
  fields.reset();
  session.go({ game: session.game.name, position, moves: [], ...more });
}

/** @param {string} position */
function openCell(position) {
  open(position, { view: "" });
  // The map is gone, and must not take the keyboard's place with it.
  byId("views").querySelector("button")?.focus();
}

/** @param {Game} game */
function showGame(game) {
  const isDraft = !session.games.includes(game);
  fill(
    switcher,
    ...session.games.map(({ name, title }) => el("option", { value: name }, title)),
    isDraft && el("option", {}, "Your game"),
  );
  switcher.selectedIndex = isDraft ? session.games.length : session.games.indexOf(game);
  const examples = game.examples.map(({ caption, text }) =>
    button({ class: "chip", title: text }, () => open(text), caption),
  );
  fill(byId("examples"), ...examples);
  byId("title").textContent = game.title;
}

function draw() {
  const { place, game, view, known } = session;
  const board = good(known.board);
  if (changed(switcher, game)) showGame(game);
  if (changed(byId("views"), view, game)) {
    /** @param {View} next */
    const switchTo = (next) => session.go({ view: next === views[0] ? "" : next.name });
    fill(
      byId("views"),
      ...session.offered.map((each) => choice(each.title, each === view, () => switchTo(each))),
    );
  }
  document.body.toggleAttribute("data-busy", session.busy);
  byId("limits").hidden = hasServer && !place.source;
  fields.show(game, board);
  editor.show();
  showNotice(session);
  showVerdict(session);
  // Until the new board comes, the old one holds its room but takes no clicks.
  byId("stage").classList.toggle("stale", !known.board);
  if (!known.board) return;
  byId("rules").textContent = (board ?? game).rules;
  byId("stage").hidden = !board;
  for (const each of views) byId(`${each.name}-view`).hidden = each !== view;
  if (!board) return;
  document.title = `${game.title}: ${place.position.slice(0, 50)} · forcedwin`;
  view.show({ place, game, board, known });
}

/** @param {string} chosen */
function showInput(chosen) {
  const kinds = Object.entries({ fields: "Fields", paste: "Paste" });
  for (const [id] of kinds) byId(id).hidden = id !== chosen;
  fill(
    byId("inputs"),
    ...kinds.map(([id, title]) => choice(title, id === chosen, () => showInput(id))),
  );
}

async function followFiles() {
  const listing = !document.hidden && (await hasNewGames()) ? good(await loadGames()) : undefined;
  if (listing) {
    session.games = listing.games;
    session.followAddress();
  }
  setTimeout(followFiles, FOLLOW_MS);
}

/** @param {Listing} listing */
function start({ games, revision }) {
  session.games = games;
  views.push(playView(session), traceView(), mapView(openCell));
  pastePanel(session);
  showInput("fields");
  switcher.addEventListener("change", () => {
    const { name, examples } = session.games[switcher.selectedIndex];
    session.go({
      game: name,
      source: "",
      position: examples[0]?.text ?? "",
      moves: [],
      solver: "",
    });
  });
  addEventListener("popstate", () => {
    fields.reset();
    session.followAddress();
  });
  // A page that the browser kept for its back button has lost its requests.
  addEventListener("pageshow", (event) => event.persisted && session.busy && session.restart());
  session.followAddress();
  if (typeof revision === "number") setTimeout(followFiles, FOLLOW_MS);
}

limitsPanel(() => session.lacksAnswers && session.restart());
const listing = await loadGames();
if (isFault(listing)) showFailure(listing, () => location.reload());
else start(listing);
