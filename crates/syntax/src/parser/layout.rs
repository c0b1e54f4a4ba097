//! Blocks, with explicit braces or by layout.

// Note [Layout without virtual tokens]
// The Report inserts braces and semicolons, and closes a block wherever the next token would be a parse error, as the
// `)` of `(do a; b)` would. Here `margin` is the column of the innermost implicit block, or zero inside braces. A token
// that starts a line at or left of it looks like a `LayoutBreak` to the grammar, which therefore ends the current item.
// `block` then starts another item if the token is on the margin. In every other case the block is over, and that is
// the parse-error rule: an item stops at the first token that it cannot use, and so does its block.

use super::{MAX_ERRORS, Parse, Parser};
use crate::Extension;
use crate::lexer::Kind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Block {
    Plain,
    /// May sit on the enclosing block's margin, under `NondecreasingIndentation`.
    Do,
    /// An item may start with a guard.
    Cases,
    /// `deriving` ends it.
    Constructors,
    /// Reports a faulty item and goes on with the next.
    TopLevel,
}

impl Parser<'_> {
    /// Works out `next` after a change of position or margin.
    pub(super) fn look(&mut self) {
        let token = self.token();
        let is_break = token.starts_line && token.column <= self.margin && self.position != self.item_start;
        self.next =
            if is_break && !matches!(token.kind, Kind::End | Kind::Invalid) { Kind::LayoutBreak } else { token.kind };
    }

    pub(super) fn with_margin<T>(&mut self, margin: u32, parse: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.margin, margin);
        self.look();
        let result = parse(self);
        self.margin = outer;
        self.look();
        result
    }

    /// Reads `{`, the contents and `}`. Layout is suspended inside.
    pub(super) fn braces<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parse<T>) -> Parse<T> {
        let opener = self.bump();
        self.with_margin(0, |parser| {
            let contents = parse(parser)?;
            parser.close(opener, Kind::CloseBrace)?;
            Ok(contents)
        })
    }

    fn is_on_margin(&self) -> bool {
        self.next == Kind::LayoutBreak && self.token().column == self.margin
    }

    fn begin_item(&mut self) {
        self.item_start = self.position;
        self.look();
    }

    /// Reads a semicolon, or the start of a line on the margin.
    pub(super) fn eat_separator(&mut self) -> bool {
        let is_on_margin = self.is_on_margin();
        if is_on_margin {
            self.begin_item();
        }
        self.eat(Kind::Semicolon) || is_on_margin
    }

    /// Reads a separator if `keyword` comes after it.
    pub(super) fn eat_separator_before(&mut self, keyword: Kind) -> bool {
        let after = self.ahead(usize::from(self.token().kind == Kind::Semicolon));
        after.kind == keyword && self.eat_separator()
    }

    pub(super) fn block<T>(&mut self, block: Block, mut item: impl FnMut(&mut Self) -> Parse<T>) -> Parse<Vec<T>> {
        let mut items = Vec::new();
        self.for_each_item(block, |parser| item(parser).map(|parsed| items.push(parsed)))?;
        Ok(items)
    }

    pub(super) fn for_each_item(&mut self, block: Block, mut item: impl FnMut(&mut Self) -> Parse<()>) -> Parse<()> {
        let first = *self.token();
        if first.kind == Kind::OpenBrace {
            if first.column <= self.margin && !self.has(Extension::RelaxedLayout) {
                self.report(first.span, 16849, "this `{` must be indented further than the block that it is in");
            }
            return self.braces(|parser| parser.items(block, &mut item));
        }
        let may_align = block == Block::Do && self.has(Extension::NondecreasingIndentation);
        let mut result = Ok(());
        if first.column + u32::from(may_align) > self.margin {
            self.item_start = self.position;
            result = self.with_margin(first.column, |parser| parser.items(block, &mut item));
        }
        self.is_block_open |= self.token().kind == Kind::End;
        result
    }

    fn items(&mut self, block: Block, item: &mut impl FnMut(&mut Self) -> Parse<()>) -> Parse<()> {
        let recovers = block == Block::TopLevel && self.margin > 0;
        loop {
            while self.eat_separator() {}
            if matches!(self.next, Kind::End | Kind::Invalid | Kind::LayoutBreak)
                || !recovers && !self.can_start_item(block)
            {
                return Ok(());
            }
            let start = self.position;
            let mut result = item(self);
            if recovers && result.is_ok() && !matches!(self.next, Kind::LayoutBreak | Kind::Semicolon | Kind::End) {
                result = Err(self.stray_token());
            }
            match result {
                Err(error) if recovers && self.errors.len() < MAX_ERRORS => {
                    self.errors.push(*error);
                    self.skip_item(start);
                }
                result => result?,
            }
            if !self.eat_separator() {
                return Ok(());
            }
        }
    }

    /// The error for a token that closed every open block and still has no place.
    pub(super) fn stray_token(&self) -> Box<rhc_span::Diagnostic> {
        let error = self.unexpected("the end of the declaration");
        Box::new(match self.next {
            Kind::Equals => {
                error.hint("a definition among statements needs `let`, and definitions in one block must line up")
            }
            Kind::LeftArrow => error.hint("`<-` belongs in a `do` block, whose statements must line up"),

            _ => *error,
        })
    }

    fn skip_item(&mut self, start: usize) {
        if self.position == start {
            self.bump();
        }
        // A closing bracket or the like on the margin belongs to the faulty item.
        while !matches!(self.next, Kind::End | Kind::Invalid)
            && (self.next != Kind::LayoutBreak || !can_start_item(self.token().kind))
        {
            self.bump();
        }
    }

    fn can_start_item(&self, block: Block) -> bool {
        match self.next {
            Kind::VarSym => self.is_word("-"),
            Kind::Deriving => block != Block::Constructors,
            Kind::Bar => block == Block::Cases,
            kind => can_start_item(kind),
        }
    }
}

fn can_start_item(kind: Kind) -> bool {
    use Kind::*;
    let closes = matches!(kind, CloseParen | CloseBracket | CloseBrace | CloseUnboxed | CloseBanana | CloseQuote);
    let continues =
        matches!(kind, Comma | Then | Else | Of | In | Where | Bar | Equals | DoubleColon | DotDot | By | Using);
    let is_infix = matches!(kind, VarSym | ConSym | Backquote | LeftArrow | RightArrow | FatArrow | ArrowTail { .. });
    !(closes || continues || is_infix || matches!(kind, CloseTypedQuote | ClosePragma | OpenBrace))
}
