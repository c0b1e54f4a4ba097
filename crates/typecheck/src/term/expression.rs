//! Expressions, apart from applications, literals, records and statements.

use super::Expected;
use super::application::Argument;
use crate::constraint::Hole;
use crate::prelude::*;
use crate::written::{Signature, implicit_parameter};
use ast::ExprKind;

/// How many variables are tried in a typed hole.
const MOST_CANDIDATES: usize = 200;

/// Whether a form passes its parts on linearly, or leaves it to the functions that it stands for.
fn keeps_linearity(kind: &ExprKind) -> bool {
    use ExprKind::*;
    !matches!(kind, Comprehension(..) | Update(..) | Proc(..) | Static(_) | Quote(..))
}

impl Checker<'_> {
    /// Checks an expression against a type that may be polymorphic.
    pub fn check_expr(&mut self, expr: &ast::Expr, ty: &Type) -> Expr {
        if !ty.has(Flags::POLYTYPE.or(Flags::META)) || ty.as_con().is_some() {
            return self.expression(expr, &Expected::Check(ty.clone()));
        }
        let signature = Signature::plain(ty.clone(), expr.span);
        self.against_signature(&signature, |this, rho| this.expression(expr, &Expected::Check(rho.clone())))
    }

    pub fn infer_expr(&mut self, expr: &ast::Expr) -> (Expr, Type) {
        let expected = self.to_infer();
        (self.expression(expr, &expected), self.type_of(&expected))
    }

    /// Checks an argument, a component or a scrutinee.
    pub fn check_value(&mut self, expr: &ast::Expr, ty: &Type) -> Arg {
        Arg { value: self.check_expr(expr, ty), rep: self.rep_of(ty, expr.span) }
    }

    pub fn check_condition(&mut self, expr: &ast::Expr, test: Test) -> Expr {
        let start = self.usages.now();
        let condition = self.check_expr(expr, &Type::constant(known::bool()));
        self.usages.unrestrict(start);
        self.mark_condition(condition, expr.span, test)
    }

    pub fn expression(&mut self, expr: &ast::Expr, expected: &Expected) -> Expr {
        let start = self.usages.now();
        let check = |this: &mut Self| this.taking_blame(|this| with_stack(|| this.elaborate(expr, expected)));
        let result = self.as_marked(expr, |this| this.as_site(expr, expected, check));
        self.note_range(expr, expected);
        if !keeps_linearity(&expr.kind) {
            self.usages.unrestrict(start);
        }
        result
    }

    /// Checks something that is replaced by a failure if it has a type error that is deferred.
    pub fn taking_blame(&mut self, check: impl FnOnce(&mut Self) -> Expr) -> Expr {
        if !self.options.defer_type_errors && !self.options.defer_typed_holes {
            return check(self);
        }
        let place = self.defer(self.erroneous());
        let outer = self.nesting.blame.replace(place);
        self.program.tables[place] = check(self);
        self.nesting.blame = outer;
        Expr::Deferred(place)
    }

    fn elaborate(&mut self, expr: &ast::Expr, expected: &Expected) -> Expr {
        let span = expr.span;
        match &expr.kind {
            ExprKind::Var(_) | ExprKind::Con(_) | ExprKind::App(..) | ExprKind::Infix(_) | ExprKind::Typed(..) => {
                self.application(expr, vec![], span, expected)
            }
            ExprKind::Paren(inner) => self.expression(inner, expected),
            ExprKind::Literal(literal) => self.literal(literal, span, expected),
            ExprKind::Hole(name) => self.hole(*name, span, expected),
            ExprKind::Negate(operand) => self.call_syntax(known::negate(), &[operand], span, expected),
            ExprKind::LeftSection(operand, operator) => self.left_section(operand, operator, span, expected),
            ExprKind::RightSection(operator, operand) => self.right_section(operator, operand, span, expected),
            ExprKind::Tuple(boxity, parts) => self.tuple_expr(*boxity, parts, span, expected),
            ExprKind::Sum { alternative, arity, value } => {
                let (types, reps) = self.expect_sum(*arity, span, expected);
                Expr::UnboxedSum(*alternative as u32, reps, Box::new(self.check_expr(value, &types[*alternative])))
            }
            ExprKind::List(elements) => self.list(elements, span, expected),
            ExprKind::Range { from, then, to } => self.range(from, then.as_deref(), to.as_deref(), span, expected),
            ExprKind::Comprehension(result, statements) => self.comprehension(result, statements, span, expected),
            ExprKind::Lambda(clause) => self.function(std::slice::from_ref(clause), MatchSite::Lambda, span, expected),
            ExprKind::LambdaCase(clauses) => self.function(clauses, MatchSite::LambdaCase, span, expected),
            ExprKind::LambdaCases(clauses) => self.function(clauses, MatchSite::LambdaCases, span, expected),
            ExprKind::Case(scrutinee, clauses) => self.case_expr(scrutinee, clauses, span, expected),
            ExprKind::If(condition, yes, no) => self.conditional(condition, yes, no, span, expected),
            ExprKind::MultiIf(alternatives) => {
                self.record_match(span, vec![], [(span, &alternatives[..])].into_iter());
                let alternatives = self.guarded(alternatives, expected);
                let clauses = vec![Clause { patterns: vec![], bindings: vec![], alternatives }];
                Expr::Match(Box::new(Match { span, site: MatchSite::MultiIf, arguments: vec![], clauses }))
            }
            ExprKind::Let(bindings, body) => self.scoped(|this| {
                let groups = this.local_bindings(bindings);
                let_in(groups, this.expression(body, expected))
            }),
            ExprKind::Do(block) => self.do_block(block, span, expected),
            ExprKind::Record(constructor, fields) => self.construction(constructor, fields, span, expected),
            ExprKind::Update(record, fields) => self.update(record, fields, span, expected),
            ExprKind::GetField(record, label) => {
                let (record, ty) = self.infer_expr(record);
                self.get_field(record, &ty, *label, &self.type_of(expected), span)
            }
            ExprKind::Projection(labels) => self.projection(labels, span, expected),
            ExprKind::ImplicitParam(name) => {
                let ty = self.lifted_meta();
                self.fulfil(&ty, expected, span);
                let dictionary =
                    self.want(implicit_parameter(*name, ty), span, Reason::Syntax("this implicit parameter"));
                Expr::Select(self.env.layout(wired::implicit_parameter()), 0, Box::new(dictionary))
            }
            ExprKind::Label(label) => {
                let callee = self.syntax_callee(known::from_label(), span);
                self.apply_callee(callee, &[Argument::Known(Type::symbol(*label))], span, expected)
            }
            ExprKind::CostCentre(name, body) => {
                let code = self.expression(body, expected);
                self.mark_cost_centre(code, *name, body.span)
            }
            ExprKind::Proc(pattern, command) => self.procedure(pattern, command, span, expected),
            ExprKind::ArrowApp { .. } | ExprKind::ArrowForm(..) => {
                self.error(span, None, "expected an expression, found a command");
                self.erroneous()
            }
            ExprKind::Quote(quote, first) => self.quotation(quote, *first, span, expected),
            ExprKind::Splice(splice) if let ast::Splice::Typed(code) = &**splice => {
                self.typed_splice(code, span, expected)
            }
            ExprKind::Static(body) => self.static_form(body, span, expected),
            ExprKind::Splice(_) | ExprKind::Operators(_) | ExprKind::PatternOnly(_) => {
                unreachable!("the renamer removes these")
            }
        }
    }

    /// Runs `action`, then ends the scope of the variables and givens that it brought in.
    pub fn scoped<T>(&mut self, action: impl FnOnce(&mut Self) -> T) -> T {
        let (mark, usages, visible) = (self.mark(), self.usages.now(), self.pending.visible.len());
        let result = action(self);
        self.end_usages(usages);
        self.leave_to(mark);
        self.pending.visible.truncate(visible);
        result
    }

    /// The desugarer moves the body to the top level, and finds whether it is closed.
    fn static_form(&mut self, body: &ast::Expr, span: Span, expected: &Expected) -> Expr {
        let (ty, name) = (self.lifted_meta(), self.generated_name("$pointer"));
        let pointer = call(name, [self.check_expr(body, &ty)]);
        self.program.static_forms.push((name, body.span));
        let argument = Argument::Checked(pointer, Type::con(known::static_pointer(), vec![ty]));
        let callee = self.syntax_callee(known::from_static_pointer(), span);
        self.apply_callee(callee, &[argument], span, expected)
    }

    fn hole(&mut self, name: Symbol, span: Span, expected: &Expected) -> Expr {
        let candidate = |name: &ast::Ident| Some((name.symbol, self.terms.get(&name.target)?.ty.clone()));
        let own = &self.pending.signed;
        let candidates =
            self.pending.visible.iter().rev().chain(own).take(MOST_CANDIDATES).filter_map(candidate).collect();
        self.usages.diverge();
        let hole = Hole { name, ty: self.type_of(expected), candidates: Some(candidates) };
        self.emit(Goal::Hole(Rc::new(hole)), self.origin(span, Reason::Syntax("a hole")));
        self.erroneous()
    }

    fn conditional(
        &mut self,
        condition: &ast::Expr,
        yes: &ast::Expr,
        no: &ast::Expr,
        span: Span,
        expected: &Expected,
    ) -> Expr {
        if let Some(callee) = self.rebound_callee("ifThenElse".into(), span) {
            return self.apply_callee(callee, &[condition, yes, no].map(Argument::Value), span, expected);
        }
        let test = self.check_expr(condition, &Type::constant(known::bool()));
        let condition = self.mark_condition(test, condition.span, Test::If);
        let (first, yes) = (self.usages.now(), self.expression(yes, expected));
        let (second, no) = (self.usages.now(), self.expression(no, expected));
        self.usages.merge(&[first, second]);
        if_then(condition, yes, no)
    }

    fn left_section(&mut self, operand: &ast::Expr, operator: &ast::Expr, span: Span, expected: &Expected) -> Expr {
        if !self.has(Extension::PostfixOperators) {
            self.expect_arrow(&self.type_of(expected), span);
        }
        self.application(operator, vec![Argument::Value(operand)], span, expected)
    }

    fn right_section(&mut self, operator: &ast::Expr, operand: &ast::Expr, span: Span, expected: &Expected) -> Expr {
        let (function, ty) = self.infer_expr(operator);
        let (multiplicity, left, rest) = self.expect_arrow(&ty, span);
        let (own, right, result) = self.expect_arrow(&rest, span);
        self.fulfil(&Type::new(Shape::Fun(multiplicity, left.clone(), result)), expected, span);
        let start = self.usages.now();
        let operand = self.check_value(operand, &right);
        self.usages.scale(start, &own);
        let rep = self.rep_of(&left, span);
        let (missing, given) = (self.local_of(rep), self.local_of(operand.rep));
        let body = apply(function, vec![self.argument(missing), self.argument(given)]);
        let_in(vec![single(given, operand.value)], lambda([missing], body))
    }

    fn tuple_expr(
        &mut self,
        boxity: ast::Boxity,
        parts: &[Option<ast::Expr>],
        span: Span,
        expected: &Expected,
    ) -> Expr {
        let is_boxed = boxity == ast::Boxity::Boxed;
        let name = if is_boxed { builtin::tuple } else { builtin::unboxed_tuple };
        let is_section = parts.iter().any(Option::is_none);
        let types = if is_boxed && !is_section {
            self.expect_con(name(Namespace::Type, parts.len()), parts.len(), expected, span)
        } else {
            let types: Vec<_> =
                parts.iter().map(|_| if is_boxed { self.lifted_meta() } else { self.open_meta() }).collect();
            let whole = if is_boxed {
                tuple_type(types.clone())
            } else {
                self.env.unboxed(name(Namespace::Type, parts.len()), &types)
            };
            let missing = parts.iter().zip(&types).filter(|(part, _)| part.is_none());
            let arrow =
                |result, (_, ty): (_, &Type)| Type::new(Shape::Fun(self.unknown_multiplicity(), ty.clone(), result));
            self.fulfil(&missing.rev().fold(whole, arrow), expected, span);
            types
        };
        let (mut parameters, mut shared, mut components) = (vec![], vec![], vec![]);
        for (part, ty) in parts.iter().zip(&types) {
            let value = part.as_ref().map(|part| self.check_value(part, ty));
            if !is_section {
                components.extend(value);
                continue;
            }
            let rep = self.rep_of(ty, span);
            let local = self.local_of(rep);
            match value {
                Some(value) => shared.push(single(local, value.value)),
                None => parameters.push(local),
            }
            components.push(self.argument(local));
        }
        let tuple = match is_boxed {
            true => apply(self.con(name(Namespace::Constructor, parts.len()), []), components),
            false => Expr::UnboxedTuple(components),
        };
        let_in(shared, lambda(parameters, tuple))
    }

    pub fn expect_sum(&mut self, arity: usize, span: Span, expected: &Expected) -> (Vec<Type>, Vec<RepId>) {
        let types: Vec<_> = (0..arity).map(|_| self.open_meta()).collect();
        self.fulfil(&self.env.unboxed(wired::unboxed_sum(arity), &types), expected, span);
        let reps = types.iter().map(|ty| self.rep_of(ty, span)).collect();
        (types, reps)
    }

    fn list(&mut self, elements: &[ast::Expr], span: Span, expected: &Expected) -> Expr {
        let (element, conversion) = if self.has(Extension::OverloadedLists) {
            let (element, result) = (self.lifted_meta(), self.type_of(expected));
            let arguments = [Type::constant(known::int()), wired::list_of(element.clone())];
            let from_list = self.syntax(known::from_list_n(), &arguments, &result, span);
            (element, Some(app(from_list, [self.int(elements.len() as i64)])))
        } else {
            (self.expect_con(wired::list(), 1, expected, span).remove(0), None)
        };
        let list = Expr::List(elements.iter().map(|item| self.check_expr(item, &element)).collect());
        conversion.into_iter().fold(list, |list, conversion| app(conversion, [list]))
    }

    fn range(
        &mut self,
        from: &ast::Expr,
        then: Option<&ast::Expr>,
        to: Option<&ast::Expr>,
        span: Span,
        expected: &Expected,
    ) -> Expr {
        let function = match (then, to) {
            (None, None) => known::enum_from(),
            (Some(_), None) => known::enum_from_then(),
            (None, Some(_)) => known::enum_from_to(),
            (Some(_), Some(_)) => known::enum_from_then_to(),
        };
        let bounds: Vec<_> = [Some(from), then, to].into_iter().flatten().collect();
        if !self.has(Extension::OverloadedLists) {
            return self.call_syntax(function, &bounds, span, expected);
        }
        let list = wired::list_of(self.lifted_meta());
        let from_list = self.syntax(known::from_list(), std::slice::from_ref(&list), &self.type_of(expected), span);
        app(from_list, [self.call_syntax(function, &bounds, span, &Expected::Check(list))])
    }
}
