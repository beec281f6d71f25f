// Joins the session to the panels.

import { good, isFault, loadGames } from "./api.js";
import { button, byId, changed, choice, el, fill } from "./dom.js";
import { fieldsPanel } from "./fields.js";
import { mapView } from "./map.js";
import { pastePanel } from "./paste.js";
import { playView } from "./play.js";
import { Session } from "./session.js";
import { traceView } from "./trace.js";
import { showFailure, showVerdict } from "./verdict.js";

/** @param {Game[]} games */
function start(games) {
  /** @type {View[]} */
  const views = [];
  const session = new Session(games, views, draw);
  /** @param {string} position */
  const openCell = (position) => {
    open(session.game, position, { view: "" });
    // The map is gone, and must not take the keyboard's place with it.
    byId("views").querySelector("button")?.focus();
  };
  views.push(playView(session), traceView(), mapView(openCell));
  const fields = fieldsPanel(session);
  pastePanel(session);
  showInput("fields");

  /**
   * @param {Game} game
   * @param {string} position
   * @param {Partial<Place>} more
   */
  function open(game, position, more = {}) {
    fields.reset();
    session.go({ game: game.name, position, moves: [], ...more });
  }

  const switcher = /** @type {HTMLSelectElement} */ (byId("games"));
  fill(switcher, ...games.map(({ name, title }) => el("option", { value: name }, title)));
  switcher.addEventListener("change", () => {
    const { name, examples } = games[switcher.selectedIndex];
    session.go({ game: name, position: examples[0]?.text ?? "", moves: [], solver: "" });
  });

  /** @param {Game} game */
  function showGame(game) {
    switcher.value = game.name;
    const examples = game.examples.map(({ caption, text }) =>
      button({ class: "chip", title: text }, () => open(game, text), caption),
    );
    fill(byId("examples"), ...examples);
    byId("rules").textContent = game.rules;
    byId("title").textContent = game.title;
  }

  function draw() {
    const { place, game, view, known } = session;
    const board = good(known.board);
    if (changed(byId("games"), game)) showGame(game);
    if (changed(byId("views"), view, game)) {
      /** @param {View} next */
      const switchTo = (next) => session.go({ view: next === views[0] ? "" : next.name });
      fill(
        byId("views"),
        ...session.offered.map((each) => choice(each.title, each === view, () => switchTo(each))),
      );
    }
    document.body.toggleAttribute("data-busy", session.busy);
    fields.show(game, board);
    showVerdict(session);
    // Until the new board comes, the old one holds its room but takes no clicks.
    byId("stage").classList.toggle("stale", !known.board);
    if (!known.board) return;
    byId("stage").hidden = !board;
    for (const each of views) byId(`${each.name}-view`).hidden = each !== view;
    if (!board) return;
    document.title = `${game.title}: ${place.position.slice(0, 50)} · forcedwin`;
    view.show({ place, game, board, known });
  }

  addEventListener("popstate", () => {
    fields.reset();
    session.followAddress();
  });
  // A page that the browser kept for its back button has lost its requests.
  addEventListener("pageshow", (event) => event.persisted && session.restart());
  session.followAddress();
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

const games = await loadGames();
if (isFault(games)) showFailure(games, () => location.reload());
else start(games);
