// The page, as a user meets it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { settled, startServer } from "./harness.js";
import { ELEVEN, HARD, LIMITS, scenario, served } from "./scenario.js";

const fullTree = (nodes) => `root=[${Array.from({ length: nodes }, (_, index) => index + 1)}]`;

scenario(
  "fields give a verdict, and errors stand beside their field",
  async ({ page, open, press, sees, field, marked }) => {
    await open("");
    await field("max").fill("13");
    await field("total").fill("56");
    await press("Solve");
    await sees("#verdict", /true.*the first player wins.*max=13 total=56/);
    assert.deepEqual(await marked("win"), ["2", "4", "7"]);
    await sees("#why", "wins by taking 7");
    for (const [name, value, message] of [
      ["total", "5 6", "whole number, not"],
      ["total", "", "needs a value"],
      ["copies", "0", "at least 1"],
      ["max", "ten", "whole number"],
    ]) {
      const before = await field(name).inputValue();
      await field(name).fill(value);
      await press("Solve");
      await page
        .locator(".field", { has: field(name) })
        .getByRole("alert")
        .getByText(message)
        .waitFor();
      assert.equal(await page.locator("[aria-invalid=true]").count(), 1);
      await field(name).fill(before);
    }
    await page.getByLabel("max, or another way").selectOption("pool");
    await field("pool").fill("2 3 3");
    await field("total").fill("5");
    await field("goal").selectOption("avoid");
    await press("Solve");
    await sees("#verdict", "pool=[2,3,3] total=5 goal=avoid");
  },
);

scenario("every example of every game shows its explanation", async ({ page, open, press }) => {
  await open("");
  const shown = new Set();
  for (const game of await page.locator("#games option").allTextContents()) {
    await page.locator("#games").selectOption(game);
    await settled(page);
    for (const example of await page.locator("#examples button").allTextContents()) {
      await press(example);
      assert.ok(await page.locator("#why .ply").count(), example);
      shown.add(await page.locator("#verdict .about").textContent());
    }
  }
  assert.ok(shown.size >= 30);
});

scenario(
  "a paste lists its cases, its errors and a disputed answer",
  async ({ page, open, press, sees }) => {
    await open("");
    await press("Paste");
    const text = `Input: root = [1,2,3], n = 3, x = 1\nOutput: true\nInput: max = 4, totl = 6\nInput: max = 4, total = 6\nOutput: true`;
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.locator("#pasted").press("ControlOrMeta+v");
    await sees("#verdict", "expects true, but the answer is false");
    assert.equal(await page.locator("#games").inputValue(), "coloring");
    await sees("#paste-errors", /Line 3.*did you mean total.*\^\^\^\^/s);
    await page.locator(".case").last().click();
    await sees("#verdict", "expects true, which agrees");
    await page.locator("#pasted").fill("Input: nums = [1,5,2]\nOutput: 0");
    await page.locator("#pasted").press("ControlOrMeta+Enter");
    await sees("#verdict", "expects 0, which agrees");
  },
);

scenario(
  "markup in the input and the address stays text",
  async ({ page, open, press, sees, field }) => {
    const markup = "<mark/id=planted>";
    await open(`${ELEVEN}&moves=3&expected=${encodeURIComponent(markup)}`);
    await sees("#verdict", markup);
    await field("x").fill(markup);
    await press("Solve");
    await sees(".field .error", "without < or >");
    await press("Paste");
    await page.locator("#pasted").fill("max=10 total=&lt;blink&gt;");
    await press("Solve");
    await sees("#paste-errors pre", /<blink>|&lt;blink/);
    assert.equal(await page.locator("mark, blink").count(), 0);
    await open(`${ELEVEN}&moves=${encodeURIComponent(markup)}`);
    await sees("#notice", `The move ${markup} is illegal`);
    assert.equal(await page.locator("mark").count(), 0);
    await press("Eleven nodes");
    await sees("#verdict", "blue wins by 5 nodes");
  },
);

scenario(
  "a whole colouring game by clicks, on both sides",
  async ({ open, press, move, sees, marked, field }) => {
    await open(`${ELEVEN}&moves=2`);
    await press("Choose x again");
    assert.deepEqual(await marked("win"), ["2"]);
    await move(4);
    await move(4);
    await move(3);
    assert.equal(await field("x").inputValue(), "3");
    await sees("#play-board .keys", /Left: 1.*Right: 1.*Parent: 8/);
    assert.deepEqual(await marked("win"), ["1", "2", "4", "5"]);
    assert.equal((await marked("lose")).length, 6);
    await move(1);
    await move(8);
    await sees("#note", "touches no red node");
    for (const node of [6, 2, 7, 4]) await move(node);
    await sees("#turn", "Red had no move, and passed");
    for (const node of [5, 8, 9, 10, 11]) await move(node);
    await sees("#verdict", "Game over: blue wins by 5 nodes");
    await press("Restart");
    await sees("#status", "red 0, blue 0");
  },
);

