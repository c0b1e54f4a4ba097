// Threads, and the primops that ask about them. One that is not running has a frame on top that needs no result.

// The states, as `threadStatus#` numbers them.
const RUNNABLE = 0;
const ON_MVAR = 1;
const ON_BLACKHOLE = 2;
const ON_INPUT = 3;
const ON_DELAY = 5;
const ON_TRANSACTION = 6;
const ON_FOREIGN_CALL = 10;
const ON_THROW = 12;
const ON_MVAR_READ = 14;
const FINISHED = 16;

/** Those that have not finished. @type {Set<Thread>} */
const threads = new Set();
let threadCount = 0;

class Thread {
  /** @param {Value} callee @param {Value[]} values @param {number} mask */
  constructor(callee, values, mask) {
    this.t = 0;
    this.number = ++threadCount;
    /** Its frames, and in the end its result. @type {Value[]} */
    this.stack = [stopFrame, [callee, values], apply, callFrame];
    this.state = RUNNABLE;
    this.mask = mask;
    /** It has frames on the engine's stack. */
    this.isEntered = false;
    /** Takes it out of the queue that it waits in. @type {(() => void) | null} */
    this.cancel = null;
    /** Those that wait to throw to it, with their exceptions. @type {Map<Thread, Value> | null} */
    this.throwers = null;
    /** @type {Transaction | null} */
    this.transaction = null;
    /** @type {ByteArray | null} */
    this.label = null;
    this.isPlaced = false;
    /** @type {Int} */
    this.allocationCounter = 0;
    threads.add(this);
  }

  /** What a foreign call passes of a `ThreadId#`, as it does of a byte array. */
  get start() {
    return this.number;
  }
}

/** @type {Frame} */
const stopFrame = (result) => {
  finish(current);
  stack.push(result);
};

/** @param {Thread} thread */
function finish(thread) {
  thread.state = FINISHED;
  threads.delete(thread);
  for (const thrower of thread.throwers?.keys() ?? []) wake(thrower, 0);
  thread.throwers = null;
}

/** Starts a thread that applies a function. @param {Value} callee @param {Value[]} values */
function spawn(callee, values, mask = UNMASKED) {
  const thread = new Thread(callee, values, mask);
  resume(thread);
  return thread;
}

/**
 * Makes this thread wait. Unless `wake` gives it a result, it will go on by calling `retry`.
 * @param {number} state @param {() => void} cancel @param {Code} retry @param {Value[]} values
 */
function block(state, cancel, retry, values) {
  current.state = state;
  current.cancel = cancel;
  return suspend(retry, values);
}

/** @param {Thread} thread */
function resume(thread) {
  thread.state = RUNNABLE;
  thread.cancel = null;
  runnable.push(thread);
}

/** @param {Thread} thread @param {Value} result */
function wake(thread, result) {
  thread.stack.pop();
  thread.stack.pop();
  thread.stack.pop();
  thread.stack.push(result, valueFrame);
  resume(thread);
}

/** @typedef {{deadline: number, thread: Thread, position: number}} Sleeper */

/** A binary heap. @type {Sleeper[]} */
const sleepers = [];

/** @param {Sleeper} a @param {Sleeper} b */
function wakesBefore(a, b) {
  return a.deadline < b.deadline;
}

/** Puts a sleeper in the heap, starting from a position that is free. @param {Sleeper} sleeper @param {number} at */
function settle(sleeper, at) {
  for (;;) {
    let next = 2 * at + 1;
    if (next + 1 < sleepers.length && wakesBefore(sleepers[next + 1], sleepers[next])) next++;
    if (at > 0 && wakesBefore(sleeper, sleepers[(at - 1) >> 1])) next = (at - 1) >> 1;
    else if (next >= sleepers.length || !wakesBefore(sleepers[next], sleeper)) break;
    sleepers[at] = sleepers[next];
    sleepers[at].position = at;
    at = next;
  }
  sleepers[at] = sleeper;
  sleeper.position = at;
}

/** @param {Sleeper} sleeper */
function removeSleeper(sleeper) {
  const last = sleepers.pop();
  if (last !== undefined && last !== sleeper) settle(last, sleeper.position);
}

/** @param {number} now */
function wakeSleepers(now) {
  while (sleepers.length > 0 && sleepers[0].deadline <= now) {
    wake(sleepers[0].thread, 0);
    removeSleeper(sleepers[0]);
  }
}

/** @param {number} deadline @returns {Value} */
function sleepUntil(deadline) {
  const sleeper = { deadline, thread: current, position: 0 };
  settle(sleeper, sleepers.length);
  return block(ON_DELAY, () => removeSleeper(sleeper), sleepUntil, [deadline]);
}

/** @param {Int} microseconds */
function p_delay(microseconds) {
  return sleepUntil(performance.now() + Number(microseconds) / 1000);
}

/** @param {Value} action */
function p_fork(action) {
  charge(200);
  return spawn(action, [0], current.mask);
}

/** @param {Int} _place @param {Value} action */
function p_forkOn(_place, action) {
  return Object.assign(p_fork(action), { isPlaced: true });
}

function p_yield() {
  endSlice();
  return save(valueFrame, 0);
}

/** @param {Thread} thread */
function p_threadStatus(thread) {
  results[1] = 0;
  results[2] = thread.isPlaced ? 1 : 0;
  return thread.state;
}

/** @param {Thread} thread @param {ByteArray} label */
function p_labelThread(thread, label) {
  thread.label = label;
  return 0;
}

/** @param {Thread} thread */
function p_threadLabel(thread) {
  results[1] = thread.label ?? 0;
  return thread.label === null ? 0 : 1;
}

/** @param {Int} value */
function p_setThreadAllocationCounter(value) {
  current.allocationCounter = value;
  return 0;
}

/** @param {number} isEnabled */
function c_rhc_set_allocation_limit(isEnabled) {
  return isEnabled ? unsupported("allocation limits") : 0;
}

const p_getThreadAllocationCounter = () => current.allocationCounter;
const p_myThreadId = () => current;
/** @type {(thread: Thread) => number} */
const p_threadNumber = (thread) => thread.number;
/** @type {(start: number) => number} */
const c_rts_getThreadId = (start) => start;
const p_listThreads = () => [...threads];
const c_rhc_is_only_thread = () => (threads.size === 1 && callbackCount === 0 ? 1 : 0);

// There is one core, so no spark is worth taking. As in native code, there is no event log and no profile.
const zero = () => 0;
const one = () => 1;
const p_isCurrentThreadBound = zero;
const c_rhc_is_threaded = zero;
const c_rhc_capabilities = one;
const c_rhc_processors = one;
const c_rtsSupportsBoundThreads = zero;
const c_getNumberOfProcessors = one;
const c_rhc_set_capabilities = zero;
const p_par = one;
/** @type {Code} */
const p_spark = (value) => value;
const p_getSpark = () => (results[1] = 0);
const p_numSparks = zero;
const p_traceEvent = zero;
const p_traceBinaryEvent = zero;
const p_traceMarker = zero;
const p_whereFrom = zero;
const p_getCCSOf = zero;
const p_getCurrentCCS = zero;
/** @type {Code} */
const p_clearCCS = (action) => apply1(action, 0);
