// Ways in which the page could mislead its user, or strand them.

import assert from "node:assert/strict";
import { join } from "node:path";
import { settled, startServer } from "./harness.js";
import { ELEVEN, HARD, LIMITS, PHONE, hosted, scenario, served } from "./scenario.js";

scenario(
  "a paste is read as the chosen game, unless it fits only another",
  async ({ open, press, paste, sees }) => {
    await open("game=predict-the-winner&position=nums=[1]");
    await paste("[1,5,233,7]");
    await sees("#verdict", /true.*nums=\[1,5,233,7\]/);
    await paste("max = 10, total = 11");
    await sees("#paste-errors", "so it was read as Can I Win");
    await open("game=nim");
    await paste("877. Stone Game\nInput: piles = [5,3,4,5]\nOutput: true");
    await sees("#paste-errors", "This was read as Nim");
    await press("Read it as Stone Game");
    await sees("#verdict", "Alice wins by 1 point");
  },
);

scenario(
  "a hundred cases show their answers, a mismatch and the notes",
  async ({ page, open, press, paste, sees }) => {
    // With the numbers 1 to 10, the first player wins every total up to 10.
    const answers = Object.assign(Array(100).fill("true"), { 0: "false", 56: "flase" });
    await open("");
    await press("First player");
    await paste(
      answers
        .map((answer, at) => `Input: max = 10, total = ${1 + (at % 10)}\nOutput: ${answer}`)
        .join("\n"),
    );
    await sees("#case-summary", /Solved 100 of 100 cases.*agrees in 98.*wrong in 1:Line 1/);
    await sees("#paste-errors", "Passed over text on line 114");
    const results = await page.locator(".case .result").allTextContents();
    assert.deepEqual(
      [results[0], results[1], results[56]],
      ["true, but the text expects false", "true ✓", "true"],
    );
    await sees("#turn", "The solver played");
    await sees(
      "#verdict .warning",
      "expects false for the position that it gives, but the answer there is true",
    );
  },
);

scenario("the rules are those being played", async ({ open, press, sees }) => {
  await open("");
  await press("Reaching it loses");
  await sees("#rules", /picked once.*or beyond loses/);
  await press("The game of 31");
  await sees("#rules", /picked 4 times.*or beyond wins/);
});

scenario(
  "an address that is not understood is named, and left as it is",
  async ({ page, site, open, press, sees, answer }) => {
    const hash = () => new URL(page.url()).hash.slice(1);
    await open("game=mnk&postion=width=4+height=3+k=3");
    await sees("#notice", "no part named postion; did you mean position?");
    assert.deepEqual([await answer(), hash()], ["error", "game=mnk&postion=width=4+height=3+k=3"]);
    await press("Open mnk width=4 height=3 k=3");
    assert.deepEqual([await answer(), await page.locator("#notice").isHidden()], ["true", true]);
    for (const [address, fault] of [
      ["game=kayles&n=7", "no part named n; values go after position="],
      ["game=kayles&position=n=seven", "seven"],
      ["game=kales", "kales"],
      ["game=kayles&solver=me", "solver is one of first, second"],
    ]) {
      await page.goto(`${site.address}#${address}`);
      await sees("#notice", new RegExp(`${fault}.*last good position`));
      await sees("#verdict .about", "width=4 height=3 k=3");
      assert.equal(hash(), address);
    }
    await open("game=mnk&position=width=3+height=3+k=3&moves=b2,b2");
    await sees("#notice", /The move b2 is illegal.*the position before it/);
    await sees("#verdict .about", "after=[b2]");
    assert.match(hash(), /moves=b2,b2$/);
    await open("game=lc1510");
    await sees("#verdict .about", "n=17");
  },
);

scenario(
  "Solve after Stop searches again, and Stop is not blamed on the budget",
  async ({ page, site, press, sees }) => {
    await page.goto(`${site.address}#${HARD}`);
    await page.locator('[data-move="60"]').waitFor();
    await press("Stop");
    await sees("#play-board .keys", "Unknown: you stopped the search");
    await page.getByRole("button", { name: "Solve", exact: true }).click();
    await sees("#verdict", "Solving");
    await press("Stop");
  },
);

