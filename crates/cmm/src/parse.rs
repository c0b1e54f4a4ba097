//! Parses Cmm text, as `docs/cmm.md` describes it. This file has the declarations.

mod expr;
mod lexer;
mod stmt;

use crate::spelling::{self, Spellings};
use crate::{BlockId, Builder, Contents, Data, Expr, Group, Info, Label, Local, Program, Type};
use lexer::Token;
use rhc_abi::Kind;
use rhc_abi::capability::{FLOAT_REGISTERS, WORD_REGISTERS};
use rhc_span::{Diagnostic, Span};
use rustc_hash::FxHashMap;

type Parsed<T = ()> = Result<T, Box<Diagnostic>>;

/// How deeply blocks and expressions may nest. Passes recurse over expressions.
const DEEPEST: usize = 200;

pub fn parse(source: &str) -> Parsed<Program> {
    let tokens = lexer::tokens(source)?;
    let mut parser =
        Parser { tokens, position: 0, depth: 0, constants: FxHashMap::default(), scope: Scope::new(Label::named("")) };
    let mut program = Program::default();
    while !parser.peek().is_empty() {
        program.groups.extend(parser.declaration()?);
    }
    Ok(program)
}

struct Parser<'s> {
    tokens: Vec<Token<'s>>,
    position: usize,
    depth: usize,
    constants: FxHashMap<&'s str, i64>,
    scope: Scope<'s>,
}

/// The procedure being read.
struct Scope<'s> {
    builder: Builder,
    variables: FxHashMap<&'s str, Local>,
    /// With the first mention of each label that is not yet defined.
    labels: FxHashMap<&'s str, (BlockId, Option<Span>)>,
    /// What `...` stands for.
    all_registers: Vec<Local>,
}

impl Scope<'_> {
    fn new(label: Label) -> Self {
        let builder = Builder::new(label, true, None);
        Self { builder, variables: FxHashMap::default(), labels: FxHashMap::default(), all_registers: Vec::new() }
    }
}

