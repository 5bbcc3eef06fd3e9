// Chromium, and the binary whose pages it opens. `browser.rs` installs Playwright and runs a test
// in an empty folder, with the binary's path in STRAFEKIT.

const assert = require("node:assert/strict");
const { spawn, spawnSync } = require("node:child_process");
const { once } = require("node:events");
const { existsSync } = require("node:fs");
const { delimiter, join } = require("node:path");
const { createInterface } = require("node:readline");
const { chromium } = require("playwright-core");

/** Only a test that has failed waits this long. */
const PATIENCE_MS = 120_000;
/** WebGL is drawn in software, so the window is small. */
const WINDOW = { width: 760, height: 420 };

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? paths.find(existsSync);
  assert(found, "install Chromium, or name it in CHROMIUM");
  return found;
}

/** Runs a command to its end, and returns what it printed. */
function strafekit(...words) {
  const ran = spawnSync(process.env.STRAFEKIT, words, { encoding: "utf8" });
  assert.equal(ran.status, 0, ran.stdout + ran.stderr);
  return ran.stdout;
}

/**
 * Runs tests, each of which is given `serve` and `visit`. An error on a page fails them, and
 * nothing outlives them.
 */
async function inChromium(...tests) {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
  });
  const [servers, errors] = [[], []];
  try {
    const context = await browser.newContext({ viewport: WINDOW });
    context.setDefaultTimeout(PATIENCE_MS);
    const serve = async (...words) => {
      const stdio = ["ignore", "pipe", "inherit"];
      const server = spawn(process.env.STRAFEKIT, [...words, "--no-open"], { stdio });
      servers.push(server);
      const [address] = await Promise.race([
        once(createInterface(server.stdout), "line"),
        once(server, "exit"),
      ]);
      assert.match(String(address), /^http:\/\/127\.0\.0\.1:\d+\/\w+\/$/);
      return { server, address };
    };
    const visit = async (address) => {
      const page = await context.newPage();
      page.on("pageerror", (error) => errors.push(error.stack));
      page.on("console", (line) => {
        if (/GL_INVALID|INVALID_OPERATION|Content Security/.test(line.text()))
          errors.push(line.text());
      });
      await page.goto(address);
      return page;
    };
    for (const test of tests) {
      console.log(test.name);
      await test({ serve, visit });
      assert.deepEqual(errors, []);
      await Promise.all(context.pages().map((page) => page.close()));
    }
  } finally {
    for (const server of servers) server.kill();
    await browser.close();
  }
}

/** Waits until an element that is shown has that text in it. */
const see = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

module.exports = { inChromium, see, strafekit };
