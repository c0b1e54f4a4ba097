//! Renames a whole module.

use crate::entity::{Entity, Exports, Sort};
use crate::import::import;
use crate::quote::Stage;
use crate::renamer::{Locals, Renamer};
use crate::scope::Scope;
use crate::type_groups::TypeLevel;
use crate::unused::{USAGE_WARNINGS, Unused};
use rhc_span::{Diagnostic, Name, Namespace, Severity, Span, Symbol};
use rhc_syntax::ast::*;
use rhc_syntax::{Extension, Extensions, is_operator};
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

pub struct Options {
    pub module: rhc_span::Module,
    pub extensions: Extensions,
    pub is_boot: bool,
    /// The module is one of rhc's own, so Safe Haskell trusts it unless it says that it is unsafe.
    pub is_bundled: bool,
    /// A variable or constructor that is not in scope is an error only when it is evaluated.
    pub defers_scope_errors: bool,
    /// The warnings to look for, by the names of their flags.
    pub warnings: Vec<&'static str>,
    /// The name of the program's entry point, if this is the main module.
    pub main: Option<Symbol>,
    /// Names that are in scope without a declaration, each with its parent. Only `GHC.Prim` has any.
    pub wired_in: Vec<(Name, Option<Name>)>,
    /// Given if the module is an input at the prompt.
    pub prompt: Option<crate::Prompt>,
}

pub struct Renamed {
    pub context: Context,
    /// The last declaration group, which is the whole module unless that has declaration splices.
    pub group: Group,
    pub main: Option<Result<Ident, Diagnostic>>,
    pub exports: Exports,
    pub(crate) definition_spans: rustc_hash::FxHashMap<Name, Span>,
    unused: Option<Unused>,
    dotted_fields: Vec<Span>,
}

impl Renamed {
    /// Adds to a type error what the renamer noticed at its place.
    pub fn explain(&self, error: &mut Diagnostic) {
        if error.is_error()
            && self.dotted_fields.iter().any(|span| span.start < error.span.end && error.span.start < span.end)
        {
            error.hints = vec![format!("to select a field with a dot, {}", Extension::OverloadedRecordDot.hint())];
        }
    }
    /// The warnings about unused imports and top-level names. See Note [The type checker uses names too].
    pub fn unused_names(&self) -> Vec<Diagnostic> {
        self.unused.as_ref().map(|unused| unused.warnings(&self.context.scope)).unwrap_or_default()
    }
}

/// What the type checker needs besides the tree.
#[derive(Clone)]
pub struct Context {
    pub module: rhc_span::Module,
    pub scope: Rc<Scope>,
    pub rebound: Rc<Rebound>,
    /// Every `LocalId` so far is less than this.
    pub local_count: u32,
}

impl Context {
    /// One that shares nothing with a renamer.
    pub fn empty(module: rhc_span::Module) -> Self {
        Self { module, scope: Rc::new(Scope::new(module.name(), Vec::new())), rebound: Rc::default(), local_count: 0 }
    }
}

/// How far the renamer is through its module.
pub(crate) struct Progress {
    header: Header,
    remaining: VecDeque<Decl>,
    is_bundled: bool,
    wanted_main: Option<Symbol>,
    /// Known from the last group on.
    is_safe: Option<bool>,
    exports: Option<Exports>,
    main: Option<Result<Ident, Diagnostic>>,
}

/// Renames `parsed`, which has no splices to run, given the exports of each of its imports in order.
/// The result is there unless there is an error.
pub fn rename(parsed: Module, imported: &[Arc<Exports>], options: Options) -> (Option<Renamed>, Vec<Diagnostic>) {
    Renamer::new(parsed, imported, options).rename()
}

