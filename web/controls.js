// Hands a game the keyboard, the mouse, the gamepads and its window's size and focus, and locks the
// pointer while it is played. A lock needs a click or a key, and until then the game's time waits.
import { Gamepads } from "./gamepads.js";
import { keyLabel, keyName, mouseButtons, usSigns } from "./keys.js";

const lockSeconds = 1; // within which a browser grants a lock, if it ever will
const refusingSeconds = 2; // for which it refuses one after Esc has ended the last
const pixelsInNotch = 100;

export class Controls {
  gamepads = new Gamepads();
  #canvas;
  #send;
  #showPrompt;
  #ending = new AbortController();
  #sizes = new ResizeObserver(() => this.#update());
  #active = false;
  #wantsPointer = false;
  #byGamepad = false;
  #lockRefused = false;
  #asking = 0; // requests for the lock that the browser has yet to answer
  #unlockedAt = -Infinity;
  #told = "";

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {(name: string, ...values: (string | number | boolean)[]) => void} send
   * @param {(shown: boolean) => void} showPrompt the one that asks for a click
   */
  constructor(canvas, send, showPrompt) {
    this.#canvas = canvas;
    this.#send = send;
    this.#showPrompt = showPrompt;
    const options = { signal: this.#ending.signal, passive: false };
    addEventListener("keydown", (event) => this.#key(event, true), options);
    addEventListener("keyup", (event) => this.#key(event, false), options);
    addEventListener("mousemove", (event) => this.#move(event), options);
    addEventListener("mouseup", (event) => this.#button(event, false), options);
    canvas.addEventListener("mousedown", (event) => this.#button(event, true), options);
    canvas.addEventListener("wheel", (event) => this.#wheel(event), options);
    canvas.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    document.addEventListener("pointerlockchange", () => this.#lockChanged(), options);
    for (const name of ["focus", "blur", "visibilitychange"]) {
      addEventListener(name, () => this.#update(), options);
    }
    this.#sizes.observe(canvas);
    for (const [code, sign] of Object.entries(usSigns)) this.#label(code, sign);
    navigator.keyboard?.getLayoutMap().then(
      (layout) => layout.forEach((typed, code) => this.#label(code, typed)),
      () => {}, // the labels are then learnt as keys are pressed
    );
    this.#everyFrame();
  }

  /** @param {boolean} on whether it has the screen, and no other game is loading over it */
  activate(on) {
    this.#active = on;
    this.#update();
  }

  /** @param {boolean} on */
  capture(on) {
    this.#wantsPointer = on;
    if (on && !this.#byGamepad) this.#lock();
    if (!on && this.#locked()) document.exitPointerLock();
    this.#update();
  }

  close() {
    this.capture(false);
    this.#ending.abort();
    this.#sizes.disconnect();
  }

  #locked = () => document.pointerLockElement === this.#canvas;
  #focused = () => this.#active && document.hasFocus() && !document.hidden;
  #hasPointer = () => this.#locked() || this.#byGamepad || this.#lockRefused;

  // No event tells of a gamepad, nor of a move to a screen of another density.
  #everyFrame() {
    if (this.#ending.signal.aborted) return;
    this.#byGamepad = this.gamepads.poll(this.#send, this.#focused()) || this.#byGamepad;
    this.#update();
    requestAnimationFrame(() => this.#everyFrame());
  }

  #update(focused = this.#focused()) {
    const { width, height } = this.#canvas.getBoundingClientRect();
    const size = [width, height].map((side) => Math.max(Math.round(side * devicePixelRatio), 1));
    const values = [...size, focused, this.#hasPointer()];
    const prompt = this.#active && this.#wantsPointer && !this.#hasPointer() && !this.#asking;
    const state = String([...values, this.#wantsPointer, this.#active, prompt]);
    if (state === this.#told) return;
    this.#told = state;
    this.#send("window", ...values);
    this.#showPrompt(prompt);
  }

  async #lock() {
    if (navigator.userActivation?.isActive === false) return;
    for (const unadjustedMovement of [true, false]) {
      try {
        ++this.#asking;
        return await this.#canvas.requestPointerLock({ unadjustedMovement });
      } catch {
        continue; // not every system has a raw mouse. If both fail, the prompt asks for a click
      } finally {
        --this.#asking;
      }
    }
  }

  // In a frame on another site there may be no lock to be had. The game is then played without.
  #lockOrDoWithout() {
    const clickedAt = performance.now();
    this.#lock();
    setTimeout(() => {
      const fair = clickedAt - this.#unlockedAt > 1000 * refusingSeconds;
      this.#lockRefused = fair && this.#wantsPointer && !this.#locked();
    }, 1000 * lockSeconds);
  }

  #lockChanged() {
    if (this.#locked()) this.#lockRefused = false;
    else this.#unlockedAt = performance.now();
    if (this.#locked() && !this.#wantsPointer) document.exitPointerLock();
    if (!this.#locked() && this.#wantsPointer) this.#update(false); // which pauses the game
    this.#update();
  }

  /** @type {(code: string, typed: string) => void} */
  #label(code, typed) {
    const label = keyLabel(typed);
    if (label) this.#send("label", keyName(code), label);
  }

  /** @type {(event: KeyboardEvent, down: boolean) => void} */
  #key(event, down) {
    if (!down) return this.#send("key", keyName(event.code), false);
    if (!this.#active || event.target instanceof HTMLInputElement) return;
    // The browser keeps its shortcuts, unless the game is being played. It takes F5 and the like.
    const shortcut = event.metaKey || (!this.#locked() && (event.ctrlKey || event.altKey));
    if (shortcut && !/^(Control|Alt)/.test(event.code)) return;
    event.preventDefault();
    // Some browsers both end the lock and pass the key on, which would pause and resume.
    if (event.code === "Escape" && performance.now() - this.#unlockedAt < 150) return;
    if (!event.shiftKey && !event.altKey) this.#label(event.code, event.key);
    if (this.#wantsPointer && !this.#hasPointer() && event.code !== "Escape") this.#lock();
    this.#send("key", keyName(event.code), true);
  }

  /** @param {MouseEvent} event */
  #move(event) {
    if (this.#locked() || (this.#wantsPointer && this.#lockRefused)) {
      this.#send("look", event.movementX, event.movementY);
    } else if (this.#active) {
      this.#send("pointer", event.clientX * devicePixelRatio, event.clientY * devicePixelRatio);
    }
  }

  /** @type {(event: MouseEvent, down: boolean) => void} */
  #button(event, down) {
    if (event.button > 0 && event.target === this.#canvas) event.preventDefault(); // no Back, no scroll
    if (down) this.#byGamepad = false;
    if (down && this.#wantsPointer && !this.#locked()) {
      this.#lockOrDoWithout();
      if (!this.#lockRefused) return;
    }
    if (!this.#wantsPointer) this.#move(event);
    this.#send("key", mouseButtons[event.button] ?? "", down);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const notches = -event.deltaY / (event.deltaMode === event.DOM_DELTA_PIXEL ? pixelsInNotch : 3);
    this.#send("wheel", Math.max(-1, Math.min(notches, 1)));
  }
}
