//! Answers to the prompt's questions about types, declarations and values.

mod declaration;
mod value;

pub use value::{Heap, Object, Showing};

use crate::Options;
use crate::prelude::*;
use crate::solve::Lookup;
use crate::written::Wildcards;
use rhc_rename::Renamed;
use rhc_types::{Imports, Interface, Printer};

/// Sees what a module of the prompt sees, and writes types as they would be written there.
pub struct Inspector<'a> {
    checker: Checker<'a>,
    /// `-fprint-explicit-foralls`
    pub shows_foralls: bool,
}

/// What `:kind` says.
pub struct Kinded {
    pub kind: String,
    pub normal_form: String,
}

impl<'a> Inspector<'a> {
    pub fn new(module: &'a Renamed, options: Options, imports: &'a dyn Imports) -> Self {
        Self { checker: Checker::new(module.context.clone(), options, imports), shows_foralls: false }
    }

    fn printing<T>(&self, action: impl FnOnce(&mut Printer) -> T) -> T {
        let Checker { env, source, .. } = &self.checker;
        let spell = |name| if is_unknown_type(name) { name.symbol().to_string() } else { source.scope.spelling(name) };
        let kind_of = |name| env.find_kind(name);
        action(&mut Printer::for_prompt(&kind_of, &spell, self.checker.has(Extension::StarIsType)))
    }

    /// Opens the outer `forall`s, naming the variables as a person would. Representations become the usual ones.
    fn opened(&mut self, ty: &Type) -> Type {
        let (binders, body) = ty.split_foralls();
        let is_telling = |binder: &&Binder| binder.visibility == Visibility::Required;
        if self.shows_foralls || binders.iter().any(is_telling) {
            return ty.clone();
        }
        let (mut variables, mut counts) = (vec![], FxHashMap::default());
        let is_taken = |letter: &String| binders.iter().any(|binder| binder.name.as_str() == letter);
        let mut letters = ('a'..='z').map(String::from).filter(|letter| !is_taken(letter));
        for binder in &binders {
            let kind = binder.kind.instantiate(&variables);
            let meta = self.checker.meta(kind.clone());
            if self.checker.default_representation(&meta) {
                variables.push(meta);
                continue;
            }
            let is_anonymous = binder.visibility == Visibility::Inferred && binder.name == self.checker.anonymous;
            let is_repeated = binders.iter().filter(|other| other.name == binder.name).count() > 1;
            let name = match (is_anonymous && kind.is_star()).then(|| letters.next()).flatten() {
                Some(letter) => letter,
                None if is_repeated => {
                    format!("{}{}", binder.name, counts.entry(binder.name).and_modify(|n| *n += 1).or_insert(1))
                }
                None => binder.name.to_string(),
            };
            variables.push(self.checker.skolem_at(0, name.as_str().into(), kind, Span::default()));
        }
        // A method has its own variables under its class's.
        let body = body.instantiate(&variables);
        let (context, inner) = body.split_context();
        if context.is_empty() { body } else { Type::qualified(&context, self.opened(inner)) }
    }

    fn show(&mut self, ty: &Type) -> String {
        let ty = self.opened(&ty.zonk());
        self.printing(|printer| printer.print(&ty))
    }

    fn declared_type(&self, name: Name) -> Option<Type> {
        Some(match self.checker.env.declaration(name)? {
            Declaration::Value(value) => value.ty.clone(),
            Declaration::DataCon(con) => con.ty(),
            Declaration::PatternSynonym(synonym) => crate::declare::builder_type(&synonym),
            _ => return None,
        })
    }

    /// The type of a variable or constructor, as it was declared.
    pub fn type_of(&mut self, name: Name) -> Option<String> {
        Some(self.show(&self.declared_type(name)?))
    }

    /// The type of a function, without its first argument.
    pub fn result_of(&mut self, function: Name) -> Option<String> {
        let ty = self.declared_type(function)?;
        let (binders, body) = ty.split_foralls();
        let (context, body) = body.split_context();
        let Shape::Fun(_, _, result) = body.view() else { return None };
        let binders: Vec<_> = binders.into_iter().cloned().collect();
        Some(self.show(&Type::foralls(&binders, Type::qualified(&context, result.clone()))))
    }

    /// The type that the prompt asks about, and its kind.
    fn question(&mut self) -> Result<(Type, Type), Vec<Diagnostic>> {
        let checker = &mut self.checker;
        let scope = checker.source.scope.clone();
        let question = scope.prompt().and_then(|prompt| prompt.question.as_ref());
        let written = &question.expect("only a module with a question is asked for its answer").body;
        let infer = |checker: &mut Checker| checker.infer_type(written, true);
        let answer = checker.with_kinds_solved(|checker| checker.with_wildcards(Wildcards::Silent, infer));
        let unsolved = std::mem::take(&mut checker.wanted);
        checker.solve_and_report(vec![unsolved]);
        if checker.error_count > 0 { Err(std::mem::take(&mut checker.diagnostics)) } else { Ok(answer) }
    }

