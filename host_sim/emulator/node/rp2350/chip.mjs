// @ts-check
// The RP2350, in the shape of rp2040js's RP2040, so that the engine, the twin and the parts serve both.
import { FLASH, RAM, STATE } from "../cpu/layout.mjs";
import { asFault, Core } from "./core.mjs";
import { correctPeripherals, correctProcessor } from "./corrections/index.mjs";
import { bootRom, RP2350, USBCDC } from "./library.mjs";
import { attachFlash } from "./qmi.mjs";
import { BASEPRI, LOCALS, translate } from "./thumb2.mjs";

/** @typedef {import("../cpu/engine.mjs").Engine} Engine */

const ignore = () => {};

correctProcessor();

/** An RP2350 that runs on its first Arm core, in an engine's memory. */
export class Rp2350 {
  onBreak = ignore;
  #chip = new RP2350({ coreArch: "arm" });

  /** @param {Engine} engine */
  constructor(engine) {
    const chip = this.#chip;
    const [core] = chip.core;
    chip.logger = { debug: ignore, info: ignore, warn: ignore, error: ignore };
    chip.setInterrupt = (irq, high) => core.setInterrupt(irq, high);
    core.onBreak = () => this.onBreak();
    core.reset(true); // the twin never passes through the boot ROM, which enables the coprocessors
    correctPeripherals(chip);
    share(chip, engine);

    this.core = new Core(core);
    this.gpio = chip.gpio.slice(0, 32); // only the Explorer's display is wired to the others
    this.sio = {
      /** @type {(offset: number) => number} */
      readUint32: (offset) => chip.sio.readUint32(offset, 0),
      /** @type {(offset: number, value: number) => void} */
      writeUint32: (offset, value) => chip.sio.writeUint32(offset, value, 0),
    };
    this.clock = chip.clock;
    this.clkSys = chip.clkSys;
    this.sram = chip.sram;
    this.peripherals = chip.peripherals;
    this.adc = chip.adc;
    this.dma = chip.dma;
    this.i2c = chip.i2c;
    this.pio = chip.pio;
    this.spi = chip.spi;
    this.uart = chip.uart;
    this.usbCtrl = chip.usbCtrl;
    this.readUint8 = faulting(chip.readUint8.bind(chip));
    this.readUint16 = faulting(chip.readUint16.bind(chip));
    this.readUint32 = faulting(chip.readUint32.bind(chip));
    this.writeUint8 = faulting(chip.writeUint8.bind(chip));
    this.writeUint16 = faulting(chip.writeUint16.bind(chip));
    this.writeUint32 = faulting(chip.writeUint32.bind(chip));
  }

  /** It starts in the boot ROM, which finds the program in flash. */
  reset() {
    this.#chip.core[0].reset(false);
  }
}

/** @type {<T>(access: (address: number, value: number) => T) => (address: number, value?: number) => T} */
function faulting(access) {
  return (address, value = 0) => {
    try {
      return access(address, value);
    } catch (error) {
      throw asFault(error);
    }
  };
}

/** @type {(chip: RP2350, engine: Engine) => void} */
function share(chip, engine) {
  const { buffer } = engine.bytes(0, 0);
  /** @type {(address: number, length: number) => [Uint8Array, Uint16Array, Uint32Array]} */
  const views = (address, length) => [
    new Uint8Array(buffer, address, length),
    new Uint16Array(buffer, address, length / 2),
    new Uint32Array(buffer, address, length / 4),
  ];
  [chip.flash, chip.flash16, chip.flash32] = views(FLASH, chip.flash.length);
  [chip.sram, chip.sram16, chip.sram32] = views(RAM, chip.sram.length);
  const { regs } = chip.core[0];
  const state = new Uint32Array(buffer, STATE, BASEPRI + 1);
  regs.r = state.subarray(0, 16);
  Object.defineProperty(regs, "basepri", {
    get: () => state[BASEPRI],
    set: (value) => state.fill(value, BASEPRI),
  });
}

/**
 * The boot ROM keeps its stack in a peripheral, and translated code takes every stack to be in RAM.
 * @type {typeof translate}
 */
const outsideRom = (address, ...rest) => (address < FLASH ? null : translate(address, ...rest));

/** What the board and its parts must know of a chip. Peripherals go by their address without its last 12 bits. */
export const RP2350_CHIP = {
  processor: { translate: outsideRom, locals: LOCALS, timeHigh: 0x400b0024, timeLow: 0x400b0028 },
  bootrom: bootRom,
  ramSize: 520 * 1024,
  watchdog: 0x400d8,
  oscillator: 0x400e8,
  randomBit: 0x20,
  timer: 0x400b0,
  pwm: 0x400a8,
  bootselUp: 1 << 27,
  spiData: [0x40080008, 0x40088008],
  dma: { startMany: 0x450, busy: 1 << 26, readMoves: 1 << 4, writeMoves: 1 << 6 },
  stepsPio: true,
  USBCDC,
  /** @param {Engine} engine */
  make: (engine) => new Rp2350(engine),
  /** @param {Rp2350} mcu */
  reset: (mcu) => mcu.reset(),
  attachFlash,
};
