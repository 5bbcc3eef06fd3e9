// Joins the parts of the page, and moves between playing, pausing and watching.

import { element } from "../viewer/dom.js";
import { readScenery } from "../viewer/scenery.js";
import { AttemptsPanel } from "./attempts-panel.js";
import { Bindings } from "./bindings.js";
import { Connection } from "./connection.js";
import { ControlsPanel } from "./controls-panel.js";
import { CvarsPanel } from "./cvars-panel.js";
import { Game } from "./game.js";
import { Input } from "./input.js";
import { Menu } from "./menu.js";
import { Notices } from "./notices.js";
import { Preferences } from "./preferences.js";
import { RulesPanel } from "./rules-panel.js";
import { Watch } from "./watch.js";

/** @import { Scenery } from "../viewer/scenery.js" */
/** @import { Sign } from "../viewer/signs.js" */
/** @import { Cvar, GameMessage, Message, Send } from "./messages.js" */

/** @typedef {"loading" | "paused" | "playing" | "watching"} State */

class Page {
  /** @type {State} */
  #state = "loading";
  /** @type {{scenery: Scenery, signs: Sign[]} | undefined} */
  #world;
  /** The game is to run as soon as it comes, since the watcher has taken over. */
  #isTakingOver = false;

  /** @type {Send} */
  #send = (request) => this.#connection.send(request);
  #preferences = new Preferences();
  #bindings = new Bindings(this.#preferences);
  #input = new Input(this.#bindings, this.#preferences, (name) => this.#act(name));
  #game = new Game(this.#input, this.#preferences, this.#send);
  #watch = new Watch(this.#send, (tick) => this.#takeOver(tick));
  #rules = new RulesPanel(this.#send);
  #cvars = new CvarsPanel(this.#send);
  #attempts = new AttemptsPanel(this.#send);
  #controls = new ControlsPanel(this.#bindings, this.#preferences, () => {
    this.#menu.showKeys(this.#bindings);
    this.#game.redraw();
  });
  #menu = new Menu(
    {
      Rules: this.#rules.root,
      Cvars: this.#cvars.root,
      Controls: this.#controls.root,
      Attempts: this.#attempts.root,
    },
    () => this.#play(),
  );
  #connection = new Connection({
    receive: (message) => this.#receive(message),
    lose: () => this.#cover("The connection is lost", LOST),
    fail: (error) => this.#notices.tell(String(error), "error"),
  });
  #notices;

  /**
   * @param {HTMLElement} root
   * @param {Notices} notices
   */
  constructor(root, notices) {
    this.#notices = notices;
    root.prepend(this.#game.root, this.#menu.root, this.#watch.root);
    document.addEventListener(
      "pointerlockchange",
      () => document.pointerLockElement || this.#pause(),
    );
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#pause();
      else if (this.#state === "paused")
        notices.tell("The game is paused while its tab is hidden.");
    });
    addEventListener("blur", () => this.#pause());
    addEventListener("keydown", (event) => event.code === "Escape" && this.#pause());
  }

  /** @param {Message} message */
  async #receive(message) {
    switch (message.is) {
      case "scenery":
        this.#world = { scenery: await readScenery(message.packed), signs: message.signs };
        return this.#game.renderer.load(this.#world.scenery, this.#world.signs);
      case "game":
        return this.#showGame(message);
      case "frames":
        return this.#game.receive(message.frames);
      case "advice":
        return this.#game.display.advise(message.angle);
      case "cvars":
        return this.#showCvars(message.cvars);
      case "menu":
        this.#rules.show(message);
        this.#attempts.show(message);
        return this.#state === "loading" ? this.#enter("paused") : undefined;
      case "replay":
        if (this.#world) await this.#watch.show(message, this.#world.scenery, this.#world.signs);
        this.#enter("watching");
        return this.#watch.root.focus();
      case "saved":
        return this.#attempts.showSaved(message.file, message.isFaithful);
      case "notSaved":
        return this.#attempts.showRefusal(message.text);
      case "notice":
        if (this.#isTakingOver && message.tone === "error") this.#releaseMouse();
        return this.#notices.tell(message.text, message.tone);
      case "fault":
        this.#notices.setHalt(null);
        return this.#notices.setFault(message.text);
      case "halt":
        this.#notices.setHalt(message.text);
        return this.#state === "loading" ? this.#enter("paused") : this.#pause();
      case "replaced":
        return this.#cover("Another tab has taken over", REPLACED, [
          "Play here",
          () => this.#connection.open(),
        ]);
    }
  }

  /** @param {GameMessage} message */
  #showGame(message) {
    this.#game.load(message);
    this.#bindings.load(message.sheet.engine, message.controls);
    this.#menu.showVenue(message.venue);
    this.#showCvars(message.cvars);
    if (this.#isTakingOver) this.#enter("playing");
    else if (this.#state !== "playing") this.#enter("paused");
    this.#isTakingOver = false;
  }

  /** @param {Cvar[]} cvars */
  #showCvars(cvars) {
    this.#game.setCvars(cvars);
    this.#rules.showCvars(cvars);
    this.#cvars.show(cvars);
  }

  /** @param {State} state */
  #enter(state) {
    this.#state = state;
    document.body.dataset.state = state;
    this.#input.isActive = state === "playing";
    this.#input.releaseAll();
    if (state !== "loading") this.#notices.uncover();
    if (state !== "watching") this.#watch.leave();
    if (state === "playing") return this.#game.run();
    this.#game.stop();
    this.#releaseMouse();
    if (state === "paused") {
      this.#game.display.advise(null);
      this.#controls.show();
      this.#menu.showKeys(this.#bindings);
      this.#send({ do: "pause" });
    }
  }

  #play() {
    // The game may have to be begun again.
    if (this.#notices.isHalted) this.#send({ do: "play" });
    this.#notices.setHalt(null);
    this.#enter("playing");
    this.#captureMouse();
  }

  #pause() {
    if (this.#state === "playing") this.#enter("paused");
  }

  /** @param {number} tick */
  #takeOver(tick) {
    this.#isTakingOver = true;
    this.#send({ do: "takeOver", tick });
    this.#captureMouse();
  }

  /** Raw counts where the system gives them, and otherwise those of the pointer. */
  async #captureMouse() {
    const { body } = document;
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    try {
      await body
        .requestPointerLock({ unadjustedMovement: true })
        ?.catch(() => body.requestPointerLock());
    } catch {
      this.#notices.tell("The browser did not give up the mouse. Click to try again.", "warning");
      this.#game.root.addEventListener("click", () => this.#captureMouse(), { once: true });
    }
  }

  #releaseMouse() {
    this.#isTakingOver = false;
    if (document.pointerLockElement) document.exitPointerLock();
  }

  /** @param {string} name */
  #act(name) {
    if (name === "restart" || name === "savePosition" || name === "returnToPosition") {
      this.#send({ do: name });
    } else {
      this.#menu.open("Attempts");
      this.#pause();
    }
  }

  /** @param {Parameters<Notices["cover"]>} words */
  #cover(...words) {
    this.#enter("loading");
    this.#notices.cover(...words);
  }
}

const LOST =
  "While strafekit runs, your attempts are kept and this page connects again by itself. If it has ended, start it again and open the new address.";
const REPLACED = "One tab plays at a time. Your attempts are kept.";

const notices = new Notices();
const main = element("main", {}, notices.root);
document.body.append(notices.banner, main);
notices.cover("strafekit", "Loading…");
try {
  new Page(main, notices);
} catch (error) {
  notices.cover(
    "The playground cannot start",
    error instanceof Error ? error.message : String(error),
  );
}
