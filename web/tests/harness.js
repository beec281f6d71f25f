// Starts the real server and a browser, for the tests and for the README's picture.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const target = resolve(import.meta.dirname, "../..", process.env.CARGO_TARGET_DIR ?? "target");

/** @param {string[]} options */
export async function startServer(...options) {
  const child = spawn(
    join(target, "debug", "forcedwin"),
    ["serve", "--port", "0", "--no-open", ...options],
    {
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
  process.once("exit", () => child.kill());
  const [address] = await once(createInterface(child.stdout), "line");
  const stop = async () => {
    if (child.kill()) await once(child, "exit");
  };
  return { address, stop };
}

/** The browser that CHROMIUM names, or else `chromium` on the PATH. */
export function startBrowser() {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("no chromium on the PATH; install it, or set CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Waits until the page has every answer that it asked for.
 * @param {import("playwright-core").Page} page
 */
export async function settled(page) {
  await page.locator("body:not([data-busy])").waitFor();
}
