//! Cost centres, ticks and lines. See Note [A marker is a foreign call].

use crate::{Desugarer, known};
use rhc_core::{Expr, Literal, Marker, describe_cost_centre};
use rhc_span::{Module, Span, Symbol};
use rhc_types::elaborated::{self as input, Mark};
use rustc_hash::FxHashMap;

/// The C array of a module's coverage counters.
pub fn counters_symbol(module: Module) -> Symbol {
    let hash = rhc_span::codec::fingerprint(&(module.unit().as_str(), module.name().as_str()));
    format!("rhc_ticks_{hash:016x}").as_str().into()
}

/// What the source calls a top-level function or method, and where it is.
#[derive(Clone, Copy)]
pub struct Definition {
    pub label: Symbol,
    pub span: Span,
}

/// By the name of its binding, if the module has been marked.
pub fn definitions(program: &input::Program) -> FxHashMap<Symbol, Definition> {
    let of = |binding: &input::Binding| {
        let input::Binding::Value { var: input::Var::Global(name), rhs, .. } = binding else { return None };
        Some((name.symbol(), definition(&program.tables, rhs)?))
    };
    program.bindings.iter().filter_map(of).collect()
}

/// Looks under the dictionaries, and into the `let` of Note [Recursive calls in an inferred group].
fn definition<'p>(tables: &'p input::Tables, mut expr: &'p input::Expr) -> Option<Definition> {
    use input::Expr as E;
    loop {
        expr = match tables.expr(expr) {
            E::Marked(marks, _) | E::MarkedCalls(marks, _) => {
                let &Mark::Definition(label, span) = marks.first()? else { return None };
                return Some(Definition { label, span });
            }
            E::Lambda(_, inner) | E::Evidence(_, inner) | E::App(inner, _) => inner,
            E::Let(groups, _) if let input::Binding::Value { rhs, .. } = groups.first()?.bindings.first()? => rhs,
            _ => return None,
        }
    }
}

impl<'a> Desugarer<'a, '_> {
    pub fn marked(&self, marks: &[Mark], body: Expr<'a>) -> Expr<'a> {
        let arena = self.arena;
        marks.iter().rev().fold(body, |body, mark| match *mark {
            Mark::CostCentre(label, span) => {
                let description = describe_cost_centre(arena, label.as_str(), self.module, &self.source.describe(span));
                Marker::Enter.before(arena, &[arena.lit(Literal::Bytes(description))], body)
            }
            Mark::Tick(index) => self.tick(index, body),
            Mark::Condition(index) => {
                let [yes, no] = [known::true_con(), known::false_con()].map(|con| arena.con(con, &[]));
                self.branch(body, self.tick(index, yes), self.tick(index + 1, no))
            }
            Mark::Line(span) => {
                let place = self.source.position(span.start);
                let args = [Literal::Bytes(arena.slice(place.file.as_bytes())), Literal::int(place.line.into())];
                Marker::Line.before(arena, &args.map(|it| arena.lit(it)), body)
            }
            Mark::Definition(..) => body,
        })
    }

    fn tick(&self, index: u32, body: Expr<'a>) -> Expr<'a> {
        let args = [Literal::Label(counters_symbol(self.module)), Literal::int(index.into())];
        Marker::Tick.before(self.arena, &args.map(|it| self.arena.lit(it)), body)
    }
}
