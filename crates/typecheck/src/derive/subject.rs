//! The data type that an instance is derived for: what each class asks of it, and taking its values apart.

use super::{Refusal, Stock};
use crate::declare::can_select;
use crate::matching::Unifier;
use crate::prelude::*;
use crate::term::finish_pattern;

pub(super) struct Subject {
    /// The class's last argument.
    pub ty: Type,
    /// Skolems for the parameters that `ty` lacks, as it does for `Functor`.
    pub missing: Vec<Type>,
    pub tycon: Rc<TyCon>,
    pub arguments: Vec<Type>,
    pub constructors: Vec<Rc<DataCon>>,
    pub span: Span,
}

/// A field of a value that has been matched.
#[derive(Clone)]
pub(super) struct Part {
    pub local: Local,
    pub value: Arg,
    pub ty: Type,
}

/// A constructor that has been matched. Its givens are in scope until the caller leaves them.
pub(super) struct Matched {
    pub pattern: Pattern,
    pub evidence: Vec<Local>,
    pub fields: Vec<Part>,
    /// The types for the constructor's variables.
    pub types: Vec<Type>,
}

/// The boxed type and constructor for a primitive type, and the suffix of its literals.
pub(super) fn box_for(ty: &Type) -> Option<(Name, Name, &'static str)> {
    Some(match ty.as_con().filter(|(name, _)| name.module() == builtin::prim_module())?.0.symbol().as_str() {
        "Int#" => (known::int(), known::box_int(), "#"),
        "Word#" => (known::word(), known::box_word(), "##"),
        "Char#" => (known::char(), known::box_char(), "#"),
        "Float#" => (known::float(), known::box_float(), "#"),
        "Double#" => (known::double(), known::box_double(), "##"),
        _ => return None,
    })
}

/// How a sized integer, such as `Int8#`, becomes an `Int#` or a `Word#`.
struct Widening {
    wide: Type,
    primop: &'static str,
    /// The function back, which `Show` prints. GHC derives no `Show` for 64 bits.
    narrowing: Option<&'static str>,
}

fn widening(ty: &Type) -> Option<Widening> {
    let (name, _) = ty.as_con().filter(|(name, _)| name.module() == builtin::prim_module())?;
    let (wide, primop, narrowing) = match name.symbol().as_str() {
        "Int8#" => ("Int#", "int8ToInt#", Some("intToInt8#")),
        "Int16#" => ("Int#", "int16ToInt#", Some("intToInt16#")),
        "Int32#" => ("Int#", "int32ToInt#", Some("intToInt32#")),
        "Int64#" => ("Int#", "int64ToInt#", None),
        "Word8#" => ("Word#", "word8ToWord#", Some("wordToWord8#")),
        "Word16#" => ("Word#", "word16ToWord#", Some("wordToWord16#")),
        "Word32#" => ("Word#", "word32ToWord#", Some("wordToWord32#")),
        "Word64#" => ("Word#", "word64ToWord#", None),
        _ => return None,
    };
    Some(Widening { wide: Type::constant(wired::primitive(wide)), primop, narrowing })
}

/// What `Show` prints before and after the boxed value of a primitive field.
pub(super) fn literal_affixes(ty: &Type) -> Option<(String, String)> {
    Some(match widening(ty) {
        Some(Widening { wide, narrowing, .. }) => (format!("({} ", narrowing?), format!("{})", box_for(&wide)?.2)),
        None => (String::new(), box_for(ty)?.2.into()),
    })
}

impl Subject {
    pub fn is_enumeration(&self) -> bool {
        self.tycon.as_data().is_some_and(|data| data.is_enumeration)
    }
}

