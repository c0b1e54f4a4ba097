//! From the tree that a splice gave to syntax as the parser would have made it, all at the splice's place.
//! A tree can say much that source text cannot, so whatever the parser would have refused is refused here.

mod declaration;
mod expression;
mod types;

use crate::Tree;
use dashu_int::ops::BitTest;
use rhc_span::{Module, Name, Namespace, Span, Symbol, builtin};
use rhc_syntax::ast::*;
use rhc_syntax::{Extensions, is_constructor_name, is_operator, is_valid_name, unique_spelling};
use rustc_hash::FxHashMap;

rhc_span::known_names! {
    "ghc-prim" "GHC.Tuple.Prim" { solo_type = Type "Solo", solo = Constructor "MkSolo" }
}

/// The words of a refusal.
type Converted<T> = Result<T, String>;

/// Numbers the unique names of a module's splices from zero, so that its output does not depend on what else ran.
#[derive(Default)]
pub struct Uniques(FxHashMap<IBig, usize>);

pub struct Unquoter<'a> {
    span: Span,
    extensions: Extensions,
    uniques: &'a mut Uniques,
    /// The entity that a global name stands for, if there is one.
    resolve: &'a dyn Fn(Name) -> Option<Name>,
    qualifiers: Vec<Symbol>,
}

/// The places where a name can be.
#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Variable,
    Constructor,
    TypeVariable,
    TypeConstructor,
}

fn malformed<T>(tree: &Tree) -> Converted<T> {
    Err(format!("`{}` is not allowed here", tree.parts().0))
}

fn number<T: TryFrom<IBig>>(tree: &Tree, what: &str) -> Converted<T> {
    tree.integer().try_into().map_err(|_| format!("{} cannot be {what}", tree.integer()))
}

fn tuple_name(namespace: Namespace, boxity: Boxity, size: usize) -> Converted<Name> {
    Ok(match (boxity, size) {
        _ if size > builtin::MAX_TUPLE => return Err(format!("a tuple has at most {} components", builtin::MAX_TUPLE)),
        (Boxity::Unboxed, _) => builtin::unboxed_tuple(namespace, size),
        (_, 1) if namespace == Namespace::Type => solo_type(),
        (_, 1) => solo(),
        _ => builtin::tuple(namespace, size),
    })
}

fn sum_arity(arity: &Tree) -> Converted<usize> {
    let fits = |arity: &usize| (2..=builtin::MAX_TUPLE).contains(arity);
    number(arity, "").ok().filter(fits).ok_or_else(|| format!("a sum cannot have {} alternatives", arity.integer()))
}

/// The alternative from zero, and the arity.
fn sum_position(alternative: &Tree, arity: &Tree) -> Converted<(usize, usize)> {
    match (number::<usize>(alternative, "an alternative of a sum")?, sum_arity(arity)?) {
        (alternative, arity) if (1..=arity).contains(&alternative) => Ok((alternative - 1, arity)),
        (alternative, arity) => Err(format!("a sum of arity {arity} has no alternative {alternative}")),
    }
}

/// The same for the name of a sum's constructor, such as `(#_|#)`.
fn sum_constructor(name: &Tree) -> Option<(usize, usize)> {
    let text = name.text();
    let (before, after) = text.strip_prefix("(#")?.strip_suffix("#)")?.split_once('_')?;
    Some((before.len(), before.len() + after.len() + 1)).filter(|&(_, arity)| (2..=builtin::MAX_TUPLE).contains(&arity))
}

fn implicit_parameter(name: &Tree) -> Converted<Symbol> {
    let text = name.text();
    let is_valid = is_valid_name(&text) && !is_constructor_name(&text) && !is_operator(&text);
    if is_valid { Ok(name.symbol()) } else { Err(format!("`{text}` cannot be the name of an implicit parameter")) }
}

