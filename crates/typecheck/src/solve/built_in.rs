//! The classes whose instances the compiler makes: call stacks, known literals, record fields and `WithDict`.

use super::Pass;
use crate::prelude::*;

/// Whether a constraint is an implicit parameter of type `CallStack`, as `HasCallStack` is.
pub(crate) fn is_call_stack(constraint: &Type) -> bool {
    matches!(constraint.as_con(), Some((name, [_, ty])) if name == wired::implicit_parameter() && ty.is_con(known::call_stack()))
}

impl Checker<'_> {
    /// The function that was called and the stack's type, if this is a call stack that has not got its top entry yet.
    pub(super) fn call_site(&self, constraint: &Type, origin: &Origin) -> Option<(Symbol, Type)> {
        match (&origin.reason, constraint.as_con()?) {
            (Reason::Use(function), (_, [_, ty])) if is_call_stack(constraint) => Some((*function, ty.clone())),
            _ => None,
        }
    }

    pub(super) fn push_call_site(&mut self, function: Symbol, span: Span, outer: Proof) -> Evidence {
        let (dictionary, class) = (self.local(), self.env.layout(wired::implicit_parameter()));
        let site = self.tuple(vec![string(function.as_str()), Expr::Location(span)]);
        let stack = Expr::Select(class.clone(), 0, Box::new(var(dictionary)));
        let pushed = app(Expr::Con(class), [call(known::push_call_stack(), [site, stack])]);
        Evidence::Cold(Head::Closed(self.defer(lambda([dictionary], pushed))), vec![outer])
    }

    pub(super) fn solve_built_in(
        &mut self,
        class: Name,
        arguments: &[Type],
        constraint: &Type,
        origin: &Origin,
        pass: &mut Pass,
    ) -> Option<Evidence> {
        let method = match arguments {
            [_, ty] if class == known::typeable() => self.type_representation(ty, &origin.reduced(constraint), pass)?,
            [ty] if [known::known_nat(), known::known_symbol(), known::known_char()].contains(&class) => {
                self.literal_value(ty)?
            }
            [.., label, record, field] if class == known::has_field() => {
                self.field_getter(label, record, field, origin, pass)?
            }
            [wanted, method] if class == known::with_dict_class() => {
                self.with_dictionary(wanted, method, origin, pass)?
            }
            _ => return None,
        };
        Some(Evidence::Apply(Head::Con(class), vec![method]))
    }

    /// The `Natural`, `String` or `Char` that a type-level literal stands for.
    pub(super) fn literal_value(&mut self, ty: &Type) -> Option<Proof> {
        let Shape::Literal(literal) = ty.view() else { return None };
        let value = match literal {
            TypeLiteral::Natural(value) => Expr::Literal(Literal::Natural(value.clone().into())),
            TypeLiteral::Symbol(text) => string(text.as_str()),
            TypeLiteral::Char(code) => self.character(*code),
        };
        Some(self.closed_proof(value))
    }

    fn field_getter(
        &mut self,
        label: &Type,
        record: &Type,
        field: &Type,
        origin: &Origin,
        pass: &mut Pass,
    ) -> Option<Proof> {
        let Shape::Literal(TypeLiteral::Symbol(label)) = label.view() else { return None };
        let constructors = self.env.constructors_of(&self.data_type_of(record)?.0);
        let mut labels = constructors.iter().flat_map(|con| &con.fields).filter_map(|field| field.label);
        let selector = labels.find(|own| own.text == *label && self.source.scope.contains(own.selector))?.selector;
        let value = self
            .env
            .value(selector)
            .filter(|value| matches!(value.sort, ValueSort::Field { has_selector: true, .. }))?;
        let (binders, body) = value.ty.split_foralls();
        let body = body.instantiate(&self.metas_for(binders));
        let (context, getter) = body.split_context();
        if getter.is_polytype() {
            return None;
        }
        self.solve_equality(getter, &Type::function(record.clone(), field.clone()), origin, pass);
        let parts: Vec<_> = context.iter().map(|constraint| self.subgoal(constraint, origin, pass)).collect();
        Some(self.proofs.apply(Head::Global(selector), parts))
    }

    fn with_dictionary(&mut self, wanted: &Type, method: &Type, origin: &Origin, pass: &mut Pass) -> Option<Proof> {
        let wanted = wanted.head_normal();
        let (name, arguments) = wanted.as_con()?;
        let tycon = self.env.tycon(name);
        let [only] = &tycon.as_class().filter(|class| class.superclasses.is_empty())?.methods[..] else { return None };
        self.solve_equality(method, &only.ty.instantiate(arguments), origin, pass);
        let (value, continuation) = (self.local(), self.local());
        let body = app(var(continuation), [self.con(name, [var(value)])]);
        Some(self.closed_proof(lambda([value, continuation], body)))
    }
}
