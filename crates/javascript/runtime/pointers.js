// The parts of C's foreign interface that are no calls: pointers to functions, and constants.

/** What each `FunPtr` calls, and the stable pointer that it owns. @type {Map<number, {code: Code, stable?: number}>} */
const functionPointers = new Map();

/** @param {Code} code */
function addressOf(code) {
  for (const [address, known] of functionPointers) if (known.code === code) return address;
  const address = allocate(8);
  functionPointers.set(address, { code });
  return address;
}

/** @param {number} address @param {...Value} values */
function callAddress(address, ...values) {
  return (functionPointers.get(address) ?? unreachable()).code(...values);
}

/** The function of a `wrapper` import takes its arguments from cells of memory, and leaves its result in the first. */
function c_rhc_make_callback(/** @type {number} */ stable, /** @type {number} */ signature) {
  const [address, types] = [allocate(8), textAt(signature + c_strlen(signature) + 1)];
  /** @type {Code} */
  const code = (...values) => {
    const cells = allocate(8 * types.length);
    values.slice(0, types.length - 1).forEach((value, index) => {
      if (types[index] === "f") memory.setFloat32(cells + 8 * index, value, true);
      else store64(cells + 8 * index, types[index] === "d" ? doubleToBits(value) : value);
    });
    runInside(handled(p_deRefStablePtr(stable), [cells]), [0], true);
    const result = { f: memory.getFloat32(cells, true), d: memory.getFloat64(cells, true) }[types.slice(-1)] ?? load64(cells);
    c_free(cells);
    return result;
  };
  functionPointers.set(address, { code, stable });
  return address;
}

/** @param {number} address */
function c_hs_free_fun_ptr(address) {
  p_freeStablePtr(functionPointers.get(address)?.stable ?? 0);
  return functionPointers.delete(address) ? c_free(address) : 0;
}

/** An action whose exceptions end the program, since the caller cannot take them. @param {Value} callee @param {Value[]} values */
function handled(callee, values) {
  const action = new Closure(1, callPartial, callee, values, 0);
  return new Closure(1, callPartial, haskell("GHC.TopHandler.runIO"), [action], 0);
}

/** @param {string} name */
function constantOfC(name) {
  return unsupported(`the C value \`${name}\``);
}
