// Starts whatever a page of a report has: the search, or the viewer.

import { RunViewer } from "./runs.js";
import { startSearch } from "./search.js";

/** @param {HTMLElement} root Each of its templates holds a run. */
async function startViewer(root) {
  const runs = [...root.querySelectorAll("template")].map(({ dataset }) => ({
    row: dataset.row ?? "",
    hasFailed: dataset.hasFailed === "true",
    scenery: dataset.scenery ?? "",
    packed: dataset.packed ?? "",
  }));
  const { strafekitData } = /** @type {{strafekitData?: Record<string, string>}} */ (globalThis);
  await new RunViewer(root, async (name) => strafekitData?.[name], "failed").show(runs);
}

const [searchBox, runsBox] = ["search", ".runs"].map((it) => document.querySelector(it));
if (searchBox instanceof HTMLElement) startSearch(searchBox);
if (runsBox instanceof HTMLElement) startViewer(runsBox);
