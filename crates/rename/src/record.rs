//! The fields of record constructions, patterns and updates.

use crate::entity::{Entity, Sort, label};
use crate::lookup::NOT_IN_SCOPE;
use crate::pattern::Binder;
use crate::renamer::Renamer;
use crate::scope::Written;
use crate::unused::Origin;
use rhc_span::{Name, Namespace};
use rhc_syntax::ast::*;
use rhc_syntax::{Extension, plain_spelling};
use rustc_hash::FxHashSet;

impl Renamer<'_> {
    pub(crate) fn construction(&mut self, constructor: &mut Ident, record: &mut Fields<Expr>) {
        self.global(constructor, Namespace::Constructor);
        self.check_level(constructor);
        // `..` takes only local variables: at the top level, each label is its own selector.
        for label in self.labels(constructor, record) {
            if self.locals.get(Namespace::Value, label.symbol).is_some() {
                self.note_use(label.target, Written::AnyWay);
                record.fields.push(Field {
                    label,
                    value: Expr::from_name(Ident::new(label.span, label.symbol)),
                    is_pun: true,
                });
            }
        }
        record.fields.iter_mut().for_each(|field| self.expr(&mut field.value));
    }

    pub(crate) fn record_pattern(&mut self, constructor: &Ident, record: &mut Fields<Pat>, binder: Binder) {
        let written = record.fields.len();
        for label in self.labels(constructor, record) {
            let mut variable = Ident::new(label.span, label.symbol);
            if matches!(binder, Binder::TopLevel) {
                self.define(&mut variable, Namespace::Value, None, Sort::Plain);
            }
            record.fields.push(Field { label, value: Pat::new(label.span, PatKind::Var(variable)), is_pun: true });
        }
        if let Some(dots) = record.wildcard.filter(|_| record.fields.len() == written) {
            self.warn("redundant-record-wildcards", None, dots, "this `..` binds no variables");
        }
        record.fields.iter_mut().for_each(|field| self.pattern(&mut field.value, binder));
        for Field { label, value, .. } in &record.fields[written..] {
            self.note_use(label.target, Written::AnyWay);
            value.for_each_binder(&mut |name| self.note_binder(name, Origin::Wildcard));
        }
    }

    /// Resolves the labels that are written, and gives those that `..` may stand for.
    fn labels<T>(&mut self, constructor: &Ident, record: &mut Fields<T>) -> Vec<Ident> {
        let Target::Global(name) = constructor.target else { return Vec::new() };
        let (selectors, has_arguments) = match self.scope.entity(name).map(|entity| &entity.sort) {
            Some(Sort::Constructor { fields, has_arguments, .. }) => (fields.clone(), *has_arguments),
            _ => Default::default(),
        };
        let own: FxHashSet<Name> = selectors.iter().copied().collect();
        for Field { label, .. } in &mut record.fields {
            let written = label.qualifier.map_or(Written::AnyWay, Written::Qualified);
            let alike = self.scope.search(written, |table| table.spelt(Namespace::Value, label.symbol));
            let found = alike.map(|entity| (entity.name, entity.warning)).find(|(name, _)| own.contains(name));
            match found {
                Some((selector, warning)) if self.has(Extension::DisambiguateRecordFields) => {
                    self.refer(label, selector, warning)
                }
                _ => self.field_label(label),
            }
            label.symbol = plain_spelling(label.symbol);
        }
        let written = self.distinct_labels(record.fields.iter().map(|field| &field.label));
        let Some(dots) = record.wildcard else { return Vec::new() };
        if selectors.is_empty() && has_arguments {
            self.error(dots, 47217, format!("`{constructor}` has no named fields for `..` to stand for"));
        }
        let omitted =
            selectors.iter().filter(|&&selector| !written.contains(&selector) && self.scope.can_name(selector));
        omitted.map(|&selector| Ident { symbol: label(selector), ..Ident::global(dots, selector) }).collect()
    }

    fn field_label(&mut self, label: &mut Ident) {
        let ignores_others = self.has(Extension::DisambiguateRecordFields);
        self.global_where(label, Namespace::Value, NOT_IN_SCOPE, |entity| entity.is_field() || !ignores_others);
    }

    fn distinct_labels<'a>(&mut self, labels: impl Iterator<Item = &'a Ident>) -> FxHashSet<Name> {
        let mut seen = FxHashSet::default();
        for label in labels {
            if matches!(label.target, Target::Global(selector) if !seen.insert(selector)) {
                self.error(label.span, 85524, format!("the field `{label}` is given more than once"));
            }
        }
        seen
    }

    pub(crate) fn update(&mut self, updates: &mut [FieldUpdate]) {
        if !self.has(Extension::OverloadedRecordUpdate) {
            self.updated_labels(updates);
        }
        for FieldUpdate { field, .. } in updates {
            self.check_level(&field.label);
            self.expr(&mut field.value);
        }
    }

    /// Under `DuplicateRecordFields`, a label means the field of the type that has all the others too.
    fn updated_labels(&mut self, updates: &mut [FieldUpdate]) {
        let fields = |label: &Ident| -> Vec<Entity> {
            let alike = self.scope.lookup(Namespace::Value, label.qualifier.into(), label.symbol);
            alike.into_iter().filter(|entity| entity.is_field()).cloned().collect()
        };
        let meanings: Vec<_> = updates.iter().map(|update| fields(&update.field.label)).collect();
        let fits =
            |field: &&Entity| meanings.iter().all(|others| others.iter().any(|other| other.parent == field.parent));
        for (FieldUpdate { field, candidates, .. }, meaning) in updates.iter_mut().zip(&meanings) {
            if meaning.len() < 2
                || !self.has(Extension::DuplicateRecordFields)
                || field.label.target != Target::Unresolved
            {
                self.field_label(&mut field.label);
                field.label.symbol = plain_spelling(field.label.symbol);
                continue;
            }
            match meaning.iter().filter(fits).collect::<Vec<_>>()[..] {
                [] => self.error(field.label.span, 33238, "no record type has all the fields of this update"),
                [only] => self.refer(&mut field.label, only.name, only.warning),
                ref several => {
                    candidates.extend(several.iter().map(|entity| entity.name));
                    candidates
                        .iter()
                        .for_each(|&name| self.note_use(Target::Global(name), field.label.qualifier.into()));
                    let message = format_args!(
                        "only types can tell which field `{}` is, and GHC will stop allowing that",
                        field.label
                    );
                    self.warn("ambiguous-fields", 2256, field.label.span, message);
                }
            }
        }
        self.distinct_labels(updates.iter().map(|update| &update.field.label));
    }
}
