// The MD5 hashes behind `GHC.Fingerprint`. A browser has none of its own.
// A hash in memory is its four words, its length at 16, and its unfinished block at 24.

const MD5_SINES = Array.from({ length: 64 }, (_, step) => Math.floor(Math.abs(Math.sin(step + 1)) * HALF) | 0);
const MD5_SHIFTS = [7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21];

function c_rhc_md5_begin() {
  const hash = allocate(88);
  [0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0, 0].forEach((word, at) => memory.setInt32(hash + 4 * at, word, true));
  return hash;
}

/** @param {number} hash */
function digestBlock(hash) {
  const before = [0, 4, 8, 12].map((offset) => memory.getInt32(hash + offset, true));
  let [a, b, c, d] = before;
  for (let step = 0; step < 64; step++) {
    const round = step >> 4;
    const mixed = [(b & c) | (~b & d), (d & b) | (~d & c), b ^ c ^ d, c ^ (b | ~d)][round];
    const word = [step, 5 * step + 1, 3 * step + 5, 7 * step][round] & 15;
    const sum = (a + mixed + MD5_SINES[step] + memory.getInt32(hash + 24 + 4 * word, true)) | 0;
    const shift = MD5_SHIFTS[4 * round + (step & 3)];
    [a, b, c, d] = [d, (b + ((sum << shift) | (sum >>> (32 - shift)))) | 0, b, c];
  }
  [a, b, c, d].forEach((word, at) => memory.setInt32(hash + 4 * at, before[at] + word, true));
}

/** Gives the length so far. @param {number} hash @param {number} byte */
function digestByte(hash, byte) {
  const length = Number(load64(hash + 16));
  bytes[hash + 24 + (length & 63)] = byte;
  store64(hash + 16, length + 1);
  if ((length & 63) === 63) digestBlock(hash);
  return length + 1;
}

/** @param {number} hash @param {number} start @param {number} count */
function c_rhc_md5_add(hash, start, count) {
  for (let at = 0; at < count; at++) digestByte(hash, bytes[start + at]);
  return 0;
}

/** @param {number} hash @param {number} result */
function c_rhc_md5_finish(hash, result) {
  const bits = multiply64(load64(hash + 16), 8);
  for (let length = digestByte(hash, 0x80); (length & 63) !== 56; ) length = digestByte(hash, 0);
  store64(hash + 80, bits);
  digestBlock(hash);
  c_memmove(result, hash, 16);
  return c_free(hash);
}
