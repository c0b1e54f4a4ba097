// Raising and catching, masks, and exceptions from other threads.

const UNMASKED = 0;
const UNINTERRUPTIBLE = 1;
const MASKED = 3;

/** @param {Thread} thread @param {Code} code @param {Value[]} values */
function pushCall(thread, code, values) {
  thread.stack.push(values, code, callFrame);
}

/** The code of a thunk whose evaluation was interrupted: it goes on from its frames. @param {Value[]} frames */
function restoreFrames(frames) {
  for (let at = frames.length - 1; at >= 0; at--) saved.push(frames[at]);
}

/**
 * Pops to the nearest of some frames or to the bottom, and gives that frame, whose fields are left on top.
 * The thunks on the way will raise the exception again. If there is none, they can be resumed.
 * @param {Thread} thread @param {Frame[]} targets @param {Value} [exception] @returns {Frame}
 */
function popTo(thread, targets, exception) {
  const frames = thread.stack;
  for (let at = frames.length - 1; ; at--) {
    const frame = frames[at];
    if (frame === updateFrame) {
      const thunk = frames[at - 1];
      if (exception !== undefined) overwrite(thunk, p_raise, exception);
      else {
        overwrite(thunk, restoreFrames, frames.slice(at + 1));
        frames.length = at - 1;
        pushCall(thread, enter, [thunk]);
      }
      at--;
    } else if (at === 0 || (typeof frame === "function" && targets.includes(frame))) {
      frames.length = at;
      return frame;
    }
  }
}

/** Leaves a thread about to run its handler. @param {Thread} thread @param {Value} exception @param {boolean} canResume */
function unwind(thread, exception, canResume) {
  const frames = thread.stack;
  const targets = canResume ? [catchFrame, atomicallyFrame] : [catchFrame, atomicallyFrame, catchStmFrame];
  let frame;
  while ((frame = popTo(thread, targets, canResume ? undefined : exception)) === atomicallyFrame) abort(thread);
  if (frame === stopFrame) return finish(thread);
  const [handler, state] = [frames.pop(), frames.pop()];
  if (frame === catchStmFrame) thread.transaction?.rollBack(state);
  else {
    if (state === UNMASKED && frames[frames.length - 1] !== maskFrame) frames.push(UNMASKED, maskFrame);
    thread.mask = state === UNMASKED ? MASKED : state;
  }
  pushCall(thread, apply2, [handler, exception, 0]);
}

/** @param {Value} exception @returns {Value} */
function p_raise(exception) {
  return suspend(raiseNow, [exception]);
}

/** @type {Code} */
const raiseNow = (exception) => void unwind(current, exception, false);

const p_raiseIO = p_raise;
const p_raiseOverflow = () => p_raise(haskell("GHC.Exception.Type.overflowException"));
const p_raiseUnderflow = () => p_raise(haskell("GHC.Exception.Type.underflowException"));
const p_raiseDivZero = () => p_raise(haskell("GHC.Exception.Type.divZeroException"));

/** @param {Value} action @param {Value} handler */
function p_catch(action, handler) {
  const mask = current.mask;
  fuel -= 24;
  const result = apply1(action, 0);
  return result === undefined ? save(catchFrame, handler, mask) : result;
}

/** @type {Frame} */
const catchFrame = (result) => {
  pop();
  pop();
  return result;
};

/** @param {Value} action @param {number} mask */
function withMask(action, mask) {
  const outer = current.mask;
  current.mask = mask;
  fuel -= 32;
  const result = mask === UNMASKED && current.throwers !== null ? suspend(apply1, [action, 0]) : apply1(action, 0);
  if (result !== undefined) return restoreMask(outer, result);
  if (saved[saved.length - 2] === maskFrame) saved.length -= 2;
  return save(maskFrame, outer);
}

/** Suspending lets in an exception that waits. @param {number} mask @param {Value} result */
function restoreMask(mask, result) {
  current.mask = mask;
  return mask === UNMASKED && current.throwers !== null ? suspend(giveResults, [result, [...results]]) : result;
}

/** @type {Code} */
const giveResults = (first, others) => {
  Object.assign(results, others);
  return first;
};

/** @type {Frame} */
const maskFrame = (result) => restoreMask(pop(), result);

/** @type {Code} */
const p_maskAsyncExceptions = (action) => withMask(action, MASKED);
/** @type {Code} */
const p_maskUninterruptible = (action) => withMask(action, UNINTERRUPTIBLE);
/** @type {Code} */
const p_unmaskAsyncExceptions = (action) => withMask(action, UNMASKED);
const p_getMaskingState = () => current.mask;

/** @param {Thread} thread */
function isInterruptible(thread) {
  return thread.mask === UNMASKED || (thread.mask === MASKED && thread.state !== RUNNABLE);
}

/** Raises an exception in a thread whose frames are all on its stack. @param {Thread} thread @param {Value} exception */
function interrupt(thread, exception) {
  thread.cancel?.();
  // One that is entered is still in its turn.
  if (thread.state !== RUNNABLE && !thread.isEntered) resume(thread);
  thread.state = RUNNABLE;
  thread.cancel = null;
  unwind(thread, exception, true);
}

/** Takes the first exception that waits, if the mask allows. @param {Thread} thread */
function acceptException(thread) {
  const [first] = thread.throwers ?? [];
  if (first === undefined || !isInterruptible(thread)) return;
  first[0].cancel?.();
  wake(first[0], 0);
  interrupt(thread, first[1]);
}

/** @type {Code} */
const interruptSelf = (exception) => {
  stack.push(0, valueFrame);
  interrupt(current, exception);
};

/** @param {Thread} target @param {Value} exception @returns {Value} */
function p_killThread(target, exception) {
  if (target === current) return suspend(interruptSelf, [exception]);
  if (target.state === FINISHED) return 0;
  if (isInterruptible(target) && !target.isEntered) {
    interrupt(target, exception);
    return 0;
  }
  const thrower = current;
  (target.throwers ??= new Map()).set(thrower, exception);
  const cancel = () => {
    target.throwers?.delete(thrower);
    if (target.throwers?.size === 0) target.throwers = null;
  };
  return block(ON_THROW, cancel, p_killThread, [target, exception]);
}
