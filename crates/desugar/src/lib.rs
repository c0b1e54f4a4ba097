//! Translation of the elaborated tree to Core.

mod binding;
mod constructor;
mod expr;
mod known;
mod list;
mod literal;
mod marks;
mod matching;
mod pragma;
mod statics;

pub use marks::{Definition, counters_symbol, definitions};
pub use statics::{hoist_static_forms, static_key};

use rhc_core::{Arena, Binder, DataCon, Expr, Imports, Program, Rep, TopBinding};
use rhc_span::{Module, Name, Namespace, Symbol};
use rhc_syntax::Source;
use rhc_types::elaborated as input;
use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Clone, Copy)]
pub struct Options<'o> {
    /// For the places in error messages and call stacks.
    pub source: &'o Source,
    /// Whether the export list names a value.
    pub is_exported: &'o dyn Fn(Name) -> bool,
    /// Given when optimising. Lists are then built in the form that fuses, if the imports have `build`.
    pub imports: Option<&'o dyn Imports>,
}

/// The `IO` action that a program with this main module is.
pub fn entry_point(module: Module) -> Name {
    Name::new(module, Namespace::Value, "$main".into())
}

pub fn desugar<'a>(arena: &'a Arena, program: &input::Program, options: Options) -> Program<'a> {
    let mut desugarer = Desugarer {
        arena,
        module: program.module,
        source: options.source,
        tables: &program.tables,
        fuses_lists: options.imports.is_some_and(|imports| imports.value(known::build()).is_some()),
        locals: vec![None; program.tables.locals.len()],
        matched_globals: FxHashMap::default(),
        constructors: FxHashMap::default(),
        used_labels: FxHashSet::default(),
        temporary: "ds".into(),
    };
    let mut bindings = vec![];
    program.bindings.iter().for_each(|binding| desugarer.top_binding(binding, &mut bindings));
    let implicit: FxHashSet<Name> = program.implicit_exports.iter().copied().collect();
    let instances: FxHashSet<Name> = program.instances.iter().copied().collect();
    for binding in &mut bindings {
        binding.is_exported = implicit.contains(&binding.name) || (options.is_exported)(binding.name);
        binding.is_dictionary = instances.contains(&binding.name);
    }
    bindings.extend(program.constructors.iter().filter_map(|constructor| desugarer.wrapper(constructor)));
    if let Some(main) = &program.main {
        bindings.push(TopBinding {
            is_exported: true,
            ..TopBinding::new(entry_point(program.module), desugarer.expr(main))
        });
    }
    let constructors = program.constructors.iter().map(|constructor| desugarer.data_con(constructor)).collect();
    let rules = program.rules.iter().filter_map(|rule| desugarer.rule(rule)).collect();
    let specialisations = program.specialisations.iter().map(|it| desugarer.specialisation(it)).collect();
    Program { arena, module: program.module, bindings, constructors, rules, specialisations }
}

struct Desugarer<'a, 'p> {
    arena: &'a Arena,
    module: Module,
    source: &'p Source,
    tables: &'p input::Tables,
    fuses_lists: bool,
    /// The atom that each local variable stands for.
    locals: Vec<Option<Expr<'a>>>,
    /// The same for the variables of a top-level pattern, while it is matched.
    matched_globals: FxHashMap<Name, Expr<'a>>,
    constructors: FxHashMap<Name, &'a DataCon<'a>>,
    used_labels: FxHashSet<rhc_core::Var>,
    temporary: Symbol,
}

impl<'a> Desugarer<'a, '_> {
    fn fresh(&self, rep: Rep) -> Binder<'a> {
        self.arena.binder(self.temporary, rep)
    }

    /// A binder for `local`, which now stands for it.
    fn declare(&mut self, local: input::Local) -> Binder<'a> {
        let info = self.tables[local];
        let binder =
            Binder { is_dictionary: info.is_dictionary, ..self.arena.binder(info.name, self.tables[info.rep]) };
        self.assign(input::Var::Local(local), self.arena.var(binder.var));
        binder
    }

    fn assign(&mut self, var: input::Var, atom: Expr<'a>) {
        match var {
            input::Var::Local(local) => self.locals[local.0 as usize] = Some(atom),
            input::Var::Global(name) => _ = self.matched_globals.insert(name, atom),
        }
    }

    fn local(&self, local: input::Local) -> Expr<'a> {
        self.locals[local.0 as usize]
            .unwrap_or_else(|| panic!("`{}` is used outside its scope", self.tables[local].name))
    }

    /// Gives `body` an atom for `value`. An unlifted value is computed first.
    fn with_atom(&mut self, value: Expr<'a>, rep: Rep, body: impl FnOnce(&mut Self, Expr<'a>) -> Expr<'a>) -> Expr<'a> {
        if value.is_atom() {
            return body(self, value);
        }
        let binder = self.fresh(rep);
        self.arena.bind(binder, value, body(self, self.arena.var(binder.var)))
    }

    fn call(&self, function: Name, args: &[Expr<'a>]) -> Expr<'a> {
        self.arena.app(self.arena.global(function), args)
    }
}
