//! Turns text into tokens. Layout is left to the parser, so each token records its column.

pub mod class;
mod literal;
mod token;
mod warnings;

pub use token::{Kind, Pragma, Token};

use crate::Extension::*;
use crate::ast::Literal;
use crate::source::{advance_column, line_mark};
use crate::{Extension, Extensions};
use class::{Class, class, is_name_part, is_symbol, run};
use rhc_span::{Diagnostic, Span, Symbol};

pub struct Tokens {
    /// The last is `End`, or `Invalid` if there is a `failure`.
    pub tokens: Vec<Token>,
    pub literals: Vec<Literal>,
    pub failure: Option<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// Up to the first token that cannot be part of the exports or imports.
    Header,
    Whole,
}

type Lex<T> = Result<T, Box<Diagnostic>>;

struct Lexer<'a> {
    text: &'a str,
    offset: usize,
    extensions: Extensions,
    literals: Vec<Literal>,
    /// The token being read.
    token: Token,
    warnings: Vec<Diagnostic>,
    has_seen_tab: bool,
    /// A `COLUMN` pragma since the last token, and its number.
    column_pragma: Option<(Span, u32)>,
}

pub fn lex(text: &str, extensions: Extensions, extent: Extent) -> Tokens {
    let blank = Token {
        kind: Kind::End,
        span: Span::default(),
        column: 1,
        starts_line: true,
        qualifier: None,
        symbol: "".into(),
    };
    let mut lexer = Lexer {
        text,
        offset: 0,
        extensions,
        literals: Vec::new(),
        token: blank,
        warnings: Vec::new(),
        has_seen_tab: false,
        column_pragma: None,
    };
    // An offset whose column is known.
    let mut known = (0, 1);
    let mut tokens = Vec::with_capacity(if extent == Extent::Whole { text.len() / 6 } else { 64 });
    let failure = loop {
        lexer.token = Token { starts_line: tokens.is_empty(), ..blank };
        let skipped = lexer.skip_space(tokens.is_empty());
        let start = lexer.offset;
        lexer.token.span.start = start as u32;
        let column_at = |offset| advance_column(known.1, &text.as_bytes()[known.0..offset]);
        // For layout, a token starts where a `COLUMN` pragma before it does. The number is for the tokens after it.
        (lexer.token.column, known) =
            match lexer.column_pragma.take().filter(|(span, _)| !text[span.end as usize..start].contains('\n')) {
                Some((span, column)) => (column_at(span.start as usize), (span.end as usize, column)),
                None => {
                    let column = column_at(start);
                    (column, (start, column))
                }
            };
        let kind = skipped.and_then(|()| lexer.next());
        lexer.token.span.end = lexer.offset as u32;
        lexer.token.kind = match kind {
            Ok(Kind::Equals | Kind::DoubleColon) if extent == Extent::Header => Kind::End,
            Ok(kind) => kind,
            Err(_) => Kind::Invalid,
        };
        tokens.push(lexer.token);
        if matches!(lexer.token.kind, Kind::End | Kind::Invalid) {
            break kind.err().map(|failure| *failure);
        }
    };
    if extent == Extent::Whole {
        lexer.warn_of_direction_marks();
    }
    Tokens { tokens, literals: lexer.literals, failure, warnings: lexer.warnings }
}

/// The length of the complete comment or pragma at the start of `text`, without a line comment's newline.
pub fn comment_length(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    if bytes.starts_with(b"--") {
        let is_operator = text.trim_start_matches('-').starts_with(is_symbol);
        return (!is_operator).then(|| text.find('\n').unwrap_or(text.len()));
    }
    let (mut depth, mut index) = (1_usize, 2);
    if !bytes.starts_with(b"{-") {
        return None;
    }
    while depth > 0 {
        match bytes.get(index..index + 2)? {
            b"{-" => (depth, index) = (depth + 1, index + 2),
            b"-}" => (depth, index) = (depth - 1, index + 2),
            _ => index += 1,
        }
    }
    Some(index)
}

/// The pragma that `text` opens, if the parser knows it, and the length of the opening.
fn pragma_opening(text: &str) -> Option<(Pragma, usize)> {
    let rest = text.strip_prefix("{-#")?.trim_start();
    let length = run(rest, is_name_part);
    Some((Pragma::from_keyword(&rest[..length])?, text.len() - rest.len() + length))
}

