//! The places at which the debugger can stop.

// Note [A breakpoint is ordinary code]
// Core has no types, so each site is described here, with the types of its variables. In the code, `e` becomes
//     let go () = e in case indexInt8OffAddr# flags site of 0 -> go (); _ -> stopAt address [x, y] (go ())
// where the driver keeps one byte of `flags` for each site. No later stage knows of breakpoints, `e` stays a tail call,
// and the thunk `go ()` is what the user sees as `_result`.

use crate::prelude::*;
use crate::representation::rep_of_kind;
use ast::{ExprKind, StmtKind};
use rhc_types::Breakpoint;

/// The sites of a module, as they are found.
#[derive(Default)]
pub(crate) struct Sites {
    found: Vec<Site>,
    /// The definitions that enclose the expression being checked. Outside any, nothing is a site.
    path: Vec<Symbol>,
    /// Expressions that are sites because of where they stand, even if they are not calls.
    placed: FxHashSet<Span>,
    /// How many variables had been bound before each local one.
    order: FxHashMap<Target, usize>,
    /// The local variables that the open sites have used.
    used: Vec<(Target, Symbol)>,
}

struct Site {
    place: ExprId,
    span: Span,
    path: Vec<Symbol>,
    variables: Vec<(Symbol, Term)>,
    result: Type,
}

impl Sites {
    pub fn bind(&mut self, variable: Target) {
        self.order.insert(variable, self.order.len());
    }

    pub fn note_use(&mut self, variable: Target, symbol: Symbol) {
        if matches!(variable, Target::Local(_)) {
            self.used.push((variable, symbol));
        }
    }

    pub fn place_guarded(&mut self, alternative: &ast::Guarded) {
        self.place_statements(&alternative.guards);
        self.place(&alternative.body);
    }

    fn place(&mut self, expr: &ast::Expr) {
        self.placed.extend((!matches!(expr.kind, ExprKind::Let(..))).then_some(expr.span));
    }

    fn place_statements(&mut self, statements: &[ast::Stmt]) {
        for statement in statements {
            if let StmtKind::Bind(_, expr) | StmtKind::Expr(expr) = &statement.kind {
                self.place(expr);
            }
        }
    }

    fn is_site(&mut self, expr: &ast::Expr) -> bool {
        match &expr.kind {
            ExprKind::Let(_, body) => self.place(body),
            ExprKind::Do(block) => self.place_statements(&block.statements),
            _ => {}
        }
        !self.path.is_empty()
            && (self.placed.remove(&expr.span) || matches!(expr.kind, ExprKind::App(..) | ExprKind::Infix(_)))
    }
}

impl Checker<'_> {
    /// Checks the definition of `name`.
    pub fn within_definition<T>(&mut self, name: Symbol, check: impl FnOnce(&mut Self) -> T) -> T {
        self.sites.iter_mut().for_each(|sites| sites.path.push(name));
        let result = check(self);
        self.sites.iter_mut().for_each(|sites| _ = sites.path.pop());
        result
    }

    /// Checks `expr`, and records it if it is a site.
    pub(super) fn as_site(
        &mut self,
        expr: &ast::Expr,
        expected: &super::Expected,
        check: impl FnOnce(&mut Self) -> Expr,
    ) -> Expr {
        let Some(sites) = &mut self.sites else { return check(self) };
        if !sites.is_site(expr) {
            return check(self);
        }
        let (first_use, outer) = (sites.used.len(), sites.order.len());
        let code = check(self);
        let (place, result) = (self.defer(code), self.type_of(expected));
        let sites = self.sites.as_mut().expect("the sites outlast the check");
        let mut free = sites.used.split_off(first_use);
        free.retain(|(variable, _)| sites.order.get(variable).is_some_and(|&position| position < outer));
        free.sort_unstable_by_key(|&(variable, symbol)| (symbol, variable));
        free.dedup();
        let variables = free.iter().map(|(variable, symbol)| (*symbol, self.terms[variable].clone())).collect();
        sites.used.append(&mut free);
        sites.found.push(Site { place, span: expr.span, path: sites.path.clone(), variables, result });
        Expr::Deferred(place)
    }

    /// Gives each site its test, now that types are known. Only what is lifted can be shown or suspended.
    pub fn finish_breakpoints(&mut self) -> Option<(ExprId, Vec<Breakpoint>)> {
        let found = self.sites.take()?.found;
        let (flags, mut breakpoints) = (self.defer(self.erroneous()), vec![]);
        for mut site in found {
            let is_lifted = |ty: &Type| rep_of_kind(&self.env.kind_of(ty)) == Some(Rep::Lifted);
            site.variables.retain(|(_, term)| is_lifted(&term.ty));
            if is_lifted(&site.result) {
                self.add_test(&site, flags, breakpoints.len());
                breakpoints.push(describe(site));
            }
        }
        Some((flags, breakpoints))
    }

    /// See Note [A breakpoint is ordinary code].
    fn add_test(&mut self, site: &Site, flags: ExprId, index: usize) {
        let code = std::mem::replace(&mut self.program.tables[site.place], Expr::List(vec![]));
        let (go, unit) = (self.local(), self.local());
        let run = app(var(go), [self.tuple(vec![])]);
        let operands = vec![self.unlifted(Expr::Deferred(flags), Rep::Addr), self.unboxed_int(index as i64)];
        let (flag, address) = (self.primop("indexInt8OffAddr#", operands.clone()), self.primop("plusAddr#", operands));
        let variables = Expr::List(site.variables.iter().map(|(_, term)| term.value.clone()).collect());
        let stop = apply(global(known::stop_at()), vec![address, lifted(variables), lifted(run.clone())]);
        let is_clear = Pattern::Literal(Literal::Unboxed(0, self.program.tables[flag.rep]));
        let test = case(flag, [(is_clear, run), (Pattern::Wildcard, stop)]);
        self.program.tables[site.place] = let_in(vec![single(go, lambda([unit], code))], test);
    }
}

fn describe(Site { span, path, variables, result, .. }: Site) -> Breakpoint {
    let (names, mut types): (Vec<_>, Vec<_>) = variables.into_iter().map(|(name, term)| (name, term.ty)).unzip();
    types.insert(0, result);
    let free = Variables::of(&types);
    let telescope = Telescope::new(free.list.iter().map(|variable| (variable, Visibility::Inferred)));
    Breakpoint { span, path, names, types: telescope.close_all(&types), unknowns: telescope.binders }
}
