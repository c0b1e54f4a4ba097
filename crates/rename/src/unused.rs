//! Warnings about names that are bound or imported and never used, and about shadowing.

use crate::entity::{Exports, Sort, label};
use crate::import::item_entities;
use crate::renamer::Renamer;
use crate::scope::Written;
use rhc_span::{Diagnostic, Name, Namespace, Span};
use rhc_syntax::Extension;
use rhc_syntax::ast::*;
use rustc_hash::{FxHashMap, FxHashSet};

/// The flags of the warnings that need [`Usage`].
pub const USAGE_WARNINGS: [&str; 6] = [
    "unused-imports",
    "unused-top-binds",
    "unused-local-binds",
    "unused-matches",
    "unused-record-wildcards",
    "name-shadowing",
];

/// What bound a local variable.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    Match,
    Let,
    /// The `..` of a record pattern.
    Wildcard,
}

#[derive(Default)]
pub(crate) struct Usage {
    used: FxHashSet<Target>,
    /// What a binding's siblings mention counts as used only if the binding is.
    implied: FxHashMap<Target, Vec<Target>>,
    imported: FxHashSet<(Name, Written)>,
    variables: FxHashMap<LocalId, (Ident, Origin)>,
}

impl Usage {
    /// The variables of a group that nothing has mentioned so far.
    pub fn unmentioned(&self, bindings: &Bindings) -> FxHashSet<Target> {
        let mut names = FxHashSet::default();
        bindings.iter().for_each(|binding| binding.for_each_binder(&mut |name| _ = names.insert(name.target)));
        names.retain(|name| !self.used.contains(name));
        names
    }

    /// Takes back the mentions of `unmentioned` in the group's own right-hand sides, and makes them conditional.
    pub fn defer(&mut self, bindings: &Bindings, unmentioned: &FxHashSet<Target>) {
        unmentioned.iter().for_each(|name| _ = self.used.remove(name));
        for binding in bindings.iter() {
            let siblings: Vec<_> = binding.uses.iter().copied().filter(|name| unmentioned.contains(name)).collect();
            binding.for_each_binder(&mut |name| {
                self.used.extend(is_deliberate(name.symbol).then_some(name.target));
                self.implied.insert(name.target, siblings.clone());
            });
        }
    }

    fn propagate(&mut self) {
        let mut waiting: Vec<_> = self.used.iter().copied().collect();
        while let Some(name) = waiting.pop() {
            waiting.extend(self.implied.remove(&name).into_iter().flatten().filter(|&next| self.used.insert(next)));
        }
    }
}

fn is_deliberate(name: rhc_span::Symbol) -> bool {
    name.as_str().starts_with('_')
}

impl Renamer {
    pub(crate) fn note_use(&mut self, target: Target, written: Written) {
        match (&mut self.usage, target) {
            (Some(usage), Target::Global(name)) if name.module() != self.module => {
                _ = usage.imported.insert((name, written))
            }
            (Some(usage), _) => _ = usage.used.insert(target),
            (None, _) => {}
        }
    }

    /// A later call says more exactly what bound the variable, except that a wildcard's stay a wildcard's.
    pub(crate) fn note_binder(&mut self, name: &Ident, origin: Origin) {
        if let (Some(usage), Target::Local(id)) = (&mut self.usage, name.target) {
            let (_, known) = usage.variables.entry(id).or_insert((*name, origin));
            *known = if *known == Origin::Wildcard { *known } else { origin };
        }
    }

    /// Derived instances use all the constructors, and some use the fields.
    pub(crate) fn note_deriving(&mut self, data: &DataDefinition) {
        let classes = data.derivings.iter().flat_map(|clause| &clause.classes);
        let names_fields = classes
            .filter_map(|class| crate::top_level::head_name(&class.body))
            .any(|class| matches!(class.symbol.as_str(), "Show" | "Read" | "Generic" | "Generic1"));
        for constructor in data.constructors.iter().filter(|_| !data.derivings.is_empty()) {
            let labels = constructor.fields.iter().filter_map(|field| field.label).filter(|_| names_fields);
            labels.chain([constructor.name]).for_each(|name| self.note_use(name.target, Written::AnyWay));
        }
    }

    /// To be called before `name` is bound.
    pub(crate) fn warn_of_shadowing(&mut self, name: &Ident) {
        if self.usage.is_none() || is_deliberate(name.symbol) {
            return;
        }
        let allows_puns = self.has(Extension::NamedFieldPuns) || self.has(Extension::RecordWildCards);
        let globals = self.scope.lookup(Namespace::Value, Written::Unqualified, name.symbol);
        let global = globals.into_iter().find(|entity| !(entity.is_field() && allows_puns)).map(|entity| entity.name);
        let warning =
            Diagnostic::warning("name-shadowing", name.span, format!("`{name}` shadows another `{name}`")).code(63397);
        let local = self.locals.get(Namespace::Value, name.symbol).map(|id| self.locals.span(id));
        match (local.or_else(|| self.definition_spans.get(&global?).copied()), global) {
            (Some(span), _) => self.diagnostics.push(warning.label(span, "this is hidden")),
            (_, Some(global)) => {
                self.diagnostics.push(warning.note(format!("the other is from `{}`", global.module())))
            }
            _ => {}
        }
    }

