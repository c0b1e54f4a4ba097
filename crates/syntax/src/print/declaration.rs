//! Prints declarations.

use super::expression::{Equation, print_rhs};
use super::types::{Argument, Context, Forall};
use super::{Block, Each, Joined, Operator, Print, Printer, after, commas, put, string};
use crate::ast::*;

type Items<'a> = Vec<Box<dyn Print + 'a>>;

fn items<'a, T: Print + 'a>(items: impl IntoIterator<Item = T>) -> impl Iterator<Item = Box<dyn Print + 'a>> {
    items.into_iter().map(|item| Box::new(item) as Box<dyn Print>)
}

impl Bindings {
    pub(super) fn items(&self) -> Items<'_> {
        let implicit = self.implicit_params.iter().map(|it| (("?", it.name), " = ", &it.value));
        items(&self.signatures).chain(items(self.iter())).chain(items(implicit)).collect()
    }
}

impl Print for Bindings {
    fn print(&self, out: &mut Printer) {
        put!(out, Block(&self.items()));
    }
}

impl Print for Decl {
    fn print(&self, out: &mut Printer) {
        match self {
            Self::Binding(it) => it.print(out),
            Self::Signature(it) => it.print(out),
            Self::Type(it) => it.print(out),
            Self::KindSignature(it) => it.print(out),
            Self::Roles(it) => it.print(out),
            Self::Instance(it) => it.print(out),
            Self::Deriving(it) => it.print(out),
            Self::Default(it) => it.print(out),
            Self::Foreign(it) => it.print(out),
            Self::Rule(it) => it.print(out),
            Self::Warning(it) => it.print(out),
            Self::Annotation(it) => it.print(out),
            Self::Splice(_, it) => it.print(out),
        }
    }
}

impl Print for Binding {
    fn print(&self, out: &mut Printer) {
        match &self.kind {
            BindingKind::Function { name, clauses } => {
                for (index, clause) in clauses.iter().enumerate() {
                    if index > 0 {
                        put!(out, (out.depth > 0).then_some(";"));
                        out.new_line();
                    }
                    put!(out, Equation(name, clause));
                }
            }
            BindingKind::Pattern(pattern, rhs) => {
                put!(out, pattern);
                print_rhs(out, rhs, " = ");
            }
            BindingKind::Synonym(synonym) => put!(out, synonym),
        }
    }
}

impl Print for PatternSynonym {
    fn print(&self, out: &mut Printer) {
        match &self.fields {
            Some(fields) => put!(out, "pattern ", self.name, " { ", commas(fields), " }"),
            None => put!(out, "pattern ", self.name, Each(" ", &self.parameters)),
        }
        put!(out, if matches!(self.direction, Direction::Implicit) { " = " } else { " <- " }, self.pattern);
        if let Direction::Explicit(clauses) = &self.direction {
            put!(out, " where", Block(&clauses.iter().map(|clause| Equation(&self.name, clause)).collect::<Vec<_>>()));
        }
    }
}

impl Print for Signature {
    fn print(&self, out: &mut Printer) {
        match &self.kind {
            SignatureKind::Type(names, ty) => put!(out, commas(names), " :: ", ty),
            SignatureKind::Default(names, ty) => put!(out, "default ", commas(names), " :: ", ty),
            SignatureKind::Synonym(names, ty) => put!(out, "pattern ", commas(names), " :: ", ty),
            SignatureKind::Fixity(names, fixity) => {
                put!(out, fixity.to_string(), Joined(&names.iter().map(Operator).collect::<Vec<_>>(), ","));
            }
            SignatureKind::Inline(name, InlinePragma { kind, activation, is_conlike }) => {
                put!(out, "{-#", kind, is_conlike.then_some(" CONLIKE"), activation, " ", name, " #-}");
            }
            SignatureKind::Specialise { name, types, inline, activation } => {
                put!(out, "{-# SPECIALISE", inline, activation, " ", name, " :: ", commas(types), " #-}");
            }
            SignatureKind::SpecialiseInstance(ty) => put!(out, "{-# SPECIALISE instance ", ty, " #-}"),
            SignatureKind::Minimal(Formula::All(methods)) => put!(out, "{-# MINIMAL ", commas(methods), " #-}"),
            SignatureKind::Minimal(formula) => put!(out, "{-# MINIMAL ", formula, " #-}"),
            SignatureKind::Complete(names, ty) => put!(out, "{-# COMPLETE ", commas(names), after(" :: ", ty), " #-}"),
            SignatureKind::CostCentre(name, label) => {
                put!(
                    out,
                    "{-# SCC ",
                    name,
                    label.map(|label| format!(" {}", string(label.as_str()))).as_deref(),
                    " #-}"
                );
            }
        }
    }
}

