// Runs threads in turn, and shares the time with the host's events.

const SLICE_MILLISECONDS = 20;
const MILLISECONDS_BETWEEN_EVENTS = 40;
const TANKS_BETWEEN_CHECKS = 16;
const LAPS_BETWEEN_CHECKS = 30000;
/** In words. The engine's arrays end soon after. */
const LARGEST_STACK = 80e6;

/** @type {Thread} */
let current;
/** @type {Thread} */
let mainThread;
/** The current thread's. @type {Value[]} */
let stack = [];
/** Those from `nextRunnable` on wait for their turns. @type {Thread[]} */
const runnable = [];
let nextRunnable = 0;

/** Counts down the turns of loops, which spend no fuel. */
let laps = LAPS_BETWEEN_CHECKS;
let tanks = TANKS_BETWEEN_CHECKS;
let sliceEnd = 0;
/** How many threads have frames on the engine's stack. */
let enteredCount = 0;
let isScheduled = false;
let hasEnded = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let alarm;

/** @returns {Value} */
function pop() {
  return stack.pop();
}

/** In nanoseconds. */
const c_rhc_time_slice = () => SLICE_MILLISECONDS * 1e6;

function endSlice() {
  sliceEnd = tanks = 0;
}

/** Whether a loop should suspend. */
function isDue() {
  laps = LAPS_BETWEEN_CHECKS;
  tanks = 0;
  return isCollectionDue() || ((!isNode || !c_rhc_is_only_thread()) && performance.now() > sliceEnd);
}

/** Moves the saved frames to the stack. Of two that set the mask in a row only the outer stays, so a loop needs no room. */
function stow() {
  if (saved[saved.length - 2] === maskFrame && stack[stack.length - 1] === maskFrame) saved.length -= 2;
  while (saved.length > 0) stack.push(saved.pop());
  results.fill(null);
}

/** Runs a thread until it waits or finishes, or its time is up. @param {Thread} thread @param {number} tank */
function run(thread, tank) {
  current = thread;
  stack = thread.stack;
  restartIfStale(thread);
  thread.isEntered = true;
  enteredCount++;
  for (let hasTime = true; hasTime && thread.state === RUNNABLE; ) {
    fuel = tank;
    for (let result = 0; result !== undefined; ) result = pop()(result);
    stow();
    if (stack.length > LARGEST_STACK && thread.state === RUNNABLE) unwind(thread, haskell("GHC.IO.Exception.stackOverflow"), false);
    if (thread.throwers !== null) acceptException(thread);
    if (--tanks < 0) {
      tanks = TANKS_BETWEEN_CHECKS;
      hasTime = performance.now() < sliceEnd;
    }
    hasTime &&= !isCollectionDue();
  }
  enteredCount--;
  thread.isEntered = false;
}

/** A thread that an exception has ended may still be in the queue. @returns {Thread | undefined} */
function takeRunnable() {
  if (nextRunnable > 1024 && 2 * nextRunnable > runnable.length) {
    runnable.splice(0, nextRunnable);
    nextRunnable = 0;
  }
  while (nextRunnable < runnable.length) {
    const thread = runnable[nextRunnable++];
    if (thread.state === RUNNABLE) return thread;
  }
  return undefined;
}

/** Gives the next thread a slice, and says whether there was one. @param {number} tank */
function runNext(tank) {
  const now = performance.now();
  wakeSleepers(now);
  const thread = takeRunnable();
  if (thread === undefined) return false;
  sliceEnd = now + SLICE_MILLISECONDS;
  for (;;) {
    run(thread, tank);
    if (thread === mainThread && thread.state === FINISHED) endMain();
    // A collection takes nothing from the thread's turn.
    const isCutShort = thread.state === RUNNABLE && isCollectionDue();
    if (enteredCount === 0) collectIfDue(now);
    if (!isCutShort || performance.now() >= sliceEnd) break;
  }
  if (thread.state === RUNNABLE) runnable.push(thread);
  return true;
}

