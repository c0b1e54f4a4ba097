//! Quotations, which become code that builds their trees.

// Note [A quotation is one action]
// `[| \x -> f $e |]` makes its new names, runs its splices in order, and then applies constructors:
//     newName "x" >>= \x -> e >>= \s -> pure (LamE [VarP x] (AppE (VarE 'f) s))
// A typed quotation is the same code, as `Code` is a newtype. Its body is checked too, and that result is dropped.

use super::Expected;
use crate::prelude::*;
use ast::{Category, Quote};
use rhc_quote::{Hole, Quoter, Tree};

#[derive(Default)]
pub(crate) struct Quotes {
    /// Those around the place that is being checked, outermost first.
    open: Vec<Open>,
    /// Whether any evidence may be for code that is never run.
    pub has_dropped_code: bool,
    /// The body of a typed quotation is being checked. Only where it is spliced must its representations be fixed.
    pub is_in_body: bool,
}

struct Open {
    /// See Note [Quotations own a range of identities].
    first: LocalId,
    monad: Type,
    /// The variable for the new name of each thing that it binds, in order of mention.
    names: Vec<(Symbol, Local)>,
    variables: FxHashMap<Target, Local>,
    /// The splices of a typed quotation, by the address of their code. They are checked with the body.
    splices: FxHashMap<*const ast::Expr, Expr>,
    /// What those need. They run outside the body, so its givens are of no use to them.
    wanted: Wanteds,
    refinement: Option<usize>,
}

/// The type of the trees of a category.
pub(crate) fn tree_type(category: Category) -> Type {
    match category {
        Category::Expr => Type::constant(known::quoted_expr()),
        Category::Pat => Type::constant(known::quoted_pattern()),
        Category::Type => Type::constant(known::quoted_type()),
        Category::Decls => wired::list_of(Type::constant(known::quoted_decl())),
    }
}

