// Runs random instructions on rp2040js's interpreter and on the translator, and prints where they differ.
// Usage: node cores_agree.mjs TRIALS
import { Engine } from '../../host_sim/emulator/node/cpu/engine.mjs';
import { FLASH, RAM } from '../../host_sim/emulator/node/cpu/layout.mjs';
import { bareChip } from '../../host_sim/emulator/node/rp2040js.mjs';

const BREAKPOINT = 0xbe; // twice, at every address that holds no trial
const SPACING = 4102; // out of a branch's reach, and on both alignments in turn
const TRIALS_PER_CHIP = 500;
const DATA_BYTES = 2048;
const EDGES = [0, 1, 2, 31, 32, 33, 255, 256, 0x8000, 0x7fffffff, 0x80000000, 0x80000001, 0xffffffff];
const DEVICES = [0x40054024, 0x4005800c, 0xd0000060]; // the timer, a scratch register, the divider

let state = 1;
const word = () => (state ^= state << 13, state ^= state >>> 17, state ^= state << 5) >>> 0;
const within = (low, high) => low + word() % (high - low);
const oneOf = (items) => items[word() % items.length];
const operand = () => (word() & 1 ? oneOf(EDGES) : word());
const arithmetic = () => oneOf([
  within(0, 0x4000), within(0x4000, 0x4400), within(0x4000, 0x4400), within(0xa000, 0xb000), within(0xb200, 0xb300),
  oneOf([0xba00, 0xba40, 0xbac0]) + within(0, 64),
]);
const highRegister = (to, from) => oneOf([0x4400, 0x4500, 0x4600]) | (to & 8) << 4 | from << 3 | to & 7;
const pointer = () => RAM + 4 * within(0, 128);
const landing = () => FLASH + 1 + 2 * within(0, 64);

// Each makes the code, and says what the registers and the data may hold.
const KINDS = [
  () => [[arithmetic(), arithmetic(), arithmetic(), within(0xd000, 0xde00) & ~0x80], operand],
  () => [[arithmetic()], operand],
  () => [[highRegister(within(0, 15), within(0, 15))], operand],
  () => [[oneOf([within(0x4800, 0x5000), within(0x6000, 0xa000), within(0xb000, 0xb100)])], pointer],
  () => [[0x5000 | within(0, 8) << 9 | 1 << 6 | within(0, 8)], (index) => (index ? 4 * within(0, 64) : pointer())],
  () => [[oneOf([within(0xb400, 0xb600), within(0xbc00, 0xbe00), within(0xc000, 0xd000)])], pointer, landing],
  () => [[oneOf([0x4700, 0x4780, 0x4687]) | within(0, 13) << 3], landing],
  () => [[oneOf([0xe000, 0xe400]) + within(0, 0x3f0)], operand],
  () => [oneOf([[0xf000, within(0xf800, 0xfc00)], [0xf7ff, within(0xfc00, 0xfff0)]]), operand],
  () => [[oneOf([0xb672, 0xb662]), 0xf3ef, 0x8110, 0xf380, 0x8810, 0xf3bf, 0x8f5f], operand],
  () => [[0x6008, 0x680a, 0x680b, arithmetic()], (index) => (index === 1 ? oneOf(DEVICES) : operand())],
];

function makeCore(hot) {
  const [engine, mcu] = [new Engine(hot), bareChip()];
  engine.share(mcu);
  mcu.flash.fill(BREAKPOINT, 0, (TRIALS_PER_CHIP + 2) * SPACING);
  mcu.onBreak = () => engine.stop();
  const { core, clock } = mcu;
  const interpret = core.executeInstruction.bind(core);
  let interpreted;
  core.executeInstruction = () => (interpreted++, interpret());
  return ({ address, code, registers, flags, data }) => {
    code.forEach((op, index) => mcu.flashView.setUint16(address - FLASH + 2 * index, op, true));
    mcu.sram.set(new Uint8Array(data.buffer));
    core.registers.set([...registers, RAM + 512, registers[2], address]);
    core.APSR = flags;
    const start = clock.nanos;
    interpreted = 0;
    engine.run(mcu, start + 1e6);
    const outcome = [...core.registers, core.APSR, core.PM, clock.nanos - start];
    const memory = Buffer.from(mcu.sram.subarray(0, DATA_BYTES));
    return { outcome: outcome.join(), memory, translated: interpreted === 1 }; // only the breakpoint
  };
}

const report = { translated: 0, differences: [] };
let cores;
for (let number = 0; number < Number(process.argv[2]); number++) {
  if (number % TRIALS_PER_CHIP === 0) cores = [makeCore(Infinity), makeCore(1)];
  const [code, register, datum = word] = oneOf(KINDS)();
  const trial = {
    address: FLASH + (1 + number % TRIALS_PER_CHIP) * SPACING,
    code,
    registers: Array.from({ length: 13 }, (_, index) => register(index)),
    flags: word(),
    data: Uint32Array.from({ length: DATA_BYTES / 4 }, datum),
  };
  const [plain, fast] = cores.map((run) => run(trial));
  report.translated += fast.translated;
  if (plain.outcome !== fast.outcome || !plain.memory.equals(fast.memory)) {
    report.differences.push([code.map((op) => op.toString(16)).join(' '), plain.outcome, fast.outcome]);
  }
}
console.log(JSON.stringify(report));
