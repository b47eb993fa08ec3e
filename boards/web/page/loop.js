// Runs the firmware whenever it has something to do. What it draws waits for what it has stored.

import { find } from "./dom.js";
import { label } from "./labels.js";
import { Speaker } from "./sound.js";
import { drawCurtain, notify, say } from "./words.js";

export class Loop {
  #firmware;
  #saves;
  #stage;
  #speaker = new Speaker();
  #timer = 0;
  #saving = true;
  #queue = Promise.resolve();
  #waiting = 0;

  /**
   * @param {import("./firmware.js").Firmware} firmware
   * @param {import("./saves.js").Saves} saves
   * @param {import("./stage.js").Stage} stage
   */
  constructor(firmware, saves, stage) {
    this.#firmware = firmware;
    this.#saves = saves;
    this.#stage = stage;
  }

  /** Resolves once the screen shows the outcome. */
  run() {
    clearTimeout(this.#timer);
    try {
      const stored = this.#store(this.#firmware.think());
      const frame = this.#firmware.paint();
      this.#speaker.tone(frame.hertz);
      this.#timer = setTimeout(() => this.run(), frame.rest);
      return this.#inTurn(stored, frame);
    } catch (error) {
      drawCurtain(`${say("failed")}\n\n${error}`);
      throw error;
    }
  }

  /** @param {import("./saves.js").Saves["notes"]} changes */
  note(changes) {
    return this.#inTurn(this.#store({ notes: Object.assign(this.#saves.notes, changes) }));
  }

  /**
   * At once if it can, so that the browser writes while the firmware paints.
   * @param {Record<string, unknown>} changes
   */
  #store(changes) {
    if (!Object.keys(changes).length) return Promise.resolve();
    return this.#waiting ? this.#queue.then(() => this.#saves.write(changes)) : this.#saves.write(changes);
  }

  /**
   * @param {Promise<void>} stored
   * @param {import("./firmware.js").Frame} [frame]
   */
  #inTurn(stored, frame) {
    this.#count(1);
    this.#queue = this.#queue.then(async () => {
      if (frame) this.#stage.prepare(frame);
      await stored;
      if (frame) this.#stage.show(frame);
      if (frame?.outline) label(frame.outline);
      this.#watchSaving();
      this.#count(-1);
    });
    return this.#queue;
  }

  /** @param {number} change */
  #count(change) {
    this.#waiting += change;
    find("#glass").setAttribute("aria-busy", String(this.#waiting > 0));
  }

  #watchSaving() {
    if (this.#saves.works === this.#saving) return;
    this.#saving = this.#saves.works;
    notify(say(this.#saving ? "savingAgain" : "notSaving"));
    this.#firmware.setSaving(this.#saving);
    this.run();
  }
}
