//! The questions that a running splice asks. `Language.Haskell.TH.Run` is the other end.

use super::reify_type::Reifier;
use crate::environment::Search;
use crate::matching::Unifier;
use crate::prelude::*;
use crate::written::Wildcards;
use rhc_quote::{Quoter, Tree, node};
use rhc_rename::Renamer;
use rhc_syntax::{is_constructor_name, is_operator};

pub(super) fn first_error(said: Vec<Diagnostic>) -> String {
    said.into_iter().find(Diagnostic::is_error).map(|error| error.message).unwrap_or_default()
}

impl Checker<'_> {
    pub(super) fn answer(
        &mut self,
        renamer: &mut Renamer,
        request: &str,
        argument: &Tree,
        span: Span,
    ) -> Result<Tree, String> {
        match request {
            "LookupName" if let [is_type, name] = argument.parts().1 => {
                let found = self.meaning(renamer, name, is_type.parts().0 == "True", span)?;
                Ok(found.map(|name| Quoter::new(self.options.extensions, LocalId(u32::MAX)).name(&name)).into())
            }
            "Reify" if argument.text() == "->" => Ok(Reifier::arrow(argument)),
            "Reify" | "Type" | "Roles" | "Strictness" => {
                let name = self.subject_of(renamer, argument, span)?;
                let mut reifier = Reifier::new(self, name.target);
                let missing = || {
                    format!(
                        "`{}` cannot be reified here, as its declaration group has not been checked yet",
                        argument.text()
                    )
                };
                let unsuitable = |what| format!("`{}` is not {what}", argument.text());
                match (request, reifier.declaration(name.target).ok_or_else(missing)?) {
                    ("Reify", declaration) => Ok(reifier.info(name, argument, &declaration)),
                    ("Type", declaration) => Ok(reifier.type_of(name, &declaration)),
                    ("Roles", Declaration::TyCon(tycon)) => Ok(Reifier::roles(&tycon)),
                    ("Strictness", Declaration::DataCon(con)) => Ok(Reifier::strictness(&con)),
                    ("Roles", _) => Err(unsuitable("a type, so it has no roles")),
                    _ => Err(unsuitable("a data constructor")),
                }
            }
            "Fixity" if argument.text() == "->" => Ok(node!(Just, node!(Fixity, Tree::Int(-1), node!(InfixR)))),
            "Fixity" => {
                let name = self.subject_of(renamer, argument, span)?;
                Ok(renamer.declared_fixity(name.target).map(Tree::from).into())
            }
            "Instances" => self.instances(renamer, argument, span),
            "Annotations" => self.offer_annotations(renamer, argument, span).map(Tree::from),
            "TopDecls" if self.source.local_count > 0 => Err("a typed splice cannot use `addTopDecls` in rhc".into()),
            "TopDecls" => {
                let decls = self.unquoting(renamer, span, |unquoter| unquoter.declarations(argument))?;
                renamer.add_declarations(decls).map(Tree::from)
            }
            "Location" => self.staged().host.answer(request, argument, self.staged().location),
            "Finalizer" => {
                renamer.expect_finalizer(span);
                Ok((Tree::Int(span.start.into()), Tree::Int(span.end.into())).into())
            }
            "Resume" if let [start, end] = argument.parts().1 => {
                let [start, end] = [start, end].map(|offset| offset.integer().try_into().unwrap_or_default());
                self.staged().location = Span::new(start, end);
                renamer.resume(Some(Span::new(start, end)));
                Ok(().into())
            }
            "Extensions" => {
                let enabled = Extension::ALL.iter().filter(|&&extension| self.has(extension));
                Ok(enabled.map(|&it| Tree::from(if it == Extension::CPP { "Cpp" } else { it.name() })).collect())
            }
            _ => {
                let staging = self.staged();
                staging.stateful = staging.stateful.or((request == "State").then_some(span));
                staging.host.answer(request, argument, span)
            }
        }
    }

    /// What a name means as a type or as a value, by its spelling.
    fn meaning(
        &mut self,
        renamer: &mut Renamer,
        name: &Tree,
        is_type: bool,
        span: Span,
    ) -> Result<Option<ast::Ident>, String> {
        let text = name.text();
        let namespace = match (is_type, is_constructor_name(&text)) {
            (true, is_large) => (is_large || is_operator(&text)).then_some(Namespace::Type),
            (false, true) => Some(Namespace::Constructor),
            (false, false) => Some(Namespace::Value),
        };
        let name =
            self.unquoting(renamer, span, |unquoter| unquoter.any_name(name, namespace.unwrap_or(Namespace::Value)))?;
        match name.target {
            Target::Global(_) => Ok(Some(name)),
            // A finalizer may ask about a variable whose scope has ended.
            Target::Local(id) if self.terms.contains_key(&name.target) || self.types.variables.contains_key(&id) => {
                Ok(Some(name))
            }
            _ => renamer.meaning(name, namespace).map_err(first_error),
        }
    }

    /// A name that does not say which it is means a type before a constructor, and a value before a type variable.
    pub(super) fn subject_of(&mut self, renamer: &mut Renamer, name: &Tree, span: Span) -> Result<ast::Ident, String> {
        let prefers_type = is_constructor_name(&name.text());
        let found = match self.meaning(renamer, name, prefers_type, span)? {
            None => self.meaning(renamer, name, !prefers_type, span)?,
            found => found,
        };
        found.ok_or_else(|| format!("`{}` cannot be reified, as it is not in scope", name.text()))
    }

    /// The instances that unify with a class or family, applied to types.
    fn instances(&mut self, renamer: &mut Renamer, head: &Tree, span: Span) -> Result<Tree, String> {
        let mut written = ast::SigType::new(self.unquoting(renamer, span, |unquoter| unquoter.ty(head))?);
        renamer.asked_type(&mut written).map_err(first_error)?;
        let mut said = vec![];
        let checked = self.in_splice_module(renamer, &mut said, |inner| {
            inner.with_kinds_solved(|inner| {
                inner.bind_quantified(&written.implicit, &[], false);
                inner.with_wildcards(Wildcards::Silent, |inner| inner.infer_type(&written.body, false))
            })
        });
        let ((ty, kind), _) = checked.ok_or_else(|| first_error(said))?;
        let (ty, whole) = (ty.head_normal(), self.env.show(&ty));
        let (Shape::Con(owner, arguments) | Shape::Family(owner, arguments)) = ty.shape() else {
            return Err(format!("{whole} is not a class or a family applied to types"));
        };
        let tycon = self.env.tycon(*owner);
        match tycon.body {
            TyConBody::Class(_) if matches!(kind.view(), Shape::Fun(..)) => {
                return Err(format!("{whole} has too few arguments"));
            }
            TyConBody::Class(_) | TyConBody::Family(_) | TyConBody::DataFamily { .. } => {}
            _ => return Err(format!("{whole} is not a class or a family applied to types")),
        }
        let unifies = |variables: &[Binder], patterns: &[Type]| {
            let (patterns, count) = (self.freshen(variables, patterns).0, patterns.len().min(arguments.len()));
            Unifier::free(&self.env).all(&patterns[..count], &arguments[..count])
        };
        let candidates = self.env.candidate_instances(*owner, arguments, Search::Unifying);
        let fitting = candidates.into_iter().filter(|&name| match self.env.declaration(name) {
            Some(Declaration::Instance(instance)) => unifies(&instance.variables, &instance.arguments),
            Some(Declaration::FamilyInstance(instance)) => {
                unifies(&instance.equation.variables, &instance.equation.arguments)
            }
            _ => false,
        });
        Ok(fitting.filter_map(|name| Reifier::new(self, Target::Global(name)).instance(name)).collect())
    }
}
