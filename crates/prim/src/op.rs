//! The primops: families indexed by type, and the table of those that stand alone.

use crate::{Binary, Compare, Element, Meaning, Place, Scalar, Unary};
use serde::{Deserialize, Serialize};

/// What limits moving, duplicating and dropping a saturated primop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    Pure,
    /// May crash on bad arguments: it can be dropped, but not run early.
    CanFail,
    /// Reads or makes mutable state: it can be dropped, but not run early or twice.
    Reads,
    Writes,
    /// Never returns.
    Throws,
}

/// An operation on the low 8, 16, 32 or 64 bits of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum BitOp {
    PopCount,
    LeadingZeros,
    TrailingZeros,
    ByteSwap,
    Reverse,
    Deposit,
    Extract,
}

/// A function of the C library on `Float#` or `Double#`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Math {
    Exp,
    Expm1,
    Log,
    Log1p,
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
    Sinh,
    Cosh,
    Tanh,
    Asinh,
    Acosh,
    Atanh,
    Pow,
}

/// An operation on an array of pointers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ArrayOp {
    New,
    Read,
    Write,
    Index,
    Size,
    SizeMutable,
    UnsafeFreeze,
    UnsafeThaw,
    Copy,
    CopyMutable,
    Clone,
    CloneMutable,
    Freeze,
    Thaw,
    Cas,
}

/// `Array#` has a card table; `SmallArray#` has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ArrayKind {
    Large,
    Small,
}

/// The update of an atomic fetch-and-modify.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Fetch {
    Add,
    Sub,
    And,
    Nand,
    Or,
    Xor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Prefetched {
    ByteArray,
    MutableByteArray,
    Addr,
    Value,
}

/// How a primop is implemented.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    Inline,
    /// A call of the runtime's Cmm procedure `stg_NAMEzh`, with the void arguments left out.
    OutOfLine,
    /// It is rewritten to other terms on the way to STG.
    Pseudo,
}

