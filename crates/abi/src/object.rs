//! Heap objects and pointer tags. Offsets are in bytes from the untagged address.
//!
//! An object starts with its info pointer, which is even. Constructors and functions continue with
//! their pointers and then their other words; thunks do so after a word kept for the result.
//!
//! Note [Values are always tagged]
//! A pointer to a constructor or function always has a non-zero tag, and a pointer to a thunk,
//! indirection or blackhole never has. So evaluating `x` needs no type: if `x` is untagged, jump to
//! its info pointer. Constructors have no code, and a function's code can expect its arguments. The
//! symbol of a static closure includes its tag, so that this holds even for a name imported through
//! an hs-boot file. Arrays and other primitive objects are untagged, and never entered.
//!
//! Note [Static objects]
//! Static objects have the same layouts and info tables as those in the heap; only their addresses
//! tell them apart. A CAF is a static thunk: it is blackholed, updated and remembered like a thunk
//! in the old generation. A major collection traces the static objects that it reaches, through
//! their pointers and the reference tables of their code. A CAF that it does not reach is never used
//! again, so its result may dangle.
//!
//! Note [Recomputable CAFs]
//! The optimiser makes a CAF of `[1 ..]` in `f n = take n [1 ..]`. That shares work, but would keep
//! the list. Such a CAF holds its own address and its first info pointer, and a major collection
//! makes it a thunk again if it alone keeps much alive. Every other CAF has some other word there.
//!
//! Note [Write barriers]
//! A mutable object has a `CLEAN` word. It is 0 when the object is made. The collector sets it to 1
//! in an old object that is not in the remembered set. After a write, code calls `rhc_remember` if
//! the word is not 0. So freezing and thawing an array in place cost nothing. An update instead
//! calls `rhc_remember` if the thunk is outside the capability's young range.

use crate::WORD;

crate::constants! {
    WORD_BYTES = WORD;
    TAG_MASK = 7;
    /// The payload of a constructor or function.
    PAYLOAD = WORD;
    /// Where an indirection points: a value or, after an exception, a thunk.
    THUNK_RESULT = WORD;
    /// The slot of the thread that evaluates a blackhole, times `WORD`: a tag here would pass for a CAF's result.
    BLACKHOLE_OWNER = THUNK_RESULT;
    THUNK_PAYLOAD = 2 * WORD;
    /// See Note [Recomputable CAFs].
    CAF_SELF = 2 * WORD;
    CAF_ORIGINAL_INFO = 3 * WORD;

    /// In a `MutVar#`, `MVar#`, `Array#` or `SmallArray#`. See Note [Write barriers].
    CLEAN = WORD;
    MUT_VAR_VALUE = 2 * WORD;
    MUT_VAR_SIZE = 3 * WORD;

    /// In an `MVar#` or `TVar#`, whose value is where a `MutVar#`'s is: the number of its queue of threads, or 0.
    VARIABLE_QUEUE = 3 * WORD;
    VARIABLE_SIZE = 4 * WORD;

    /// A `ThreadId#` has its thread's place in the runtime's table, and a number that is never used again.
    THREAD_SLOT = WORD;
    THREAD_NUMBER = 2 * WORD;
    THREAD_SIZE = 3 * WORD;

    /// The collector does not take the words of a `Weak#` for pointers. The key is 0 once it is dead.
    WEAK_KEY = WORD;
    WEAK_VALUE = 2 * WORD;
    /// Its finalizer in Haskell, or 0.
    WEAK_ACTION = 3 * WORD;
    /// A list of its finalizers in C, or 0.
    WEAK_FINALIZERS = 4 * WORD;
    WEAK_SIZE = 5 * WORD;

    /// A larger array is not allocated in the nursery.
    LARGEST_SMALL = 16384;

    /// In an `Array#` or `SmallArray#`. After the elements, an `Array#` has a byte for each card,
    /// padded to a word, that a write sets to 1.
    ARRAY_LENGTH = 2 * WORD;
    ARRAY_PAYLOAD = 3 * WORD;
    /// A card is `1 << CARD_BITS` elements.
    CARD_BITS = 7;

    /// In bytes.
    BYTE_ARRAY_LENGTH = WORD;
    BYTE_ARRAY_PAYLOAD = 2 * WORD;

    /// An update frame is an info pointer and the thunk.
    UPDATE_FRAME_THUNK = WORD;
    /// After the closure in a `CatchRetry` or `CatchStm` frame: the length of the transaction's log.
    STM_FRAME_POSITION = 2 * WORD;
}

/// The tag of the constructor with this index. The last tag is shared: the info table tells more.
pub const fn constructor_tag(index: usize) -> usize {
    if index < TAG_MASK { index + 1 } else { TAG_MASK }
}

/// The tag of a function that takes this many arguments, void ones included.
pub const fn function_tag(arity: usize) -> usize {
    if arity < TAG_MASK { arity } else { TAG_MASK }
}

/// Where the payload of an object with this tag starts.
pub const fn payload_offset(tag: usize) -> usize {
    if tag == 0 { THUNK_PAYLOAD } else { PAYLOAD }
}
