// Calls between Haskell and JavaScript: `foreign import javascript`, `GHC.JS.Prim` and callbacks.

/** The field of a `JSVal`. Without it, `undefined` could not be one, and the collector would look inside. */
class Held {
  /** @param {any} value */
  constructor(value) {
    this.value = value;
  }
}

/** @param {string} type @param {Value} value */
function toScript(type, value) {
  if (type === "HsJSVal") return value.value;
  if (type === "HsBool") return value !== 0;
  if (type === "HsInt64") return BigInt(value);
  if (type === "HsWord64") return unsignedBig(value);
  return type === "HsWord" ? unsigned(value) : value;
}

/** @param {string} type @param {any} value @returns {Value} */
function fromScript(type, value) {
  if (type === "void") return 0;
  if (type === "HsJSVal") return new Held(value);
  if (type === "HsBool") return value ? 1 : 0;
  if (type === "HsDouble" || type === "HsFloat") return Number(value);
  if (typeof value === "bigint") return fromBig(value);
  const number = Number(value);
  return Number.isFinite(number) ? truncateToWord(number) : 0;
}

/** Raises what a call throws. @param {() => Value} call @returns {Value} */
function catching(call) {
  try {
    return call();
  } catch (error) {
    if (error instanceof Exit || error instanceof Fatal) throw error;
    return apply(haskell("GHC.JS.Prim.throwJSException"), [new Held(error), 0]);
  }
}

/** How many threads only an event of the host can wake. */
let hostWaitCount = 0;

/** As `block`. Whoever wakes the thread calls its `cancel` first. @type {typeof block} */
const waitForHost = (state, cancel, retry, values) => {
  hostWaitCount++;
  return block(state, () => (hostWaitCount--, cancel()), retry, values);
};

/** @typedef {{t: number, result: Value, thread: Thread | null}} Promised */

/** @param {Promised} promised @returns {Value} */
function awaitResult(promised) {
  if (promised.result !== undefined) return promised.result;
  promised.thread = current;
  return waitForHost(ON_FOREIGN_CALL, () => (promised.thread = null), awaitResult, [promised]);
}

/**
 * The source is an expression in the global scope. It is read when it is first called, so a fault in it is an exception.
 * @param {string} source @param {string[]} types @param {boolean} isInterruptible @returns {Code}
 */
function importScript(source, [resultType, ...types], isInterruptible) {
  /** @type {Function | undefined} */
  let compiled;
  /** @param {Value[]} values @param {any[]} more */
  const call = (values, ...more) => {
    compiled ??= new Function(`return (${source}\n)(...arguments);`);
    return compiled(...values.map((value, index) => toScript(types[index], value)), ...more);
  };
  if (!isInterruptible) return (...values) => catching(() => fromScript(resultType, call(values)));
  return (...values) => {
    /** @type {Promised} */
    const promised = { t: 0, result: undefined, thread: null };
    const deliver = (/** @type {any} */ value) => {
      const thread = promised.thread;
      promised.result ??= fromScript(resultType, value);
      if (thread === null) return;
      thread.cancel?.();
      resume(thread);
      requestSchedule();
    };
    return catching(() => (call(values, deliver), awaitResult(promised)));
  };
}

/** @typedef {(held: Held) => Value} OfHeld */

const c_rhc_js_null = () => new Held(null);
const c_rhc_js_new_array = () => new Held([]);
const c_rhc_js_empty_string = () => new Held("");
/** @type {OfHeld} */
const c_rhc_js_is_null = (held) => Number(held.value === null);
/** @type {OfHeld} */
const c_rhc_js_is_undefined = (held) => Number(held.value === undefined);
/** @type {OfHeld} */
const c_rhc_js_to_int = (held) => fromScript("HsInt", held.value);
/** @type {OfHeld} */
const c_rhc_js_to_string = (held) => new Held(String(held.value));
/** @type {(value: Int) => Held} */
const c_rhc_js_from_int = (value) => new Held(value);
/** @type {(array: Held, element: Held) => number} */
const c_rhc_js_push = (array, element) => array.value.push(element.value);
/** @type {(text: Held, code: number) => Held} */
const c_rhc_js_append = (text, code) => new Held(text.value + String.fromCodePoint(code));
/** @type {(text: Held, at: number) => number} */
const c_rhc_js_code_point = (text, at) => text.value.codePointAt(at) ?? -1;
/** @type {(object: Held, key: Held) => Held} */
const c_rhc_js_unsafe_get = (object, key) => new Held(object.value[key.value]);
/** @type {(object: Held, key: Held) => Value} */
const c_rhc_js_get = (object, key) => catching(() => c_rhc_js_unsafe_get(object, key));

/** The stable pointer of each callback that has not been released. @type {WeakMap<Function, number>} */
const callbacks = new WeakMap();
let callbackCount = 0;

/** @param {number} count of arguments @param {number} manner as `GHC.JS.Foreign.Callback` numbers them @param {number} stable */
function c_rhc_js_callback(count, manner, stable) {
  const [ASYNCHRONOUS, MAY_CONTINUE, WITH_RESULT] = [0, 1, 3];
  const callback = (/** @type {any[]} */ ...values) => {
    if (!callbacks.has(callback)) throw new Error("this Haskell callback has been released");
    const action = handled(p_deRefStablePtr(stable), Array.from({ length: count }, (_, index) => new Held(values[index])));
    /** @type {Thread[]} */
    const started = [];
    const begin = () => started.push(manner === ASYNCHRONOUS ? spawn(action, [0]) : runInside(action, [0], false));
    (enteredCount > 0 ? begin : guarded(begin))();
    requestSchedule();
    if (manner <= MAY_CONTINUE || started.length === 0) return undefined;
    if (started[0].state !== FINISHED) throw new Error("this synchronous Haskell callback had to wait");
    return manner === WITH_RESULT ? peek(started[0].stack[0]).value : undefined;
  };
  callbacks.set(callback, stable);
  callbackCount++;
  return new Held(callback);
}

/** @param {Held} held */
function c_rhc_js_release({ value }) {
  p_freeStablePtr(callbacks.get(value) ?? 0);
  if (callbacks.delete(value)) callbackCount--;
  return 0;
}
