//! What is typed at the prompt.

use super::{Parse, Parser};
use crate::Extensions;
use crate::ast::{Expr, Module, SigType, Stmt};
use crate::lexer::{self, Extent, Kind};
use rhc_span::{Diagnostic, Symbol};

#[derive(Debug)]
pub enum Input {
    Statement(Stmt),
    /// Imports and declarations.
    Module(Box<Module>),
}

/// A tree and the warnings about it, or the errors.
pub type Parsed<T> = Result<(T, Vec<Diagnostic>), Vec<Diagnostic>>;

fn whole<'a, T>(text: &'a str, extensions: Extensions, item: impl FnOnce(&mut Parser<'a>) -> Parse<T>) -> Parsed<T> {
    let mut parser = Parser::new(text, extensions, Extent::Whole);
    let parsed = item(&mut parser).and_then(|tree| parser.expect(Kind::End, "the end of the input").map(|()| tree));
    let mut errors = parser.errors;
    errors.extend(parser.lexical_error);
    match parsed {
        Ok(tree) if errors.is_empty() => return Ok((tree, parser.warnings)),
        Ok(_) => {}
        Err(error) => errors.insert(0, *error),
    }
    errors.dedup();
    Err(errors)
}

/// Reads a statement or else declarations. If it is neither, the errors are those of the reading that got further.
pub fn parse_input(text: &str, extensions: Extensions) -> Parsed<Input> {
    let as_statement = match whole(text, extensions, Parser::statement) {
        Ok((statement, warnings)) => return Ok((Input::Statement(statement), warnings)),
        Err(errors) => errors,
    };
    let (mut module, errors) = super::parse_module(text, extensions);
    match errors.first() {
        None if module.header.name.is_none() => {
            let warnings = std::mem::take(&mut module.warnings);
            Ok((Input::Module(Box::new(module)), warnings))
        }
        Some(error) if error.span.start > as_statement[0].span.start => Err(errors),
        _ => Err(as_statement),
    }
}

pub fn parse_expression(text: &str, extensions: Extensions) -> Parsed<Expr> {
    whole(text, extensions, Parser::expression)
}

pub fn parse_type(text: &str, extensions: Extensions) -> Parsed<SigType> {
    whole(text, extensions, |parser| parser.kinded_type().map(SigType::new))
}

/// The qualifiers of the names in `text`, without repeats.
pub fn qualifiers(text: &str, extensions: Extensions) -> Vec<Symbol> {
    let tokens = lexer::lex(text, extensions, Extent::Whole).tokens;
    let mut found: Vec<_> = tokens.iter().filter_map(|token| token.qualifier).collect();
    found.sort_unstable();
    found.dedup();
    found
}

/// Whether `text` ends inside a layout block, to which another line could add.
pub fn ends_in_block(text: &str, extensions: Extensions) -> bool {
    let mut parser = Parser::new(text, extensions, Extent::Whole);
    _ = parser.statement();
    if !parser.is_block_open && parser.next != Kind::End {
        parser = Parser::new(text, extensions, Extent::Whole);
        _ = parser.declaration(&mut Vec::new());
    }
    parser.is_block_open
}
