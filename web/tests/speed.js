// Times one hard position on the static page, beside the command on one thread. It needs `web/build`
// and a release build.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { settled, siteBytes, startBrowser, startStaticHost, target } from "./harness.js";

const POSITION = "max=26 total=250";
const VISITS = 9;

const median = (times) => times.toSorted((one, other) => one - other)[times.length >> 1];

/** The whole process, and its search alone. */
function native() {
  const options = ["solve", POSITION, "--threads", "1", "--stats", "--format", "json"];
  const started = performance.now();
  const { stats } = JSON.parse(execFileSync(join(target, "release", "forcedwin"), options));
  return [performance.now() - started, stats.seconds * 1000];
}

/** From the page's question to its answer. */
async function inBrowser(position) {
  const { ask } = await import("./api.js");
  const started = performance.now();
  const { result } = await ask("verdict", { position }, new AbortController().signal);
  if (result !== "false") throw new Error(`the answer is ${result}`);
  return performance.now() - started;
}

const site = await startStaticHost();
const times = {
  "the command": [],
  "its search alone": [],
  "the page, the first time": [],
  "the page, again": [],
};
for (let visit = 0; visit < VISITS; visit++) {
  // A new browser has compiled nothing yet.
  const browser = await startBrowser();
  const page = await browser.newPage();
  await page.goto(site.address);
  await settled(page);
  await page.waitForTimeout(1000);
  const [command, search, first, again] = Object.values(times);
  const runs = [native(), native(), native()];
  [command, search].forEach((own, index) => own.push(median(runs.map((run) => run[index]))));
  first.push(await page.evaluate(inBrowser, POSITION));
  await page.waitForTimeout(1000);
  again.push(await page.evaluate(inBrowser, POSITION));
  await browser.close();
}
site.stop();
for (const [name, own] of Object.entries(times)) {
  const ratio = median(own) / median(times["its search alone"]);
  console.log(`| ${name} | ${median(own).toFixed(1)} ms | ${ratio.toFixed(1)} |`);
}
console.log(`${siteBytes()} bytes with gzip`);
