//! Statements: in `do` blocks, guards and comprehensions.

use super::layout::Block;
use super::{Parse, Parser};
use crate::Extension::*;
use crate::ast::*;
use crate::lexer::Kind;

impl Parser<'_> {
    pub(super) fn do_block(&mut self) -> Parse<ExprKind> {
        let keyword = self.bump();
        if keyword.qualifier.is_some() {
            self.require(QualifiedDo, keyword.span, 40280, "a qualified `do`");
        }
        let statements = self.block(Block::Do, Self::do_statement)?;
        let is_recursive = keyword.kind == Kind::Mdo;
        Ok(ExprKind::Do(Box::new(Do { qualifier: keyword.qualifier, is_recursive, statements })))
    }

    fn do_statement(&mut self) -> Parse<Stmt> {
        let start = self.start();
        if !self.eat(Kind::Rec) {
            return self.statement();
        }
        let statements = self.nested(|parser| parser.block(Block::Plain, Self::do_statement))?;
        let kind = StmtKind::Rec(Box::new(Rec { statements, binders: Vec::new(), recursive: Vec::new() }));
        Ok(Stmt { span: self.since(start), kind })
    }

    pub(super) fn statement(&mut self) -> Parse<Stmt> {
        let start = self.start();
        let kind = if self.eat(Kind::Let) {
            let bindings = self.nested(Self::local_bindings)?;
            if self.next == Kind::In {
                StmtKind::Expr(self.let_body(start, bindings)?)
            } else {
                StmtKind::Let(bindings)
            }
        } else {
            let expr = self.expression()?;
            match self.eat(Kind::LeftArrow) {
                true => StmtKind::Bind(Box::new(self.pattern_from(expr)?), self.expression()?),
                false => StmtKind::Expr(expr),
            }
        };
        Ok(Stmt { span: self.since(start), kind })
    }

    /// What follows the first bar of a comprehension.
    pub(super) fn comprehension(&mut self) -> Parse<Vec<Stmt>> {
        let start = self.start();
        let mut branches = self.separated(Kind::Bar, Self::branch)?;
        if branches.len() == 1 {
            return Ok(branches.remove(0).statements);
        }
        let span = self.since(start);
        self.require(ParallelListComp, span, 42026, "a comprehension with parallel branches");
        Ok(vec![Stmt { span, kind: StmtKind::Parallel(branches) }])
    }

    fn branch(&mut self) -> Parse<Branch> {
        let mut statements = Vec::new();
        loop {
            let start = self.start();
            if self.eat(Kind::Then) {
                self.require(TransformListComp, self.since(start), 42026, "`then` in a comprehension");
                let transform = self.transform(std::mem::take(&mut statements))?;
                statements.push(Stmt { span: self.since(start), kind: StmtKind::Transform(Box::new(transform)) });
            } else {
                statements.push(self.statement()?);
            }
            if !self.eat(Kind::Comma) {
                return Ok(Branch { statements, binders: Vec::new() });
            }
        }
    }

    fn transform(&mut self, statements: Vec<Stmt>) -> Parse<Transform> {
        let is_group = self.eat(Kind::Group);
        let (using, by) = if is_group {
            let by = self.after(Kind::By, Self::expression)?;
            self.expect(Kind::Using, "`using`")?;
            (self.expression()?, by)
        } else {
            (self.expression()?, self.after(Kind::By, Self::expression)?)
        };
        Ok(Transform { before: Branch { statements, binders: Vec::new() }, rebound: Vec::new(), is_group, using, by })
    }
}
