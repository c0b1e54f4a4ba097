//! A module's header, exports and imports.

use super::{Decl, Ident, WarningPragma};
use rhc_span::{Span, Symbol};

#[derive(Clone, Debug)]
pub struct Module {
    pub header: Header,
    pub decls: Vec<Decl>,
    /// Those of the lexer and the parser, whatever the flags say.
    pub warnings: Vec<rhc_span::Diagnostic>,
}

/// Everything before the first declaration.
#[derive(Clone, Debug, Default)]
pub struct Header {
    /// Absent when there is no `module` line.
    pub name: Option<ModuleName>,
    pub warning: Option<WarningPragma>,
    pub exports: Option<Vec<Export>>,
    pub imports: Vec<Import>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ModuleName {
    pub span: Span,
    pub symbol: Symbol,
}

#[derive(Clone, Debug)]
pub enum Export {
    Item(Item),
    /// `module M`, with the span of both words.
    Module(ModuleName),
}

/// An entry of an import or export list.
#[derive(Clone, Debug)]
pub struct Item {
    pub span: Span,
    pub name: Ident,
    pub kind: ItemKind,
}

#[derive(Clone, Debug)]
pub enum ItemKind {
    Value,
    /// `pattern P`
    Pattern,
    /// `T`, `type (+)`, `T(..)` or `T(A, b)`. An export may have both `..` and names.
    Type {
        all: bool,
        children: Option<Vec<Child>>,
    },
}

#[derive(Clone, Debug)]
pub struct Child {
    pub name: Ident,
    /// Written after `type`.
    pub is_type: bool,
}

#[derive(Clone, Debug)]
pub struct Import {
    pub span: Span,
    pub module: ModuleName,
    pub package: Option<Symbol>,
    /// `{-# SOURCE #-}`
    pub is_source: bool,
    pub is_safe: bool,
    pub is_qualified: bool,
    /// The import of Prelude that the user did not write.
    pub is_implicit: bool,
    pub alias: Option<Symbol>,
    pub is_hiding: bool,
    pub items: Option<Vec<Item>>,
}
