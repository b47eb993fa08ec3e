// Serves one board to the Python side: a line of JSON in, a line of JSON out. Bytes travel as base64.
import { createInterface } from 'node:readline';
import { Board } from './board.mjs';

const decode = (text) => Buffer.from(text, 'base64');
const encode = ({ buffer, byteOffset, byteLength }) => Buffer.from(buffer, byteOffset, byteLength).toString('base64');
let board;

const commands = {
  create(options) {
    board = new Board({ ...options, bootrom: decode(options.bootrom) });
  },
  power_on: () => board.powerOn(),
  power_off: () => board.powerOff(),
  run: ({ until, stop_on: stopOn }) => board.run(until, stopOn),
  key: ({ at, pin, down }) => board.schedule(at, () => board.setKey(pin, down)),
  touch: ({ at, point }) => board.schedule(at, () => board.setTouch(point)),
  send: ({ data }) => board.send(decode(data)),
  plan_cut: ({ count, share }) => board.flash.planCut(count, share),
  read_flash: ({ start, end }) => encode(board.flash.bytes.subarray(start, end)),
  write_flash: ({ start, data }) => board.flash.bytes.set(decode(data), start),
  frame: () => encode(board.display.frame),
};

for await (const line of createInterface({ input: process.stdin })) {
  const { command, ...parameters } = JSON.parse(line);
  const result = commands[command](parameters) ?? null;
  process.stdout.write(`${JSON.stringify({ result, now: board.now, events: board.events.splice(0) })}\n`);
}
