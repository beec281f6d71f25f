// The boards that games describe as data, their maps, and the textbook method's lines.

import assert from "node:assert/strict";
import { settled } from "./harness.js";
import { ELEVEN, PHONE, hosted, scenario } from "./scenario.js";

const count = (page, selector) => page.locator(`#play-board ${selector}`).count();
const markOf = (part, move) => part(move).locator(".mark").textContent();

scenario(
  "a grid is played to its winning line",
  async ({ page, part, open, move, sees, marked, answer }) => {
    await open("game=mnk&position=width=3+height=3+k=3");
    assert.deepEqual([(await marked("draw")).length, await answer()], [9, "false"]);
    await sees("#why", "an answer that holds the draw");
    assert.equal(await page.locator("#why .replies button").count(), 8);
    for (const square of ["b2", "b3", "a1"]) await move(square);
    assert.deepEqual([await markOf(part, "c3"), await markOf(part, "c1")], ["✕ 4", "✕ 2"]);
    assert.equal(
      await page.locator("#play-board .square.changed").getAttribute("aria-label"),
      "x, of the first player",
    );
    await sees("#status", "x threatens c3");
    for (const square of ["c1", "c3"]) await move(square);
    await sees("#verdict", "Game over: the first player wins");
    assert.deepEqual(
      [await count(page, ".winning.square"), await count(page, "[data-move]"), await answer()],
      [3, 0, "true"],
    );
  },
);

scenario("a whole column is one move", async ({ page, part, open, move, sees }) => {
  await open("game=connect-four&position=width=4+height=4");
  assert.equal(await part(1).locator(".square").count(), 4);
  for (const column of [1, 2, 1, 2, 1, 2]) await move(column);
  assert.equal(await markOf(part, 1), "✓ 1");
  await move(1);
  await sees("#verdict", "Game over: the first player wins");
  assert.deepEqual(
    [await count(page, ".square.winning"), await count(page, ".square.changed")],
    [4, 1],
  );
});

scenario(
  "a row is played by its pins and the gaps between them",
  async ({ page, open, move, sees, marked }) => {
    await open("game=kayles&position=n=4");
    assert.deepEqual(await marked("win"), ["2:3"]);
    await move("2:3");
    assert.deepEqual([await marked("legal"), await count(page, ".gone.changed")], [["1", "4"], 2]);
    for (const pin of [4, 1]) await move(pin);
    await sees("#verdict", "Game over: the first player wins");
  },
);

scenario("heaps are played against the solver", async ({ page, open, move, sees, marked }) => {
  await open("game=nim&position=piles=[3,4,5]&solver=second");
  assert.deepEqual(await marked("win"), ["1:2"]);
  while ((await marked("win")).length) {
    await move((await marked("win"))[0]);
    await sees("#turn", /Your move|Game over/);
    await settled(page);
  }
  await sees("#turn", "Game over. You won.");
});

scenario("a graph is drawn with its edges, and played", async ({ page, open, move, sees }) => {
  await open("game=cat-and-mouse");
  assert.deepEqual(
    [await count(page, ".square"), await count(page, ".edge"), await count(page, ".head")],
    [6, 7, 0],
  );
  await sees("#why .replies", "4 → 5");
  for (const node of [3, 4, 5, 2, 0]) await move(node);
  await sees("#verdict", "Game over: the mouse wins");
  await open("game=cat-and-mouse&position=graph=[[],[3],[4],[1],[2,3]]");
  assert.equal(await count(page, ".head"), 1);
});

scenario(
  "every game has a board on which its line of best play can be clicked",
  async ({ page, open, move, sees }) => {
    await open("");
    for (const game of await page.locator("#games option").allTextContents()) {
      await page.locator("#games").selectOption(game);
      await settled(page);
      assert.equal(await count(page, ":is(.parts, .tree, .tiles:not(.spare))"), 1, game);
      assert.doesNotMatch(
        await page.locator("#why .line").textContent(),
        /moves? played|legal move/,
        game,
      );
      const line = await page.locator("#why .ply strong").allTextContents();
      for (const name of line.slice(0, 2)) await move(name);
      await sees("#turn", `played ${line.slice(0, 2).at(-1)}`);
      assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360, game);
    }
  },
  { ...PHONE, sites: { hosted } },
);