/** Runs threads until none can go on, or the host should have a turn. */
function schedule() {
  const deadline = performance.now() + MILLISECONDS_BETWEEN_EVENTS;
  isScheduled = false;
  clearTimeout(alarm);
  while (runNext(FULL_TANK) || breakDeadlock()) if (sliceEnd > deadline + SLICE_MILLISECONDS) return requestSchedule();
  if (sleepers.length > 0) alarm = setTimeout(guarded(schedule), Math.min(1e9, sleepers[0].deadline - performance.now()));
}

/** Call this after making a thread runnable from one of the host's events. */
function requestSchedule() {
  if (!isScheduled) afterEvents(guarded(schedule));
  isScheduled = true;
}

/** Says whether a thread has become runnable. */
function breakDeadlock() {
  if (sleepers.length > 0 || hostWaitCount > 0 || mainThread.state === FINISHED) return false;
  collect();
  if (nextRunnable === runnable.length && callbackCount === 0) abandon(mainThread);
  return nextRunnable < runnable.length;
}

/** Tells a thread that nothing will wake it. @param {Thread} thread */
function abandon(thread) {
  if (thread.state === ON_TRANSACTION) interrupt(thread, haskell("GHC.IO.Exception.blockedIndefinitelyOnSTM"));
  else if (thread.state === ON_BLACKHOLE) interrupt(thread, haskell("Control.Exception.Base.nonTermination"));
  else if (thread.state !== ON_THROW) interrupt(thread, haskell("GHC.IO.Exception.blockedIndefinitelyOnMVar"));
}

/**
 * Runs a new thread from inside a call by the host, until it finishes or waits.
 * @param {Value} callee @param {Value[]} values @param {boolean} mustFinish if so, others run while it waits
 */
function runInside(callee, values, mustFinish) {
  const outer = { current, stack, fuel, sliceEnd };
  const tank = enteredCount === 0 ? FULL_TANK : Math.max(fuel, FULL_TANK / 8);
  const thread = new Thread(callee, values, UNMASKED);
  while (thread.state === RUNNABLE) {
    run(thread, tank);
    if (enteredCount === 0 && thread.state === RUNNABLE) collectIfDue(performance.now());
  }
  while (mustFinish && thread.state !== FINISHED) {
    if (runNext(tank)) continue;
    if (sleepers.length > 0) sleepWithoutEvents(sleepers[0].deadline - performance.now());
    else if (hostWaitCount > 0) unsupported("waiting for the host inside a callback from C");
    else abandon(thread);
  }
  ({ current, stack, fuel, sliceEnd } = outer);
  requestSchedule();
  return thread;
}

/** Makes a way in from the host, which ends the program if the runtime fails. @param {() => void} action */
function guarded(action) {
  return () => {
    try {
      if (!hasEnded) action();
    } catch (error) {
      if (!(error instanceof Exit)) crash(error);
    }
  };
}

/** @param {unknown} error */
function crash(error) {
  hasEnded = true;
  saved.length = 0;
  try {
    runInside(haskell("GHC.TopHandler.flushStdHandles"), [0], false);
  } finally {
    console.error(`${programName()}:`, error instanceof Fatal ? error.message : error);
    if (isNode) process.exit(1);
  }
}

/** In a page, callbacks and other threads outlive `main`. */
function endMain() {
  if (isNode) c_rhc_exit(0);
  endConsoleLines();
}

/** @param {Value} main */
function start(main) {
  if (isNode) {
    globalThis.require ??= /** @type {any} */ (nodeModule);
    // Node has no event left that could call back.
    process.on("beforeExit", guarded(() => {
      if (hostWaitCount > 0) throw new Fatal("an interruptible import never called its continuation");
      abandon(mainThread);
      requestSchedule();
    }));
  }
  if (ownScripts !== "") runScript(ownScripts);
  mainThread = spawn(haskell("GHC.TopHandler.runMainIO"), [main, 0]);
  guarded(schedule)();
}
