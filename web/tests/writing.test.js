// Games of the user's own: written on the page, or in a file that the server follows.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { settled, startServer } from "./harness.js";
import { LIMITS, hosted, scenario, served } from "./scenario.js";

const COUNTDOWN = readFileSync(join(import.meta.dirname, "countdown.lua"), "utf8");

async function edit(page, from, to) {
  const text = await page.locator("#source").inputValue();
  assert.ok(text.includes(from));
  await page.locator("#source").fill(text.replace(from, to));
}

scenario(
  "a game is written beside its board, and a link carries it",
  async ({ page, open, press, move, sees, marked }) => {
    const sent = [];
    page.on("request", (request) => sent.push(request.postData() ?? ""));
    await open("");
    await press("Write a game");
    assert.deepEqual(await marked("win"), ["2"]);
    await edit(page, "math.min(3,", "math.min(4,");
    await sees("#verdict", /false.*n=10/);
    await settled(page);
    await move(4);
    await press("Copy link");
    await sees("#editor-tools", "Copied");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
    await open(new URL(link).hash.slice(1));
    assert.match(await page.locator("#source").inputValue(), /math.min\(4,/);
    assert.deepEqual(await marked("win"), ["1"]);
    assert.ok(!sent.some((body) => body.includes("math.min")));
  },
);

scenario(
  "errors stand at their line, and the sandbox holds",
  async ({ page, open, press, sees, answer }) => {
    await open("");
    await press("Write a game");
    for (const [from, to, message, line] of [
      ["return sticks - take", "return sticks - ", /Line 20.*unexpected symbol/, "play = "],
      ["moves[take] = take", "moves[take] = io.read()", /Line 14.*global 'io'/, "io.read"],
      ["heaps = { sticks }", "heaps = { -1 }", /Line 23.*heaps\[1\]: a heap's size/, "board = "],
      ["moves[take] = take", "error('<b>' .. sticks)", /Line 14 <b>10/, "error("],
    ]) {
      await edit(page, from, to);
      await sees("#source-error", message);
      await sees("#painted .faulty", line);
      await press("Start over");
      assert.deepEqual(
        [await page.locator("#source-error").textContent(), await answer()],
        ["", "true"],
      );
    }
    await edit(page, "return p.n", "while true do end");
    await press("Stop");
    await sees("#verdict", "You stopped the search");
    await edit(page, "while true do end", "return p.n + 2");
    await sees("#verdict", "the second player wins");
  },
);

scenario(
  "a bundled game's rules are edited, and other parameters get their own example",
  async ({ page, open, press, sees, field }) => {
    await open("game=nim-game&position=n=7&moves=1");
    await press("Edit these rules");
    await sees("#verdict .about", "n=7 after=[1]");
    await page
      .locator("#source")
      .fill(COUNTDOWN.replaceAll('"n"', '"size"').replace("p.n", "p.size"));
    await sees("#verdict .about", "size=5");
    await field("size").fill("6");
    await press("Solve");
    await sees("#verdict", /false.*size=6/);
    await page.locator("#games").selectOption("Nim");
    await sees("#verdict .about", "piles=");
    assert.ok(await page.locator("#editor").isHidden());
    await press("Write a game");
    await sees("#verdict .about", "size=5");
  },
);

scenario(
  "a server without the browser's solver says how to get it",
  async ({ page, open, press, sees }) => {
    await page.route("**/games", async (route) => {
      const listing = await (await route.fetch()).json();
      await route.fulfill({ json: { ...listing, lacks_browser_solver: true } });
    });
    await open("");
    await press("Write a game");
    await sees("#verdict", "run web/build once");
  },
  { sites: { served } },
);

const file = join(mkdtempSync(join(tmpdir(), "page-")), "my-game.lua");
writeFileSync(file, COUNTDOWN);

scenario(
  "the page follows edits to a served file",
  async ({ open, sees }) => {
    await open("");
    await sees("#verdict", /true.*n=5/);
    writeFileSync(file, COUNTDOWN.replace("return p.n", "return p.n + 1"));
    await sees("#verdict", /false.*n=5/);
    writeFileSync(file, COUNTDOWN.replace("return p.n", "return p.n +"));
    await sees("#verdict", /error.*my-game.lua:3:/);
    writeFileSync(file, COUNTDOWN.replace("return {", 'return { rules = "Count down.",'));
    await sees("#rules", "Count down.");
    await sees("#verdict", /true.*n=5/);
  },
  { sites: { served: () => startServer(file, ...LIMITS) } },
);

scenario(
  "an edited copy trusts none of the original's shortcuts",
  async ({ page, open, press, sees, answer }) => {
    await open("game=nim-game&position=n=4");
    await press("Edit these rules");
    await edit(page, "math.min(3,", "math.min(2,");
    await sees("#verdict", "the first player wins");
    await edit(page, "-- value =", "value =");
    await sees("#verdict", "rules are broken");
    assert.equal(await answer(), "error");
    await open("");
    for (const game of (await page.locator("#games option").allTextContents()).slice(2)) {
      await page.locator("#games").selectOption(game);
      await settled(page);
      const bundled = await answer();
      await press("Edit these rules");
      assert.doesNotMatch(
        await page.locator("#source").inputValue(),
        /^ {2}(value|parts|canonical|bounds) =/m,
      );
      assert.equal(await answer(), bundled, game);
    }
  },
  { sites: { hosted } },
);

scenario(
  "a draft outlasts typing in another game's rules",
  async ({ page, open, press }) => {
    await open("game=nim");
    await press("Write a game");
    await edit(page, "Sticks", "Mine");
    await page.locator("#games").selectOption("Nim");
    await settled(page);
    await press("Edit these rules");
    await edit(page, "Nim", "Other");
    await open("");
    await press("Write a game");
    await press("Restore draft");
    assert.match(await page.locator("#source").inputValue(), /"Mine"/);
  },
  { sites: { hosted } },
);
