// Shows which keys are held.

import { element, fill } from "./dom.js";

/** @import { Frame } from "./sheet.js" */

const KEY_CAPS = { duck: "duck", forward: "↑", jump: "jump", left: "←", back: "↓", right: "→" };

export class KeyDisplay {
  #caps = Object.entries(KEY_CAPS).map(([name, cap]) => element("kbd", { "data-key": name }, cap));
  #others = element("div", { class: "sk-other-keys" });
  #shown = "";
  root = element("div", { class: "sk-keys", "aria-hidden": "true" }, ...this.#caps, this.#others);

  /** @param {Frame} frame */
  show(frame) {
    const held = [...frame.keys(), ...(frame.happenings.controls ?? [])];
    if (held.join() === this.#shown) return;
    this.#shown = held.join();
    for (const cap of this.#caps)
      cap.classList.toggle("sk-held", held.includes(cap.dataset.key ?? ""));
    const others = held.filter((name) => !Object.hasOwn(KEY_CAPS, name));
    fill(this.#others, ...others.map((name) => element("kbd", { class: "sk-held" }, name)));
  }
}
