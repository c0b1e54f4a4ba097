//! Deriving `Lift`.

use super::subject::{Part, Subject};
use crate::prelude::*;

impl Checker<'_> {
    /// `Code` and `TExp` are newtypes, so `liftTyped` is `lift` once types are gone.
    pub(super) fn lift_method(&mut self, method: Name, subject: &Subject) -> Expr {
        if method != known::lift_method() {
            return self.lift_at(&subject.ty, subject.span);
        }
        let (quote, rep) = (self.dictionary_parameter(), self.rep_of(&subject.ty, subject.span));
        let value = self.local_of(rep);
        let alternative = |con: &Rc<DataCon>| {
            self.scoped(|this| {
                let matched = this.take_apart(subject, con);
                let lift =
                    |field: Part| apply(this.lift_at(&field.ty, subject.span), vec![lifted(var(quote)), field.value]);
                let fields = Expr::List(matched.fields.into_iter().map(lift).collect());
                let name = this.build_tree(&rhc_quote::global_name(con.name), &[]);
                (matched.pattern, call(known::lift_constructor(), [var(quote), name, fields]))
            })
        };
        let alternatives: Vec<_> = subject.constructors.iter().map(alternative).collect();
        lambda([quote, value], case(self.argument(value), alternatives))
    }

    fn lift_at(&mut self, ty: &Type, span: Span) -> Expr {
        let constraint = Type::con(known::lift(), vec![self.env.runtime_rep_of(ty), ty.clone()]);
        let dictionary = self.want(constraint, span, Reason::Deriving);
        self.select(known::lift_method(), dictionary)
    }
}
