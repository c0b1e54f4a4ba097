//! The places that are measured: cost centres, coverage ticks and lines. They are where GHC has them.
//!
//! Each is only a place in the tree until the module has been checked, so marks change no error or warning.

use crate::prelude::*;
use ast::{BindingKind, ExprKind, InlineKind, SignatureKind};
use rhc_rename::Exports;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marking {
    /// Without it, `SCC` pragmas are ignored.
    pub cost_centres: Option<AutoCentres>,
    pub has_ticks: bool,
    /// Of expressions, and not only of top-level definitions.
    pub has_lines: bool,
    pub has_definitions: bool,
}

/// What gets a cost centre with no pragma.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AutoCentres {
    #[default]
    None,
    Exported,
    TopLevel,
    Bindings,
    Calls,
}

#[derive(Default)]
pub(crate) struct Marks {
    places: Vec<Place>,
    /// The definitions that enclose the expression being checked. Outside any, nothing is marked.
    path: Vec<Symbol>,
    /// Of expressions that are about to be checked, by address: those from a splice all have one span.
    roles: FxHashMap<*const ast::Expr, Role>,
    /// By the span of a binding: the label of its `SCC` pragma, or none if it is `INLINE`.
    pragmas: FxHashMap<Span, Option<Symbol>>,
    ticks: FxHashMap<(Span, Tick), u32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// It is evaluated exactly when the expression around it is.
    Inner,
    Result,
    /// One of several results.
    Alternative,
}

struct Place {
    id: ExprId,
    marks: Vec<Mark>,
    takes_arguments: bool,
    /// A cost centre that it has only if it is exported.
    if_exported: Option<(Symbol, Span)>,
}

impl Marks {
    fn label(&self) -> Symbol {
        self.path.iter().map(|name| name.as_str()).collect::<Vec<_>>().join(".").as_str().into()
    }

    fn note_parts(&mut self, expr: &ast::Expr) {
        let mut set = |part: &ast::Expr, role| _ = self.roles.insert(part, role);
        match &expr.kind {
            ExprKind::Paren(inner) | ExprKind::Let(_, inner) | ExprKind::Typed(inner, _) => set(inner, Role::Inner),
            ExprKind::RightSection(operator, _) => set(operator, Role::Inner),
            ExprKind::If(_, yes, no) => [yes, no].into_iter().for_each(|branch| set(branch, Role::Alternative)),
            _ => {}
        }
    }
}

