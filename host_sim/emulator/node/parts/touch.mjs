// An FT6206 on I2C0, glued to the display as on Adafruit's 2.8" board.
import { GPIOPinState } from '../rp2040js.mjs';

const ADDRESS = 0x38;
const [SDA, SCL] = [0, 1];
const [TOUCHES, FIRST_POINT, CHIP_ID, VENDOR_ID] = [0x02, 0x03, 0xa3, 0xa8];
const IN_CONTACT = 0x80;
const LAST_COLUMN = 319;
const NOTABLE_GAP_MS = 20;

export class TouchChip {
  #registers = Buffer.alloc(256);
  #board;
  #pins;

  constructor(board) {
    this.#board = board;
    this.#pins = board.pins;
    this.#registers[CHIP_ID] = 0x06;
    this.#registers[VENDOR_ID] = 0x11;
    this.touch(null);
  }

  /** `point` is [x, y] in display pixels, or null. The chip's own axes are portrait. */
  touch(point) {
    this.#registers.fill(0xff, FIRST_POINT, FIRST_POINT + 12);
    this.#registers[TOUCHES] = point ? 1 : 0;
    if (!point) return;
    const [across, along] = [point[1], LAST_COLUMN - point[0]];
    this.#registers.set([IN_CONTACT | (across >> 8), across, along >> 8, along, 0, 0], FIRST_POINT);
  }

  attach(mcu) {
    this.#pins.hold(SDA, true); // the board's pull-up resistors
    this.#pins.hold(SCL, true);
    this.#serve(mcu);
    this.#answerProbes(mcu);
  }

  #serve({ i2c: [bus], clock, clkSys }) {
    let [register, choosing, latched, finish] = [0, false, null, null];
    let readAt = Infinity;
    const byteDone = clock.createAlarm(() => finish());
    const afterOneByte = (action) => {
      finish = action;
      byteDone.schedule(9 * (bus.sclLowPeriod + bus.sclHighPeriod) * 1e9 / clkSys);
    };
    bus.onConnect = (address) => {
      const { now } = this.#board;
      if (now - readAt > NOTABLE_GAP_MS) this.#board.report('touch_gap', { at: readAt, until: now });
      readAt = now;
      [choosing, latched] = [true, Uint8Array.from(this.#registers)];
      afterOneByte(() => bus.completeConnect(address === ADDRESS));
    };
    bus.onWriteByte = (byte) => {
      if (choosing) register = byte; // settings are accepted and ignored
      choosing = false;
      afterOneByte(() => bus.completeWrite(true));
    };
    bus.onReadByte = () => afterOneByte(() => bus.completeRead(latched[register++ & 0xff]));
  }

  // The RP2040 cannot send an address alone, so CircuitPython looks for a chip by working the pins itself.
  #answerProbes({ gpio }) {
    const high = (pin) => gpio[pin].value !== GPIOPinState.Low;
    let [clockHigh, dataHigh, bits, byte] = [true, true, Infinity, 0];
    gpio[SDA].addListener(() => {
      if (clockHigh && dataHigh && !high(SDA)) [bits, byte] = [0, 0]; // a start condition
      dataHigh = high(SDA);
    });
    gpio[SCL].addListener(() => {
      if (clockHigh === high(SCL)) return;
      clockHigh = !clockHigh;
      if (clockHigh) [bits, byte] = [bits + 1, (byte << 1) | dataHigh];
      else this.#pins.hold(SDA, !(bits === 8 && byte >> 1 === ADDRESS));
    });
  }
}
