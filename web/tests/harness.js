// Starts the real server, a static host and a browser, for the tests and for the README's picture.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";

export const target = resolve(
  import.meta.dirname,
  "../..",
  process.env.CARGO_TARGET_DIR ?? "target",
);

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

/** Any plain host: it serves what `web/build` wrote from a subfolder, with no headers of ours. */
export async function startStaticHost() {
  const folder = "/some/folder/";
  const kinds = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
  };
  const host = createServer(async (request, response) => {
    const [url] = request.url.split("?");
    const name = url.startsWith(folder) ? url.slice(folder.length) || "index.html" : "";
    const body =
      /^[\w.]+$/.test(name) && (await readFile(join(target, "site", name)).catch(() => null));
    response.writeHead(body ? 200 : 404, {
      "content-type": kinds[extname(name)] ?? "application/octet-stream",
    });
    response.end(body || "");
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  const stop = () => host.close().closeAllConnections();
  return { address: `http://127.0.0.1:${host.address().port}${folder}`, stop };
}

/** All the files of the static page, each compressed as a host would. */
export function siteBytes() {
  const folder = join(target, "site");
  const sizes = readdirSync(folder).map(
    (name) => gzipSync(readFileSync(join(folder, name))).length,
  );
  return sizes.reduce((sum, size) => sum + size);
}

/** The program that a variable names, or else the first of these on the PATH. */
function program(variable, ...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find(existsSync);
  if (!found) throw new Error(`no ${names[0]} on the PATH; install it, or set ${variable}`);
  return found;
}

export function startBrowser() {
  const executablePath = program("CHROMIUM", "chromium");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Playwright needs a Firefox of its own making. Puppeteer drives an ordinary one. */
export function startFirefox() {
  const executablePath = program("FIREFOX", "firefox", "firefox-esr");
  return puppeteer.launch({ browser: "firefox", executablePath });
}

/**
 * Waits until the page has every answer that it asked for.
 * @param {import("playwright-core").Page} page
 */
export async function settled(page) {
  await page.locator("body:not([data-busy])").waitFor();
}
