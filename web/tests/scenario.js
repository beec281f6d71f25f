// A test with a page of its own, once on the real binary and once as static files. It also fails on any
// console message, and on any request to another site.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { settled, startBrowser, startServer, startStaticHost } from "./harness.js";

export const LIMITS = ["--time", "none", "--memory", "1GiB", "--threads", "1"];
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const ELEVEN = "game=coloring&position=root=[1,2,3,4,5,6,7,8,9,10,11]";
export const HARD = "game=can-i-win&position=max=60+total=1000";

export const served = await startServer(...LIMITS);
export const hosted = await startStaticHost();
const browser = await startBrowser();
after(() => Promise.all([browser.close(), served.stop(), hosted.stop()]));

function tools(page, site) {
  const act = (action) => action.then(() => settled(page));
  const shown = ".view:not([hidden])";
  const part = (move) => page.locator(`${shown} :is([data-move="${move}"], [data-at="${move}"])`);
  return {
    page,
    site,
    part,
    open: (place) =>
      act(page.goto("about:blank").then(() => page.goto(`${site.address}#${place}`))),
    press: (label) => act(page.getByRole("button", { name: label, exact: true }).click()),
    // Forced, because a move that is not legal answers a click too.
    move: (move) => act(part(move).locator(".shape").first().click({ force: true })),
    sees: (selector, text) => page.locator(selector).filter({ hasText: text }).waitFor(),
    marked: (state) =>
      page
        .locator(`${shown} :is([data-move], [data-at]).${state}`)
        .evaluateAll((all) => all.map(({ dataset }) => dataset.move ?? dataset.at)),
    field: (label) => page.getByLabel(label, { exact: true }),
    answer: () => page.locator("[data-answer]").getAttribute("data-answer"),
    async paste(text) {
      await page.getByRole("button", { name: "Paste", exact: true }).click();
      await page.locator("#pasted").fill(text);
      await page.locator("#pasted").press("ControlOrMeta+Enter");
    },
  };
}

/** Each of `sites` is a running one, or a function that starts one for this test alone. */
export function scenario(name, steps, { sites = { served, hosted }, ...options } = {}) {
  for (const [kind, given] of Object.entries(sites)) {
    test(`${name} (${kind})`, async (context) => {
      const site = typeof given === "function" ? await given() : given;
      const window = await browser.newContext({
        permissions: ["clipboard-read", "clipboard-write"],
        ...options,
      });
      context.after(() => window.close().then(() => site === given || site.stop()));
      const page = await window.newPage();
      page.setDefaultTimeout(20_000);
      const problems = [];
      page.on("console", (message) => problems.push(message.text()));
      page.on("pageerror", (error) => problems.push(error.stack));
      window.on(
        "request",
        (request) => request.url().startsWith(site.address) || problems.push(request.url()),
      );
      await steps(tools(page, site));
      assert.deepEqual(problems, []);
    });
  }
}
