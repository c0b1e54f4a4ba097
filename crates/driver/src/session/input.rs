//! Compiles and looks into the modules that are made of one input. See Note [Each input is a module].

use super::{Session, real, support};
use crate::backend::Backend;
use crate::check::{checker_options, renamer_options, types_part};
use crate::downsweep::implied_dependencies;
use crate::failure::{Failure, Fallible};
use crate::flags::{Flags, ModuleFlags};
use crate::graph::Node;
use crate::log::to_stderr;
use crate::schedule::{Progress, build};
use crate::summary::Summary;
use crate::visible::Visible;
use rhc_rename::{Exports, Prompt, Renamed, Scope, TopLevel};
use rhc_span::{Diagnostic, Module, Name, builtin};
use rhc_syntax::ast;
use rhc_typecheck::Inspector;
use rhc_types::{Declaration, InstanceHead, Interface};
use rustc_hash::FxHashSet;
use std::sync::Arc;

/// They would be about what the prompt has generated, or about what later inputs may yet do.
#[rustfmt::skip]
const NEEDLESS_WARNINGS: [&str; 15] = [
    "unused-imports", "unused-top-binds", "unused-matches", "unused-pattern-binds", "missing-signatures", "orphans",
    "missing-pattern-synonym-signatures", "missing-export-lists", "missing-import-lists", "missing-exported-signatures",
    "implicit-prelude", "missing-safe-haskell-mode", "monomorphism-restriction", "compat-unqualified-imports", "safe",
];

/// A module that has yet to be compiled.
pub struct Draft {
    pub module: Module,
    pub text: String,
    pub parsed: ast::Module,
    pub prompt: Prompt,
    /// The modules that it depends on without importing them.
    pub seen: Vec<Module>,
    pub flags: ModuleFlags,
    /// It is one of several that are tried, so nothing is said of it.
    pub is_tentative: bool,
}

/// What the summary of such a module has besides.
pub struct Typed {
    pub parsed: ast::Module,
    pub prompt: Prompt,
    pub is_tentative: bool,
}

/// What a module of the prompt sees.
pub struct View<'v> {
    pub inspector: Inspector<'v>,
    pub scope: &'v Scope,
    visible: &'v Visible<'v>,
}

impl View<'_> {
    /// Of every class and family.
    pub fn instances(&self) -> Vec<(Name, Vec<InstanceHead>)> {
        self.visible.all_instances()
    }
}

impl Session<'_> {
    fn input_flags(&self, module: ModuleFlags) -> Flags {
        let mut flags = Flags { module, backend: Backend::BYTECODE, ..self.flags.clone() };
        flags.module.suit(flags.backend);
        NEEDLESS_WARNINGS.iter().for_each(|warning| _ = flags.module.warnings.apply(&format!("no-{warning}")));
        flags
    }

    /// Shows the warnings about a text, or fails with its errors.
    pub fn report(&self, text: &str, diagnostics: &[Diagnostic]) -> Fallible<()> {
        if !diagnostics.is_empty() {
            let flags = self.input_flags(self.prompt_flags.clone());
            to_stderr(&Summary::of_input(builtin::prompt_module(0), text, &flags).report(diagnostics)?);
        }
        Ok(())
    }

    fn summarise(&mut self, draft: Draft) -> Fallible<(Summary, Flags)> {
        let Draft { module, text, parsed, prompt, seen, flags, is_tentative } = draft;
        let flags = self.input_flags(flags);
        let mut summary = Summary::of_input(module, &text, &flags);
        let imports = parsed.header.imports.iter().map(|import| self.resolve(import));
        summary.dependencies = imports.collect::<Result<_, _>>().map_err(|error| summary.failure(&error))?;
        summary.dependencies.extend(implied_dependencies(&summary, &flags, self.libraries));
        self.provide(summary.dependencies.clone())?;
        let (inputs, others): (Vec<_>, Vec<_>) =
            seen.into_iter().map(real).partition(|key| self.inputs.contains(&key.module));
        for &key in summary.dependencies.iter().chain(&others).chain([&support()]) {
            self.reached.extend((!self.reached.contains(&key)).then_some(key));
        }
        summary.dependencies.extend(self.reached.iter().chain(&inputs));
        summary.header = parsed.header.clone();
        summary.typed = Some(Box::new(Typed { parsed, prompt, is_tentative }));
        self.inputs.push(module);
        Ok((summary, flags))
    }

    /// Gives its top level. Its code is not loaded yet.
    pub fn compile(&mut self, draft: Draft) -> Fallible<Arc<TopLevel>> {
        let (summary, flags) = self.summarise(draft)?;
        let key = summary.key;
        build(&mut self.graph, vec![summary], &flags, self.bundle.build_id, Progress::Silent)?;
        Ok(self.graph[key].code().top_level.clone().expect("an input is interpreted"))
    }

    /// Loads a module's code, and all that it needs.
    pub fn link(&mut self, module: Module) -> Fallible<()> {
        self.evaluator()?.load(&self.graph, real(module))
    }

    fn rename<T>(&mut self, draft: Draft, then: impl FnOnce(Renamed, &Summary, &Visible) -> T) -> Fallible<T> {
        let (mut summary, flags) = self.summarise(draft)?;
        self.graph.insert(summary.key, Node::pending(summary.dependencies.clone()));
        let (visible, options) = (Visible::new(&self.graph, summary.key), renamer_options(&summary, &flags));
        let parsed = summary.typed.take().expect("it is an input").parsed;
        let imports = summary.dependencies.iter().take(parsed.header.imports.len());
        let imported: Vec<_> = imports.map(|&key| self.graph[key].types().exports()).collect();
        let (renamed, mut diagnostics) = rhc_rename::rename(parsed, &imported, options);
        diagnostics.retain(Diagnostic::is_error);
        summary.report(&diagnostics)?;
        Ok(then(renamed.ok_or_else(|| Failure::new("the input cannot be renamed"))?, &summary, &visible))
    }

    pub fn scope(&mut self, draft: Draft) -> Fallible<Scope> {
        self.rename(draft, |renamed, _, _| Scope::clone(&renamed.context.scope))
    }

    pub fn inspect<T>(&mut self, draft: Draft, look: impl FnOnce(&mut View) -> T) -> Fallible<T> {
        let shows_foralls = self.flags.prompt.prints_foralls;
        self.rename(draft, |renamed, summary, visible| {
            let mut inspector = Inspector::new(&renamed, checker_options(summary, false), visible);
            inspector.shows_foralls = shows_foralls;
            look(&mut View { inspector, scope: &renamed.context.scope, visible })
        })
    }

    /// Gives a module that has been inspected these declarations, and no code.
    pub fn declare(&mut self, module: Module, interface: &Interface) {
        self.graph
            .insert(real(module), Node::declared(real(module), types_part(&Exports::default(), interface).finish()));
    }

    pub fn is_unit(&self, variable: Name) -> bool {
        let declaration =
            self.graph[real(variable.module())].types().part.get(rhc_iface::Section::Declarations, Some(variable));
        matches!(declaration, Some(Declaration::Value(value)) if value.ty.is_con(builtin::unit_type()))
    }

    /// Drops the inputs' modules that are not `live`. Those that are have been linked, and need their imports no more.
    pub fn forget_inputs(&mut self, live: &FxHashSet<Module>) {
        self.inputs.retain(|&module| {
            match live.contains(&module) {
                true => self.graph.detach(real(module)),
                false => self.graph.remove(real(module)),
            }
            live.contains(&module)
        });
    }
}
