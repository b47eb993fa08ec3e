// Bytes go to and from the firmware as hexadecimal digits.

const PAIRS = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

/** @param {string} digits */
export function fromHex(digits) {
  const bytes = new Uint8Array(digits.length / 2);
  const value = (/** @type {number} */ at) => (digits.charCodeAt(at) % 39) - 9; // of 0 to 9, or a to f
  for (let at = 0; at < bytes.length; at++) bytes[at] = 16 * value(2 * at) + value(2 * at + 1);
  return bytes;
}

/** @param {Uint8Array} bytes */
export function toHex(bytes) {
  let digits = "";
  for (const byte of bytes) digits += PAIRS[byte];
  return digits;
}
