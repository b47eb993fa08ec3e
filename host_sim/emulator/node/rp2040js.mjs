// The package is in the user's cache folder. `require` follows NODE_PATH there; `import` would not.
import { createRequire } from 'node:module';

const { BasePeripheral, GPIOPinState, RP2040, USBCDC } = createRequire(import.meta.url)('rp2040js');
export { BasePeripheral, GPIOPinState, USBCDC };

const ignore = () => {};

/** An RP2040 with nothing attached, that keeps quiet about the registers it does not model. */
export function bareChip() {
  return Object.assign(new RP2040(), { logger: { debug: ignore, info: ignore, warn: ignore, error: ignore } });
}
