// Lays the picture and the four seat buttons out on a screen of any shape.

import { find, LIES_FLAT } from "./dom.js";
import { HEIGHT, Panel, WIDTH } from "./panel.js";

const THINNEST_BAND = 46; // a seat's button, in CSS pixels
const BAND_SHARE = 0.11; // of the screen's short side

export class Stage {
  #panel = new Panel();
  #canvas = /** @type {HTMLCanvasElement} */ (find("#picture"));
  #room = find("#room");
  #chosenTurns;
  #turns = 0; // quarters, clockwise

  /** @param {number} turns that the table has asked for */
  constructor(turns) {
    this.#chosenTurns = turns;
    this.#fit();
    new ResizeObserver(() => this.#fit()).observe(this.#room);
  }

  /** Counterclockwise, so that the first turn stands the picture up on a phone that is held upright. */
  turn() {
    this.#chosenTurns = (this.#chosenTurns + 3) % 4;
    this.#fit();
    return this.#chosenTurns;
  }

  /** @param {import("./firmware.js").Frame} frame */
  prepare({ strokes }) {
    if (strokes) this.#panel.paint(strokes);
  }

  /** @param {import("./firmware.js").Frame} frame the one that was last prepared */
  show({ strokes, brightness }) {
    if (!strokes) return;
    this.#panel.copyTo(this.#canvas);
    this.#canvas.style.opacity = `${50 + brightness / 2}%`;
  }

  /**
   * The display's pixel under a pointer.
   * @param {MouseEvent} event
   */
  pointOf({ clientX, clientY }) {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    let [across, down] = [(clientX - left) / width, (clientY - top) / height];
    for (let turn = 0; turn < this.#turns; turn++) [across, down] = [down, 1 - across];
    return [Math.floor(across * WIDTH), Math.floor(down * HEIGHT)];
  }

  #fit() {
    const { clientWidth, clientHeight } = this.#room;
    // The picture's long side lies along the screen's, where it is largest.
    this.#turns = (this.#chosenTurns + Number(LIES_FLAT && clientHeight > clientWidth)) % 4;
    const [width, height] = this.#turns & 1 ? [clientHeight, clientWidth] : [clientWidth, clientHeight];
    const band = Math.max(THINNEST_BAND, Math.round(Math.min(width, height) * BAND_SHARE));
    const scale = Math.max(0.25, Math.min((width - 2 * band) / WIDTH, (height - 2 * band) / HEIGHT));
    find("#stage").style.cssText = `
      width: ${width}px; height: ${height}px;
      --turn: ${90 * this.#turns}deg;
      --width: ${WIDTH * scale}px; --height: ${HEIGHT * scale}px; --band: ${band}px`;
    // Whole pixels first, then the browser's slight shrink: edges stay hard, and strokes stay even.
    const whole = Math.ceil(scale * devicePixelRatio);
    Object.assign(this.#canvas, { width: WIDTH * whole, height: HEIGHT * whole });
    this.#panel.copyTo(this.#canvas);
  }
}
