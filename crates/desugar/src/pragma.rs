//! The pragmas that steer the optimiser: inlining, rules and specialisations.

use crate::Desugarer;
use rhc_core::{Activation, Expr, Inline, InlineKind, Node, Rule, Specialisation};
use rhc_syntax::ast;
use rhc_types::elaborated as input;

fn activation(written: ast::Activation) -> Activation {
    match written {
        ast::Activation::From(phase) => Activation::From(phase),
        ast::Activation::Before(phase) => Activation::Before(phase),
        ast::Activation::Never => Activation::Never,
    }
}

fn inline_with(kind: ast::InlineKind, written: Option<ast::Activation>, arity: u16) -> Inline {
    let (kind, unwritten) = match kind {
        ast::InlineKind::Inline => (InlineKind::Always(arity), Activation::Always),
        ast::InlineKind::Inlinable => (InlineKind::Default, Activation::Always),
        ast::InlineKind::NoInline => (InlineKind::Default, Activation::Never),
        ast::InlineKind::Opaque => (InlineKind::Opaque, Activation::Never),
    };
    Inline { kind, activation: written.map_or(unwritten, activation) }
}

pub fn inline(written: Option<(ast::InlinePragma, u16)>) -> Inline {
    written.map_or(Inline::default(), |(pragma, arity)| inline_with(pragma.kind, pragma.activation, arity))
}

impl<'a, 'p> Desugarer<'a, 'p> {
    /// A rule whose left-hand side is no call of a top-level function or method can never fire.
    pub fn rule(&mut self, rule: &'p input::Rule) -> Option<Rule<'a>> {
        let binders = self.arena.collect(rule.binders.iter().map(|&local| self.declare(local)));
        let fuses_lists = std::mem::replace(&mut self.fuses_lists, false);
        let (lhs, rhs) = (self.expr(&rule.lhs), self.expr(&rule.rhs));
        self.fuses_lists = fuses_lists;
        let (head, args) = match lhs.spine() {
            (&Node::Global(function), args) => (function, args),
            (method @ Node::Select(class, ..), args) => (class.name, self.arena.slice(&[&[method], args].concat())),
            _ => return None,
        };
        let activation = rule.activation.map_or(Activation::Always, activation);
        Some(Rule { name: rule.name, activation, head, binders, args, rhs })
    }

    pub fn specialisation(&self, written: &input::Specialisation) -> Specialisation<'a> {
        Specialisation {
            function: written.function,
            dictionaries: self.dictionaries(&written.dictionaries),
            inline: written.inline.map(|kind| inline_with(kind, written.activation, 1)),
            activation: written.activation.map(activation),
        }
    }

    fn dictionaries(&self, written: &[input::Dictionary]) -> &'a [Expr<'a>] {
        self.arena.collect(written.iter().map(|dictionary| match dictionary {
            input::Dictionary::Open => self.arena.alloc(Node::Unreachable),
            input::Dictionary::Instance(name, context) => self.call(*name, self.dictionaries(context)),
        }))
    }
}