scenario("a large heap never hides the winning move", async ({ open, move, sees, marked }) => {
  await open("game=nim&position=piles=[1000000000000,77,5]");
  assert.deepEqual(await marked("win"), ["1:999999999928"]);
  assert.equal((await marked("lose")).length, 65);
  await move("1:999999999928");
  await sees("#status", "piles of 72, 77, 5");
  await open("game=kayles&position=n=501");
  assert.ok((await marked("win")).length > 0);
});

scenario("arrows move over a board, and the focus stays on it", async ({ page, part, open }) => {
  const focused = () => page.locator("#play-board :focus").getAttribute("aria-label");
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key).then(() => settled(page));
  };
  await open("game=mnk&position=width=3+height=3+k=3");
  await part("a3").focus();
  await keys("ArrowRight", "ArrowDown", "Enter");
  assert.equal(await focused(), "x, of the first player");
  await keys("ArrowLeft");
  assert.match(await focused(), /^move a2, then the first player wins in/);
  await open("game=grundys-game&position=n=9");
  await part("9:1").focus();
  await keys("Enter");
  assert.ok(await focused());
});

scenario("the map charts any game that has a table", async ({ page, open, sees }) => {
  await open("game=kayles&position=n=11&view=map");
  await sees("#map-cell", "n=11: the first player wins; answer true; grundy 6");
  assert.equal(await page.locator("#map rect.second").count(), 1);
  await open("game=mnk&position=width=3+height=3+k=3&view=map");
  await sees("#map-cell", "width=3 height=3: nobody wins");
  await page.locator("#map svg").press("ArrowLeft");
  await page.locator("#map svg").press("Enter");
  await sees("#verdict .about", "width=3 height=2 k=3");
  await open("game=can-i-win&position=pool=[2,3,9]+total=5&view=map");
  await sees("#map-keys", "pool=[2,3,9]");
});

scenario(
  "each step marks its line in every language, with both on a phone's screen",
  async ({ page, open, press }) => {
    const line = page.locator("#code [aria-current]");
    const onScreen = (locator) =>
      locator.evaluate((element) => {
        const { left, top, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(left + 20, top + height / 2));
      });
    for (const [place, step, code] of [
      ["game=can-i-win&position=max=5+total=12", "cache hit", /return (known|memo)/],
      ["game=can-i-win&position=max=5+total=12", "return false", /used.*false/i],
      [`${ELEVEN}+x=3`, "this is x", /val ===? x/],
      [`${ELEVEN}+x=3`, "parent side", /parent = n - 1/],
    ]) {
      await open(`${place}&view=trace`);
      await page.locator("#steps li", { hasText: step }).first().click();
      for (const language of ["Python", "JavaScript", "Java", "C++", "Rust"]) {
        await press(language);
        assert.match(await line.textContent(), code);
        assert.deepEqual(
          [await onScreen(line), await onScreen(page.locator("#step-text"))],
          [true, true],
          language,
        );
      }
    }
  },
  PHONE,
);

scenario(
  "the method says where it and the code, or the verdict, part ways",
  async ({ page, open, press, sees }) => {
    await open("game=can-i-win&view=trace");
    assert.equal(await page.locator("#caveats").textContent(), "");
    for (const example of ["Reaching it loses", "The game of 31"]) {
      await press(example);
      await sees("#caveats", "The code does not cover this variant");
    }
    await open("game=coloring&view=trace");
    await press("Not binary");
    await sees("#caveats", "The code does not cover this variant");
    await open("game=can-i-win&position=max=10+total=40&moves=1&view=trace");
    await sees(
      "#summary",
      "true for the player to move. The second player can force a win, so for the first player it is false",
    );
  },
);