impl Checker<'_> {
    /// `Code monad ty`
    pub fn code_type(&self, monad: Type, ty: &Type) -> Type {
        Type::con(known::code(), vec![self.env.runtime_rep_of(ty), monad, ty.clone()])
    }

    /// See Note [A quotation is one action].
    pub(super) fn quotation(&mut self, quote: &Quote, first: LocalId, span: Span, expected: &Expected) -> Expr {
        let (monad, body) = (self.meta(Type::function(wired::star(), wired::star())), self.open_meta());
        let is_name = matches!(quote, Quote::ValueName(_) | Quote::TypeName(_));
        let ty = match quote {
            Quote::Expr(_) => monad.apply(tree_type(Category::Expr)),
            Quote::Pat(_) => monad.apply(tree_type(Category::Pat)),
            Quote::Type(_) => monad.apply(tree_type(Category::Type)),
            Quote::Decls(_) | Quote::Group(..) => monad.apply(tree_type(Category::Decls)),
            Quote::TypedExpr(_) => self.code_type(monad.clone(), &body),
            Quote::ValueName(_) | Quote::TypeName(_) => Type::constant(known::quoted_name()),
        };
        self.fulfil(&ty, expected, span);
        let (names, variables, splices, wanted) = Default::default();
        let refinement = self.nesting.refinement;
        self.quotes.open.push(Open { first, monad: monad.clone(), names, variables, splices, wanted, refinement });
        if let Quote::TypedExpr(expr) = quote {
            // Code that never runs has nowhere to stop, and nothing to measure.
            let (sites, marks) = (self.sites.take(), self.marks.take());
            let outer = std::mem::replace(&mut self.quotes.is_in_body, true);
            self.check_expr(expr, &body);
            self.quotes.is_in_body = outer;
            (self.sites, self.marks, self.quotes.has_dropped_code) = (sites, marks, true);
        }

        let mut quoter = Quoter::new(self.options.extensions, self.quotes.open[0].first);
        let tree = quoter.quote(quote);
        quoter.errors.into_iter().for_each(|error| self.report(error));
        // Whoever splices the quotation may use what the module does not export.
        let is_own = |name: &Name| name.module() == self.source.module && name.namespace() == Namespace::Value;
        self.program.implicit_exports.extend(quoter.mentioned.into_iter().filter(is_own));
        let mut steps = vec![];
        let holes: Vec<_> = quoter.holes.iter().map(|hole| self.fill_hole(hole, &monad, &mut steps)).collect();
        let Open { names, wanted, .. } = self.quotes.open.pop().expect("it was pushed above");
        self.wanted.append(wanted);
        let value = self.build_tree(&tree, &holes);
        if is_name {
            return value;
        }

        let (dictionary, local) = (
            self.want_class(known::quote(), &monad, span, Reason::Syntax("this quotation")),
            self.dictionary_parameter(),
        );
        let fresh =
            |(symbol, name): (Symbol, _)| (call(known::quote_name(), [var(local), string(symbol.as_str())]), name);
        let bind = |rest, (action, result)| call(known::quote_bind(), [var(local), action, lambda([result], rest)]);
        let actions = names.into_iter().map(fresh).chain(steps);
        let_in(vec![single(local, dictionary)], actions.rfold(call(known::quote_pure(), [var(local), value]), bind))
    }

    /// The variable that will hold a hole's value. A splice adds the action that gives it to `steps`.
    fn fill_hole(&mut self, hole: &Hole, monad: &Type, steps: &mut Vec<(Expr, Local)>) -> Local {
        let local = self.local();
        match *hole {
            Hole::Name(name) => {
                let owner = self.quotes.open.iter_mut().rfind(|open| Some(open.first) <= name.target.position());
                let Open { names, variables, .. } = owner.expect("the quoter compares with the outermost");
                *variables.entry(name.target).or_insert_with(|| {
                    names.push((rhc_syntax::plain_spelling(name.symbol), local));
                    local
                })
            }
            Hole::Splice(category, code) => {
                let checked = self.quotes.open.last_mut().and_then(|open| open.splices.remove(&(code as *const _)));
                steps
                    .push((checked.unwrap_or_else(|| self.check_expr(code, &monad.apply(tree_type(category)))), local));
                local
            }
        }
    }

    pub(super) fn typed_splice(&mut self, code: &ast::Expr, span: Span, expected: &Expected) -> Expr {
        let ty = self.type_of(expected);
        let Some(Open { monad, refinement, .. }) = self.quotes.open.last() else {
            return match self.run_typed_splice(code, &ty, span) {
                Some(result) => self.check_expr(&result, &ty),
                None => self.erroneous(),
            };
        };
        let (code_type, inner) =
            (self.code_type(monad.clone(), &ty), std::mem::replace(&mut self.nesting.refinement, *refinement));
        let was_in_body = std::mem::take(&mut self.quotes.is_in_body);
        let (checked, wanted) = self.capture(|this| this.check_expr(code, &code_type));
        (self.nesting.refinement, self.quotes.is_in_body) = (inner, was_in_body);
        let open = self.quotes.open.last_mut().expect("it is still open");
        open.splices.insert(code, checked);
        open.wanted.append(wanted);
        self.erroneous()
    }

    /// The expression for a value.
    pub fn build_tree(&mut self, tree: &Tree, holes: &[Local]) -> Expr {
        let mut all = |parts: &[Tree]| -> Vec<_> {
            parts.iter().map(|part| with_stack(|| self.build_tree(part, holes))).collect()
        };
        match tree {
            // These are newtypes.
            Tree::Con("OccName" | "ModName" | "PkgName", only) => all(only).remove(0),
            Tree::Con(name, fields) => {
                let fields = all(fields);
                self.con(tree_constructor(name, fields.len()), fields)
            }
            Tree::List(items) => Expr::List(all(items)),
            Tree::String(text) => Expr::Literal(Literal::String(text.clone())),
            Tree::Char(c) => {
                let raw = self.unlifted(Expr::Literal(Literal::Unboxed((*c).into(), Rep::Word)), Rep::Word);
                apply(self.con(known::box_char(), []), vec![raw])
            }
            Tree::Int(value) => self.int(*value),
            Tree::Integer(value) => Expr::Literal(Literal::Integer(value.clone())),
            Tree::Bytes(bytes) => call(
                known::literal_bytes(),
                [Expr::Literal(Literal::String(bytes.iter().map(|&byte| byte.into()).collect()))],
            ),
            Tree::Hole(index) => var(holes[*index]),
        }
    }
}

fn tree_constructor(name: &str, arity: usize) -> Name {
    let home = match name {
        "Just" => return known::just(),
        "Nothing" => return known::nothing(),
        ":%" => return known::make_ratio(),
        ":|" => return known::non_empty(),
        "VarName" | "DataName" | "TcClsName" => known::quoted_name(),
        _ if name.starts_with('(') => return builtin::tuple(Namespace::Constructor, arity),
        _ if name.starts_with("Name") => known::quoted_name(),
        _ => known::quoted_expr(),
    };
    Name::new(home.module(), Namespace::Constructor, name.into())
}
