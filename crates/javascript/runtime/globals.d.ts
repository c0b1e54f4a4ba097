// The files of the runtime share one scope. These are what the linker supplies, and the types that all of them use.

/** A top-level closure of base. */
declare function haskell(qualifiedName: string): Value;
/** The text of the program's own `.js` files. */
declare const ownScripts: string;

/** Anything that Haskell code holds. `undefined` is none: it means that the call was suspended. */
type Value = any;
/** A 64-bit integer, by its signed value. It is a BigInt only if a number cannot hold it. */
type Int = number | bigint;
type Code = (...values: Value[]) => Value;
/** It lies on a thread's stack above its fields, pops those, and goes on with the result of a call. */
type Frame = (result: Value) => Value;
