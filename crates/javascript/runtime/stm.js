// Transactions. Each keeps its writes to itself, and starts again if what it has seen changed while another thread ran.

class TVar {
  /** @param {Value} value */
  constructor(value) {
    this.t = 0;
    this.value = value;
    /** @type {Set<Thread> | null} */
    this.waiting = null;
  }
}

/** @typedef {{t: number, seen: Value, value: Value, stretch: number}} Entry */

class Transaction {
  constructor() {
    this.t = 0;
    /** @type {Map<TVar, Entry>} */
    this.entries = new Map();
    /** The first write to each variable in each stretch, with the value before it. @type {[Entry, Value][]} */
    this.writes = [];
    /** Another starts at each place that may be rolled back to. Nothing rolls back to the start of the first. */
    this.stretch = 0;
  }

  /** @param {TVar} variable */
  entry(variable) {
    let entry = this.entries.get(variable);
    if (entry === undefined) {
      entry = { t: 0, seen: variable.value, value: variable.value, stretch: 0 };
      this.entries.set(variable, entry);
    }
    return entry;
  }

  /** @param {number} position */
  rollBack(position) {
    for (const [entry, value] of this.writes.splice(position).reverse()) entry.value = value;
    this.stretch++;
  }

  isStale() {
    for (const [variable, { seen }] of this.entries) if (!Object.is(variable.value, seen)) return true;
    return false;
  }
}

function transaction() {
  return current.transaction ?? unsupported("an STM action outside a transaction");
}

/** Replaces the fields of a transaction's frame by a call that starts it again. @param {Thread} thread */
function abort(thread) {
  thread.transaction = null;
  pushCall(thread, p_atomically, [thread.stack.pop()]);
}

/** @param {Thread} thread */
function restartIfStale(thread) {
  if (!thread.transaction?.isStale()) return;
  popTo(thread, [atomicallyFrame]);
  abort(thread);
}

/** @param {Value} action @returns {Value} */
function p_atomically(action) {
  if (current.transaction !== null) return p_raise(haskell("Control.Exception.Base.nestedAtomically"));
  current.transaction = new Transaction();
  const result = apply1(action, 0);
  return result === undefined ? save(atomicallyFrame, action) : commit(action, result);
}

/** @type {Frame} */
const atomicallyFrame = (result) => commit(pop(), result);

/** @param {Value} action @param {Value} result */
function commit(action, result) {
  const ended = transaction();
  current.transaction = null;
  // A callback may have run in the middle.
  if (ended.isStale()) return suspend(p_atomically, [action]);
  for (const [variable, { seen, value }] of ended.entries) {
    if (Object.is(seen, value)) continue;
    variable.value = value;
    for (const thread of variable.waiting ?? []) {
      thread.cancel?.();
      resume(thread);
    }
  }
  return result;
}

/** @returns {Value} */
function p_retry() {
  return suspend(retryNow, []);
}

function retryNow() {
  const [thread, retried] = [current, transaction()];
  pushCall(thread, p_retry, []);
  if (popTo(thread, [catchRetryFrame, atomicallyFrame]) === catchRetryFrame) {
    const second = pop();
    retried.rollBack(pop());
    return apply1(second, 0);
  }
  thread.transaction = null;
  const variables = [...retried.entries.keys()];
  for (const variable of variables) (variable.waiting ??= new Set()).add(thread);
  return block(ON_TRANSACTION, () => variables.forEach((it) => it.waiting?.delete(thread)), p_atomically, [pop()]);
}

/** Runs an action whose writes may be undone. @param {Frame} frame @param {Value} action @param {Value} otherwise */
function attempt(frame, action, otherwise) {
  const position = transaction().writes.length;
  transaction().stretch++;
  fuel -= 32;
  const result = apply1(action, 0);
  return result === undefined ? save(frame, otherwise, position) : result;
}

// These differ from `catchFrame` only in who they are.
/** @type {Frame} */
const catchRetryFrame = (result) => catchFrame(result);
/** @type {Frame} */
const catchStmFrame = (result) => catchFrame(result);

/** @type {Code} */
const p_catchRetry = (first, second) => attempt(catchRetryFrame, first, second);
/** @type {Code} */
const p_catchSTM = (action, handler) => attempt(catchStmFrame, action, handler);
/** @type {Code} */
const p_newTVar = (value) => new TVar(value);
/** @type {(variable: TVar) => Value} */
const p_readTVar = (variable) => transaction().entry(variable).value;
/** @type {(variable: TVar) => Value} */
const p_readTVarIO = (variable) => variable.value;

/** @param {TVar} variable @param {Value} value */
function p_writeTVar(variable, value) {
  const [entry, { writes, stretch }] = [transaction().entry(variable), transaction()];
  if (entry.stretch !== stretch) writes.push([entry, entry.value]);
  entry.stretch = stretch;
  entry.value = value;
  return 0;
}