macro_rules! primops {
    ($($(#[$doc:meta])* $variant:ident $name:literal $effect:ident $code:ident $ty:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum PrimOp {
            Binary(Binary, Scalar),
            Compare(Compare, Scalar),
            Unary(Unary, Scalar),
            /// From the first type to the second.
            Convert(Scalar, Scalar),
            /// `narrow8Int#` is `Narrow(Int8)`.
            Narrow(Scalar),
            /// From the first type to the second, keeping the bits.
            Cast(Scalar, Scalar),
            QuotRem(Scalar),
            /// `popCnt8#` is `Bits(PopCount, Word8)`.
            Bits(BitOp, Scalar),
            Math(Math, Scalar),
            Index(Place, Element),
            Read(Place, Element),
            Write(Place, Element),
            Fetch(Fetch, Place),
            Cas(Place, Scalar),
            Array(ArrayOp, ArrayKind),
            /// On a vector of these.
            Vector(crate::VectorOp, Scalar),
            /// A hint that memory will be used: what it is in, and how soon, from 0 to 3.
            Prefetch(Prefetched, u8),
            $($(#[$doc])* $variant,)*
        }

        pub(crate) const SINGLES: &[(PrimOp, &str, Effect, Code, &str)] =
            &[$((PrimOp::$variant, $name, Effect::$effect, Code::$code, $ty),)*];
    };
}

// In types, `v` and `w` are levity-polymorphic, and `o` and `p` representation-polymorphic.
primops! {
    IntAddC "addIntC#" Pure Inline "Int# -> Int# -> (# Int#, Int# #)";
    IntSubC "subIntC#" Pure Inline "Int# -> Int# -> (# Int#, Int# #)";
    IntMulMayOflo "mulIntMayOflo#" Pure Inline "Int# -> Int# -> Int#";
    IntMul2 "timesInt2#" Pure Inline "Int# -> Int# -> (# Int#, Int#, Int# #)";
    WordAddC "addWordC#" Pure Inline "Word# -> Word# -> (# Word#, Int# #)";
    WordSubC "subWordC#" Pure Inline "Word# -> Word# -> (# Word#, Int# #)";
    WordAdd2 "plusWord2#" Pure Inline "Word# -> Word# -> (# Word#, Word# #)";
    WordMul2 "timesWord2#" Pure Inline "Word# -> Word# -> (# Word#, Word# #)";
    WordQuotRem2 "quotRemWord2#" CanFail Inline "Word# -> Word# -> Word# -> (# Word#, Word# #)";
    DoubleDecodeInt64 "decodeDouble_Int64#" Pure OutOfLine "Double# -> (# Int64#, Int# #)";
    DoubleDecode2Int "decodeDouble_2Int#" Pure OutOfLine "Double# -> (# Int#, Word#, Word#, Int# #)";
    FloatDecodeInt "decodeFloat_Int#" Pure OutOfLine "Float# -> (# Int#, Int# #)";
    AddrAdd "plusAddr#" Pure Inline "Addr# -> Int# -> Addr#";
    AddrSub "minusAddr#" Pure Inline "Addr# -> Addr# -> Int#";
    AddrRem "remAddr#" CanFail Inline "Addr# -> Int# -> Int#";

    ShrinkSmallMutableArray "shrinkSmallMutableArray#" Writes OutOfLine "SmallMutableArray# s v -> Int# -> State# s -> State# s";
    GetSizeofSmallMutableArray "getSizeofSmallMutableArray#" Reads Inline "SmallMutableArray# s v -> State# s -> (# State# s, Int# #)";

    NewByteArray "newByteArray#" Reads OutOfLine "Int# -> State# s -> (# State# s, MutableByteArray# s #)";
    NewPinnedByteArray "newPinnedByteArray#" Reads OutOfLine "Int# -> State# s -> (# State# s, MutableByteArray# s #)";
    NewAlignedPinnedByteArray "newAlignedPinnedByteArray#" Reads OutOfLine "Int# -> Int# -> State# s -> (# State# s, MutableByteArray# s #)";
    MutableByteArrayIsPinned "isMutableByteArrayPinned#" Pure OutOfLine "MutableByteArray# s -> Int#";
    ByteArrayIsPinned "isByteArrayPinned#" Pure OutOfLine "ByteArray# -> Int#";
    ByteArrayContents "byteArrayContents#" Pure Inline "ByteArray# -> Addr#";
    MutableByteArrayContents "mutableByteArrayContents#" Pure Inline "MutableByteArray# s -> Addr#";
    ShrinkMutableByteArray "shrinkMutableByteArray#" Writes OutOfLine "MutableByteArray# s -> Int# -> State# s -> State# s";
    ResizeMutableByteArray "resizeMutableByteArray#" Writes OutOfLine "MutableByteArray# s -> Int# -> State# s -> (# State# s, MutableByteArray# s #)";
    UnsafeFreezeByteArray "unsafeFreezeByteArray#" Writes Inline "MutableByteArray# s -> State# s -> (# State# s, ByteArray# #)";
    SizeofByteArray "sizeofByteArray#" Pure Inline "ByteArray# -> Int#";
    SizeofMutableByteArray "sizeofMutableByteArray#" Pure Inline "MutableByteArray# s -> Int#";
    GetSizeofMutableByteArray "getSizeofMutableByteArray#" Reads Inline "MutableByteArray# s -> State# s -> (# State# s, Int# #)";
    CompareByteArrays "compareByteArrays#" CanFail Inline "ByteArray# -> Int# -> ByteArray# -> Int# -> Int# -> Int#";
    CopyByteArray "copyByteArray#" Writes Inline "ByteArray# -> Int# -> MutableByteArray# s -> Int# -> Int# -> State# s -> State# s";
    CopyMutableByteArray "copyMutableByteArray#" Writes Inline "MutableByteArray# s -> Int# -> MutableByteArray# s -> Int# -> Int# -> State# s -> State# s";
    CopyByteArrayToAddr "copyByteArrayToAddr#" Writes Inline "ByteArray# -> Int# -> Addr# -> Int# -> State# s -> State# s";
    CopyMutableByteArrayToAddr "copyMutableByteArrayToAddr#" Writes Inline "MutableByteArray# s -> Int# -> Addr# -> Int# -> State# s -> State# s";
    CopyAddrToByteArray "copyAddrToByteArray#" Writes Inline "Addr# -> MutableByteArray# s -> Int# -> Int# -> State# s -> State# s";
    SetByteArray "setByteArray#" Writes Inline "MutableByteArray# s -> Int# -> Int# -> Int# -> State# s -> State# s";
    AtomicReadIntArray "atomicReadIntArray#" Writes Inline "MutableByteArray# s -> Int# -> State# s -> (# State# s, Int# #)";
    AtomicWriteIntArray "atomicWriteIntArray#" Writes Inline "MutableByteArray# s -> Int# -> Int# -> State# s -> State# s";
    AtomicReadWordAddr "atomicReadWordAddr#" Writes Inline "Addr# -> State# s -> (# State# s, Word# #)";
    AtomicWriteWordAddr "atomicWriteWordAddr#" Writes Inline "Addr# -> Word# -> State# s -> State# s";
    AtomicExchangeWordAddr "atomicExchangeWordAddr#" Writes Inline "Addr# -> Word# -> State# s -> (# State# s, Word# #)";
    AtomicExchangeAddrAddr "atomicExchangeAddrAddr#" Writes Inline "Addr# -> Addr# -> State# s -> (# State# s, Addr# #)";

    NewMutVar "newMutVar#" Reads Inline "v -> State# s -> (# State# s, MutVar# s v #)";
    ReadMutVar "readMutVar#" Reads Inline "MutVar# s v -> State# s -> (# State# s, v #)";
    WriteMutVar "writeMutVar#" Writes Inline "MutVar# s v -> v -> State# s -> State# s";
    AtomicModifyMutVar2 "atomicModifyMutVar2#" Writes OutOfLine "MutVar# s a -> (a -> c) -> State# s -> (# State# s, a, c #)";
    AtomicModifyMutVar "atomicModifyMutVar_#" Writes OutOfLine "MutVar# s a -> (a -> a) -> State# s -> (# State# s, a, a #)";
    CasMutVar "casMutVar#" Writes OutOfLine "MutVar# s v -> v -> v -> State# s -> (# State# s, Int#, v #)";

    NewMVar "newMVar#" Reads OutOfLine "State# s -> (# State# s, MVar# s v #)";
    TakeMVar "takeMVar#" Writes OutOfLine "MVar# s v -> State# s -> (# State# s, v #)";
    ReadMVar "readMVar#" Writes OutOfLine "MVar# s v -> State# s -> (# State# s, v #)";
    PutMVar "putMVar#" Writes OutOfLine "MVar# s v -> v -> State# s -> State# s";
    TryTakeMVar "tryTakeMVar#" Writes OutOfLine "MVar# s v -> State# s -> (# State# s, Int#, v #)";
    TryPutMVar "tryPutMVar#" Writes OutOfLine "MVar# s v -> v -> State# s -> (# State# s, Int# #)";
    TryReadMVar "tryReadMVar#" Writes OutOfLine "MVar# s v -> State# s -> (# State# s, Int#, v #)";
    IsEmptyMVar "isEmptyMVar#" Writes OutOfLine "MVar# s v -> State# s -> (# State# s, Int# #)";

    NewIOPort "newIOPort#" Reads OutOfLine "State# s -> (# State# s, IOPort# s v #)";
    ReadIOPort "readIOPort#" Writes OutOfLine "IOPort# s v -> State# s -> (# State# s, v #)";
    WriteIOPort "writeIOPort#" Writes OutOfLine "IOPort# s v -> v -> State# s -> (# State# s, Int# #)";

    ClosureSize "closureSize#" Pure OutOfLine "a -> Int#";
    UnpackClosure "unpackClosure#" CanFail OutOfLine "a -> (# Addr#, ByteArray#, Array# b #)";
    WhereFrom "whereFrom#" Reads OutOfLine "a -> State# s -> (# State# s, Addr# #)";
    GetCostCentresOf "getCCSOf#" Reads OutOfLine "a -> State# s -> (# State# s, Addr# #)";
    GetCurrentCostCentres "getCurrentCCS#" Reads OutOfLine "a -> State# s -> (# State# s, Addr# #)";
    ClearCostCentres "clearCCS#" Writes OutOfLine "(State# s -> (# State# s, a #)) -> State# s -> (# State# s, a #)";

    Catch "catch#" Writes OutOfLine "(State# RealWorld -> (# State# RealWorld, o #)) -> (w -> State# RealWorld -> (# State# RealWorld, o #)) -> State# RealWorld -> (# State# RealWorld, o #)";
    Raise "raise#" Throws OutOfLine "v -> p";
    RaiseIO "raiseIO#" Throws OutOfLine "v -> State# RealWorld -> (# State# RealWorld, p #)";
    RaiseOverflow "raiseOverflow#" Throws OutOfLine "(# #) -> p";
    RaiseUnderflow "raiseUnderflow#" Throws OutOfLine "(# #) -> p";
    RaiseDivZero "raiseDivZero#" Throws OutOfLine "(# #) -> p";
    MaskAsyncExceptions "maskAsyncExceptions#" Writes OutOfLine "(State# RealWorld -> (# State# RealWorld, o #)) -> State# RealWorld -> (# State# RealWorld, o #)";
    MaskUninterruptible "maskUninterruptible#" Writes OutOfLine "(State# RealWorld -> (# State# RealWorld, o #)) -> State# RealWorld -> (# State# RealWorld, o #)";
    UnmaskAsyncExceptions "unmaskAsyncExceptions#" Writes OutOfLine "(State# RealWorld -> (# State# RealWorld, o #)) -> State# RealWorld -> (# State# RealWorld, o #)";
    MaskStatus "getMaskingState#" Reads OutOfLine "State# RealWorld -> (# State# RealWorld, Int# #)";

    MakeStablePtr "makeStablePtr#" Writes OutOfLine "v -> State# RealWorld -> (# State# RealWorld, StablePtr# v #)";
    FreeStablePtr "freeStablePtr#" Writes OutOfLine "StablePtr# v -> State# RealWorld -> State# RealWorld";
    DeRefStablePtr "deRefStablePtr#" Writes OutOfLine "StablePtr# v -> State# RealWorld -> (# State# RealWorld, v #)";
    EqStablePtr "eqStablePtr#" Pure Inline "StablePtr# v -> StablePtr# v -> Int#";

    MakeWeak "mkWeakNoFinalizer#" Writes OutOfLine "v -> w -> State# RealWorld -> (# State# RealWorld, Weak# w #)";
    DeRefWeak "deRefWeak#" Writes OutOfLine "Weak# v -> State# RealWorld -> (# State# RealWorld, Int#, v #)";
    AddCFinalizer "addCFinalizerToWeak#" Writes OutOfLine "Addr# -> Addr# -> Int# -> Addr# -> Weak# w -> State# RealWorld -> (# State# RealWorld, Int# #)";
    FinalizeWeak "finalizeWeak#" Writes OutOfLine "Weak# v -> State# RealWorld -> (# State# RealWorld, Int#, State# RealWorld -> (# State# RealWorld, b #) #)";
    MakeFinalizedWeak "mkWeak#" Writes OutOfLine "v -> w -> (State# RealWorld -> (# State# RealWorld, c #)) -> State# RealWorld -> (# State# RealWorld, Weak# w #)";
    MakeStableName "makeStableName#" Writes OutOfLine "v -> State# RealWorld -> (# State# RealWorld, StableName# v #)";
    StableNameToInt "stableNameToInt#" Pure OutOfLine "StableName# v -> Int#";

    Fork "fork#" Writes OutOfLine "(State# RealWorld -> (# State# RealWorld, o #)) -> State# RealWorld -> (# State# RealWorld, ThreadId# #)";
    ForkOn "forkOn#" Writes OutOfLine "Int# -> (State# RealWorld -> (# State# RealWorld, o #)) -> State# RealWorld -> (# State# RealWorld, ThreadId# #)";
    Yield "yield#" Writes OutOfLine "State# RealWorld -> State# RealWorld";
    MyThreadId "myThreadId#" Reads OutOfLine "State# RealWorld -> (# State# RealWorld, ThreadId# #)";
    KillThread "killThread#" Writes OutOfLine "ThreadId# -> a -> State# RealWorld -> State# RealWorld";
    LabelThread "labelThread#" Writes OutOfLine "ThreadId# -> ByteArray# -> State# RealWorld -> State# RealWorld";
    GetThreadLabel "threadLabel#" Reads OutOfLine "ThreadId# -> State# RealWorld -> (# State# RealWorld, Int#, ByteArray# #)";
    IsCurrentThreadBound "isCurrentThreadBound#" Reads OutOfLine "State# RealWorld -> (# State# RealWorld, Int# #)";
    ThreadStatus "threadStatus#" Reads OutOfLine "ThreadId# -> State# RealWorld -> (# State# RealWorld, Int#, Int#, Int# #)";
    ListThreads "listThreads#" Reads OutOfLine "State# RealWorld -> (# State# RealWorld, Array# ThreadId# #)";
    SetAllocationCounter "setThreadAllocationCounter#" Writes OutOfLine "Int64# -> State# RealWorld -> State# RealWorld";
    Delay "delay#" Writes OutOfLine "Int# -> State# s -> State# s";
    WaitRead "waitRead#" Writes OutOfLine "Int# -> State# s -> State# s";
    WaitWrite "waitWrite#" Writes OutOfLine "Int# -> State# s -> State# s";
    Par "par#" Writes OutOfLine "a -> Int#";
    Spark "spark#" Writes OutOfLine "a -> State# s -> (# State# s, a #)";
    GetSpark "getSpark#" Writes OutOfLine "State# s -> (# State# s, Int#, a #)";
    NumSparks "numSparks#" Reads OutOfLine "State# s -> (# State# s, Int# #)";
    TraceEvent "traceEvent#" Writes OutOfLine "Addr# -> State# s -> State# s";
    TraceBinaryEvent "traceBinaryEvent#" Writes OutOfLine "Addr# -> Int# -> State# s -> State# s";
    TraceMarker "traceMarker#" Writes OutOfLine "Addr# -> State# s -> State# s";

    Atomically "atomically#" Writes OutOfLine "(State# RealWorld -> (# State# RealWorld, v #)) -> State# RealWorld -> (# State# RealWorld, v #)";
    Retry "retry#" Writes OutOfLine "State# RealWorld -> (# State# RealWorld, v #)";
    CatchRetry "catchRetry#" Writes OutOfLine "(State# RealWorld -> (# State# RealWorld, v #)) -> (State# RealWorld -> (# State# RealWorld, v #)) -> State# RealWorld -> (# State# RealWorld, v #)";
    CatchStm "catchSTM#" Writes OutOfLine "(State# RealWorld -> (# State# RealWorld, v #)) -> (b -> State# RealWorld -> (# State# RealWorld, v #)) -> State# RealWorld -> (# State# RealWorld, v #)";
    NewTVar "newTVar#" Reads OutOfLine "v -> State# s -> (# State# s, TVar# s v #)";
    ReadTVar "readTVar#" Writes OutOfLine "TVar# s v -> State# s -> (# State# s, v #)";
    ReadTVarIO "readTVarIO#" Reads OutOfLine "TVar# s v -> State# s -> (# State# s, v #)";
    WriteTVar "writeTVar#" Writes OutOfLine "TVar# s v -> v -> State# s -> State# s";

    /// GHC has C and Cmm functions for these two.
    ThreadNumber "threadNumber#" Pure OutOfLine "ThreadId# -> Int#";
    GetAllocationCounter "getThreadAllocationCounter#" Reads OutOfLine "State# RealWorld -> (# State# RealWorld, Int64# #)";

    Touch "touch#" Writes Inline "v -> State# RealWorld -> State# RealWorld";
    KeepAlive "keepAlive#" Writes OutOfLine "v -> State# RealWorld -> (State# RealWorld -> p) -> p";
    /// `seq#`: evaluation in its place among effects.
    SeqState "seq#" Writes Pseudo "a -> State# s -> (# State# s, a #)";
    NoDuplicate "noDuplicate#" Writes Inline "State# s -> State# s";
    ReallyUnsafePtrEquality "reallyUnsafePtrEquality#" CanFail Inline "v -> w -> Int#";
    AddrToAny "addrToAny#" Pure Inline "Addr# -> (# v #)";
    AnyToAddr "anyToAddr#" Reads Inline "a -> State# RealWorld -> (# State# RealWorld, Addr# #)";

    /// Evaluates its argument.
    DataToTag "dataToTag#" CanFail Inline "a -> Int#";
    TagToEnum "tagToEnum#" CanFail Pseudo "Int# -> a";
    Seq "seq" CanFail Pseudo "a -> p -> p";
    Coerce "coerce" CanFail Pseudo "forall {q :: RuntimeRep} (a :: TYPE q) (b :: TYPE q). Coercible a b => a -> b";
    UnsafeCoerce "unsafeCoerce#" CanFail Pseudo "forall (q :: RuntimeRep) (r :: RuntimeRep) (a :: TYPE q) (b :: TYPE r). a -> b";
    RealWorld "realWorld#" Pure Pseudo "State# RealWorld";
    Void "void#" Pure Pseudo "(# #)";
    Proxy "proxy#" Pure Pseudo "forall {k} (a :: k). Proxy# a";
    NullAddr "nullAddr#" Pure Pseudo "Addr#";
    RunRW "runRW#" CanFail Pseudo "forall (r :: RuntimeRep) (a :: TYPE r). (State# RealWorld -> a) -> a";
    Lazy "lazy" CanFail Pseudo "a -> a";
    NoInline "noinline" CanFail Pseudo "a -> a";
    Inline "inline" CanFail Pseudo "a -> a";
    OneShot "oneShot" CanFail Pseudo "forall (q :: RuntimeRep) (r :: RuntimeRep) (a :: TYPE q) (b :: TYPE r). (a -> b) -> a -> b";
    /// `refine token x` is `x`, with its shape hidden. Source code cannot name it.
    Refine "$refine" CanFail Pseudo "Proxy# a -> p -> p";
}

impl PrimOp {
    /// What a pure arithmetic operation computes.
    pub fn meaning(self) -> Option<Meaning> {
        use crate::Rep;
        Some(match self {
            Self::Binary(op, ty) => Meaning::Binary(op, ty.rep()),
            Self::Compare(op, ty) => Meaning::Compare(op, ty.rep()),
            Self::Unary(op, ty) => Meaning::Unary(op, ty.rep()),
            Self::Convert(from, to) => Meaning::Convert(from.rep(), to.rep()),
            Self::Cast(from, to) => Meaning::Cast(from.rep(), to.rep()),
            Self::Narrow(ty) => {
                let signed = matches!(ty.rep().integer_format(), Some((_, true)));
                Meaning::Narrow(ty.rep(), if signed { Rep::Int } else { Rep::Word })
            }
            _ => return None,
        })
    }
}
