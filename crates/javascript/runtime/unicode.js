// The properties of characters, from the engine's tables, and searching in UTF-8.

/** In the order of `GeneralCategory`. */
const CATEGORIES = "Lu Ll Lt Lm Lo Mn Mc Me Nd Nl No Pc Pd Ps Pe Pi Pf Po Sm Sc Sk So Zs Zl Zp Cc Cf Cs Co";
/** @type {RegExp[] | undefined} */
let categoryPatterns;
/** Each category that has been asked for, plus one. */
const knownCategories = new Uint8Array(0x110000);

/** @param {number} code */
function c_rhc_char_category(code) {
  if (knownCategories[code] === 0) {
    categoryPatterns ??= [...CATEGORIES.split(" "), "Any"].map((name) => new RegExp(`\\p{${name}}`, "u"));
    knownCategories[code] = 1 + categoryPatterns.findIndex((pattern) => pattern.test(String.fromCodePoint(code)));
  }
  return knownCategories[code] - 1;
}

/** @type {(code: number) => number} */
const c_rhc_char_is_upper_case = (code) => Number(/\p{Uppercase}/u.test(String.fromCodePoint(code)));
/** @type {(code: number) => number} */
const c_rhc_char_is_lower_case = (code) => Number(/\p{Lowercase}/u.test(String.fromCodePoint(code)));

/** @type {(text: string) => number[]} */
const codePoints = (text) => Array.from(text, (character) => character.codePointAt(0) ?? 0);
/** @type {(code: number) => number[]} */
const fullUpper = (code) => codePoints(String.fromCodePoint(code).toUpperCase());
/** @type {(code: number) => number[]} */
const fullLower = (code) => codePoints(String.fromCodePoint(code).toLowerCase());

/** The one-to-one mapping agrees with the full one wherever that is one character. @param {number} code */
function c_rhc_char_to_upper(code) {
  // Greek vowels with an iota below, whose full mappings spell the iota out.
  if (code >= 0x1f80 && code <= 0x1fa7 && (code & 8) === 0) return code + 8;
  if ([0x1fb3, 0x1fc3, 0x1ff3].includes(code)) return code + 9;
  const mapped = fullUpper(code);
  return mapped.length === 1 ? mapped[0] : code;
}

/** The only longer mapping is of a capital I with a dot, which loses the dot. @param {number} code */
function c_rhc_char_to_lower(code) {
  return fullLower(code)[0];
}

/** @param {number} code */
function c_rhc_char_to_title(code) {
  // Digraphs come in threes, and Georgian capitals do not begin words.
  if (code >= 0x1c4 && code <= 0x1cc) return code + 1 - ((code - 0x1c4) % 3);
  if (code >= 0x1f1 && code <= 0x1f3) return 0x1f2;
  return code >= 0x10d0 && code <= 0x10ff ? code : c_rhc_char_to_upper(code);
}

/** @param {number} code */
function fullTitle(code) {
  const [first, ...rest] = fullUpper(code);
  const keepsIota = (code >= 0x1f80 && code <= 0x1faf) || "ᾳᾼῃῌῳῼ".includes(String.fromCodePoint(code));
  if (code === 0x149) return [first, ...rest];
  if (rest.length === 0 || keepsIota) return [c_rhc_char_to_title(code)];
  return [first, ...rest.map((part) => (part === 0x399 ? 0x345 : c_rhc_char_to_lower(part)))];
}

/** A dotless i folds to itself, and Cherokee to its capitals. @param {number} code */
function fullFold(code) {
  if (code === 0x131) return [code];
  if (/\p{Script=Cherokee}/u.test(String.fromCodePoint(code))) return fullUpper(code);
  return fullLower(code).flatMap(fullUpper).flatMap(fullLower);
}

/** Up to three characters, 21 bits each and the first lowest. @param {number} code @param {number} mapping */
function c_rhc_char_full_case(code, mapping) {
  const parts = [fullLower, fullUpper, fullTitle, fullFold][mapping](code);
  return fromBig(parts.reduceRight((later, part) => (later << 21n) | BigInt(part), 0n));
}

/** The length of the longest prefix that is UTF-8. @param {number} base @param {number} offset @param {number} count */
function c_rhc_utf8_valid_prefix(base, offset, count) {
  const text = view(base + offset, count);
  let at = 0;
  while (at < count) {
    const first = text[at];
    const size = first < 0x80 ? 1 : 2 + Number(first >= 0xe0) + Number(first >= 0xf0);
    if (size > 1) {
      let code = first & (0xff >> (size + 1));
      for (let next = 1; next < size; next++) code = (text[at + next] & 0xc0) === 0x80 ? (code << 6) | (text[at + next] & 63) : -1;
      const isShortest = code >= [0x80, 0x800, 0x10000][size - 2];
      if (first < 0xc0 || first > 0xf4 || !isShortest || code > 0x10ffff || code >> 11 === 0x1b) break;
    }
    at += size;
  }
  return at;
}

/** @param {number} base @param {number} offset @param {number} count */
function c_rhc_utf8_length(base, offset, count) {
  let length = 0;
  for (let at = base + offset; at < base + offset + count; at++) if ((bytes[at] & 0xc0) !== 0x80) length++;
  return length;
}

/** @type {(base: number, offset: number, count: number, needle: number, from: number, size: number) => number} */
const c_rhc_find_bytes = (base, offset, count, needle, from, size) => {
  const found = c_memmem(base + offset, count, needle + from, size);
  return found === 0 ? -1 : found - base - offset;
};
