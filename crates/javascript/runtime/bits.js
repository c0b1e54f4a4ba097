// Operations on the bits of a word. Those named `bitsX` work on its low `width` bits.

/** @param {Int} a @returns {a is number} */
function is32(a) {
  return typeof a === "number" && (a | 0) === a;
}

/** @param {Int} a @param {Int} b @returns {Int} */
function and64(a, b) {
  return is32(a) && is32(b) ? a & b : fromHalves(high32(a) & high32(b), low32(a) & low32(b));
}

/** @param {Int} a @param {Int} b @returns {Int} */
function or64(a, b) {
  return is32(a) && is32(b) ? a | b : fromHalves(high32(a) | high32(b), low32(a) | low32(b));
}

/** @param {Int} a @param {Int} b @returns {Int} */
function xor64(a, b) {
  return is32(a) && is32(b) ? a ^ b : fromHalves(high32(a) ^ high32(b), low32(a) ^ low32(b));
}

/** @param {Int} a @param {Int} b */
function nand64(a, b) {
  return subtract64(-1, and64(a, b));
}

/** @param {Int} a @param {Int} count */
function shiftLeft64(a, count) {
  return multiply64(a, POWERS[low32(count) & 63]);
}

/** @param {Int} a @param {Int} count @returns {Int} */
function shiftRight64(a, count) {
  const bits = low32(count) & 63;
  if (typeof a !== "number") return fromBig(a >> BigInt(bits));
  return (a | 0) === a && bits < 32 ? a >> bits : Math.floor(a / POWERS[bits]);
}

/** @param {Int} a @param {Int} count @returns {Int} */
function shiftRightUnsigned64(a, count) {
  return a >= 0 ? shiftRight64(a, count) : fromBig(unsignedBig(a) >> BigInt(low32(count) & 63));
}

/** @param {number} width @param {Int} a */
function lowBits(width, a) {
  return width < 32 ? low32(a) & ((1 << width) - 1) : low32(a);
}

/** @param {number} width @param {Int} a @returns {number} */
function bitsPopCount(width, a) {
  let count = width === 64 ? bitsPopCount(32, high32(a)) : 0;
  for (let rest = lowBits(width, a); rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** @param {number} width @param {Int} a */
function bitsLeadingZeros(width, a) {
  return width === 64 && high32(a) !== 0 ? Math.clz32(high32(a)) : Math.clz32(lowBits(width, a)) + width - 32;
}

/** @param {number} width @param {Int} a @returns {number} */
function bitsTrailingZeros(width, a) {
  const low = lowBits(width, a);
  if (low !== 0) return 31 - Math.clz32(low & -low);
  return width === 64 ? 32 + bitsTrailingZeros(32, high32(a)) : width;
}

/** Reverses the order of groups of bits. @param {number} width @param {Int} a @param {bigint} size */
function reverseGroups(width, a, size) {
  let reversed = 0n;
  for (let at = 0n; at < width; at += size) reversed = (reversed << size) | BigInt.asUintN(Number(size), BigInt(a) >> at);
  return fromBig(reversed);
}

/** @param {number} width @param {Int} a */
function bitsByteSwap(width, a) {
  return reverseGroups(width, a, 8n);
}

/** @param {number} width @param {Int} a */
function bitsReverse(width, a) {
  return reverseGroups(width, a, 1n);
}

/** @param {number} width @param {Int} mask */
function positionsOfOnes(width, mask) {
  return Array.from({ length: width }, (_, at) => BigInt(at)).filter((at) => (BigInt(mask) >> at) & 1n);
}

/** @param {number} width @param {Int} a @param {Int} mask */
function bitsDeposit(width, a, mask) {
  return fromBig(positionsOfOnes(width, mask).reduce((all, to, from) => all | (((BigInt(a) >> BigInt(from)) & 1n) << to), 0n));
}

/** @param {number} width @param {Int} a @param {Int} mask */
function bitsExtract(width, a, mask) {
  return fromBig(positionsOfOnes(width, mask).reduce((all, from, to) => all | (((BigInt(a) >> from) & 1n) << BigInt(to)), 0n));
}
