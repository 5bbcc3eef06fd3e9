// What the player has set, from one playground to the next.
//
// It is kept in a cookie. The port differs every time, and a browser's other stores go by the port.

const COOKIE = "strafekit";
const KEPT_SECONDS = 365 * 24 * 60 * 60;

/** Each number's default, least and greatest value. */
export const NUMBERS = {
  sensitivity: [2.5, 0.01, 100],
  fov: [100, 40, 140],
  tickMs: [0, 0, 100],
  turnSpeed: [140, 1, 1000],
};

/**
 * @typedef {object} Stored
 * @property {Record<string, number>} numbers
 * @property {Record<string, string[]>} keys Of the actions that have been rebound.
 * @property {Record<string, boolean>} switches
 */

export class Preferences {
  #stored = read();

  /** @param {keyof NUMBERS} name */
  number(name) {
    const [usual, least, most] = NUMBERS[name];
    const value = this.#stored.numbers[name];
    return value >= least && value <= most ? Number(value) : usual;
  }

  /** @param {"invertsMouse" | "hidesAdvice"} name */
  isOn(name) {
    return this.#stored.switches[name] === true;
  }

  /** @param {string} action */
  keys(action) {
    const keys = this.#stored.keys[action];
    return Array.isArray(keys) ? keys.map(String) : undefined;
  }

  /** @param {(stored: Stored) => void} edit */
  change(edit) {
    edit(this.#stored);
    const value = encodeURIComponent(JSON.stringify(this.#stored));
    // biome-ignore lint/suspicious/noDocumentCookie: not every browser with WebGL 2 has a CookieStore.
    document.cookie = `${COOKIE}=${value}; path=/; max-age=${KEPT_SECONDS}; samesite=strict`;
  }
}

/** @returns {Stored} */
function read() {
  const cookie = document.cookie.split("; ").find((it) => it.startsWith(`${COOKIE}=`));
  try {
    const { numbers, keys, switches } = JSON.parse(
      decodeURIComponent(cookie?.split("=")[1] ?? "{}"),
    );
    return { numbers: { ...numbers }, keys: { ...keys }, switches: { ...switches } };
  } catch {
    return { numbers: {}, keys: {}, switches: {} };
  }
}
