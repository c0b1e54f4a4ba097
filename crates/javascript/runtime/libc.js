// The parts of the C library that need no system: bytes, characters and mathematics.

const c_memcpy = c_memmove;

/** @param {number} start @param {number} byte @param {number} count */
function c_memchr(start, byte, count) {
  const at = view(start, count).indexOf(byte & 0xff);
  return at < 0 ? 0 : start + at;
}

/** By the method of Knuth, Morris and Pratt. @type {(start: number, count: number, needle: number, size: number) => number} */
const c_memmem = (start, count, needle, size) => {
  if (size > count) return 0;
  const borders = [-1];
  const extend = (/** @type {number} */ matched, /** @type {number} */ byte) => {
    while (matched >= 0 && bytes[needle + matched] !== byte) matched = borders[matched];
    return matched + 1;
  };
  for (let at = 0; at < size; at++) borders.push(extend(borders[at], bytes[needle + at]));
  let [at, matched] = [0, 0];
  while (at < count && matched < size) matched = extend(matched, bytes[start + at++]);
  return matched === size ? start + at - size : 0;
};

/** @type {(a: number, b: number) => number} */
const c_strcmp = (a, b) => c_memcmp(a, b, c_strlen(a) + 1);

/** @type {(to: number, from: number) => number} */
const c_strcpy = (to, from) => c_memmove(to, from, c_strlen(from) + 1);
/** @type {(to: number, from: number) => number} */
const c_strcat = (to, from) => (c_strcpy(to + c_strlen(to), from), to);

/** @param {number} start @param {number} count @param {number} size @param {number} compare */
function c_qsort(start, count, size, compare) {
  const places = Array.from({ length: count }, (_, index) => start + index * size);
  const sorted = [...places].sort((a, b) => low32(callAddress(compare, a, b))).map((at) => bytes.slice(at, at + size));
  sorted.forEach((element, index) => bytes.set(element, places[index]));
  return 0;
}

/** @typedef {(x: number) => number} Unary */

/** @type {Unary} */
const c_toupper = (code) => (code >= 97 && code <= 122 ? code - 32 : code);
/** @type {Unary} */
const c_tolower = (code) => (code >= 65 && code <= 90 ? code + 32 : code);
/** @type {(a: Int) => Int} */
const c_abs = (a) => (a < 0 ? subtract64(0, a) : a);
const c_labs = c_abs;
/** @type {Unary} */
const c_round = (x) => (x < 0 ? -Math.round(-x) : Math.round(x));
/** @type {(x: number, y: number) => number} */
const c_fmod = (x, y) => x % y;
const c_fabs = Math.abs;
const c_ldexpf = c_ldexp;
const c_powf = c_pow;
const c_sin = Math.sin;
const c_cos = Math.cos;
const c_tan = Math.tan;
const c_asin = Math.asin;
const c_acos = Math.acos;
const c_atan = Math.atan;
const c_atan2 = Math.atan2;
const c_sinh = Math.sinh;
const c_cosh = Math.cosh;
const c_tanh = Math.tanh;
const c_exp = Math.exp;
const c_expm1 = Math.expm1;
const c_log = Math.log;
const c_log2 = Math.log2;
const c_log10 = Math.log10;
const c_log1p = Math.log1p;
const c_sqrt = Math.sqrt;
const c_cbrt = Math.cbrt;
const c_hypot = Math.hypot;
const c_floor = Math.floor;
const c_ceil = Math.ceil;
const c_trunc = Math.trunc;
const c_sinf = Math.sin;
const c_cosf = Math.cos;
const c_expf = Math.exp;
const c_logf = Math.log;
const c_sqrtf = Math.sqrt;
