//! The renamer's state, and its local scopes.

use crate::module::Progress;
use crate::quote::Stage;
use crate::scope::Scope;
use crate::splice::Splices;
use crate::unused::{Origin, Usage};
use rhc_span::{Diagnostic, Module, Name, Namespace, Span, Symbol};
use rhc_syntax::ast::{Fixity, Ident, LocalId, Rebound, Target};
use rhc_syntax::{Extension, Extensions, plain_spelling};
use rustc_hash::FxHashMap;
use std::rc::Rc;

pub struct Renamer<'s> {
    pub(crate) module: Module,
    pub(crate) extensions: Extensions,
    pub(crate) is_boot: bool,
    /// Shared with the type checker while that runs, which is never while it changes.
    pub(crate) scope: Rc<Scope>,
    pub(crate) definition_spans: FxHashMap<Name, Span>,
    pub(crate) locals: Locals,
    pub(crate) fixities: FxHashMap<LocalId, Fixity>,
    /// The local terms and this module's own entities that have been mentioned, for dependency analysis.
    pub(crate) uses: Vec<Target>,
    /// Kept only if a warning needs it.
    pub(crate) usage: Option<Usage>,
    pub(crate) warnings: Vec<&'static str>,
    pub(crate) defers_scope_errors: bool,
    pub(crate) rebound: Rc<Rebound>,
    /// Each `record.field` that is read as a composition, for want of `OverloadedRecordDot`.
    pub(crate) dotted_fields: Vec<Span>,
    /// Whether the type being renamed may hold `_`.
    pub(crate) allows_wildcards: bool,
    /// The depth of the local scope outside the innermost `proc`.
    pub(crate) outside_proc: Option<usize>,
    pub(crate) stage: Stage,
    pub(crate) splices: Splices<'s>,
    pub(crate) progress: Progress,
    pub(crate) diagnostics: Vec<Diagnostic>,
}

type Key = (Namespace, Symbol);

/// The local variables in scope: terms under `Namespace::Value` and type variables under `Namespace::Type`.
#[derive(Default)]
pub(crate) struct Locals {
    visible: FxHashMap<Key, LocalId>,
    /// What each binding shadowed, for leaving its scope.
    shadowed: Vec<(Key, Option<LocalId>)>,
    /// Where each variable is bound, and at what level.
    binders: Vec<(Span, Level)>,
    pub level: Level,
}

/// How many more quotations than splices are around a place.
pub(crate) type Level = i32;

/// A local scope that has been put aside.
#[derive(Clone, Default)]
pub(crate) struct Suspended(FxHashMap<Key, LocalId>, Vec<(Key, Option<LocalId>)>);

impl Locals {
    pub fn get(&self, namespace: Namespace, symbol: Symbol) -> Option<LocalId> {
        self.visible.get(&(namespace, symbol)).copied()
    }

    pub fn names(&self, namespace: Namespace) -> impl Iterator<Item = Symbol> {
        self.visible.keys().filter(move |key| key.0 == namespace).map(|key| key.1)
    }

    /// The identity of the next variable. Those bound from now on are not less than it.
    pub fn next_id(&self) -> LocalId {
        LocalId(self.binders.len() as u32)
    }

    pub fn span(&self, id: LocalId) -> Span {
        self.binders[id.0 as usize].0
    }

    pub fn level_of(&self, id: LocalId) -> Level {
        self.binders[id.0 as usize].1
    }

    /// Takes the identities below `next` out of use.
    pub fn skip_to(&mut self, next: usize) {
        self.binders.resize(next.max(self.binders.len()), Default::default());
    }

    /// What a variable means. One from a splice may ask for a certain binder, even if that is shadowed.
    pub fn resolve(&self, namespace: Namespace, name: &Ident) -> Option<LocalId> {
        let nearest = self.get(namespace, name.symbol);
        match name.target {
            Target::Local(id)
                if nearest != Some(id) && self.shadowed.contains(&((namespace, name.symbol), Some(id))) =>
            {
                Some(id)
            }
            Target::Global(_) => None,
            _ => nearest,
        }
    }

    pub fn hide(&mut self, namespace: Namespace, symbol: Symbol) {
        let key = (namespace, symbol);
        self.shadowed.push((key, self.visible.remove(&key)));
    }

    pub fn suspend(&self) -> Suspended {
        Suspended(self.visible.clone(), self.shadowed.clone())
    }

    /// Enters another scope, and gives the one that it replaces.
    pub fn resume(&mut self, Suspended(visible, shadowed): Suspended) -> Suspended {
        Suspended(std::mem::replace(&mut self.visible, visible), std::mem::replace(&mut self.shadowed, shadowed))
    }

    pub fn depth(&self) -> usize {
        self.shadowed.len()
    }

    /// Brings a variable that already has an identity into scope.
    pub fn reveal(&mut self, namespace: Namespace, name: &Ident) {
        if let Target::Local(id) = name.target {
            let plain = Some(plain_spelling(name.symbol)).filter(|&plain| plain != name.symbol);
            for key in [name.symbol].into_iter().chain(plain).map(|symbol| (namespace, symbol)) {
                self.shadowed.push((key, self.visible.insert(key, id)));
            }
        }
    }

    pub fn bind(&mut self, namespace: Namespace, name: &mut Ident) {
        name.target = Target::Local(self.next_id());
        self.binders.push((name.span, self.level));
        self.reveal(namespace, name);
    }

