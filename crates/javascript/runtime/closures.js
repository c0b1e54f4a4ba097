// Thunks, functions and suspending. See Note [Calls that can be suspended] and Note [Values in JavaScript].
// Every object that Haskell holds, arrays aside, has the property `t`, which the collector marks.

/** In words of the engine's stack: about half of what Node allows. */
const FULL_TANK = 64000;
let fuel = FULL_TANK;

/** Every result of a call but the first. @type {Value[]} */
const results = [null, null, null, null];

/** The frames that have been saved since the scheduler last ran, innermost first. @type {Value[]} */
const saved = [];

/** A thunk's `t` once `a` is its value. */
const DONE = 0;
/** A thunk's `t` while it is evaluated. Once that is suspended, `a` is the thread, and `b` may list those that wait. */
const BLACKHOLE = -2;

class Thunk {
  /** @param {Code | number} code @param {Value} a @param {Value} b @param {Value} c */
  constructor(code, a, b, c) {
    this.t = code;
    this.a = a;
    this.b = b;
    this.c = c;
  }
}

class Closure {
  /** @param {number} arity @param {Code} code @param {Value} a @param {Value} b @param {Value} c */
  constructor(arity, code, a, b, c) {
    this.t = arity;
    this.f = code;
    this.a = a;
    this.b = b;
    this.c = c;
  }
}

/** @type {{t: number}[]} */
const nullaries = [{ t: 0 }, { t: 1 }];

/** The constructors with no fields are shared by all types. @param {number} tag */
function nullary(tag) {
  while (nullaries.length <= tag) nullaries.push({ t: nullaries.length });
  return nullaries[tag];
}

/** Saves a frame and its fields, which it will pop in this order. @param {...Value} frame @returns {undefined} */
function save(...frame) {
  for (let at = 0; at < frame.length; at++) saved.push(frame[at]);
}

/** Has the scheduler make a call, with all the frames on the thread's stack. @param {Code} code @param {Value[]} values */
function suspend(code, values) {
  return save(callFrame, code, values);
}

/** @type {Frame} */
const callFrame = () => pop()(...pop());

/** @type {Frame} */
const valueFrame = () => pop();

/** @param {Value} closure @returns {Value} */
function enter(closure) {
  return closure instanceof Thunk ? force(closure) : closure;
}

/** The value, if that needs no work. @param {Value} closure @returns {Value} */
function peek(closure) {
  if (!(closure instanceof Thunk)) return closure;
  return closure.t === DONE ? closure.a : undefined;
}

/** @param {Thunk} thunk @returns {Value} */
function force(thunk) {
  const { t: code, a, b, c } = thunk;
  if (typeof code === "number") return code === DONE ? a : waitForThunk(thunk);
  thunk.t = BLACKHOLE;
  thunk.a = thunk.b = thunk.c = 0;
  const value = code(a, b, c, thunk);
  if (value === undefined) {
    thunk.a = current;
    return save(updateFrame, thunk);
  }
  thunk.t = DONE;
  thunk.a = value;
  return value;
}

/** @type {Frame} */
const updateFrame = (value) => {
  overwrite(pop(), DONE, value);
  return value;
};

/** Ends a suspended evaluation. @param {Thunk} thunk @param {Code | number} code @param {Value} contents */
function overwrite(thunk, code, contents) {
  if (thunk.b !== 0) for (const thread of thunk.b) resume(thread);
  thunk.t = code;
  thunk.a = contents;
  thunk.b = 0;
}

/** @param {Thunk} thunk @returns {Value} */
function waitForThunk(thunk) {
  if (thunk.a === 0 || thunk.a === current) return p_raise(haskell("Control.Exception.Base.nonTermination"));
  const [thread, waiting] = [current, (thunk.b ||= new Set())];
  waiting.add(thread);
  return block(ON_BLACKHOLE, () => waiting.delete(thread), enter, [thunk]);
}

/** A call of anything, with any number of arguments. @param {Value} callee @param {Value[]} values @returns {Value} */
function apply(callee, values) {
  if ((fuel -= 40 + values.length) < 0) return suspend(apply, [callee, values]);
  for (;;) {
    callee = enter(callee);
    if (callee === undefined) return save(applyFrame, values);
    const arity = callee.t;
    if (arity > values.length) return new Closure(arity - values.length, callPartial, callee, values, 0);
    if (arity === values.length) return callee.f(...values, callee);
    callee = arity === 1 ? callee.f(values[0], callee) : callee.f(...values.slice(0, arity), callee);
    values = values.slice(arity);
    if (callee === undefined) return save(applyFrame, values);
  }
}

/** @type {Frame} */
const applyFrame = (callee) => apply(callee, pop());

/** The code of a partial application. @type {Code} */
const callPartial = (...values) => {
  const partial = values.pop();
  return apply(partial.a, [...partial.b, ...values]);
};

/** @type {Code} */
const apply1 = (callee, a) => {
  if (callee.t === 1) return callee.f(a, callee);
  return callee.t === DONE && callee.a.t === 1 ? callee.a.f(a, callee.a) : apply(callee, [a]);
};

/** @type {Code} */
const apply2 = (callee, a, b) => {
  if (callee.t === 2) return callee.f(a, b, callee);
  return callee.t === DONE && callee.a.t === 2 ? callee.a.f(a, b, callee.a) : apply(callee, [a, b]);
};

/** @type {Code} */
const apply3 = (callee, a, b, c) => {
  if (callee.t === 3) return callee.f(a, b, c, callee);
  return callee.t === DONE && callee.a.t === 3 ? callee.a.f(a, b, c, callee.a) : apply(callee, [a, b, c]);
};

/** @type {Code} */
const apply4 = (callee, a, b, c, d) => {
  if (callee.t === 4) return callee.f(a, b, c, d, callee);
  return callee.t === DONE && callee.a.t === 4 ? callee.a.f(a, b, c, d, callee.a) : apply(callee, [a, b, c, d]);
};

/** @type {Code} */
const apply5 = (callee, a, b, c, d, e) => {
  if (callee.t === 5) return callee.f(a, b, c, d, e, callee);
  return callee.t === DONE && callee.a.t === 5 ? callee.a.f(a, b, c, d, e, callee.a) : apply(callee, [a, b, c, d, e]);
};

/** @type {Code} */
const apply6 = (callee, a, b, c, d, e, f) => {
  if (callee.t === 6) return callee.f(a, b, c, d, e, f, callee);
  return callee.t === DONE && callee.a.t === 6 ? callee.a.f(a, b, c, d, e, f, callee.a) : apply(callee, [a, b, c, d, e, f]);
};
