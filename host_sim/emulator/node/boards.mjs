// @ts-check
// What is wired to the chip on each board, by the name of its folder in boards/.
import { Display, spiBus } from "./parts/display.mjs";
import { I2cBus } from "./parts/i2c.mjs";
import { attachPwm } from "./parts/pwm.mjs";
import { TouchChip } from "./parts/touch.mjs";
import { parallelBus } from "./rp2350/parallel.mjs";
import { pioSpiBus } from "./rp2350/pio_spi.mjs";
import { Pcf85063 } from "./waveshare/clock.mjs";
import { Cst328, Cst3530 } from "./waveshare/glass.mjs";
import { i2sSpeaker } from "./waveshare/speaker.mjs";
import { Supply } from "./waveshare/supply.mjs";

/**
 * @typedef {import("./board.mjs").Board} Board
 * @typedef {object} Part
 * @property {(mcu: import("./rp2350/chip.mjs").Rp2350, chip: typeof import("./rp2350/chip.mjs").RP2350_CHIP)
 *   => void} [attach] Is called with a new chip at every reset.
 * @property {() => void} [renew] Forgets what it has kept, for a new flash image.
 * @typedef {{ display: Display, touchChip: object | null } & Record<string, Part | object | null>} Parts
 * @typedef {{ upright?: number, inverts?: boolean, glass?: string }} Variant Where a board differs from most.
 */

/** @type {(board: Board, pins: { piezoPin: number | null, backlightPin: number }) => Part} */
const pwm = (board, pins) => ({ attach: (mcu, chip) => attachPwm(mcu, board, chip, pins) });

/**
 * The pins of an SPI port, which an RP2350 can hand to a PIO program.
 * @type {(port: number, wiring: { clockPin: number, dataPin: number }) => typeof parallelBus}
 */
const serialBus = (port, wiring) => (mcu, chip, transmit) => {
  spiBus(port)(mcu, chip, transmit);
  if (chip.stepsPio) pioSpiBus(wiring)(mcu, chip, transmit);
};

/**
 * A display's `upright` is the memory access byte that shows a picture as it is sent. One that `inverts` must
 * be told to.
 * @type {Record<string, (board: Board, touch: boolean, variant: Variant) => Parts>}
 */
export const PARTS = {
  pico(board, touch, { upright = 0x38, inverts = false }) {
    const touchChip = touch ? new TouchChip() : null;
    return {
      display: new Display(board, {
        bus: serialBus(0, { clockPin: 18, dataPin: 19 }),
        selectPin: 17,
        dataPin: 20,
        upright,
        inverts,
      }),
      touchChip,
      i2c: touchChip && new I2cBus(board, { port: 0, sda: 0, scl: 1 }, [touchChip]),
      pwm: pwm(board, { piezoPin: 15, backlightPin: 22 }),
    };
  },
  explorer: (board) => ({
    display: new Display(board, {
      bus: parallelBus,
      selectPin: 27,
      dataPin: 28,
      upright: 0x70,
      inverts: true,
    }),
    touchChip: null,
    pwm: pwm(board, { piezoPin: 12, backlightPin: 26 }),
  }),
  waveshare(board, touch, { glass }) {
    const touchChip = touch ? new (glass === "CST3530" ? Cst3530 : Cst328)(board) : null;
    const clock = new Pcf85063(board);
    return {
      display: new Display(board, {
        bus: serialBus(1, { clockPin: 10, dataPin: 11 }),
        selectPin: 13,
        dataPin: 14,
        upright: 0x60,
        inverts: true,
      }),
      touchChip,
      clock,
      i2c: new I2cBus(board, { port: 1, sda: 6, scl: 7 }, [touchChip, clock]),
      speaker: i2sSpeaker(board),
      supply: new Supply(board),
      pwm: pwm(board, { piezoPin: null, backlightPin: 16 }),
    };
  },
};
