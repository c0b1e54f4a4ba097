// Taking floating-point numbers apart, putting them together, and converting them.

const scratch = new DataView(new ArrayBuffer(8));

/** @param {number} x */
function doubleToBits(x) {
  scratch.setFloat64(0, x);
  return fromHalves(scratch.getInt32(0), scratch.getInt32(4));
}

/** @param {Int} bits */
function bitsToDouble(bits) {
  scratch.setBigInt64(0, BigInt(bits));
  return scratch.getFloat64(0);
}

/** @param {number} x */
function floatToBits(x) {
  scratch.setFloat32(0, x);
  return scratch.getUint32(0);
}

/** @param {number} bits */
function bitsToFloat(bits) {
  scratch.setUint32(0, bits);
  return scratch.getFloat32(0);
}

/** What does not fit gives the least `Int`, as on x86-64. @param {number} x @returns {Int} */
function truncateToInt(x) {
  if (Math.abs(x) <= LARGEST) return Math.trunc(x) + 0;
  return Math.abs(x) < POWERS[63] ? BigInt(x) : -(1n << 63n);
}

/** @param {number} x */
function truncateToWord(x) {
  return x >= POWERS[63] && x < 2 * POWERS[63] ? fromBig(BigInt(x)) : truncateToInt(x);
}

/** Bits that a double would drop are kept as one, so that nothing is rounded twice. @param {Int} whole @returns {number} */
function integerToFloat(whole) {
  if (typeof whole === "number") return Math.fround(whole);
  if (whole < 0n) return -integerToFloat(-whole);
  return Math.fround(Number((whole >> 12n) | (whole & 0xfffn ? 1n : 0n)) * 4096);
}

/**
 * Gives the significand, and then the exponent. A denormal is normalised.
 * @param {boolean} isNegative @param {number} biased @param {number} fraction @param {number} width @param {number} bias
 */
function decodeFields(isNegative, biased, fraction, width, bias) {
  let significand = biased === 0 ? fraction : fraction + POWERS[width];
  let exponent = Math.max(biased, 1) - bias - width;
  for (; significand !== 0 && significand < POWERS[width]; exponent--) significand *= 2;
  results[1] = significand === 0 ? 0 : exponent;
  return isNegative ? 0 - significand : significand;
}

/** @param {number} x */
function p_decodeDouble_Int64(x) {
  scratch.setFloat64(0, x);
  const high = scratch.getInt32(0);
  return decodeFields(high < 0, (high >> 20) & 0x7ff, (high & 0xfffff) * HALF + scratch.getUint32(4), 52, 1023);
}

/** @param {number} x */
function p_decodeFloat_Int(x) {
  const bits = floatToBits(x) | 0;
  return decodeFields(bits < 0, (bits >> 23) & 0xff, bits & 0x7fffff, 23, 127);
}

/** @param {number} x */
function p_decodeDouble_2Int(x) {
  const significand = p_decodeDouble_Int64(Math.abs(x));
  results[3] = results[1];
  results[1] = high32(significand);
  results[2] = significand >>> 0;
  return doubleToBits(x) < 0 ? -1 : 1;
}

/** It scales in steps that are exact, so that only the last can round. @param {number} x @param {Int} exponent */
function c_ldexp(x, exponent) {
  let rest = Math.max(-2200, Math.min(2200, Number(exponent)));
  for (; rest > 1023; rest -= 1023) x *= bitsToDouble(2046n << 52n);
  for (; rest < -1022; rest += 969) x *= bitsToDouble(54n << 52n);
  scratch.setInt32(0, (rest + 1023) << 20);
  scratch.setInt32(4, 0);
  return x * scratch.getFloat64(0);
}

/** @param {Int} significand @param {Int} exponent */
function c_rhc_encode_double(significand, exponent) {
  return c_ldexp(Number(significand), exponent);
}

/** The fewest digits that identify `x`, which is `0.digits * 10^exponent`. @param {number} x @param {number} exponent */
function c_rhc_shortest_decimal(x, exponent) {
  const shortest = x.toExponential();
  // Of two that are as near, Haskell shows the greater, which JavaScript does only when told how many digits to give.
  const rounded = x.toExponential(Math.max(0, shortest.indexOf("e") - 2));
  const [digits, power] = (Number(rounded) === x ? rounded : shortest).split("e");
  store64(exponent, Number(power) + 1);
  return fromBig(BigInt(digits.replace(".", "")));
}

/** Unlike `**`, it is 1 for any power of 1, and for an infinite power of -1. @param {number} x @param {number} y */
function c_pow(x, y) {
  return x === 1 || (x === -1 && Math.abs(y) === Infinity) ? 1 : x ** y;
}
