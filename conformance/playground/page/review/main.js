// `review --web`: goes through the changed snapshots, each beside its run.

import { RunViewer } from "../report/runs.js";
import { button, dropdown, element, fill } from "../viewer/dom.js";
import { drawDifference, firstChange } from "./difference.js";
import { fetchChange, fetchList, fetchScenery, sendDecision, sendFinish } from "./requests.js";

/** @import { Moment } from "./difference.js" */
/** @import { Change, State } from "./requests.js" */

class Review {
  /** @type {string[]} */
  #names = [];
  /** @type {State[]} */
  #states = [];
  /** The change that is shown. */
  #index = 0;
  /** Nothing is decided meanwhile, so that a decision is always about what has been shown. */
  #isBusy = false;
  #isOver = false;

  #choice = element("div", { class: "choice" });
  #tally = element("output", { class: "tally" });
  #alert = element("p", { class: "alert", role: "alert" });
  #page = element("article");
  #runs = element("div", { class: "runs" });
  #viewer = new RunViewer(this.#runs, fetchScenery, "changed");
  /** What each key does. @type {Record<string, () => void>} */
  #actions = {
    a: () => this.#attempt(() => this.#decide("accept")),
    r: () => this.#attempt(() => this.#decide("reject")),
    s: () => this.#attempt(() => this.#show(this.#nextWaiting())),
  };
  #accept = button("Accept", this.#actions.a, { class: "sk-main", title: "Accept (A)" });
  #reject = button("Reject", this.#actions.r, { title: "Reject (R)" });
  #skip = button("Skip", this.#actions.s, { title: "Skip (S)" });

  start() {
    const finish = () => this.#attempt(async () => this.#end((await sendFinish()).states));
    const buttons = element(
      "div",
      { class: "decisions" },
      this.#accept,
      this.#reject,
      this.#skip,
      button("Finish", finish, { title: "Leave the rest for the next review" }),
    );
    // The second half of a double click would decide on a change that nobody has read.
    buttons.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
    const header = element("header", {}, this.#choice, this.#tally, buttons);
    fill(document.body, header, this.#alert, element("main", {}, this.#page, this.#runs));
    addEventListener("keydown", (event) => this.#press(event));
    this.#attempt(async () => {
      ({ names: this.#names, states: this.#states } = await fetchList());
      await this.#show(this.#states.indexOf("waiting"));
    });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const isModified = event.ctrlKey || event.altKey || event.metaKey;
    if (event.repeat || isModified || event.target instanceof HTMLSelectElement) return;
    this.#actions[event.key.toLowerCase()]?.();
  }

  /** @param {() => Promise<void>} work If it fails, the page says why. */
  async #attempt(work) {
    if (this.#isBusy || this.#isOver) return;
    this.#isBusy = true;
    this.#drawButtons();
    fill(this.#alert);
    try {
      await work();
    } catch (error) {
      fill(this.#alert, error instanceof Error ? error.message : String(error));
    }
    this.#isBusy = false;
    this.#drawButtons();
    this.#drawList();
  }

  /** After the last comes the first again. */
  #nextWaiting() {
    const later = this.#states.indexOf("waiting", this.#index + 1);
    return later >= 0 ? later : this.#states.indexOf("waiting");
  }

  /** @param {"accept" | "reject"} verb */
  async #decide(verb) {
    if (this.#states[this.#index] !== "waiting") return;
    const { states, refusal } = await sendDecision(verb, this.#index);
    this.#states = states;
    if (refusal) throw new Error(refusal);
    if (states.includes("waiting")) await this.#show(this.#nextWaiting());
    else this.#end(states);
  }

  /** @param {number} index */
  async #show(index) {
    const change = await fetchChange(index);
    this.#index = index;
    this.#drawList();
    this.#drawPage(change);
    await this.#viewer.show(change.runs);
    const first = firstChange(change.lines);
    if (first) await this.#viewer.goTo(first.row, first.tick);
    this.#viewer.focus();
  }

  /** @param {Change} change */
  #drawPage({ title, summary, doubts, notes, lines }) {
    const goTo = async (/** @type {Moment} */ { row, tick }) => {
      await this.#viewer.goTo(row, tick);
      this.#viewer.focus();
    };
    fill(
      this.#page,
      element("h1", {}, title || this.#names[this.#index]),
      element("p", { class: "faint" }, summary),
      ...doubts.map((it) => element("p", { class: it.isFailure ? "doubt bad" : "doubt" }, it.text)),
      element("div", { class: "difference" }, ...drawDifference(lines, goTo)),
      ...notes.map((note) => element("p", { class: "faint" }, note)),
    );
    this.#page.scrollTop = 0;
  }

  #drawList() {
    const total = this.#names.length;
    /** @type {[string, string][]} */
    const options = this.#names.map((name, at) => {
      const state = this.#states[at] === "waiting" ? "" : ` (${this.#states[at]})`;
      return [`${at}`, `${at + 1} of ${total}: ${name}${state}`];
    });
    const choose = (/** @type {string} */ at) => this.#attempt(() => this.#show(Number(at)));
    fill(this.#choice, dropdown(options, `${this.#index}`, choose, "Changed snapshot"));
    fill(this.#tally, tallyOf(this.#states, "waiting"));
  }

  #drawButtons() {
    const isOpen = !this.#isBusy && this.#states[this.#index] === "waiting";
    this.#accept.disabled = this.#reject.disabled = !isOpen;
    this.#skip.disabled = this.#isBusy || this.#nextWaiting() === this.#index;
  }

  /** @param {State[]} states */
  #end(states) {
    this.#isOver = true;
    const words = [
      element("h1", {}, "The review is over"),
      element("p", {}, tallyOf(states, "skipped")),
      element("p", { class: "faint" }, "You can close this tab."),
    ];
    fill(document.body, element("div", { class: "over" }, ...words));
  }
}

/**
 * @param {State[]} states
 * @param {string} undecided The word for those that are waiting.
 */
function tallyOf(states, undecided) {
  const count = (/** @type {State} */ state) => states.filter((it) => it === state).length;
  const decided = `${count("accepted")} accepted, ${count("rejected")} rejected`;
  return `${decided}, ${count("waiting")} ${undecided}`;
}

new Review().start();
