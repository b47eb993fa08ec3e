// @ts-check

export const [FIRST_PIO, PIO_SPACING] = [0x50200000, 0x100000];
const QUEUES = 0x10;

/**
 * The state machine whose queue is at that address, if there is one.
 * @type {(mcu: import("./chip.mjs").Rp2350, address: number) => import("./library.mjs").StateMachine | undefined}
 */
export function machineAt({ pio }, address) {
  const block = pio[Math.floor((address - FIRST_PIO) / PIO_SPACING)];
  return block?.machines[((address % PIO_SPACING) - QUEUES) >> 2];
}
