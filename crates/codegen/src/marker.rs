//! The code of markers. See Note [A marker is a foreign call].

use crate::procedure::Procedure;
use rhc_abi::WORD;
use rhc_cmm::{Expr, Line, Memory};
use rhc_core::{Literal, Marker};
use rhc_span::Name;
use rhc_stg::{Atom, Program};
use rustc_hash::FxHashMap;

/// What the optimiser has moved to the top level has the line of a definition that uses it.
pub fn lines_of_bindings(program: &Program, defined: &crate::Lines) -> FxHashMap<Name, Line> {
    let bodies: FxHashMap<_, _> = program.bindings.iter().map(|binding| (binding.name, binding.rhs)).collect();
    let own = |name: Name| Some((name, defined(rhc_core::source_name(name.symbol().as_str()))?));
    let mut waiting: Vec<_> = program.bindings.iter().filter_map(|binding| own(binding.name)).collect();
    let mut lines: FxHashMap<_, _> = waiting.iter().copied().collect();
    while let Some((user, line)) = waiting.pop() {
        bodies[&user].for_each_atom(&mut |atom| {
            if let Atom::Global(name) = atom
                && bodies.contains_key(&name)
                && !lines.contains_key(&name)
            {
                lines.insert(name, line);
                waiting.push((name, line));
            }
        });
    }
    lines
}

impl<'a> Procedure<'_, 'a> {
    pub fn marker(&mut self, marker: Marker, args: &[Atom<'a>]) -> Expr {
        match (marker, args) {
            (Marker::Enter, &[Atom::Lit(description)]) => return self.enter_cost_centre(description),
            (Marker::EnterCaf, &[Atom::Lit(description)]) => self.enter_caf(description),
            (Marker::Leave, &[outer]) => {
                let outer = self.module.atom(outer);
                self.set_costs(outer);
            }
            (Marker::Tick, &[counters, index]) => {
                let counter = self.module.atom(counters) + self.module.atom(index) * WORD;
                self.add_to(counter, Expr::Int(1));
            }
            (Marker::Line, &[Atom::Lit(Literal::Bytes(file)), Atom::Lit(Literal::Integer(number, _))]) => {
                let line = Line { file: (*String::from_utf8_lossy(file)).into(), number: number as u32 };
                self.code.proc.blocks[self.code.current.index()].line.get_or_insert(line);
            }
            _ => unreachable!("the arguments of {marker:?} are as the desugarer made them"),
        }
        Expr::Int(0)
    }

    pub fn add_to(&mut self, counter: Expr, amount: Expr) {
        self.code.store(Memory::Word, counter.clone(), counter.load(Memory::Word) + amount);
    }
}
