//! `do` blocks and comprehensions.

use super::{Expected, PatternContext};
use crate::prelude::*;
use ast::StmtKind;

/// A sequence of monadic statements in progress.
struct Block {
    /// The type of the statements that remain.
    rest: Type,
    /// The monad and its dictionary, once a standard operator has needed them.
    monad: Option<(Type, Expr)>,
    is_comprehension: bool,
    statements: Vec<Statement>,
}

/// An instantiated `>>=` or `>>`.
struct Operator {
    code: Expr,
    action: Type,
    value: Type,
    /// The multiplicities of the action, of the rest of the block, and of the value.
    multiplicities: [Type; 3],
}

/// What a group of statements is run in.
#[derive(Clone, Copy, PartialEq)]
enum Medium {
    List,
    Monad,
}

impl Checker<'_> {
    pub(super) fn do_block(&mut self, block: &ast::Do, span: Span, expected: &Expected) -> Expr {
        let Some((ast::Stmt { kind: StmtKind::Expr(last), .. }, statements)) = block.statements.split_last() else {
            self.error(span, 55814, "a `do` block must end with an expression");
            return self.erroneous();
        };
        if statements.is_empty() && !(self.has(Extension::ApplicativeDo) && super::applicative::is_return(last)) {
            return self.expression(last, expected);
        }
        let is_plain = |statement: &ast::Stmt| !matches!(statement.kind, StmtKind::Rec(_));
        if self.has(Extension::ApplicativeDo) && !block.is_recursive && statements.iter().all(is_plain) {
            return self.applicative_block(statements, last, &self.type_of(expected));
        }
        self.block(statements, self.type_of(expected), false, |this, ty| this.check_expr(last, ty))
    }

    fn block(
        &mut self,
        statements: &[ast::Stmt],
        ty: Type,
        is_comprehension: bool,
        last: impl FnOnce(&mut Self, &Type) -> Expr,
    ) -> Expr {
        self.scoped(|this| {
            let mut block = Block { rest: ty, monad: None, is_comprehension, statements: vec![] };
            let continuations: Vec<_> =
                statements.iter().filter_map(|statement| this.statement(statement, &mut block)).collect();
            let last = last(this, &block.rest);
            for (start, multiplicity) in continuations.into_iter().rev() {
                this.end_usages(start);
                this.usages.scale(start, &multiplicity);
            }
            if block.statements.is_empty() { last } else { Expr::Do(block.statements, Box::new(last)) }
        })
    }

    fn operator(&mut self, standard: Name, span: Span, block: &mut Block) -> Operator {
        if self.is_rebound(standard, span) {
            let [action, value, rest] = [(); 3].map(|()| self.lifted_meta());
            let multiplicities = [(); 3].map(|()| self.unknown_multiplicity());
            let arrow = |position: usize, from: &Type, to: Type| {
                Type::new(Shape::Fun(multiplicities[position].clone(), from.clone(), to))
            };
            let continuation = if standard == known::bind() { arrow(2, &value, rest.clone()) } else { rest.clone() };
            let ty = arrow(0, &action, arrow(1, &continuation, std::mem::replace(&mut block.rest, rest)));
            return Operator { code: self.syntax(standard, &[], &ty, span), action, value, multiplicities };
        }
        let (monad, dictionary) = block.monad.clone().unwrap_or_else(|| {
            let monad =
                self.meta_at(self.level, Flavour::Monotype, "m".into(), Type::function(wired::star(), wired::star()));
            self.unify(&monad.apply(self.lifted_meta()), &block.rest, span);
            (monad.clone(), self.want_class(known::monad(), &monad, span, Reason::Syntax("this statement")))
        });
        block.monad = Some((monad.clone(), dictionary.clone()));
        let value = self.lifted_meta();
        let multiplicities = [(); 3].map(|()| wired::many());
        Operator { code: self.select(standard, dictionary), action: monad.apply(value.clone()), value, multiplicities }
    }

    /// Gives where the statement's continuation starts, and how often its operator may call that.
    fn statement(&mut self, statement: &ast::Stmt, block: &mut Block) -> Option<(super::usage::Since, Type)> {
        let (span, start) = (statement.span, self.usages.now());
        let standard = match &statement.kind {
            StmtKind::Let(bindings) => {
                block.statements.push(Statement::Let(self.local_bindings(bindings)));
                return None;
            }
            StmtKind::Expr(_) => known::then(),
            _ => known::bind(),
        };
        let Operator { code: operator, action: ty, value, multiplicities: [of_action, of_rest, of_value] } =
            self.operator(standard, span, block);
        let mut continuation = start;
        let mut end_action = |this: &mut Self| {
            this.usages.scale(start, &of_action);
            continuation = this.usages.now();
        };
        let checked = match &statement.kind {
            StmtKind::Expr(condition) if block.is_comprehension => {
                let test = self.lifted_meta();
                let guard = self.syntax(known::guard(), std::slice::from_ref(&test), &ty, span);
                Statement::Then { operator, action: app(guard, [self.check_expr(condition, &test)]) }
            }
            StmtKind::Expr(action) => {
                if ["unused-do-bind", "wrong-do-bind"].iter().any(|flag| self.options.warns(flag)) {
                    self.pending.discarded.push((span, value, ty.clone()));
                }
                let action = self.check_expr(action, &ty);
                end_action(self);
                Statement::Then { operator, action }
            }
            StmtKind::Bind(pattern, action) => {
                let action = self.check_expr(action, &ty);
                end_action(self);
                let fail = (!self.is_irrefutable(pattern)).then(|| self.fail(&block.rest, span));
                let checked =
                    self.outermost_pattern(pattern, &Expected::Check(value), &PatternContext::lambda(of_value));
                Statement::Bind { span: pattern.span, operator, action, pattern: checked, fail }
            }
            _ => {
                let (action, pattern) = self.compound(statement, Medium::Monad, &ty, &value);
                Statement::Bind { span, operator, action, pattern, fail: None }
            }
        };
        block.statements.push(checked);
        Some((continuation, of_rest))
    }

    fn fail(&mut self, result: &Type, span: Span) -> Expr {
        if !self.is_rebound(known::from_string(), span) {
            return self.syntax(known::fail(), &[string_type()], result, span);
        }
        let (message, text) = (self.lifted_meta(), self.local());
        let converted = app(self.syntax(known::from_string(), &[string_type()], &message, span), [var(text)]);
        lambda([text], app(self.syntax(known::fail(), &[message], result, span), [converted]))
    }

    pub(super) fn comprehension(
        &mut self,
        result: &ast::Expr,
        statements: &[ast::Stmt],
        span: Span,
        expected: &Expected,
    ) -> Expr {
        let medium = if self.has(Extension::MonadComprehensions) { Medium::Monad } else { Medium::List };
        let element = self.lifted_meta();
        let ty = self.type_of(expected);
        self.yielding(statements, medium, true, (&ty, &element), span, |this| this.check_expr(result, &element))
    }

    /// Statements that end by returning a value. `types` are those of the whole and of that value.
    fn yielding(
        &mut self,
        statements: &[ast::Stmt],
        medium: Medium,
        is_comprehension: bool,
        (ty, element): (&Type, &Type),
        span: Span,
        result: impl FnOnce(&mut Self) -> Expr,
    ) -> Expr {
        if medium == Medium::Monad {
            return self.block(statements, ty.clone(), is_comprehension, |this, rest| {
                app(this.syntax(known::return_(), std::slice::from_ref(element), rest, span), [result(this)])
            });
        }
        self.unify(&wired::list_of(element.clone()), ty, span);
        self.scoped(|this| {
            let qualifiers = statements.iter().map(|statement| this.qualifier(statement)).collect();
            Expr::Comprehension(Box::new(result(this)), qualifiers)
        })
    }

    fn qualifier(&mut self, statement: &ast::Stmt) -> Guard {
        if let StmtKind::Expr(_) | StmtKind::Let(_) = statement.kind {
            return self.guard(statement, Test::Qualifier);
        }
        let element = self.lifted_meta();
        let list = wired::list_of(element.clone());
        let (source, pattern) = match &statement.kind {
            StmtKind::Bind(pattern, source) => {
                (self.check_expr(source, &list), self.unrestricted_pattern(pattern, &element))
            }
            _ => self.compound(statement, Medium::List, &list, &element),
        };
        Guard::Pattern(pattern, RepId::LIFTED, source)
    }

    /// A `rec`, parallel or transforming statement, as an action of type `ty` and a pattern for its `value`.
    fn compound(&mut self, statement: &ast::Stmt, medium: Medium, ty: &Type, value: &Type) -> (Expr, Pattern) {
        match &statement.kind {
            StmtKind::Rec(rec) => self.recursive(rec, ty, value, statement.span),
            StmtKind::Parallel(branches) => self.parallel(branches, medium, ty, value, statement.span),
            StmtKind::Transform(transform) => self.transform(transform, medium, ty, value, statement.span),
            _ => (self.erroneous(), Pattern::Wildcard),
        }
    }

    /// A tuple of these variables, at these types.
    pub(super) fn pack(&mut self, names: &[ast::Ident], types: &[Type], span: Span) -> Expr {
        let value =
            |(name, ty): (&ast::Ident, &Type)| self.check_expr(&ast::Expr::new(span, ast::ExprKind::Var(*name)), ty);
        let values = names.iter().zip(types).map(value).collect();
        self.tuple(values)
    }

    /// Makes each name stand for a new variable.
    pub(super) fn unpack<'n>(&mut self, names: impl IntoIterator<Item = &'n ast::Ident>, types: &[Type]) -> Vec<Local> {
        let rebind = |(name, ty): (&ast::Ident, &Type)| {
            let local = self.local_with(LocalInfo { name: name.symbol, rep: RepId::LIFTED, is_dictionary: false });
            self.terms
                .insert(name.target, Term { ty: ty.clone(), value: var(local), level: self.level, is_closed: false });
            local
        };
        names.into_iter().zip(types).map(rebind).collect()
    }

    fn unpack_tuple(&mut self, names: &[ast::Ident], types: &[Type]) -> Pattern {
        let parts = self.unpack(names, types).into_iter().map(bind).collect();
        self.match_tuple(parts)
    }

    pub(super) fn types_for(&self, names: &[ast::Ident]) -> Vec<Type> {
        names.iter().map(|_| self.lifted_meta()).collect()
    }

    fn recursive(&mut self, rec: &ast::Rec, ty: &Type, value: &Type, span: Span) -> (Expr, Pattern) {
        let (types, inner) = (self.types_for(&rec.binders), self.lifted_meta());
        let tuple = big_tuple_type(types.clone());
        self.unify(&tuple, value, span);
        let fix = self.syntax(known::mfix(), &[Type::function(tuple.clone(), inner.clone())], ty, span);
        let parameter = Pattern::Lazy(Box::new(self.unpack_tuple(&rec.binders, &types)));
        let result = |this: &mut Self| this.pack(&rec.binders, &types, span);
        let body = self.yielding(&rec.statements, Medium::Monad, false, (&inner, &tuple), span, result);
        (app(fix, [function(vec![clause([parameter], body)])]), self.unpack_tuple(&rec.binders, &types))
    }

    fn parallel(
        &mut self,
        branches: &[ast::Branch],
        medium: Medium,
        ty: &Type,
        value: &Type,
        span: Span,
    ) -> (Expr, Pattern) {
        let Some((first, others)) = branches.split_first() else { return (self.erroneous(), Pattern::Wildcard) };
        let types = self.types_for(&first.binders);
        let (tuple, mut own) = (big_tuple_type(types.clone()), ty.clone());
        let mut rest = None;
        if others.is_empty() {
            self.unify(&tuple, value, span);
        } else {
            let (other_type, other_value) = (self.lifted_meta(), self.lifted_meta());
            own = self.lifted_meta();
            self.unify(&tuple_type(vec![tuple.clone(), other_value.clone()]), value, span);
            let zip = if medium == Medium::List { known::zip() } else { known::mzip() };
            let zip = self.syntax(zip, &[own.clone(), other_type.clone()], ty, span);
            rest = Some((zip, other_type, other_value));
        }
        let action = self.yielding(&first.statements, medium, true, (&own, &tuple), span, |this| {
            this.pack(&first.binders, &types, span)
        });
        let rest = rest.map(|(zip, ty, value)| (zip, self.parallel(others, medium, &ty, &value, span)));
        let pattern = self.unpack_tuple(&first.binders, &types);
        match rest {
            Some((zip, (others, patterns))) => (app(zip, [action, others]), self.match_tuple(vec![pattern, patterns])),
            None => (action, pattern),
        }
    }

    /// `then f by e` runs `f (\variables -> e) earlier`, where `f` must not look at the variables itself.
    fn transform(
        &mut self,
        transform: &ast::Transform,
        medium: Medium,
        ty: &Type,
        value: &Type,
        span: Span,
    ) -> (Expr, Pattern) {
        let ast::Transform { before, rebound, is_group, using, by } = transform;
        let container = || self.meta(Type::function(wired::star(), wired::star()));
        let list = || if medium == Medium::List { Type::constant(wired::list()) } else { container() };
        let (input, output, group, key) = (list(), list(), container(), self.lifted_meta());
        let grouped = |element: &Type| if *is_group { group.apply(element.clone()) } else { element.clone() };
        let (types, any) = (self.types_for(&before.binders), Type::bound(0));
        let tuple = big_tuple_type(types.clone());
        self.unify(&output.apply(grouped(&tuple)), ty, span);
        self.unify(&grouped(&tuple), value, span);
        let result = |this: &mut Self| this.pack(&before.binders, &types, span);
        let earlier =
            self.yielding(&before.statements, medium, true, (&input.apply(tuple.clone()), &tuple), span, result);
        let selector = by.as_ref().map(|by| {
            let parameter = self.unpack_tuple(&before.binders, &types);
            function(vec![clause([parameter], self.check_expr(by, &key))])
        });
        let parameters = by.iter().map(|_| Type::function(any.clone(), key.clone())).chain([input.apply(any.clone())]);
        let binder = Binder { name: "a".into(), kind: wired::star(), visibility: Visibility::Specified };
        let using_type =
            Type::foralls(&[binder], Type::functions(parameters.collect::<Vec<_>>(), output.apply(grouped(&any))));
        let action = app(self.check_expr(using, &using_type), selector.into_iter().chain([earlier]));
        if !is_group {
            return (action, self.unpack_tuple(rebound, &types));
        }
        let whole = self.local();
        let mut columns = vec![];
        for (position, ty) in types.iter().enumerate() {
            let fmap = self.syntax(
                known::fmap(),
                &[Type::function(tuple.clone(), ty.clone()), grouped(&tuple)],
                &grouped(ty),
                span,
            );
            let component = self.component(position, types.len());
            columns.push(app(fmap, [component, var(whole)]));
        }
        let unzip = lambda([whole], self.tuple(columns));
        let pattern = self.unpack_tuple(rebound, &types.iter().map(grouped).collect::<Vec<_>>());
        (action, Pattern::View(Box::new(unzip), RepId::LIFTED, Box::new(pattern)))
    }

    /// The function that selects from a tuple of any size.
    pub(super) fn component(&mut self, mut position: usize, mut size: usize) -> Expr {
        let chosen = self.local();
        let mut pattern = bind(chosen);
        while size > 1 {
            let (outer, own) = (position / builtin::MAX_TUPLE, position % builtin::MAX_TUPLE);
            let mut parts = vec![Pattern::Wildcard; builtin::MAX_TUPLE.min(size - outer * builtin::MAX_TUPLE)];
            parts[own] = pattern;
            (pattern, position, size) = (self.match_tuple(parts), outer, size.div_ceil(builtin::MAX_TUPLE));
        }
        function(vec![clause([pattern], var(chosen))])
    }
}
