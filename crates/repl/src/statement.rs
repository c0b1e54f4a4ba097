//! Runs what is typed at the prompt: expressions, statements, imports and declarations.

use crate::Repl;
use crate::context::{Defined, Text};
use crate::debugger::Pace;
use crate::generated::{self, At, INPUT, RUN, value};
use crate::machine::{Done, Handle, Outcome, Probe};
use rhc_driver::Draft;
use rhc_rename::Exports;
use rhc_span::{Module, Name, Symbol};
use rhc_syntax::ast::{BindingKind, Bindings, Decl, Expr, PatKind, Stmt, StmtKind};
use rhc_syntax::{Extension, Input};
use rhc_typecheck::{Heap, Object};
use std::sync::Arc;

/// A compiled statement, and what is to be done with its result.
pub struct Pending {
    pub text: Text,
    pub module: Module,
    binds: Binds,
}

enum Binds {
    /// The module defines `it` itself.
    Defined,
    /// `it` is the result.
    It,
    /// The result is these variables, as nested pairs.
    Pattern(Vec<Symbol>),
    Nothing,
}

/// Whether running a `let` does more than define its variables.
fn is_strict(bindings: &Bindings) -> bool {
    let has_bang =
        |kind: &BindingKind| matches!(kind, BindingKind::Pattern(it, _) if matches!(it.kind, PatKind::Bang(_)));
    !bindings.implicit_params.is_empty() || bindings.iter().any(|binding| has_bang(&binding.kind))
}