    pub(crate) fn warn_of_unused(&mut self, imports: &[Import], exports: &Exports) {
        let Some(mut usage) = self.usage.take() else { return };
        usage.used.extend(exports.names().map(Target::Global));
        usage.propagate();
        self.warn_of_unused_locals(&usage);
        if !self.is_boot {
            self.warn_of_unused_entities(&usage);
        }
        self.warn_of_unused_imports(imports, &usage);
    }

    fn warn_of_unused_locals(&mut self, usage: &Usage) {
        let mut wildcards: FxHashMap<Span, bool> = FxHashMap::default();
        for &(name, origin) in usage.variables.values() {
            let is_used = usage.used.contains(&name.target);
            if origin == Origin::Wildcard {
                *wildcards.entry(name.span).or_default() |= is_used;
            } else if !is_used && !is_deliberate(name.symbol) {
                let flag = if origin == Origin::Let { "unused-local-binds" } else { "unused-matches" };
                let warning = Diagnostic::warning(flag, name.span, format!("`{name}` is never used"));
                self.diagnostics.push(warning.hint(format!("if that is meant, call it `_{name}`")));
            }
        }
        for (span, _) in wildcards.into_iter().filter(|&(_, is_used)| !is_used) {
            let message = "none of the variables that `..` binds is used";
            self.diagnostics.push(Diagnostic::warning("unused-record-wildcards", span, message));
        }
    }

    fn warn_of_unused_entities(&mut self, usage: &Usage) {
        let is_used = |name| usage.used.contains(&Target::Global(name));
        for entity in self.scope.own.entities() {
            let is_method = entity.parent.is_some() && matches!(entity.sort, Sort::Plain);
            let is_needed =
                is_used(entity.name) || self.scope.own.children(entity.name).any(|child| is_used(child.name));
            if let Some(&span) = self.definition_spans.get(&entity.name)
                && !(is_needed || is_method || is_deliberate(label(entity.name)))
            {
                let message = format!("`{}` is neither used nor exported", label(entity.name));
                self.diagnostics.push(Diagnostic::warning("unused-top-binds", span, message));
            }
        }
    }

    fn warn_of_unused_imports(&mut self, imports: &[Import], usage: &Usage) {
        // A use is credited to one import: the first without a list of names, or else the first.
        let mut credited = vec![FxHashSet::default(); imports.len()];
        for &(name, written) in &usage.imported {
            let best = |written| {
                let providers =
                    self.scope.imports.iter().enumerate().filter(|(_, import)| import.provides(name, written));
                providers.min_by_key(|&(index, import)| (!import.is_hiding, !imports[index].is_implicit, index))
            };
            if let Some((index, _)) = best(written).or_else(|| best(Written::AnyWay)) {
                credited[index].insert(name);
            }
        }
        for ((import, imported), used) in imports.iter().zip(&self.scope.imports).zip(credited) {
            let (module, items) = (import.module.symbol, import.items.as_deref().filter(|_| !import.is_hiding));
            let is_for_instances = items.is_some_and(<[_]>::is_empty);
            let hides_prelude = import.is_hiding && module.as_str() == "Prelude";
            if used.is_empty() && !(import.is_implicit || is_for_instances || hides_prelude) {
                let warning =
                    Diagnostic::warning("unused-imports", import.span, format!("nothing from `{module}` is used"));
                self.diagnostics
                    .push(warning.hint(format!("remove it, or write `import {module} ()` for its instances")));
                continue;
            }
            for item in items.unwrap_or_default() {
                let entities = item_entities(item, &imported.exports, false).unwrap_or_default();
                let is_idle = entities.iter().all(|entity| !used.contains(&entity.name));
                // The type of `T(A, B)` is needed to name them, and `T(..)` does not name its parts.
                let named = match item.kind {
                    _ if is_idle => &entities[..entities.len().min(1)],
                    ItemKind::Type { all: false, .. } => &entities[1..],
                    _ => &[],
                };
                for entity in named.iter().filter(|entity| !used.contains(&entity.name)) {
                    let message = format!("`{}` is imported from `{module}` but not used", label(entity.name));
                    self.diagnostics.push(Diagnostic::warning("unused-imports", item.span, message));
                }
            }
        }
    }
}
