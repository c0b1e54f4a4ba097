//! Evidence for `Typeable`. A type constructor is described in the modules that need it, and not where it is declared.

use super::Pass;
use crate::prelude::*;

impl Checker<'_> {
    /// The `TypeRep` of a type whose outermost part is known.
    pub(super) fn type_representation(&mut self, ty: &Type, origin: &Origin, pass: &mut Pass) -> Option<Proof> {
        let ty = ty.head_normal();
        let literals = [
            (known::natural(), known::known_nat(), known::make_natural_rep()),
            (wired::symbol(), known::known_symbol(), known::make_symbol_rep()),
            (known::char(), known::known_char(), known::make_char_rep()),
        ];
        let kind = self.env.kind_of(&ty);
        if let Some(&(_, class, make)) = literals.iter().find(|(name, ..)| kind.is_con(*name) && ty.as_meta().is_none())
        {
            let value = self.literal_value(&ty).or_else(|| {
                self.env.find_tycon(class)?;
                let dictionary = self.subgoal(&Type::con(class, vec![ty.clone()]), origin, pass);
                Some(self.proofs.apply(Head::Select(class, 0), [dictionary]))
            })?;
            return Some(self.proofs.apply(Head::Global(make), [value]));
        }
        if let Shape::Con(name, arguments) = ty.shape()
            && arguments.len() <= kind_variable_count(&self.env.kind(*name))
        {
            let description = self.describe_tycon(*name)?;
            let mut kinds = vec![];
            for argument in arguments {
                let representation = self.representation_of(argument, origin, pass);
                kinds.push(self.proofs.apply(Head::Con(known::some_type_rep()), [representation]));
            }
            let parts = [self.proofs.apply(Head::Global(description), []), self.proofs.apply(Head::List, kinds)];
            return Some(self.proofs.apply(Head::Global(known::make_con_rep()), parts));
        }
        let (function, argument) = self.env.split_application(&ty).filter(|_| !ty.is_polytype())?;
        let parts = [function, argument].map(|part| self.representation_of(&part, origin, pass));
        Some(self.proofs.apply(Head::Global(known::make_app_rep()), parts))
    }

    fn representation_of(&mut self, ty: &Type, origin: &Origin, pass: &mut Pass) -> Proof {
        let dictionary =
            self.subgoal(&Type::con(known::typeable(), vec![self.env.kind_of(ty), ty.clone()]), origin, pass);
        self.proofs.apply(Head::Select(known::typeable(), 0), [dictionary])
    }

    /// The name of a binding of this module that holds the `TyCon`.
    fn describe_tycon(&mut self, name: Name) -> Option<Name> {
        if let Some(&known) = self.solver.tycon_descriptions.get(&name) {
            return Some(known);
        }
        let mut kind = self.env.kind(name);
        let count = kind_variable_count(&kind);
        while let Shape::Forall(_, body) = kind.view() {
            kind = body.clone();
        }
        if kind.is_polytype() || kind.has_family() {
            return None;
        }
        let binding = self.generated_name(&format!("$tc{}", name.symbol()));
        self.solver.tycon_descriptions.insert(name, binding);
        let Some(kind) = self.describe_kind(&kind, count) else {
            self.solver.tycon_descriptions.remove(&name);
            return None;
        };
        let (unit, module, text) = (name.module().unit(), name.module().name(), shown_name(name));
        let mut fields = Vec::from(
            fingerprint(&format!("{unit}\0{module}\0{text}"))
                .map(|half| self.unlifted(Expr::Literal(Literal::Unboxed(half as i64, Rep::Word64)), Rep::Word64)),
        );
        let [unit, module, text] = [unit.as_str(), module.as_str(), &text].map(|text| {
            let address = self.address(text);
            apply(self.con(known::static_name(), []), vec![address])
        });
        let count = self.unboxed_int(count as i64);
        fields.extend([lifted(self.con(known::module(), [unit, module])), lifted(text), count, lifted(kind)]);
        self.define(binding, apply(self.con(known::tycon(), []), fields));
        Some(binding)
    }

    fn address(&mut self, text: &str) -> Arg {
        self.unlifted(Expr::Literal(Literal::Bytes(text.as_bytes().into())), Rep::Addr)
    }

    fn describe_kind(&mut self, kind: &Type, variables: usize) -> Option<Expr> {
        let (constructor, fields) = match kind.view() {
            _ if kind.is_star() => {
                (known::kind_type(), vec![self.con(wired::boxed_rep(), [self.con(wired::lifted(), [])])])
            }
            Shape::Bound(index) => (known::kind_variable(), vec![self.int(variables as i64 - 1 - i64::from(*index))]),
            Shape::Con(name, arguments) => {
                let arguments: Option<_> = arguments.iter().map(|part| self.describe_kind(part, variables)).collect();
                (known::kind_con(), vec![global(self.describe_tycon(*name)?), Expr::List(arguments?)])
            }
            Shape::App(a, b) => {
                (known::kind_app(), vec![self.describe_kind(a, variables)?, self.describe_kind(b, variables)?])
            }
            Shape::Fun(_, a, b) => {
                (known::kind_function(), vec![self.describe_kind(a, variables)?, self.describe_kind(b, variables)?])
            }
            Shape::Literal(literal) => {
                let (sort, text) = match literal {
                    TypeLiteral::Natural(value) => (known::natural_sort(), value.to_string()),
                    TypeLiteral::Symbol(text) => (known::symbol_sort(), text.to_string()),
                    TypeLiteral::Char(code) => (known::char_sort(), char::from_u32(*code)?.to_string()),
                };
                let fields = vec![lifted(self.con(sort, [])), self.address(&text)];
                return Some(apply(self.con(known::kind_literal(), []), fields));
            }
            _ => return None,
        };
        Some(self.con(constructor, fields))
    }
}

/// The same as `mkTyCon` in Data.Typeable.Internal gives, so that a type that is stored and rebuilt equals itself.
fn fingerprint(name: &str) -> [u64; 2] {
    let fold = |word: u64| word ^ word >> 31;
    let scramble = |word| fold(fold(fold(word).wrapping_mul(0xbf58476d1ce4e5b9)).wrapping_mul(0x94d049bb133111eb));
    name.chars().fold([0, 0], |[high, low], character| {
        let mixed = scramble((high ^ u64::from(character)).wrapping_add(0x9e3779b97f4a7c15));
        [scramble(low.wrapping_add(mixed)), mixed]
    })
}

fn kind_variable_count(kind: &Type) -> usize {
    match kind.view() {
        Shape::Forall(_, body) => 1 + kind_variable_count(body),
        _ => 0,
    }
}

fn shown_name(name: Name) -> String {
    let tick = if name.namespace() == Namespace::Constructor { "'" } else { "" };
    format!("{tick}{}", name.symbol())
}