scenario(
  "a whole game of Can I Win against the solver, with hints and undo",
  async ({ page, open, press, move, sees, marked }) => {
    await open("game=can-i-win&position=max=10+total=40");
    await press("First player");
    await sees("#turn", "Your move, as the second player");
    await move(9);
    await sees("#turn", "Your move");
    await press("Undo");
    await sees(".total", "Running total 1 of 40");
    for (;;) {
      await sees("#turn", /Your move|Game over/);
      await settled(page);
      if (!(await marked("legal")).length) break;
      await press("Hint");
      await move((await marked("hinted"))[0]);
    }
    await sees("#turn", "Game over. You won.");
    await sees(".total", "reached");
  },
);

scenario("the solver plays on while the user must pass", async ({ open, move, sees }) => {
  await open(`${ELEVEN}&moves=3&solver=first`);
  await move(6);
  await sees("#turn", "You had no move, and passed");
  await sees("#turn", "Game over. The solver won.");
});

scenario(
  "the address survives reload, back and forward",
  async ({ page, open, move, sees, field }) => {
    await open("game=can-i-win&position=max=10+total=40&solver=second");
    await move(3);
    await sees(".total", "total 13 of 40");
    assert.equal(
      new URL(page.url()).hash,
      "#game=can-i-win&position=max=10+total=40&moves=3,10&solver=second",
    );
    await page.reload();
    await sees(".total", "total 13 of 40");
    assert.equal(await field("total").inputValue(), "40");
    await page.goBack();
    await sees(".total", "total 0 of 40");
    await page.goForward();
    await sees(".total", "total 13 of 40");
    await page.locator(".ply").last().click();
    await sees("#verdict", "Game over: the second player wins");
  },
);

scenario(
  "the trace steps both ways, beside the solution in each language",
  async ({ page, part, open, press, sees, marked }) => {
    await open(`${ELEVEN}&moves=3`);
    await press("Textbook method");
    for (let step = 0; step < 5; step++) await page.keyboard.press("ArrowRight");
    await press("‹ Back");
    await sees("#step-text", "count(8) = 1");
    assert.deepEqual([await marked("open"), await marked("current")], [["1", "2", "4"], ["8"]]);
    await page.keyboard.press("End");
    assert.equal(await part(2).locator(".mark").textContent(), "7");
    await page.keyboard.press("Home");
    assert.equal(await page.locator("#trace-board .mark").count(), 0);
    await sees("#bounds", "Time O(n)");
    const files = {
      Python: "solution.py",
      JavaScript: "solution.js",
      Java: "Solution.java",
      "C++": "solution.cpp",
      Rust: "solution.rs",
    };
    for (const [language, file] of Object.entries(files)) {
      await press(language);
      const source = new URL(
        `../../crates/forcedwin/src/games/coloring/solutions/${file}`,
        import.meta.url,
      );
      assert.equal(await page.locator("#code").textContent(), readFileSync(source, "utf8"));
    }
    await page.locator("#games").selectOption({ label: "Can I Win" });
    await settled(page);
    await page.locator("#steps li", { hasText: "cache hit" }).first().click();
    await sees("#step-text", "cache hit");
    await sees("#code", "can_i_win");
  },
);

scenario("the keyboard plays, and focus stays on the board", async ({ page, open, sees }) => {
  const focused = () => page.evaluate(() => document.activeElement.getAttribute("aria-label"));
  await open(`${ELEVEN}&moves=3`);
  await page.getByRole("button", { name: "Map" }).focus();
  for (const key of ["Tab", "ArrowDown", "ArrowLeft"]) await page.keyboard.press(key);
  assert.equal(await focused(), "Node 2, parent region, then blue wins by 3 nodes");
  await page.keyboard.press("Enter");
  await sees("#turn", "Blue played 2");
  assert.equal(await focused(), "Node 2, y, taken by blue");
  for (const key of ["Tab", "Space"]) await page.keyboard.press(key);
  await sees("#turn", "Red played 3");
  assert.equal(await page.locator(":focus").textContent(), "Undo");
});

scenario(
  "grids and other graphs are drawn with their edges, and can be played",
  async ({ page, part, open, press, move, sees, field, marked }) => {
    const edges = () => page.locator(".view:not([hidden]) .edge").count();
    await open(ELEVEN);
    await page.getByLabel("root, or another way").selectOption("grid");
    await field("grid").fill("3 x 3");
    await press("Solve");
    await sees("#verdict", /red wins by 3 nodes.*grid=3x3/);
    assert.deepEqual([await marked("win"), await edges()], [["5"], 12]);
    await part(1).focus();
    for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await sees("#turn", "Red played 5");

    await open("game=coloring&position=edges=[[1,2],[2,3],[3,1],[3,4],[8,9]]");
    assert.deepEqual([await marked("win"), await edges()], [["3"], 5]);
    for (const node of [3, 8, 4, 9, 1, 2]) await move(node);
    await sees("#verdict", "red wins by 2 nodes");
  },
);

