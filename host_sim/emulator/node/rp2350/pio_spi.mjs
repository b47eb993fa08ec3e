// @ts-check
// An SPI bus that a PIO program drives. The program runs on rp2350js's state machine, fed by its DMA, and the
// bytes are read off the pins. Both run in slices, just behind the processor, and rest when the queue is dry.
import { machineAt } from "./pio.mjs";

const SLICE_NANOS = 50_000;

/**
 * @typedef {import("./library.mjs").StateMachine} StateMachine
 * @typedef {import("./library.mjs").DmaChannel} DmaChannel
 * @param {{ clockPin: number, dataPin: number }} wiring
 * @returns {typeof import("./parallel.mjs").parallelBus}
 */
export const pioSpiBus =
  ({ clockPin, dataPin }) =>
  (mcu, _chip, transmit) => {
    /** @type {{ machine: StateMachine, feed: DmaChannel } | null} */
    let running = null;
    let [clock, bits] = [0, 1]; // the bits of a byte so far, under a leading one

    const slice = mcu.clock.createAlarm(() => {
      if (!running) return;
      const { machine, feed } = running;
      const isWired = mcu.gpio[clockPin].outputEnable && mcu.gpio[dataPin].outputEnable;
      for (let steps = (SLICE_NANOS * mcu.clkSys * 256) / machine.clockDiv / 1e9; steps >= 1; steps--) {
        while (!machine.txFIFO.full && feed.active) feed.transfer();
        if (machine.waiting) {
          running = null;
          return;
        }
        machine.curClockPhase = machine.clockDiv - 256; // so that no step is lost to the divider
        machine.step();
        const { pinValues } = machine.pio;
        const rises = ~clock & (pinValues >> clockPin) & 1;
        clock = pinValues >> clockPin;
        if (rises && isWired) bits = (bits << 1) | ((pinValues >> dataPin) & 1);
        if (bits > 255) {
          transmit([bits & 255], 0);
          bits = 1;
        }
      }
      slice.schedule(SLICE_NANOS);
    });

    for (const feed of mcu.dma.channels) {
      const schedule = feed.scheduleTransfer.bind(feed);
      feed.scheduleTransfer = () => {
        if (feed === running?.feed) return;
        const machine = machineAt(mcu, feed.writeAddr);
        if (machine?.sidesetBase !== clockPin) return schedule();
        running = { machine, feed };
        slice.schedule(SLICE_NANOS);
      };
    }
  };
