// The modules are embedded as ASCII text that gzip packs well. Base64 would hide their repeats from it.
//
// A byte is always the same character, after a second one that names its page if it is past the first. The numbers of
// locals are listed apart, before a space, since they break up runs of code that are otherwise alike.

const PAGE_SIZE = 86;
const FIRST_CODE = 37;
const PAGE_CODE = FIRST_CODE + PAGE_SIZE;

/** The first page wraps round to start at 0xfd, which begins each SIMD instruction. */
const BYTES_BEFORE_ZERO = 3;
const ZERO_CODE = FIRST_CODE + BYTES_BEFORE_ZERO;

/** The characters from local.get to local.tee. Such a byte may also be part of something else, which does no harm. */
const GET_CODE = ZERO_CODE + 0x20;
const TEE_CODE = ZERO_CODE + 0x22;

/** @param {Uint8Array} bytes */
export function bytesToText(bytes) {
  let [locals, rest, isLocal] = ['', '', false];
  bytes.forEach((byte, at) => {
    const place = (byte + BYTES_BEFORE_ZERO) % 256;
    // The last byte names its page too, so that it never calls for a local.
    const hasPage = place >= PAGE_SIZE || at === bytes.length - 1;
    const page = hasPage ? String.fromCharCode(PAGE_CODE + Math.floor(place / PAGE_SIZE)) : '';
    const text = page + String.fromCharCode(FIRST_CODE + (place % PAGE_SIZE));

    if (isLocal) locals += text[0];
    rest += isLocal ? text.slice(1) : text;
    isLocal = !isLocal && text.charCodeAt(0) >= GET_CODE && text.charCodeAt(0) <= TEE_CODE;
  });
  return `${locals} ${rest}`;
}

/**
 * This runs once, before the engine has warmed up, so the loop makes no call of ours.
 * @param {string} text
 */
export function textToBytes(text) {
  const end = text.length;
  const bytes = new Uint8Array(end);
  let length = 0;

  for (let at = text.indexOf(' ') + 1, local = 0; at < end;) {
    let code = text.charCodeAt(at++);
    if (code >= GET_CODE && code <= TEE_CODE) {
      bytes[length++] = code - ZERO_CODE;
      code = text.charCodeAt(local++);
    }
    bytes[length++] = (code < PAGE_CODE ? code : (code - PAGE_CODE) * PAGE_SIZE + text.charCodeAt(at++)) - ZERO_CODE;
  }
  return bytes.subarray(0, length);
}
