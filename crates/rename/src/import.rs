//! Works out what an import declaration brings into scope.

use crate::entity::{Entity, Exports, label};
use crate::scope::Imported;
use crate::suggest::nearest;
use rhc_span::{Diagnostic, Namespace, Severity, Span};
use rhc_syntax::ast::{Child, Header, Ident, Import, Item, ItemKind, ModuleName};
use rhc_syntax::{Extension, Extensions, is_constructor_name};
use rustc_hash::FxHashSet;
use std::sync::Arc;

/// The import of Prelude that the module has without writing it.
pub fn implicit_prelude(header: &Header, extensions: Extensions) -> Option<Import> {
    let span = header.name.map_or(Span::default(), |name| name.span);
    let module = ModuleName { span, symbol: "Prelude".into() };
    let mut mentioned = header.imports.iter().map(|import| import.module).chain(header.name);
    (extensions.has(Extension::ImplicitPrelude) && !mentioned.any(|name| name.symbol == module.symbol)).then_some(
        Import {
            span,
            module,
            package: None,
            is_source: false,
            is_safe: false,
            is_qualified: false,
            is_implicit: true,
            alias: None,
            is_hiding: false,
            items: None,
        },
    )
}

pub(crate) fn import(import: &Import, exports: Arc<Exports>, diagnostics: &mut Vec<Diagnostic>) -> Imported {
    let module_name = import.module.symbol;
    if let Some(text) = exports.warning {
        let message = format!("the module `{module_name}` is deprecated: {text}");
        diagnostics.push(Diagnostic::warning("deprecations", import.span, message));
    }
    let mut listed = FxHashSet::default();
    for item in import.items.iter().flatten() {
        match item_entities(item, &exports, import.is_hiding) {
            Ok(entities) => {
                if matches!(item.kind, ItemKind::Type { all: true, .. }) && entities.len() == 1 {
                    let message = format!("`{module_name}` exports no constructors or methods of `{}`", item.name);
                    diagnostics.push(Diagnostic::warning("dodgy-imports", item.span, message).code(99623));
                }
                listed.extend(entities.iter().map(|entity| entity.name));
            }
            // Code that supports several versions of a library hides names that only some of them have.
            Err(missing) if import.is_hiding => diagnostics.push(Diagnostic {
                severity: Severity::Warning("dodgy-imports"),
                ..not_exported(import, item, missing, &exports)
            }),
            Err(missing) => diagnostics.push(not_exported(import, item, missing, &exports)),
        }
    }
    Imported {
        exports,
        module_name,
        qualifier: import.alias.unwrap_or(module_name),
        is_qualified_only: import.is_qualified,
        listed,
        is_hiding: import.is_hiding || import.items.is_none(),
    }
}

/// The namespaces in which a name between the parentheses of `T(...)` is looked for.
pub(crate) fn child_namespaces(child: &Child) -> &'static [Namespace] {
    match is_constructor_name(child.name.symbol.as_str()) {
        true if child.is_type => &[Namespace::Type, Namespace::Constructor],
        false if child.is_type => &[Namespace::Type],
        true => &[Namespace::Constructor, Namespace::Type],
        false => &[Namespace::Value, Namespace::Type],
    }
}

/// The entities that an item names, or the name that is not exported.
pub(crate) fn item_entities<'a>(item: &Item, exports: &'a Exports, is_hiding: bool) -> Result<Vec<&'a Entity>, Ident> {
    let spelt = |namespace| exports.spelt(namespace, item.name.symbol);
    let mut entities: Vec<_> = match item.kind {
        _ if item.name.qualifier.is_some() => Vec::new(),
        ItemKind::Value => spelt(Namespace::Value).collect(),
        ItemKind::Pattern => spelt(Namespace::Constructor).collect(),
        ItemKind::Type { children: None, .. } if is_hiding => {
            spelt(Namespace::Type).chain(spelt(Namespace::Constructor)).collect()
        }
        ItemKind::Type { .. } => spelt(Namespace::Type).collect(),
    };
    let parent = entities.first().ok_or(item.name)?.name;
    if let ItemKind::Type { all, children: Some(children) } = &item.kind {
        entities.extend(exports.children(parent).filter(|_| *all));
        for child in children {
            let mut found = child_namespaces(child).iter().flat_map(|&space| exports.spelt(space, child.name.symbol));
            entities.push(found.find(|entity| entity.parent == Some(parent)).ok_or(child.name)?);
        }
    }
    Ok(entities)
}

fn not_exported(import: &Import, item: &Item, missing: Ident, exports: &Exports) -> Diagnostic {
    let module = import.module.symbol;
    if missing != item.name {
        return Diagnostic::error(
            item.span,
            format!("`{module}` does not export `{missing}` as part of `{}`", item.name),
        );
    }
    let error = Diagnostic::error(item.span, format!("`{module}` does not export `{missing}`"));
    if let Some(parent) = exports.spelt(Namespace::Constructor, missing.symbol).find_map(|entity| entity.parent) {
        return error.hint(format!("it is a constructor: import it as `{}({missing})`", parent.symbol()));
    }
    let near = nearest(missing.symbol.as_str(), exports.names().map(|name| label(name).as_str()));
    near.into_iter().fold(error, Diagnostic::hint)
}