scenario(
  "a hard position shows its board, can be stopped, and holds nothing up",
  async ({ page, site, part, open, press, sees }) => {
    await page.goto(`${site.address}#${HARD}`);
    await part(3).waitFor();
    for (let attempt = 0; attempt < 5; attempt++) {
      await sees("#verdict", "Solving");
      await press("Stop");
      await sees("#verdict", /unknown.*You stopped/);
      await page.getByRole("button", { name: "Try again" }).click();
    }
    await press("Easy to trace");
    await sees("#verdict", "the first player wins");
    await open("game=can-i-win&position=max=3+copies=900+total=5003");
    await sees("#verdict", /unknown.*memory/);
    assert.equal(await part(1).locator(".mark").textContent(), "?");
  },
);

scenario(
  "a late answer never lands on a newer position",
  async ({ page, open, press, sees }) => {
    await open("");
    // These requests ignore their abort signal, as one does that is already answered.
    await page.evaluate(() => {
      const real = fetch;
      window.fetch = async (path, request) => {
        const { want, text } = JSON.parse(await request.body.text());
        if (want !== "verdict" || text !== "max=4 total=6") return real(path, request);
        const answer = await (await real(path, { ...request, signal: null })).json();
        await new Promise((resolve) => (window.release = resolve));
        return { ok: true, json: () => answer };
      };
    });
    await page.getByRole("button", { name: "Easy to trace" }).click();
    await page.waitForFunction(() => Boolean(window.release));
    await press("Lost to pairing");
    await page.evaluate(() => window.release());
    await press("Hint");
    await sees("#verdict", /false.*max=10 total=11/);
  },
  { sites: { served } },
);

scenario(
  "an unknown kind of picture falls back to marked buttons",
  async ({ page, open, move, sees, marked }) => {
    await page.route("**/ask", async (route) => {
      const answer = await (await route.fetch()).json();
      await route.fulfill({
        json: answer.picture ? { ...answer, picture: { kind: "hexagons" } } : answer,
      });
    });
    await open("game=can-i-win&position=max=4+total=6");
    assert.deepEqual([await marked("win"), await marked("lose")], [["1"], ["2", "3", "4"]]);
    await move(1);
    await sees("#status:visible", "Running total 1 of 6");
  },
  { sites: { served } },
);

scenario(
  "a huge tree folds, takes a typed move and survives a reload",
  async ({ page, open, press, sees, field }) => {
    await open("game=coloring");
    await field("root").fill(fullTree(100_000).slice("root=".length));
    await press("Solve");
    await sees("#play-board .keys", "Nodes not drawn");
    await page.getByLabel("A move that is not drawn").fill("99999");
    await press("Play");
    await sees("#turn", "Blue played 99999");
    await page.reload();
    await sees("#turn", "Blue played 99999");
  },
);

scenario(
  "nothing is wider than a phone",
  async ({ page, open }) => {
    for (const place of ["", "view=trace", `game=coloring&position=${fullTree(99)}&moves=5`]) {
      await open(place);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340, place);
    }
  },
  { viewport: { width: 340, height: 700 }, colorScheme: "dark" },
);

scenario(
  "the map opens a position, by click and by keyboard",
  async ({ page, open, press, sees }) => {
    await open("game=can-i-win&position=max=10+total=40");
    await press("Map");
    await sees("#map-cell", "max=10 total=40: the second player wins");
    await page.locator("#map svg").focus();
    for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
    await sees("#map-cell", "max=9 total=41: the first player wins");
    await page.keyboard.press("Enter");
    await sees("#verdict", /true.*max=9 total=41/);

    await open("game=can-i-win&position=max=4+total=3+goal=avoid&view=map");
    // The last lost cell is that of the smallest pool.
    await page.locator("#map rect.second").last().click();
    await sees("#verdict", /false.*max=1 total=1 goal=avoid/);
    await page.goBack();
    await sees("#map-cell", "max=4 total=3");

    await open("game=nim&view=map");
    await sees("#turn", "The first player to move");
    assert.equal(await page.getByRole("button", { name: "Map", exact: true }).count(), 0);
  },
);

scenario(
  "a game file is played against the solver on a phone",
  async ({ page, open, move, sees, marked }) => {
    await open("solver=second");
    await sees("#verdict", /true.*the first player wins.*n=5/);
    await sees(".view:not([hidden]) .drawn", "<b>5</b>");
    assert.deepEqual(await marked("win"), ["2"]);
    await move("2");
    await sees(".view:not([hidden]) .drawn", "<b>2</b>");
    await move("2");
    await sees("#turn", "You won");
    assert.ok((await page.locator("#games option").count()) > 12);
    assert.ok((await page.locator("header").boundingBox()).height < 150);
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
  },
  {
    sites: { served: () => startServer(join(import.meta.dirname, "countdown.lua"), ...LIMITS) },
    viewport: { width: 360, height: 740 },
  },
);
