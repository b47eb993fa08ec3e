// @ts-check
// Interrupts and peripherals that rp2350js gets wrong.
import { BasePeripheral, CortexM33Core } from "../library.mjs";

const FIRST_IRQ = 16;
const [QSPI_PINS, POWER_MANAGER] = [0x40030, 0x40100];
const [CHIP_RESET, HAD_POWER_ON] = [0x2c, 1 << 16];
const [DMA_CONTROLS, SWAP_BYTES] = [[0x0c, 0x10, 0x20, 0x30], 1 << 24];
const [WAITS_FOR_DATA, FIRST_STALL] = [[3, 5], 1 << 24]; // in a PULL, or in an OUT

/** @type {WeakMap<CortexM33Core, boolean[]>} */
const lines = new WeakMap();

/** @type {(core: CortexM33Core) => boolean} */
export function hasInterrupt(core) {
  const { nvicPending, nvicEnabled } = core.ppb();
  return Boolean((nvicPending[0] & nvicEnabled[0]) | (nvicPending[1] & nvicEnabled[1]));
}

export function correctInterrupts() {
  const { prototype } = CortexM33Core;
  const { setInterrupt, exceptionReturn, checkForInterrupts } = prototype;

  // An interrupt whose line is still high when its handler ends is pending again.
  prototype.setInterrupt = function (irq, high) {
    const levels = lines.get(this);
    if (levels) levels[irq] = high;
    else lines.set(this, Object.assign([], { [irq]: high }));
    setInterrupt.call(this, irq, high);
  };
  prototype.exceptionReturn = function (code) {
    const irq = this.regs.ipsr - FIRST_IRQ;
    exceptionReturn.call(this, code);
    if (lines.get(this)?.[irq]) setInterrupt.call(this, irq, true);
  };

  // WFI ends for an interrupt even while PRIMASK holds it back.
  prototype.checkForInterrupts = function () {
    if (hasInterrupt(this)) this.waiting = false;
    return checkForInterrupts.call(this);
  };
}

/** @type {(chip: import("../library.mjs").RP2350) => void} */
export function correctPeripherals(chip) {
  chip.clkSys = chip.clkPeri = 150e6;
  chip.watchdog.timer.frequency = 1e6; // only the RP2040 counts twice as fast

  // The library reads all ones here, which tells the boot ROM to abandon an erase.
  chip.peripherals[QSPI_PINS] = Object.assign(new BasePeripheral(chip, "IO_QSPI"), { readUint32: () => 0 });

  const power = chip.peripherals[POWER_MANAGER];
  const readPower = power.readUint32.bind(power);
  power.readUint32 = (offset) => (offset === CHIP_RESET ? HAD_POWER_ON : readPower(offset));

  // The library drops the bit of a DMA channel's control that swaps bytes.
  for (const channel of chip.dma.channels) {
    const write = channel.writeUint32.bind(channel);
    channel.writeUint32 = (offset, value) => {
      if (DMA_CONTROLS.includes(offset)) channel.ctrl = (channel.ctrl & ~SWAP_BYTES) | (value & SWAP_BYTES);
      write(offset, value);
    };
  }

  // A state machine's stall is flagged for as long as it lasts, and not just as it begins.
  for (const pio of chip.pio) {
    const read = pio.readUint32.bind(pio);
    pio.readUint32 = (offset) => {
      for (const { waitType, waiting, index } of pio.machines) {
        if (waiting && WAITS_FOR_DATA.includes(waitType)) pio.fdebug |= FIRST_STALL << index;
      }
      return read(offset);
    };
  }

  // The interrupts' priorities are at 0xe000e400, and the library has them 0x100 further on.
  const { ppb } = chip;
  const [read, write] = [ppb.readUint32ViaCore.bind(ppb), ppb.writeUint32ViaCore.bind(ppb)];
  /** @type {(offset: number) => number} */
  const moved = (offset) => (offset >> 8 === 0xe4 ? offset + 0x100 : offset);
  ppb.readUint32ViaCore = (offset, core) => read(moved(offset), core);
  ppb.writeUint32ViaCore = (offset, value, core) => write(moved(offset), value, core);
}
