// The static page as a whole: its size, its answers beside the server's, and another browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { siteBytes, startFirefox } from "./harness.js";
import { hosted, scenario, served } from "./scenario.js";

test("all of the static page takes under 1.5 MB compressed", () => {
  const bytes = siteBytes();
  assert.ok(bytes > 500_000 && bytes < 1_500_000, `${bytes} bytes`);
});

// WebAssembly has addresses of 32 bits, so these have values and tables that pass them.
const LARGE = [
  "can-i-win max=26 total=250",
  "can-i-win max=40 total=150",
  "can-i-win pool=[5000000000,7000000001,4294967296] total=9294967297",
  "coloring root=[4294967297,1,2,3,4] x=4294967297",
  "coloring grid=6x6",
  "nim piles=[4294967296,4294967299,1]",
  "kayles n=4294967301",
  "subtraction take=[1,4294967297] n=12",
  "nim-game n=4294967298",
  "stone-game-vii stones=[5000000000,3,1,4,2]",
  "connect-four width=5 height=4",
  "mnk width=4 height=4 k=3",
];

scenario(
  "the browser's solver gives the server's answers",
  async ({ page, open }) => {
    await open("");
    const { games } = await (await fetch(`${served.address}games`)).json();
    const examples = games.flatMap(({ name, examples }) =>
      examples.map(({ text }) => `${name} ${text}`),
    );
    for (const text of [...examples, ...LARGE]) {
      const request = { method: "POST", headers: { "content-type": "application/json" } };
      const body = JSON.stringify({ want: "verdict", text });
      const native = await (await fetch(`${served.address}ask`, { ...request, body })).json();
      const own = await page.evaluate(async (position) => {
        const { ask } = await import("./api.js");
        return ask("verdict", { position }, new AbortController().signal);
      }, text);
      assert.equal(own.status, "solved", text);
      for (const name of ["result", "winner", "margin", "grundy", "best_move"])
        assert.equal(own[name], native[name], `${name} of ${text}`);
    }
  },
  { sites: { hosted } },
);

test("Firefox plays a board and a written game, served and static", async (context) => {
  const browser = await startFirefox();
  context.after(() => browser.close());
  for (const site of [served, hosted]) {
    const page = await browser.newPage();
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    const ready = () => page.waitForSelector("body:not([data-busy])");
    const click = (selector) => page.click(selector).then(ready);
    const all = (selector, name) =>
      page.$$eval(selector, (found, key) => found.map(({ dataset }) => dataset[key]), name);
    await page.goto(`${site.address}#game=mnk&position=width=3+height=3+k=3`).then(ready);
    for (const square of ["b2", "b3", "a1", "c1", "c3"]) await click(`[data-move="${square}"]`);
    assert.deepEqual(await all("[data-answer]", "answer"), ["true"]);
    assert.equal((await all(".square.winning", "key")).length, 3);
    await click("#write");
    assert.deepEqual(await all("[data-move].win", "move"), ["2"]);
    await page.type("#source", "?");
    await page.waitForSelector("#painted .faulty");
    assert.deepEqual(problems, []);
  }
});
