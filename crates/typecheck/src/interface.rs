//! Printing an interface, and comparing one with its hs-boot file.

use crate::declare::builder_type;
use crate::environment::Environment;
use crate::prelude::*;
use rhc_types::{Equation, Imports, Instance, Interface, Printer, is_operator};

fn instance_type(instance: &Instance) -> Type {
    Type::foralls(&instance.variables, Type::qualified(&instance.context, instance.head()))
}

fn show_equation(family: Name, equation: &Equation, printer: &mut Printer) -> String {
    let sides =
        vec![wired::star(), Type::new(Shape::Family(family, equation.arguments.clone())), equation.result.clone()];
    printer.print(&Type::foralls(&equation.variables, Type::con(wired::equality(), sides)))
}

fn describe(name: Name, declaration: &Declaration, printer: &mut Printer) -> String {
    let name = if is_operator(name.symbol()) { format!("({})", name.symbol()) } else { name.symbol().to_string() };
    match declaration {
        Declaration::Value(value) => format!("{name} :: {}", printer.print(&value.ty)),
        Declaration::DataCon(con) => format!("{name} :: {}", printer.print(&con.ty())),
        Declaration::PatternSynonym(synonym) => format!("pattern {name} :: {}", printer.print(&builder_type(synonym))),
        Declaration::Instance(instance) => format!("instance {}", printer.print(&instance_type(instance))),
        Declaration::FamilyInstance(instance) => {
            format!("type instance {}", show_equation(instance.family, &instance.equation, printer))
        }
        Declaration::TypeConstructors(all) => format!("{name}: {}", counted(all.len(), "constructor")),
        Declaration::Annotations(values) => format!("{name}: {}", counted(values.len(), "annotation")),
        Declaration::TyCon(tycon) => {
            let visible = tycon
                .variables
                .iter()
                .zip(&tycon.roles)
                .filter(|(binder, _)| binder.visibility == Visibility::Required);
            let roles: Vec<_> = visible.map(|(_, role)| format!("{role:?}").to_lowercase()).collect();
            let roles = if tycon.as_data().is_some() && !roles.is_empty() {
                format!("  -- {}", roles.join(", "))
            } else {
                String::new()
            };
            format!("type {name} :: {}{roles}", printer.print(&tycon.kind))
        }
    }
}

/// One line for each declaration, with its type or kind.
pub fn dump(interface: &Interface, imports: &dyn Imports) -> String {
    let mut env = Environment::new(imports);
    interface.declarations.iter().for_each(|(name, declaration)| env.declare(*name, declaration.clone()));
    let line = |(name, declaration): &(Name, Declaration)| {
        env.printing(|printer| describe(*name, declaration, printer)) + "\n"
    };
    interface.declarations.iter().map(line).collect()
}

fn tycons_agree(promised: &TyCon, real: &TyCon) -> bool {
    let methods = |class: &rhc_types::Class| {
        class.methods.iter().map(|method| (method.name, method.ty.clone())).collect::<Vec<_>>()
    };
    promised.kind == real.kind
        && match (&promised.body, &real.body) {
            (TyConBody::Abstract, TyConBody::Data(_) | TyConBody::Abstract) => promised.roles == real.roles,
            (TyConBody::Abstract, TyConBody::Class(_))
            | (TyConBody::DataFamily { .. }, TyConBody::DataFamily { .. }) => true,
            (TyConBody::Data(a), TyConBody::Data(b)) => a.constructors == b.constructors && a.wrapped == b.wrapped,
            (TyConBody::Synonym(a), TyConBody::Synonym(b)) => a == b,
            (TyConBody::Class(a), TyConBody::Class(b)) => {
                a.superclasses == b.superclasses && methods(a) == methods(b) && a.dependencies == b.dependencies
            }
            (TyConBody::Family(a), TyConBody::Family(b)) => {
                let sides = |equations: &[Equation]| {
                    equations.iter().map(|one| (one.arguments.clone(), one.result.clone())).collect::<Vec<_>>()
                };
                let are_equations_same = match (&a.equations, &b.equations) {
                    (Some(a), Some(b)) => a.is_empty() || sides(a) == sides(b),
                    (a, b) => a.is_none() && b.is_none(),
                };
                are_equations_same && a.injective == b.injective
            }
            _ => false,
        }
}

fn agree(promised: &Declaration, real: &Declaration) -> bool {
    let storage =
        |con: &DataCon| con.fields.iter().map(|field| (field.label, field.is_strict, field.unpack)).collect::<Vec<_>>();
    match (promised, real) {
        (Declaration::Value(a), Declaration::Value(b)) => a.ty == b.ty,
        (Declaration::DataCon(a), Declaration::DataCon(b)) => a.ty() == b.ty() && storage(a) == storage(b),
        (Declaration::Instance(a), Declaration::Instance(b)) => instance_type(a) == instance_type(b),
        (Declaration::TyCon(a), Declaration::TyCon(b)) => tycons_agree(a, b),
        _ => false,
    }
}

/// Reports each declaration of a boot file that its module does not bear out.
pub fn check_boot(boot: &Interface, real: &Interface) -> Vec<Diagnostic> {
    let real: FxHashMap<_, _> = real.declarations.iter().map(|(name, declaration)| (*name, declaration)).collect();
    let show = |name, declaration| describe(name, declaration, &mut Printer::new(&|_| None));
    let check = |(name, promised): &'_ (Name, Declaration)| {
        let error = |problem| {
            Diagnostic::error(
                Span::default(),
                format!(
                    "the hs-boot file declares `{}`, {problem}",
                    describe(*name, promised, &mut Printer::new(&|_| None))
                ),
            )
        };
        match real.get(name) {
            Some(own) if agree(promised, own) => None,
            Some(own) => {
                Some(error("but this module defines it differently").note(format!("here it is `{}`", show(*name, own))))
            }
            None => Some(error("but this module does not define it")),
        }
    };
    boot.declarations.iter().filter_map(check).collect()
}
