//! Top-level declarations other than value bindings.

use super::{Activation, Binding, Bindings, Expr, FieldAnnotation, Ident, Multiplicity, SigType, Signature, Splice};
use super::{Type, TypeBinder};
use rhc_span::{Span, Symbol};

/// A declaration as the parser reads it. The renamer sorts them into a [`Group`].
#[derive(Clone, Debug)]
pub enum Decl {
    Binding(Binding),
    Signature(Signature),
    Type(Box<TypeDecl>),
    KindSignature(KindSignature),
    Roles(RoleAnnotation),
    Instance(Box<Instance>),
    Deriving(Box<StandaloneDeriving>),
    Default(DefaultDecl),
    Foreign(Box<Foreign>),
    Rule(Box<Rule>),
    Warning(WarningPragma),
    Annotation(Box<Annotation>),
    Splice(Span, Box<Splice>),
}

/// The renamed declarations of a module.
#[derive(Clone, Debug, Default)]
pub struct Group {
    pub types: Vec<TypeGroup>,
    /// With pattern synonyms. In an hs-boot file, signatures alone.
    pub values: Bindings,
    pub derivings: Vec<StandaloneDeriving>,
    pub defaults: Vec<DefaultDecl>,
    pub foreigns: Vec<Foreign>,
    pub rules: Vec<Rule>,
    pub annotations: Vec<Annotation>,
}

/// A strongly connected component of types and classes, after those that it uses, followed by the instances for which
/// it is the last thing that their heads and family equations need. The first group may hold only instances.
#[derive(Clone, Debug, Default)]
pub struct TypeGroup {
    pub decls: Vec<TypeDecl>,
    pub kind_signatures: Vec<KindSignature>,
    pub roles: Vec<RoleAnnotation>,
    pub instances: Vec<Instance>,
}

#[derive(Clone, Debug)]
pub struct TypeDecl {
    pub span: Span,
    pub head: DeclHead,
    pub kind: TypeDeclKind,
}

#[derive(Clone, Debug)]
pub struct DeclHead {
    pub name: Ident,
    /// After renaming, the kind variables that the parameters' kinds and the result kind bind implicitly.
    /// In an associated family, the class's variables keep their `LocalId`s, both in `parameters` and in kinds,
    /// and are not listed here.
    pub implicit: Vec<Ident>,
    pub parameters: Vec<TypeBinder>,
}

#[derive(Clone, Debug)]
pub enum TypeDeclKind {
    Data(DataDefinition),
    Synonym(Type),
    Class(Class),
    Family(Family),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DataFlavour {
    Data,
    Newtype,
    /// `type data`, whose constructors are in `Namespace::Type`.
    TypeData,
}

#[derive(Clone, Debug)]
pub struct DataDefinition {
    pub flavour: DataFlavour,
    /// `data Eq a => T a`
    pub context: Vec<Type>,
    /// `data T :: kind`
    pub kind: Option<Type>,
    pub constructors: Vec<Constructor>,
    pub derivings: Vec<DerivingClause>,
    pub c_type: Option<CType>,
}

/// `{-# CTYPE "header.h" "struct name" #-}`: what `capi` imports call the type.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub struct CType {
    pub header: Option<Symbol>,
    pub name: Symbol,
}