impl Repl<'_> {
    pub fn evaluate(&mut self, text: &Text, pace: Pace) -> Done {
        let statement = match self.parse(text, rhc_syntax::parse_input)? {
            Input::Statement(statement) => statement,
            Input::Module(module) => {
                if !module.header.imports.is_empty() {
                    self.import(text, module.header.imports)?;
                }
                return if module.decls.is_empty() { Ok(()) } else { self.declare(text, module.decls) };
            }
        };
        let pending = match statement.kind {
            StmtKind::Let(bindings) if !is_strict(&bindings) => {
                let values = bindings.groups.into_iter().flat_map(|group| group.bindings).map(Decl::Binding);
                return self
                    .declare(text, bindings.signatures.into_iter().map(Decl::Signature).chain(values).collect());
            }
            StmtKind::Expr(expr) => self.expression(text, expr)?,
            _ => self.statement(text, statement)?,
        };
        self.start(pending, pace)
    }

    /// Runs an action, and drops its result.
    pub fn run_silently(&mut self, text: &Text) -> Done {
        let action = self.parse(text, rhc_syntax::parse_expression)?;
        let pending = self.expression(text, At(text.span()).call(generated::void(), [action]))?;
        self.start(pending, Pace::Run)
    }

    fn declare(&mut self, text: &Text, decls: Vec<Decl>) -> Done {
        let is_only_variables = decls.iter().all(|decl| matches!(decl, Decl::Binding(_) | Decl::Signature(_)));
        let default = decls.iter().find(|decl| matches!(decl, Decl::Default(_))).cloned();
        let draft = self.draft(text, decls);
        let module = draft.module;
        let exports = self.session.compile(draft)?.own.clone();
        self.session.link(module)?;
        self.context.default = default.or(self.context.default.take());
        self.announce(Defined { module, exports, is_only_variables })
    }

    /// Brings an input's names into scope, and with `+t` shows their types.
    fn announce(&mut self, defined: Defined) -> Done {
        let entities = defined.exports.entities().iter().filter(|entity| entity.parent.is_none());
        let names: Vec<_> = entities.map(|entity| entity.name).collect();
        self.context.define(defined);
        if self.settings.shows_types { self.show_declarations(&names) } else { Ok(()) }
    }

    /// Compiles the user's half of a statement. See Note [A statement is two modules].
    fn compile_input(&mut self, text: &Text, body: Expr) -> Done<(Name, Vec<Symbol>)> {
        let draft = self.draft(text, vec![At(text.span()).input(body)]);
        let module = draft.module;
        let bound = self.session.compile(draft)?.bound.clone();
        Ok((value(module, INPUT), bound))
    }

    /// The generated half, which has the same meaning whatever the prompt's language is.
    fn plan(&mut self, text: &Text, input: Name, decls: Vec<Decl>, is_monomorphic: bool) -> Draft {
        let mut draft = self.draft(text, decls);
        draft.seen.push(input.module());
        draft.flags.force(Extension::Strict, false);
        draft.flags.force(Extension::RebindableSyntax, false);
        if is_monomorphic {
            draft.flags.force(Extension::MonomorphismRestriction, true);
        }
        draft
    }

    pub fn printer(&mut self) -> Done<Name> {
        let Some(word) = self.session.flags.prompt.printer.clone() else { return Ok(generated::print()) };
        match &self.settings.printer {
            Some((known, name)) if *known == word => Ok(*name),
            _ => {
                let name = self.variable(&word).inspect_err(|_| self.session.flags.prompt.printer = None)?;
                Ok(self.settings.printer.insert((word, name)).1)
            }
        }
    }

    fn expression(&mut self, text: &Text, expr: Expr) -> Done<Pending> {
        let (at, printer) = (At(text.span()), self.printer()?);
        let (input, _) = self.compile_input(text, expr)?;
        let it = || at.own("it".into());
        let is_kept = self.session.flags.prompt.binds_it;
        let pending =
            |module, binds| Pending { text: text.clone(), module, binds: if is_kept { binds } else { Binds::Nothing } };
        for display in [printer, generated::ignore()] {
            let result = at.define("it", at.call(generated::result_of(), [at.global(input)]));
            let run = at.define(RUN, at.call(generated::run_then(), [at.global(display), it(), at.global(input)]));
            let draft = Draft { is_tentative: true, ..self.plan(text, input, vec![result, run], true) };
            let module = draft.module;
            if self.session.compile(draft).is_ok() && (display != printer || !self.session.is_unit(value(module, "it")))
            {
                return Ok(pending(module, Binds::It));
            }
        }
        let decls = vec![at.define("it", at.call(input, [at.unit()])), at.define(RUN, at.call(printer, [it()]))];
        let draft = self.plan(text, input, decls, false);
        let module = draft.module;
        self.session.compile(draft)?;
        Ok(pending(module, Binds::Defined))
    }

    fn statement(&mut self, text: &Text, statement: Stmt) -> Done<Pending> {
        let at = At(text.span());
        let (input, bound) = self.compile_input(text, at.action(statement))?;
        let witness = || at.own("$result".into());
        let decls = vec![
            at.define("$result", at.call(generated::result_of(), [at.global(input)])),
            at.define_all(&bound, witness()),
            at.define(
                RUN,
                at.call(generated::run_then(), [at.global(generated::ignore()), witness(), at.global(input)]),
            ),
        ];
        let draft = self.plan(text, input, decls, true);
        let module = draft.module;
        self.session.compile(draft)?;
        Ok(Pending { text: text.clone(), module, binds: Binds::Pattern(bound) })
    }

    fn start(&mut self, pending: Pending, pace: Pace) -> Done {
        self.session.link(pending.module)?;
        self.prepare_to_run(pace)?;
        let outcome = self.machine.run(value(pending.module, RUN))?;
        self.conclude(pending, outcome)
    }

    /// Deals with a statement that has finished or stopped.
    pub fn conclude(&mut self, pending: Pending, outcome: Outcome) -> Done {
        let result = match outcome {
            Outcome::Finished(result) => result,
            Outcome::Stopped { suspension, sites } => return self.stop(pending, suspension, &sites),
        };
        let Pending { text, module, binds } = pending;
        let variables = match &binds {
            Binds::Nothing => return Ok(self.machine.release([result])?),
            Binds::Defined => self.machine.release([result]).map(|()| vec!["it".into()])?,
            Binds::It => self.machine.0.bind(value(module, "it"), result).map(|()| vec!["it".into()])?,
            Binds::Pattern(variables) => self.bind_all(module, variables, result).map(|()| variables.clone())?,
        };
        let names: Vec<_> = variables.into_iter().map(|symbol| value(module, symbol)).collect();
        let exports = Arc::new(Exports::of_variables(names.iter().copied()));
        self.announce(Defined { module, exports, is_only_variables: true })?;
        match (binds, &names[..]) {
            (Binds::Pattern(_), &[only]) if self.session.flags.prompt.prints_bind_result => self.echo(&text, only),
            _ => Ok(()),
        }
    }

    fn bind_all(&mut self, module: Module, variables: &[Symbol], pairs: Handle) -> Done {
        let (mut probe, mut rest, mut kept) = (Probe::new(self.machine), pairs, Vec::new());
        for &symbol in variables {
            let Object::Constructor { pointers, .. } = probe.object(rest, true) else { break };
            self.machine.0.bind(value(module, symbol), pointers[0])?;
            kept.push(pointers[0]);
            rest = pointers[1];
        }
        self.machine.release([pairs])?;
        probe.finish(&kept)
    }

    /// Prints a variable, if its type allows.
    fn echo(&mut self, text: &Text, variable: Name) -> Done {
        let (at, printer) = (At(text.span()), self.printer()?);
        let decls = vec![at.define(RUN, at.call(printer, [at.global(variable)]))];
        let draft = Draft { is_tentative: true, ..self.plan(text, variable, decls, true) };
        let module = draft.module;
        if self.session.is_unit(variable) || self.session.compile(draft).is_err() {
            return Ok(());
        }
        self.start(Pending { text: text.clone(), module, binds: Binds::Nothing }, Pace::Run)
    }

    /// The function `wrapper e`, of type `String -> IO String`.
    pub fn compile_macro(&mut self, wrapper: Name, argument: &str) -> Done<Handle> {
        let text = Text::argument(argument);
        let (at, expr) = (At(text.span()), self.parse(&text, rhc_syntax::parse_expression)?);
        let mut draft = self.draft(&text, vec![at.define(INPUT, at.call(wrapper, [expr]))]);
        draft.flags.force(Extension::MonomorphismRestriction, true);
        let module = draft.module;
        self.session.compile(draft)?;
        self.session.link(module)?;
        Ok(self.machine.0.stable_pointer(value(module, INPUT))?)
    }
}
