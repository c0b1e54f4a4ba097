//! The kinds and parameters of declared types, from their signatures or by inference.

// Note [Two passes over a group]
// `data T f a = MkT (f a)` is first checked with `T :: k1 -> k2 -> Type`, only to find the unknowns. Generalising gives
// `T :: forall {k}. (k -> Type) -> k -> Type`. The body is then checked again, now with `T`'s kind argument in place,
// just as if that had been its standalone signature.

use crate::prelude::*;
use crate::written::Quantified;
use ast::TypeDeclKind;

/// What is known of a type before its body has been checked.
#[derive(Clone)]
pub(super) struct Header {
    pub name: Name,
    pub kind: Type,
    pub variables: Vec<Binder>,
    /// The user's names for the variables.
    pub names: Vec<(LocalId, usize)>,
    /// Under `variables`.
    pub result_kind: Type,
}

/// A header whose variables are skolems in scope.
pub(super) struct Opened {
    pub variables: Vec<Type>,
    pub telescope: Telescope,
    pub result_kind: Type,
}

/// A header whose kinds are still being inferred.
pub(super) struct Draft<'m> {
    pub decl: &'m ast::TypeDecl,
    /// Every variable that has a name, those of an enclosing class included.
    pub named: Vec<(LocalId, Type)>,
    parameters: Vec<Type>,
    pub result_kind: Type,
}

fn result_annotation(decl: &ast::TypeDecl) -> Option<&ast::Type> {
    match &decl.kind {
        TypeDeclKind::Data(data) => data.kind.as_ref(),
        TypeDeclKind::Family(family) => {
            family.result_kind.as_ref().or(family.result_variable.as_ref().and_then(|result| result.kind.as_ref()))
        }
        TypeDeclKind::Synonym(body) => match &body.without_parens().kind {
            ast::TypeKind::Kinded(_, kind) => Some(kind),
            _ => None,
        },
        TypeDeclKind::Class(_) => None,
    }
}

fn is_open_family(decl: &ast::TypeDecl) -> bool {
    let TypeDeclKind::Family(family) = &decl.kind else { return false };
    matches!(family.flavour, ast::FamilyFlavour::Data | ast::FamilyFlavour::Open)
}

/// The kind of something with these variables: an arrow for each parameter that no later kind depends on.
pub(super) fn kind_from(variables: &[Quantified], result: &Type) -> Type {
    variables.iter().rev().fold(result.zonk(), |body, Quantified { variable, visibility, .. }| {
        match (variable.variable_id(), variable.as_variable()) {
            (Some(id), Some((_, kind))) if *visibility == Visibility::Required && !body.mentions(id) => {
                Type::function(kind.zonk(), body)
            }
            _ => Telescope::new([(variable, *visibility)]).quantify(&body),
        }
    })
}

impl Draft<'_> {
    pub fn monomorphic_kind(&self) -> Type {
        let kinds = self.parameters.iter().filter_map(|parameter| Some(parameter.as_variable()?.1.clone()));
        Type::functions(kinds, self.result_kind.clone())
    }
}