/// `A, B :: t` is two of these.
#[derive(Clone, Debug)]
pub struct Constructor {
    pub span: Span,
    pub name: Ident,
    /// After renaming, the variables of a GADT-style signature that has no `forall`.
    pub implicit: Vec<Ident>,
    /// Existentials in Haskell 98 style. In GADT style, all its variables: those of the head are not in scope.
    pub forall: Option<Vec<TypeBinder>>,
    pub context: Vec<Type>,
    pub fields: Vec<ConField>,
    pub style: ConStyle,
    /// The result type, in GADT style only.
    pub result: Option<Type>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConStyle {
    Prefix,
    /// Also a GADT-style operator with two fields and a fixity declaration.
    Infix,
    Record,
}

/// `a, b :: t` is two of these.
#[derive(Clone, Debug)]
pub struct ConField {
    /// Its symbol is the label. It resolves to the selector, which has the same symbol except under
    /// `DuplicateRecordFields` or `NoFieldSelectors`, where it is `$sel:label:FirstConstructor`.
    pub label: Option<Ident>,
    pub annotation: FieldAnnotation,
    /// The arrow after the field in a GADT-style signature, and otherwise `Linear`.
    pub multiplicity: Multiplicity,
    pub ty: Type,
}

#[derive(Clone, Debug)]
pub struct DerivingClause {
    pub span: Span,
    pub strategy: Option<Strategy>,
    pub classes: Vec<SigType>,
}

#[derive(Clone, Debug)]
pub enum Strategy {
    Stock,
    Newtype,
    AnyClass,
    /// Its variables scope over the classes or the instance type.
    Via(Box<SigType>),
}

#[derive(Clone, Debug)]
pub struct StandaloneDeriving {
    pub span: Span,
    pub strategy: Option<Strategy>,
    pub overlap: Option<Overlap>,
    pub ty: SigType,
}

#[derive(Clone, Debug)]
pub struct Class {
    pub context: Vec<Type>,
    pub dependencies: Vec<FunctionalDependency>,
    /// Method signatures, default methods and pragmas.
    pub body: Bindings,
    /// Each is a `Family`.
    pub families: Vec<TypeDecl>,
    /// Defaults of associated types. Their variables are their own, not the class's.
    pub family_defaults: Vec<FamilyEquation<Type>>,
}

#[derive(Clone, Debug)]
pub struct FunctionalDependency {
    pub from: Vec<Ident>,
    pub to: Vec<Ident>,
}

#[derive(Clone, Debug)]
pub struct Family {
    pub flavour: FamilyFlavour,
    /// `:: kind`
    pub result_kind: Option<Type>,
    /// `= r` or `= (r :: kind)`
    pub result_variable: Option<TypeBinder>,
    /// `| r -> a b`
    pub injectivity: Option<FunctionalDependency>,
}

#[derive(Clone, Debug)]
pub enum FamilyFlavour {
    Data,
    Open,
    Closed(Vec<FamilyEquation<Type>>),
    /// `where ..` in an hs-boot file.
    AbstractClosed,
}

/// `forall a. F [a] = rhs`
#[derive(Clone, Debug)]
pub struct FamilyEquation<T> {
    pub span: Span,
    /// After renaming, the variables that it binds when there is no `forall`.
    /// Those of an enclosing class instance keep their `LocalId`s and are not listed.
    pub implicit: Vec<Ident>,
    pub forall: Option<Vec<TypeBinder>>,
    /// After renaming, its `head()` is the family's `Con`.
    pub lhs: Type,
    pub rhs: T,
}

#[derive(Clone, Debug)]
pub enum Instance {
    Class(ClassInstance),
    Type(FamilyEquation<Type>),
    Data(FamilyEquation<DataDefinition>),
}

#[derive(Clone, Debug)]
pub struct ClassInstance {
    pub span: Span,
    pub overlap: Option<Overlap>,
    /// `forall a. C a => D [a]`. Its variables scope over the family instances,
    /// and over the methods under `ScopedTypeVariables`.
    pub ty: SigType,
    pub body: Bindings,
    pub type_instances: Vec<FamilyEquation<Type>>,
    pub data_instances: Vec<FamilyEquation<DataDefinition>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlap {
    Overlappable,
    Overlapping,
    Overlaps,
    Incoherent,
}

/// `type T :: kind`
#[derive(Clone, Debug)]
pub struct KindSignature {
    pub span: Span,
    pub name: Ident,
    pub kind: SigType,
}

#[derive(Clone, Debug)]
pub struct RoleAnnotation {
    pub span: Span,
    pub name: Ident,
    /// `None` is `_`.
    pub roles: Vec<Option<Role>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Nominal,
    Representational,
    Phantom,
}

#[derive(Clone, Debug)]
pub struct DefaultDecl {
    pub span: Span,
    pub types: Vec<Type>,
}

#[derive(Clone, Debug)]
pub struct Foreign {
    pub span: Span,
    /// A binder for an import, and an occurrence for an export.
    pub name: Ident,
    pub ty: SigType,
    pub convention: CallingConvention,
    pub kind: ForeignKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallingConvention {
    /// `ccall`, and `stdcall`, which is the same on this platform.
    C,
    CApi,
    Prim,
    JavaScript,
}

#[derive(Clone, Debug)]
pub enum ForeignKind {
    Import { safety: Safety, header: Option<Symbol>, entity: ForeignEntity },
    Export(Symbol),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Safety {
    Safe,
    Unsafe,
    Interruptible,
}

/// An omitted C name is filled in from the Haskell name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ForeignEntity {
    /// For `prim` and `javascript`, the whole string.
    Function(Symbol),
    /// `&name`
    Address(Symbol),
    /// `value name`, for `capi`.
    Value(Symbol),
    Dynamic,
    Wrapper,
}

#[derive(Clone, Debug)]
pub struct Rule {
    pub span: Span,
    pub name: Symbol,
    pub activation: Option<Activation>,
    /// The first of two `forall`s.
    pub type_binders: Option<Vec<TypeBinder>>,
    /// A signature binds its `implicit` variables for the rest of the rule, as in a pattern.
    pub binders: Vec<(Ident, Option<SigType>)>,
    /// After renaming, its head is not one of the binders, and it mentions all of them.
    pub lhs: Expr,
    pub rhs: Expr,
}

/// `{-# DEPRECATED f, T "why" #-}` or `WARNING`. The renamer records it with the exports.
#[derive(Clone, Debug)]
pub struct WarningPragma {
    pub span: Span,
    pub names: Vec<Ident>,
    pub is_deprecation: bool,
    pub text: String,
}

/// `{-# ANN subject value #-}`
#[derive(Clone, Debug)]
pub struct Annotation {
    pub span: Span,
    pub subject: AnnotationSubject,
    pub value: Expr,
}

#[derive(Clone, Debug)]
pub enum AnnotationSubject {
    Module,
    Type(Ident),
    Value(Ident),
}
