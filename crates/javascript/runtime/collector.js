// Finds what the engine's collector cannot: dead byte arrays, weak pointers whose keys are dead, and threads that nothing
// can wake. It runs only while all frames are on the threads' stacks, and marks an object by changing its `t` for a while.

const MARKED = -1;
const LEAST_CREDIT = 32e6;
const LEAST_HEAP_LIMIT = 200e6;
const MILLISECONDS_BETWEEN_WEIGHINGS = 100;

/** The top-level closures. @type {Value[]} */
const permanents = [];
/** The top-level thunks whose values may be given up, with their code. @type {Map<Thunk, Code | number>} */
const recomputables = new Map();
/** Those whose contents have not been freed. @type {ByteArray[]} */
let byteArrays = [];

/** The bytes that may be spent before the next collection. */
let credit = LEAST_CREDIT;
let liveArrayBytes = 0;
let heapLimit = LEAST_HEAP_LIMIT;
let nextWeighing = 300;

/** @param {Value} closure */
function permanent(closure) {
  permanents.push(closure);
  return closure;
}

/** @param {Thunk} thunk */
function recomputable(thunk) {
  recomputables.set(thunk, thunk.t);
  return permanent(thunk);
}

/** @param {number} size */
function charge(size) {
  credit -= size;
  if (credit < 0 && enteredCount === 1) fuel = laps = 0;
}

function isCollectionDue() {
  return credit < 0 && enteredCount <= 1;
}

/** @param {number} now */
function collectIfDue(now) {
  if (now > nextWeighing) {
    nextWeighing = now + MILLISECONDS_BETWEEN_WEIGHINGS;
    const size = heapInUse() + liveArrayBytes;
    if (size > heapLimit) {
      for (const [thunk, code] of recomputables) if (thunk.t === DONE) overwrite(thunk, code, 0);
      credit = -1;
    }
    heapLimit = Math.max(LEAST_HEAP_LIMIT, size > heapLimit ? 2 * size : Math.min(heapLimit, 3 * size));
  }
  if (credit < 0) collect();
}

class Marker {
  constructor() {
    /** Each marked object, and then its `t`. @type {Value[]} */
    this.marked = [];
    /** Arrays, sets and maps have no `t`. @type {Set<object>} */
    this.collections = new Set();
    /** @type {Value[]} */
    this.waiting = [];
  }

  /** A number, and whatever else is not marked by its `t`, never dies. @param {Value} value @returns {boolean} */
  isAlive(value) {
    if (Array.isArray(value)) return this.collections.has(value);
    if (value instanceof Thunk && value.t === DONE) return this.isAlive(value.a);
    return value.t === undefined || value.t === MARKED;
  }

  /** @param {Value} root */
  mark(root) {
    const { waiting, marked, collections } = this;
    const visit = (/** @type {Value} */ value) => {
      if (typeof value === "object" && value !== null && value.t !== MARKED) waiting.push(value);
    };
    for (visit(root); waiting.length > 0; ) {
      const object = waiting.pop();
      if (object.t === MARKED) continue;
      if (object.t !== undefined) {
        if (object instanceof Thunk) select(object);
        marked.push(object, object.t);
        object.t = MARKED;
        for (const key in object) visit(object[key]);
      } else if (Symbol.iterator in object && !collections.has(object)) {
        collections.add(object);
        if (object instanceof Map) for (const key of object.keys()) visit(key);
        object.forEach(visit);
      }
    }
  }

  /** A weak pointer holds its value and its finalizer for as long as its key is alive. @param {Weak[]} unreached */
  markThrough(unreached) {
    for (let count = -1; count !== unreached.length; ) {
      count = unreached.length;
      unreached = unreached.filter(({ key, value, action }) => {
        if (!this.isAlive(key)) return true;
        [value, action].forEach((it) => this.mark(it));
        return false;
      });
    }
    return unreached;
  }

  unmark() {
    for (let at = 0; at < this.marked.length; at += 2) this.marked[at].t = this.marked[at + 1];
  }
}

/** A thunk that selects from a value lets go of the other fields. @param {Value} thunk */
function select(thunk) {
  const source = typeof thunk.t === "function" && thunk.t.selects && peek(thunk.a);
  if (source) overwrite(thunk, selected, source[thunk.t.selects]);
}

/** @type {Code} */
const selected = (field) => ((fuel -= 40) < 0 ? suspend(enter, [field]) : enter(field));

function collect() {
  const marker = new Marker();
  const wakesByItself = [RUNNABLE, ON_INPUT, ON_DELAY, ON_FOREIGN_CALL];
  [permanents, nullaries, stablePointers].forEach((root) => marker.mark(root));
  for (const thread of threads) if (wakesByItself.includes(thread.state)) marker.mark(thread);
  let dead = marker.markThrough(weakPointers.filter((weak) => weak.key !== undefined));
  // These get an exception, and so keep what they hold.
  const stuck = [...threads].filter((thread) => !marker.isAlive(thread));
  marker.mark(stuck);
  dead = marker.markThrough(dead);
  for (const weak of dead) marker.mark(weak.action);

  const garbage = byteArrays.filter((array) => array.t !== MARKED);
  byteArrays = byteArrays.filter((array) => array.t === MARKED);
  marker.unmark();
  liveArrayBytes = byteArrays.reduce((sum, array) => sum + array.size, 0);
  credit = LEAST_CREDIT + liveArrayBytes + 50 * marker.marked.length;
  for (const action of dead.map(kill)) {
    if (action !== undefined) spawn(haskell("GHC.TopHandler.runFinalizer"), [action, 0]);
  }
  for (const array of garbage) c_free(array.block);
  weakPointers = weakPointers.filter((weak) => weak.key !== undefined);
  for (const thread of stuck) if (thread.state !== RUNNABLE && thread.state !== FINISHED) abandon(thread);
}

function c_rhc_collect() {
  credit = -1;
  return save(valueFrame, 0);
}

const c_rhc_statistics = zero;
const c_rhc_limit = zero;