impl<'a> Lexer<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    fn has(&self, extension: Extension) -> bool {
        self.extensions.has(extension)
    }

    fn eat(&mut self, prefix: &str) -> bool {
        let is_there = self.rest().starts_with(prefix);
        self.offset += if is_there { prefix.len() } else { 0 };
        is_there
    }

    fn take(&mut self, length: usize, kind: Kind) -> Kind {
        self.offset += length;
        kind
    }

    fn take_while(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        let taken = &self.rest()[..run(self.rest(), test)];
        self.offset += taken.len();
        taken
    }

    /// An error at the next character.
    fn error(&self, message: impl Into<String>) -> Box<Diagnostic> {
        let end = self.offset + self.rest().chars().next().filter(|&c| c != '\n').map_or(0, char::len_utf8);
        Box::new(Diagnostic::error(Span::new(self.offset as u32, end as u32), message).code(21231))
    }

    fn bad_character(&self, c: char) -> Box<Diagnostic> {
        match c {
            '\0' => self.error("this byte is NUL or is not valid UTF-8"),
            _ => self.error(format!("the character {c:?} is not allowed here")),
        }
    }

    fn skip_space(&mut self, is_in_header: bool) -> Lex<()> {
        while let Some(&byte) = self.text.as_bytes().get(self.offset) {
            self.offset += match byte {
                b' ' => 1,
                b'\t' => {
                    self.warn_of_tab();
                    1
                }
                b'\n' => {
                    self.token.starts_line = true;
                    1
                }
                b'{' if !self.rest().starts_with("{-") || pragma_opening(self.rest()).is_some() => break,
                b'{' => {
                    let length =
                        comment_length(self.rest()).ok_or_else(|| self.error("this comment is never closed"))?;
                    self.skipped_comment(length, is_in_header);
                    length
                }
                b'-' => match comment_length(self.rest()) {
                    Some(length) => length,
                    None => break,
                },
                b'#' if self.offset == 0 || self.text.as_bytes()[self.offset - 1] == b'\n' => {
                    let line = &self.rest()[..run(self.rest(), |c| c != '\n')];
                    if !line.starts_with("#!") && !line.starts_with("#pragma") && line_mark(line).is_none() {
                        break;
                    }
                    line.len()
                }
                b'!'..=b'~' => break,
                _ => match self.rest().chars().next() {
                    Some(c) if class(c) == Class::Space => c.len_utf8(),
                    _ => break,
                },
            };
        }
        Ok(())
    }

    fn next(&mut self) -> Lex<Kind> {
        let rest = self.rest();
        let Some(first) = rest.chars().next() else { return Ok(Kind::End) };
        let has_unboxed = self.has(UnboxedTuples) || self.has(UnboxedSums);
        let is_unicode = self.has(UnicodeSyntax);
        let kind = match first {
            '(' if has_unboxed && self.eat("(#") => return Ok(Kind::OpenUnboxed),
            '#' if has_unboxed && self.eat("#)") => return Ok(Kind::CloseUnboxed),
            '#' if self.eat("#-}") => return Ok(Kind::ClosePragma),
            '(' if self.has(Arrows) && rest.starts_with("(|") && !rest[2..].starts_with(is_symbol) => {
                return Ok(self.take(2, Kind::OpenBanana));
            }
            '|' if self.has(Arrows) && self.eat("|)") => return Ok(Kind::CloseBanana),
            '|' if self.has(TemplateHaskellQuotes) && self.eat("|]") => return Ok(Kind::CloseQuote),
            '|' if self.has(TemplateHaskellQuotes) && self.eat("||]") => return Ok(Kind::CloseTypedQuote),
            '(' => Kind::OpenParen,
            ')' => Kind::CloseParen,
            '[' => return self.open_bracket(),
            ']' => Kind::CloseBracket,
            '{' => match pragma_opening(rest) {
                Some((pragma, length)) => return Ok(self.take(length, Kind::Pragma(pragma))),
                None => Kind::OpenBrace,
            },
            '}' => Kind::CloseBrace,
            ',' => Kind::Comma,
            ';' => Kind::Semicolon,
            '`' => Kind::Backquote,
            '⟦' if is_unicode && self.has(TemplateHaskellQuotes) => Kind::OpenExprQuote,
            '⟧' if is_unicode && self.has(TemplateHaskellQuotes) => Kind::CloseQuote,
            '⦇' if is_unicode && self.has(Arrows) => Kind::OpenBanana,
            '⦈' if is_unicode && self.has(Arrows) => Kind::CloseBanana,
            '"' => return self.string(),
            '\'' => return self.character_or_tick(),
            '0'..='9' => return self.number(false),
            _ => {
                return match class(first) {
                    Class::Small => Ok(self.variable()),
                    Class::Large => Ok(self.qualified_name()),
                    Class::Symbol => self.symbolic(),
                    _ => Err(self.bad_character(first)),
                };
            }
        };
        Ok(self.take(first.len_utf8(), kind))
    }

    fn open_bracket(&mut self) -> Lex<Kind> {
        use Kind::{
            OpenBracket, OpenDeclQuote, OpenExprQuote, OpenPatQuote, OpenTypeQuote, OpenTypedQuote, QuasiQuote,
        };
        if self.has(TemplateHaskellQuotes) {
            let expressions = [("[||", OpenTypedQuote), ("[e||", OpenTypedQuote), ("[|", OpenExprQuote)];
            let lettered =
                [("[e|", OpenExprQuote), ("[p|", OpenPatQuote), ("[t|", OpenTypeQuote), ("[d|", OpenDeclQuote)];
            if let Some((_, kind)) = expressions.into_iter().chain(lettered).find(|(opening, _)| self.eat(opening)) {
                return Ok(kind);
            }
        }
        if self.has(QuasiQuotes) {
            let inside = &self.rest()[1..];
            let (quoter, body) = inside.split_at(run(inside, |c| is_name_part(c) || c == '.'));
            let (qualifier, name) = quoter.rsplit_once('.').map_or((None, quoter), |(left, name)| (Some(left), name));
            let is_module = |text: &str| text.split('.').all(|part| part.starts_with(|c| class(c) == Class::Large));
            if body.starts_with('|')
                && name.starts_with(|c| class(c) == Class::Small)
                && qualifier.is_none_or(is_module)
            {
                let length = body[1..].find("|]").ok_or_else(|| self.error("this quasi-quotation is never closed"))?;
                if let Some(index) = body[1..][..length].find('\0') {
                    self.offset += quoter.len() + 2 + index;
                    return Err(self.bad_character('\0'));
                }
                (self.token.qualifier, self.token.symbol) = (qualifier.map(Symbol::new), name.into());
                return Ok(self.take(quoter.len() + length + 4, QuasiQuote));
            }
        }
        Ok(self.take(1, OpenBracket))
    }

    fn word(&mut self) -> &'a str {
        let start = self.offset;
        self.take_while(is_name_part);
        if self.has(MagicHash) {
            self.take_while(|c| c == '#');
        }
        &self.text[start..self.offset]
    }

    fn named(&mut self, kind: Kind, name: &str) -> Kind {
        self.token.symbol = name.into();
        kind
    }

    fn variable(&mut self) -> Kind {
        match self.word() {
            "case" => Kind::Case,
            "class" => Kind::Class,
            "data" => Kind::Data,
            "default" => Kind::Default,
            "deriving" => Kind::Deriving,
            "do" => Kind::Do,
            "else" => Kind::Else,
            "if" => Kind::If,
            "import" => Kind::Import,
            "in" => Kind::In,
            "infix" => Kind::Infix,
            "infixl" => Kind::Infixl,
            "infixr" => Kind::Infixr,
            "instance" => Kind::Instance,
            "let" => Kind::Let,
            "module" => Kind::Module,
            "newtype" => Kind::Newtype,
            "of" => Kind::Of,
            "then" => Kind::Then,
            "type" => Kind::Type,
            "where" => Kind::Where,
            "_" => Kind::Underscore,
            "foreign" if self.has(ForeignFunctionInterface) => Kind::Foreign,
            "mdo" if self.has(RecursiveDo) => Kind::Mdo,
            "rec" if self.has(RecursiveDo) || self.has(Arrows) => Kind::Rec,
            "proc" if self.has(Arrows) => Kind::Proc,
            "static" if self.has(StaticPointers) => Kind::Static,
            "pattern" if self.has(PatternSynonyms) => Kind::Pattern,
            "group" if self.has(TransformListComp) => self.named(Kind::Group, "group"),
            "by" if self.has(TransformListComp) => Kind::By,
            "using" if self.has(TransformListComp) => Kind::Using,
            name => self.named(Kind::VarId, name),
        }
    }

    fn qualified_name(&mut self) -> Kind {
        let start = self.offset;
        let mut name = self.word();
        let mut kind = Kind::ConId;
        while kind == Kind::ConId && !name.ends_with('#') {
            let Some(next) = self.rest().strip_prefix('.').and_then(|rest| rest.chars().next()) else { break };
            kind = match class(next) {
                Class::Large => Kind::ConId,
                Class::Small => Kind::VarId,
                Class::Symbol if next == ':' => Kind::ConSym,
                Class::Symbol => Kind::VarSym,
                _ => break,
            };
            self.offset += 1;
            name = if is_symbol(next) { self.take_while(is_symbol) } else { self.word() };
        }
        self.token.qualifier = self.text[start..self.offset - name.len()].strip_suffix('.').map(Symbol::new);
        match name {
            "do" => Kind::Do,
            "mdo" if self.has(RecursiveDo) => Kind::Mdo,
            _ => self.named(kind, name),
        }
    }

    fn follows_closing_token(&self) -> bool {
        let before = &self.text[..self.token.span.start as usize];
        before.ends_with(|c| matches!(c, ')' | ']' | '"' | '}' | '⟧' | '⦈') || is_name_part(c))
            && !before.ends_with("-}")
    }

    fn precedes_opening_token(&self) -> bool {
        self.rest().starts_with(|c| matches!(c, '(' | '[' | '"' | '{' | '⟦' | '⦇') || is_name_part(c))
            && !self.rest().starts_with("{-")
    }

    // Note [Spaces decide what an operator is]
    // `f !x = 1` is strict in `x`, while `f ! x = 1` and `f!x = 1` define `(!)`. A few operators are syntax when they
    // touch the next token but not the previous one (a prefix occurrence), or both (a tight one), and otherwise
    // are ordinary.
    fn symbolic(&mut self) -> Lex<Kind> {
        let symbols = self.take_while(is_symbol);
        let (opens, follows) = (self.precedes_opening_token(), self.follows_closing_token());
        let (is_prefix, is_tight) = (opens && !follows, opens && follows);
        let tail = |is_higher_order, is_reversed| Kind::ArrowTail { is_higher_order, is_reversed };
        Ok(match self.ascii_spelling(symbols) {
            ".." => Kind::DotDot,
            "::" => Kind::DoubleColon,
            "=" => Kind::Equals,
            "\\" => Kind::Backslash,
            "|" => Kind::Bar,
            "<-" => Kind::LeftArrow,
            "->" => Kind::RightArrow,
            "=>" => Kind::FatArrow,
            "⊸" if self.has(UnicodeSyntax) => Kind::Lollipop,
            "∀" if self.has(UnicodeSyntax) => self.named(Kind::VarId, "forall"),
            "-<" if self.has(Arrows) => tail(false, false),
            "-<<" if self.has(Arrows) => tail(true, false),
            ">-" if self.has(Arrows) => tail(false, true),
            ">>-" if self.has(Arrows) => tail(true, true),
            "@" if is_prefix => Kind::PrefixAt,
            "@" if is_tight => Kind::TightAt,
            "@" if follows => {
                let message = "the `@` of an as-pattern must touch what is on both sides of it";
                return Err(Box::new(Diagnostic::error(self.span_so_far(), message).code(33856)));
            }
            "!" if is_prefix => Kind::PrefixBang,
            "~" if is_prefix => Kind::PrefixTilde,
            "%" if is_prefix && self.has(LinearTypes) => Kind::PrefixPercent,
            "$" if is_prefix && self.has(TemplateHaskellQuotes) => Kind::Dollar,
            "$$" if is_prefix && self.has(TemplateHaskellQuotes) => Kind::DoubleDollar,
            "." if is_prefix && self.has(OverloadedRecordDot) => Kind::PrefixDot,
            "." if is_tight && self.has(OverloadedRecordDot) => Kind::TightDot,
            "-" if is_prefix && self.is_at_negative_literal() => self.number(true)?,
            "-" if is_prefix && self.has(LexicalNegation) => Kind::PrefixMinus,
            "?" if self.has(ImplicitParams) && self.rest().starts_with(|c| class(c) == Class::Small) => {
                let name = self.take_while(is_name_part);
                self.named(Kind::ImplicitParam, name)
            }
            "#" if self.has(OverloadedLabels) && self.rest().starts_with(is_name_part) => {
                let name = self.take_while(is_name_part);
                self.named(Kind::Label, name)
            }
            "#" if self.has(OverloadedLabels) && self.rest().starts_with('"') => {
                let name: String = self.string_contents()?.into_iter().filter_map(char::from_u32).collect();
                self.named(Kind::Label, &name)
            }
            name => {
                self.warn_of_spacing(name, follows, opens);
                self.named(if name.starts_with(':') { Kind::ConSym } else { Kind::VarSym }, name)
            }
        })
    }

    fn span_so_far(&self) -> Span {
        Span::new(self.token.span.start, self.offset as u32)
    }

    fn ascii_spelling(&self, symbols: &'a str) -> &'a str {
        match symbols {
            _ if !self.has(UnicodeSyntax) => symbols,
            "∷" => "::",
            "⇒" => "=>",
            "→" => "->",
            "←" => "<-",
            "★" if self.has(StarIsType) => "*",
            "⤙" if self.has(Arrows) => "-<",
            "⤚" if self.has(Arrows) => ">-",
            "⤛" if self.has(Arrows) => "-<<",
            "⤜" if self.has(Arrows) => ">>-",
            _ => symbols,
        }
    }
}
