// Arrays and mutable variables. An array of pointers is a JavaScript array, and a `MutVar#` is like a constructor.

/** Its contents never move, and the collector frees them. */
class ByteArray {
  /** @param {number} start @param {number} size */
  constructor(start, size) {
    this.t = 0;
    this.start = start;
    this.size = size;
    this.block = start;
    this.isPinned = 0;
  }
}

/** @param {number} size */
function p_newByteArray(size) {
  const array = new ByteArray(allocate(size), size);
  byteArrays.push(array);
  charge(size + 96);
  return array;
}

/** @param {number} size */
function p_newPinnedByteArray(size) {
  return p_newAlignedPinnedByteArray(size, 16);
}

/** @param {number} size @param {number} alignment */
function p_newAlignedPinnedByteArray(size, alignment) {
  const array = p_newByteArray(alignment > 16 && size >= 0 ? size + alignment : size);
  if (alignment > 16) array.start = Math.ceil(array.start / alignment) * alignment;
  array.size = size;
  array.isPinned = 1;
  return array;
}

/** Large arrays count as pinned, as in native code. @param {ByteArray} array */
function p_isByteArrayPinned(array) {
  return array.size > 16384 ? 1 : array.isPinned;
}

const p_isMutableByteArrayPinned = p_isByteArrayPinned;

/** @param {ByteArray} array @param {number} size */
function p_shrinkMutableByteArray(array, size) {
  array.size = size;
  return 0;
}

/** @param {ByteArray} array @param {number} size */
function p_resizeMutableByteArray(array, size) {
  const resized = size > array.size ? p_newByteArray(size) : array;
  if (resized !== array) c_memmove(resized.start, array.start, array.size);
  resized.size = size;
  return resized;
}

/** @type {(a: ByteArray, i: number, b: ByteArray, j: number, count: number) => number} */
const p_compareByteArrays = (a, i, b, j, count) => c_memcmp(a.start + i, b.start + j, count);
/** @type {(from: ByteArray, i: number, to: ByteArray, j: number, count: number) => number} */
const p_copyByteArray = (from, i, to, j, count) => c_memmove(to.start + j, from.start + i, count);
const p_copyMutableByteArray = p_copyByteArray;
/** @type {(from: ByteArray, i: number, to: number, count: number) => number} */
const p_copyByteArrayToAddr = (from, i, to, count) => c_memmove(to, from.start + i, count);
const p_copyMutableByteArrayToAddr = p_copyByteArrayToAddr;
/** @type {(from: number, to: ByteArray, j: number, count: number) => number} */
const p_copyAddrToByteArray = (from, to, j, count) => c_memmove(to.start + j, from, count);
/** @type {(array: ByteArray, i: number, count: number, byte: Int) => number} */
const p_setByteArray = (array, i, count, byte) => c_memset(array.start + i, byte, count);
/** @type {(array: ByteArray, i: number) => Int} */
const p_atomicReadIntArray = (array, i) => load64(array.start + 8 * i);
/** @type {(array: ByteArray, i: number, value: Int) => number} */
const p_atomicWriteIntArray = (array, i, value) => store64(array.start + 8 * i, value);
const p_atomicReadWordAddr = load64;
const p_atomicWriteWordAddr = store64;
/** @type {(address: number, value: Int) => Int} */
const p_atomicExchangeWordAddr = (address, value) => fetchAndModify(address, () => value, 0);
const p_atomicExchangeAddrAddr = p_atomicExchangeWordAddr;

/** @param {number} address @param {(old: Int, operand: Int) => Int} update @param {Int} operand */
function fetchAndModify(address, update, operand) {
  const old = load64(address);
  store64(address, update(old, operand));
  return old;
}

/** @param {number} size @param {Value} element */
function newArray(size, element) {
  if (size < 0 || size > 2 ** 27) throw new Fatal("out of memory: an array in JavaScript has at most 2^27 elements");
  return new Array(size).fill(element);
}

/** @param {Value[]} from @param {number} i @param {Value[]} to @param {number} j @param {number} count */
function copyArray(from, i, to, j, count) {
  if (i < j) for (let at = count - 1; at >= 0; at--) to[j + at] = from[i + at];
  else for (let at = 0; at < count; at++) to[j + at] = from[i + at];
  return 0;
}

/** @param {Value[]} array @param {number} start @param {number} count */
function sliceArray(array, start, count) {
  return array.slice(start, start + count);
}

/** @param {Value[]} array @param {number} size */
function p_shrinkSmallMutableArray(array, size) {
  array.length = size;
  return 0;
}

/** @param {Value} holder @param {string | number} key @param {Value} expected @param {Value} replacement */
function compareAndSwap(holder, key, expected, replacement) {
  const isExpected = Object.is(holder[key], expected);
  if (isExpected) holder[key] = replacement;
  results[1] = holder[key];
  return isExpected ? 0 : 1;
}

/** @type {Code} */
const p_casMutVar = (variable, expected, replacement) => compareAndSwap(variable, "a", expected, replacement);

/** @type {Code} */
const applyLater = (callee, argument) => apply(callee, [argument]);

/** @type {Code} */
const selectFirst = (pair) => {
  if ((fuel -= 40) < 0) return suspend(selectFirst, [pair]);
  const value = enter(pair);
  return value === undefined ? save(firstFrame) : firstFrame(value);
};

/** @type {Frame} */
const firstFrame = (pair) => enter(pair.a);

/** @type {Code} */
const p_atomicModifyMutVar_ = (variable, update) => {
  const old = variable.a;
  variable.a = results[1] = new Thunk(applyLater, update, old, 0);
  return old;
};

/** @type {Code} */
const p_atomicModifyMutVar2 = (variable, update) => {
  const old = p_atomicModifyMutVar_(variable, update);
  variable.a = new Thunk(selectFirst, variable.a, 0, 0);
  return old;
};