impl Print for InlineKind {
    fn print(&self, out: &mut Printer) {
        put!(out, " ", format!("{self:?}").to_uppercase());
    }
}

impl Print for Activation {
    fn print(&self, out: &mut Printer) {
        match self {
            Self::From(phase) => put!(out, format!(" [{phase}]")),
            Self::Before(phase) => put!(out, format!(" [~{phase}]")),
            Self::Never => put!(out, " [~]"),
        }
    }
}

impl Print for Formula {
    fn print(&self, out: &mut Printer) {
        rhc_span::with_stack(|| match self {
            Self::Method(name) => put!(out, name),
            Self::All(parts) => put!(out, "(", commas(parts), ")"),
            Self::Any(parts) => put!(out, "(", Joined(parts, " | "), ")"),
        });
    }
}

impl Print for DeclHead {
    fn print(&self, out: &mut Printer) {
        put!(out, self.name, Each(" ", &self.parameters));
    }
}

impl Print for TypeDecl {
    fn print(&self, out: &mut Printer) {
        match &self.kind {
            TypeDeclKind::Data(data) => put!(out, data.flavour, Context(&data.context), self.head, data),
            TypeDeclKind::Synonym(rhs) => put!(out, "type ", self.head, " = ", rhs),
            TypeDeclKind::Class(class) => {
                let dependencies = (!class.dependencies.is_empty()).then_some((" |", Joined(&class.dependencies, ",")));
                let defaults = items(class.family_defaults.iter().map(|equation| ("type instance ", equation)));
                let body: Items = items(&class.families).chain(defaults).chain(class.body.items()).collect();
                put!(out, "class ", Context(&class.context), self.head, dependencies, " where", Block(&body));
            }
            TypeDeclKind::Family(Family { flavour, result_kind, result_variable, injectivity }) => {
                put!(out, if matches!(flavour, FamilyFlavour::Data) { "data" } else { "type" }, " family ", self.head);
                put!(out, after(" :: ", result_kind), after(" = ", result_variable), after(" |", injectivity));
                match flavour {
                    FamilyFlavour::Closed(equations) => put!(out, " where", Block(equations)),
                    FamilyFlavour::AbstractClosed => put!(out, " where .."),
                    FamilyFlavour::Data | FamilyFlavour::Open => {}
                }
            }
        }
    }
}

impl Print for FunctionalDependency {
    fn print(&self, out: &mut Printer) {
        put!(out, Each(" ", &self.from), " ->", Each(" ", &self.to));
    }
}

impl Print for DataFlavour {
    fn print(&self, out: &mut Printer) {
        match self {
            Self::Data => put!(out, "data "),
            Self::Newtype => put!(out, "newtype "),
            Self::TypeData => put!(out, "type data "),
        }
    }
}

/// What follows the head.
impl Print for DataDefinition {
    fn print(&self, out: &mut Printer) {
        put!(out, after(" :: ", &self.kind));
        match self.constructors.first() {
            Some(first) if first.result.is_some() => put!(out, " where", Block(&self.constructors)),
            Some(_) => put!(out, " = ", Joined(&self.constructors, " | ")),
            None => {}
        }
        for DerivingClause { strategy, classes, .. } in &self.derivings {
            let is_via = matches!(strategy, Some(Strategy::Via(_)));
            let placed = |is_after| strategy.as_ref().filter(|_| is_via == is_after);
            put!(out, " deriving", placed(false), " (", commas(classes), ")", placed(true));
        }
    }
}

impl Print for Strategy {
    fn print(&self, out: &mut Printer) {
        match self {
            Self::Stock => put!(out, " stock"),
            Self::Newtype => put!(out, " newtype"),
            Self::AnyClass => put!(out, " anyclass"),
            Self::Via(ty) => put!(out, " via ", ty),
        }
    }
}

impl Print for Constructor {
    fn print(&self, out: &mut Printer) {
        let is_gadt = self.result.is_some();
        put!(out, is_gadt.then_some((self.name, " :: ")), Forall(&self.forall), Context(&self.context));
        match (self.style, &self.fields[..]) {
            (ConStyle::Record, fields) => {
                put!(
                    out,
                    (!is_gadt).then_some((self.name, " ")),
                    "{ ",
                    commas(fields),
                    " }",
                    is_gadt.then_some(" -> ")
                );
            }
            (_, fields) if is_gadt => fields.iter().for_each(|field| put!(out, field, field.multiplicity)),
            (ConStyle::Infix, [left, right]) => put!(out, left, Operator(&self.name), right),
            (_, fields) => {
                put!(out, self.name);
                fields.iter().for_each(|field| put!(out, " ", field.annotation, Argument(&field.ty)));
            }
        }
        put!(out, self.result);
    }
}

