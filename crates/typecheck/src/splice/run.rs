//! Compiling and running the code of one splice.

use crate::Options;
use crate::prelude::*;
use crate::term::tree_type;
use ast::{Category, Spliced};
use rhc_quote::{Tree, Unquoter, node};
use rhc_rename::{Context, Exports, Renamer};
use rhc_span::Module;

/// `base` for `base-4.18.2.1`, which is what GHC would call a bundled package.
fn without_version(name: Name) -> Option<Name> {
    let (package, version) = name.module().unit().as_str().rsplit_once('-')?;
    let module = Module::new(package.into(), name.module().name());
    version
        .bytes()
        .all(|byte| byte.is_ascii_digit() || byte == b'.')
        .then(|| Name::new(module, name.namespace(), name.symbol()))
}

impl Checker<'_> {
    /// `ty` is given for a typed splice. All that goes wrong or is reported is added to `said`.
    pub(super) fn run_splice(
        &mut self,
        renamer: &mut Renamer,
        category: Category,
        code: &ast::Expr,
        ty: Option<&Type>,
        span: Span,
        said: &mut Vec<Diagnostic>,
    ) -> Option<Spliced> {
        self.staged().places.insert(span);
        self.staged().location = code.span;
        let monad = Type::constant(known::splice_monad());
        let expected = ty.map_or_else(|| monad.apply(tree_type(category)), |ty| self.code_type(monad.clone(), ty));
        let runner = match category {
            Category::Expr => known::run_expr(),
            Category::Pat => known::run_pattern(),
            Category::Type => known::run_type(),
            Category::Decls => known::run_decls(),
        };
        let program = self.compile(renamer, span, said, |inner| call(runner, [inner.check_expr(code, &expected)]))?;
        let tree = self.execute(renamer, program, span, said)?;
        let result = self.unquoting(renamer, span, |unquoter| unquoter.unquote(category, &tree));
        let refusal = |why| Diagnostic::error(span, "this splice gives code that is not valid Haskell").note(why);
        result.map_err(|why| said.push(refusal(why))).ok().inspect(|result| self.staged().host.spliced(span, result))
    }

    /// Runs `check` in a checker of its own, which sees the declarations and the local types of this one.
    pub(super) fn in_splice_module<T>(
        &mut self,
        renamer: &Renamer,
        said: &mut Vec<Diagnostic>,
        check: impl FnOnce(&mut Checker) -> T,
    ) -> Option<(T, Program)> {
        let own = self.source.module;
        let unit = format!("{}-splice", own.unit());
        let context = Context { module: Module::new(unit.as_str().into(), own.name()), ..renamer.context() };
        let options = Options { has_breakpoints: false, ..self.options.clone() };
        let mut inner = Checker::new(context, options, &self.env);
        (inner.level, inner.touchable, inner.next_variable) = (self.level, self.level, self.next_variable.clone());
        (inner.terms, inner.types) = (std::mem::take(&mut self.terms), std::mem::take(&mut self.types));
        inner.solver.default_types.clone_from(&self.solver.default_types);

        let (result, wanted) = inner.capture(check);
        if inner.error_count == 0 {
            inner.solve_and_report(vec![wanted]);
        }
        if inner.error_count == 0 {
            inner.finish_terms();
            inner.finish_evidence();
        }
        (self.terms, self.types) = (std::mem::take(&mut inner.terms), std::mem::take(&mut inner.types));
        self.next_variable.set(inner.next_variable.get());
        let outcome = crate::conclude(inner, &Exports::default());
        said.extend(outcome.diagnostics);
        Some((result, outcome.checked?.program))
    }

    /// A module whose `main` is what `check` makes.
    pub(super) fn compile(
        &mut self,
        renamer: &Renamer,
        span: Span,
        said: &mut Vec<Diagnostic>,
        check: impl FnOnce(&mut Checker) -> Expr,
    ) -> Option<Program> {
        let own = self.source.module;
        let (main, mut program) = self.in_splice_module(renamer, said, |inner| {
            let main = inner.top_level(check);
            let unsolved = std::mem::take(&mut inner.unsolved);
            inner.solve_and_report(unsolved);
            let early = inner.proofs.instances().find(|name| name.module() == own && !inner.quotes.has_dropped_code);
            if let Some(Declaration::Instance(instance)) = early.and_then(|name| inner.env.declaration(name)) {
                let head = inner.env.show(&Type::foralls(&instance.variables, instance.head()));
                inner.error(
                    span,
                    None,
                    format!("the instance {head} is defined in this module, so a splice cannot use it"),
                );
            }
            main
        })?;
        program.main = Some(main);
        Some(program)
    }

    /// Gives the program's result, unless it failed or reported an error.
    pub(super) fn execute(
        &mut self,
        renamer: &mut Renamer,
        program: Program,
        span: Span,
        said: &mut Vec<Diagnostic>,
    ) -> Option<Tree> {
        let (mut result, start) = (None, said.len());
        let outcome = self.staged().host.run(program, &mut |bytes| {
            let Some(Tree::Con(_, mut request)) = Tree::decode(bytes) else { unreachable!("a request is a pair") };
            let (argument, name) = (request.remove(1), request[0].text());
            let answer = match name.as_str() {
                "Result" => {
                    result = Some(argument);
                    Ok(().into())
                }
                "Reports" => {
                    said.extend(argument.items().iter().map(|report| report_of(report, span)));
                    Ok(().into())
                }
                name => self.answer(renamer, name, &argument, span),
            };
            answer.map_or_else(|why| node!(Left, why.as_str()), |answer| node!(Right, answer)).encode()
        });
        if let Err(why) = outcome {
            said.push(Diagnostic::error(span, "this splice failed while it ran").code(87897).note(why));
        }
        result.filter(|_| !said[start..].iter().any(Diagnostic::is_error))
    }

    pub(super) fn unquoting<T>(&mut self, renamer: &Renamer, span: Span, action: impl FnOnce(&mut Unquoter) -> T) -> T {
        let (staging, context) = (self.staging.as_mut().expect("a splice is running"), renamer.context());
        // The bundled packages define some names elsewhere than GHC's do, and export them from there.
        let find = |name: Name| match name.module() == context.module {
            true => context.scope.own_entity(name).or(Some(name)),
            false if self.env.declaration(name).is_some() => Some(name),
            false => Some(staging.host.exports(name.module())?.spelt(name.namespace(), name.symbol()).next()?.name),
        };
        let resolve = |name| find(name).or_else(|| find(without_version(name)?));
        action(&mut Unquoter::new(span, self.options.extensions, &mut staging.uniques, &resolve))
    }

    pub(super) fn run_finalizers(&mut self, renamer: &mut Renamer) {
        let Some(span) = self.staged().stateful.filter(|_| self.error_count == 0 && !renamer.has_failed()) else {
            return;
        };
        let mut said = vec![];
        if let Some(program) = self.compile(renamer, span, &mut said, |_| global(known::finish_module())) {
            self.execute(renamer, program, span, &mut said);
        }
        said.into_iter().for_each(|diagnostic| renamer.report(diagnostic));
    }
}

/// What `reportError` or `reportWarning` said.
fn report_of(report: &Tree, span: Span) -> Diagnostic {
    let [is_error, text] = report.parts().1 else { unreachable!("a report is a pair") };
    let text = text.text();
    let text = text.trim_end();
    match is_error.parts().0 {
        "True" => Diagnostic::error(span, text),
        _ => Diagnostic::warning("splice-reports", span, text),
    }
    .code(39584)
}
