// Narrows a report's index to the rows that have every word that is typed.

import { setText } from "../viewer/dom.js";

/** @param {HTMLElement} box It holds the field, and the count of what was found. */
export function startSearch(box) {
  const [field, count] = [box.querySelector("input"), box.querySelector("output")];
  if (!field || !count) return;
  const rows = [...document.querySelectorAll("tr")].map((row) => ({ row, text: textOf(row) }));
  const groups = [...document.querySelectorAll("details, section")];

  const narrow = () => {
    const words = field.value.toLowerCase().split(/\s+/).filter(Boolean);
    const isSearching = words.length > 0;
    for (const { row, text } of rows) row.hidden = !words.every((word) => text.includes(word));
    for (const group of groups) {
      group.toggleAttribute("hidden", isSearching && !group.querySelector("tr:not([hidden])"));
      if (group instanceof HTMLDetailsElement) group.open = isSearching;
    }
    document.body.classList.toggle("searching", isSearching);
    setText(count, isSearching ? foundInWords() : "");
  };
  field.addEventListener("input", narrow);
  // Going back to the index fills the field again, with no event of its own.
  addEventListener("pageshow", () => setTimeout(() => field.value && narrow()));
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === field) return;
    event.preventDefault();
    field.select();
  });
  box.hidden = false;
}

/** @param {HTMLTableRowElement} row */
function textOf(row) {
  const cells = [...row.cells].map((cell) => cell.textContent);
  return [...cells, row.dataset.words ?? ""].join(" ").toLowerCase();
}

/** A case is listed in several places, and counts once. */
function foundInWords() {
  const links = document.querySelectorAll("table:not(.claims) tr:not([hidden]) a");
  const cases = new Set([...links].map((link) => link.getAttribute("href"))).size;
  const claims = document.querySelectorAll(".claims tr:not([hidden])").length;
  const errors = document.querySelectorAll("tr:not([hidden]) > .reason").length;
  const counts = Object.entries({ case: cases, claim: claims, error: errors });
  const found = counts.filter(([, count]) => count > 0);
  const words = found.map(([noun, count]) => `${count} ${noun}${count === 1 ? "" : "s"}`);
  return words.join(", ") || "Nothing matches";
}
