// The modules are embedded as ASCII text. Base64 hides their repeats from gzip, and would add 8 KB to a download.
// Here a byte is always the same character, after a second one that names its page if it is past the first.

const PAGE_SIZE = 80;
const FIRST_CODE = 40;
const PAGE_CODE = FIRST_CODE + PAGE_SIZE;

/** @param {Uint8Array} bytes */
export function bytesToText(bytes) {
  /** @param {number} byte */
  const pageOf = (byte) => (byte < PAGE_SIZE ? '' : String.fromCharCode(PAGE_CODE + Math.floor(byte / PAGE_SIZE)));
  return Array.from(bytes, (byte) => pageOf(byte) + String.fromCharCode(FIRST_CODE + (byte % PAGE_SIZE))).join('');
}

/**
 * This runs once, before the engine has warmed up, so the loop keeps to locals.
 * @param {string} text
 */
export function textToBytes(text) {
  const [pageCode, pageSize, firstCode, end] = [PAGE_CODE, PAGE_SIZE, FIRST_CODE, text.length];
  const bytes = new Uint8Array(end);
  let length = 0;
  for (let at = 0; at < end;) {
    const code = text.charCodeAt(at++);
    bytes[length++] = (code < pageCode ? code : (code - pageCode) * pageSize + text.charCodeAt(at++)) - firstCode;
  }
  return bytes.subarray(0, length);
}
