// A test with a page of its own, on the real binary. It also fails on any console message.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { settled, startBrowser, startServer } from "./harness.js";

const limits = ["--time", "none", "--memory", "1GiB", "--threads", "1"];
export const server = await startServer(...limits);
export const luaServer = await startServer(join(import.meta.dirname, "countdown.lua"), ...limits);
const browser = await startBrowser();
after(() => Promise.all([browser.close(), server.stop(), luaServer.stop()]));

export function scenario(name, steps, { site = server, ...options } = {}) {
  test(name, async () => {
    const context = await browser.newContext({
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    const page = await context.newPage();
    page.setDefaultTimeout(20_000);
    const problems = [];
    page.on("console", (message) => problems.push(message.text()));
    page.on("pageerror", (error) => problems.push(error.stack));
    page.on(
      "request",
      (request) => request.url().startsWith(site.address) || problems.push(request.url()),
    );
    const act = (action) => action.then(() => settled(page));
    const part = (move) => page.locator(`.view:not([hidden]) [data-move="${move}"]`);
    try {
      await steps({
        page,
        part,
        open: (place) =>
          act(page.goto("about:blank").then(() => page.goto(`${site.address}#${place}`))),
        press: (label) => act(page.getByRole("button", { name: label, exact: true }).click()),
        // Forced, because a move that is not legal answers a click too.
        move: (move) => act(part(move).locator(".shape").click({ force: true })),
        sees: (selector, text) => page.locator(selector).filter({ hasText: text }).waitFor(),
        marked: (state) =>
          page
            .locator(`.view:not([hidden]) [data-move].${state}`)
            .evaluateAll((all) => all.map((one) => one.dataset.move)),
        field: (label) => page.getByLabel(label, { exact: true }),
      });
      assert.deepEqual(problems, []);
    } finally {
      await context.close();
    }
  });
}
