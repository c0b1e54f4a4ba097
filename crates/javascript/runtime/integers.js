// Arithmetic on 64 bits. See Note [Values in JavaScript]. Adding 0 to a product or a quotient turns -0 into 0.

const LARGEST = 9007199254740991;
const HALF = 4294967296;
const POWERS = Array.from({ length: 64 }, (_, exponent) => 2 ** exponent);

/** Wraps to 64 bits. @param {bigint} big @returns {Int} */
function fromBig(big) {
  const wrapped = BigInt.asIntN(64, big);
  return wrapped <= 9007199254740991n && wrapped >= -9007199254740991n ? Number(wrapped) : wrapped;
}

/** @param {number} high signed @param {number} low of either sign @returns {Int} */
function fromHalves(high, low) {
  if (high > -0x200000 && high < 0x200000) return high * HALF + (low >>> 0);
  return fromBig((BigInt(high) << 32n) + BigInt(low >>> 0));
}

/** @param {Int} a */
function low32(a) {
  return typeof a === "number" ? a | 0 : Number(BigInt.asIntN(32, a));
}

/** @param {Int} a */
function high32(a) {
  return typeof a === "number" ? Math.floor(a / HALF) : Number(a >> 32n);
}

/** The value of a `Word#`. @param {Int} a @returns {Int} */
function unsigned(a) {
  return a >= 0 ? a : BigInt.asUintN(64, BigInt(a));
}

/** @param {Int} a */
function unsignedBig(a) {
  return BigInt.asUintN(64, BigInt(a));
}

/** Compares as words. @param {Int} a @param {Int} b */
function isBelow(a, b) {
  return a < 0 === b < 0 ? a < b : b < 0;
}

/** @param {Int} a @param {Int} b @returns {Int} */
function add64(a, b) {
  if (typeof a === "number" && typeof b === "number") {
    const sum = a + b;
    if (sum <= LARGEST && sum >= -LARGEST) return sum;
  }
  return fromBig(BigInt(a) + BigInt(b));
}

/** @param {Int} a @param {Int} b @returns {Int} */
function subtract64(a, b) {
  if (typeof a === "number" && typeof b === "number") {
    const difference = a - b;
    if (difference <= LARGEST && difference >= -LARGEST) return difference;
  }
  return fromBig(BigInt(a) - BigInt(b));
}

/** @param {Int} a @param {Int} b @returns {Int} */
function multiply64(a, b) {
  if (typeof a === "number" && typeof b === "number") {
    const product = a * b + 0;
    if (product <= LARGEST && product >= -LARGEST) return product;
  }
  return fromBig(BigInt(a) * BigInt(b));
}

/** @param {Int} a @param {Int} b @returns {Int} */
function quot64(a, b) {
  return typeof a === "number" && typeof b === "number" ? Math.trunc(a / b) + 0 : fromBig(BigInt(a) / BigInt(b));
}

/** @param {Int} a @param {Int} b @returns {Int} */
function rem64(a, b) {
  if (typeof a !== "number" || typeof b !== "number") return fromBig(BigInt(a) % BigInt(b));
  // This is exact, and `%` is slow beyond 32 bits.
  return a - Math.trunc(a / b) * b + 0;
}

/** @param {Int} a @param {Int} b @returns {Int} */
function quotUnsigned64(a, b) {
  return a >= 0 && b >= 0 ? quot64(a, b) : fromBig(unsignedBig(a) / unsignedBig(b));
}

/** @param {Int} a @param {Int} b @returns {Int} */
function remUnsigned64(a, b) {
  return a >= 0 && b >= 0 ? rem64(a, b) : fromBig(unsignedBig(a) % unsignedBig(b));
}

/** @param {Int} a @param {Int} b */
function p_addIntC(a, b) {
  const sum = add64(a, b);
  results[1] = a < 0 === b < 0 && a < 0 !== sum < 0 ? 1 : 0;
  return sum;
}

/** @param {Int} a @param {Int} b */
function p_subIntC(a, b) {
  const difference = subtract64(a, b);
  results[1] = a < 0 !== b < 0 && a < 0 !== difference < 0 ? 1 : 0;
  return difference;
}

/** @param {Int} a @param {Int} b */
function p_mulIntMayOflo(a, b) {
  if (Math.abs(Number(a) * Number(b)) < 9e18) return 0;
  const product = BigInt(a) * BigInt(b);
  return BigInt.asIntN(64, product) === product ? 0 : 1;
}

/** Gives whether the high word is needed, then that and the low one. @param {Int} a @param {Int} b */
function p_timesInt2(a, b) {
  const overflows = p_mulIntMayOflo(a, b);
  const low = multiply64(a, b);
  results[1] = overflows ? fromBig((BigInt(a) * BigInt(b)) >> 64n) : -Number(low < 0) | 0;
  results[2] = low;
  return overflows;
}

/** @param {Int} a @param {Int} b */
function p_addWordC(a, b) {
  const sum = add64(a, b);
  results[1] = isBelow(sum, a) ? 1 : 0;
  return sum;
}

/** @param {Int} a @param {Int} b */
function p_subWordC(a, b) {
  results[1] = isBelow(a, b) ? 1 : 0;
  return subtract64(a, b);
}

/** @param {Int} a @param {Int} b */
function p_plusWord2(a, b) {
  results[1] = add64(a, b);
  return isBelow(results[1], a) ? 1 : 0;
}

/** @param {Int} a @param {Int} b */
function p_timesWord2(a, b) {
  const product = unsignedBig(a) * unsignedBig(b);
  results[1] = fromBig(product);
  return fromBig(product >> 64n);
}

/** @param {Int} high @param {Int} low @param {Int} divisor */
function p_quotRemWord2(high, low, divisor) {
  const dividend = (unsignedBig(high) << 64n) | unsignedBig(low);
  results[1] = fromBig(dividend % unsignedBig(divisor));
  return fromBig(dividend / unsignedBig(divisor));
}

/** @param {Int} a @param {Int} b */
function c_rhc_gcd_word(a, b) {
  while (b !== 0) [a, b] = [b, remUnsigned64(a, b)];
  return a;
}
