//! Gives a profiled module the cost centres that its source does not have: those of its CAFs, and the late ones.

use crate::{Atom, Expr, Node, Program, Rhs, Variable};
use rhc_core::{Literal, Marker, Rep, describe_cost_centre, source_name};
use rustc_hash::FxHashSet;

pub struct CostCentres<'c> {
    /// Each CAF has its own, and not just the module's.
    pub names_cafs: bool,
    /// Each top-level definition that the optimiser has left has one.
    pub is_late: bool,
    /// From the name of a top-level binding to the name and place of the definition that it was made from.
    pub definition: &'c dyn Fn(&str) -> Option<(String, String)>,
}

/// It runs first, since lambda lifting makes top-level functions of local ones.
pub fn add_cost_centres(program: &mut Program, options: CostCentres) {
    let names = program.bindings.iter().map(|binding| binding.name.symbol().as_str());
    // The wrapper of a worker would count the same call again.
    let split: FxHashSet<&str> = names.filter(|name| name.starts_with("$w")).map(source_name).collect();
    for index in 0..program.bindings.len() {
        let (name, rhs) = (program.bindings[index].name.symbol().as_str(), program.bindings[index].rhs);
        let Some(mut body) = rhs.body() else { continue };
        let definition = (options.definition)(source_name(name));
        if let Some((label, place)) = definition.as_ref().filter(|_| options.is_late && !split.contains(name)) {
            body = enter(program, Marker::Enter, label, place, body);
        }
        program.bindings[index].rhs = match (rhs, definition.filter(|_| options.names_cafs)) {
            (Rhs::Function(params, _), _) => Rhs::Function(params, body),
            (_, Some((label, place))) => {
                Rhs::Thunk(enter(program, Marker::EnterCaf, &format!("CAF:{label}"), &place, body))
            }
            (_, None) => Rhs::Thunk(enter(program, Marker::EnterCaf, "CAF", "<entire-module>", body)),
        };
    }
}

fn enter<'a>(program: &mut Program<'a>, marker: Marker, label: &str, place: &str, body: Expr<'a>) -> Expr<'a> {
    let arena = program.arena;
    let description = Atom::Lit(Literal::Bytes(describe_cost_centre(arena, label, program.module, place)));
    let call = arena.alloc(Node::Foreign(marker.call(arena), arena.slice(&[description])));
    let outer = program.variables.add(Variable { name: "mark".into(), rep: Rep::Word, is_tagged: false });
    arena.alloc(Node::Case(call, arena.slice(&[outer]), body))
}
