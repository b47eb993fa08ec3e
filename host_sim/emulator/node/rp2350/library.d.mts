// As much of rp2350js as the emulator uses, with the members that its own types keep private.
export interface Registers {
  r: Uint32Array;
  s: Float32Array;
  xpsr: number;
  primask: number;
  basepri: number;
  itState: number;
  N: boolean;
  Z: boolean;
  C: boolean;
  V: boolean;
  GE: number;
  readonly ipsr: number;
  setQ(): void;
  syncSpToBanked(): void;
}

export class CortexM33Core {
  chip: RP2350;
  regs: Registers;
  waiting: boolean;
  interruptsUpdated: boolean;
  onBreak?: () => void;
  ppb(): { nvicPending: number[]; nvicEnabled: number[]; pendingSystick: boolean; vtor: number };
  reset(enableCoprocessors: boolean): void;
  executeInstruction(): number;
  checkForInterrupts(): boolean;
  setInterrupt(irq: number, high: boolean): void;
  exceptionReturn(code: number): void;
  bxWritePC(address: number): void;
}

export class BasePeripheral {
  constructor(chip: RP2350, name: string);
  readUint32(offset: number): number;
  writeUint32(offset: number, value: number): void;
}

export interface Clock {
  readonly nanos: number;
  tick(nanos: number): void;
  createAlarm(action: () => void): { schedule(nanos: number): void };
}

export interface DmaChannel {
  index: number;
  ctrl: number;
  readAddr: number;
  writeAddr: number;
  transCountReload: number;
  readonly active: number;
  transfer(): void;
  scheduleTransfer(): void;
  writeUint32(offset: number, value: number): void;
}

export interface Dma extends BasePeripheral {
  channels: DmaChannel[];
}

export interface StateMachine {
  index: number;
  pio: Pio;
  clockDiv: number; // in 256ths
  curClockPhase: number;
  waiting: boolean;
  waitType: number;
  txFIFO: { readonly full: boolean };
  readonly sidesetBase: number;
  step(): void;
}

export interface Pio extends BasePeripheral {
  machines: StateMachine[];
  pinValues: number;
  fdebug: number;
}

export interface Pin {
  value: number;
  outputEnable: boolean;
  outputValue: boolean;
  addListener(listener: () => void): void;
}

export interface I2c {
  sclLowPeriod: number;
  sclHighPeriod: number;
  onConnect(address: number, mode: number): void;
  onWriteByte(byte: number): void;
  onReadByte(): void;
  completeConnect(answered: boolean): void;
  setInterrupts(mask: number): void;
  completeWrite(taken: boolean): void;
  completeRead(byte: number): void;
}

export class RP2350 {
  constructor(options: { coreArch: "arm" });
  core: [CortexM33Core, CortexM33Core];
  clock: Clock;
  clkSys: number;
  clkPeri: number;
  logger: object;
  sram: Uint8Array;
  sram16: Uint16Array;
  sram32: Uint32Array;
  flash: Uint8Array;
  flash16: Uint16Array;
  flash32: Uint32Array;
  peripherals: Record<number, BasePeripheral>;
  gpio: Pin[];
  spi: object[];
  i2c: I2c[];
  uart: object[];
  usbCtrl: object;
  adc: { channelValues: number[] };
  dma: Dma;
  pio: Pio[];
  watchdog: { timer: { frequency: number } };
  sio: {
    readUint32(offset: number, core: number): number;
    writeUint32(offset: number, value: number, core: number): void;
  };
  ppb: {
    readUint32ViaCore(offset: number, core: number): number;
    writeUint32ViaCore(offset: number, value: number, core: number): void;
  };
  setInterrupt(irq: number, high: boolean): void;
  readUint8(address: number): number;
  readUint16(address: number): number;
  readUint32(address: number): number;
  writeUint8(address: number, value: number): void;
  writeUint16(address: number, value: number): void;
  writeUint32(address: number, value: number): void;
}

/** Carries out the instruction of these two halfwords, and returns its cycles. */
export type Execute = (core: CortexM33Core, op: number, next: number) => number;

export const USBCDC: unknown;
export const bootRom: Uint8Array;
export const narrow: { executeThumb16(core: CortexM33Core, address: number, op: number): number };
export const wide: { executeThumb32(core: CortexM33Core, address: number, op: number, next: number): number };
export const floats: { fpuExecute: Execute };
export const coprocessors: { coprocessorExecute: Execute };
