//! The commands that ask about types and declarations.

use crate::context::{Text, plain_import};
use crate::generated::{At, INPUT, value};
use crate::machine::{Done, refuse};
use crate::{Repl, say};
use rhc_driver::{Draft, Session, View};
use rhc_span::{Name, Namespace};
use rhc_syntax::Extension;
use rhc_syntax::ast::{Expr, ExprKind, Fixity, Ident, Target};
use rustc_hash::FxHashSet;

/// The name that an expression is, if it is no more than that.
fn as_name(expr: &Expr) -> Option<&Ident> {
    match &expr.kind {
        ExprKind::Paren(inner) => as_name(inner),
        ExprKind::Var(name) | ExprKind::Con(name) => Some(name),
        _ => None,
    }
}

/// Where a name is defined, as `:info` says it.
fn place(session: &Session, name: Name) -> String {
    let loaded = session.loaded(name.module().name()).filter(|loaded| loaded.module == name.module());
    let position = loaded
        .and_then(|loaded| Some(loaded.source.position(loaded.top_level.as_ref()?.definitions.get(&name)?.start)));
    match position {
        Some(position) => format!("-- Defined at {}:{}:{}", position.file, position.line, position.column),
        None if rhc_span::builtin::prompt_number(name.module()).is_some() => "-- Defined at <interactive>".into(),
        None => format!("-- Defined in ‘{}’", name.module()),
    }
}

