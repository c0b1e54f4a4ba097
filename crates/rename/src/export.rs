//! Works out what a module exports.

use crate::entity::{Entity, Exports, Sort, label};
use crate::import::child_namespaces;
use crate::lookup::NOT_IN_SCOPE;
use crate::renamer::Renamer;
use crate::scope::Written;
use crate::warnings::Earlier;
use rhc_span::{Diagnostic, Name, Namespace, Span};
use rhc_syntax::Extension;
use rhc_syntax::ast::{Child, Export, Item, ItemKind, ModuleName, Target};
use rustc_hash::FxHashMap;

impl Renamer<'_> {
    pub(crate) fn exports(&mut self, list: Option<&[Export]>) -> Exports {
        let mut chosen: Vec<(Span, Entity)> = Vec::new();
        let mut positions = FxHashMap::default();
        let mut add = |span, entities: Vec<Entity>| {
            for entity in entities {
                let position = *positions.entry(entity.name).or_insert(chosen.len());
                match chosen.get_mut(position) {
                    Some((_, earlier)) => earlier.parent = earlier.parent.or(entity.parent),
                    None => chosen.push((span, entity)),
                }
            }
        };
        if list.is_none() {
            add(Span::default(), self.everything_defined());
        }
        let (mut earlier, mut exports) = (Earlier::default(), Exports::default());
        for export in list.unwrap_or_default() {
            let (span, entities, ways) = match export {
                Export::Item(item) => (item.span, self.exported_item(item), [item.name.qualifier; 2]),
                Export::Module(module) => (module.span, self.exported_module(*module), [Some(module.symbol), None]),
            };
            for (entity, qualifier) in entities.iter().flat_map(|entity| ways.map(|way| (entity, way))) {
                self.note_use(Target::Global(entity.name), qualifier.into());
            }
            for entity in &entities {
                let is_new =
                    |parent: &Name| self.scope.entity(entity.name).is_some_and(|own| own.parent != Some(*parent));
                exports.bundled.extend(entity.parent.filter(is_new).map(|parent| (span, entity.name, parent)));
            }
            self.warn_of_export(export, &entities, &mut earlier);
            add(span, entities);
        }
        // The selectors of fields that may be duplicated have names of their own.
        let allows_duplicates = self.has(Extension::DuplicateRecordFields);
        let clash = |left: &Entity, right: &Entity| {
            if allows_duplicates { left.name.symbol() == right.name.symbol() } else { !left.can_coexist(right, false) }
        };
        for (span, entity) in chosen {
            let mut alike = exports.spelt(entity.name.namespace(), label(entity.name));
            if let Some(other) = alike.find(|other| list.is_some() && clash(other, &entity)) {
                let (name, first, second) = (label(entity.name), other.name.module(), entity.name.module());
                self.error(
                    span,
                    69158,
                    format!("two different `{name}` are exported, from `{first}` and from `{second}`"),
                );
            }
            drop(alike);
            exports.push(entity);
        }
        exports
    }

    /// With the families to which the module's data instances add constructors.
    fn everything_defined(&self) -> Vec<Entity> {
        let own = self.scope.own.entities().iter().filter(|entity| entity.name.module() == self.module);
        let parents = own.clone().filter_map(|entity| entity.parent).filter(|parent| parent.module() != self.module);
        own.chain(parents.filter_map(|parent| self.scope.entity(parent))).cloned().collect()
    }

    fn exported_module(&mut self, ModuleName { span, symbol }: ModuleName) -> Vec<Entity> {
        if symbol != self.scope.module_name && self.scope.imports.iter().all(|import| import.qualifier != symbol) {
            self.error(span, 90973, format!("`{symbol}` is not imported, so it cannot be exported"));
        }
        let is_unqualified = |entity: &&Entity| {
            let candidates = self.scope.lookup(entity.name.namespace(), Written::Unqualified, label(entity.name));
            candidates.iter().any(|candidate| candidate.name == entity.name)
        };
        self.scope
            .search(Written::Qualified(symbol), |table| table.entities().iter())
            .filter(is_unqualified)
            .cloned()
            .collect()
    }

    fn exported_item(&mut self, item: &Item) -> Vec<Entity> {
        let namespace = match item.kind {
            ItemKind::Value => Namespace::Value,
            ItemKind::Pattern => Namespace::Constructor,
            ItemKind::Type { .. } => Namespace::Type,
        };
        let mut candidates = self.scope.lookup(namespace, item.name.qualifier.into(), item.name.symbol);
        candidates.retain(|entity| entity.is_term());
        let [entity] = candidates[..] else {
            let error = self.unresolved(&item.name, namespace, NOT_IN_SCOPE, &candidates);
            drop(candidates);
            self.diagnostics.push(error);
            return Vec::new();
        };
        let (parent, mut entities) = (entity.name, vec![entity.clone()]);
        drop(candidates);
        if let ItemKind::Type { all, children: Some(children) } = &item.kind {
            if *all {
                entities.extend(self.scope.search(Written::AnyWay, |table| table.children(parent)).cloned());
            }
            for child in children {
                match self.exported_child(item, parent, child) {
                    Ok(entity) => entities.push(entity),
                    Err(error) => self.diagnostics.push(error),
                }
            }
        }
        entities
    }

    fn exported_child(&self, item: &Item, parent: Name, child: &Child) -> Result<Entity, Diagnostic> {
        let (spaces, symbol) = (child_namespaces(child), child.name.symbol);
        if let Some(entity) = spaces.iter().find_map(|&space| self.scope.child(parent, space, symbol)) {
            return Ok(entity.clone());
        }
        let candidates = self.scope.lookup(spaces[0], Written::AnyWay, symbol);
        let can_bundle = |entity: &&&Entity| match entity.sort {
            Sort::Constructor { is_synonym, .. } => is_synonym,
            Sort::Field { .. } => entity.parent.is_none(),
            Sort::Plain => false,
        };
        match candidates.iter().find(can_bundle) {
            Some(&synonym) => Ok(Entity { parent: Some(parent), ..synonym.clone() }),
            None if candidates.is_empty() => Err(self.unresolved(&child.name, spaces[0], NOT_IN_SCOPE, &[])),
            None => {
                Err(Diagnostic::error(item.span, format!("`{symbol}` is not a part of `{}`", item.name)).code(88993))
            }
        }
    }
}
