// @ts-check
// An I2S converter. CircuitPython has DMA loop a buffer into a PIO state machine, whose program is taken on
// trust. The pitch is found from the samples in that buffer and the machine's rate.
import { machineAt } from "../rp2350/pio.mjs";

const STEPS_A_SAMPLE = 32 * 6;
const BIT_CLOCK_PIN = 2;

/** @type {(board: import("../board.mjs").Board) => import("../boards.mjs").Part} */
export const i2sSpeaker = (board) => ({
  attach(mcu, chip) {
    const { dma, sram, clkSys } = mcu;
    const write = dma.writeUint32.bind(dma);
    let sounding = 0;
    dma.writeUint32 = (offset, value) => {
      const feed = offset === chip.dma.startMany && dma.channels.find(({ index }) => value === 1 << index);
      const machine = feed ? machineAt(mcu, feed.writeAddr) : undefined;
      if (!feed || machine?.sidesetBase !== BIT_CLOCK_PIN) return write(offset, value);
      const samples = new Int16Array(sram.buffer, feed.readAddr, feed.transCountReload);
      const waves = samples.filter((sample, at) => sample > 0 && samples[(at || samples.length) - 1] <= 0);
      const rate = (clkSys * 256) / machine.clockDiv / STEPS_A_SAMPLE;
      const hertz = Math.round((rate * waves.length) / samples.length);
      if (hertz !== sounding) board.report("tone", { value: hertz });
      sounding = hertz;
    };
  },
});