impl Checker<'_> {
    fn marking(&mut self) -> Option<(&mut Marks, Marking)> {
        self.marks.as_mut().filter(|marks| !marks.path.is_empty()).map(|marks| (marks, self.options.marking))
    }

    /// Code that is checked twice has one counter.
    fn tick(&mut self, span: Span, tick: Tick) -> u32 {
        let (known, all) = (&mut self.marks.as_mut().expect("the module is measured").ticks, &mut self.program.ticks);
        *known.entry((span, tick)).or_insert_with_key(|key| {
            all.push(key.clone());
            all.len() as u32 - 1
        })
    }

    fn place(&mut self, code: Expr, place: impl FnOnce(ExprId) -> Place) -> Expr {
        let id = self.defer(code);
        self.marks.as_mut().expect("the module is measured").places.push(place(id));
        Expr::Deferred(id)
    }

    fn marked(&mut self, code: Expr, marks: Vec<Mark>) -> Expr {
        if marks.is_empty() {
            return code;
        }
        self.place(code, |id| Place { id, marks, takes_arguments: false, if_exported: None })
    }

    pub(super) fn note_results<'e>(&mut self, results: impl Iterator<Item = &'e ast::Guarded> + Clone) {
        let Some((marks, _)) = self.marking() else { return };
        let role = if results.clone().count() > 1 { Role::Alternative } else { Role::Result };
        results.for_each(|result| _ = marks.roles.entry(&result.body).or_insert(role));
    }

    pub(super) fn note_pragmas(&mut self, bindings: &ast::Bindings) {
        let Some(marks) = &mut self.marks else { return };
        let mut pragmas = FxHashMap::default();
        for signature in &bindings.signatures {
            match &signature.kind {
                SignatureKind::CostCentre(name, label) => _ = pragmas.insert(name.target, label.or(Some(name.symbol))),
                SignatureKind::Inline(name, it) if it.kind == InlineKind::Inline => {
                    _ = pragmas.entry(name.target).or_default()
                }
                _ => {}
            }
        }
        for binding in bindings.groups.iter().flat_map(|group| &group.bindings) {
            if let BindingKind::Function { name, .. } = &binding.kind {
                marks.pragmas.extend(pragmas.get(&name.target).map(|&pragma| (binding.span, pragma)));
            }
        }
    }

    /// Checks `expr`, and marks it.
    pub(super) fn as_marked(&mut self, expr: &ast::Expr, check: impl FnOnce(&mut Self) -> Expr) -> Expr {
        let Some((marks, options)) = self.marking() else { return check(self) };
        let (role, span, mut own) = (marks.roles.remove(&std::ptr::from_ref(expr)), expr.span, vec![]);
        marks.note_parts(expr);
        let is_call = matches!(expr.kind, ExprKind::App(..) | ExprKind::Infix(_));
        if is_call && options.cost_centres == Some(AutoCentres::Calls) {
            own.push(Mark::CostCentre(marks.label(), span));
        }
        if options.has_lines && (is_call || matches!(role, Some(Role::Result | Role::Alternative))) {
            own.push(Mark::Line(span));
        }
        if options.has_ticks && role != Some(Role::Inner) {
            own.push(Mark::Tick(self.tick(span, Tick::Expression { is_alternative: role == Some(Role::Alternative) })));
        }
        let code = check(self);
        self.marked(code, own)
    }

    pub(super) fn mark_condition(&mut self, code: Expr, span: Span, test: Test) -> Expr {
        if self.marking().is_none_or(|(_, options)| !options.has_ticks) {
            return code;
        }
        let [first, _] = [true, false].map(|outcome| self.tick(span, Tick::Condition(test, outcome)));
        self.marked(code, vec![Mark::Condition(first)])
    }

    pub(super) fn mark_cost_centre(&mut self, code: Expr, label: Symbol, span: Span) -> Expr {
        let is_wanted = self.marking().is_some_and(|(_, options)| options.cost_centres.is_some());
        self.marked(code, is_wanted.then_some(Mark::CostCentre(label, span)).into_iter().collect())
    }

    pub(super) fn within_pattern_binding<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        self.marks.iter_mut().for_each(|marks| marks.path.push("(...)".into()));
        let result = check(self);
        self.marks.iter_mut().for_each(|marks| _ = marks.path.pop());
        result
    }

    /// Checks the clauses of a definition or lambda, and marks them.
    pub(super) fn as_marked_function(
        &mut self,
        site: MatchSite,
        span: Span,
        takes_arguments: bool,
        check: impl FnOnce(&mut Self) -> Expr,
    ) -> Expr {
        let (options, Some(marks)) = (self.options.marking, &mut self.marks) else { return check(self) };
        let (outer, auto) = (marks.path.len(), options.cost_centres.unwrap_or_default());
        let name = match site {
            MatchSite::Function(name) => name,
            MatchSite::Lambda if outer > 0 && auto == AutoCentres::Bindings && !options.has_ticks => "\\".into(),
            _ => return check(self),
        };
        marks.path.push(name);
        let (pragma, mut own) = (marks.pragmas.get(&span).copied(), vec![]);
        own.extend((outer == 0).then_some(Mark::Definition(name, span)));
        own.extend(options.has_lines.then_some(Mark::Line(span)));
        let is_automatic = auto == AutoCentres::Bindings || (auto == AutoCentres::TopLevel && outer == 0);
        let label = pragma.unwrap_or_else(|| is_automatic.then(|| marks.label()));
        own.extend(label.filter(|_| options.cost_centres.is_some()).map(|label| Mark::CostCentre(label, span)));
        let if_exported = (auto == AutoCentres::Exported && outer == 0 && pragma.is_none()).then_some((name, span));
        let definition = options.has_ticks.then(|| Tick::Definition(marks.path.clone()));
        let code = check(self);
        self.marks.iter_mut().for_each(|marks| marks.path.truncate(outer));
        own.extend(definition.map(|tick| Mark::Tick(self.tick(span, tick))));
        self.place(code, |id| Place { id, marks: own, takes_arguments, if_exported })
    }

    pub fn finish_marks(&mut self, exports: &Exports) {
        let Some(Marks { places, .. }) = self.marks.take() else { return };
        let own = exports.names().filter(|name| name.module() == self.source.module);
        let exported: FxHashSet<Symbol> = own.map(|name| name.symbol()).collect();
        for Place { id, mut marks, takes_arguments, if_exported } in places {
            let centre = if_exported.filter(|(name, _)| exported.contains(name));
            marks.extend(centre.map(|(name, span)| Mark::CostCentre(name, span)));
            self.program.tables[id] = match std::mem::replace(&mut self.program.tables[id], Expr::List(vec![])) {
                Expr::Match(function) if takes_arguments => Expr::MarkedCalls(marks, function),
                code => Expr::Marked(marks, Box::new(code)),
            };
        }
    }
}
