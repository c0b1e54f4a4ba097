// MVars, and the ports that are built on them.

/** A link in a ring of the threads that wait for an MVar. */
class Waiter {
  /** @param {Thread | null} thread @param {Value} offered what it would put */
  constructor(thread, offered) {
    this.t = 0;
    this.thread = thread;
    this.offered = offered;
    /** @type {Waiter} */
    this.next = this;
    /** @type {Waiter} */
    this.previous = this;
  }

  unlink() {
    this.previous.next = this.next;
    this.next.previous = this.previous;
  }
}

class MVar {
  constructor() {
    this.t = 0;
    /** `undefined` while it is empty. @type {Value} */
    this.value = undefined;
    /** The ring's head, which has no thread. @type {Waiter | null} */
    this.queue = null;
    this.isSpent = false;
  }
}

/** Readers go to the front. @param {MVar} mvar @param {number} state @param {Code} retry @param {Value} [offered] */
function waitForMVar(mvar, state, retry, offered) {
  const [waiter, head] = [new Waiter(current, offered), (mvar.queue ??= new Waiter(null, undefined))];
  waiter.next = state === ON_MVAR_READ ? head.next : head;
  waiter.previous = waiter.next.previous;
  waiter.previous.next = waiter.next.previous = waiter;
  charge(8);
  return block(state, () => waiter.unlink(), retry, [mvar, offered]);
}

/** Lets the waiting threads do what they now can. @param {MVar} mvar */
function serve(mvar) {
  for (let waiter = mvar.queue?.next; waiter?.thread; waiter = waiter.next) {
    const { thread, offered } = waiter;
    if ((offered === undefined) === (mvar.value === undefined)) return;
    const result = offered === undefined ? mvar.value : 0;
    if (thread.state === ON_MVAR) mvar.value = offered;
    waiter.unlink();
    wake(thread, result);
  }
}

const p_newMVar = () => new MVar();

/** @param {MVar} mvar @returns {Value} */
function p_takeMVar(mvar) {
  const value = mvar.value;
  if (value === undefined) return waitForMVar(mvar, ON_MVAR, p_takeMVar);
  mvar.value = undefined;
  if (mvar.queue !== null) serve(mvar);
  return value;
}

/** @param {MVar} mvar @returns {Value} */
function p_readMVar(mvar) {
  return mvar.value === undefined ? waitForMVar(mvar, ON_MVAR_READ, p_readMVar) : mvar.value;
}

/** @param {MVar} mvar @param {Value} value @returns {Value} */
function p_putMVar(mvar, value) {
  return p_tryPutMVar(mvar, value) || waitForMVar(mvar, ON_MVAR, p_putMVar, value);
}

/** @param {MVar} mvar @param {Value} value */
function p_tryPutMVar(mvar, value) {
  if (mvar.value !== undefined) return 0;
  mvar.value = value;
  if (mvar.queue !== null) serve(mvar);
  return 1;
}

/** @param {MVar} mvar */
function p_tryReadMVar(mvar) {
  results[1] = mvar.value ?? 0;
  return mvar.value === undefined ? 0 : 1;
}

/** @param {MVar} mvar */
function p_tryTakeMVar(mvar) {
  const isFull = p_tryReadMVar(mvar);
  if (isFull) p_takeMVar(mvar);
  return isFull;
}

/** @type {(mvar: MVar) => number} */
const p_isEmptyMVar = (mvar) => (mvar.value === undefined ? 1 : 0);

const p_newIOPort = p_newMVar;

/** @param {MVar} port */
function p_readIOPort(port) {
  if (port.isSpent) return p_raise(haskell("GHC.IO.Exception.portUsedTwice"));
  port.isSpent = true;
  return p_readMVar(port);
}

/** @param {MVar} port @param {Value} value */
function p_writeIOPort(port, value) {
  return p_tryPutMVar(port, value) || p_raise(haskell("GHC.IO.Exception.portUsedTwice"));
}
