// Standard input: its terminal, and waiting for it.

/** Node turns echo and line editing off together, so both are off while either should be. */
const terminalFlags = [1, 1];

/** @param {number} descriptor @param {number} which @param {number} value */
function c_rhc_os_terminal_flag(descriptor, which, value) {
  return onDescriptor(descriptor, (file) => {
    if (file.kind() !== TERMINAL) refuse("ENOTTY");
    const old = terminalFlags[which];
    if (value >= 0 && value !== old && isNode && process.stdin.isTTY) {
      terminalFlags[which] = value;
      process.stdin.setRawMode(terminalFlags.includes(0));
    }
    return old;
  });
}

/** Standard input becomes one of Node's streams once a thread must wait for it while others run. */
const input = { isStreamed: false, hasEnded: false, ahead: new Uint8Array(), waiting: /** @type {Set<Thread>} */ (new Set()) };

/** @param {Uint8Array} room */
function takeInput(room) {
  const taken = input.ahead.subarray(0, room.length);
  room.set(taken);
  input.ahead = input.ahead.subarray(taken.length);
  return taken.length;
}

/** Whether reading would not wait. @param {number} descriptor */
function c_rhc_os_wait_for_input(descriptor) {
  return onDescriptor(descriptor, (file) => {
    if (!isNode || file.fd !== 0 || (!input.isStreamed && file.kind() === REGULAR)) return 1;
    if (!input.isStreamed) {
      input.isStreamed = true;
      process.stdin.on("readable", noticeInput);
      for (const event of ["end", "error"]) process.stdin.on(event, () => noticeInput((input.hasEnded = true)));
    }
    if (input.ahead.length === 0) input.ahead = process.stdin.read() ?? input.ahead;
    return Number(input.ahead.length > 0 || input.hasEnded);
  });
}

/** @param {unknown} [_event] */
function noticeInput(_event) {
  for (const thread of input.waiting) {
    thread.cancel?.();
    resume(thread);
  }
  requestSchedule();
}

/** @param {number} descriptor @returns {Value} */
function p_waitRead(descriptor) {
  if ((c_rhc_is_only_thread() && !input.isStreamed) || c_rhc_os_wait_for_input(descriptor) !== 0) return 0;
  const thread = current;
  input.waiting.add(thread);
  return waitForHost(ON_INPUT, () => input.waiting.delete(thread), p_waitRead, [descriptor]);
}

/** Writes hold up all threads. */
const p_waitWrite = zero;
