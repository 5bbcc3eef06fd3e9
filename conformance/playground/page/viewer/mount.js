// Puts viewers into a page that has its data in scripts, as a report does.

import { element, fill } from "./dom.js";
import { readReplay } from "./replay.js";
import { readScenery } from "./scenery.js";
import { Viewer } from "./viewer.js";

/**
 * Fills an element with a viewer, or with the reason why there can be none.
 * @param {HTMLElement} root
 * @param {string | undefined} scenery Packed.
 * @param {string | undefined} replay Packed.
 */
export async function mount(root, scenery, replay) {
  try {
    if (!scenery || !replay) throw new Error("The file of this run or of its world is missing.");
    const [world, runs] = await Promise.all([readScenery(scenery), readReplay(replay)]);
    const viewer = new Viewer(root);
    viewer.show(world, runs);
    return viewer;
  } catch (error) {
    fill(
      root,
      element("p", { class: "sk-excuse" }, error instanceof Error ? error.message : String(error)),
    );
    return undefined;
  }
}

/** Fills each element that names its data in `data-scenery` and `data-replay`. */
export function mountAll() {
  const data =
    /** @type {{strafekitData?: Record<string, string>}} */ (globalThis).strafekitData ?? {};
  const roots = [...document.querySelectorAll("[data-replay][data-scenery]:not(.sk-viewer)")];
  const mounted = roots
    .filter((root) => root instanceof HTMLElement)
    .map((root) => mount(root, data[root.dataset.scenery ?? ""], data[root.dataset.replay ?? ""]));
  return Promise.all(mounted);
}

export function mountWhenReady() {
  if (document.readyState === "complete") mountAll();
  else addEventListener("load", mountAll);
}