impl Print for ConField {
    fn print(&self, out: &mut Printer) {
        put!(out, self.label.map(|label| (label, " :: ")), self.annotation, self.ty);
    }
}

impl Print for FamilyEquation<Type> {
    fn print(&self, out: &mut Printer) {
        put!(out, Forall(&self.forall), self.lhs, " = ", self.rhs);
    }
}

impl Print for FamilyEquation<DataDefinition> {
    fn print(&self, out: &mut Printer) {
        put!(out, self.rhs.flavour, "instance ", Forall(&self.forall), Context(&self.rhs.context), self.lhs, self.rhs);
    }
}

impl Print for Overlap {
    fn print(&self, out: &mut Printer) {
        put!(out, "{-# ", format!("{self:?}").to_uppercase(), " #-} ");
    }
}

impl Print for Instance {
    fn print(&self, out: &mut Printer) {
        match self {
            Self::Type(equation) => put!(out, "type instance ", equation),
            Self::Data(equation) => put!(out, equation),
            Self::Class(instance) => {
                let types = items(instance.type_instances.iter().map(|equation| ("type instance ", equation)));
                let body: Items = types.chain(items(&instance.data_instances)).chain(instance.body.items()).collect();
                put!(out, "instance ", instance.overlap, instance.ty, " where", Block(&body));
            }
        }
    }
}

impl Print for StandaloneDeriving {
    fn print(&self, out: &mut Printer) {
        put!(out, "deriving", self.strategy, " instance ", self.overlap, self.ty);
    }
}

impl Print for KindSignature {
    fn print(&self, out: &mut Printer) {
        put!(out, "type ", self.name, " :: ", self.kind);
    }
}

impl Print for RoleAnnotation {
    fn print(&self, out: &mut Printer) {
        put!(out, "type role ", self.name);
        self.roles
            .iter()
            .for_each(|role| put!(out, role.map_or(" _".into(), |role| format!(" {role:?}").to_lowercase())));
    }
}

impl Print for DefaultDecl {
    fn print(&self, out: &mut Printer) {
        put!(out, "default (", commas(&self.types), ")");
    }
}

impl Print for Foreign {
    fn print(&self, out: &mut Printer) {
        let convention = match self.convention {
            CallingConvention::C => "ccall".into(),
            other => format!("{other:?}").to_lowercase(),
        };
        match self.kind {
            ForeignKind::Export(symbol) => put!(out, "foreign export ", convention, " ", string(symbol.as_str())),
            ForeignKind::Import { safety, header, entity } => {
                let header = header.map(|header| format!("{header} ")).unwrap_or_default();
                let entity = match entity {
                    ForeignEntity::Function(symbol) => format!("{header}{symbol}"),
                    ForeignEntity::Address(symbol) => format!("{header}&{symbol}"),
                    ForeignEntity::Value(symbol) => format!("{header}value {symbol}"),
                    ForeignEntity::Dynamic => "dynamic".into(),
                    ForeignEntity::Wrapper => "wrapper".into(),
                };
                put!(out, "foreign import ", convention, format!(" {safety:?} ").to_lowercase(), string(&entity));
            }
        }
        put!(out, " ", self.name, " :: ", self.ty);
    }
}

impl Print for Rule {
    fn print(&self, out: &mut Printer) {
        put!(out, "{-# RULES ", string(self.name.as_str()), self.activation, " ", Forall(&self.type_binders), "forall");
        for (name, ty) in &self.binders {
            match ty {
                Some(ty) => put!(out, " (", name, " :: ", ty, ")"),
                None => put!(out, " ", name),
            }
        }
        put!(out, " . ", self.lhs, " = ", self.rhs, " #-}");
    }
}

impl Print for WarningPragma {
    fn print(&self, out: &mut Printer) {
        let keyword = if self.is_deprecation { "DEPRECATED " } else { "WARNING " };
        put!(out, "{-# ", keyword, commas(&self.names), " ", string(&self.text), " #-}");
    }
}

impl Print for Annotation {
    fn print(&self, out: &mut Printer) {
        match &self.subject {
            AnnotationSubject::Module => put!(out, "{-# ANN module"),
            AnnotationSubject::Type(name) => put!(out, "{-# ANN type ", name),
            AnnotationSubject::Value(name) => put!(out, "{-# ANN ", name),
        }
        put!(out, " ", self.value, " #-}");
    }
}