impl Repl<'_> {
    /// Looks at the prompt's scope, with the modules that `text` qualifies names by.
    pub fn view<T>(&mut self, text: &str, look: impl FnOnce(&mut View) -> T) -> Done<T> {
        let draft = self.draft(&Text::argument(text), Vec::new());
        Ok(self.session.inspect(draft, look)?)
    }

    /// `:type [+d] e`
    pub fn show_type(&mut self, argument: &str) -> Done {
        let defaulted = argument.strip_prefix("+d ");
        let argument = defaulted.unwrap_or(argument).trim();
        let text = Text::argument(argument);
        let expr = self.parse(&text, rhc_syntax::parse_expression)?;
        let mut ty = match (defaulted, as_name(&expr)) {
            (Some(_), _) => self.type_by_binding(&text, &expr, true).ok().flatten(),
            (None, Some(name)) => self.view(argument, |view| declared_type(view, name))?,
            (None, None) => None,
        };
        if ty.is_none() {
            ty = self.type_by_binding(&text, &expr, false)?;
        }
        ty.into_iter().for_each(|ty| say(format!("{argument} :: {ty}")));
        Ok(())
    }

    /// With the monomorphism restriction, constrained variables get their defaults.
    fn type_by_binding(&mut self, text: &Text, expr: &Expr, defaults: bool) -> Done<Option<String>> {
        let at = At(text.span());
        let binding = if defaults { at.define(INPUT, expr.clone()) } else { at.input(expr.clone()) };
        let mut draft = Draft { is_tentative: defaults, ..self.draft(text, vec![binding]) };
        draft.flags.force(Extension::AllowAmbiguousTypes, true);
        draft.flags.force(Extension::FlexibleContexts, true);
        if defaults {
            draft.flags.force(Extension::MonomorphismRestriction, true);
        }
        let name = value(draft.module, INPUT);
        self.session.compile(draft)?;
        let mut draft = self.draft(text, Vec::new());
        draft.seen.push(name.module());
        let look =
            |view: &mut View| if defaults { view.inspector.type_of(name) } else { view.inspector.result_of(name) };
        Ok(self.session.inspect(draft, look)?)
    }

    fn ask_of_type<T>(
        &mut self,
        argument: &str,
        ask: impl FnOnce(&mut View) -> Result<T, Vec<rhc_span::Diagnostic>>,
    ) -> Done<T> {
        let text = Text::argument(argument);
        let mut draft = self.draft(&text, Vec::new());
        draft.prompt.question = Some(self.parse(&text, rhc_syntax::parse_type)?);
        let answer = self.session.inspect(draft, ask)?;
        Ok(answer.map_err(|errors| self.session.report(&text.0, &errors).expect_err("errors are a failure"))?)
    }

    /// `:kind[!] t`
    pub fn show_kind(&mut self, argument: &str, normalises: bool) -> Done {
        let kinded = self.ask_of_type(argument, |view| view.inspector.kind())?;
        say(format!("{argument} :: {}", kinded.kind));
        if normalises {
            say(format!("= {}", kinded.normal_form));
        }
        Ok(())
    }

    /// `:instances t`
    pub fn show_instances(&mut self, argument: &str) -> Done {
        let instances = self.ask_of_type(argument, |view| {
            let mut classes: Vec<_> = view.instances().into_iter().map(|(class, _)| class).collect();
            classes.retain(|&class| view.scope.can_name(class));
            classes.sort_unstable_by_key(|class| (class.symbol(), *class));
            classes.dedup();
            view.inspector.instances(&classes)
        })?;
        instances.into_iter().for_each(|(name, text)| say(format!("{text} {}", place(&self.session, name))));
        Ok(())
    }

    /// `:info[!] name ...`. With `!` it lists instances for types that are out of scope too.
    pub fn show_info(&mut self, argument: &str, lists_all: bool) -> Done {
        if argument.is_empty() {
            return refuse("`:info` needs a name");
        }
        for word in argument.split_whitespace() {
            let names = self.meanings(word)?;
            let entries = self.view(word, |view| {
                let mut outermost = names.clone();
                outermost.retain(|&name| view.inspector.parent(name).is_none_or(|parent| !names.contains(&parent)));
                outermost.into_iter().map(|name| information(view, name, lists_all)).collect::<Vec<_>>()
            })?;
            for (name, text) in entries.into_iter().flatten() {
                let gap = if text.contains('\n') {
                    "\n  \t"
                } else if text.contains(" :: ") {
                    " \t"
                } else {
                    " "
                };
                say(name.map_or(text.clone(), |name| format!("{text}{gap}{}", place(&self.session, name))));
            }
        }
        Ok(())
    }

    /// `:browse [[*]M]`
    pub fn browse(&mut self, argument: &str) -> Done {
        let latest = self.context.entries.last().map(|entry| (entry.import.module.symbol, entry.is_opened));
        let named =
            (!argument.is_empty()).then(|| (argument.trim_start_matches('*').into(), argument.starts_with('*')));
        let Some((module, is_opened)) = named.or(latest) else { return refuse("`:browse` needs a module") };
        let whole = self.session.loaded(module).and_then(|loaded| loaded.top_level.clone()).filter(|_| is_opened);
        let exports = match whole {
            Some(top_level) => top_level.own.clone(),
            None => self.session.exports(&plain_import(module))?,
        };
        let all: FxHashSet<_> = exports.names().collect();
        let outermost = exports.entities().iter().filter(|entity| entity.parent.is_none_or(|it| !all.contains(&it)));
        self.show_declarations(&outermost.map(|entity| entity.name).collect::<Vec<_>>())
    }

    pub fn show_declarations(&mut self, names: &[Name]) -> Done {
        self.view("", |view| {
            for &name in names {
                let is_type = name.namespace() == Namespace::Type;
                let text = if is_type { view.inspector.declaration(name) } else { view.inspector.signature(name) };
                text.into_iter().for_each(say);
            }
        })
    }
}

fn declared_type(view: &mut View, written: &Ident) -> Option<String> {
    let mut names = match written.target {
        Target::Global(name) => vec![name],
        _ => view.scope.meanings(written.qualifier, written.symbol),
    };
    names.retain(|name| name.namespace() != Namespace::Type);
    if let [name] = names[..] { view.inspector.type_of(name) } else { None }
}

/// The lines about one entity, each with the name whose place goes after it.
fn information(view: &mut View, name: Name, lists_all: bool) -> Vec<(Option<Name>, String)> {
    let mut lines: Vec<_> = view.inspector.declaration(name).map(|text| (Some(name), text)).into_iter().collect();
    let (fixity, symbol) = (view.scope.fixity(name), name.symbol());
    if fixity != Fixity::default() {
        let quote = if rhc_syntax::is_operator(symbol.as_str()) { "" } else { "`" };
        lines.push((None, format!("{fixity} {quote}{symbol}{quote}")));
    }
    for (owner, heads) in if name.namespace() == Namespace::Type { view.instances() } else { Vec::new() } {
        for head in heads.iter().filter(|head| owner == name || head.constructors.contains(&Some(name))) {
            if lists_all || view.inspector.can_name_instance(head.name) {
                lines.extend(view.inspector.declaration(head.name).map(|text| (Some(head.name), text)));
            }
        }
    }
    lines
}
