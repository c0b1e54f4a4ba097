//! A Haskell value, by the names of its constructors.

use rhc_span::Symbol;
use rhc_syntax::ast::{Associativity, FieldAnnotation, Fixity, IBig};

#[derive(Clone, Debug, PartialEq)]
pub enum Tree {
    /// A constructor, spelt as `showConstr` does.
    Con(&'static str, Vec<Tree>),
    List(Vec<Tree>),
    String(Box<[u32]>),
    Char(u32),
    /// An `Int`. In a tree from a splice, every integral type is an `Integer`.
    Int(i64),
    Integer(IBig),
    /// A `Bytes` from a splice, and a `[Word8]` in a quotation.
    Bytes(Box<[u8]>),
    /// In a quotation, a part that is known only when it runs: an index into its holes.
    Hole(usize),
}

/// Applies a constructor to anything that converts to a tree: `node!(AppE, function, argument)`.
#[macro_export]
macro_rules! node {
    ($constructor:ident $(, $field:expr)* $(,)?) => {
        $crate::Tree::Con(stringify!($constructor), vec![$($crate::Tree::from($field)),*])
    };
}

impl Tree {
    pub const NOTHING: Self = Self::Con("Nothing", Vec::new());
    pub const NIL: Self = Self::List(Vec::new());

    /// The constructor and its fields, for matching. Anything else has an empty name.
    pub fn parts(&self) -> (&'static str, &[Self]) {
        match self {
            Self::Con(name, fields) => (name, fields),
            _ => ("", &[]),
        }
    }

    pub fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            _ => &[],
        }
    }

    /// What a `Just` or a newtype holds.
    pub fn inner(&self) -> Option<&Self> {
        self.parts().1.first()
    }

    pub fn code_points(&self) -> &[u32] {
        match self {
            Self::String(text) => text,
            _ => self.inner().map_or(&[], Self::code_points),
        }
    }

    /// A string, or a newtype of one.
    pub fn text(&self) -> String {
        self.code_points().iter().map(|&c| char::from_u32(c).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    }

    pub fn symbol(&self) -> Symbol {
        Symbol::new(&self.text())
    }

    pub fn integer(&self) -> IBig {
        match self {
            Self::Int(value) => (*value).into(),
            Self::Integer(value) => value.clone(),
            _ => IBig::ZERO,
        }
    }

    /// `AppT`s of a type to its arguments.
    pub fn applied(self, arguments: impl IntoIterator<Item = Self>) -> Self {
        arguments.into_iter().fold(self, |function, argument| node!(AppT, function, argument))
    }
}

macro_rules! conversions {
    ($($value:pat_param = $type:ty => $tree:expr;)*) => {$(
        impl From<$type> for Tree {
            fn from($value: $type) -> Self {
                $tree
            }
        }
    )*};
}

conversions! {
    items = Vec<Tree> => Self::List(items);
    value = Option<Tree> => value.map_or(Self::NOTHING, |value| node!(Just, value));
    () = () => Self::Con("()", Vec::new());
    (a, b) = (Tree, Tree) => Self::Con("(,)", vec![a, b]);
    (a, b, c) = (Tree, Tree, Tree) => Self::Con("(,,)", vec![a, b, c]);
    value = bool => if value { node!(True) } else { node!(False) };
    value = usize => Self::Int(value as i64);
    value = IBig => Self::Integer(value);
    text = &str => Self::String(text.chars().map(u32::from).collect());
    symbol = Symbol => symbol.as_str().into();
    Fixity { associativity, precedence } = Fixity => {
        let direction = match associativity {
            Associativity::Left => node!(InfixL),
            Associativity::Right => node!(InfixR),
            Associativity::None => node!(InfixN),
        };
        node!(Fixity, Self::Int(precedence.into()), direction)
    };
    FieldAnnotation { strict, unpack } = FieldAnnotation => {
        let choose = |mark: Option<bool>, [yes, no, absent]: [&'static str; 3]| {
            Self::Con(mark.map_or(absent, |mark| if mark { yes } else { no }), Vec::new())
        };
        let unpackedness = choose(unpack, ["SourceUnpack", "SourceNoUnpack", "NoSourceUnpackedness"]);
        node!(Bang, unpackedness, choose(strict, ["SourceStrict", "SourceLazy", "NoSourceStrictness"]))
    };
}

impl FromIterator<Tree> for Tree {
    fn from_iter<I: IntoIterator<Item = Tree>>(items: I) -> Self {
        Self::List(items.into_iter().collect())
    }
}
