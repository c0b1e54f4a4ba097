//! Parses Cmm's expressions.

use super::{Parsed, Parser};
use crate::spelling::{self, OPERATORS, on_floats};
use crate::{BinOp, Expr, Label, UnOp};
use rhc_prim::Compare;

impl Parser<'_> {
    /// Since expressions have no effects, `&&` and `||` are arithmetic, except at the top of a condition.
    pub(super) fn expr(&mut self) -> Parsed<Expr> {
        self.nested(|this| this.logical(&[("||", BinOp::Or), ("&&", BinOp::And)]))
    }

    fn logical(&mut self, levels: &[(&str, BinOp)]) -> Parsed<Expr> {
        let [(operator, op), tighter @ ..] = levels else { return self.comparison() };
        let mut left = self.logical(tighter)?;
        while self.eat(operator) {
            self.deepen()?;
            let right = self.logical(tighter)?;
            left = left.compare(Compare::Ne, 0i64).binary(*op, right.compare(Compare::Ne, 0i64));
        }
        Ok(left)
    }

    pub(super) fn comparison(&mut self) -> Parsed<Expr> {
        self.nested(|this| this.operators(0))
    }

    fn operators(&mut self, level: usize) -> Parsed<Expr> {
        let Some(table) = OPERATORS.get(level) else { return self.operand() };
        let mut left = self.operators(level + 1)?;
        while let Some(op) = self.eat_one_of(table) {
            self.deepen()?;
            let right = self.operators(level + 1)?;
            left = match (op, left, right) {
                (BinOp::FloatDiv, Expr::Int(left), Expr::Int(right)) if right > 0 => Expr::Int(left / right),
                (_, left, right) if self.is_float(&left) => left.binary(on_floats(op), right),
                (BinOp::FloatDiv, ..) => return self.fail("words are divided with `divide` or `divideu`"),
                (_, left, right) => left.binary(op, right),
            };
        }
        Ok(left)
    }

    fn is_float(&self, expr: &Expr) -> bool {
        self.scope.builder.type_of(expr).is_float()
    }

    pub(super) fn arguments(&mut self) -> Parsed<Vec<Expr>> {
        self.expect("(")?;
        if !self.scope.all_registers.is_empty() && self.eat("...") {
            return self.expect(")").map(|()| self.scope.all_registers.iter().map(|&local| local.into()).collect());
        }
        self.list(")", Self::expr)
    }

    fn operand(&mut self) -> Parsed<Expr> {
        let text = self.peek();
        if self.eat("-") || self.eat("~") || self.eat("!") {
            let operand = self.nested(Self::operand)?;
            return Ok(match text {
                "-" if self.is_float(&operand) => operand.unary(UnOp::FloatNegate),
                "-" => operand.unary(UnOp::Negate),
                "~" => operand.unary(UnOp::Not),
                _ => operand.negated(),
            });
        }
        if self.ahead(1).text == "(" {
            let (unary, binary) =
                (self.eat_one_of(spelling::UNARY_FUNCTIONS), self.eat_one_of(spelling::BINARY_FUNCTIONS));
            if unary.is_some() || binary.is_some() {
                return match (unary, binary, &self.arguments()?[..]) {
                    (Some(op), _, [operand]) => Ok(operand.clone().unary(op)),
                    (_, Some(op), [left, right]) => Ok(left.clone().binary(op, right.clone())),
                    _ => self.fail(format!("`{text}` has the wrong number of operands")),
                };
            }
        }
        self.atom()
    }

    /// What can be called.
    pub(super) fn atom(&mut self) -> Parsed<Expr> {
        if self.eat("(") {
            let inner = self.expr()?;
            return self.expect(")").map(|()| inner);
        }
        let is_constant = self.eat("const");
        if is_constant || self.ahead(1).text == "[" {
            let Some(memory) = self.eat_one_of(spelling::MEMORY) else { return self.expected("a type") };
            let address = self.address()?;
            return Ok(if is_constant { address.field(memory) } else { address.load(memory) });
        }
        if self.peek().starts_with(|c: char| c.is_ascii_digit()) {
            let Some(number) = number(self.peek()) else { return self.expected("a number of at most 64 bits") };
            self.position += 1;
            return Ok(number);
        }
        if let Some(reg) = self.eat_one_of(spelling::REGISTERS) {
            return Ok(reg.into());
        }
        let name = self.name().or_else(|_| self.expected("an expression"))?;
        if let Some(&local) = self.scope.variables.get(name) {
            return Ok(local.into());
        }
        let constant = self.constants.get(name).copied().or_else(|| rhc_abi::constant(name).map(|value| value as i64));
        let kind = rhc_abi::Kind::ALL.iter().find(|kind| kind.1 == name).map(|kind| kind.0 as i64);
        Ok(match (name, constant.or(kind)) {
            (_, Some(value)) => Expr::Int(value),
            ("_", _) => Expr::Undefined,
            ("StackOverflow", _) => Expr::StackOverflow,
            ("extern", _) => Label::external(self.name()?).into(),
            _ => Label::named(name).into(),
        })
    }

    pub(super) fn address(&mut self) -> Parsed<Expr> {
        self.expect("[")?;
        let address = self.expr()?;
        self.expect("]").map(|()| address)
    }
}

fn number(text: &str) -> Option<Expr> {
    Some(match text.strip_prefix("0x") {
        Some(digits) => Expr::Int(u64::from_str_radix(digits, 16).ok()? as i64),
        None if text.contains('.') => Expr::Double(text.parse::<f64>().ok()?.to_bits()),
        None => Expr::Int(text.parse::<u64>().ok()? as i64),
    })
}
