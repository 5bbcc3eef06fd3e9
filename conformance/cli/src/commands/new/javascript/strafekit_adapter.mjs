// The adapter protocol of strafekit, for any port in JavaScript. It holds no physics.
//
// Copy this file into your project, give your player the members of `Player`, and call `serve`.
// The manual's page on the messages is docs/adapter-protocol.md.

import { connect } from "node:net";
import { createInterface } from "node:readline";

/** @typedef {Record<string, any>} Json */

/**
 * What the protocol asks of a port. A vector is an array of three numbers, or has a `toJSON`.
 * @typedef {object} Player
 * @property {Json[]} events What happened in the last tick.
 * @property {(command: Json) => void} tick Applies one command, which lasts for its `msec`.
 * @property {() => Json} state The value of each field that the port declares.
 * @property {(state: Json) => void} set Takes the values of some of those fields.
 */

/** @typedef {(world: Json, start: Json, cvars: Json) => Player} NewPlayer */

/**
 * Answers each line of input with one of output, until the input ends. It returns at once and
 * works from Node's event loop, so a game's own loop goes on beside it.
 * @param {Json} hello Declares the port.
 * @param {NewPlayer} newPlayer Is given each case's world, start and cvars.
 * @param {number} tcpPort Of `--adapter tcp:NUMBER`. With none, the standard streams are used.
 */
export function serve(hello, newPlayer, tcpPort = Number(process.env.STRAFEKIT_TCP_PORT)) {
  const link = tcpPort ? connect({ host: "127.0.0.1", port: tcpPort, noDelay: true }) : undefined;
  const replies = link ?? process.stdout;
  /** @type {Player} */
  let player;

  /** @type {(request: Json) => Json} */
  const answer = (request) => {
    if (request.do === "hello") return hello;
    if (request.do === "start") {
      player = newPlayer(request.world, request.start, request.cvars);
      return { state: player.state() };
    }
    player.set(request.set ?? {});
    player.tick(request.command);
    return { state: player.state(), events: player.events };
  };

  createInterface({ input: link ?? process.stdin }).on("line", (line) => {
    const request = JSON.parse(line);
    replies.write(`${JSON.stringify({ reply: request.id, ...answer(request) })}\n`);
  });
}