impl Checker<'_> {
    pub(super) fn subject(&mut self, ty: &Type, span: Span) -> Option<Subject> {
        let (mut missing, mut kind) = (vec![], self.env.kind_of(ty));
        while let Shape::Fun(_, parameter, result) = kind.clone().view() {
            missing.push(self.skolem_at(self.level, "a".into(), parameter.clone(), span));
            kind = result.clone();
        }
        let (tycon, arguments) = self.data_type_of(&ty.apply_all(missing.clone()))?;
        let constructors = self.env.constructors_of(&tycon);
        (arguments.len() == tycon.variables.len()).then(|| Subject {
            ty: ty.clone(),
            missing,
            tycon,
            arguments,
            constructors,
            span,
        })
    }

    /// `deriving instance Show (T Int)` asks nothing of a constructor that makes only a `T Bool`.
    pub(super) fn drop_impossible_constructors(&self, subject: &mut Subject) {
        let Subject { constructors, arguments, .. } = subject;
        constructors.retain(|con| {
            let (positions, refined): (Vec<_>, Vec<_>) = con.equalities.iter().cloned().unzip();
            let own: Vec<_> = positions.into_iter().map(|position| arguments[position as usize].clone()).collect();
            own.is_empty() || Unifier::free(&self.env).all(&own, &self.freshen(&con.variables, &refined).0)
        });
    }

    /// What a newtype wraps, without the parameters that the subject lacks.
    pub(super) fn wrapped_type(&self, subject: &Subject) -> Option<Type> {
        let whole = subject.tycon.as_data()?.wrapped.as_ref()?.instantiate(&subject.arguments);
        subject.missing.iter().rev().try_fold(whole, |ty, parameter| {
            let (rest, last) = self.env.split_application(&ty)?;
            (last == *parameter && !rest.mentions(parameter.variable_id()?)).then_some(rest)
        })
    }

    /// `is_clause` is false for a standalone declaration, where whatever type-checks is allowed.
    pub(super) fn check_stock(&mut self, stock: Stock, subject: &Subject, is_clause: bool) -> Result<(), Refusal> {
        let (constructors, is_enumeration) = (&subject.constructors, subject.is_enumeration());
        let is_exotic = |con: &&Rc<DataCon>| !con.is_vanilla() || con.fields.iter().any(|field| field.ty.is_polytype());
        let is_unboxable = |ty: &Type| match stock {
            Stock::Eq | Stock::Ord => box_for(ty).is_some() || widening(ty).is_some() || ty.loose() > 0,
            Stock::Show => literal_affixes(ty).is_some() || ty.loose() > 0,
            Stock::Lift => box_for(ty).is_some() || ty.is_con(wired::primitive("Addr#")),
            _ => false,
        };
        let mut unlifted = constructors
            .iter()
            .flat_map(|con| &con.fields)
            .filter(|field| !field.rep.is_lifted() && !is_unboxable(&field.ty));
        match stock {
            Stock::Generic | Stock::Generic1 => self.generic_representation(subject).map(drop),
            _ if is_clause && let Some(con) = constructors.iter().find(|con| !con.equalities.is_empty()) => {
                Err((16437, format!("`{}` has a refined result; a standalone `deriving` may work", con.name.symbol())))
            }
            _ if stock.is_functor_like() => self.check_functor_like(stock, subject),
            Stock::Enum if !is_enumeration => {
                Err((30750, "the type must have constructors, none of them with fields".into()))
            }
            Stock::Bounded | Stock::Ix if !is_enumeration && constructors.len() != 1 => {
                Err((58291, "the type must have exactly one constructor, or no fields at all".into()))
            }
            _ if is_clause
                && !matches!(stock, Stock::Data | Stock::Lift)
                && constructors.is_empty()
                && !self.has(Extension::EmptyDataDeriving) =>
            {
                Err((64560, "the type has no constructors, which needs `EmptyDataDeriving`".into()))
            }
            _ if is_clause && let Some(con) = constructors.iter().find(is_exotic) => {
                let name = con.name.symbol();
                Err((16437, format!("`{name}` has a context or existential types; a standalone `deriving` may work")))
            }
            _ if let Some(field) = unlifted.next() => {
                Err((48959, format!("a field has the unlifted type {}", self.env.show(&field.ty))))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn take_apart(&mut self, subject: &Subject, con: &DataCon) -> Matched {
        let (types, mut pattern) = self.open_constructor(con, &subject.arguments, subject.span);
        let mut fields = vec![];
        for (position, field) in (0..).zip(&con.fields) {
            let rep = self.fixed_rep(field.rep);
            let local = self.local_of(rep);
            pattern.fields.push((position, bind(local)));
            fields.push(Part { local, value: self.argument(local), ty: field.ty.instantiate(&types) });
        }
        Matched { evidence: pattern.evidence.clone(), pattern: finish_pattern(con, pattern), fields, types }
    }

    /// As `take_apart`, but each field of a wide record is read where it is used. Otherwise all the later fields would
    /// be live at each step, and every pass would be quadratic.
    pub(super) fn take_apart_gradually(&mut self, subject: &Subject, con: &DataCon) -> Matched {
        let (mut matched, layout) = (self.take_apart(subject, con), self.env.layout(con.name));
        if (0..con.fields.len()).all(|position| can_select(&layout, position)) {
            let record = self.local();
            matched.pattern = Pattern::Bang(Box::new(bind(record)));
            for (position, part) in (0..).zip(&mut matched.fields) {
                part.value = lifted(Expr::Select(layout.clone(), position, Box::new(var(record))));
            }
        }
        matched
    }

    /// A value of a constructor, with the evidence of a match on the same one.
    pub(super) fn put_together(&mut self, con: &DataCon, evidence: &[Local], mut fields: Vec<Arg>) -> Expr {
        if con.is_newtype {
            return fields.remove(0).value;
        }
        apply(self.con(con.name, []), evidence.iter().map(|&local| self.argument(local)).chain(fields).collect())
    }

    /// A constructor as a function, at the subject's type, and the types of its fields.
    pub(super) fn maker(&mut self, subject: &Subject, con: &DataCon) -> (Expr, Vec<Type>) {
        let fields: Vec<_> = con.fields.iter().map(|_| self.open_meta()).collect();
        let name = ast::Expr::new(subject.span, ast::ExprKind::Con(ast::Ident::global(subject.span, con.name)));
        let arrow = |result, field: &Type| Type::new(Shape::Fun(self.unknown_multiplicity(), field.clone(), result));
        let ty = fields.iter().rev().fold(subject.ty.apply_all(subject.missing.clone()), arrow);
        (self.check_expr(&name, &ty), fields)
    }

    /// A field as a lifted value: a primitive one is boxed.
    pub(super) fn boxed(&mut self, part: &Part) -> (Expr, Type) {
        let (value, ty) = match widening(&part.ty) {
            Some(Widening { wide, primop, .. }) => (self.primop(primop, vec![part.value.clone()]), wide),
            None => (part.value.clone(), part.ty.clone()),
        };
        match box_for(&ty) {
            Some((ty, constructor, _)) => (apply(self.con(constructor, []), vec![value]), Type::constant(ty)),
            None => (value.value, ty),
        }
    }

    /// A method at a type, applied.
    pub(super) fn invoke(
        &mut self,
        method: Name,
        ty: &Type,
        span: Span,
        arguments: impl IntoIterator<Item = Expr>,
    ) -> Expr {
        let Some(ValueSort::Method { class, .. }) = self.env.value(method).map(|value| value.sort.clone()) else {
            self.env.note_missing(method);
            return self.erroneous();
        };
        let dictionary = self.want_class(class, ty, span, Reason::Deriving);
        app(self.select(method, dictionary), arguments)
    }

    pub(super) fn tag(&mut self, value: Local) -> Arg {
        self.primop("dataToTag#", vec![lifted(var(value))])
    }

    /// `a && b && ...`
    pub(super) fn conjunction(&self, tests: Vec<Expr>) -> Expr {
        tests
            .into_iter()
            .rev()
            .reduce(|rest, test| if_then(test, rest, self.boolean(false)))
            .unwrap_or(self.boolean(true))
    }
}
