//! The state of checking one module, and the making of fresh variables.

use crate::Options;
use crate::constraint::Nesting;
use crate::coverage::Records;
use crate::environment::Environment;
use crate::evidence::Proofs;
use crate::prelude::*;
use crate::solve::Solver;
use crate::splice::Staging;
use crate::term::{Marking, Marks, Pending, Quotes, Sites, Usages};
use crate::written::TypeScope;
use rhc_rename::Context;
use rhc_types::{Imports, Meta, Skolem};
use std::cell::{Cell, OnceCell};

pub(crate) struct Checker<'a> {
    pub source: Context,
    pub options: Options,
    pub env: Environment<'a>,
    pub diagnostics: Vec<Diagnostic>,
    pub error_count: usize,
    /// The local variables, and the top-level ones of this module. Names are unique, so none ever leaves.
    pub terms: FxHashMap<Target, Term>,
    pub types: TypeScope,
    pub level: Level,
    /// The unifier may fill the metavariables of this level and deeper ones.
    pub touchable: Level,
    pub wanted: Wanteds,
    /// What the top-level declarations checked so far could not solve without defaulting.
    pub unsolved: Vec<Wanteds>,
    pub nesting: Nesting,
    pub solver: Solver,
    pub proofs: Proofs,
    pub pending: Pending,
    pub usages: Usages,
    pub coverage: Records,
    /// Kept if the debugger can stop in this module.
    pub sites: Option<Sites>,
    /// Kept if the module is measured.
    pub marks: Option<Marks>,
    pub quotes: Quotes,
    /// Given if the module may have splices to run.
    pub staging: Option<Staging<'a>>,
    /// The warnings of missing signatures, with their flags for any name and for an exported one.
    pub unsigned: Vec<(Name, [&'static str; 2], Diagnostic)>,
    pub program: Program,
    /// Where this module declares each class or family instance.
    pub instance_spans: FxHashMap<Name, Span>,
    /// The names that the signature of each pattern synonym gives to its universal variables.
    pub synonym_names: FxHashMap<Name, Vec<Option<LocalId>>>,
    generated_names: FxHashMap<Symbol, u32>,
    pub next_variable: Cell<u32>,
    /// The name of every variable that the user did not write.
    pub anonymous: Symbol,
}

/// A variable in scope.
#[derive(Clone)]
pub(crate) struct Term {
    pub ty: Type,
    pub value: Expr,
    pub level: Level,
    /// It could be moved to the top level, so a binding that uses it may be generalised under `MonoLocalBinds`.
    pub is_closed: bool,
}

impl<'a> Checker<'a> {
    pub fn new(source: Context, options: Options, imports: &'a dyn Imports) -> Self {
        let anonymous = Symbol::new("t");
        let tables = Tables { reps: vec![Rep::Lifted], evidence: vec![vec![]], ..Tables::default() };
        let program = Program {
            module: source.module,
            bindings: vec![],
            implicit_exports: vec![],
            instances: vec![],
            constructors: vec![],
            rules: vec![],
            specialisations: vec![],
            main: None,
            stubs: vec![],
            foreign_primops: vec![],
            ticks: vec![],
            static_forms: vec![],
            tables,
        };
        let mut checker = Self {
            source,
            sites: options.has_breakpoints.then(Sites::default),
            marks: (options.marking != Marking::default()).then(Marks::default),
            options,
            env: Environment::new(imports),
            diagnostics: vec![],
            error_count: 0,
            terms: FxHashMap::default(),
            types: TypeScope::default(),
            level: 0,
            touchable: 0,
            wanted: Wanteds::default(),
            unsolved: vec![],
            nesting: Nesting::default(),
            solver: Solver::default(),
            proofs: Proofs::default(),
            pending: Pending::default(),
            usages: Usages::default(),
            coverage: Records::default(),
            quotes: Quotes::default(),
            staging: None,
            unsigned: vec![],
            program,
            instance_spans: FxHashMap::default(),
            synonym_names: FxHashMap::default(),
            generated_names: FxHashMap::default(),
            next_variable: Cell::new(0),
            anonymous,
        };
        checker.reserve_locals();
        checker
    }

    /// The renamer's variables keep their numbers.
    pub fn reserve_locals(&mut self) {
        let unnamed = LocalInfo { name: self.anonymous, rep: RepId::LIFTED, is_dictionary: false };
        let locals = &mut self.program.tables.locals;
        locals.resize(locals.len().max(self.source.local_count as usize), unnamed);
    }
}

impl Checker<'_> {
    #[inline]
    pub fn has(&self, extension: Extension) -> bool {
        self.options.extensions.has(extension)
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.error_count += usize::from(diagnostic.is_error());
        self.diagnostics.push(diagnostic);
    }

    pub fn error(&mut self, span: Span, code: impl Into<Option<u32>>, message: impl Into<String>) {
        self.report(Diagnostic { code: code.into(), ..Diagnostic::error(span, message) });
    }

    /// Reports that `what` needs an extension, unless that is on.
    pub fn require(&mut self, extension: Extension, span: Span, code: impl Into<Option<u32>>, what: &str) -> bool {
        if !self.has(extension) {
            let error = Diagnostic::error(span, format!("{what} is not allowed in this module's language"));
            self.report(Diagnostic { code: code.into(), ..error.hint(format!("turn on `{}`", extension.name())) });
        }
        self.has(extension)
    }

    pub fn unsupported(&mut self, span: Span, what: &str) {
        self.error(span, None, format!("rhc does not support {what}"));
    }

    fn variable_id(&self) -> u32 {
        self.next_variable.replace(self.next_variable.get() + 1)
    }

    pub fn meta_at(&self, level: Level, flavour: Flavour, name: Symbol, kind: Type) -> Type {
        let (level, flavour) = (Cell::new(level), Cell::new(flavour));
        Type::new(Shape::Meta(Meta { id: self.variable_id(), name, kind, level, flavour, value: OnceCell::new() }))
    }

    pub fn meta(&self, kind: Type) -> Type {
        self.meta_at(self.level, Flavour::Monotype, self.anonymous, kind)
    }

    /// An unknown type of kind `Type`, or an unknown kind.
    pub fn lifted_meta(&self) -> Type {
        self.meta(wired::star())
    }

    /// `TYPE r`, for an unknown `r`.
    pub fn open_kind(&self) -> Type {
        wired::kind_with_rep(self.meta(Type::constant(wired::runtime_rep())))
    }

    /// An unknown type of any representation.
    pub fn open_meta(&self) -> Type {
        self.meta(self.open_kind())
    }

    pub fn skolem_at(&self, level: Level, name: Symbol, kind: Type, span: Span) -> Type {
        Type::new(Shape::Skolem(Skolem { id: self.variable_id(), name, kind, level, span }))
    }

    /// A metavariable for each variable of a telescope.
    pub fn metas_for<'b>(&self, binders: impl IntoIterator<Item = &'b Binder>) -> Vec<Type> {
        let mut metas = vec![];
        for binder in binders {
            metas.push(self.meta_at(self.level, Flavour::Monotype, binder.name, binder.kind.instantiate(&metas)));
        }
        metas
    }

    /// A skolem for each variable of a telescope.
    pub fn skolems_for<'b>(&self, binders: impl IntoIterator<Item = &'b Binder>, span: Span) -> Vec<Type> {
        let mut skolems = vec![];
        for binder in binders {
            skolems.push(self.skolem_at(self.level, binder.name, binder.kind.instantiate(&skolems), span));
        }
        skolems
    }

    pub fn local_with(&mut self, info: LocalInfo) -> Local {
        self.program.tables.locals.push(info);
        Local(self.program.tables.locals.len() as u32 - 1)
    }

    pub fn local_of(&mut self, rep: RepId) -> Local {
        self.local_with(LocalInfo { name: self.anonymous, rep, is_dictionary: false })
    }

    /// A new lifted variable.
    pub fn local(&mut self) -> Local {
        self.local_of(RepId::LIFTED)
    }

    pub fn dictionary_parameter(&mut self) -> Local {
        self.local_with(LocalInfo { name: "d".into(), rep: RepId::LIFTED, is_dictionary: true })
    }

    /// A place in the tree that can be overwritten later.
    pub fn defer(&mut self, expr: Expr) -> ExprId {
        self.program.tables.exprs.push(expr);
        ExprId(self.program.tables.exprs.len() as u32 - 1)
    }

    /// A top-level name that source code cannot clash with, since `stem` starts with a `$` and a letter.
    pub fn generated_name(&mut self, stem: &str) -> Name {
        let mut symbol = Symbol::new(stem);
        let base = symbol;
        while let Some(count) = self.generated_names.contains_key(&symbol).then(|| self.generated_names[&base] + 1) {
            self.generated_names.insert(base, count);
            symbol = Symbol::new(&format!("{stem}{count}"));
        }
        self.generated_names.insert(symbol, 0);
        Name::new(self.source.module, Namespace::Value, symbol)
    }

    /// Adds a top-level binding to the output.
    pub fn define(&mut self, name: Name, rhs: Expr) {
        self.program.bindings.push(Binding::Value { var: Var::Global(name), rhs, inline: None });
    }
}

/// `1 argument`, `2 arguments`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
