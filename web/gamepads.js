// Every gamepad that is plugged in, as one. A browser shows none until a button of it is pressed.

/** In the order of the standard mapping. */
const buttonNames = "A B X Y LB RB LT RT Back Start LS RS Up Down Left Right".split(" ");
const pulled = 0.35; // apart from `released`, so that a trigger cannot flutter
const released = 0.25;

// A frame on another site may be forbidden them.
function pads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

export class Gamepads {
  #down = buttonNames.map(() => false);
  #sticks = "0,0,0,0";
  #count = 0;

  /**
   * Says whether a button has gone down. Without the focus they count as untouched.
   * @type {(send: (name: string, ...values: (string | number | boolean)[]) => void, focused: boolean) => boolean}
   */
  poll(send, focused) {
    const all = pads();
    if (all.length < this.#count) send("unplug");
    this.#count = all.length;
    let pressed = false;
    for (const [i, name] of buttonNames.entries()) {
      const down = all.some((pad) => pad.buttons[i]?.value > (this.#down[i] ? released : pulled));
      if (down === this.#down[i]) continue;
      this.#down[i] = down;
      if (focused || !down) send("key", `Gamepad${name}`, down);
      pressed ||= focused && down;
    }
    const sticks = [0, 2].flatMap((first) =>
      (focused ? all : [])
        .map(({ axes }) => [axes[first] ?? 0, -(axes[first + 1] ?? 0)])
        .reduce(
          (most, stick) => (Math.hypot(...stick) > Math.hypot(...most) ? stick : most),
          [0, 0],
        ),
    );
    if (String(sticks) !== this.#sticks) send("sticks", ...sticks);
    this.#sticks = String(sticks);
    return pressed;
  }

  /** @param {number[]} rumble */
  play([strongMagnitude, weakMagnitude, seconds]) {
    const effect = { strongMagnitude, weakMagnitude, duration: 1000 * seconds };
    for (const pad of pads())
      pad.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
  }
}