scenario("a position beyond the map is not ringed", async ({ page, open, sees }) => {
  await open("game=can-i-win&position=max=30+total=100&view=map");
  await sees("#map-note", "max=30 total=100, is off the map");
  assert.equal(await page.locator("#map .cursor").count(), 0);
});

scenario(
  "a tap on the map previews its cell",
  async ({ page, open, press, sees }) => {
    await open("game=can-i-win&position=max=10+total=40&view=map");
    await page.locator("#map rect.second").last().tap();
    await sees("#map-cell", "max=2 total=3: the second player wins");
    await sees("#verdict .about", "max=10 total=40");
    await press("Left cell");
    await press("Open");
    await sees("#verdict .about", "max=2 total=2");
  },
  PHONE,
);

scenario(
  "Restart returns to the position as it was given, and x says that it can be freed",
  async ({ part, open, press, move, sees }) => {
    await open("game=coloring&position=grid=3x3");
    await move(5);
    assert.equal(await part(5).locator(".mark").textContent(), "↺ free");
    await sees("#play-board .keys", "A click on x frees it");
    await move(1);
    await press("Restart");
    await sees("#status", "red 0, blue 0");
    await open(`${ELEVEN}+x=3&moves=1`);
    await press("Restart");
    await sees("#status", "red 1, blue 0");
    await move(3);
    await sees("#status", "red 0, blue 0");
  },
);

scenario("Mark results stays off after a reload", async ({ page, open, field, marked }) => {
  await open("");
  await field("Mark results").uncheck();
  await page.reload();
  await settled(page);
  assert.deepEqual([await field("Mark results").isChecked(), await marked("lose")], [false, []]);
});

scenario("Stop stays while Why is working", async ({ page, site, press, sees }) => {
  // The mover wins at once, but the other moves are very hard to value.
  await page.goto(`${site.address}#game=connect-four&position=width=9+height=9&moves=1,2,1,2,1,3`);
  await sees("#verdict", "the first player wins");
  await sees("#why", "Working it out");
  await press("Stop");
  await sees("#why", "you stopped the search");
  await page.getByRole("button", { name: "Try again" }).waitFor();
});

scenario(
  "a server's share of memory is explained",
  async ({ open, sees }) => {
    await open("game=can-i-win&position=max=3+copies=900+total=5003");
    await sees(
      "#verdict",
      /limit is 384.0 MiB; several searches share the 1.0 GiB of --memory.*three eighths/,
    );
  },
  { sites: { served } },
);

scenario(
  "the browser's solver keeps to the limits that are set",
  async ({ page, open, press, sees, field, answer }) => {
    await open("");
    await page.getByText("Limits").click();
    await field("Time").selectOption("1 s");
    await open(HARD);
    await sees("#verdict", /no result within 1s.*allow more time under Limits/i);
    await page.getByText("Limits", { exact: true }).click();
    await field("Memory").selectOption("16 MiB");
    await open("game=can-i-win&position=max=3+copies=900+total=5003");
    await sees("#verdict", "the limit is 16.0 MiB; allow more memory under Limits");
    assert.equal(await answer(), "unknown");
    await press("Easy to trace");
    assert.equal(await answer(), "true");
  },
  { sites: { hosted } },
);

scenario(
  "an error in the rules is not blamed on the budget",
  async ({ open, sees }) => {
    await open("");
    await sees("#verdict", /broken.lua:6: no way down from 2/);
    await sees("#play-board .keys", "Unknown: the rules failed");
  },
  { sites: { served: () => startServer(join(import.meta.dirname, "broken.lua"), ...LIMITS) } },
);

scenario(
  "a plus sign or a question mark in an address never gives another position",
  async ({ page, site, open, press, sees, answer }) => {
    await open("game=flip-game-ii&position=++++-++");
    await sees("#notice", "write %2B");
    assert.equal(await answer(), "error");
    await press("Open flip-game-ii ++++-++");
    await page.reload();
    await sees("#verdict .about", '"++++-++"');
    await page.goto(`${site.address}?game=nim&position=1,2`);
    await sees("#notice", "goes after #");
    await press("Open nim 1,2");
    await sees("#verdict .about", "piles=[1,2]");
  },
);
