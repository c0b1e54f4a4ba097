//! Comprehensions, and the statements that hold others and pass their variables on in a tuple.

use super::Expected;
use crate::prelude::*;
use ast::StmtKind;

/// What a group of statements is run in.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Medium {
    List,
    Monad,
}

impl Checker<'_> {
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
    pub(super) fn compound(
        &mut self,
        statement: &ast::Stmt,
        medium: Medium,
        ty: &Type,
        value: &Type,
    ) -> (Expr, Pattern) {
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
