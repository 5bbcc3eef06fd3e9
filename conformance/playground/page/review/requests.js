// What the page asks of `review --web`. `web.rs` answers.

/** @import { PackedRun } from "../report/runs.js" */

/**
 * @typedef {"waiting" | "accepted" | "rejected"} State
 * @typedef {[mark: "+" | "-" | " ", text: string]} Line
 *
 * @typedef {object} Change
 * @property {string} title
 * @property {string} summary
 * @property {Line[]} lines Every line of the old and the new page.
 * @property {{text: string, isFailure: boolean}[]} doubts
 * @property {PackedRun[]} runs
 * @property {string[]} notes
 */

const LOST =
  "strafekit does not answer. What was decided is saved, and `review --web` shows the rest.";

/**
 * @param {"GET" | "POST"} method
 * @param {string} path
 */
async function ask(method, path) {
  const response = await fetch(path, { method }).catch(() => undefined);
  if (!response) throw new Error(LOST);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** @returns {Promise<{names: string[], states: State[]}>} */
export const fetchList = () => ask("GET", "changes");

/** @type {(index: number) => Promise<Change>} */
export const fetchChange = (index) => ask("GET", `change/${index}`);

/** @type {(name: string) => Promise<string>} */
export const fetchScenery = (name) => ask("GET", `scenery/${name}`);

/**
 * The server stops after the last decision.
 * @type {(verb: "accept" | "reject", index: number) => Promise<{states: State[], refusal: string | null}>}
 */
export const sendDecision = (verb, index) => ask("POST", `${verb}/${index}`);

/** @returns {Promise<{states: State[]}>} */
export const sendFinish = () => ask("POST", "finish");
