//! Deriving `Eq` and `Ord`. Different constructors are compared by their tags, so the code is linear in their number.

use super::subject::Subject;
use crate::prelude::*;

/// A field of each operand, and their type.
type Pair = (Expr, Expr, Type);

/// The most constructors with which `<` gets code of its own, as in GHC. It shows in how `NaN` fields compare.
const MOST_FOR_LESS: usize = 6;

impl Checker<'_> {
    pub(super) fn comparison_method(&mut self, method: Name, subject: &Subject) -> Option<Expr> {
        let span = subject.span;
        if method == known::equal() {
            let fields = |this: &mut Self, pairs: Vec<Pair>| {
                let tests = pairs.into_iter().map(|(a, b, ty)| this.invoke(method, &ty, span, [a, b])).collect();
                this.conjunction(tests)
            };
            return Some(self.compare_by(subject, fields, |this, a, b| this.test("==#", vec![a, b])));
        }
        if method == known::compare() {
            return Some(self.compare_by(
                subject,
                |this, pairs| this.lexicographic(method, pairs, span),
                |this, a, b| {
                    let unequal = if_then(
                        this.test("<#", vec![a.clone(), b.clone()]),
                        this.con(known::lt(), []),
                        this.con(known::gt(), []),
                    );
                    if_then(this.test("==#", vec![a, b]), this.con(known::eq(), []), unequal)
                },
            ));
        }
        if subject.constructors.is_empty() || subject.constructors.len() > MOST_FOR_LESS && !subject.is_enumeration() {
            return None;
        }
        if method == known::less() {
            return Some(self.compare_by(
                subject,
                |this, pairs| this.lexicographic(method, pairs, span),
                |this, a, b| this.test("<#", vec![a, b]),
            ));
        }
        let is_swapped = [known::greater(), known::less_equal()].contains(&method);
        if !is_swapped && method != known::greater_equal() {
            return None;
        }
        let (a, b) = (self.local(), self.local());
        let less = self.invoke(known::less(), &subject.ty, span, if is_swapped { [b, a] } else { [a, b] }.map(var));
        Some(lambda(
            [a, b],
            if method == known::greater() { less } else { if_then(less, self.boolean(false), self.boolean(true)) },
        ))
    }

    /// A function of two values, given its result for the fields of one constructor and for two tags.
    fn compare_by(
        &mut self,
        subject: &Subject,
        mut by_fields: impl FnMut(&mut Self, Vec<Pair>) -> Expr,
        by_tags: impl FnOnce(&mut Self, Arg, Arg) -> Expr,
    ) -> Expr {
        let (a, b) = (self.local(), self.local());
        if subject.constructors.is_empty() {
            return lambda([a, b], by_fields(self, vec![]));
        }
        let mut clauses = vec![];
        for con in subject.constructors.iter().filter(|con| !con.fields.is_empty()) {
            clauses.push(self.scoped(|this| {
                let (left, right) = (this.take_apart_gradually(subject, con), this.take_apart_gradually(subject, con));
                let pair = |(left, right)| {
                    let ((left, ty), (right, other)) = (this.boxed(left), this.boxed(right));
                    this.unify(&other, &ty, subject.span);
                    (left, right, ty)
                };
                let pairs = left.fields.iter().zip(&right.fields).map(pair).collect();
                clause([left.pattern, right.pattern], by_fields(this, pairs))
            }));
        }
        if subject.constructors.len() > 1 || clauses.is_empty() {
            let rep = self.fixed_rep(Rep::Int);
            let tags = [self.local_of(rep), self.local_of(rep)];
            let groups = vec![single(tags[0], self.tag(a).value), single(tags[1], self.tag(b).value)];
            let result = by_tags(self, self.argument(tags[0]), self.argument(tags[1]));
            clauses.push(clause([bind(a), bind(b)], let_in(groups, result)));
        }
        function(clauses)
    }

    /// `compare` or `<`: the first pair that is not equal decides.
    fn lexicographic(&mut self, method: Name, mut pairs: Vec<Pair>, span: Span) -> Expr {
        let Some((a, b, ty)) = pairs.pop() else { return self.con(known::eq(), []) };
        let mut result = self.invoke(method, &ty, span, [a, b]);
        for (a, b, ty) in pairs.into_iter().rev() {
            let outcome =
                |order| if method == known::less() { self.boolean(order == known::lt()) } else { self.con(order, []) };
            let [less, greater] = [known::lt(), known::gt()].map(|order| (self.match_con(order, []), outcome(order)));
            result = case(
                lifted(self.invoke(known::compare(), &ty, span, [a, b])),
                [less, (self.match_con(known::eq(), []), result), greater],
            );
        }
        result
    }
}
