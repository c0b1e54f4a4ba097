//! Patterns. One that reveals types or givens enters a level, which whoever checks its scope then leaves.

use super::binding::MustBeLifted;
use super::{Expected, var_of};
use crate::prelude::*;
use ast::PatKind;

#[derive(Clone)]
pub(crate) struct PatternContext {
    multiplicity: Type,
    /// In a pattern binding, the level at which its variables' types live.
    let_level: Option<Level>,
    is_lazy: bool,
}

impl PatternContext {
    pub fn lambda(multiplicity: Type) -> Self {
        Self { multiplicity, let_level: None, is_lazy: false }
    }

    pub fn binding(level: Level) -> Self {
        Self { multiplicity: wired::many(), let_level: Some(level), is_lazy: false }
    }
}

/// The fields that a constructor pattern mentions, by position.
type Mentioned<'p> = Vec<(usize, &'p ast::Pat)>;

/// A newtype's constructor leaves only the pattern of its field.
pub(crate) fn finish_pattern(con: &DataCon, mut pattern: ConPattern) -> Pattern {
    if con.is_newtype {
        pattern.fields.pop().map_or(Pattern::Wildcard, |(_, inner)| inner)
    } else {
        Pattern::Con(Box::new(pattern))
    }
}

impl Checker<'_> {
    /// A whole pattern of a function or statement, which `Strict` makes strict.
    pub(super) fn outermost_pattern(
        &mut self,
        mut pattern: &ast::Pat,
        expected: &Expected,
        context: &PatternContext,
    ) -> Pattern {
        if !self.has(Extension::Strict) {
            return self.pattern(pattern, expected, context);
        }
        while let PatKind::Paren(inner) = &pattern.kind {
            pattern = inner;
        }
        match &pattern.kind {
            PatKind::Lazy(inner) => self.pattern(inner, expected, context),
            _ => Pattern::Bang(Box::new(self.pattern(pattern, expected, context))),
        }
    }

    pub fn unrestricted_pattern(&mut self, pattern: &ast::Pat, ty: &Type) -> Pattern {
        self.outermost_pattern(pattern, &Expected::Check(ty.clone()), &PatternContext::lambda(wired::many()))
    }

    pub fn pattern(&mut self, pattern: &ast::Pat, expected: &Expected, context: &PatternContext) -> Pattern {
        use PatKind::*;
        let takes_any_type =
            matches!(pattern.kind, Wildcard | Var(_) | Paren(_) | As(..) | Lazy(_) | Bang(_) | Typed(..) | View(..));
        if let Expected::Check(ty) = expected
            && ty.is_sigma()
            && !takes_any_type
        {
            let subject = self.local();
            let (instance, rho) = self.instantiate(var(subject), ty, pattern.span, &Reason::Syntax("this pattern"));
            return self.through(subject, instance, &rho, pattern, context);
        }
        if !matches!(pattern.kind, Var(_) | Paren(_) | Bang(_) | Typed(..) | Con(_) | Tuple(..) | Sum { .. } | List(_))
        {
            self.require_usage(&wired::many(), &context.multiplicity, pattern.span, "this pattern's value".into());
        }
        with_stack(|| self.elaborate_pattern(pattern, expected, context))
    }

    /// Matches `pattern` against `converted`, an expression of type `ty` in which `subject` is what is being matched.
    fn through(
        &mut self,
        subject: Local,
        converted: Expr,
        ty: &Type,
        pattern: &ast::Pat,
        context: &PatternContext,
    ) -> Pattern {
        let inner = self.pattern(pattern, &Expected::Check(ty.clone()), context);
        match converted {
            Expr::Var(_) => inner,
            _ => {
                let function = lambda([subject], self.record_subject(converted, ty));
                Pattern::View(Box::new(function), self.rep_of(ty, pattern.span), Box::new(inner))
            }
        }
    }

    fn elaborate_pattern(&mut self, pattern: &ast::Pat, expected: &Expected, context: &PatternContext) -> Pattern {
        let span = pattern.span;
        match &pattern.kind {
            PatKind::Wildcard => Pattern::Wildcard,
            PatKind::Var(name) => self.binder(name, expected, context, Pattern::Wildcard),
            PatKind::Paren(inner) => self.pattern(inner, expected, context),
            PatKind::Bang(inner) => Pattern::Bang(Box::new(self.pattern(inner, expected, context))),
            PatKind::As(name, inner) => {
                let (ty, level) = (self.type_of(expected), self.level);
                let inner = self.pattern(inner, &Expected::Check(ty.clone()), context);
                // The variable is from outside whatever the inner pattern reveals.
                let deeper = std::mem::replace(&mut self.level, level);
                let bound = self.binder(name, &Expected::Check(ty), context, inner);
                self.level = deeper;
                bound
            }
            PatKind::Lazy(inner) => self.lazy_pattern(inner, span, expected, context),
            PatKind::Literal(literal) => self.literal_pattern(literal, false, span, expected),
            PatKind::Negative(literal) => self.literal_pattern(literal, true, span, expected),
            PatKind::NPlusK(name, literal) => {
                let binder = self.binder(name, expected, context, Pattern::Wildcard);
                self.successor_pattern(binder, literal, &self.type_of(expected), span)
            }
            PatKind::Con(con) => self.constructor_pattern(con, span, expected, context),
            PatKind::Tuple(ast::Boxity::Boxed, parts) => {
                let types = self.expect_con(builtin::tuple(Namespace::Type, parts.len()), parts.len(), expected, span);
                let parts = self.patterns(parts.iter().zip(types), context);
                self.match_tuple(parts)
            }
            PatKind::Tuple(_, parts) => self.unboxed_tuple_pattern(parts, span, expected, context),
            PatKind::Sum { alternative, arity, value } => {
                let (types, reps) = self.expect_sum(*arity, span, expected);
                let inner = self.pattern(value, &Expected::Check(types[*alternative].clone()), context);
                Pattern::UnboxedSum(*alternative as u32, reps, Box::new(inner))
            }
            PatKind::List(elements)
                if self.has(Extension::OverloadedLists)
                    && (self.is_rebound(known::to_list(), span)
                        || !expected.known().is_some_and(|ty| ty.is_con(wired::list()))) =>
            {
                let element = self.lifted_meta();
                let to_list =
                    self.syntax(known::to_list(), &[self.type_of(expected)], &wired::list_of(element.clone()), span);
                let elements = self.patterns(elements.iter().zip(std::iter::repeat(element)), context);
                Pattern::View(Box::new(to_list), RepId::LIFTED, Box::new(Pattern::List(elements)))
            }
            PatKind::List(elements) => {
                let element = self.expect_con(wired::list(), 1, expected, span).remove(0);
                Pattern::List(self.patterns(elements.iter().zip(std::iter::repeat(element)), context))
            }
            PatKind::View(function, inner) => {
                let start = self.usages.now();
                let (function, ty) = self.view_function(function, context);
                self.usages.unrestrict(start);
                let (_, parameter, result) = self.expect_arrow(&ty, span);
                let (subject, argument) = self.convert_subject(expected, &parameter, span);
                let argument = Arg { value: argument, rep: self.rep_of(&parameter, span) };
                self.through(subject, apply(function, vec![argument]), &result, inner, context)
            }
            PatKind::Typed(inner, signature) => {
                if let (Some(_), Some(name)) = (context.let_level, signature.implicit.first()) {
                    self.error(name.span, 46131, format!("a pattern binding cannot bind the type variable `{name}`"));
                }
                let ty = self.check_pattern_signature(signature, None);
                let (subject, converted) = self.convert_subject(expected, &ty, span);
                self.through(subject, converted, &ty, inner, context)
            }
            PatKind::Operators(_) | PatKind::Splice(_) => {
                self.unsupported(span, "Template Haskell");
                Pattern::Wildcard
            }
        }
    }

    /// A variable for what is being matched, and that variable at type `ty`.
    fn convert_subject(&mut self, expected: &Expected, ty: &Type, span: Span) -> (Local, Expr) {
        if let Expected::Infer(_) = expected {
            self.fulfil(ty, expected, span);
        }
        let actual = self.type_of(expected);
        let rep = self.eventual_rep(&actual, None);
        let subject = self.local_of(rep);
        (subject, if actual == *ty { var(subject) } else { self.subsume(var(subject), &actual, ty, span) })
    }

    fn patterns<'p>(
        &mut self,
        parts: impl Iterator<Item = (&'p ast::Pat, Type)>,
        context: &PatternContext,
    ) -> Vec<Pattern> {
        parts.map(|(part, ty)| self.pattern(part, &Expected::Check(ty), context)).collect()
    }

    fn binder(&mut self, name: &ast::Ident, expected: &Expected, context: &PatternContext, inner: Pattern) -> Pattern {
        let mut ty = self.type_of(expected);
        if context.is_lazy {
            let rep = self.eventual_rep(&ty, None);
            self.must_be_lifted(rep, name.span, MustBeLifted::Lazy);
        }
        if let Some(level) = context.let_level {
            if level != self.level {
                let outer = self.open_meta_at(level);
                self.unify(&ty, &outer, name.span);
                ty = outer;
            }
            self.pending.let_binders.push((*name, ty));
        } else {
            self.usages.bind(
                name,
                &if self.has(Extension::LinearTypes) { context.multiplicity.clone() } else { wired::many() },
            );
            self.bind_variable(name, ty, false);
        }
        Pattern::Bind(var_of(name), Box::new(inner))
    }

    /// A local pattern binding's variables are not in scope yet, but a view function sees those to its left.
    fn view_function(&mut self, function: &ast::Expr, context: &PatternContext) -> (Expr, Type) {
        let Some(level) = context.let_level else { return self.infer_expr(function) };
        let mut hidden = vec![];
        for (name, ty) in self.pending.let_binders.clone() {
            let var @ Var::Local(_) = var_of(&name) else { continue };
            let place = self.defer(Expr::Var(var));
            self.pending.viewed.push((var, place));
            let term = Term { ty, value: Expr::Deferred(place), level, is_closed: false };
            hidden.push((name.target, self.terms.insert(name.target, term)));
        }
        let inferred = self.infer_expr(function);
        for (target, term) in hidden {
            self.terms.remove(&target);
            self.terms.extend(term.map(|term| (target, term)));
        }
        inferred
    }

    /// What a lazy pattern reveals is not available outside it, since it may never have been matched.
    fn lazy_pattern(&mut self, inner: &ast::Pat, span: Span, expected: &Expected, context: &PatternContext) -> Pattern {
        let mark = self.mark();
        let checked = self.pattern(inner, expected, &PatternContext { is_lazy: true, ..context.clone() });
        self.leave_to(mark);
        let ty = self.type_of(expected);
        self.unify_kinds(ty.clone(), &self.env.kind_of(&ty), &wired::star(), span);
        Pattern::Lazy(Box::new(checked))
    }

    fn unboxed_tuple_pattern(
        &mut self,
        parts: &[ast::Pat],
        span: Span,
        expected: &Expected,
        context: &PatternContext,
    ) -> Pattern {
        let name = builtin::unboxed_tuple(Namespace::Type, parts.len());
        let types = match expected.known().and_then(Type::as_con) {
            Some((found, arguments)) if found == name => arguments[parts.len()..].to_vec(),
            _ => {
                let types: Vec<_> = parts.iter().map(|_| self.open_meta()).collect();
                self.fulfil(&self.env.unboxed(name, &types), expected, span);
                types
            }
        };
        let reps: Vec<_> = types.iter().zip(parts).map(|(ty, part)| self.rep_of(ty, part.span)).collect();
        Pattern::UnboxedTuple(self.patterns(parts.iter().zip(types), context).into_iter().zip(reps).collect())
    }

    /// Pairs the patterns of a constructor with the positions of its fields. `labels` has one entry for each field.
    fn mentioned<'p>(&mut self, con: &'p ast::ConPat, labels: &[Option<Name>], span: Span) -> Option<Mentioned<'p>> {
        let record = match &con.args {
            ast::ConArgs::Positional(parts) if parts.len() == labels.len() => {
                return Some(parts.iter().enumerate().collect());
            }
            ast::ConArgs::Positional(parts) => {
                let (name, fields) = (con.constructor, counted(labels.len(), "field"));
                self.error(span, None, format!("`{name}` has {fields}, but this pattern gives it {}", parts.len()));
                return None;
            }
            ast::ConArgs::Record(record) => record,
        };
        let positions: FxHashMap<_, _> =
            labels.iter().enumerate().map(|(position, label)| (*label, position)).collect();
        let locate = |field: &'p ast::Field<ast::Pat>| {
            let position = positions.get(&Some(field.label.name()));
            if position.is_none() {
                self.error(field.label.span, None, format!("`{}` has no field `{}`", con.constructor, field.label));
            }
            Some((*position?, &field.value))
        };
        record.fields.iter().map(locate).collect()
    }

    /// After an error in a pattern, binds its variables all the same, so that their uses are not errors too.
    fn abandon(&mut self, con: &ast::ConPat, context: &PatternContext) -> Pattern {
        let mut bind = |name: &ast::Ident| _ = self.binder(name, &self.to_infer(), context, Pattern::Wildcard);
        match &con.args {
            ast::ConArgs::Positional(parts) => parts.iter().for_each(|part| part.for_each_binder(&mut bind)),
            ast::ConArgs::Record(record) => {
                record.fields.iter().for_each(|field| field.value.for_each_binder(&mut bind))
            }
        }
        Pattern::Wildcard
    }

    fn constructor_pattern(
        &mut self,
        pattern: &ast::ConPat,
        span: Span,
        expected: &Expected,
        context: &PatternContext,
    ) -> Pattern {
        let name = pattern.constructor.name();
        let checked = match (self.env.declaration(name), &pattern.args) {
            (Some(Declaration::DataCon(con)), _) => self.data_pattern(&con, pattern, span, expected, context),
            (Some(Declaration::PatternSynonym(synonym)), _) => {
                self.synonym_pattern(&synonym, pattern, span, expected, context)
            }
            (_, ast::ConArgs::Positional(parts)) if builtin::unboxed_tuple_arity(name) == Some(parts.len()) => {
                Some(self.unboxed_tuple_pattern(parts, span, expected, context))
            }
            _ => {
                self.report_unavailable(name, span);
                None
            }
        };
        checked.unwrap_or_else(|| self.abandon(pattern, context))
    }

    /// The arguments of a constructor's `TyCon`, given that the expected type must be one of its values.
    fn expect_data(&mut self, parent: &TyCon, span: Span, expected: &Expected) -> Vec<Type> {
        if let Expected::Check(ty) = expected
            && let Some((name, arguments)) = ty.as_con()
            && name == parent.name
        {
            return arguments.to_vec();
        }
        let arguments = self.metas_for(&parent.variables);
        if let Some(data) = parent.as_data() {
            self.fulfil(&data.head.instantiate(&arguments), expected, span);
        }
        arguments
    }

    fn data_pattern(
        &mut self,
        con: &DataCon,
        pattern: &ast::ConPat,
        span: Span,
        expected: &Expected,
        context: &PatternContext,
    ) -> Option<Pattern> {
        let labels: Vec<_> = con.fields.iter().map(|field| Some(field.label?.selector)).collect();
        let mentioned = self.mentioned(pattern, &labels, span)?;
        let arguments = self.expect_data(&self.env.tycon(con.parent), span, expected);
        if context.is_lazy && con.universal.iter().any(Option::is_none) {
            self.error(span, 87005, "a lazy pattern cannot match a constructor with existential types");
        }
        let outside = (self.level, self.touchable);
        let (types, mut matched) = self.open_constructor(con, &arguments, span);
        self.suspect_refinement(con, &arguments, &types, span);
        self.type_arguments(pattern, &con.variables, &types, outside, context);
        if mentioned.len() < con.fields.len() {
            self.require_usage(&wired::many(), &context.multiplicity, span, "this pattern's value".into());
        }
        for (position, part) in mentioned {
            let field = &con.fields[position];
            let multiplicity = self.multiply(&context.multiplicity, &field.multiplicity.instantiate(&types));
            let expected = Expected::Check(field.ty.instantiate(&types));
            matched
                .fields
                .push((position as u32, self.pattern(part, &expected, &PatternContext { multiplicity, ..*context })));
        }
        Some(finish_pattern(con, matched))
    }

    /// Assumes what matching a constructor reveals. Gives the types for its variables, and a pattern with no fields yet.
    pub fn open_constructor(&mut self, con: &DataCon, arguments: &[Type], span: Span) -> (Vec<Type>, ConPattern) {
        if !con.is_vanilla() {
            self.enter();
        }
        let mut types = Vec::with_capacity(con.variables.len());
        for (binder, universal) in con.variables.iter().zip(&con.universal) {
            let existential = || self.skolem_at(self.level, binder.name, binder.kind.instantiate(&types), span);
            types.push(universal.map_or_else(existential, |position| arguments[position as usize].clone()));
        }
        let hidden = types.iter().zip(&con.universal).filter(|(_, universal)| universal.is_none());
        self.solver.opaque.extend(hidden.filter_map(|(ty, _)| ty.variable_id()));
        for constraint in instantiate_all(&con.datatype_context, &types) {
            self.want(constraint, span, Reason::Use(con.name.symbol()));
        }
        let equality = |(position, ty): &(u32, Type)| (arguments[*position as usize].clone(), ty.instantiate(&types));
        let equalities: Vec<_> = con.equalities.iter().map(equality).collect();
        let mut evidence: Vec<_> =
            (!equalities.is_empty()).then(|| self.assume_equal(equalities)).into_iter().collect();
        evidence.extend(self.assume_all(&con.context, &types));
        let derived = (!evidence.is_empty()).then(|| self.current_scope());
        (types, ConPattern { constructor: self.env.layout(con.name), evidence, derived, fields: vec![] })
    }

    /// `Con @t`. The argument for a universal variable is checked `outside` what the constructor reveals.
    fn type_arguments(
        &mut self,
        pattern: &ast::ConPat,
        binders: &[Binder],
        types: &[Type],
        outside: (Level, Level),
        context: &PatternContext,
    ) {
        let mut specified = binders.iter().zip(types).filter(|(binder, _)| binder.visibility != Visibility::Inferred);
        for written in &pattern.type_args {
            let span = written.body.span;
            let Some((_, actual)) = specified.next() else {
                self.error(span, 1629, format!("`{}` does not have this many type variables", pattern.constructor));
                self.check_pattern_signature(written, Some(&self.kind_meta()));
                continue;
            };
            if let (true, Some(name)) = (context.let_level.is_some() || context.is_lazy, written.implicit.first()) {
                self.error(
                    name.span,
                    48361,
                    format!("a lazy pattern or a pattern binding cannot bind the type variable `{name}`"),
                );
            }
            let inside = (self.level, self.touchable);
            if actual.as_skolem().is_none_or(|skolem| skolem.level <= outside.0) {
                (self.level, self.touchable) = outside;
            }
            let ty = self.check_pattern_signature(written, Some(&self.env.kind_of(actual)));
            self.unify(&ty, actual, span);
            (self.level, self.touchable) = inside;
        }
    }

    fn synonym_pattern(
        &mut self,
        synonym: &rhc_types::PatternSynonym,
        pattern: &ast::ConPat,
        span: Span,
        expected: &Expected,
        context: &PatternContext,
    ) -> Option<Pattern> {
        let labels: Vec<_> =
            (0..synonym.fields.len()).map(|position| Some(synonym.labels.get(position)?.selector)).collect();
        let mut mentioned = self.mentioned(pattern, &labels, span)?;
        mentioned.sort_by_key(|(position, _)| *position);
        self.require_usage(&wired::many(), &context.multiplicity, span, "this pattern's value".into());
        if context.is_lazy && synonym.universal_count < synonym.variables.len() {
            self.error(span, 87005, "a lazy pattern cannot match a synonym with existential types");
        }
        let outside = (self.level, self.touchable);
        let opened = self.open_synonym(synonym, &self.type_of(expected), span);
        self.type_arguments(pattern, &synonym.variables, &opened.types, outside, context);
        let mut fields = vec![Pattern::Wildcard; labels.len()];
        for (position, part) in mentioned {
            fields[position] = self.pattern(part, &Expected::Check(opened.fields[position].clone()), context);
        }
        Some(self.match_synonym(opened, fields, span))
    }

    /// Whether matching can never fail, so that a `do` statement needs no `fail`.
    pub(super) fn is_irrefutable(&self, pattern: &ast::Pat) -> bool {
        match &pattern.kind {
            PatKind::Wildcard | PatKind::Var(_) => true,
            PatKind::Lazy(inner) => !self.has(Extension::Strict) || self.is_irrefutable(inner),
            PatKind::Paren(inner) | PatKind::Bang(inner) | PatKind::As(_, inner) => self.is_irrefutable(inner),
            PatKind::View(_, inner) | PatKind::Typed(inner, _) => self.is_irrefutable(inner),
            PatKind::Tuple(_, parts) => parts.iter().all(|part| self.is_irrefutable(part)),
            PatKind::Con(con) => {
                let parent = self.env.data_con(con.constructor.name()).map(|con| self.env.tycon(con.parent));
                parent.is_some_and(|parent| parent.as_data().is_some_and(|data| data.constructors.len() == 1))
                    && match &con.args {
                        ast::ConArgs::Positional(parts) => parts.iter().all(|part| self.is_irrefutable(part)),
                        ast::ConArgs::Record(record) => {
                            record.fields.iter().all(|field| self.is_irrefutable(&field.value))
                        }
                    }
            }
            _ => false,
        }
    }
}
