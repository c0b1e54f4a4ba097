//! Unquoting expressions, statements and patterns.

use super::{Converted, Unquoter, implicit_parameter, malformed, ratio, sum_constructor, sum_position, tuple_name};
use crate::Tree;
use rhc_span::{Name, Namespace, Span, Symbol, builtin, with_stack};
use rhc_syntax::Extension;
use rhc_syntax::ast::*;

rhc_span::known_names! {
    "base" "GHC.Real" { from_rational = Value "fromRational", make_ratio = Constructor ":%" }
    "ghc-prim" "GHC.Classes" { equal = Value "==" }
    "ghc-prim" "GHC.Types" { true_ = Constructor "True" }
}

/// Where statements are, which decides the forms that they may take.
#[derive(Clone, Copy, PartialEq)]
enum Block {
    Guard,
    Comprehension,
    Do,
}

/// The operands and operators of nested `UInfixE`s, `UInfixP`s or `UInfixT`s, from left to right.
/// An operator comes with the constructor that held it.
pub(super) fn chain<'t>(tree: &'t Tree, forms: &[&str]) -> Vec<(Option<&'static str>, &'t Tree)> {
    let (mut links, mut waiting) = (Vec::new(), vec![(None, tree)]);
    while let Some(link) = waiting.pop() {
        match link.1.parts() {
            (form, [left, operator, right]) if link.0.is_none() && forms.contains(&form) => {
                waiting.extend([(None, right), (Some(form), operator), (None, left)]);
            }
            _ => links.push(link),
        }
    }
    links
}

fn boxity(form: &str) -> Boxity {
    if form.starts_with("Unboxed") { Boxity::Unboxed } else { Boxity::Boxed }
}

