//! Deriving `Data`.

use super::subject::Subject;
use crate::prelude::*;

fn named(namespace: Namespace, text: &str) -> Name {
    Name::new(known::data().module(), namespace, text.into())
}

fn library(text: &str, arguments: impl IntoIterator<Item = Expr>) -> Expr {
    call(named(Namespace::Value, text), arguments)
}

impl Checker<'_> {
    pub(super) fn data_method(&mut self, method: Name, subject: &Subject) -> Option<Expr> {
        let ([step, start, value], span) = ([(); 3].map(|()| self.local()), subject.span);
        let data = |this: &mut Self, ty: &Type| this.want_class(known::data(), ty, span, Reason::Deriving);
        Some(match method.symbol().as_str() {
            "gfoldl" => {
                let alternative = |con: &Rc<DataCon>| {
                    self.scoped(|this| {
                        let matched = this.take_apart(subject, con);
                        let parameters: Vec<_> = matched.fields.iter().map(|_| this.local()).collect();
                        let made = this.put_together(
                            con,
                            &matched.evidence,
                            parameters.iter().map(|&local| lifted(var(local))).collect(),
                        );
                        let add = |sofar, field: super::subject::Part| {
                            app(var(step), [data(this, &field.ty), sofar, field.value.value])
                        };
                        (
                            matched.pattern,
                            matched.fields.into_iter().fold(app(var(start), [lambda(parameters, made)]), add),
                        )
                    })
                };
                lambda(
                    [step, start, value],
                    case(lifted(var(value)), subject.constructors.iter().map(alternative).collect::<Vec<_>>()),
                )
            }
            "gunfold" => {
                let mut alternatives = vec![];
                for (con, index) in subject.constructors.iter().zip(1..) {
                    let (maker, fields) = self.maker(subject, con);
                    let index = self.match_con(known::box_int(), [Pattern::Literal(Literal::Unboxed(index, Rep::Int))]);
                    alternatives.push((
                        index,
                        fields
                            .iter()
                            .fold(app(var(start), [maker]), |sofar, ty| app(var(step), [data(self, ty), sofar])),
                    ));
                }
                let failure =
                    Expr::Failure { function: known::pattern_error(), span: Some(span), text: "gunfold".into() };
                alternatives.push((Pattern::Wildcard, failure));
                lambda([step, start, value], case(lifted(library("constrIndex", [var(value)])), alternatives))
            }
            "toConstr" => {
                let ty = self.invoke(named(Namespace::Value, "dataTypeOf"), &subject.ty, span, [var(value)]);
                let tag = if subject.constructors.len() > 1 { self.tag(value) } else { self.unboxed_int(0) };
                let operands = vec![tag, self.unboxed_int(1)];
                let index = self.primop("+#", operands);
                lambda([value], library("indexConstr", [ty, self.box_int(index)]))
            }
            "dataTypeOf" => {
                let binding =
                    Binding::Value { var: Var::Local(start), rhs: self.describe_data(subject, start), inline: None };
                let_in(vec![Group { is_recursive: true, bindings: vec![binding] }], lambda([value], var(start)))
            }
            cast @ ("dataCast1" | "dataCast2") => self.data_cast(subject, if cast == "dataCast1" { 1 } else { 2 })?,
            _ => return None,
        })
    }

    /// The `DataType`, which its constructors refer to as `itself`.
    fn describe_data(&mut self, subject: &Subject, itself: Local) -> Expr {
        let describe = |(con, index): (&Rc<DataCon>, i64)| {
            let (name, is_operator) = (con.name.symbol(), rhc_types::is_operator(con.name.symbol()));
            let labels = con.fields.iter().filter_map(|field| Some(string(field.label?.text.as_str()))).collect();
            let fixity = self.con(named(Namespace::Constructor, if is_operator { "Infix" } else { "Prefix" }), []);
            let name = string(if con.name == wired::cons() { "(:)" } else { name.as_str() });
            library("mkConstrTag", [var(itself), name, self.int(index), Expr::List(labels), fixity])
        };
        let constructors = subject.constructors.iter().zip(1..).map(describe).collect();
        let name = crate::environment::top_constructor(&subject.ty).unwrap_or(subject.tycon.name);
        library("mkDataType", [string(&name.to_string()), Expr::List(constructors)])
    }

    /// `dataCast1 f = gcast1 f`, for a type with exactly that many parameters, all of kind `Type`.
    fn data_cast(&mut self, subject: &Subject, count: usize) -> Option<Expr> {
        let (name, arguments) = subject.ty.as_con()?;
        if arguments.len() != count
            || self.env.kind(name).is_sigma()
            || !arguments.iter().all(|argument| self.env.kind_of(argument).is_star())
        {
            return None;
        }
        let (other, function, span) = (self.dictionary_parameter(), self.local(), subject.span);
        let own = self.want(
            Type::con(known::typeable(), vec![self.env.kind(name), Type::constant(name)]),
            span,
            Reason::Deriving,
        );
        let instances: Vec<_> =
            arguments.iter().map(|ty| self.want_class(known::data(), ty, span, Reason::Deriving)).collect();
        let cast = if count == 1 { known::cast_one() } else { known::cast_two() };
        Some(lambda([other, function], call(cast, [var(other), own, app(var(function), instances)])))
    }
}
