//! Deriving `Generic` and `Generic1`. The wrappers of a representation are newtypes, so only sums and products are code.

use super::Refusal;
use super::subject::Subject;
use crate::prelude::*;
use rhc_types::Field;

fn named(namespace: Namespace, text: &str) -> Name {
    Name::new(known::generic().module(), namespace, text.into())
}

fn promoted(text: &str, arguments: Vec<Type>) -> Type {
    Type::con(named(Namespace::Constructor, text), arguments)
}

fn truth(value: bool) -> Type {
    Type::constant(if value { known::true_() } else { known::false_() })
}

/// Joins parts into a balanced tree.
fn balanced<T>(mut parts: Vec<T>, join: &mut impl FnMut(T, T) -> T) -> Option<T> {
    if parts.len() < 2 {
        return parts.pop();
    }
    let right = parts.split_off(parts.len() / 2);
    let (left, right) = (balanced(parts, join)?, balanced(right, join)?);
    Some(join(left, right))
}

/// The injections that lead to one of `count` alternatives, innermost first.
fn injections(position: usize, count: usize) -> Vec<Name> {
    let (half, side) = (count / 2, |text| named(Namespace::Constructor, text));
    match position.checked_sub(half) {
        _ if count < 2 => vec![],
        None => [injections(position, half), vec![side("L1")]].concat(),
        Some(position) => [injections(position, count - half), vec![side("R1")]].concat(),
    }
}

/// The constructor of `URec` for an unlifted field, and the type that indexes it.
fn unlifted(ty: &Type) -> Option<(Name, Type)> {
    let (name, _) = ty.as_con().filter(|(name, _)| name.module() == builtin::prim_module())?;
    let index = match super::subject::box_for(ty) {
        Some((boxed, ..)) => Type::constant(boxed),
        None if name == wired::primitive("Addr#") => Type::con(known::pointer(), vec![tuple_type(vec![])]),
        None => return None,
    };
    Some((named(Namespace::Constructor, &format!("U{}", name.symbol().as_str().trim_end_matches('#'))), index))
}

/// Builds the parts of a representation whose last argument has this kind.
struct Builder {
    kind: Type,
    parameter: Option<Type>,
}

impl Builder {
    fn part(&self, text: &str, arguments: impl IntoIterator<Item = Type>) -> Type {
        Type::con(named(Namespace::Type, text), [self.kind.clone()].into_iter().chain(arguments).collect())
    }

    fn described(&self, tag: &str, description: Type, contents: Type) -> Type {
        self.part("M1", [Type::constant(named(Namespace::Type, tag)), description, contents])
    }

    fn joined(&self, operator: &str, empty: &str, parts: Vec<Type>) -> Type {
        balanced(parts, &mut |left, right| self.part(operator, [left, right])).unwrap_or_else(|| self.part(empty, []))
    }
}

