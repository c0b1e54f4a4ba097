// The arithmetic of `Integer`, on 64-bit limbs. Each function gives the size of its result.
// What takes linear time works in place, on halves of limbs. The rest is worth converting to BigInt for.

/** Halving keeps a long number from being copied once for each limb. */
const SHORT_LIMBS = 8;

/** @param {number} start @param {number} size @returns {bigint} */
function loadLimbs(start, size) {
  if (size > SHORT_LIMBS) {
    const half = size >> 1;
    return (loadLimbs(start + 8 * half, size - half) << BigInt(64 * half)) | loadLimbs(start, half);
  }
  let value = 0n;
  for (let at = size - 1; at >= 0; at--) value = (value << 64n) | memory.getBigUint64(start + 8 * at, true);
  return value;
}

/** Fills the room, and counts the limbs that matter. @param {number} start @param {number} room @param {bigint} value */
function storeLimbs(start, room, value) {
  if (room > SHORT_LIMBS) {
    const half = room >> 1;
    storeLimbs(start, half, BigInt.asUintN(64 * half, value));
    storeLimbs(start + 8 * half, room - half, value >> BigInt(64 * half));
  } else for (let at = 0; at < room; at++, value >>= 64n) memory.setBigUint64(start + 8 * at, value, true);
  return significantLimbs(start, room);
}

/** @param {number} start @param {number} room */
function significantLimbs(start, room) {
  while (room > 0 && (memory.getInt32(start + 8 * room - 8) | memory.getInt32(start + 8 * room - 4)) === 0) room--;
  return room;
}

/** @typedef {(result: number, a: number, m: number, b: number, n: number) => number} LimbOperation */

/** @type {(result: number, room: number, a: number, m: number, sign: number, b: number, n: number) => number} */
const addLimbs = (result, room, a, m, sign, b, n) => {
  for (let at = 0, carry = 0; at < 8 * room; at += 4) {
    if (at < 8 * m) carry += memory.getUint32(a + at, true);
    if (at < 8 * n) carry += sign * memory.getUint32(b + at, true);
    memory.setInt32(result + at, carry, true);
    carry = Math.floor(carry / HALF);
  }
  return significantLimbs(result, room);
};

/** @type {LimbOperation} */
const c_rhc_bignat_add = (result, a, m, b, n) => addLimbs(result, Math.max(m, n) + 1, a, m, 1, b, n);
/** @type {LimbOperation} */
const c_rhc_bignat_sub = (result, a, m, b, n) => addLimbs(result, m, a, m, -1, b, n);

/** @type {LimbOperation} */
const c_rhc_bignat_mul = (result, a, m, b, n) => {
  if (m < n) return c_rhc_bignat_mul(result, b, n, a, m);
  if (n > SHORT_LIMBS) return storeLimbs(result, m + n, loadLimbs(a, m) * loadLimbs(b, n));
  c_memset(result, 0, 8 * (m + n));
  for (let row = 0; row < 8 * n; row += 4) {
    const y = memory.getUint32(b + row, true);
    let carry = 0;
    for (let at = 0; at < 8 * m && y !== 0; at += 4) {
      const x = memory.getUint32(a + at, true);
      const low = Math.imul(x, y) >>> 0;
      const sum = low + carry + memory.getUint32(result + row + at, true);
      memory.setInt32(result + row + at, sum, true);
      // The product is inexact only far below its high half.
      carry = Math.floor((x * y - low) / HALF + 0.5) + Math.floor(sum / HALF);
    }
    memory.setInt32(result + row + 8 * m, carry, true);
  }
  return significantLimbs(result, m + n);
};

/** @type {LimbOperation} */
const c_rhc_bignat_rem = (result, a, m, b, n) => storeLimbs(result, n, loadLimbs(a, m) % loadLimbs(b, n));

/** @type {LimbOperation} */
const c_rhc_bignat_gcd = (result, a, m, b, n) => {
  let [x, y] = [loadLimbs(a, m), loadLimbs(b, n)];
  while (y !== 0n) [x, y] = [y, x % y];
  return storeLimbs(result, Math.max(m, n), x);
};

/** @type {(quotient: number, remainder: number, a: number, m: number, b: number, n: number) => number} */
const c_rhc_bignat_quot_rem = (quotient, remainder, a, m, b, n) => {
  const [dividend, divisor] = [loadLimbs(a, m), loadLimbs(b, n)];
  const whole = dividend / divisor;
  storeLimbs(remainder, n, dividend - whole * divisor);
  return storeLimbs(quotient, m - n + 1, whole);
};

/** @param {number} result @param {number} a @param {number} size @param {number} bits */
function c_rhc_bignat_shift_left(result, a, size, bits) {
  return storeLimbs(result, size + Math.floor(bits / 64) + 1, loadLimbs(a, size) << BigInt(bits));
}

/** @param {number} result @param {number} a @param {number} size @param {number} bits */
function c_rhc_bignat_shift_right(result, a, size, bits) {
  return storeLimbs(result, size - Math.floor(bits / 64), loadLimbs(a, size) >> BigInt(bits));
}

/** @param {number} text @param {number} a @param {number} size */
function c_rhc_bignat_to_decimal(text, a, size) {
  return new TextEncoder().encodeInto(loadLimbs(a, size).toString(), view(text, 20 * size)).written;
}
