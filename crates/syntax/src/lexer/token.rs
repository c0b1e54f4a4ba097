//! Tokens.

use rhc_span::{Span, Symbol};

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
    pub column: u32,
    pub starts_line: bool,
    pub qualifier: Option<Symbol>,
    /// The name, for tokens that have one. Otherwise empty.
    pub symbol: Symbol,
}

/// Words that are keywords only in some places, such as `qualified` and `forall`, are `VarId`s.
#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    VarId, ConId, VarSym, ConSym, ImplicitParam, Label,
    /// An index into the table of literals.
    Literal(u32),
    /// The whole of `[quoter|text|]`.
    QuasiQuote,

    Case, Class, Data, Default, Deriving, Do, Else, Foreign, If, Import, In, Infix, Infixl, Infixr, Instance, Let,
    Module, Newtype, Of, Then, Type, Where, Underscore,
    Mdo, Rec, Proc, Static, Pattern, Group, By, Using,

    DotDot, DoubleColon, Equals, Backslash, Bar, LeftArrow, RightArrow, FatArrow, Lollipop,
    /// `-<`, `-<<`, `>-` or `>>-`.
    ArrowTail { is_higher_order: bool, is_reversed: bool },

    // See Note [Spaces decide what an operator is].
    PrefixAt, PrefixBang, PrefixTilde, PrefixPercent, PrefixMinus, PrefixDot, Dollar, DoubleDollar, TightAt, TightDot,

    OpenParen, CloseParen, OpenBracket, CloseBracket, OpenBrace, CloseBrace, OpenUnboxed, CloseUnboxed,
    OpenBanana, CloseBanana, Comma, Semicolon, Backquote, Tick, DoubleTick,
    OpenExprQuote, OpenTypedQuote, OpenPatQuote, OpenTypeQuote, OpenDeclQuote, CloseQuote, CloseTypedQuote,
    Pragma(Pragma), ClosePragma,

    /// What the parser sees in place of a token that is not indented enough to continue the current item.
    LayoutBreak,
    /// Where lexing stopped with an error.
    Invalid,
    End,
}

#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pragma {
    Inline, Inlinable, NoInline, Opaque, Specialise, Source, Rules, Scc, Deprecated, Warning, Unpack, NoUnpack, Ann,
    Minimal, Complete, Overlappable, Overlapping, Overlaps, Incoherent, CType,
}

impl Pragma {
    pub fn from_keyword(keyword: &str) -> Option<Self> {
        Some(match keyword.to_ascii_uppercase().as_str() {
            "INLINE" => Self::Inline,
            "INLINABLE" | "INLINEABLE" => Self::Inlinable,
            "NOINLINE" | "NOTINLINE" => Self::NoInline,
            "OPAQUE" => Self::Opaque,
            "SPECIALISE" | "SPECIALIZE" => Self::Specialise,
            "SOURCE" => Self::Source,
            "RULES" => Self::Rules,
            "SCC" => Self::Scc,
            "DEPRECATED" => Self::Deprecated,
            "WARNING" => Self::Warning,
            "UNPACK" => Self::Unpack,
            "NOUNPACK" => Self::NoUnpack,
            "ANN" => Self::Ann,
            "CTYPE" => Self::CType,
            "MINIMAL" => Self::Minimal,
            "COMPLETE" => Self::Complete,
            "OVERLAPPABLE" => Self::Overlappable,
            "OVERLAPPING" => Self::Overlapping,
            "OVERLAPS" => Self::Overlaps,
            "INCOHERENT" => Self::Incoherent,
            _ => return None,
        })
    }
}
