// The one stretch of bytes that addresses point into, and its allocator.
// A block's class is in the four bytes before it. A free one begins with the next of its class.

let memory = new DataView(new ArrayBuffer(1 << 22));
let bytes = new Uint8Array(memory.buffer);
let unusedFrom = 16;
const MOST_BYTES = 2 ** 31 - 1;
/** @type {number[]} */
const freeBlocks = new Array(128).fill(0);

/** There are four classes to each power of two. Each size includes the header. @param {number} sizeClass */
function sizeOfClass(sizeClass) {
  return sizeClass < 4 ? 16 * (sizeClass + 1) : (5 + (sizeClass & 3)) * POWERS[(sizeClass >> 2) + 3];
}

/** @param {number} size */
function classOfSize(size) {
  const units = (size + 3) >>> 4;
  const shift = 29 - Math.clz32(units);
  return units < 4 ? units : 4 * shift + (units >> shift);
}

/** Gives 0 if there is no room. @param {Int} size @returns {number} */
function c_malloc(size) {
  if (typeof size !== "number" || size < 0 || size > MOST_BYTES) return 0;
  const sizeClass = classOfSize(size);
  let block = freeBlocks[sizeClass];
  if (block !== 0) {
    freeBlocks[sizeClass] = memory.getInt32(block);
    return block;
  }
  const end = unusedFrom + sizeOfClass(sizeClass);
  if (end > MOST_BYTES) return 0;
  if (end > bytes.length) {
    const larger = new Uint8Array(Math.min(MOST_BYTES, 4 * end));
    larger.set(bytes.subarray(0, unusedFrom));
    bytes = larger;
    memory = new DataView(larger.buffer);
  }
  block = unusedFrom;
  unusedFrom = end | 0;
  memory.setInt32(block - 4, sizeClass);
  return block;
}

/** @param {number} block */
function c_free(block) {
  if (block !== 0) {
    const sizeClass = memory.getInt32(block - 4);
    memory.setInt32(block, freeBlocks[sizeClass]);
    freeBlocks[sizeClass] = block;
  }
  return 0;
}

/** @param {Int} count @param {Int} each */
function c_calloc(count, each) {
  const size = Number(count) * Number(each);
  const block = c_malloc(size);
  return block === 0 ? 0 : c_memset(block, 0, size);
}

/** @param {number} block @param {Int} size */
function c_realloc(block, size) {
  const room = block === 0 ? 0 : sizeOfClass(memory.getInt32(block - 4)) - 4;
  if (block !== 0 && size >= 0 && size <= room) return block;
  const larger = c_malloc(size);
  if (larger !== 0) {
    c_memmove(larger, block, room);
    c_free(block);
  }
  return larger;
}

/** @param {Int} size */
function allocate(size) {
  const block = c_malloc(size);
  if (block === 0) throw new Fatal("out of memory: the JavaScript back end has 2 GB for byte arrays");
  return block;
}

/** @param {number} address @returns {Int} */
function load64(address) {
  const low = memory.getInt32(address, true);
  const high = memory.getInt32(address + 4, true);
  return high === low >> 31 ? low : fromHalves(high, low);
}

/** @param {number} address @param {Int} value */
function store64(address, value) {
  if (typeof value === "number") {
    memory.setInt32(address, value, true);
    memory.setInt32(address + 4, Math.floor(value / HALF), true);
  } else memory.setBigInt64(address, value, true);
  return 0;
}

/** @param {number} to @param {number} from @param {number} count */
function c_memmove(to, from, count) {
  if (count > 16 || (to > from && to < from + count)) bytes.copyWithin(to, from, from + count);
  else for (let at = 0; at < count; at++) bytes[to + at] = bytes[from + at];
  return to;
}

/** @param {number} to @param {Int} byte @param {number} count */
function c_memset(to, byte, count) {
  bytes.fill(low32(byte), to, to + count);
  return to;
}

/** @param {number} a @param {number} b @param {number} count */
function c_memcmp(a, b, count) {
  for (let at = 0; at < count; at++) if (bytes[a + at] !== bytes[b + at]) return bytes[a + at] - bytes[b + at];
  return 0;
}

/** @param {number} start */
function c_strlen(start) {
  return bytes.indexOf(0, start) - start;
}

/** It is valid until the next allocation. @param {number} start @param {number} count */
function view(start, count) {
  return bytes.subarray(start, start + count);
}

/** A copy that ends in a zero. @param {Uint8Array} contents */
function newCString(contents) {
  const start = allocate(contents.length + 1);
  bytes.set(contents, start);
  bytes[start + contents.length] = 0;
  return start;
}

/** A literal, each of whose characters is a byte. @param {string} text */
function staticBytes(text) {
  const start = allocate(text.length + 1);
  for (let at = 0; at < text.length; at++) bytes[start + at] = text.charCodeAt(at);
  bytes[start + text.length] = 0;
  return start;
}

/** @type {Map<string, number>} */
const lastingTexts = new Map();

/** A C string that is never freed. @param {string} text */
function lastingText(text) {
  const start = lastingTexts.get(text) ?? newCString(new TextEncoder().encode(text));
  lastingTexts.set(text, start);
  return start;
}

/** @param {number} start */
function textAt(start) {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(view(start, c_strlen(start)));
}