impl Unquoter<'_> {
    pub(super) fn expr(&mut self, tree: &Tree) -> Converted<Expr> {
        Ok(Expr::new(self.span, with_stack(|| self.expr_kind(tree))?))
    }

    fn boxed(&mut self, tree: &Tree) -> Converted<Box<Expr>> {
        self.expr(tree).map(Box::new)
    }

    fn global(&self, name: Name) -> Expr {
        Expr::from_name(Ident::global(self.span, name))
    }

    fn call(&self, function: Name, arguments: impl IntoIterator<Item = Expr>) -> Expr {
        let arguments = arguments.into_iter().map(Arg::Value).collect();
        Expr::new(self.span, ExprKind::App(Box::new(self.global(function)), arguments))
    }

    fn tuple_expr(&mut self, boxity: Boxity, parts: &Tree) -> Converted<ExprKind> {
        let mut parts = self.each(parts, |this, part| this.maybe(part, Self::expr))?;
        let name = tuple_name(Namespace::Constructor, boxity, parts.len())?;
        Ok(match (boxity, &mut parts[..]) {
            (Boxity::Boxed, [] | [None]) => self.global(name).kind,
            (Boxity::Boxed, [only]) => self.call(name, only.take()).kind,
            (boxity, _) => ExprKind::Tuple(boxity, parts),
        })
    }

    fn comprehension(&mut self, statements: &Tree) -> Converted<ExprKind> {
        let mut statements = self.statements(statements, Block::Comprehension, None)?;
        let Some(Stmt { kind: StmtKind::Expr(result), .. }) = statements.pop() else {
            return Err("a comprehension must end in its result".into());
        };
        if statements.iter().skip(1).any(|statement| matches!(statement.kind, StmtKind::Parallel(_))) {
            return Err("parallel branches must come first in a comprehension".into());
        }
        Ok(ExprKind::Comprehension(Box::new(result), statements))
    }

    fn range(&mut self, range: &Tree) -> Converted<ExprKind> {
        let (from, then, to) = match range.parts() {
            ("FromR", [from]) => (from, None, None),
            ("FromThenR", [from, then]) => (from, Some(then), None),
            ("FromToR", [from, to]) => (from, None, Some(to)),
            (_, [from, then, to]) => (from, Some(then), Some(to)),
            _ => return malformed(range),
        };
        let [then, to] = [then, to].map(|bound| bound.map(|bound| self.boxed(bound)).transpose());
        Ok(ExprKind::Range { from: self.boxed(from)?, then: then?, to: to? })
    }

    fn expr_kind(&mut self, tree: &Tree) -> Converted<ExprKind> {
        let span = self.span;
        Ok(match tree.parts() {
            ("VarE", [name]) => ExprKind::Var(self.variable(name)?),
            ("ConE", [name]) if let Some((alternative, arity)) = sum_constructor(name) => {
                let variable = Ident::new(span, "$value".into());
                let value = Box::new(Expr::new(span, ExprKind::Var(variable)));
                let rhs = Rhs::plain(Expr::new(span, ExprKind::Sum { alternative, arity, value }));
                ExprKind::Lambda(Box::new(Clause { span, patterns: vec![Pat::new(span, PatKind::Var(variable))], rhs }))
            }
            ("ConE", [name]) => ExprKind::Con(self.constructor_name(name)?),
            ("UnboundVarE", [name]) if name.text() == "_" => ExprKind::Hole(name.symbol()),
            ("UnboundVarE", [name]) => Expr::from_name(self.value_name(name)?).kind,
            ("LitE", [literal]) => self.literal_expr(literal)?.kind,
            ("AppE" | "AppTypeE", _) => self.application(tree)?,
            ("InfixE", [left, operator, right]) => self.infix(left, operator, right)?,
            ("UInfixE", _) => {
                let link = |(form, part): (Option<_>, _)| match form {
                    Some(_) => self.operator(part).map(ChainItem::Operator),
                    None => self.expr(part).map(ChainItem::Operand),
                };
                ExprKind::Operators(chain(tree, &["UInfixE"]).into_iter().map(link).collect::<Converted<_>>()?)
            }
            ("ParensE", [inner]) => ExprKind::Paren(self.boxed(inner)?),
            ("LamE", [patterns, body]) if patterns.items().is_empty() => self.expr(body)?.kind,
            ("LamE", [patterns, body]) => {
                let patterns = self.each(patterns, Self::pattern)?;
                ExprKind::Lambda(Box::new(Clause { span, patterns, rhs: Rhs::plain(self.expr(body)?) }))
            }
            ("LamCaseE", [matches]) => ExprKind::LambdaCase(self.each(matches, Self::clause)?),
            ("LamCasesE", [clauses]) if clauses.items().is_empty() => {
                return Err("`\\cases` needs an alternative".into());
            }
            ("LamCasesE", [clauses]) => ExprKind::LambdaCases(self.each(clauses, Self::clause)?),
            (form @ ("TupE" | "UnboxedTupE"), [parts]) => self.tuple_expr(boxity(form), parts)?,
            ("UnboxedSumE", [value, alternative, arity]) => {
                let (alternative, arity) = sum_position(alternative, arity)?;
                ExprKind::Sum { alternative, arity, value: self.boxed(value)? }
            }
            ("CondE", [condition, yes, no]) => ExprKind::If(self.boxed(condition)?, self.boxed(yes)?, self.boxed(no)?),
            ("MultiIfE", [alternatives]) => ExprKind::MultiIf(self.alternatives(alternatives)?),
            ("LetE", [declarations, body]) => ExprKind::Let(self.local_bindings(declarations)?, self.boxed(body)?),
            ("CaseE", [subject, matches]) => ExprKind::Case(self.boxed(subject)?, self.each(matches, Self::clause)?),
            (form @ ("DoE" | "MDoE"), [qualifier, statements]) => {
                let qualifier = qualifier.inner().map(Tree::symbol);
                let statements = self.statements(statements, Block::Do, qualifier)?;
                ExprKind::Do(Box::new(Do { qualifier, is_recursive: form == "MDoE", statements }))
            }
            ("CompE", [statements]) => self.comprehension(statements)?,
            ("ArithSeqE", [range]) => self.range(range)?,
            ("ListE", [elements]) if self.is_nil(elements) => self.global(builtin::nil()).kind,
            ("ListE", [elements]) => ExprKind::List(self.each(elements, Self::expr)?),
            ("SigE", [inner, ty]) => ExprKind::Typed(self.boxed(inner)?, Box::new(self.signature(ty)?)),
            ("RecConE", [name, fields]) => {
                ExprKind::Record(Box::new(self.constructor_name(name)?), Box::new(self.fields(fields, Self::expr)?))
            }
            ("RecUpdE", [_, fields]) if fields.items().is_empty() => return Err("a record update needs a field".into()),
            ("RecUpdE", [record, fields]) => {
                let update = |field| FieldUpdate { field, candidates: Vec::new(), path: Vec::new() };
                ExprKind::Update(
                    self.boxed(record)?,
                    self.fields(fields, Self::expr)?.fields.into_iter().map(update).collect(),
                )
            }
            ("StaticE", [inner]) => ExprKind::Static(self.boxed(inner)?),
            ("LabelE", [name]) => ExprKind::Label(name.symbol()),
            ("ImplicitParamVarE", [name]) => ExprKind::ImplicitParam(implicit_parameter(name)?),
            ("GetFieldE", [record, label]) => ExprKind::GetField(self.boxed(record)?, label.symbol()),
            ("ProjectionE", [labels]) if let (_, [first, later]) = labels.parts() => {
                ExprKind::Projection([first].into_iter().chain(later.items()).map(Tree::symbol).collect())
            }
            _ => return malformed(tree),
        })
    }

    fn is_nil(&self, elements: &Tree) -> bool {
        elements.items().is_empty() && !self.extensions.has(Extension::OverloadedLists)
    }

    fn literal_expr(&mut self, tree: &Tree) -> Converted<Expr> {
        let span = self.span;
        let literal = |literal| Expr::new(span, ExprKind::Literal(literal));
        if let Some(written) = self.literal(tree)? {
            return Ok(literal(written));
        }
        let parts = <[IBig; 2]>::from(ratio(tree.inner().unwrap_or(tree))?);
        Ok(self.call(from_rational(), [self.call(make_ratio(), parts.map(Literal::Integer).map(literal))]))
    }

    fn application(&mut self, mut tree: &Tree) -> Converted<ExprKind> {
        let mut spine = Vec::new();
        while let (form @ ("AppE" | "AppTypeE"), [function, argument]) = tree.parts() {
            spine.push((form, argument));
            tree = function;
        }
        let function = self.boxed(tree)?;
        let argument =
            |(form, part)| if form == "AppE" { self.expr(part).map(Arg::Value) } else { self.ty(part).map(Arg::Type) };
        Ok(ExprKind::App(function, spine.into_iter().rev().map(argument).collect::<Converted<_>>()?))
    }

    fn operator(&mut self, tree: &Tree) -> Converted<Ident> {
        match self.expr(tree)?.kind {
            ExprKind::Var(name) | ExprKind::Con(name) => Ok(name),
            ExprKind::Hole(name) => Ok(Ident::new(self.span, name)),
            _ => Err("an operator must be a variable or a constructor".into()),
        }
    }

    fn infix(&mut self, left: &Tree, operator: &Tree, right: &Tree) -> Converted<ExprKind> {
        // The parentheses keep the renamer from comparing fixities.
        let operand = |this: &mut Self, tree: &Tree| Ok(Expr::new(this.span, ExprKind::Paren(this.boxed(tree)?)));
        let (left, operator) = (self.maybe(left, operand)?, Expr::from_name(self.operator(operator)?));
        Ok(match (left, self.maybe(right, operand)?) {
            (Some(left), Some(right)) => ExprKind::Infix(Box::new(Infix { left, operator, right })),
            (Some(left), None) => ExprKind::LeftSection(Box::new(left), Box::new(operator)),
            (None, Some(right)) => ExprKind::RightSection(Box::new(operator), Box::new(right)),
            (None, None) => operator.kind,
        })
    }

    fn fields<T>(&mut self, list: &Tree, convert: fn(&mut Self, &Tree) -> Converted<T>) -> Converted<Fields<T>> {
        let fields = self.each(list, |this, field| match field.parts() {
            (_, [label, value]) => {
                Ok(Field { label: this.variable(label)?, value: convert(this, value)?, is_pun: false })
            }
            _ => malformed(field),
        })?;
        Ok(Fields { fields, wildcard: None })
    }

    /// A `Clause` or a `Match`.
    pub(super) fn clause(&mut self, tree: &Tree) -> Converted<Clause> {
        let (form, [left, body, declarations]) = tree.parts() else { return malformed(tree) };
        let patterns = if form == "Match" { vec![self.pattern(left)?] } else { self.each(left, Self::pattern)? };
        Ok(Clause { span: self.span, patterns, rhs: self.rhs(body, declarations)? })
    }

    pub(super) fn rhs(&mut self, body: &Tree, declarations: &Tree) -> Converted<Rhs> {
        let alternatives = match body.parts() {
            ("NormalB", [result]) => Rhs::plain(self.expr(result)?).alternatives,
            ("GuardedB", [alternatives]) => self.alternatives(alternatives)?,
            _ => return malformed(body),
        };
        let bindings = (!declarations.items().is_empty()).then(|| with_stack(|| self.local_bindings(declarations)));
        Ok(Rhs { alternatives, bindings: bindings.transpose()? })
    }

    fn alternatives(&mut self, list: &Tree) -> Converted<Vec<Guarded>> {
        if list.items().is_empty() {
            return Err("there must be at least one guarded alternative".into());
        }
        self.each(list, |this, alternative| {
            let (_, [guard, body]) = alternative.parts() else { return malformed(alternative) };
            let guards = match guard.parts() {
                ("NormalG", [condition]) => vec![Stmt { span: this.span, kind: StmtKind::Expr(this.expr(condition)?) }],
                ("PatG", [statements]) => this.statements(statements, Block::Guard, None)?,
                _ => return malformed(guard),
            };
            Ok(Guarded { span: this.span, guards, body: this.expr(body)? })
        })
    }

    /// The meaning of a statement's operators is recorded by its span, so each qualifier gets a span of its own.
    fn statement_span(&mut self, qualifier: Option<Symbol>) -> Converted<Span> {
        let Some(qualifier) = qualifier else { return Ok(self.span) };
        if !self.qualifiers.contains(&qualifier) {
            self.qualifiers.push(qualifier);
        }
        let length = self.qualifiers.iter().take_while(|&&other| other != qualifier).count() as u32;
        let span = Span::new(self.span.start, self.span.start + length);
        if span.end < self.span.end {
            Ok(span)
        } else {
            Err("it has `do` blocks with too many different qualifiers".into())
        }
    }

    fn statements(&mut self, list: &Tree, block: Block, qualifier: Option<Symbol>) -> Converted<Vec<Stmt>> {
        let span = self.statement_span(qualifier)?;
        self.each(list, |this, statement| {
            let kind = match statement.parts() {
                ("BindS", [pattern, action]) => StmtKind::Bind(Box::new(this.pattern(pattern)?), this.expr(action)?),
                ("LetS", [declarations]) => StmtKind::Let(this.local_bindings(declarations)?),
                ("NoBindS", [action]) => StmtKind::Expr(this.expr(action)?),
                ("RecS", [inner]) if block == Block::Do => {
                    let statements = this.statements(inner, block, qualifier)?;
                    StmtKind::Rec(Box::new(Rec { statements, binders: Vec::new(), recursive: Vec::new() }))
                }
                ("ParS", [branches]) if block == Block::Comprehension && !branches.items().is_empty() => {
                    StmtKind::Parallel(this.each(branches, |this, branch| {
                        Ok(Branch { statements: this.statements(branch, block, None)?, binders: Vec::new() })
                    })?)
                }
                _ => return malformed(statement),
            };
            Ok(Stmt { span, kind })
        })
    }

    pub(super) fn pattern(&mut self, tree: &Tree) -> Converted<Pat> {
        Ok(Pat::new(self.span, with_stack(|| self.pattern_kind(tree))?))
    }

    fn boxed_pattern(&mut self, tree: &Tree) -> Converted<Box<Pat>> {
        self.pattern(tree).map(Box::new)
    }

    fn global_pattern(&self, name: Name, fields: Vec<Pat>) -> Pat {
        Pat::constructor(self.span, Ident::global(self.span, name), fields)
    }

    fn pattern_kind(&mut self, tree: &Tree) -> Converted<PatKind> {
        let span = self.span;
        let con = |constructor, type_args, args| {
            PatKind::Con(Box::new(ConPat { constructor, type_args, args, is_infix: false }))
        };
        Ok(match tree.parts() {
            ("LitP", [literal]) => match self.literal(literal)? {
                Some(literal) => PatKind::Literal(literal),
                None => {
                    let value = self.literal_expr(literal)?;
                    PatKind::View(
                        Box::new(self.call(equal(), [value])),
                        Box::new(self.global_pattern(true_(), Vec::new())),
                    )
                }
            },
            ("VarP", [name]) => PatKind::Var(self.variable(name)?),
            (form @ ("TupP" | "UnboxedTupP"), [parts]) => {
                let parts = self.each(parts, Self::pattern)?;
                match tuple_name(Namespace::Constructor, boxity(form), parts.len())? {
                    name if form == "TupP" && parts.len() < 2 => self.global_pattern(name, parts).kind,
                    _ => PatKind::Tuple(boxity(form), parts),
                }
            }
            ("UnboxedSumP", [value, alternative, arity]) => {
                let (alternative, arity) = sum_position(alternative, arity)?;
                PatKind::Sum { alternative, arity, value: self.boxed_pattern(value)? }
            }
            ("ConP", [name, _, fields])
                if let (Some((alternative, arity)), [value]) = (sum_constructor(name), fields.items()) =>
            {
                PatKind::Sum { alternative, arity, value: self.boxed_pattern(value)? }
            }
            ("ConP", [name, types, fields]) => {
                let (name, types) = (self.constructor_name(name)?, self.each(types, Self::signature)?);
                match (name.target, self.each(fields, Self::pattern)?) {
                    (Target::Global(tuple), parts) if builtin::unboxed_tuple_arity(tuple) == Some(parts.len()) => {
                        PatKind::Tuple(Boxity::Unboxed, parts)
                    }
                    (_, fields) => con(name, types, ConArgs::Positional(fields)),
                }
            }
            ("InfixP", [left, name, right]) => {
                Pat::constructor(span, self.constructor_name(name)?, vec![self.pattern(left)?, self.pattern(right)?])
                    .kind
            }
            ("UInfixP", _) => {
                let link = |(form, part): (Option<_>, _)| match form {
                    Some(_) => self.constructor_name(part).map(ChainItem::Operator),
                    None => self.pattern(part).map(ChainItem::Operand),
                };
                let links = chain(tree, &["UInfixP"]).into_iter().map(link).collect::<Converted<_>>()?;
                PatKind::Paren(Box::new(Pat::new(span, PatKind::Operators(links))))
            }
            ("ParensP", [inner]) => PatKind::Paren(self.boxed_pattern(inner)?),
            ("TildeP", [inner]) => PatKind::Lazy(self.boxed_pattern(inner)?),
            ("BangP", [inner]) => PatKind::Bang(self.boxed_pattern(inner)?),
            ("AsP", [name, inner]) => PatKind::As(self.variable(name)?, self.boxed_pattern(inner)?),
            ("WildP", []) => PatKind::Wildcard,
            ("RecP", [name, fields]) => {
                con(self.constructor_name(name)?, Vec::new(), ConArgs::Record(self.fields(fields, Self::pattern)?))
            }
            ("ListP", [elements]) if self.is_nil(elements) => self.global_pattern(builtin::nil(), Vec::new()).kind,
            ("ListP", [elements]) => PatKind::List(self.each(elements, Self::pattern)?),
            ("SigP", [inner, ty]) => PatKind::Typed(self.boxed_pattern(inner)?, Box::new(self.signature(ty)?)),
            ("ViewP", [function, inner]) => PatKind::View(self.boxed(function)?, self.boxed_pattern(inner)?),
            _ => return malformed(tree),
        })
    }
}
