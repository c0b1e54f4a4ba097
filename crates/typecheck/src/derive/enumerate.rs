//! Deriving `Enum`, `Bounded` and `Ix`. An enumeration does as its tags do.

use super::subject::Subject;
use crate::prelude::*;

impl Checker<'_> {
    fn boxed_tag(&mut self, value: Local) -> Expr {
        let tag = self.tag(value);
        self.box_int(tag)
    }

    fn with_tag(&mut self, subject: &Subject, tag: Arg) -> Expr {
        Expr::TagToEnum(self.enumeration(&subject.tycon).unwrap_or_default(), Box::new(tag.value))
    }

    /// A pattern for an `Int`, and its contents.
    fn unbox_int(&mut self) -> (Pattern, Arg) {
        let rep = self.fixed_rep(Rep::Int);
        let contents = self.local_of(rep);
        (self.match_con(known::box_int(), [bind(contents)]), self.argument(contents))
    }

    /// The values whose tags an enumeration of `Int` gives.
    fn with_tags(&mut self, subject: &Subject, method: Name, bounds: Vec<Expr>) -> Expr {
        let (pattern, tag) = self.unbox_int();
        let convert = function(vec![clause([pattern], self.with_tag(subject, tag))]);
        call(known::map(), [convert, self.invoke(method, &Type::constant(known::int()), subject.span, bounds)])
    }

    fn fail_with(&mut self, message: Expr, subject: &Subject) -> Expr {
        let error = ast::Expr::new(subject.span, ast::ExprKind::Var(ast::Ident::global(subject.span, known::error())));
        app(self.check_expr(&error, &Type::function(string_type(), subject.ty.clone())), [message])
    }

    pub(super) fn enum_method(&mut self, method: Name, subject: &Subject) -> Option<Expr> {
        let (last, name) =
            (subject.constructors.len() as i64 - 1, crate::environment::top_constructor(&subject.ty)?.symbol());
        let (a, b) = (self.local(), self.local());
        Some(if method == known::from_enum() {
            lambda([a], self.boxed_tag(a))
        } else if method == known::succ() || method == known::pred() {
            let (edge, step) = if method == known::succ() { (last, 1) } else { (0, -1) };
            let message = format!("Prelude.Enum.{name}.{}: bad argument", method.symbol());
            let [at_edge, moved] = [edge, step].map(|operand| vec![self.tag(a), self.unboxed_int(operand)]);
            let moved = self.primop("+#", moved);
            lambda(
                [a],
                if_then(
                    self.test("==#", at_edge),
                    self.fail_with(string(&message), subject),
                    self.with_tag(subject, moved),
                ),
            )
        } else if method == known::to_enum() {
            let (pattern, tag) = self.unbox_int();
            let [low, high] = [0, last].map(|bound| vec![tag.clone(), self.unboxed_int(bound)]);
            let tests = vec![self.test(">=#", low), self.test("<=#", high)];
            let shown = [
                self.int(0),
                self.box_int(tag.clone()),
                string(&format!(") is outside of enumeration's range (0,{last})")),
            ];
            let shown = self.invoke(known::shows_prec(), &Type::constant(known::int()), subject.span, shown);
            let failure = self
                .fail_with(call(known::show_string(), [string(&format!("toEnum{{{name}}}: tag (")), shown]), subject);
            function(vec![clause([pattern], if_then(self.conjunction(tests), self.with_tag(subject, tag), failure))])
        } else if method == known::enum_from() {
            let bounds = vec![self.boxed_tag(a), self.int(last)];
            lambda([a], self.with_tags(subject, known::enum_from_to(), bounds))
        } else if method == known::enum_from_then() {
            let tags = vec![self.tag(a), self.tag(b)];
            let bounds =
                vec![self.boxed_tag(a), self.boxed_tag(b), if_then(self.test(">#", tags), self.int(0), self.int(last))];
            lambda([a, b], self.with_tags(subject, known::enum_from_then_to(), bounds))
        } else {
            return None;
        })
    }

    pub(super) fn bounded_method(&mut self, method: Name, subject: &Subject) -> Option<Expr> {
        let con =
            if method == known::min_bound() { subject.constructors.first() } else { subject.constructors.last() }?;
        let (maker, fields) = self.maker(subject, con);
        Some(app(maker, fields.iter().map(|ty| self.invoke(method, ty, subject.span, [])).collect::<Vec<_>>()))
    }

    pub(super) fn index_method(&mut self, method: Name, subject: &Subject) -> Option<Expr> {
        if ![known::range(), known::unsafe_index(), known::in_range()].contains(&method) {
            return None;
        }
        if !subject.is_enumeration() {
            return Some(self.scoped(|this| this.product_index(method, subject)));
        }
        let [low, high, value] = [(); 3].map(|()| self.local());
        let bounds = self.match_tuple(vec![bind(low), bind(high)]);
        if method == known::range() {
            let tags = vec![self.boxed_tag(low), self.boxed_tag(high)];
            return Some(function(vec![clause([bounds], self.with_tags(subject, known::enum_from_to(), tags))]));
        }
        let [from_low, to_high] = [low, high].map(|bound| vec![self.tag(value), self.tag(bound)]);
        let result = if method == known::in_range() {
            let tests = vec![self.test(">=#", from_low), self.test("<=#", to_high)];
            self.conjunction(tests)
        } else {
            let offset = self.primop("-#", from_low);
            self.box_int(offset)
        };
        Some(function(vec![clause([bounds, bind(value)], result)]))
    }

    /// A type with one constructor is indexed like a tuple of its fields.
    fn product_index(&mut self, method: Name, subject: &Subject) -> Expr {
        let (con, span) = (&subject.constructors[0], subject.span);
        let [low, high, value] = [(); 3].map(|()| self.take_apart(subject, con));
        let bounds = self.match_tuple(vec![low.pattern, high.pattern]);
        let range = |position: usize| {
            self.tuple(vec![low.fields[position].value.value.clone(), high.fields[position].value.value.clone()])
        };
        let dimensions: Vec<_> =
            value.fields.iter().enumerate().map(|(position, field)| (range(position), field)).collect();
        if method == known::range() {
            let (mut generators, mut fields) = (vec![], vec![]);
            for (range, field) in dimensions {
                let element = self.local();
                generators.push(Guard::Pattern(
                    bind(element),
                    RepId::LIFTED,
                    self.invoke(method, &field.ty, span, [range]),
                ));
                fields.push(lifted(var(element)));
            }
            let element = self.put_together(con, &low.evidence, fields);
            return function(vec![clause([bounds], Expr::Comprehension(Box::new(element), generators))]);
        }
        let at = |(range, field): &(Expr, &super::subject::Part)| {
            self.invoke(method, &field.ty, span, [range.clone(), field.value.value.clone()])
        };
        let parts: Vec<_> = dimensions.iter().map(at).collect();
        if method == known::in_range() {
            return function(vec![clause([bounds, value.pattern], self.conjunction(parts))]);
        }
        let mut offset = self.int(0);
        for (index, (range, field)) in parts.into_iter().zip(dimensions) {
            let size = self.invoke(known::unsafe_range_size(), &field.ty, span, [range]);
            let [(outer, a), (width, b), (inner, c)] = [(); 3].map(|()| self.unbox_int());
            let scaled = self.primop("*#", vec![a, b]);
            let sum = self.primop("+#", vec![scaled, c]);
            offset = app(function(vec![clause([outer, width, inner], self.box_int(sum))]), [offset, size, index]);
        }
        function(vec![clause([bounds, value.pattern], offset)])
    }
}
