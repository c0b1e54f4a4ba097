//! What an interface says about each name. Types under a declaration's `variables` refer to them by index.

use crate::{Binder, Type};
use rhc_prim::Rep;
use rhc_span::{Name, Symbol};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Declaration {
    Value(Rc<Value>),
    DataCon(Rc<DataCon>),
    PatternSynonym(Rc<PatternSynonym>),
    TyCon(Rc<TyCon>),
    Instance(Rc<Instance>),
    FamilyInstance(Rc<FamilyInstance>),
    /// The constructors of a `type data` declaration, which only `reify` needs. To all else they are abstract types.
    TypeConstructors(Vec<Rc<DataCon>>),
    /// The expressions of one subject's `ANN` pragmas, as Template Haskell's trees.
    Annotations(Vec<Vec<u8>>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Value {
    pub ty: Type,
    pub sort: ValueSort,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ValueSort {
    Ordinary,
    /// A `foreign import prim` of `GHC.Prim`, which has no code of its own.
    Primitive,
    Method {
        class: Name,
        /// Its position in the dictionary.
        field: u32,
    },
    Field {
        /// The constructors or pattern synonym that have it.
        constructors: Vec<Name>,
        /// False if its type mentions an existential variable, so that there is no selector function.
        has_selector: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Role {
    Phantom,
    Representational,
    Nominal,
}

/// A data type, synonym, family or class.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TyCon {
    pub name: Name,
    pub kind: Type,
    /// The parameters, kind variables included. A synonym or family must always be given all of them.
    pub variables: Vec<Binder>,
    /// One for each parameter. Any further argument is nominal.
    pub roles: Vec<Role>,
    pub body: TyConBody,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum TyConBody {
    /// A primitive type, or one whose definition is not known yet.
    Abstract,
    Data(DataType),
    Synonym(Type),
    Family(Family),
    DataFamily {
        class: Option<Name>,
    },
    Class(Class),
}

/// A `data` or `newtype` declaration, or an instance of a data family.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DataType {
    /// What the constructors make: the type applied to its parameters, or the family applied to the instance's.
    pub head: Type,
    pub constructors: Vec<Name>,
    /// What a newtype wraps.
    pub wrapped: Option<Type>,
    /// Whether the type can reach itself through its fields.
    pub is_recursive: bool,
    /// Whether no constructor has a field or a constraint.
    pub is_enumeration: bool,
    pub c_type: Option<rhc_syntax::ast::CType>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Family {
    /// The equations of a closed family, in order.
    pub equations: Option<Vec<Equation>>,
    /// For each parameter, whether the result determines it. Empty if the family has no annotation.
    pub injective: Vec<bool>,
    pub class: Option<Name>,
    /// The default of an associated family.
    pub default: Option<Equation>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Equation {
    pub variables: Vec<Binder>,
    pub arguments: Vec<Type>,
    pub result: Type,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FamilyInstance {
    pub family: Name,
    /// For a data instance the result is its own `TyCon`, applied to the variables.
    pub equation: Equation,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Class {
    pub superclasses: Vec<Type>,
    pub methods: Vec<Method>,
    pub dependencies: Vec<FunctionalDependency>,
    pub associated: Vec<Name>,
    /// From a `MINIMAL` pragma.
    pub minimal: Option<Minimal>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Method {
    pub name: Name,
    /// Under the class's variables, and without the class's own constraint.
    pub ty: Type,
    /// The type of the default, in the same form, if there is one. Its code is named `$dm` and the method's name.
    pub default: Option<Type>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Minimal {
    Method(Name),
    All(Vec<Minimal>),
    Any(Vec<Minimal>),
}

/// Positions among the class's variables.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FunctionalDependency {
    pub from: Vec<usize>,
    pub to: Vec<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Instance {
    /// The function from the context's dictionaries to this one.
    pub name: Name,
    pub variables: Vec<Binder>,
    pub context: Vec<Type>,
    pub class: Name,
    pub arguments: Vec<Type>,
    pub overlap: Overlap,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Overlap {
    pub overlappable: bool,
    pub overlapping: bool,
    pub incoherent: bool,
}

/// Enough of a class or family instance to rule it out without decoding it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct InstanceHead {
    /// The name of its declaration.
    pub name: Name,
    /// The constructor at the top of each argument, where there is one.
    pub constructors: Vec<Option<Name>>,
}

/// A data constructor. A value holds a token if there are `equalities`, then a dictionary for each constraint of
/// `context`, and then the fields.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DataCon {
    pub name: Name,
    /// The `TyCon` that lists it.
    pub parent: Name,
    pub tag: u32,
    /// As the user wrote them.
    pub variables: Vec<Binder>,
    /// For each variable, the parameter of `parent` that it stands for. The others are existential.
    pub universal: Vec<Option<u32>>,
    /// What a match reveals about parameters of `parent`.
    pub equalities: Vec<(u32, Type)>,
    pub context: Vec<Type>,
    /// A data type's own context, which uses must satisfy but values do not hold.
    pub datatype_context: Vec<Type>,
    pub fields: Vec<Field>,
    pub result: Type,
    pub is_newtype: bool,
    /// Whether it was declared between its two fields.
    pub is_infix: bool,
    /// Whether it was declared with a signature.
    pub is_gadt_style: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Field {
    pub label: Option<FieldLabel>,
    pub ty: Type,
    pub multiplicity: Type,
    pub rep: Rep,
    pub is_strict: bool,
    /// The only constructor of a strict field's type, if the field should hold that constructor's contents.
    pub unpack: Option<Name>,
    /// `!` or `~`, and `UNPACK` or `NOUNPACK`, as the user wrote them.
    pub written_strict: Option<bool>,
    pub written_unpack: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FieldLabel {
    pub text: Symbol,
    pub selector: Name,
}

/// `forall universal. required => forall existential. provided => fields -> result`
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PatternSynonym {
    pub name: Name,
    /// The universal variables, and then the existential ones.
    pub variables: Vec<Binder>,
    pub universal_count: usize,
    pub required: Vec<Type>,
    pub provided: Vec<Type>,
    pub fields: Vec<Type>,
    pub labels: Vec<FieldLabel>,
    pub result: Type,
    pub has_builder: bool,
    /// The `COMPLETE` sets of its module that it is in.
    pub complete: Vec<Vec<Name>>,
}

impl TyCon {
    pub fn as_class(&self) -> Option<&Class> {
        match &self.body {
            TyConBody::Class(class) => Some(class),
            _ => None,
        }
    }

    pub fn as_data(&self) -> Option<&DataType> {
        match &self.body {
            TyConBody::Data(data) => Some(data),
            _ => None,
        }
    }

    pub fn as_family(&self) -> Option<&Family> {
        match &self.body {
            TyConBody::Family(family) => Some(family),
            _ => None,
        }
    }

    pub fn role(&self, position: usize) -> Role {
        self.roles.get(position).copied().unwrap_or(Role::Nominal)
    }
}

impl DataCon {
    /// Its type as a function whose arguments are unrestricted, which is also its kind when it is promoted.
    pub fn ty(&self) -> Type {
        let function = Type::functions(self.fields.iter().map(|field| field.ty.clone()), self.result.clone());
        Type::foralls(&self.variables, Type::qualified(&self.context, function))
    }

    /// Whether it could have been declared in Haskell 98.
    pub fn is_vanilla(&self) -> bool {
        self.equalities.is_empty() && self.context.is_empty() && self.universal.iter().all(Option::is_some)
    }
}

impl Instance {
    pub fn head(&self) -> Type {
        Type::con(self.class, self.arguments.clone())
    }
}
