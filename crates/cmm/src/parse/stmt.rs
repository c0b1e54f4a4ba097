//! Parses Cmm's statements into basic blocks.

use super::{Parsed, Parser};
use crate::{BlockId, Builder, Exit, Expr, Intrinsic, Label, Local, Reg, Stmt, Type, spelling};
use rustc_hash::FxHashSet;

impl Parser<'_> {
    fn builder(&mut self) -> &mut Builder {
        &mut self.scope.builder
    }

    pub(super) fn block(&mut self) -> Parsed {
        self.expect("{")?;
        while !self.eat("}") {
            self.nested(Self::statement)?;
        }
        Ok(())
    }

    /// Ends the current block. Only a label can make what follows reachable.
    fn leave(&mut self, exit: Exit) -> Parsed {
        let next = self.builder().block();
        self.builder().finish_into(exit, next);
        self.expect(";")
    }

    fn statement(&mut self) -> Parsed {
        let is_cold = self.eat("cold");
        if is_cold || self.ahead(1).text == ":" {
            let block = self.label(true)?;
            self.builder().proc.blocks[block.index()].is_cold = is_cold;
            self.builder().enter(block);
            return self.expect(":");
        }
        if self.eat("if") {
            self.if_statement()
        } else if self.eat("while") {
            let [test, body, end] = [(); 3].map(|()| self.builder().block());
            self.builder().enter(test);
            self.condition(body, end)?;
            self.block()?;
            self.builder().finish_into(Exit::Goto(test), end);
            Ok(())
        } else if self.eat("switch") {
            self.switch()
        } else if self.eat("goto") {
            let target = self.label(false)?;
            self.leave(Exit::Goto(target))
        } else if self.eat("jump") {
            let exit = Exit::jump(self.atom()?, self.arguments()?);
            self.leave(exit)
        } else if self.eat("return") {
            let exit = Exit::Return(self.arguments()?);
            self.leave(exit)
        } else if self.eat("unreachable") {
            self.leave(Exit::Unreachable)
        } else {
            self.simple_statement()?;
            self.expect(";")
        }
    }

    fn label(&mut self, defines: bool) -> Parsed<BlockId> {
        let (span, name) = (self.ahead(0).span, self.name()?);
        let entry = self.scope.labels.entry(name).or_insert_with(|| (self.scope.builder.block(), Some(span)));
        if defines && entry.1.take().is_none() {
            return Err(rhc_span::Diagnostic::error(span, "this label is defined twice").into());
        }
        Ok(entry.0)
    }

    /// Branches on a condition in parentheses, and goes on in `yes`.
    fn condition(&mut self, yes: BlockId, no: BlockId) -> Parsed {
        self.expect("(")?;
        loop {
            let otherwise = self.builder().block();
            loop {
                let (test, next) = (self.comparison()?, self.builder().block());
                self.builder().finish_into(Exit::Branch(test, [next, otherwise]), next);
                if !self.eat("&&") {
                    break;
                }
            }
            self.builder().finish_into(Exit::Goto(yes), otherwise);
            if !self.eat("||") {
                self.builder().finish_into(Exit::Goto(no), yes);
                return self.expect(")");
            }
        }
    }

    fn if_statement(&mut self) -> Parsed {
        let [yes, no, end] = [(); 3].map(|()| self.builder().block());
        let is_rare = self.eat("rarely");
        self.builder().proc.blocks[yes.index()].is_cold = is_rare;
        self.condition(yes, no)?;
        self.block()?;
        self.builder().finish_into(Exit::Goto(end), no);
        if self.eat("else") {
            if self.eat("if") { self.nested(Self::if_statement)? } else { self.block()? }
        }
        self.builder().enter(end);
        Ok(())
    }

    fn switch(&mut self) -> Parsed {
        let value = self.atom()?;
        let (start, end) = (self.builder().current, self.builder().block());
        let (mut cases, mut default, mut seen) = (Vec::new(), None, FxHashSet::default());
        self.expect("{")?;
        while !self.eat("}") {
            let arm = self.builder().block();
            if self.eat("default") {
                default = Some(arm);
                self.expect(":")?;
            } else {
                self.expect("case")?;
                cases.extend(self.list(":", |this| match this.constant()? {
                    case if seen.insert(case) => Ok((case, arm)),
                    case => this.fail(format!("the case {case} is repeated")),
                })?);
            }
            self.builder().current = arm;
            self.block()?;
            self.builder().finish(Exit::Goto(end));
        }
        self.builder().current = start;
        self.builder().finish_into(Exit::Switch { value, cases, default }, end);
        Ok(())
    }

    fn simple_statement(&mut self) -> Parsed {
        if self.ahead(1).text == "[" {
            let Some(memory) = self.eat_one_of(spelling::MEMORY) else { return self.expected("a type") };
            let address = self.address()?;
            self.expect("=")?;
            let value = self.expr()?;
            self.builder().store(memory, address, value);
            return Ok(());
        }
        if let Some(reg) = self.eat_one_of(spelling::REGISTERS) {
            self.expect("=")?;
            let value = self.expr()?;
            self.builder().emit(Stmt::SetReg(reg, value));
            return Ok(());
        }
        if self.call(&[])? {
            return Ok(());
        }
        let results = if self.eat("(") { self.list(")", Self::result)? } else { vec![self.result()?] };
        if let ([first], "," | ";") = (&results[..], self.peek()) {
            let ty = self.builder().proc.locals[first.index()];
            while self.eat(",") {
                self.declare(ty)?;
            }
            return Ok(());
        }
        self.expect("=")?;
        match results[..] {
            _ if self.call(&results)? => Ok(()),
            [result] => self.assignment(result),
            _ => self.expected("a call"),
        }
    }

    fn result(&mut self) -> Parsed<Local> {
        if let Some(ty) = self.eat_one_of(spelling::TYPES) {
            return self.declare(ty);
        }
        match self.scope.variables.get(self.peek()).copied() {
            Some(local) => self.name().map(|_| local),
            None if self.eat("_") => Ok(self.builder().local(Type::Word)),
            None => self.expected("a statement, or a variable that is declared"),
        }
    }

    fn assignment(&mut self, result: Local) -> Parsed {
        if self.eat("allocate") {
            let size = self.atom()?;
            let bytes = self.builder().temporary(Type::Word, size);
            self.builder().reserve(Some(bytes.clone()), false);
            self.builder().assign(result, Expr::Reg(Reg::Hp) - bytes);
        } else if self.eat("evaluate") {
            let closure = self.atom()?;
            self.builder().assign(result, closure);
            self.builder().evaluate(result);
        } else {
            let value = self.expr()?;
            self.builder().assign(result, value);
        }
        Ok(())
    }

    /// Reads a call or an intrinsic, if one comes next.
    fn call(&mut self, results: &[Local]) -> Parsed<bool> {
        if self.ahead(1).text == "("
            && let Some(op) = spelling::read(spelling::INTRINSICS, self.peek()).or(spelling::read_vector(self.peek()))
        {
            self.position += 1;
            let args = self.arguments()?;
            self.builder().intrinsic(op, results, args);
            return Ok(true);
        }
        let keyword = self.peek();
        if !self.eat("call") && !self.eat("ccall") {
            return Ok(false);
        }
        let qualified =
            spelling::read(spelling::CALLS, &format!("{keyword} {}", self.peek())).inspect(|_| self.position += 1);
        let target = match self.atom()? {
            Expr::Address(Label::Named(name), 0) if keyword == "ccall" => Label::Extern(name).into(),
            target => target,
        };
        let args = self.arguments()?;
        match qualified.or(spelling::read(spelling::CALLS, keyword)) {
            Some(kind) => self.builder().call(kind, results, target, args),
            None => self.builder().intrinsic(Intrinsic::CCall, results, std::iter::once(target).chain(args)),
        }
        Ok(true)
    }
}
