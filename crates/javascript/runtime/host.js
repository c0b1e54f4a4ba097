// What Node and a browser do differently.

const isNode = typeof process === "object" && typeof process.versions?.node === "string";

/** A script among ES modules has no `require`. @type {(name: string) => any} */
const nodeModule = typeof require === "function" ? require : (name) => process.getBuiltinModule(name);

/** @type {typeof import("node:fs")} */
const fs = isNode ? nodeModule("node:fs") : undefined;

/** Leaves Haskell code in a page, where there is no process to end. */
class Exit {}

/** An error of the runtime's own, which Haskell cannot catch. */
class Fatal extends Error {}

/** @param {string} feature @returns {never} */
function unsupported(feature) {
  throw new Fatal(`the JavaScript back end does not support ${feature}`);
}

/** @returns {never} */
function unreachable() {
  throw new Fatal("the program reached code that should be unreachable");
}

/** Runs an action once the host has seen to its events. @param {() => void} action */
function afterEvents(action) {
  if (isNode) setImmediate(action);
  else setTimeout(action, 0);
}

/** @param {number} milliseconds */
function sleepWithoutEvents(milliseconds) {
  if (isNode) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** Unlike `eval`, this leaves its `let` and `const` in the global scope. @param {string} text */
function runScript(text) {
  const { document } = /** @type {any} */ (globalThis);
  if (isNode) nodeModule("node:vm").runInThisContext(text);
  else document.head.append(Object.assign(document.createElement("script"), { text }));
}

/** The bytes that the engine's heap holds, or 0 if it does not say. @returns {number} */
function heapInUse() {
  if (isNode) return nodeModule("node:v8").getHeapStatistics().used_heap_size;
  return /** @type {any} */ (performance).memory?.usedJSHeapSize ?? 0;
}
