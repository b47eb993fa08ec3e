// As much of the interpreter as the page uses. `haedal web` adds micropython.mjs itself.
export interface MicroPython {
  runPython(code: string): unknown;
  pyimport(name: string): Record<string, (...given: unknown[]) => unknown>;
}

export function loadMicroPython(options: {
  heapsize: number;
  pystack: number;
  romfs: Uint8Array;
}): Promise<MicroPython>;
