//! Instances of classes and of families.

use crate::binding::Place;
use crate::declaration::outer_kind;
use crate::renamer::Renamer;
use crate::top_level::head_name;
use crate::types::FreeVariables;
use rhc_span::{Name, Namespace};
use rhc_syntax::ast::*;

/// Which families an equation may be for.
#[derive(Clone, Copy)]
pub(crate) enum Family {
    Any,
    Closed(Name),
    /// Those of a class, unless the class is not in scope.
    Class(Option<Name>),
}

fn head_mut(mut ty: &mut Type) -> Option<&mut Ident> {
    loop {
        ty = match &mut ty.kind {
            TypeKind::Con(name) => return Some(name),
            TypeKind::App(head, _) | TypeKind::KindApp(head, _) | TypeKind::Paren(head) => head,
            TypeKind::Operators(items) => match &mut items[..] {
                [_, ChainItem::Operand(operator), _] => operator,
                _ => return None,
            },
            _ => return None,
        };
    }
}

impl Renamer<'_> {
    pub(crate) fn instance(&mut self, instance: &mut Instance) {
        self.scoped(|renamer| match instance {
            Instance::Class(instance) => renamer.class_instance(instance),
            Instance::Type(equation) => renamer.type_equation(equation, Family::Any),
            Instance::Data(equation) => renamer.data_equation(equation, Family::Any),
        });
    }

    fn class_instance(&mut self, instance: &mut ClassInstance) {
        self.scoping_signature(&mut instance.ty);
        self.check_instance_shape(&instance.ty);
        let class = match head_name(&instance.ty.body).map(|name| name.target) {
            Some(Target::Global(class)) => Some(class),
            Some(_) => None,
            None => return self.error(instance.ty.body.span, 53946, "an instance must be a class applied to types"),
        };
        for equation in &mut instance.type_instances {
            self.scoped(|renamer| renamer.type_equation(equation, Family::Class(class)));
        }
        for equation in &mut instance.data_instances {
            self.scoped(|renamer| renamer.data_equation(equation, Family::Class(class)));
        }
        self.method_scope(|renamer| {
            renamer.method_names(&mut instance.body, class);
            renamer.signatures(&mut instance.body, Place::Instance(class));
            renamer.right_sides(&mut instance.body);
        });
    }

    /// An instance has at most one `forall` and then one context, outside all parentheses.
    pub(crate) fn check_instance_shape(&mut self, signature: &SigType) {
        let mut head = &signature.body;
        if let TypeKind::Forall { body, is_visible: false, .. } = &head.kind {
            head = body;
        }
        if let TypeKind::Qualified(_, body) = &head.kind {
            head = body;
        }
        if matches!(head.without_parens().kind, TypeKind::Forall { .. } | TypeKind::Qualified(..)) {
            self.error(head.span, None, "the head of an instance cannot hold another `forall` or context");
        }
    }

    pub(crate) fn type_equation(&mut self, equation: &mut FamilyEquation<Type>, family: Family) {
        let free = FreeVariables::of(std::iter::once(&equation.lhs).chain(outer_kind(&equation.rhs))).found;
        // An instance's variable that is not on the left would not be determined by the family's arguments.
        for name in FreeVariables::of([&equation.rhs]).found {
            let is_from_instance = self.locals.get(Namespace::Type, name.symbol).is_some();
            if is_from_instance && free.iter().all(|bound| bound.symbol != name.symbol) {
                self.error(name.span, None, format!("`{name}` must also be on the left side of this equation"));
            }
        }
        self.equation_left(equation, free, family);
        self.ty(&mut equation.rhs);
    }

    fn data_equation(&mut self, equation: &mut FamilyEquation<DataDefinition>, family: Family) {
        let free = FreeVariables::of(std::iter::once(&equation.lhs).chain(&equation.rhs.kind)).found;
        self.equation_left(equation, free, family);
        self.data_definition(&mut equation.rhs);
    }

    fn equation_left<T>(&mut self, equation: &mut FamilyEquation<T>, free: Vec<Ident>, family: Family) {
        match &mut equation.forall {
            Some(binders) => self.type_binders(binders),
            None => equation.implicit = self.bind_implicitly(free),
        }
        let Some(head) = head_mut(&mut equation.lhs) else {
            return self.error(
                equation.lhs.span,
                47568,
                "the left side of an equation must be a family applied to types",
            );
        };
        match family {
            Family::Any => {}
            Family::Class(class) => self.member(head, class, Namespace::Type),
            Family::Closed(name) if self.own_name(Namespace::Type, head.symbol) == name => {
                head.target = Target::Global(name)
            }
            Family::Closed(name) => {
                self.error(head.span, None, format!("expected an equation for `{}`", name.symbol()))
            }
        }
        if matches!(family, Family::Any) || head.target != Target::Unresolved {
            self.with_wildcards(true, |renamer| renamer.ty(&mut equation.lhs));
        }
    }
}