impl Renamer<'_> {
    pub fn new(parsed: Module, imported: &[Arc<Exports>], options: Options) -> Self {
        let Module { header, decls, warnings: mut diagnostics } = parsed;
        let imports =
            header.imports.iter().zip(imported).map(|(it, exports)| import(it, exports.clone(), &mut diagnostics));
        let mut scope = Scope::new(options.module.name(), imports.collect());
        options.prompt.into_iter().for_each(|prompt| scope.enter_prompt(prompt));
        options.wired_in.iter().for_each(|&(name, parent)| scope.own.push(Entity::new(name, parent, Sort::Plain)));
        let (is_bundled, wanted_main) = (options.is_bundled, options.main);
        Renamer {
            module: options.module,
            extensions: options.extensions,
            is_boot: options.is_boot,
            scope: Rc::new(scope),
            definition_spans: Default::default(),
            locals: Locals::default(),
            fixities: Default::default(),
            uses: Vec::new(),
            usage: USAGE_WARNINGS.iter().any(|flag| options.warnings.contains(flag)).then(Default::default),
            warnings: options.warnings,
            defers_scope_errors: options.defers_scope_errors,
            rebound: Rc::default(),
            dotted_fields: Vec::new(),
            allows_wildcards: false,
            outside_proc: None,
            stage: Stage::new(options.module),
            splices: Default::default(),
            progress: Progress {
                header,
                remaining: decls.into(),
                is_bundled,
                wanted_main,
                is_safe: None,
                exports: None,
                main: None,
            },
            diagnostics,
        }
    }

    /// Does the whole job, for a module that has no splices to run.
    pub fn rename(mut self) -> (Option<Renamed>, Vec<Diagnostic>) {
        let group = std::iter::from_fn(|| self.next_group()).last().unwrap_or_default();
        self.finish(group)
    }

    pub fn has_failed(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }

    pub fn context(&self) -> Context {
        let (scope, rebound) = (self.scope.clone(), self.rebound.clone());
        Context { module: self.module, scope, rebound, local_count: self.locals.next_id().0 }
    }

    /// The entry point, once the last group has been renamed.
    pub fn entry_point(&self) -> Option<Result<Ident, Diagnostic>> {
        self.progress.main.clone()
    }

    /// Runs the declaration splice that comes next, if one does, and renames all that is before the one after that.
    /// It gives nothing after the last group, and after an error: every use of a missing name would be one more.
    pub fn next_group(&mut self) -> Option<Group> {
        if self.has_failed() || self.progress.is_safe.is_some() {
            return None;
        }
        let mut decls = Vec::new();
        let ends_group = |decl: &Decl| matches!(decl, Decl::Splice(_, it) if !matches!(**it, Splice::Quasi { .. }));
        let mut is_first = true;
        while let Some(decl) = self.progress.remaining.pop_front_if(|decl| is_first || !ends_group(decl)) {
            is_first = false;
            match decl {
                Decl::Splice(span, splice) => decls.extend(self.declaration_splice(span, *splice)),
                _ => decls.push(decl),
            }
        }
        if self.has_failed() {
            return None;
        }
        let mut group = self.declarations(decls);
        self.include_added(&mut group);
        let header = std::mem::take(&mut self.progress.header);
        let is_safe = self.check_safety(&header, &mut group, self.progress.is_bundled);
        self.progress.header = header;
        self.progress.is_safe = self.progress.remaining.is_empty().then_some(is_safe);
        // What a finalizer adds may be exported. The entry point must be known sooner, to be checked with this group.
        if !self.splices.has_finalizers || self.progress.wanted_main.is_some() {
            self.conclude();
        }
        if !self.has_failed() {
            self.warn_of_declarations(&group);
        }
        Some(group)
    }

    /// Works out the exports and the entry point, if all the groups have been renamed.
    fn conclude(&mut self) {
        let Some(is_safe) = self.progress.is_safe.filter(|_| self.progress.exports.is_none()) else { return };
        let header = std::mem::take(&mut self.progress.header);
        self.question();
        // A mistake in a declaration may be why an export is not in scope.
        let has_exports = header.name.is_some() && !self.has_failed();
        let mut exports = if has_exports { self.exports(header.exports.as_deref()) } else { Exports::default() };
        exports.is_safe = is_safe;
        exports.warning = header.warning.as_ref().map(|pragma| pragma.text.as_str().into());
        // Another mistake may be why there is no `main`.
        if !self.has_failed() {
            self.progress.main = self.progress.wanted_main.and_then(|main| self.main(main, &header, &mut exports));
            self.warn_of_header(&header);
        }
        (self.progress.exports, self.progress.header) = (Some(exports), header);
    }

    /// `group` is the last. There is no result after an error, or if some groups were never asked for.
    pub fn finish(mut self, group: Group) -> (Option<Renamed>, Vec<Diagnostic>) {
        self.conclude();
        let exports = self.progress.exports.take().filter(|_| !self.has_failed());
        let imports = std::mem::take(&mut self.progress.header.imports);
        let unused = exports.as_ref().and_then(|exports| self.finish_usage(imports, exports));
        let context = self.context();
        let Renamer {
            mut diagnostics, warnings, dotted_fields, definition_spans, progress: Progress { main, .. }, ..
        } = self;
        diagnostics
            .retain(|diagnostic| !matches!(diagnostic.severity, Severity::Warning(flag) if !warnings.contains(&flag)));
        diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
        diagnostics.dedup();
        let renamed = |exports| Renamed { context, group, main, exports, definition_spans, unused, dotted_fields };
        (exports.map(renamed), diagnostics)
    }

    pub(crate) fn declarations(&mut self, decls: Vec<Decl>) -> Group {
        let (mut group, mut level) = (Group::default(), TypeLevel::default());
        let (mut bindings, mut warnings) = (Vec::new(), Vec::new());
        for decl in decls {
            match decl {
                Decl::Binding(binding) => bindings.push(binding),
                Decl::Signature(signature) => group.values.signatures.push(signature),
                Decl::Type(decl) => level.decls.push(*decl),
                Decl::KindSignature(signature) => level.kind_signatures.push(signature),
                Decl::Roles(roles) => level.roles.push(roles),
                Decl::Instance(instance) => level.instances.push(*instance),
                Decl::Deriving(deriving) => group.derivings.push(*deriving),
                Decl::Default(default) => group.defaults.push(default),
                Decl::Foreign(foreign) => group.foreigns.push(*foreign),
                Decl::Rule(rule) => group.rules.push(*rule),
                Decl::Warning(pragma) => warnings.push(pragma),
                Decl::Annotation(annotation) => group.annotations.push(*annotation),
                Decl::Splice(..) => unreachable!("splices are taken out first"),
            }
        }

        level.decls.iter_mut().for_each(|decl| self.define_type(decl, None));
        level.instances.iter_mut().for_each(|instance| self.define_instance(instance));
        bindings.iter_mut().for_each(|binding| self.define_value(binding));
        for foreign in group.foreigns.iter_mut().filter(|foreign| matches!(foreign.kind, ForeignKind::Import { .. })) {
            self.define(&mut foreign.name, Namespace::Value, None, Sort::Plain);
        }
        if self.is_boot {
            self.define_declared(&mut group.values.signatures, None);
        }
        let has_fixity = self.record_fixities(&mut group.values, &mut level.decls);
        mark_infix_constructors(&mut level.decls, |symbol| has_fixity.contains(&symbol));
        self.record_warnings(&warnings);
        self.hide_quoted_binders();

        group.values.groups.push(BindingGroup { is_recursive: true, bindings });
        self.top_level_bindings(&mut group.values);
        group.types = self.type_groups(level);
        self.other_declarations(&mut group);
        group
    }

    pub(crate) fn other_declarations(&mut self, group: &mut Group) {
        for deriving in &mut group.derivings {
            self.scoped(|renamer| {
                renamer.strategy(&mut deriving.strategy);
                renamer.with_wildcards(true, |renamer| renamer.signature(&mut deriving.ty));
                renamer.check_instance_shape(&deriving.ty);
                renamer.note_standalone_deriving(&deriving.ty.body);
            });
        }
        self.types(group.defaults.iter_mut().flat_map(|default| &mut default.types));
        for foreign in &mut group.foreigns {
            if matches!(foreign.kind, ForeignKind::Export(_)) {
                self.global(&mut foreign.name, Namespace::Value);
            }
            self.scoped(|renamer| renamer.signature(&mut foreign.ty));
        }
        // A rule may bind type variables in any edition of the language.
        let extensions = self.extensions;
        self.extensions.set(Extension::ScopedTypeVariables, true);
        group.rules.iter_mut().for_each(|rule| self.scoped(|renamer| renamer.rule(rule)));
        self.extensions = extensions;
        for annotation in &mut group.annotations {
            match &mut annotation.subject {
                AnnotationSubject::Module => {}
                AnnotationSubject::Type(name) => self.global(name, Namespace::Type),
                AnnotationSubject::Value(name) => {
                    let is_constructor = rhc_syntax::is_constructor_name(name.symbol.as_str());
                    self.term(name, if is_constructor { Namespace::Constructor } else { Namespace::Value });
                }
            }
            self.expr(&mut annotation.value);
        }
    }

    fn rule(&mut self, rule: &mut Rule) {
        self.type_binders(rule.type_binders.as_deref_mut().unwrap_or_default());
        let first = self.locals.next_id();
        for (name, signature) in &mut rule.binders {
            match signature {
                Some(signature) if rule.type_binders.is_some() => self.ty(&mut signature.body),
                Some(signature) => self.pattern_signature(signature),
                None => {}
            }
            self.bind_distinct(Namespace::Value, name, first);
        }
        let uses = self.collecting_uses(|renamer| renamer.expr(&mut rule.lhs));
        self.expr(&mut rule.rhs);
        self.warn_of_unused_quantifiers(rule.type_binders.as_deref().unwrap_or_default());
        for (name, _) in rule.binders.iter().filter(|(name, _)| !uses.contains(&name.target)) {
            self.error(rule.span, None, format!("`{name}` is not on the left side of the rule \"{}\"", rule.name));
        }
        if rule_head(&rule.lhs).is_none_or(|head| matches!(head.target, Target::Local(_))) {
            self.error(rule.span, None, "the left side of a rule must apply a top-level function");
        }
    }

    /// Finds the entry point. If there is none, the type checker says so, after any mistakes in the declarations.
    /// A module without a header exports just that.
    fn main(&mut self, symbol: Symbol, header: &Header, exports: &mut Exports) -> Option<Result<Ident, Diagnostic>> {
        let (mut main, module) = (Ident::new(Span::default(), symbol), self.module);
        let exported = exports.spelt(Namespace::Value, symbol).next().map(|entity| entity.name);
        match exported {
            Some(name) => main.target = Target::Global(name),
            None if header.name.is_none() && self.is_in_scope(&main, Namespace::Value) => {
                self.term(&mut main, Namespace::Value)
            }
            None => {
                let lacks = if self.is_in_scope(&main, Namespace::Value) { "export" } else { "define" };
                let message = format!("the module `{module}` does not {lacks} `{symbol}`, where a program starts");
                return Some(Err(Diagnostic::error(main.span, message)));
            }
        }
        let Target::Global(name) = main.target else { return None };
        if exported.is_none() {
            exports.push(self.scope.entity(name)?.clone());
        }
        Some(Ok(Ident { span: self.definition_spans.get(&name).copied().unwrap_or_default(), ..main }))
    }
}

pub(crate) fn rule_head(mut head: &Expr) -> Option<&Ident> {
    loop {
        head = match &head.kind {
            ExprKind::App(function, _) | ExprKind::Paren(function) => function,
            ExprKind::Infix(infix) => &infix.operator,
            ExprKind::Var(name) | ExprKind::Con(name) => return Some(name),
            _ => return None,
        };
    }
}

/// A GADT-style constructor is shown as infix if it is a binary operator with a fixity declaration.
fn mark_infix_constructors(decls: &mut [TypeDecl], has_fixity: impl Fn(Symbol) -> bool) {
    for decl in decls {
        let TypeDeclKind::Data(data) = &mut decl.kind else { continue };
        for Constructor { name, fields, style, .. } in data.constructors.iter_mut().filter(|it| it.result.is_some()) {
            if *style == ConStyle::Prefix
                && fields.len() == 2
                && is_operator(name.symbol.as_str())
                && has_fixity(name.symbol)
            {
                *style = ConStyle::Infix;
            }
        }
    }
}
