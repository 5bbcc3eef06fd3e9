// The WebSocket to the session. It connects again by itself, unless another tab has taken over.

/** @import { Message, Request } from "./messages.js" */

const RETRY_MS = 1000;

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** Messages are handled in order, though a world takes a while to unpack. */
  #handled = Promise.resolve();
  #listener;

  /**
   * @param {object} listener
   * @param {(message: Message) => Promise<void>} listener.receive
   * @param {() => void} listener.lose
   * @param {(error: unknown) => void} listener.fail
   */
  constructor(listener) {
    this.#listener = listener;
    this.open();
  }

  open() {
    const { receive, lose, fail } = this.#listener;
    const socket = new WebSocket(`ws://${location.host}${location.pathname}socket`);
    let isReplaced = false;
    this.#socket = socket;
    socket.addEventListener("open", () => this.send({ do: "hello" }));
    socket.addEventListener("message", ({ data }) => {
      const message = /** @type {Message} */ (JSON.parse(data));
      isReplaced ||= message.is === "replaced";
      this.#handled = this.#handled.then(() => receive(message)).catch(fail);
    });
    socket.addEventListener("close", () => {
      if (isReplaced) return;
      this.#handled = this.#handled.then(lose);
      setTimeout(() => this.open(), RETRY_MS);
    });
  }

  /** @param {Request} request It is dropped while there is no connection. */
  send(request) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }
}
