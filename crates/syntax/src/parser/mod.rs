//! A recursive-descent parser. It never backtracks: patterns are read as expressions, and constructors and the heads
//! of declarations as types, and each is converted once it is known what it is.

mod binding;
mod class;
mod data;
mod declaration;
mod expression;
mod group;
mod header;
mod input;
mod layout;
mod name;
mod nesting;
mod pattern;
mod pragma;
mod statement;
mod types;

pub use input::{Input, Parsed, ends_in_block, parse_expression, parse_input, parse_type, qualifiers};

pub use declaration::foreign_kind;

use crate::ast::{self, Literal};
use crate::lexer::{self, Extent, Kind, Token};
use crate::{Extension, Extensions};
use rhc_span::{Diagnostic, Span};

type Parse<T> = Result<T, Box<Diagnostic>>;

/// The code of an error that is only a token in the wrong place.
const PARSE_ERROR: u32 = 58481;

/// After this many errors the file is probably not Haskell.
const MAX_ERRORS: usize = 20;

struct Parser<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    literals: Vec<Literal>,
    lexical_error: Option<Diagnostic>,
    position: usize,
    /// The kind of the token at `position`, or `LayoutBreak`.
    next: Kind,
    /// See Note [Layout without virtual tokens].
    margin: u32,
    /// The position of the token that began the latest item of a block.
    item_start: usize,
    /// Whether a block with no braces has run to the end of the text.
    is_block_open: bool,
    nesting: nesting::Nesting,
    extensions: Extensions,
    errors: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
}

/// Parses a module. After an error it goes on from the next top-level declaration, so the tree lacks the faulty ones.
pub fn parse_module(text: &str, extensions: Extensions) -> (ast::Module, Vec<Diagnostic>) {
    parse(text, extensions, Extent::Whole)
}

/// Parses the module's name, exports and imports, without reading the rest of the text.
pub fn parse_header(text: &str, extensions: Extensions) -> (ast::Header, Vec<Diagnostic>) {
    let (module, errors) = parse(text, extensions, Extent::Header);
    (module.header, errors)
}

fn parse(text: &str, extensions: Extensions, extent: Extent) -> (ast::Module, Vec<Diagnostic>) {
    let mut parser = Parser::new(text, extensions, extent);
    let mut module = ast::Module { header: ast::Header::default(), decls: Vec::new(), warnings: Vec::new() };
    if let Err(error) = parser.module(&mut module, extent) {
        parser.errors.push(*error);
    }
    module.warnings = parser.warnings;
    let mut errors = parser.errors;
    errors.extend(parser.lexical_error.filter(|_| extent == Extent::Whole));
    errors.sort_by_key(|error| error.span.start);
    errors.dedup();
    errors.truncate(MAX_ERRORS);
    (module, errors)
}