    /// Ends the scope of what was bound since `depth`.
    pub fn leave(&mut self, depth: usize) {
        for (key, outer) in self.shadowed.drain(depth..).rev() {
            match outer {
                Some(id) => self.visible.insert(key, id),
                None => self.visible.remove(&key),
            };
        }
    }

    /// The variables of one namespace that were bound since `depth` and are not shadowed, in order.
    pub fn bound_since(&self, depth: usize, namespace: Namespace) -> Vec<Ident> {
        let keys = self.shadowed[depth..].iter().map(|&(key, _)| key).filter(|key| key.0 == namespace);
        let mut bound: Vec<_> = keys.filter_map(|key| Some((*self.visible.get(&key)?, key.1))).collect();
        bound.sort_unstable_by_key(|&(id, symbol)| (id, symbol == plain_spelling(symbol)));
        bound.dedup_by_key(|&mut (id, _)| id);
        bound.into_iter().map(|(id, symbol)| Ident::local(self.span(id), symbol, id)).collect()
    }
}

impl Renamer<'_> {
    pub(crate) fn has(&self, extension: Extension) -> bool {
        self.extensions.has(extension)
    }

    pub(crate) fn error(&mut self, span: Span, code: impl Into<Option<u32>>, message: impl Into<String>) {
        self.diagnostics.push(Diagnostic { code: code.into(), ..Diagnostic::error(span, message) });
    }

    pub(crate) fn warn(
        &mut self,
        flag: &'static str,
        code: impl Into<Option<u32>>,
        span: Span,
        message: impl std::fmt::Display,
    ) {
        if self.warnings.contains(&flag) {
            self.diagnostics
                .push(Diagnostic { code: code.into(), ..Diagnostic::warning(flag, span, message.to_string()) });
        }
    }

    pub(crate) fn require(&mut self, extension: Extension, span: Span, code: impl Into<Option<u32>>, what: &str) {
        if !self.has(extension) {
            self.diagnostics.push(Diagnostic { code: code.into(), ..extension.refusal(span, what) });
        }
    }

    pub(crate) fn scope_mut(&mut self) -> &mut Scope {
        Rc::make_mut(&mut self.scope)
    }

    /// Runs `rename`, and then ends the scope of whatever it bound.
    pub(crate) fn scoped<T>(&mut self, rename: impl FnOnce(&mut Self) -> T) -> T {
        let depth = self.locals.depth();
        let result = rename(self);
        self.locals.leave(depth);
        result
    }

    /// Runs `rename` with the variables bound since `depth` out of scope.
    pub(crate) fn hiding_since(&mut self, depth: usize, rename: impl FnOnce(&mut Self)) {
        let hidden = [Namespace::Value, Namespace::Type].map(|space| (space, self.locals.bound_since(depth, space)));
        let log = self.locals.shadowed[depth..].to_vec();
        self.locals.leave(depth);
        self.scoped(rename);
        for (namespace, names) in hidden {
            self.locals.visible.extend(names.iter().map(|name| ((namespace, name.symbol), name.local_id())));
        }
        self.locals.shadowed.extend(log);
    }

    /// Binds one of several variables that must differ, the first of which has the identity `first`.
    pub(crate) fn bind_distinct(&mut self, namespace: Namespace, name: &mut Ident, first: LocalId) {
        self.check_unqualified(name);
        if let Target::Global(global) = name.target {
            self.error(name.span, None, format!("`{global}` is a top-level name, so it cannot be bound here"));
        }
        if let Some(earlier) = self.locals.get(namespace, name.symbol).filter(|&earlier| earlier >= first) {
            self.conflict(self.locals.span(earlier), name);
        } else if namespace == Namespace::Value {
            self.warn_of_shadowing(name);
        }
        self.locals.bind(namespace, name);
        if namespace == Namespace::Value {
            self.note_binder(name, Origin::Match);
        }
    }

    pub(crate) fn conflict(&mut self, earlier: Span, name: &Ident) {
        let error = Diagnostic::error(earlier, format!("`{name}` is bound more than once"));
        self.diagnostics.push(error.label(earlier, "first here").label(name.span, "and again here"));
    }

    pub(crate) fn check_unqualified(&mut self, name: &Ident) {
        if name.qualifier.is_some() {
            self.error(name.span, None, format!("`{name}` is being defined, so it cannot be qualified"));
        }
    }

    /// Runs `rename`, and gives what it mentioned from outside itself, without repeats.
    pub(crate) fn collecting_uses(&mut self, rename: impl FnOnce(&mut Self)) -> Vec<Target> {
        let (start, first_inner) = (self.uses.len(), self.locals.next_id());
        rename(self);
        let mut uses = self.uses.split_off(start);
        uses.retain(|target| !matches!(target, Target::Local(id) if *id >= first_inner));
        let mut seen = rustc_hash::FxHashSet::default();
        uses.retain(|&target| seen.insert(target));
        self.uses.extend_from_slice(&uses);
        uses
    }

    /// Runs `rename` without making the enclosing declaration depend on what it mentions.
    pub(crate) fn ignoring_uses(&mut self, rename: impl FnOnce(&mut Self)) {
        let start = self.uses.len();
        rename(self);
        self.uses.truncate(start);
    }
}
