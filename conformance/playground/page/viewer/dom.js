// Makes elements. Text only ever becomes a text node, so nothing that a case, a script or a map
// says can be markup.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined>} attributes False leaves one out.
 * @param {...Child} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) {
      made.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(made, ...children);
  return made;
}

/**
 * @param {Element} parent
 * @param {...Child} children They replace those that it has.
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => child || []));
}

/**
 * @param {Child} label
 * @param {() => void} action
 * @param {Record<string, string | number | boolean | undefined>} attributes
 */
export function button(label, action, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", action);
  return made;
}

/**
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 * @param {(value: string) => void} choose
 * @param {string} label What it is, for a screen reader.
 */
export function dropdown(options, chosen, choose, label) {
  const items = options.map(([value, text]) => element("option", { value }, text));
  const made = element("select", { "aria-label": label }, ...items);
  made.value = chosen;
  made.addEventListener("change", () => choose(made.value));
  return made;
}

/**
 * Leaves the page alone if the text is there already, which spares a layout on every frame.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** @param {string} outline An SVG path in a square of 16. */
export function icon(outline) {
  const space = "http://www.w3.org/2000/svg";
  const [made, path] = ["svg", "path"].map((tag) => document.createElementNS(space, tag));
  path.setAttribute("d", outline);
  made.setAttribute("viewBox", "0 0 16 16");
  made.setAttribute("aria-hidden", "true");
  made.append(path);
  return made;
}
