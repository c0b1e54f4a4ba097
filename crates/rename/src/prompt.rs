//! The scope of the prompt, where each input is a module of its own.

// Note [Each input is a module]
// After `x = 1` and `x = "one"`, two modules `Ghci1` and `Ghci2` each define an `x`, and what was compiled in between
// keeps the first. A later input imports both, and a name with no qualifier means the newest. So shadowing is the one
// thing that the renamer does differently at the prompt.

use crate::entity::{Entity, Exports, Sort, label};
use crate::module::Renamed;
use crate::renamer::Renamer;
use crate::scope::{Candidates, Imported, Scope, Written};
use rhc_span::{Module, Name, Namespace, Span, Symbol, builtin};
use rhc_syntax::ast::{Boxity, Expr, ExprKind, Ident, SigType};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// What an input sees besides its imports.
#[derive(Clone, Default)]
pub struct Prompt {
    /// The modules whose whole top level is in scope, as after `:module *M`.
    pub opened: Vec<Arc<TopLevel>>,
    /// What earlier inputs defined, the newest first.
    pub earlier: Vec<(Module, Arc<Exports>)>,
    /// A type that the user asks about. It is renamed in place.
    pub question: Option<SigType>,
    /// After renaming, the variables that [`Prompt::bound_variables`] stood for.
    pub bound: Vec<Symbol>,
}

/// All that is in scope at the top level of a module.
pub struct TopLevel {
    imports: Vec<Imported>,
    pub own: Arc<Exports>,
    pub definitions: FxHashMap<Name, Span>,
    /// See [`Prompt::bound`].
    pub bound: Vec<Symbol>,
}

const BOUND_VARIABLES: &str = "$bound";

fn whole(module: Symbol, exports: Arc<Exports>) -> Imported {
    let (listed, is_qualified_only) = Default::default();
    Imported { exports, module_name: module, qualifier: module, is_qualified_only, listed, is_hiding: true }
}

impl Prompt {
    /// Stands for `(x, (y, ()))`, with every local variable in scope. Record wildcards hide those from the parser.
    pub fn bound_variables(span: Span) -> Expr {
        Expr::new(span, ExprKind::Hole(BOUND_VARIABLES.into()))
    }
}

impl Renamed {
    pub fn top_level(&self) -> TopLevel {
        let mut own = Exports::default();
        self.context.scope.own.entities().iter().for_each(|entity| own.push(entity.clone()));
        // Nothing opens an input, and its imports would keep all the earlier ones.
        let mut imports =
            if self.context.scope.prompt().is_some() { Vec::new() } else { self.context.scope.imports.clone() };
        let own = Arc::new(own);
        imports.push(whole(self.context.scope.module_name, own.clone()));
        let bound = self.context.scope.prompt().map(|prompt| prompt.bound.clone()).unwrap_or_default();
        TopLevel { imports, own, bound, definitions: self.definition_spans.clone() }
    }
}

impl Exports {
    /// Variables that no source defines, such as those of a breakpoint.
    pub fn of_variables(names: impl IntoIterator<Item = Name>) -> Self {
        let mut exports = Self::default();
        names.into_iter().for_each(|name| exports.push(Entity::new(name, None, Sort::Plain)));
        exports
    }
}

impl Scope {
    pub(crate) fn enter_prompt(&mut self, prompt: Prompt) {
        self.imports.extend(prompt.opened.iter().flat_map(|opened| opened.imports.iter().cloned()));
        self.imports.extend(prompt.earlier.iter().map(|(module, exports)| whole(module.name(), exports.clone())));
        self.prompt = Some(prompt);
    }

    pub fn prompt(&self) -> Option<&Prompt> {
        self.prompt.as_ref()
    }

    /// What the newest input that defines this spelling made of it. See Note [Each input is a module].
    pub(crate) fn newest(&self, namespace: Namespace, label: Symbol) -> Option<Candidates<'_>> {
        let earlier = self.prompt.as_ref()?.earlier.iter().map(|(_, exports)| &**exports);
        let mut tables = std::iter::once(&self.own).chain(earlier);
        tables.find_map(|table| Some(table.spelt(namespace, label).collect::<Candidates>()).filter(|it| !it.is_empty()))
    }

    /// The entities, of any namespace, that a name could mean.
    pub fn meanings(&self, qualifier: Option<Symbol>, symbol: Symbol) -> Vec<Name> {
        let spaces = [Namespace::Type, Namespace::Constructor, Namespace::Value].into_iter();
        spaces.flat_map(|space| self.lookup(space, qualifier.into(), symbol)).map(|entity| entity.name).collect()
    }

    /// The shortest way to write `name` here. If it is out of scope, it is qualified by the module that defines it.
    pub fn spelling(&self, name: Name) -> String {
        let (space, label) = (name.namespace(), label(name));
        let means = |written| matches!(self.lookup(space, written, label)[..], [only] if only.name == name);
        if crate::scope::is_built_in_syntax(name) || means(Written::Unqualified) {
            return label.to_string();
        }
        let qualifiers = self.imports.iter().map(|import| import.qualifier);
        let qualifier = qualifiers.into_iter().find(|&qualifier| means(Written::Qualified(qualifier)));
        format!("{}.{label}", qualifier.unwrap_or(name.module().name()))
    }

    /// Every way to write a name here that starts with `prefix`, in order.
    pub fn completions(&self, prefix: &str) -> Vec<String> {
        let mut found = Vec::new();
        for import in &self.imports {
            let qualifier = format!("{}.", import.qualifier);
            let is_qualified = prefix.starts_with(&qualifier);
            found.extend((!is_qualified && import.is_qualified_only).then(|| qualifier.clone()));
            for entity in import.exports.entities().iter().filter(|entity| import.admits(entity)) {
                let label = label(entity.name).as_str();
                found.extend(is_qualified.then(|| format!("{qualifier}{label}")));
                found.extend((!import.is_qualified_only && label.starts_with(prefix)).then(|| label.to_owned()));
            }
        }
        found.retain(|text| text.starts_with(prefix));
        found.sort_unstable();
        found.dedup();
        found
    }
}

impl Renamer<'_> {
    pub(crate) fn question(&mut self) {
        let Some(mut question) = self.scope_mut().prompt.as_mut().and_then(|prompt| prompt.question.take()) else {
            return;
        };
        self.scoped(|renamer| renamer.with_wildcards(true, |renamer| renamer.ty(&mut question.body)));
        self.scope_mut().prompt.get_or_insert_default().question = Some(question);
    }

    /// Replaces `expr`, if it is [`Prompt::bound_variables`].
    pub(crate) fn expand_bound_variables(&mut self, expr: &mut Expr) {
        let (Some(prompt), ExprKind::Hole(name)) = (&mut std::rc::Rc::make_mut(&mut self.scope).prompt, &expr.kind)
        else {
            return;
        };
        if name.as_str() == BOUND_VARIABLES {
            let (span, variables) = (expr.span, self.locals.bound_since(0, Namespace::Value));
            prompt.bound = variables.iter().map(|variable| variable.symbol).collect();
            let pair = |rest, variable: &Ident| {
                let first = Expr::new(span, ExprKind::Var(*variable));
                Expr::new(span, ExprKind::Tuple(Boxity::Boxed, vec![Some(first), Some(rest)]))
            };
            let unit = Expr::new(span, ExprKind::Con(Ident::global(span, builtin::unit())));
            *expr = variables.iter().rev().fold(unit, pair);
        }
    }
}
