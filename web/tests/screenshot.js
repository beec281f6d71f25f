// Makes docs/page.png. Run it through `.ci/test-page --screenshot`.

import { join } from "node:path";
import { settled, startBrowser, startServer } from "./harness.js";

const server = await startServer();
const browser = await startBrowser();
try {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    deviceScaleFactor: 1.25,
  });
  await page.goto(`${server.address}#game=coloring`);
  await settled(page);
  await page.screenshot({ path: join(import.meta.dirname, "../../docs/page.png"), fullPage: true });
} finally {
  await browser.close();
  await server.stop();
}
