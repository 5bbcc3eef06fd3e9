// The reports, opened from the disk, and `review --web`. The folder has the recording `jump.yaml`.

const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const { once } = require("node:events");
const { mkdirSync, readdirSync, readFileSync, writeFileSync } = require("node:fs");
const { pathToFileURL } = require("node:url");
const { inChromium, see, strafekit } = require("./harness.cjs");

const MARKUP = "<img src=x onerror=alert(1)>";
/** It leaves the ground on tick 6. */
const HOP = `title: "${MARKUP}"
ruleset: vq3
input: [{ ticks: 5 }, { ticks: 60, hold: [jump] }]
expect: [{ at: 7, vz: 258 }]
`;

const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
const cellsOf = (page, column) => page.locator(`[data-column=${column}] td`).allTextContents();
const onDisk = (path) => pathToFileURL(path).href;

function fails(...words) {
  const ran = spawnSync(process.env.STRAFEKIT, words, { encoding: "utf8" });
  assert.equal(ran.status, 1, ran.stdout + ran.stderr);
}

async function searchesTheIndexAndScrubsAFailingCase({ visit }) {
  writeFileSync("hop.yaml", HOP);
  const cases = ["vq3/movement/stand", "hop.yaml", "jump.yaml"];
  fails("conform", ...cases, "--set", "g_gravity=500", "--html", "report");
  const page = await visit(onDisk("report/index.html"));
  const listed = () => page.locator(".cases a:visible").allTextContents();
  assert.deepEqual(await listed(), ["hop.yaml", "jump.yaml"]);

  const search = page.getByRole("searchbox");
  await search.fill("STAND passed");
  await see(page, "search output", /^1 case/);
  assert.deepEqual(await listed(), ["vq3/movement/stand"]);
  await search.fill("no such thing");
  await see(page, "search output", "Nothing matches");
  assert.deepEqual(await listed(), []);
  await search.fill("<img");
  await page.getByRole("link", { name: "hop.yaml" }).first().click();

  await see(page, "h1", MARKUP);
  await click(page, "They part on tick 6");
  await see(page, ".sk-clock", "tick 6 of 65");
  // 270, less 8 ms of gravity, rounded.
  assert.deepEqual(await cellsOf(page, "vz"), ["266", "264"]);
  await page.locator(".sk-timeline").scrollIntoViewIfNeeded();
  const timeline = await page.locator(".sk-timeline").boundingBox();
  const pointAt = (tick) =>
    page.mouse.move(timeline.x + (timeline.width * tick) / 65, timeline.y + 10);
  await pointAt(6);
  await page.mouse.down();
  await pointAt(16);
  await page.mouse.up();
  await see(page, ".sk-clock", "tick 16 of 65");
  assert.deepEqual(await cellsOf(page, "vz"), ["226", "204"]);
  assert.equal(await page.locator("img").count(), 0);

  await page.goto(onDisk("report/cases/jump-yaml.html"));
  await see(page, ".sk-ghost", "the original");
  await click(page, "They part on tick 4");
  await see(page, ".sk-clock", "tick 4 of");
  assert.deepEqual(await cellsOf(page, "vz"), ["266", "264"]);
}

async function showsTheOriginalBesideAPort({ visit }) {
  strafekit("new", "adapter", "port");
  const port = readFileSync("port.py", "utf8");
  writeFileSync("port.py", port.replace("JUMP_SPEED = 270", "JUMP_SPEED = 280"));
  const python = process.platform === "win32" ? "python" : "python3";
  fails("conform", "hop.yaml", "--adapter", `${python} port.py`, "--html", "ported");
  const page = await visit(onDisk("ported/cases/hop-yaml.html"));
  await see(page, ".sk-ghost", "the original");
  await click(page, "They part on tick 6");
  await see(page, ".sk-clock", "tick 6 of 65");
  assert.deepEqual(await cellsOf(page, "vz"), ["274", "264"]);
}

async function showsBeforeBesideAfter({ visit }) {
  strafekit("diff", "hop.yaml", "--set", "g_gravity=1000", "--html", "moved");
  const page = await visit(onDisk("moved/index.html"));
  await page.getByRole("link", { name: "hop.yaml" }).click();
  await click(page, "They part on tick 6");
  await see(page, ".sk-clock", "tick 6 of 65");
  assert.deepEqual(await page.locator(".sk-values thead th").allTextContents(), [
    "after",
    "before",
  ]);
  assert.deepEqual(await cellsOf(page, "vz"), ["262", "264"]);
}

async function acceptsAndRejects({ serve, visit }) {
  const write = (name, ticks) => {
    const table = `table: [{ wait: 2 }, { wait: ${ticks} }]`;
    const steps = "input: [{ ticks: $wait }, { ticks: 20, hold: [jump] }]";
    const text = `title: "${MARKUP}"\nruleset: vq3\n${table}\n${steps}\nexpect: [{ health: { above: 0 } }]`;
    writeFileSync(`mine/${name}.yaml`, text);
  };
  const read = (name) => readFileSync(`mine/snapshots/${name}`, "utf8");
  mkdirSync("mine");
  for (const name of ["first", "second"]) write(name, 5);
  fails("conform", "mine");
  strafekit("review", "mine", "--accept");
  for (const name of ["first", "second"]) write(name, 9);
  fails("conform", "mine");
  const [proposed, old] = [read("first@vq3.snap.new"), read("second@vq3.snap")];

  const { server, address } = await serve("review", "mine", "--web");
  const ended = once(server, "exit");
  const page = await visit(address);
  await see(page, "h1", MARKUP);
  await page.locator(".line.added", { hasText: "jump 270" }).click();
  await see(page, ".sk-clock", "tick 10 of 29");
  assert.deepEqual(await cellsOf(page, "vz"), ["264"]);
  await page.locator("summary", { hasText: "unchanged" }).click();
  await page.locator("details .line", { hasText: "jump 270" }).click();
  await see(page, ".sk-clock", "tick 3 of 22");

  await click(page, "Accept");
  await see(page, ".tally", "1 accepted, 0 rejected, 1 waiting");
  await page.reload();
  await see(page, "article", "second@vq3.snap has changed");
  await page.waitForSelector(".sk-main:enabled");
  await page.keyboard.press("r");
  await see(page, ".over", "1 accepted, 1 rejected, 0 skipped");
  assert.deepEqual(await ended, [0, null]);
  assert.deepEqual(readdirSync("mine").sort(), ["first.yaml", "second.yaml", "snapshots"]);
  assert.deepEqual(readdirSync("mine/snapshots").sort(), ["first@vq3.snap", "second@vq3.snap"]);
  assert.deepEqual([read("first@vq3.snap"), read("second@vq3.snap")], [proposed, old]);
}

inChromium(
  searchesTheIndexAndScrubsAFailingCase,
  showsTheOriginalBesideAPort,
  showsBeforeBesideAfter,
  acceptsAndRejects,
);
