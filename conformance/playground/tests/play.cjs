// The playground, as a user drives it.

const assert = require("node:assert/strict");
const { once } = require("node:events");
const { readFileSync, writeFileSync } = require("node:fs");
const { pathToFileURL } = require("node:url");
const { inChromium, see, strafekit } = require("./harness.cjs");

const MARKUP = "<img src=x onerror=alert(1)>";

/** A mod under which the ground's top speed is that. */
const governor = (speed) =>
  `// ${MARKUP}\nfn on_accelerate() {\n    stage.wish_speed = min(stage.wish_speed, ${speed});\n}\n`;

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const openTab = (page, name) => page.getByRole("tab", { name }).click();
const valuesOf = (page, column) => page.locator(`[data-column=${column}] td`).allTextContents();

async function runUntilSpeed(page, speed, key = "KeyW") {
  await page.keyboard.down(key);
  await see(page, ".speed", new RegExp(`^${speed}$`));
  await page.keyboard.up(key);
  await see(page, ".speed", /^0$/);
}

async function pause(page) {
  await page.keyboard.press("Escape");
  await page.waitForSelector("[data-state=paused]");
}

async function playsChangesAndSaves({ serve, visit }) {
  writeFileSync("governor.rhai", governor("1000.0"));
  const { server, address } = await serve("play", "--mod", "governor.rhai");
  const page = await visit(address);
  await see(page, ".mod", MARKUP);
  await press(page, "Click to play");
  await page.waitForFunction(() => document.pointerLockElement);
  await runUntilSpeed(page, 320);

  await pause(page);
  await openTab(page, "Cvars");
  await page.getByLabel("g_speed", { exact: true }).fill("400");
  await page.keyboard.press("Enter");
  await see(page, ".cvar.changed", "g_speed");
  await press(page, "Click to play");
  await runUntilSpeed(page, 400, "KeyS");

  writeFileSync("governor.rhai", governor("200.0"));
  await see(page, ".notices", "Reloaded governor.rhai");
  await runUntilSpeed(page, 200);
  writeFileSync("governor.rhai", governor("200.0 +"));
  await see(page, ".fault", "governor.rhai:3");
  await runUntilSpeed(page, 200, "KeyS");
  writeFileSync("governor.rhai", governor("250.0"));
  await page.waitForSelector(".fault", { state: "hidden" });

  await page.mouse.move(300, 200);
  await runUntilSpeed(page, 250);
  await page.mouse.move(100, 200);
  await page.keyboard.down("KeyS");
  await see(page, ".speed", /^250$/);
  await page.mouse.wheel(0, 100);
  await see(page, ".jump", /prestrafe.*height48\.5/);
  await page.keyboard.down("ArrowLeft");
  await page.keyboard.up("KeyS");
  await see(page, ".speed", /^0$/);
  await page.keyboard.press("KeyK");
  await page.reload();
  await openTab(page, "Attempts");
  await press(page, "Save as case");
  await see(page, ".result", "Saved my-trick.yaml");
  assert.match(strafekit("conform", "my-trick.yaml"), /^1 passed, 0 failed$/m);
  assert.match(strafekit("run", "my-trick.yaml"), /jump 270/);
  const saved = readFileSync("my-trick.yaml", "utf8");
  assert.match(saved, /governor\.rhai.*g_speed: 400/s);
  // The mouse has turned the view by 200 counts of 0.022 degrees, times 2.5, and then the key has.
  const yaws = [...saved.matchAll(/yaw: (-?[\d.]+)/g)].map(([, yaw]) => Number(yaw));
  const isTurned = (from, to) => Math.abs(to - from - 11) < 0.002;
  const turned = yaws.findIndex((to) => yaws.some((from) => isTurned(from, to)));
  assert(turned > 0 && yaws.length > turned + 1, String(yaws));

  const second = await visit(address);
  await see(page, ".curtain", "Another tab has taken over");
  await second.waitForSelector("[data-state=paused]");
  server.kill("SIGINT");
  await once(server, "exit");
  await see(second, ".curtain", "The connection is lost");
}

async function remembersKeysOnAnotherPort({ serve, visit }) {
  const first = await visit((await serve("play")).address);
  await openTab(first, "Controls");
  await first.getByLabel("Forward, key 1").click();
  await first.keyboard.press("KeyI");
  await first.close();
  const second = await visit((await serve("play", "--variant", "goldsrc-kz")).address);
  await press(second, "Click to play");
  await runUntilSpeed(second, 250, "KeyI");
}

async function scrubsAFailingCaseAndTakesOver({ serve, visit }) {
  const steps = "input: [{ ticks: 5 }, { ticks: 60, hold: [jump] }]";
  writeFileSync(
    "hop.yaml",
    `title: "${MARKUP}"\nruleset: vq3\n${steps}\nexpect: [{ at: 7, vz: 258 }]\n`,
  );
  const page = await visit((await serve("play", "hop.yaml", "--set", "g_gravity=500")).address);
  await see(page, ".sk-caption h1", MARKUP);
  await see(page, ".reason", "hop.yaml:4");
  await press(page, "They part on tick 6");
  await see(page, ".sk-clock", "tick 6 of 65");
  // 270, less 8 ms of gravity, rounded.
  assert.deepEqual(await valuesOf(page, "vz"), ["266", "264"]);
  await page.keyboard.press("ArrowRight");
  await see(page, ".sk-clock", "tick 7 of 65");
  assert.deepEqual(await valuesOf(page, "vz"), ["262", "258"]);

  const pictures = new Set();
  for (const view of ["Eyes", "Behind", "Side"]) {
    await press(page, view);
    pictures.add((await page.locator(".sk-canvas").screenshot()).toString("base64"));
  }
  assert.equal(pictures.size, 3);
  const { x, y, width } = await page.locator(".sk-timeline").boundingBox();
  await page.mouse.move(x + 5, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + (width * 40) / 65, y + 20);
  await page.mouse.up();
  await see(page, ".sk-clock", "tick 40 of 65");
  await press(page, "Take over");
  await page.waitForSelector("[data-state=playing]");
}

async function showsARunWithNoServer({ visit }) {
  const page = await visit(pathToFileURL("report/index.html").href);
  await see(page, ".sk-clock", "tick 0 of 12");
  await page.locator(".sk-viewer").press("End");
  await see(page, ".sk-clock", "tick 12 of 12");
  // A fall gains 6 on each tick.
  assert.deepEqual(await valuesOf(page, "vz"), ["-72"]);
}

inChromium(
  playsChangesAndSaves,
  scrubsAFailingCaseAndTakesOver,
  showsARunWithNoServer,
  remembersKeysOnAnotherPort,
);
