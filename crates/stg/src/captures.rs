//! Finds the free variables of every local closure.

use crate::{Atom, Expr, Node, Program, Rhs, Var};
use rustc_hash::FxHashMap;

struct Analysis {
    /// For each variable, how many closures enclose its binder.
    depths: Vec<u32>,
    depth: u32,
    /// The mentions, in each enclosing closure in turn, of variables from outside it.
    mentions: Vec<Var>,
    captures: FxHashMap<Var, Vec<Var>>,
}

pub(crate) fn find_captures(program: &mut Program) {
    let depths = vec![0; program.variables.count()];
    let mut analysis = Analysis { depths, depth: 0, mentions: Vec::new(), captures: FxHashMap::default() };
    program.bindings.iter().filter_map(|binding| binding.rhs.body()).for_each(|body| analysis.body(body));
    program.captures = analysis.captures;
}

impl Analysis {
    fn bind(&mut self, vars: impl IntoIterator<Item = Var>) {
        vars.into_iter().for_each(|var| self.depths[var.index()] = self.depth);
    }

    fn mention(&mut self, var: Var) {
        if self.depths[var.index()] < self.depth {
            self.mentions.push(var);
        }
    }

    fn body(&mut self, body: Expr) {
        let mut work = vec![body];
        while let Some(node) = work.pop() {
            match *node {
                Node::Let(bindings, body) => {
                    self.bind(bindings.iter().map(|binding| binding.var));
                    bindings.iter().for_each(|binding| self.closure(binding.var, &binding.rhs));
                    work.push(body);
                }
                Node::Join(joins, _) => self.bind(joins.iter().flat_map(|join| join.params).copied()),
                Node::Case(_, vars, _) => self.bind(vars.iter().copied()),
                Node::Match(_, alts) => {
                    self.bind(alts.iter().flat_map(|alt| alt.pattern.fields()).map(|field| field.1))
                }
                _ => {}
            }
            if !matches!(node, Node::Let(..)) {
                node.for_each_child(|child| work.push(child));
            }
            node.for_each_atom(|atom| {
                if let Atom::Var(var) = atom {
                    self.mention(var);
                }
            });
        }
    }

    fn closure(&mut self, var: Var, rhs: &Rhs) {
        let Some(body) = rhs.body() else { return };
        let start = self.mentions.len();
        self.depth += 1;
        if let Rhs::Function(params, _) = rhs {
            self.bind(params.iter().copied());
        }
        rhc_span::with_stack(|| self.body(body));
        self.depth -= 1;
        let mut captured: Vec<Var> = self.mentions.drain(start..).filter(|&other| other != var).collect();
        captured.sort_unstable();
        captured.dedup();
        captured.iter().for_each(|&other| self.mention(other));
        self.captures.insert(var, captured);
    }
}