impl Checker<'_> {
    /// The type of a derived `Rep` or `Rep1`.
    pub(super) fn generic_representation(&self, subject: &Subject) -> Result<Type, Refusal> {
        let parameter = subject.missing.first().cloned();
        let builder = Builder { kind: parameter.as_ref().map_or(wired::star(), |ty| self.env.kind_of(ty)), parameter };
        let constructors: Result<_, _> =
            subject.constructors.iter().map(|con| self.generic_constructor(&builder, subject, con)).collect();
        let name = crate::environment::top_constructor(&subject.ty).unwrap_or(subject.tycon.name);
        let names = [name.symbol(), name.module().name(), name.module().unit()].map(Type::symbol);
        let is_newtype = truth(subject.constructors.first().is_some_and(|con| con.is_newtype));
        let description = promoted("MetaData", names.into_iter().chain([is_newtype]).collect());
        Ok(builder.described("D", description, builder.joined(":+:", "V1", constructors?)))
    }

    fn generic_constructor(&self, builder: &Builder, subject: &Subject, con: &DataCon) -> Result<Type, Refusal> {
        let refuse = |why: &str| (30367, format!("`{}` {why}", con.name.symbol()));
        if !con.is_vanilla() || !con.datatype_context.is_empty() {
            return Err((16437, refuse("has a context, existential types or a refined result").1));
        }
        let types: Vec<_> =
            con.universal.iter().flatten().map(|&position| subject.arguments[position as usize].clone()).collect();
        let field = |field: &Field| {
            let contents = self.generic_field(builder, &field.ty.instantiate(&types), field.rep).map_err(refuse)?;
            Ok(builder.described("S", describe_field(field), contents))
        };
        let fields: Result<_, Refusal> = con.fields.iter().map(field).collect();
        let fixity = self.source.scope.fixity(con.name);
        let fixity = if con.is_infix {
            let side = match fixity.associativity {
                ast::Associativity::Left => "LeftAssociative",
                ast::Associativity::Right => "RightAssociative",
                ast::Associativity::None => "NotAssociative",
            };
            let precedence = Type::new(Shape::Literal(TypeLiteral::Natural(fixity.precedence.unsigned_abs().into())));
            promoted("InfixI", vec![promoted(side, vec![]), precedence])
        } else {
            promoted("PrefixI", vec![])
        };
        let is_record = truth(con.fields.first().is_some_and(|field| field.label.is_some()));
        let description = promoted("MetaCons", vec![Type::symbol(con.name.symbol()), fixity, is_record]);
        Ok(builder.described("C", description, builder.joined(":*:", "U1", fields?)))
    }

    fn generic_field(&self, builder: &Builder, ty: &Type, rep: Rep) -> Result<Type, &'static str> {
        let has_parameter =
            |ty: &Type| builder.parameter.as_ref().and_then(Type::variable_id).is_some_and(|id| ty.mentions(id));
        Ok(match unlifted(ty) {
            Some((_, index)) => builder.part("URec", [index]),
            None if !rep.is_lifted() || ty.is_polytype() => return Err("has an unlifted or polymorphic field"),
            None if !has_parameter(ty) => builder.part("K1", [Type::constant(named(Namespace::Type, "R")), ty.clone()]),
            None if Some(ty) == builder.parameter.as_ref() => Type::constant(named(Namespace::Type, "Par1")),
            None => match self.env.split_application(ty).filter(|(container, _)| !has_parameter(container)) {
                Some((container, element)) if Some(&element) == builder.parameter.as_ref() => {
                    builder.part("Rec1", [container])
                }
                Some((container, element)) => {
                    let inner = self.generic_field(builder, &element, rep)?;
                    Type::con(
                        named(Namespace::Type, ":.:"),
                        vec![wired::star(), builder.kind.clone(), container, inner],
                    )
                }
                None => return Err("uses the last parameter other than as the last argument of a type"),
            },
        })
    }

    pub(super) fn generic_method(&mut self, method: Name, subject: &Subject) -> Expr {
        let (product, empty) = (named(Namespace::Constructor, ":*:"), named(Namespace::Constructor, "U1"));
        let (value, mut alternatives) = (self.local(), vec![]);
        for (position, con) in subject.constructors.iter().enumerate() {
            let (matched, path) = (self.take_apart(subject, con), injections(position, subject.constructors.len()));
            let parts =
                matched.fields.iter().map(|field| (field.value.clone(), unlifted(&field.ty).map(|(name, _)| name)));
            if method.symbol().as_str().starts_with("from") {
                let wrap = |(field, wrapper): (Arg, Option<Name>)| match wrapper {
                    Some(wrapper) => apply(self.con(wrapper, []), vec![field]),
                    None => field.value,
                };
                let fields = balanced(parts.map(wrap).collect(), &mut |left, right| self.con(product, [left, right]));
                let whole = path
                    .into_iter()
                    .fold(fields.unwrap_or_else(|| self.con(empty, [])), |inner, side| self.con(side, [inner]));
                alternatives.push((matched.pattern, whole));
            } else {
                let unwrap = |(local, (_, wrapper)): (&Local, (Arg, Option<Name>))| {
                    wrapper.into_iter().fold(bind(*local), |inner, wrapper| self.match_con(wrapper, [inner]))
                };
                let patterns = matched.fields.iter().map(|field| &field.local).zip(parts).map(unwrap).collect();
                let fields = balanced(patterns, &mut |left, right| self.match_con(product, [left, right]));
                let whole =
                    path.into_iter().fold(fields.unwrap_or_else(|| self.match_con(empty, [])), |inner, side| {
                        self.match_con(side, [inner])
                    });
                alternatives.push((
                    whole,
                    self.put_together(con, &[], matched.fields.into_iter().map(|field| field.value).collect()),
                ));
            }
        }
        lambda([value], case(lifted(var(value)), alternatives))
    }
}

fn describe_field(field: &Field) -> Type {
    let symbol = Type::constant(wired::symbol());
    let label = match field.label {
        Some(label) => Type::con(known::just(), vec![symbol, Type::symbol(label.text)]),
        None => Type::con(known::nothing(), vec![symbol]),
    };
    let choose = |written: Option<bool>, names: [&str; 3]| {
        promoted(names[written.map_or(0, |flag| 1 + usize::from(flag))], vec![])
    };
    let decided = field.is_strict.then_some(field.unpack.is_some() && field.written_unpack == Some(true));
    let flags = [
        choose(field.written_unpack, ["NoSourceUnpackedness", "SourceNoUnpack", "SourceUnpack"]),
        choose(field.written_strict, ["NoSourceStrictness", "SourceLazy", "SourceStrict"]),
        choose(decided, ["DecidedLazy", "DecidedStrict", "DecidedUnpack"]),
    ];
    promoted("MetaSel", [label].into_iter().chain(flags).collect())
}