impl<'s> Parser<'s> {
    fn ahead(&self, distance: usize) -> Token<'s> {
        self.tokens[(self.position + distance).min(self.tokens.len() - 1)]
    }

    fn peek(&self) -> &'s str {
        self.ahead(0).text
    }

    fn eat(&mut self, text: &str) -> bool {
        let found = self.peek() == text;
        self.position += usize::from(found);
        found
    }

    fn eat_one_of<T: Copy>(&mut self, table: Spellings<T>) -> Option<T> {
        spelling::read(table, self.peek()).inspect(|_| self.position += 1)
    }

    fn fail<T>(&self, message: impl Into<String>) -> Parsed<T> {
        Err(Diagnostic::error(self.ahead(0).span, message).into())
    }

    fn expected<T>(&self, what: &str) -> Parsed<T> {
        match self.peek() {
            "" => self.fail(format!("expected {what}, found the end of the file")),
            found => self.fail(format!("expected {what}, found `{found}`")),
        }
    }

    fn expect(&mut self, text: &str) -> Parsed {
        if self.eat(text) { Ok(()) } else { self.expected(&format!("`{text}`")) }
    }

    fn name(&mut self) -> Parsed<&'s str> {
        let text = self.peek();
        if !text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') {
            return self.expected("a name");
        }
        self.position += 1;
        Ok(text)
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let depth = self.depth;
        self.deepen()?;
        let result = rhc_span::with_stack(|| parse(self));
        self.depth = depth;
        result
    }

    fn deepen(&mut self) -> Parsed {
        self.depth += 1;
        if self.depth > DEEPEST { self.fail(format!("this is nested more than {DEEPEST} deep")) } else { Ok(()) }
    }

    /// Items with commas between them, up to `close`.
    fn list<T>(&mut self, close: &str, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            items.push(item(self)?);
            if self.peek() != close {
                self.expect(",")?;
            }
        }
        Ok(items)
    }

    fn declaration(&mut self) -> Parsed<Option<Group>> {
        let is_exported = !self.eat("private");
        let is_checked = !self.eat("unchecked");
        let keyword = self.peek();
        if !["const", "proc", "frame", "data", "bytes", "table"].contains(&keyword) {
            return self.expected("a declaration");
        }
        self.position += 1;
        let (span, name) = (self.ahead(0).span, self.name()?);
        let label = Label::named(name);
        self.scope = Scope::new(label);
        let contents = match keyword {
            "const" => {
                self.expect("=")?;
                let value = self.constant()?;
                self.constants.insert(name, value);
                return self.expect(";").map(|()| None);
            }
            "proc" | "frame" => {
                self.procedure(keyword == "frame", is_checked)?;
                let mut proc = std::mem::replace(&mut self.scope, Scope::new(label)).builder.proc;
                proc.is_exported = is_exported;
                crate::lint::check_proc(&proc).map_err(|fault| Diagnostic::error(span, fault))?;
                return Ok(Some(Group { procs: vec![proc], ..Group::default() }));
            }
            "data" => self.words()?,
            "table" => Contents::Table(self.info()?),
            _ => {
                let Some(bytes) = lexer::string(self.peek()) else {
                    return self.expected("a string, with `\\xNN` escapes");
                };
                self.position += 1;
                Contents::Bytes(bytes)
            }
        };
        self.eat(";");
        Ok(Some(Group { data: vec![Data { label, is_exported, contents }], ..Group::default() }))
    }

    fn words(&mut self) -> Parsed<Contents> {
        let tag = if self.eat("+") { self.constant()? } else { 0 };
        if !(0..=rhc_abi::object::TAG_MASK as i64).contains(&tag) {
            return self.fail("a tag is between 0 and 7");
        }
        self.expect("{")?;
        let words = self.list("}", |this| match this.expr()? {
            word if word.is_constant() => Ok(word),
            _ => this.fail("data must be constant"),
        })?;
        Ok(Contents::Words { tag: tag as u8, words })
    }

    fn constant(&mut self) -> Parsed<i64> {
        let span = self.ahead(0).span;
        match self.expr()? {
            Expr::Int(value) => Ok(value),
            _ => Err(Diagnostic::error(span, "expected a constant number").into()),
        }
    }

    fn kind(&mut self, is_frame: bool) -> Parsed<Kind> {
        match Kind::ALL.iter().find(|(kind, name)| *name == self.peek() && kind.is_frame() == is_frame) {
            Some(&(kind, _)) => self.name().map(|_| kind),
            None => self.expected(if is_frame { "a kind of frame" } else { "a kind of object" }),
        }
    }

    fn info(&mut self) -> Parsed<Info> {
        self.expect("info")?;
        self.expect("(")?;
        let kind = self.kind(false)?;
        let mut numbers = [0; 3];
        for number in &mut numbers {
            self.expect(",")?;
            *number = self.constant()? as usize;
        }
        let [pointers, words, detail] = numbers;
        let info = Info::object(kind, pointers, words, detail).or_else(|fault| self.fail(fault))?;
        self.expect(")").map(|()| info)
    }

    fn declare(&mut self, ty: Type) -> Parsed<Local> {
        let name = self.name()?;
        let local = self.scope.builder.local(ty);
        self.scope.variables.insert(name, local);
        Ok(local)
    }

    fn parameters(&mut self) -> Parsed<Vec<Local>> {
        self.list(")", |this| match this.eat_one_of(spelling::TYPES) {
            Some(ty) => this.declare(ty),
            None => this.expected("a type"),
        })
    }

    fn procedure(&mut self, is_frame: bool, is_checked: bool) -> Parsed {
        if is_frame {
            let kind = self.kind(true)?;
            self.expect("(")?;
            let fields = self.parameters()?;
            let types = &self.scope.builder.proc.locals;
            let pointers = (0..fields.len()).filter(|&index| types[fields[index].index()] == Type::Ptr);
            let info = Info::frame(kind, fields.len(), pointers).or_else(|fault| self.fail(fault))?;
            (self.scope.builder.proc.info, self.scope.builder.proc.fields) = (Some(info), fields);
        } else if self.peek() == "info" {
            self.scope.builder.proc.info = Some(self.info()?);
        }
        self.expect("(")?;
        if self.eat("...") {
            self.expect(")")?;
            let types = [Type::Word; WORD_REGISTERS].into_iter().chain([Type::Double; FLOAT_REGISTERS]);
            self.scope.all_registers = types.map(|ty| self.scope.builder.param(ty)).collect();
        } else {
            self.scope.builder.proc.params = self.parameters()?;
            if is_checked {
                self.scope.builder.reserve(None, true);
            }
        }
        self.block()?;
        match self.scope.labels.values().filter_map(|&(_, mention)| mention).min() {
            Some(span) => Err(Diagnostic::error(span, "this label is not defined").into()),
            None => Ok(()),
        }
    }
}