/// The entity of a name that is built-in syntax, however it is qualified.
fn built_in(text: &str, namespace: Namespace) -> Option<Name> {
    let size = |commas: &str| {
        let size = if commas.is_empty() { 0 } else { commas.len() + 1 };
        commas.bytes().all(|byte| byte == b',').then_some(size)
    };
    let inside = |open, close| text.strip_prefix(open)?.strip_suffix(close);
    match (text, namespace) {
        (_, Namespace::Value) => None,
        ("[]", Namespace::Type) => Some(builtin::list()),
        ("[]", _) => Some(builtin::nil()),
        (":", Namespace::Constructor) => Some(builtin::cons()),
        ("->", Namespace::Type) => Some(builtin::function()),
        ("Solo#" | "(#_#)", _) => Some(builtin::unboxed_tuple(namespace, 1)),
        _ => match inside("(#", "#)") {
            Some(bars) if namespace == Namespace::Type && !bars.is_empty() && bars.bytes().all(|byte| byte == b'|') => {
                Some(builtin::unboxed_sum(bars.len() + 1))
            }
            Some(commas) => tuple_name(namespace, Boxity::Unboxed, size(commas)?).ok(),
            None => tuple_name(namespace, Boxity::Boxed, size(inside("(", ")")?)?).ok(),
        },
    }
}

/// The numerator and the denominator of a `Rational`.
fn ratio(rational: &Tree) -> Converted<(IBig, IBig)> {
    match rational.parts() {
        (_, [numerator, denominator]) if denominator.integer() > IBig::ZERO => {
            Ok((numerator.integer(), denominator.integer()))
        }
        _ => Err("a rational number needs a positive denominator".into()),
    }
}

/// A ratio as a literal, and whether that is exact. If not, it has more bits than rounding to a `Double` can use.
fn fraction((numerator, denominator): &(IBig, IBig)) -> (Box<Fraction>, bool) {
    let make = |mantissa, base, places: usize| {
        Box::new(Fraction { mantissa, base, exponent: -(places as i64), is_negative_zero: false })
    };
    let twos = denominator.trailing_zeros().unwrap_or(0);
    let (mut rest, mut fives) = (denominator >> twos, 0);
    while &rest % 5 == 0 {
        (rest, fives) = (rest / 5, fives + 1);
    }
    if rest == IBig::ONE {
        let places = twos.max(fives);
        return (make(numerator * IBig::from(10).pow(places) / denominator, 10, places), true);
    }
    let places = denominator.bit_len() + 128;
    (make(((numerator << places) / denominator) * 2 + numerator.signum(), 2, places + 1), false)
}

impl<'a> Unquoter<'a> {
    pub fn new(
        span: Span,
        extensions: Extensions,
        uniques: &'a mut Uniques,
        resolve: &'a dyn Fn(Name) -> Option<Name>,
    ) -> Self {
        Self { span, extensions, uniques, resolve, qualifiers: Vec::new() }
    }

    pub fn unquote(&mut self, category: Category, tree: &Tree) -> Result<Spliced, String> {
        Ok(match category {
            Category::Expr => Spliced::Expr(self.expr(tree)?),
            Category::Pat => Spliced::Pat(self.pattern(tree)?),
            Category::Type => Spliced::Type(self.ty(tree)?),
            Category::Decls => Spliced::Decls(self.declarations(tree)?),
        })
    }

    /// A name, which is in `namespace` unless it is global and says otherwise.
    pub fn any_name(&mut self, tree: &Tree, namespace: Namespace) -> Result<Ident, String> {
        let (_, [spelling, flavour]) = tree.parts() else { return malformed(tree) };
        let plain = Ident::new(self.span, spelling.symbol());
        let namespace = match flavour.parts() {
            ("NameG", [space, ..]) if space.parts().0 == "VarName" => Namespace::Value,
            ("NameG", [space, ..]) if space.parts().0 == "DataName" => Namespace::Constructor,
            ("NameG", _) => Namespace::Type,
            _ => namespace,
        };
        if let Some(name) = built_in(plain.symbol.as_str(), namespace) {
            return Ok(Ident { target: Target::Global(name), ..plain });
        }
        Ok(match flavour.parts() {
            ("NameQ", [qualifier]) => Ident { qualifier: Some(qualifier.symbol()), ..plain },
            ("NameL", [id]) if let Ok(id) = number(id, "") => Ident { target: Target::Local(LocalId(id)), ..plain },
            ("NameU" | "NameL", [unique]) => {
                let next = self.uniques.0.len();
                Ident::new(
                    self.span,
                    unique_spelling(plain.symbol, *self.uniques.0.entry(unique.integer()).or_insert(next)),
                )
            }
            ("NameG", [_, unit, module]) => {
                let written = Name::new(Module::new(unit.symbol(), module.symbol()), namespace, plain.symbol);
                let name = (self.resolve)(written).ok_or_else(|| {
                    format!(
                        "`{written}`, of the package `{}`, is not defined by any module that this one depends on",
                        unit.text()
                    )
                })?;
                Ident { symbol: rhc_rename::label(name), ..Ident::global(self.span, name) }
            }
            _ => plain,
        })
    }

