// Runs in the page before its own scripts, for the tests and the benchmark. It stops the page's clock, so that
// a script's timing is exact and takes no waiting, and loads the dice.

// biome-ignore lint/correctness/noUnusedVariables: browser.py calls it
function rig(/** @type {number[]} */ dice) {
  const realNow = performance.now.bind(performance);
  const realStamp = /** @type {() => number} */ (
    Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp")?.get
  );
  /** @type {Map<number, { at: number, call: () => void }>} */
  const timers = new Map();
  let [now, lastTimer, rolled, pressedAt, drawnAt] = [1000, 0, 0, 0, 0];
  let epoch = 0; // if set, events keep their own timestamps, and this real time counts as now

  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      return epoch ? now + realStamp.call(this) - (epoch - performance.timeOrigin) : now;
    },
  });
  const random = crypto.getRandomValues.bind(crypto);
  Object.assign(crypto, {
    getRandomValues: (/** @type {Uint8Array<ArrayBuffer>} */ bytes) =>
      bytes.length === 1 ? bytes.fill(dice[rolled++ % dice.length]) : random(bytes),
  });

  for (const type of ["pointerdown", "pointerup", "keydown"]) {
    addEventListener(type, (event) => (pressedAt = realStamp.call(event)), true);
  }
  CanvasRenderingContext2D.prototype.drawImage = new Proxy(CanvasRenderingContext2D.prototype.drawImage, {
    apply(draw, context, given) {
      Reflect.apply(draw, context, given);
      drawnAt = realNow();
    },
  });

  /** Once all that the firmware has done is stored and shown. */
  async function settled() {
    const glass = /** @type {HTMLElement} */ (document.querySelector("#glass"));
    while (glass.ariaBusy === "true") {
      await new Promise((changed) => {
        new MutationObserver((_, observer) => changed(observer.disconnect())).observe(glass, {
          attributes: true,
        });
      });
    }
  }

  /** @param {number} milliseconds */
  async function wait(milliseconds) {
    const end = now + milliseconds;
    for (;;) {
      await settled();
      const [first] = [...timers].sort(([, one], [, other]) => one.at - other.at);
      if (!first || first[1].at > end) break;
      const [number, { at, call }] = first;
      timers.delete(number);
      now = at;
      call();
    }
    now = end;
  }

  /**
   * Taps and presses at random, far faster than the browser could be sent them.
   * @param {number} count
   */
  async function fidget(count) {
    for (let done = 0; done < count; done++) {
      const buttons = [...document.querySelectorAll("#controls button, .seat")];
      const button = buttons[dice[rolled++ % dice.length] % buttons.length];
      for (const type of ["pointerdown", "pointerup"]) {
        button.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerId: 1 }));
        await wait(type === "pointerdown" ? 80 : 620);
      }
    }
  }

  Object.assign(window, {
    setTimeout(/** @type {() => void} */ call, delay = 0) {
      timers.set(++lastTimer, { at: now + delay, call });
      return lastTimer;
    },
    clearTimeout: (/** @type {number} */ number) => timers.delete(number),
    rigged: {
      wait,
      fidget,
      stampFrom: (/** @type {number} */ time) => (epoch = time),
      reroll: () => (rolled = 0),
      times: () => settled().then(() => ({ pressedAt, drawnAt })),
    },
  });
}