impl Checker<'_> {
    /// Whether the header alone gives the kind: a complete user-supplied kind.
    pub(super) fn has_complete_kind(&self, decl: &ast::TypeDecl) -> bool {
        let has_result = match &decl.kind {
            TypeDeclKind::Data(_) | TypeDeclKind::Class(_) => true,
            _ => result_annotation(decl).is_some(),
        };
        let is_annotated = has_result && decl.head.parameters.iter().all(|parameter| parameter.kind.is_some());
        is_open_family(decl) || is_annotated && self.has(Extension::CUSKs) && self.has(Extension::PolyKinds)
    }

    /// `inherited` are the variables of the class that an associated family belongs to.
    pub(super) fn draft<'m>(&mut self, decl: &'m ast::TypeDecl, inherited: &[(LocalId, Type)]) -> Draft<'m> {
        let mut named = inherited.to_vec();
        for name in &decl.head.implicit {
            named.push((name.local_id(), self.bind_type_variable(name, None, true)));
        }
        let mut parameters = vec![];
        for ast::TypeBinder { name, kind, .. } in &decl.head.parameters {
            let shared = inherited.iter().find(|(id, _)| *id == name.local_id()).map(|(_, variable)| variable.clone());
            let variable = shared.clone().unwrap_or_else(|| self.bind_type_variable(name, kind.as_ref(), true));
            let demanded = match (&shared, kind) {
                (Some(_), Some(kind)) => Some(self.check_kind(kind)),
                (None, None) if is_open_family(decl) => Some(wired::star()),
                _ => None,
            };
            demanded.into_iter().for_each(|kind| {
                _ = self.unify_kinds(variable.clone(), &self.env.kind_of(&variable), &kind, name.span)
            });
            named.push((name.local_id(), variable.clone()));
            parameters.push(variable);
        }
        let result_kind = match (result_annotation(decl), &decl.kind) {
            (Some(kind), _) => self.check_kind(kind),
            (_, TypeDeclKind::Class(_)) => wired::constraint(),
            (_, TypeDeclKind::Data(data))
                if data.flavour == ast::DataFlavour::Newtype && self.has(Extension::UnliftedNewtypes) =>
            {
                self.open_kind()
            }
            (_, TypeDeclKind::Data(_)) => wired::star(),
            _ if is_open_family(decl) => wired::star(),
            _ => self.kind_meta(),
        };
        Draft { decl, named, parameters, result_kind }
    }

    /// Quantifies over what is left unknown. The draft was made one level deeper than the current one.
    pub(super) fn generalise_draft(&mut self, draft: &Draft) -> Header {
        let name = draft.decl.head.name;
        let mut mentioned = Variables::of(&draft.parameters);
        mentioned.add(&draft.result_kind);
        let (mut specified, mut seen) = (vec![], FxHashMap::default());
        for (id, variable) in draft.named.iter().filter(|(_, variable)| mentioned.contains(variable)) {
            if *seen.entry(variable.variable_id()).or_insert(*id) != *id {
                self.error(name.span, 17370, format!("two type variables of `{name}` would have to be the same"));
            }
            if !draft.parameters.contains(variable) {
                specified.push(Quantified {
                    variable: variable.clone(),
                    visibility: Visibility::Specified,
                    id: Some(*id),
                });
            }
        }
        let required =
            |variable: &Type| Quantified { variable: variable.clone(), visibility: Visibility::Required, id: None };
        specified.extend(draft.parameters.iter().map(required));
        // An associated family may depend on a kind variable that was inferred for its class.
        let is_unnamed =
            |variable: &&Type| variable.as_skolem().is_some() && !seen.contains_key(&variable.variable_id());
        let inferred =
            |variable: &Type| Quantified { variable: variable.clone(), visibility: Visibility::Inferred, id: None };
        let named = mentioned.list.iter().filter(is_unnamed).map(inferred).chain(specified).collect();
        let all = self.generalise_kinds(named, [&draft.result_kind]);
        let tail = all.iter().skip(all.len().saturating_sub(draft.parameters.len())).map(|one| &one.variable);
        if !tail.eq(&draft.parameters) && seen.len() >= draft.parameters.len() {
            self.error(
                name.span,
                97739,
                format!("the kind of `{name}` cannot be written: a variable is used before it is bound"),
            );
        }
        self.header_of(name.name(), kind_from(&all, &draft.result_kind), &all, &draft.named, &draft.result_kind)
    }

    fn header_of(
        &self,
        name: Name,
        kind: Type,
        all: &[Quantified],
        named: &[(LocalId, Type)],
        result_kind: &Type,
    ) -> Header {
        let positions: FxHashMap<_, _> =
            all.iter().enumerate().map(|(position, one)| (one.variable.variable_id(), position)).collect();
        let names =
            named.iter().filter_map(|(id, variable)| Some((*id, *positions.get(&variable.variable_id())?))).collect();
        let telescope = Quantified::telescope(all);
        Header { name, kind, names, result_kind: telescope.close(result_kind), variables: telescope.binders }
    }

    /// Lines the written parameters up with a standalone kind signature.
    pub(super) fn header_from_signature(&mut self, decl: &ast::TypeDecl, signature: &Type) -> Header {
        let (mut all, mut named) = (vec![], vec![]);
        let result_kind = self.with_kinds_solved(|this| {
            for name in &decl.head.implicit {
                named.push((name.local_id(), this.bind_type_variable(name, None, true)));
            }
            let mut kind = signature.clone();
            for ast::TypeBinder { name, kind: written, .. } in &decl.head.parameters {
                kind = this.take_invisible(kind, 0, &mut all, name.span);
                let Some((variable, rest)) = this.take_parameter(&kind, name.symbol, name.span) else {
                    this.error(
                        decl.span,
                        5989,
                        format!("`{}` has more parameters than its kind allows", decl.head.name),
                    );
                    return wired::star();
                };
                if let Some(written) = written {
                    let written = this.check_kind(written);
                    this.unify_kinds(variable.clone(), &written, &this.env.kind_of(&variable), name.span);
                }
                this.types.variables.insert(name.local_id(), variable.clone());
                named.push((name.local_id(), variable.clone()));
                all.push(Quantified { variable, visibility: Visibility::Required, id: None });
                kind = rest;
            }
            let written = result_annotation(decl).map(|kind| this.check_kind(kind));
            kind = this.take_invisible(
                kind,
                written.as_ref().map_or(0, |kind| kind.split_foralls().0.len()),
                &mut all,
                decl.span,
            );
            if matches!(decl.kind, TypeDeclKind::Class(_)) && kind.has_family() {
                this.error(decl.span, 80768, "the kind of a class must end in `Constraint` itself, not in a family");
            }
            let demanded = match (&decl.kind, written) {
                (TypeDeclKind::Class(_), _) => Some(wired::constraint()),
                (TypeDeclKind::Data(_), None) => Some(this.open_kind()),
                (_, written) => written,
            };
            demanded.into_iter().for_each(|demanded| this.unify(&kind, &demanded, decl.span));
            kind
        });
        let mut seen = FxHashSet::default();
        if !named
            .iter()
            .take(decl.head.implicit.len())
            .filter_map(|(_, variable)| variable.variable_id())
            .all(|id| seen.insert(id))
        {
            self.error(
                decl.span,
                17370,
                format!("two type variables of `{}` would have to be the same", decl.head.name),
            );
        }
        self.header_of(decl.head.name.name(), signature.clone(), &all, &named, &result_kind)
    }

    /// Makes variables of all but `kept` of the invisible binders of a kind.
    fn take_invisible(&mut self, mut kind: Type, kept: usize, all: &mut Vec<Quantified>, span: Span) -> Type {
        loop {
            kind = match kind.view() {
                Shape::Forall(binder, body) if kind.split_foralls().0.len() > kept => {
                    let variable = self.skolem_at(self.level, binder.name, binder.kind.clone(), span);
                    all.push(Quantified { variable: variable.clone(), visibility: binder.visibility, id: None });
                    body.instantiate(&[variable])
                }
                Shape::Qualified(_, body) if kept == 0 => body.clone(),
                _ => return kind,
            };
        }
    }

    fn take_parameter(&mut self, kind: &Type, name: Symbol, span: Span) -> Option<(Type, Type)> {
        let (own, rest) = match kind.view() {
            Shape::Fun(_, own, rest) | Shape::Forall(Binder { kind: own, .. }, rest) => (own, rest),
            _ => return None,
        };
        let variable = self.skolem_at(self.level, name, own.clone(), span);
        Some((variable.clone(), rest.instantiate(&[variable])))
    }

    /// Makes variables for the arguments that a data type's result kind still takes, and gives the kind that is left.
    pub(super) fn eta_expand(&mut self, mut kind: Type, all: &mut Vec<Quantified>, span: Span) -> Type {
        loop {
            kind = self.take_invisible(kind, 0, all, span);
            let Some((variable, rest)) = self.take_parameter(&kind, "a".into(), span) else { return kind };
            all.push(Quantified { variable, visibility: Visibility::Required, id: None });
            kind = rest;
        }
    }

    pub(super) fn open_header(&mut self, header: &Header, span: Span) -> Opened {
        let variables = self.skolems_for(&header.variables, span);
        self.types.variables.extend(header.names.iter().map(|&(id, position)| (id, variables[position].clone())));
        let telescope = Telescope::new(variables.iter().zip(header.variables.iter().map(|binder| binder.visibility)));
        Opened { result_kind: header.result_kind.instantiate(&variables), variables, telescope }
    }
}

impl Header {
    /// With the roles that anything but a data type has.
    pub fn tycon(&self, body: TyConBody) -> TyCon {
        let roles = vec![Role::Nominal; self.variables.len()];
        TyCon { name: self.name, kind: self.kind.clone(), variables: self.variables.clone(), roles, body }
    }
}
