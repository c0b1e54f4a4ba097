//! Warnings about names that are bound or imported and never used, and about shadowing.

// Note [The type checker uses names too]
// In `import Data.Monoid (Sum (Sum))` with `coerce total :: Int`, the constructor is never written, yet the program
// needs it in scope. So do foreign imports, standalone deriving and `record.field`. The scope remembers what the
// checker asks about, and the warnings about imports and top-level names wait until checking is over.

use crate::entity::{Exports, Sort, label};
use crate::import::item_entities;
use crate::renamer::Renamer;
use crate::scope::{Scope, Written};
use crate::top_level::head_name;
use rhc_span::{Diagnostic, Name, Namespace, Span};
use rhc_syntax::Extension;
use rhc_syntax::ast::*;
use rustc_hash::{FxHashMap, FxHashSet};

/// The flags of the warnings that need [`Usage`].
pub(crate) const USAGE_WARNINGS: [&str; 7] = [
    "unused-foralls",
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
    /// Used in a way that `implied` does not record.
    kept: Vec<Target>,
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

    pub fn keep(&mut self, names: &[Target]) {
        self.kept.extend(names);
    }

    fn propagate(&mut self) {
        self.used.extend(&self.kept);
        let mut waiting: Vec<_> = self.used.iter().copied().collect();
        while let Some(name) = waiting.pop() {
            waiting.extend(self.implied.remove(&name).into_iter().flatten().filter(|&next| self.used.insert(next)));
        }
    }
}

fn is_deliberate(name: rhc_span::Symbol) -> bool {
    name.as_str().starts_with('_')
}

/// Whether the derived instances of a class hold the names of fields.
fn mentions_fields(class: &Type) -> bool {
    head_name(class).is_some_and(|class| matches!(class.symbol.as_str(), "Show" | "Read" | "Generic" | "Generic1"))
}

impl Renamer<'_> {
    pub(crate) fn note_use(&mut self, target: Target, written: Written) {
        match (&mut self.usage, target) {
            (Some(usage), Target::Global(name)) if name.module() != self.module => {
                _ = usage.imported.insert((name, written))
            }
            (Some(usage), _) => {
                // The module's own names may also be imported, through its hs-boot file.
                if let (Target::Global(name), Written::Qualified(qualifier)) = (target, written)
                    && qualifier != self.module.name()
                {
                    usage.imported.insert((name, written));
                }
                usage.used.insert(target);
            }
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
        let names_fields = classes.into_iter().any(|class| mentions_fields(&class.body));
        for constructor in data.constructors.iter().filter(|_| !data.derivings.is_empty()) {
            let labels = constructor.fields.iter().filter_map(|field| field.label).filter(|_| names_fields);
            labels.chain([constructor.name]).for_each(|name| self.note_use(name.target, Written::AnyWay));
        }
    }

    pub(crate) fn note_standalone_deriving(&mut self, mut instance: &Type) {
        while let TypeKind::Forall { body, .. } | TypeKind::Qualified(_, body) | TypeKind::Paren(body) = &instance.kind
        {
            instance = body;
        }
        if let TypeKind::App(_, subject) = &instance.kind
            && let Some(Target::Global(subject)) = head_name(subject).map(|name| name.target)
        {
            let parts = self.scope.search(Written::AnyWay, |table| table.children(subject));
            let used: Vec<_> =
                parts.filter(|part| !part.is_field() || mentions_fields(instance)).map(|part| part.name).collect();
            used.into_iter().for_each(|name| self.note_use(Target::Global(name), Written::AnyWay));
        }
    }

    /// To be called at the end of the variables' scope.
    pub(crate) fn warn_of_unused_quantifiers(&mut self, binders: &[TypeBinder]) {
        for TypeBinder { name, .. } in binders.iter().filter(|binder| !is_deliberate(binder.name.symbol)) {
            if self.usage.as_ref().is_some_and(|usage| !usage.used.contains(&name.target)) {
                self.warn("unused-foralls", None, name.span, format_args!("the type variable `{name}` is never used"));
            }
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

    /// Warns of unused local variables, and gives what the other warnings need.
    pub(crate) fn finish_usage(&mut self, imports: Vec<Import>, exports: &Exports) -> Option<Unused> {
        let mut usage = self.usage.take()?;
        usage.used.extend(exports.names().map(Target::Global));
        usage.propagate();
        self.warn_of_unused_locals(&usage);
        let definitions = if self.is_boot { Default::default() } else { self.definition_spans.clone() };
        Some(Unused { usage, imports, definitions })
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
}

/// What is known after renaming of the names that were imported or defined.
pub(crate) struct Unused {
    usage: Usage,
    imports: Vec<Import>,
    definitions: FxHashMap<Name, Span>,
}

impl Unused {
    pub fn warnings(&self, scope: &Scope) -> Vec<Diagnostic> {
        let mut warnings = Vec::new();
        self.imports(scope, &mut warnings);
        self.entities(scope, &mut warnings);
        warnings
    }

    fn entities(&self, scope: &Scope, warnings: &mut Vec<Diagnostic>) {
        let is_used =
            |name| self.usage.used.contains(&Target::Global(name)) || scope.consulted.borrow().contains(&name);
        for entity in scope.own.entities() {
            let is_method = entity.parent.is_some() && matches!(entity.sort, Sort::Plain);
            let is_needed = is_used(entity.name) || scope.own.children(entity.name).any(|child| is_used(child.name));
            if let Some(&span) = self.definitions.get(&entity.name)
                && !(is_needed || is_method || is_deliberate(label(entity.name)))
            {
                let message = format!("`{}` is neither used nor exported", label(entity.name));
                warnings.push(Diagnostic::warning("unused-top-binds", span, message));
            }
        }
    }

    fn imports(&self, scope: &Scope, warnings: &mut Vec<Diagnostic>) {
        let (imports, consulted) = (&self.imports, scope.consulted.borrow());
        // A use is credited to one import: the first without a list of names, or else the first.
        let mut credited = vec![FxHashSet::default(); imports.len()];
        for (name, written) in
            self.usage.imported.iter().copied().chain(consulted.iter().map(|&name| (name, Written::AnyWay)))
        {
            let best = |written| {
                let providers = scope.imports.iter().enumerate().filter(|(_, import)| import.provides(name, written));
                providers.min_by_key(|&(index, import)| (!import.is_hiding, !imports[index].is_implicit, index))
            };
            if let Some((index, _)) = best(written).or_else(|| best(Written::AnyWay)) {
                credited[index].insert(name);
            }
        }
        for ((import, imported), used) in imports.iter().zip(&scope.imports).zip(credited) {
            let (module, items) = (import.module.symbol, import.items.as_deref().filter(|_| !import.is_hiding));
            let is_for_instances = items.is_some_and(<[_]>::is_empty);
            let hides_prelude = import.is_hiding && module.as_str() == "Prelude";
            if used.is_empty() && !(import.is_implicit || is_for_instances || hides_prelude) {
                let warning =
                    Diagnostic::warning("unused-imports", import.span, format!("nothing from `{module}` is used"));
                warnings.push(warning.hint(format!("remove it, or write `import {module} ()` for its instances")));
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
                    warnings.push(Diagnostic::warning("unused-imports", item.span, message));
                }
            }
        }
    }
}
