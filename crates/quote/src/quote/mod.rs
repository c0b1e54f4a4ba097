//! From the renamed contents of a quotation to the tree that it builds.

mod declaration;
mod expression;
mod types;

use crate::name::{flavoured, global_name, spelt_global};
use crate::{Tree, node};
use dashu_int::ops::Gcd;
use rhc_span::{Diagnostic, Name, Span, builtin};
use rhc_syntax::ast::*;
use rhc_syntax::{Extensions, plain_spelling};
use rustc_hash::FxHashMap;

/// A quoted literal is a `Rational`, which is built in full.
const LARGEST_EXPONENT: u64 = 100_000;

/// A part of a quotation that is made each time that it runs.
pub enum Hole<'q> {
    /// The new name of something that this quotation or an enclosing one binds.
    Name(Ident),
    Splice(Category, &'q Expr),
}

pub struct Quoter<'q> {
    extensions: Extensions,
    /// Where the outermost enclosing quotation begins. See Note [Quotations own a range of identities].
    first: LocalId,
    /// The variables of a record pattern synonym, which Template Haskell does not tell from its fields.
    aliases: FxHashMap<Target, Ident>,
    pub holes: Vec<Hole<'q>>,
    /// The top-level entities that it names.
    pub mentioned: Vec<Name>,
    pub errors: Vec<Diagnostic>,
}

impl<'q> Quoter<'q> {
    pub fn new(extensions: Extensions, first: LocalId) -> Self {
        Self { extensions, first, aliases: Default::default(), holes: vec![], mentioned: vec![], errors: vec![] }
    }

    pub fn quote(&mut self, quote: &'q Quote) -> Tree {
        match quote {
            Quote::Expr(expr) | Quote::TypedExpr(expr) => self.expr(expr),
            Quote::Pat(pattern) => self.pattern(pattern),
            Quote::Type(ty) => self.ty(ty),
            Quote::Group(group) => self.group(group),
            Quote::TypeName(name) if name.symbol.as_str() == "->" => spelt_global(builtin::list(), name.symbol),
            Quote::ValueName(name) | Quote::TypeName(name) => self.name(name),
            Quote::Decls(_) => unreachable!("the renamer makes declarations a group"),
        }
    }

    fn hole(&mut self, hole: Hole<'q>) -> Tree {
        self.holes.push(hole);
        Tree::Hole(self.holes.len() - 1)
    }

    fn splice(&mut self, category: Category, splice: &'q Splice) -> Tree {
        match splice {
            Splice::Untyped(code) | Splice::Typed(code) => self.hole(Hole::Splice(category, code)),
            Splice::Quasi { .. } => unreachable!("the renamer makes a quasi-quotation a splice"),
        }
    }

    pub fn name(&mut self, name: &Ident) -> Tree {
        let name = *self.aliases.get(&name.target).unwrap_or(name);
        match name.target {
            target if target.position().is_some_and(|position| position >= self.first) => self.hole(Hole::Name(name)),
            Target::Global(name) => {
                self.mentioned.push(name);
                global_name(name)
            }
            Target::Local(id) => flavoured(plain_spelling(name.symbol), node!(NameL, IBig::from(id.0))),
            Target::Unresolved => {
                let flavour = name.qualifier.map_or(node!(NameS), |module| node!(NameQ, node!(ModName, module)));
                flavoured(name.symbol, flavour)
            }
        }
    }

    fn names(&mut self, names: &[Ident]) -> Tree {
        names.iter().map(|name| self.name(name)).collect()
    }

    fn each<T>(&mut self, items: &'q [T], quote: fn(&mut Self, &'q T) -> Tree) -> Tree {
        items.iter().map(|item| quote(self, item)).collect()
    }

    fn refuse(&mut self, span: Span, what: &str) -> Tree {
        self.errors.push(Diagnostic::error(span, format!("Template Haskell cannot quote {what}")).code(65904));
        Tree::NIL
    }

    fn literal(&mut self, literal: &Literal, sign: i8, span: Span) -> Tree {
        match literal {
            Literal::Integer(value) => node!(IntegerL, value * sign),
            Literal::Fraction(value) => node!(RationalL, self.rational(value, sign, span)),
            Literal::Char(c) => node!(CharL, Tree::Char(*c)),
            Literal::String(text) => node!(StringL, Tree::String(text.clone())),
            Literal::PrimInt(value) => node!(IntPrimL, value.clone()),
            Literal::PrimWord(value) => node!(WordPrimL, value.clone()),
            Literal::PrimFloat(value) => node!(FloatPrimL, self.rational(value, sign, span)),
            Literal::PrimDouble(value) => node!(DoublePrimL, self.rational(value, sign, span)),
            Literal::PrimChar(c) => node!(CharPrimL, Tree::Char(*c)),
            Literal::PrimString(bytes) => node!(StringPrimL, Tree::Bytes(bytes.clone())),
        }
    }

    fn rational(&mut self, Fraction { mantissa, base, exponent, .. }: &Fraction, sign: i8, span: Span) -> Tree {
        if exponent.unsigned_abs() > LARGEST_EXPONENT {
            return self.refuse(span, &format!("a number whose exponent is beyond {LARGEST_EXPONENT}"));
        }
        let power = |exponent: i64| IBig::from(*base).pow(exponent.max(0) as usize);
        let (numerator, denominator) = (mantissa * sign * power(*exponent), power(-exponent));
        let common = (&numerator).gcd(&denominator);
        Tree::Con(":%", vec![(numerator / &common).into(), (denominator / common).into()])
    }
}
