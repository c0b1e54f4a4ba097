//! Advice about a name that is not in scope.

use crate::entity::label;
use crate::renamer::Renamer;
use crate::scope::Written;
use rhc_span::Namespace;
use rhc_syntax::Extension;
use rhc_syntax::ast::Ident;

const MAX_SUGGESTIONS: usize = 3;

/// Searching costs time for every name in scope, and nobody reads further than this.
const MAX_ADVISED_ERRORS: usize = 50;

/// A hint that lists the candidates that are spelt most like `wanted`, if any is close.
pub fn nearest<'a>(wanted: &str, candidates: impl Iterator<Item = &'a str>) -> Option<String> {
    let limit = (wanted.chars().count() / 3).min(3);
    let distance = |candidate: &str| match candidate.eq_ignore_ascii_case(wanted) {
        true => 0,
        false => strsim::osa_distance(wanted, candidate),
    };
    let plausible =
        candidates.filter(|candidate| *candidate != wanted && candidate.len().abs_diff(wanted.len()) <= 2 * limit);
    let mut near: Vec<_> =
        plausible.map(|name| (distance(name), name)).filter(|&(distance, _)| distance <= limit).collect();
    near.sort_unstable();
    near.dedup();
    let names: Vec<_> = near.iter().take(MAX_SUGGESTIONS).map(|(_, name)| format!("`{name}`")).collect();
    (!names.is_empty()).then(|| format!("did you mean {}?", names.join(" or ")))
}

impl Renamer<'_> {
    pub(crate) fn advice(&self, name: &Ident, namespace: Namespace) -> Option<String> {
        if self.diagnostics.len() >= MAX_ADVISED_ERRORS {
            return None;
        }
        let written = Written::from(name.qualifier);
        if let Some(qualifier) = name.qualifier
            && qualifier != self.scope.module_name
            && !self.scope.imports.iter().any(|import| import.is_written(written))
        {
            return Some(format!("no module is imported as `{qualifier}`"));
        }
        if namespace == Namespace::Type && !self.scope.lookup(Namespace::Constructor, written, name.symbol).is_empty() {
            return Some(format!("to use the constructor `{name}` as a type, {}", Extension::DataKinds.hint()));
        }
        for import in &self.scope.imports {
            match import.exports.spelt(namespace, name.symbol).next() {
                Some(entity) if import.admits(entity) && !import.is_written(written) => {
                    return Some(format!("did you mean `{}.{}`?", import.qualifier, name.symbol));
                }
                Some(entity) if !import.admits(entity) && import.is_written(written) => {
                    return Some(format!("`{}` exports it, but the import leaves it out", import.module_name));
                }
                _ => {}
            }
        }
        let globals = self.scope.search(written, |table| table.entities().iter());
        let globals = globals.filter(|entity| entity.name.namespace() == namespace).map(|entity| label(entity.name));
        let locals = self.locals.names(namespace).filter(|_| name.qualifier.is_none());
        nearest(name.symbol.as_str(), globals.chain(locals).map(|symbol| symbol.as_str()))
    }
}
