//! Info tables, which describe objects and stack frames.
//!
//! A table grows downwards from its info pointer, at which the code starts. Word 0, just below the
//! pointer, is the [`Header`]. Word 1 is the static reference, if the header has [`HAS_REFERENCE`]:
//! a (tagged) static object that leads to every CAF that the code may use. A frame of more than 32
//! words always has a word 1, and the rest of its bitmap in words 2 and on. An object's table has
//! its name there, if the header has [`HAS_NAME`].
//!
//! The stack grows downwards, and a frame is a return address followed by [`Header::frame_words`]
//! words. Return addresses, unlike the info pointers of objects, may be odd. Arguments and results
//! are never on the stack, and frames hold no stack addresses.

macro_rules! kinds {
    ($($(#[$doc:meta])* $kind:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum Kind { $($(#[$doc])* $kind,)* }

        impl Kind {
            pub const ALL: &[(Kind, &str)] = &[$((Kind::$kind, stringify!($kind))),*];
        }
    };
}

kinds! {
    /// `detail` is its index among its siblings.
    Constructor,
    /// `detail` is its arity. A partial application is a function too: its `detail` is 0, and its
    /// last word is its arity.
    Function,
    Thunk,
    /// A thunk of one pointer, whose value is pointer number `detail` of that constructor.
    Selector,
    Indirection,
    /// A thunk under evaluation. Its payload is dead.
    Blackhole,
    ByteArray,
    Array,
    SmallArray,
    MutVar,
    /// Or a `TVar#`.
MVar,
Thread,
    /// Any other object of the runtime, with pointers and then words.
    Primitive,
    /// The first kind of frame.
    Return,
    Update,
    Catch,
Atomically,
CatchRetry,
CatchStm,
    Underflow,
    Stop,
}

crate::constants! {
    HAS_REFERENCE = 1;
    /// The reference is an address. Otherwise its low half is a signed offset from the info pointer.
    ABSOLUTE_REFERENCE = 2;
    /// The name is UTF-8, eight bytes to a little-endian word, and ends with a zero.
    HAS_NAME = 4;
    /// See Note [The profiled way].
    HAS_COST_CENTRES = 8;
    /// How far below the info pointer the `u8` kind is.
    INFO_KIND = 8;
    /// How far below the info pointer the `u16` count of pointers is.
    INFO_POINTERS = 4;
    /// How far below the info pointer the `u16` count of other words is.
    INFO_WORDS = 2;
    /// How far below the info pointer the `u16` detail is.
    INFO_DETAIL = 6;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Header {
    pub kind: Kind,
    pub flags: u8,
    /// See [`Kind`]. For a frame, its size.
    pub detail: u16,
    /// With `words`, in a frame, the first 32 bits of the bitmap.
    pub pointers: u16,
    pub words: u16,
}

impl Kind {
    pub fn is_frame(self) -> bool {
        self as u8 >= Self::Return as u8
    }
}

impl Header {
    /// The number of words after the return address.
    pub fn frame_words(self) -> usize {
        self.detail.into()
    }

    /// Whether word `index` after the return address is a live pointer. `table_word(n)` reads word
    /// `n` of the table.
    #[inline]
    pub fn frame_has_pointer(self, index: usize, table_word: impl FnOnce(usize) -> u64) -> bool {
        let bits = match index.checked_sub(32) {
            None => (u64::from(self.pointers) | u64::from(self.words) << 16) >> index,
            Some(rest) => table_word(2 + rest / 64) >> (rest % 64),
        };
        bits & 1 != 0
    }

    /// The address in the static reference, given the info pointer and word 1 of the table.
    #[inline]
    pub fn reference(self, info: usize, word: impl FnOnce() -> u64) -> Option<usize> {
        let flags = usize::from(self.flags);
        (flags & HAS_REFERENCE != 0).then(|| match flags & ABSOLUTE_REFERENCE {
            0 => info.wrapping_add_signed(word() as i32 as isize),
            _ => word() as usize,
        })
    }

    /// The header as a little-endian word.
    pub fn to_bits(self) -> u64 {
        self.kind as u64
            | u64::from(self.flags) << 8
            | u64::from(self.detail) << 16
            | u64::from(self.pointers) << 32
            | u64::from(self.words) << 48
    }
}