    fn name(&mut self, tree: &Tree, sort: Sort) -> Converted<Ident> {
        let (namespace, what) = match sort {
            Sort::Variable => (Namespace::Value, "a variable"),
            Sort::Constructor => (Namespace::Constructor, "a constructor"),
            Sort::TypeVariable => (Namespace::Value, "a type variable"),
            Sort::TypeConstructor => (Namespace::Type, "a type or class"),
        };
        let (name, text) = (self.any_name(tree, namespace)?, tree.text());
        let fits = match (name.target, sort) {
            (Target::Global(_), Sort::TypeVariable) => false,
            (Target::Global(global), Sort::TypeConstructor) => global.namespace() != Namespace::Value,
            (Target::Global(global), _) => global.namespace() == namespace,
            _ if !is_valid_name(&text) => false,
            (_, Sort::Variable | Sort::TypeVariable) => !is_constructor_name(&text),
            (_, Sort::Constructor) => is_constructor_name(&text),
            (_, Sort::TypeConstructor) => is_constructor_name(&text) || is_operator(&text),
        };
        if fits { Ok(name) } else { Err(format!("`{text}` cannot be the name of {what}")) }
    }

    fn variable(&mut self, tree: &Tree) -> Converted<Ident> {
        self.name(tree, Sort::Variable)
    }

    fn constructor_name(&mut self, tree: &Tree) -> Converted<Ident> {
        self.name(tree, Sort::Constructor)
    }

    fn type_variable(&mut self, tree: &Tree) -> Converted<Ident> {
        self.name(tree, Sort::TypeVariable)
    }

    fn type_name(&mut self, tree: &Tree) -> Converted<Ident> {
        self.name(tree, Sort::TypeConstructor)
    }

    /// A variable or a constructor, by its spelling.
    fn value_name(&mut self, tree: &Tree) -> Converted<Ident> {
        self.name(tree, if is_constructor_name(&tree.text()) { Sort::Constructor } else { Sort::Variable })
    }

    fn each<T>(&mut self, list: &Tree, convert: impl Fn(&mut Self, &Tree) -> Converted<T>) -> Converted<Vec<T>> {
        list.items().iter().map(|item| convert(self, item)).collect()
    }

    fn maybe<T>(&mut self, tree: &Tree, convert: impl Fn(&mut Self, &Tree) -> Converted<T>) -> Converted<Option<T>> {
        tree.inner().map(|inner| convert(self, inner)).transpose()
    }

    /// Nothing for a `Rational` that no literal can write.
    fn literal(&mut self, tree: &Tree) -> Converted<Option<Literal>> {
        let (form, [value]) = tree.parts() else { return malformed(tree) };
        Ok(Some(match (form, value) {
            ("CharL", Tree::Char(c)) => Literal::Char(*c),
            ("CharPrimL", Tree::Char(c)) => Literal::PrimChar(*c),
            ("StringL", _) => Literal::String(value.code_points().into()),
            ("IntegerL", _) => Literal::Integer(value.integer()),
            ("IntPrimL", _) => Literal::PrimInt(value.integer()),
            ("WordPrimL", _) => Literal::PrimWord(value.integer()),
            ("FloatPrimL", _) => Literal::PrimFloat(fraction(&ratio(value)?).0),
            ("DoublePrimL", _) => Literal::PrimDouble(fraction(&ratio(value)?).0),
            ("RationalL", _) => match fraction(&ratio(value)?) {
                (exact, true) => Literal::Fraction(exact),
                _ => return Ok(None),
            },
            (_, Tree::Bytes(bytes)) => Literal::PrimString(bytes.clone()),
            _ => Literal::PrimString(self.each(value, |_, byte| number(byte, "a byte"))?.into()),
        }))
    }
}
