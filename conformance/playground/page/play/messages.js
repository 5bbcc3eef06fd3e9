// What the page and its session say to each other. `messages.rs` is the other end.

/** @import { Happenings, SheetHeader } from "../viewer/sheet.js" */
/** @import { Sign } from "../viewer/signs.js" */

/**
 * @typedef {object} Input What the player does in one tick.
 * @property {number} msec
 * @property {number} pitch
 * @property {number} yaw
 * @property {string[]} hold
 * @property {string} [select]
 * @property {string} [command]
 *
 * @typedef {{do: "hello" | "advise" | "restart" | "savePosition" | "returnToPosition" | "pause" | "play"}
 *   | {do: "ticks", epoch: number, inputs: Input[]}
 *   | {do: "choose", ruleset: string, mods: string[]}
 *   | {do: "setCvar", name: string, value: string}
 *   | {do: "saveCase", attempt: number, name: string}
 *   | {do: "watchAttempt", attempt: number}
 *   | {do: "watchCase", row?: number}
 *   | {do: "takeOver", tick: number}} Request
 *
 * @typedef {(request: Request) => void} Send
 */

/**
 * @typedef {object} Declaration A cvar, or an argument of a mod's command.
 * @property {string} name
 * @property {string} help
 * @property {"float" | "int" | "flag" | "vector" | "name"} kind
 * @property {string[]} names
 * @property {string} default
 * @property {string[] | null} range
 *
 * @typedef {Declaration & {value: string, isOfScript: boolean}} Cvar
 * @typedef {{name: string, help: string, isButton: boolean, arguments: Declaration[]}} Control
 * @typedef {{name: string, help: string}} Offer
 * @typedef {{number: number, ms: number, topSpeed: number, tricks: string[], ruleset: string}} Attempt
 * @typedef {{title: string, distance: number, figures: [name: string, value: string][]}} Jump
 *
 * @typedef {object} Tick
 * @property {[column: number, bits: number][]} changed
 * @property {Happenings} happenings
 * @property {{ms: number | null, isRunning: boolean}} stopwatch
 * @property {number[] | null} turnTo The pitch and yaw that a teleporter has given.
 * @property {Jump | null} [jump] One that has just ended.
 *
 * @typedef {object} GameMessage
 * @property {number} epoch
 * @property {string} venue
 * @property {string} ruleset
 * @property {string[]} mods
 * @property {Cvar[]} cvars
 * @property {Control[]} controls
 * @property {string[]} modEvents The names of those that the mods can emit.
 * @property {number} tickMs
 * @property {string | null} tickCvar
 * @property {number[] | null} look Without one, the view stays as it is.
 * @property {SheetHeader} sheet
 * @property {Tick} frame
 *
 * @typedef {object} MenuMessage
 * @property {{rulesets: Offer[], mods: Offer[]}} offers
 * @property {string} ruleset
 * @property {string[]} mods
 * @property {Attempt[]} attempts
 * @property {boolean} canWatchCase
 *
 * @typedef {object} ReplayMessage
 * @property {string} packed
 * @property {string} name
 * @property {string} title
 * @property {string | null} verdict
 * @property {string[]} reasons
 * @property {string[]} notes
 * @property {string[]} rows
 * @property {number} row
 *
 * @typedef {"plain" | "warning" | "error"} Tone
 *
 * @typedef {{is: "scenery", packed: string, signs: Sign[]}
 *   | {is: "game"} & GameMessage
 *   | {is: "frames", frames: Tick[]}
 *   | {is: "advice", angle: number | null}
 *   | {is: "cvars", cvars: Cvar[]}
 *   | {is: "menu"} & MenuMessage
 *   | {is: "replay"} & ReplayMessage
 *   | {is: "saved", file: string, isFaithful: boolean}
 *   | {is: "notSaved", text: string}
 *   | {is: "notice", tone: Tone, text: string}
 *   | {is: "fault", text: string | null}
 *   | {is: "halt", text: string}
 *   | {is: "replaced"}} Message
 */

export {};
