// Weak pointers, stable pointers and stable names.

class Weak {
  /** @param {Value} key @param {Value} value @param {Value} action */
  constructor(key, value, action) {
    /** `undefined` once it is dead. @type {Value} */
    this.key = key;
    this.value = value;
    this.action = action;
    /** The finalizers in C, oldest first. @type {(() => void)[]} */
    this.calls = [];
  }
}

/** Those that may be alive. @type {Weak[]} */
let weakPointers = [];

/** @param {Value} key @param {Value} value @param {Value} [action] */
function p_mkWeak(key, value, action) {
  const weak = new Weak(key, value, action);
  weakPointers.push(weak);
  charge(2000);
  return weak;
}

const p_mkWeakNoFinalizer = p_mkWeak;

/** @param {Weak} weak */
function p_deRefWeak(weak) {
  results[1] = weak.value ?? 0;
  return weak.key === undefined ? 0 : 1;
}

/** @param {number} address @param {Int} argument @param {number} hasEnvironment @param {Int} environment @param {Weak} weak */
function p_addCFinalizerToWeak(address, argument, hasEnvironment, environment, weak) {
  if (weak.key === undefined) return 0;
  weak.calls.push(() => callAddress(address, ...(hasEnvironment ? [environment, argument] : [argument])));
  return 1;
}

/** Kills it and runs its finalizers in C. Gives the one in Haskell, if there is one. @param {Weak} weak */
function kill(weak) {
  const action = weak.action;
  weak.key = weak.value = weak.action = undefined;
  for (const call of weak.calls.splice(0).reverse()) call();
  return action;
}

/** @param {Weak} weak */
function p_finalizeWeak(weak) {
  const action = kill(weak);
  results[1] = action ?? 0;
  return action === undefined ? 0 : 1;
}

/** Holds an object until an action has run. @param {Value} kept @param {Value} action */
function p_keepAlive(kept, action) {
  fuel -= 24;
  const result = apply1(action, 0);
  return result === undefined ? save(keepFrame, kept) : result;
}

/** @type {Frame} */
const keepFrame = (result) => {
  pop();
  return result;
};

/** @type {Map<number, Value>} */
const stablePointers = new Map();
let stablePointerCount = 0;

/** @param {Value} value */
function p_makeStablePtr(value) {
  stablePointers.set(++stablePointerCount, value);
  return stablePointerCount;
}

/** @type {(pointer: number) => Value} */
const p_deRefStablePtr = (pointer) => stablePointers.get(pointer) ?? unreachable();
/** @type {(pointer: number) => number} */
const p_freeStablePtr = (pointer) => Number(stablePointers.delete(pointer));
const c_hs_free_stable_ptr = p_freeStablePtr;

/** @type {WeakMap<object, {t: number, a: number}>} */
const namesOfObjects = new WeakMap();
/** A boxed number has no identity, so equal ones share a name. @type {Map<Int, {t: number, a: number}>} */
const namesOfNumbers = new Map();
let stableNameCount = 0;

/** @param {Value} closure */
function p_makeStableName(closure) {
  const value = peek(closure) ?? closure;
  /** @type {{get(key: Value): Value, has(key: Value): boolean, set(key: Value, name: Value): unknown}} */
  const names = typeof value === "object" ? namesOfObjects : namesOfNumbers;
  // A thunk keeps the name that it had before it was evaluated.
  const name = namesOfObjects.get(closure) ?? names.get(value) ?? { t: 0, a: ++stableNameCount };
  if (!names.has(value)) names.set(value, name);
  return name;
}

/** @type {Code} */
const p_stableNameToInt = (name) => name.a;
