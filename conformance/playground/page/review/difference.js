// The difference between two pages of a snapshot. Each line leads to its tick.

import { button, element } from "../viewer/dom.js";

/** @import { Line } from "./requests.js" */

/**
 * @typedef {{row: string, tick: number}} Moment
 * @typedef {{mark: string, text: string, tick: number | undefined}} TimedLine
 * @typedef {{row: string, lines: TimedLine[]}} Paragraph
 */

/** Begins the paragraph of a row of the case's table. */
const ROW = /^== (.*)/;
/** Such as `start`, `12`, `12-15` or `end 106`. */
const TICK = /^ {0,8}(?:start|(?:end )?(\d+)(?:-\d+)?) {2}/;
/** So far is a line indented that goes on about the last tick. */
const CONTINUED = /^ {11}/;
/** The width of the ticks' column, in letters. */
const MARGIN = 11;
const CLASSES = new Map([
  ["+", "added"],
  ["-", "removed"],
]);

/**
 * @param {Line[]} lines
 * @returns {Paragraph[]} The title's, and then one for each row.
 */
function paragraphsOf(lines) {
  /** @type {Paragraph[]} */
  const paragraphs = [{ row: "", lines: [] }];
  for (const [mark, text] of lines) {
    const row = ROW.exec(text)?.[1];
    if (row !== undefined) paragraphs.push({ row, lines: [] });
    const { lines: own } = paragraphs[paragraphs.length - 1];
    const timed = TICK.exec(text);
    const inherited = CONTINUED.test(text) ? own.at(-1)?.tick : undefined;
    if (text) own.push({ mark, text, tick: timed ? Number(timed[1] ?? 0) : inherited });
  }
  return paragraphs;
}

const isChanged = (/** @type {TimedLine} */ line) => CLASSES.has(line.mark);

/** Whether a paragraph is of a row that the table has lost, and so has no run. */
const isRemoved = (/** @type {TimedLine[]} */ lines) =>
  lines.at(0)?.mark === "-" && ROW.test(lines[0].text);

/**
 * @param {Line[]} lines
 * @returns {Moment | undefined}
 */
export function firstChange(lines) {
  for (const { row, lines: own } of paragraphsOf(lines)) {
    if (isRemoved(own)) continue;
    const ticks = own.filter(isChanged).flatMap((line) => line.tick ?? []);
    if (ticks.length > 0) return { row, tick: Math.min(...ticks) };
  }
  return undefined;
}

/**
 * A row that has not changed is folded.
 * @param {Line[]} lines
 * @param {(moment: Moment) => void} goTo
 */
export function drawDifference(lines, goTo) {
  return paragraphsOf(lines).map(({ row, lines: own }) => {
    const seek = isRemoved(own) ? undefined : (/** @type {number} */ tick) => goTo({ row, tick });
    const drawn = own.map((line, at) => drawLine(line, twinOf(own, at), seek));
    if (!row || own.some(isChanged)) return element("div", { class: "paragraph" }, ...drawn);
    const summary = element("summary", {}, `${row}: unchanged`);
    return element("details", { class: "paragraph" }, summary, ...drawn.slice(1));
  });
}

/**
 * The line that a changed one replaces or is replaced by: that as far from the end of the other
 * side's lines, if it begins with the same word.
 * @param {TimedLine[]} lines
 * @param {number} at
 */
function twinOf(lines, at) {
  if (!isChanged(lines[at])) return undefined;
  let [first, end] = [at, at];
  while (first > 0 && isChanged(lines[first - 1])) first--;
  while (end < lines.length && isChanged(lines[end])) end++;
  const stretch = lines.slice(first, end);
  const own = stretch.filter((line) => line.mark === lines[at].mark);
  const other = stretch.filter((line) => line.mark !== lines[at].mark);
  const twin = other.at(own.indexOf(lines[at]) - own.length);
  const firstWord = (/** @type {TimedLine} */ line) => /[a-z]+/.exec(line.text)?.[0];
  return twin && firstWord(twin) === firstWord(lines[at]) ? twin : undefined;
}

/**
 * @param {TimedLine} line
 * @param {TimedLine | undefined} twin
 * @param {((tick: number) => void) | undefined} seek
 */
function drawLine({ mark, text, tick }, twin, seek) {
  const margin = tick === undefined ? 0 : Math.max(MARGIN, TICK.exec(text)?.[0].length ?? 0);
  const made =
    tick === undefined || !seek
      ? element("div")
      : button(null, () => seek(tick), { title: `Go to tick ${tick}` });
  made.className = `line ${CLASSES.get(mark) ?? ""}`;
  made.append(
    element("span", { class: "sign" }, mark),
    element(
      "span",
      { class: tick === undefined ? undefined : "when" },
      text.slice(0, margin).trim(),
    ),
    element("span", {}, ...marked(text.slice(margin), twin?.text.slice(margin))),
  );
  return made;
}

/**
 * A text whose words are marked where another has different ones.
 * @param {string} text
 * @param {string | undefined} other
 */
function marked(text, other = text) {
  const [own, others] = [text, other].map((it) => it.split(/([ (),]+)/));
  const isInStep = own.length === others.length;
  return own.map((word, at) => {
    const isSame = isInStep ? word === others[at] : others.includes(word);
    return isSame || at % 2 === 1 ? word : element("mark", {}, word);
  });
}
