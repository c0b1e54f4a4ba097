//! Groups of bindings: their order, their signatures and their pragmas.

use super::Expected;
use crate::prelude::*;
use crate::written::{Place, Signature, has_wildcard, implicit_parameter};
use ast::{BindingKind, SignatureKind};

/// What is said about the variables of one `let`, `where` or module, apart from their definitions.
#[derive(Default)]
pub(crate) struct Annotations<'b> {
    pub signatures: FxHashMap<Target, Signature>,
    pub partial: FxHashMap<Target, &'b ast::SigType>,
    pub pragmas: FxHashMap<Target, ast::InlinePragma>,
    pub is_top_level: bool,
}

pub(super) enum MustBeLifted {
    TopLevel,
    Recursive,
    Lazy,
    Overloaded,
    InCommand,
    InStatement,
    InApplicative,
}

pub(crate) fn var_of(name: &ast::Ident) -> Var {
    match name.target {
        Target::Global(name) => Var::Global(name),
        _ => Var::Local(Local(name.local_id().0)),
    }
}

impl Annotations<'_> {
    /// The pragma on a variable whose definition has `patterns`, under the dictionaries that `rhs` starts with.
    pub fn inline(&self, target: Target, rhs: &Expr, patterns: usize) -> Option<(ast::InlinePragma, u16)> {
        fn dictionaries(rhs: &Expr) -> usize {
            match rhs {
                Expr::Lambda(binders, body) if matches!(**body, Expr::Evidence(..)) => {
                    binders.len() + dictionaries(body)
                }
                Expr::Evidence(_, body) => dictionaries(body),
                _ => 0,
            }
        }
        self.pragmas.get(&target).map(|pragma| (*pragma, (dictionaries(rhs) + patterns) as u16))
    }

    pub fn pragmas_of(bindings: &ast::Bindings) -> Self {
        let pragma = |signature: &ast::Signature| match &signature.kind {
            SignatureKind::Inline(name, pragma) => Some((name.target, *pragma)),
            _ => None,
        };
        Self { pragmas: bindings.signatures.iter().filter_map(pragma).collect(), ..Self::default() }
    }
}