    fn generalised(&mut self, ty: &Type) -> Type {
        let free = ty.free_variables();
        Telescope::new(free.list.iter().map(|variable| (variable, Visibility::Inferred))).quantify(ty)
    }

    pub fn kind(&mut self) -> Result<Kinded, Vec<Diagnostic>> {
        let (ty, kind) = self.question()?;
        let (normal, kind) = (self.checker.rewrite(&ty), self.generalised(&kind));
        let normal_form = self.printing(|printer| printer.print(&without_synonyms(&normal)));
        Ok(Kinded { kind: self.show(&kind), normal_form })
    }

    /// The instances of `classes` that hold for the type in question, each with what it needs of that type's wildcards.
    pub fn instances(&mut self, classes: &[Name]) -> Result<Vec<(Name, String)>, Vec<Diagnostic>> {
        let (ty, _) = self.question()?;
        let scheme = self.generalised(&ty);
        let (binders, body) = scheme.split_foralls();
        let unknown = |binder: &&Binder| Binder { name: "w".into(), ..(*binder).clone() };
        let binders: Vec<_> = binders.iter().map(unknown).collect();
        let ty = body.instantiate(&self.checker.skolems_for(&binders, Span::default()));
        Ok(classes.iter().filter_map(|&class| self.instance_for(class, &ty)).collect())
    }

    fn instance_for(&mut self, class: Name, ty: &Type) -> Option<(Name, String)> {
        let checker = &mut self.checker;
        let tycon = checker.env.find_tycon(class).filter(|tycon| tycon.as_class().is_some())?;
        let (last, others) = tycon.variables.split_last()?;
        if others.iter().any(|binder| binder.visibility == Visibility::Required) {
            return None;
        }
        let mut arguments =
            checker.match_types(others, std::slice::from_ref(&last.kind), &[checker.env.kind_of(ty)])?;
        arguments.push(ty.clone());
        let Lookup::Found(instance, _) = checker.lookup_instance(class, &arguments) else { return None };
        let head = Type::con(class, arguments);
        let (_, wanted) = checker.capture(|checker| checker.want(head.clone(), Span::default(), Reason::Syntax("")));
        let (mut context, mut is_possible) = (vec![], true);
        checker.solve(wanted).for_each(true, &mut |wanted| match &wanted.goal {
            Goal::Holds(needed, _) if needed.has(Flags::VARIABLE) => context.push(needed.clone()),
            _ => is_possible = false,
        });
        let shown = self.printing(|printer| printer.print(&Type::qualified(&context, head)));
        is_possible.then(|| (instance.name, format!("instance {shown}")))
    }

    /// An interface for variables that have no source. What is unknown in their types becomes a new abstract type.
    fn declare(&mut self, variables: &[(Symbol, Type)]) -> Interface {
        let (module, checker) = (self.checker.source.module, &mut self.checker);
        for unknown in Variables::of(variables.iter().map(|(_, ty)| ty)).list {
            let Some((stem, kind)) = unknown.as_variable().filter(|_| !checker.default_representation(&unknown)) else {
                continue;
            };
            let numbered = (1..).map(|number| format!("{stem}{number}"));
            let names = [stem.to_string()].into_iter().chain(numbered);
            let mut names = names.map(|text| Name::new(module, Namespace::Type, text.as_str().into()));
            let name = names.find(|&name| checker.env.declaration(name).is_none()).expect("there are many numbers");
            let (kind, body) = (kind.zonk(), TyConBody::Abstract);
            checker.env.declare_tycon(TyCon { name, kind, variables: vec![], roles: vec![], body });
            checker.force(&unknown, Type::constant(name));
        }
        for (symbol, ty) in variables {
            checker.env.declare_value(Name::new(module, Namespace::Value, *symbol), ty.zonk(), ValueSort::Ordinary);
        }
        checker.env.interface()
    }
}

/// Whether a type stands for one that the debugger could not find.
fn is_unknown_type(name: Name) -> bool {
    builtin::prompt_number(name.module()).is_some() && name.symbol().as_str().starts_with(char::is_lowercase)
}

fn without_synonyms(ty: &Type) -> Type {
    if ty.is_star() { ty.clone() } else { with_stack(|| ty.resolved().map_children(|part, _| without_synonyms(part))) }
}
