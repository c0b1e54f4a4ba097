//! Expressions, statements and arrow commands.

use super::{Bindings, Decl, Group, Ident, Literal, LocalId, Pat, SigType, Splice, Target, Type};
use rhc_span::{Name, Span, Symbol};

#[derive(Clone, Debug)]
pub struct Expr {
    pub span: Span,
    pub kind: ExprKind,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    Var(Ident),
    /// A data constructor or pattern synonym, `()` and `[]` included.
    Con(Ident),
    Literal(Literal),
    /// `_`, or `_name` when that is not in scope.
    Hole(Symbol),
    /// `?x`
    ImplicitParam(Symbol),
    /// `#x`
    Label(Symbol),
    /// A function and all its arguments, of which there is at least one.
    App(Box<Expr>, Vec<Arg>),
    /// A flat chain of operands and operators. Only before renaming.
    Operators(Vec<ChainItem<Expr>>),
    /// `left op right`. The operator is a `Var`, `Con` or `Hole`. Long chains nest deeply.
    Infix(Box<Infix>),
    Negate(Box<Expr>),
    Paren(Box<Expr>),
    /// `(operand op)`, as operand and operator. The span includes the parentheses.
    LeftSection(Box<Expr>, Box<Expr>),
    /// `(op operand)`, as operator and operand.
    RightSection(Box<Expr>, Box<Expr>),
    /// A missing component makes a tuple section. A boxed tuple has at least two.
    Tuple(Boxity, Vec<Option<Expr>>),
    /// `(# | e | #)`. Alternatives count from zero.
    Sum {
        alternative: usize,
        arity: usize,
        value: Box<Expr>,
    },
    /// `[a, b]`, with at least one element unless `OverloadedLists` is on.
    List(Vec<Expr>),
    /// `[from, then .. to]`
    Range {
        from: Box<Expr>,
        then: Option<Box<Expr>>,
        to: Option<Box<Expr>>,
    },
    /// `[result | statements]`
    Comprehension(Box<Expr>, Vec<Stmt>),
    Lambda(Box<Clause>),
    /// `\case`: each clause has one pattern.
    LambdaCase(Vec<Clause>),
    /// `\cases`: at least one clause, all with the same number of patterns.
    LambdaCases(Vec<Clause>),
    /// Each clause has one pattern.
    Case(Box<Expr>, Vec<Clause>),
    If(Box<Expr>, Box<Expr>, Box<Expr>),
    MultiIf(Vec<Guarded>),
    Let(Box<Bindings>, Box<Expr>),
    Do(Box<Do>),
    /// `Con { field = e }`
    Record(Box<Ident>, Box<Fields<Expr>>),
    /// `e { field = e }`, with at least one field.
    Update(Box<Expr>, Vec<FieldUpdate>),
    /// `e.field`
    GetField(Box<Expr>, Symbol),
    /// `(.a.b)`
    Projection(Vec<Symbol>),
    /// `e :: t`
    Typed(Box<Expr>, Box<SigType>),
    /// `{-# SCC name #-} e`
    CostCentre(Symbol, Box<Expr>),
    Static(Box<Expr>),
    /// `proc pattern -> command`. A command is an expression in which `ArrowApp` and `ArrowForm` may occur.
    Proc(Box<Pat>, Box<Expr>),
    /// `arrow -< input`, or `-<<` when higher order. `>-` is stored the same way round.
    ArrowApp {
        arrow: Box<Expr>,
        input: Box<Expr>,
        is_higher_order: bool,
    },
    /// `(| operator commands |)`
    ArrowForm(Box<Expr>, Vec<Expr>),
    /// After renaming, with the first identity inside it. See Note [Quotations own a range of identities].
    Quote(Box<Quote>, LocalId),
    Splice(Box<Splice>),
    /// Syntax that only a pattern may use, while the parser does not yet know which it is reading.
    /// The renamer refuses any that is left.
    PatternOnly(Box<Pat>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boxity {
    Boxed,
    Unboxed,
}

#[derive(Clone, Debug)]
pub enum Arg {
    Value(Expr),
    /// `@t`. It binds no type variables, and may hold wildcards.
    Type(Type),
}

#[derive(Clone, Debug)]
pub enum ChainItem<T> {
    Operand(T),
    Operator(Ident),
    /// A prefix minus. Only in expressions.
    Minus(Span),
}

#[derive(Clone, Debug)]
pub struct Infix {
    pub left: Expr,
    pub operator: Expr,
    pub right: Expr,
}

/// One equation of a function, one alternative of a `case`, or a lambda.
#[derive(Clone, Debug)]
pub struct Clause {
    pub span: Span,
    pub patterns: Vec<Pat>,
    pub rhs: Rhs,
}

#[derive(Clone, Debug)]
pub struct Rhs {
    /// An unguarded right-hand side is one alternative with no guards.
    pub alternatives: Vec<Guarded>,
    /// The `where` clause, which scopes over all the alternatives.
    pub bindings: Option<Box<Bindings>>,
}

#[derive(Clone, Debug)]
pub struct Guarded {
    pub span: Span,
    /// Only `Bind`, `Let` and `Expr` statements.
    pub guards: Vec<Stmt>,
    pub body: Expr,
}

#[derive(Clone, Debug)]
pub struct Do {
    /// The `M` of `M.do`.
    pub qualifier: Option<Symbol>,
    /// `mdo`. The renamer wraps its recursive segments in `Rec` statements, so it then means the same as `do`.
    pub is_recursive: bool,
    /// The last one is an `Expr` statement.
    pub statements: Vec<Stmt>,
}

#[derive(Clone, Debug)]
pub struct Stmt {
    pub span: Span,
    pub kind: StmtKind,
}

#[derive(Clone, Debug)]
pub enum StmtKind {
    Bind(Box<Pat>, Expr),
    Let(Box<Bindings>),
    /// An action in `do`, and a condition in guards and comprehensions.
    Expr(Expr),
    Rec(Box<Rec>),
    /// The branches of `[e | a | b]`. It is then the comprehension's only statement.
    Parallel(Vec<Branch>),
    /// `then f`, `then group by e using f` and the like. It holds the statements before it.
    Transform(Box<Transform>),
}

#[derive(Clone, Debug)]
pub struct Rec {
    pub statements: Vec<Stmt>,
    /// After renaming, every variable that the statements bind.
    pub binders: Vec<Ident>,
    /// After renaming, those that are used at or before the statement that binds them.
    pub recursive: Vec<Ident>,
}

#[derive(Clone, Debug)]
pub struct Branch {
    pub statements: Vec<Stmt>,
    /// After renaming, the variables that the statements leave in scope.
    pub binders: Vec<Ident>,
}

#[derive(Clone, Debug)]
pub struct Transform {
    pub before: Branch,
    /// After renaming, the variables that stand for `before.binders` in later statements, in the same order.
    pub rebound: Vec<Ident>,
    pub is_group: bool,
    pub using: Expr,
    pub by: Option<Expr>,
}

/// The braces of a record construction or pattern.
#[derive(Clone, Debug)]
pub struct Fields<T> {
    pub fields: Vec<Field<T>>,
    /// Where `..` is. The renamer adds the fields that it stands for to `fields`.
    pub wildcard: Option<Span>,
}

#[derive(Clone, Debug)]
pub struct Field<T> {
    /// Resolves to the field's selector. Its symbol is the label.
    pub label: Ident,
    /// For a pun, the variable that is spelt like the label.
    pub value: T,
    pub is_pun: bool,
}

#[derive(Clone, Debug)]
pub struct FieldUpdate {
    /// Its label stays unresolved if there are `candidates`, or under `OverloadedRecordUpdate`.
    pub field: Field<Expr>,
    /// The selectors among which the record's type must choose, under `DuplicateRecordFields`.
    pub candidates: Vec<Name>,
    /// The `b.c` of `e { a.b.c = x }`.
    pub path: Vec<Symbol>,
}

#[derive(Clone, Debug)]
pub enum Quote {
    Expr(Expr),
    TypedExpr(Expr),
    Pat(Pat),
    Type(Type),
    /// Only before renaming.
    Decls(Vec<Decl>),
    Group(Box<Group>),
    /// `'f` or `'Con`
    ValueName(Ident),
    /// `''T`
    TypeName(Ident),
}

/// What `RebindableSyntax` and `QualifiedDo` make the syntax mean. The key is the span of the expression, pattern or
/// statement, and the standard function's name, such as `>>=`, `fromInteger` or `ifThenElse`. Without those extensions
/// there is no entry and the standard function applies. `Target::Unresolved` is a name with no single meaning, which is
/// an error only if it is needed, as `fail` may not be.
pub type Rebound = rustc_hash::FxHashMap<(Span, Symbol), Target>;

impl Expr {
    pub fn new(span: Span, kind: ExprKind) -> Self {
        Self { span, kind }
    }

    /// The variable, constructor or hole that is spelt like `name`.
    pub fn from_name(name: Ident) -> Self {
        let kind = match name.symbol.as_str() {
            "_" => ExprKind::Hole(name.symbol),
            text if crate::is_constructor_name(text) => ExprKind::Con(name),
            _ => ExprKind::Var(name),
        };
        Self::new(name.span, kind)
    }

    /// Moves the expression out of a tree that is being rebuilt.
    pub fn take(&mut self) -> Self {
        Self { span: self.span, kind: std::mem::replace(&mut self.kind, ExprKind::List(Vec::new())) }
    }
}

impl Rhs {
    pub fn plain(body: Expr) -> Self {
        Self { alternatives: vec![Guarded { span: body.span, guards: Vec::new(), body }], bindings: None }
    }
}