impl Checker<'_> {
    pub fn bind_variable(&mut self, name: &ast::Ident, ty: Type, is_closed: bool) {
        let var = var_of(name);
        match var {
            Var::Local(_) if self.pending.is_erasing => {}
            Var::Local(local) => {
                let rep = self.rep_of(&ty, name.span);
                self.program.tables[local] = LocalInfo { name: name.symbol, rep, is_dictionary: false };
                self.pending.visible.push(*name);
                self.sites.iter_mut().for_each(|sites| sites.bind(name.target));
            }
            Var::Global(_) => {
                let rep = self.rep_of(&ty, name.span);
                self.must_be_lifted(rep, name.span, MustBeLifted::TopLevel);
            }
        }
        let is_closed = is_closed || matches!(var, Var::Global(_));
        self.terms.insert(name.target, Term { ty, value: Expr::Var(var), level: self.level, is_closed });
    }

    /// A variable in scope that the source does not name.
    pub fn fresh_variable(&mut self, ty: &Type, span: Span) -> ast::Ident {
        let name = ast::Ident::local(span, self.anonymous, LocalId(self.local().0));
        self.bind_variable(&name, ty.clone(), false);
        name
    }

    pub(super) fn must_be_lifted(&mut self, rep: RepId, span: Span, why: MustBeLifted) {
        if rep != RepId::LIFTED {
            self.pending.lifted_bindings.push((rep, span, why));
        }
    }

    pub(super) fn finish_lifted_bindings(&mut self) {
        let mut reported = FxHashSet::default();
        for (rep, span, why) in std::mem::take(&mut self.pending.lifted_bindings) {
            let (code, place) = match why {
                _ if self.program.tables[rep].is_lifted() || !reported.insert(span) => continue,
                MustBeLifted::TopLevel => (48099, "at the top level"),
                MustBeLifted::Recursive => (20185, "recursively"),
                MustBeLifted::Lazy => (17879, "by a lazy pattern"),
                MustBeLifted::InCommand => (55287, "in a command"),
                MustBeLifted::InStatement => (55287, "by a statement"),
                MustBeLifted::InApplicative => (18872, "in one of the actions that `ApplicativeDo` joins"),
                MustBeLifted::Overloaded => (20036, "with a class constraint"),
            };
            self.error(span, code, format!("a variable of an unlifted type cannot be bound {place}"));
        }
    }

    /// Checks the signatures, and brings the variables that have complete ones into scope.
    pub fn annotations<'b>(&mut self, bindings: &'b ast::Bindings, is_top_level: bool) -> Annotations<'b> {
        let mut annotations = Annotations { is_top_level, ..Annotations::pragmas_of(bindings) };
        self.note_pragmas(bindings);
        for signature in &bindings.signatures {
            let SignatureKind::Type(names, written) = &signature.kind else { continue };
            if has_wildcard(written) {
                annotations.partial.extend(names.iter().map(|name| (name.target, written)));
                continue;
            }
            let checked = self.check_signature(written, None, Place::Term);
            self.warn_of_simplifiable_constraints(&checked.ty, checked.span);
            for name in names {
                self.bind_variable(name, checked.ty.clone(), !checked.ty.has(Flags::VARIABLE));
                annotations.signatures.insert(name.target, checked.clone());
            }
        }
        annotations
    }

    /// Implicit parameters enter a level, which the caller leaves at the end of their scope.
    pub(super) fn local_bindings(&mut self, bindings: &ast::Bindings) -> Vec<Group> {
        let start = self.usages.now();
        let annotations = self.annotations(bindings, false);
        let mut groups: Vec<_> =
            bindings.groups.iter().flat_map(|group| self.binding_group(group, &annotations)).collect();
        self.check_specialisations(bindings);
        groups.extend(self.implicit_bindings(&bindings.implicit_params));
        self.usages.unrestrict(start);
        groups
    }

    fn implicit_bindings(&mut self, bindings: &[ast::ImplicitBinding]) -> Vec<Group> {
        let check = |binding: &ast::ImplicitBinding| {
            let ty = self.lifted_meta();
            let value = self.check_expr(&binding.value, &ty);
            (implicit_parameter(binding.name, ty), self.con(wired::implicit_parameter(), [value]))
        };
        let values: Vec<_> = bindings.iter().map(check).collect();
        if !values.is_empty() {
            self.enter();
            let scope = self.current_scope();
            self.proofs.forbid_bindings(scope);
        }
        values.into_iter().map(|(constraint, value)| single(self.assume(constraint), value)).collect()
    }

    /// Checks one strongly connected component.
    pub fn binding_group(&mut self, group: &ast::BindingGroup, annotations: &Annotations) -> Vec<Group> {
        if let (false, [only]) = (group.is_recursive, &group.bindings[..]) {
            let bindings = self.check_or_infer(&[only], false, annotations).into_iter();
            return bindings.map(|binding| Group { is_recursive: false, bindings: vec![binding] }).collect();
        }
        // A signature breaks a cycle: its variable can be used, polymorphically, before it has been checked.
        let mut definers = FxHashMap::default();
        for (position, binding) in group.bindings.iter().enumerate() {
            binding.for_each_binder(&mut |name| {
                let is_declared =
                    matches!(binding.kind, BindingKind::Synonym(_)) && self.env.declaration(name.name()).is_some();
                if !annotations.signatures.contains_key(&name.target) && !is_declared {
                    definers.insert(name.target, position);
                }
            });
        }
        let uses =
            |position: usize| group.bindings[position].uses.iter().filter_map(|target| definers.get(target).copied());
        let mut bindings = vec![];
        for component in rhc_span::components(group.bindings.len(), uses) {
            let members: Vec<_> = component.members.iter().map(|&position| &group.bindings[position]).collect();
            bindings.extend(self.check_or_infer(&members, component.is_cyclic, annotations));
        }
        for binding in &group.bindings {
            binding.for_each_binder(&mut |name| {
                if let Var::Local(local) = var_of(name) {
                    self.must_be_lifted(self.program.tables[local].rep, binding.span, MustBeLifted::Recursive);
                }
            });
        }
        vec![Group { is_recursive: true, bindings }]
    }

    fn check_or_infer(
        &mut self,
        members: &[&ast::Binding],
        is_recursive: bool,
        annotations: &Annotations,
    ) -> Vec<Binding> {
        let mut values = vec![];
        for member in members {
            match &member.kind {
                BindingKind::Synonym(synonym) => self.define_synonym(synonym, member.span),
                _ => values.push(*member),
            }
        }
        let bindings = match values[..] {
            [] => vec![],
            [ast::Binding { kind: BindingKind::Function { name, clauses }, span, .. }]
                if let Some(signature) = annotations.signatures.get(&name.target) =>
            {
                let outside = self.mark();
                let rhs = self.against_signature(signature, |this, rho| {
                    if this.mark() != outside {
                        this.suspect_context(signature.span);
                    }
                    this.function_body(name.symbol, clauses, *span, rho, signature.span)
                });
                vec![Binding::Value {
                    var: var_of(name),
                    inline: annotations.inline(name.target, &rhs, clauses[0].patterns.len()),
                    rhs,
                }]
            }
            _ => self.infer_bindings(&values, is_recursive, annotations),
        };
        if !annotations.is_top_level {
            self.note_local_bindings(&values, annotations);
        }
        let is_strict_variable = self.has(Extension::Strict) && !annotations.is_top_level;
        match (&values[..], is_strict_variable) {
            ([ast::Binding { kind: BindingKind::Function { clauses, .. }, span, .. }], true)
                if clauses[0].patterns.is_empty() =>
            {
                bindings.into_iter().map(|binding| self.made_strict(binding, *span)).collect()
            }
            _ => bindings,
        }
    }

    fn made_strict(&self, binding: Binding, span: Span) -> Binding {
        let Binding::Value { var: Var::Local(local), rhs, .. } = binding else { return binding };
        Binding::Pattern {
            span,
            pattern: Pattern::Bang(Box::new(bind(local))),
            rep: self.program.tables[local].rep,
            rhs,
        }
    }

    pub fn check_function(&mut self, name: Symbol, clauses: &[ast::Clause], span: Span, signature: &Signature) -> Expr {
        self.against_signature(signature, |this, rho| this.function_body(name, clauses, span, rho, signature.span))
    }

    fn function_body(&mut self, name: Symbol, clauses: &[ast::Clause], span: Span, rho: &Type, source: Span) -> Expr {
        let (site, expected) = (MatchSite::Function(rhc_syntax::plain_spelling(name)), Expected::Check(rho.clone()));
        let check = |this: &mut Self| this.function(clauses, site, span, &expected);
        self.demanding(rho, source, Demand::Signature, |this| this.taking_blame(check))
    }
}
