// Changes cvars, each with its help and range.

import { button, dropdown, element, fill } from "../viewer/dom.js";

/** @import { Cvar, Send } from "./messages.js" */

export class CvarList {
  root = element("div");
  /** @type {{cvar: Cvar, row: HTMLElement, set: (value: string) => void}[]} */
  rows = [];
  #declared = "";
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {Cvar[]} cvars While they are the same ones, the field that is being typed in stays. */
  show(cvars) {
    const declared = JSON.stringify(cvars.map((cvar) => ({ ...cvar, value: "" })));
    if (declared !== this.#declared) {
      this.#declared = declared;
      this.rows = cvars.map((cvar) => this.#row(cvar));
      fill(this.root, ...this.rows.map(({ row }) => row));
    }
    cvars.forEach((cvar, at) => {
      this.rows[at].set(cvar.value);
      this.rows[at].row.classList.toggle("changed", cvar.value !== cvar.default);
    });
  }

  /** @param {Cvar} cvar */
  #row(cvar) {
    const change = (/** @type {string} */ value) =>
      this.#send({ do: "setCvar", name: cvar.name, value });
    const { field, set } = fieldFor(cvar, change);
    const reset = button("↺", () => change(cvar.default), {
      class: "reset",
      title: `Back to ${cvar.default}`,
      "aria-label": `Reset ${cvar.name}`,
    });
    const range = cvar.range ? `${cvar.range[0]} to ${cvar.range[1]}, ` : "";
    const row = element(
      "div",
      { class: "cvar" },
      element("code", {}, cvar.name),
      reset,
      field,
      element(
        "p",
        { class: "help" },
        `${cvar.help} `,
        element("i", {}, `${range}default ${cvar.default}`),
      ),
    );
    return { cvar, row, set };
  }
}

/**
 * @param {Cvar} cvar
 * @param {(value: string) => void} change
 * @returns {{field: HTMLElement, set: (value: string) => void}}
 */
function fieldFor({ name, kind, names, value }, change) {
  if (kind === "flag") {
    const field = element("input", { type: "checkbox", "aria-label": name });
    field.addEventListener("change", () => change(field.checked ? "1" : "0"));
    return { field, set: (now) => Object.assign(field, { checked: now === "1" }) };
  }
  if (kind === "name") {
    const field = dropdown(
      names.map((it) => [it, it]),
      value,
      change,
      name,
    );
    return { field, set: (now) => Object.assign(field, { value: now }) };
  }
  const field = element("input", {
    type: "text",
    inputmode: "decimal",
    spellcheck: "false",
    "aria-label": name,
  });
  field.addEventListener("change", () => change(field.value));
  return { field, set: (now) => Object.assign(field, { value: now }) };
}

export class CvarsPanel {
  #search = element("input", {
    type: "search",
    placeholder: "Search the cvars",
    "aria-label": "Search the cvars",
  });
  #list;

  /** @param {Send} send */
  constructor(send) {
    this.#list = new CvarList(send);
    this.#search.addEventListener("input", () => this.#filter());
    this.root = element("div", {}, this.#search, this.#list.root);
  }

  /** @param {Cvar[]} cvars */
  show(cvars) {
    this.#list.show(cvars.toSorted((a, b) => Number(b.isOfScript) - Number(a.isOfScript)));
    this.#filter();
  }

  #filter() {
    const wanted = this.#search.value.trim().toLowerCase();
    for (const { cvar, row } of this.#list.rows) {
      row.hidden = !`${cvar.name} ${cvar.help}`.toLowerCase().includes(wanted);
    }
  }
}