fn fail<T>(span: Span, code: u32, message: impl Into<String>) -> Parse<T> {
    Err(Box::new(Diagnostic::error(span, message).code(code)))
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, extensions: Extensions, extent: Extent) -> Self {
        let lexer::Tokens { tokens, literals, failure, warnings } = lexer::lex(text, extensions, extent);
        Self {
            text,
            next: tokens[0].kind,
            tokens,
            literals,
            lexical_error: failure,
            position: 0,
            margin: 0,
            item_start: 0,
            is_block_open: false,
            nesting: Default::default(),
            extensions,
            errors: Vec::new(),
            warnings,
        }
    }

    fn token(&self) -> &Token {
        &self.tokens[self.position]
    }

    /// The token `distance` after the next one, regardless of layout.
    fn ahead(&self, distance: usize) -> &Token {
        &self.tokens[(self.position + distance).min(self.tokens.len() - 1)]
    }

    fn bump(&mut self) -> Token {
        let token = *self.token();
        self.position = (self.position + 1).min(self.tokens.len() - 1);
        self.look();
        token
    }

    fn eat(&mut self, kind: Kind) -> bool {
        let is_there = self.next == kind;
        if is_there {
            self.bump();
        }
        is_there
    }

    fn expect(&mut self, kind: Kind, expected: &str) -> Parse<()> {
        if self.eat(kind) { Ok(()) } else { Err(self.unexpected(expected)) }
    }

    /// Whether the next token is this unqualified variable or operator.
    fn is_word(&self, word: &str) -> bool {
        matches!(self.next, Kind::VarId | Kind::VarSym)
            && self.token().qualifier.is_none()
            && self.token().symbol.as_str() == word
    }

    fn eat_word(&mut self, word: &str) -> bool {
        self.is_word(word) && self.eat(self.next)
    }

    /// Parses something if `kind` comes first.
    fn after<T>(&mut self, kind: Kind, parse: impl FnOnce(&mut Self) -> Parse<T>) -> Parse<Option<T>> {
        self.eat(kind).then(|| parse(self)).transpose()
    }

    /// One or more items.
    fn separated<T>(&mut self, separator: Kind, mut item: impl FnMut(&mut Self) -> Parse<T>) -> Parse<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(separator) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Any number of items with commas between them, up to but not including `closer`.
    fn commas_until<T>(&mut self, closer: Kind, item: impl FnMut(&mut Self) -> Parse<T>) -> Parse<Vec<T>> {
        if self.next == closer { Ok(Vec::new()) } else { self.separated(Kind::Comma, item) }
    }

    fn start(&self) -> u32 {
        self.token().span.start
    }

    /// From `start` to the end of the last token read.
    fn since(&self, start: u32) -> Span {
        Span::new(start, self.tokens[self.position.saturating_sub(1)].span.end.max(start))
    }

    fn literal(&mut self, index: u32) -> Literal {
        self.bump();
        std::mem::replace(&mut self.literals[index as usize], Literal::Char(0))
    }

    fn string(&mut self) -> Option<String> {
        let Kind::Literal(index) = self.next else { return None };
        let Literal::String(codes) = &self.literals[index as usize] else { return None };
        let text = codes.iter().map(|&code| char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)).collect();
        self.bump();
        Some(text)
    }

    /// An integer literal, which is `u8::MAX` if it is larger.
    fn small_number(&mut self) -> Option<u8> {
        let Kind::Literal(index) = self.next else { return None };
        let Literal::Integer(value) = &self.literals[index as usize] else { return None };
        let value = u8::try_from(value).unwrap_or(u8::MAX);
        self.bump();
        Some(value)
    }

    fn has(&self, extension: Extension) -> bool {
        self.extensions.has(extension)
    }

    /// Reports that `what` needs an extension, if that is off, and goes on as if it were on.
    fn require(&mut self, extension: Extension, span: Span, code: impl Into<Option<u32>>, what: &str) {
        if !self.has(extension) {
            self.errors.push(Diagnostic { code: code.into(), ..extension.refusal(span, what) });
        }
    }

    /// Reports an error that does not stop parsing.
    fn report(&mut self, span: Span, code: impl Into<Option<u32>>, message: impl Into<String>) {
        self.errors.push(Diagnostic { code: code.into(), ..Diagnostic::error(span, message) });
    }

    fn warn(&mut self, flag: &'static str, code: u32, span: Span, message: &str) {
        self.warnings.push(Diagnostic::warning(flag, span, message).code(code));
    }

    fn unexpected(&self, expected: &str) -> Box<Diagnostic> {
        let token = self.token();
        if let Some(error) = self.lexical_error.as_ref().filter(|_| token.kind == Kind::Invalid) {
            return Box::new(error.clone());
        }
        let found = self.text[token.span.range()].lines().next().unwrap_or_default();
        let error = |message| Diagnostic::error(token.span, message).code(PARSE_ERROR);
        let error = match self.next {
            Kind::End => error(format!("expected {expected}, but the file ends here")),
            Kind::LayoutBreak => error(format!("expected {expected} before this line"))
                .hint("if this line continues the one above, indent it further; otherwise finish that one"),
            _ if found.len() > 40 => error(format!("expected {expected}")),
            Kind::Class | Kind::Data | Kind::Default | Kind::Instance | Kind::Module | Kind::Type
                if !token.starts_line =>
            {
                error(format!("expected {expected}, found `{found}`"))
                    .note(format!("`{found}` is a keyword, so it cannot be a name"))
            }
            _ if token.starts_line && token.column > 1 => error(format!("expected {expected}, found `{found}`"))
                .note("check this line's indentation: the items of a block must start in the same column"),
            _ => error(format!("expected {expected}, found `{found}`")),
        };
        Box::new(self.missing_extension().into_iter().fold(error, |error, extension| error.hint(extension.hint())))
    }

    /// An extension that would give the next token, or a word earlier on its line, a meaning.
    fn missing_extension(&self) -> Option<Extension> {
        let line = self.tokens[..=self.position].iter().rposition(|token| token.starts_line).unwrap_or(0);
        let text = |index: usize| self.tokens.get(index).map_or("", |token| &self.text[token.span.range()]);
        let touches = |index: usize| index > 0 && self.tokens[index - 1].span.end == self.tokens[index].span.start;
        (line.saturating_sub(1)..=self.position).rev().find_map(|index| {
            let previous = if touches(index) { text(index - 1) } else { "" };
            let extension = match (previous, text(index)) {
                (_, "mdo" | "rec") => Extension::RecursiveDo,
                (_, "proc") => Extension::Arrows,
                (_, "pattern") if self.tokens[index].starts_line => Extension::PatternSynonyms,
                (_, "foreign") => Extension::ForeignFunctionInterface,
                ("(", "#") => Extension::UnboxedTuples,
                ("[", "|" | "||") => Extension::TemplateHaskell,
                (_, "$" | "$$") if index == self.position => Extension::TemplateHaskell,
                (_, "#") if touches(index) => Extension::MagicHash,
                (_, "#") if index == self.position => Extension::OverloadedLabels,
                (_, "?") if index == self.position => Extension::ImplicitParams,
                (_, "→" | "←" | "∷" | "⇒" | "∀") => Extension::UnicodeSyntax,
                _ => return None,
            };
            (!self.has(extension)).then_some(extension)
        })
    }

    /// Reads the bracket that closes `opener`.
    fn close(&mut self, opener: Token, closer: Kind) -> Parse<()> {
        if self.eat(closer) {
            return Ok(());
        }
        let spelling = match closer {
            Kind::CloseParen => "`)`",
            Kind::CloseBracket => "`]`",
            Kind::CloseBrace => "`}`",
            Kind::CloseUnboxed => "`#)`",
            Kind::CloseBanana => "`|)`",
            Kind::CloseQuote => "`|]`",
            Kind::CloseTypedQuote => "`||]`",
            Kind::Backquote => "a backquote",
            _ => "`#-}`",
        };
        let error = self.unexpected(spelling);
        Err(if self.next == Kind::Invalid { error } else { Box::new(error.label(opener.span, "this is not closed")) })
    }
}
