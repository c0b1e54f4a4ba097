//! Classes, families and the instances of both.

use super::binding::{collect_bindings, push_decl};
use super::data::to_type_binder;
use super::layout::Block;
use super::{Parse, Parser, fail};
use crate::Extension::*;
use crate::ast::*;
use crate::lexer::{Kind, Pragma};

impl Parser<'_> {
    pub(super) fn class(&mut self) -> Parse<TypeDecl> {
        let start = self.bump().span.start;
        let (context, head) = self.context_and_type()?;
        let head = self.declared_head(head)?;
        let dependencies = self.after(Kind::Bar, |parser| parser.separated(Kind::Comma, Self::dependency))?;
        if dependencies.is_some() {
            self.require(FunctionalDependencies, self.since(start), None, "a functional dependency");
        }
        let (mut decls, mut families, mut family_defaults) = (Vec::new(), Vec::new(), Vec::new());
        if self.eat(Kind::Where) {
            self.for_each_item(Block::Plain, |parser| {
                let start = parser.start();
                if parser.eat(Kind::Data) {
                    parser.eat_word("family");
                    families.push(parser.family(start, FamilyFlavour::Data)?);
                } else if parser.eat(Kind::Type) {
                    parser.associated_type(start, &mut families, &mut family_defaults)?;
                } else if parser.eat(Kind::Default) {
                    let names = parser.binders(Self::variable)?;
                    parser.expect(Kind::DoubleColon, "`::`")?;
                    let signature = SignatureKind::Default(names, SigType::new(parser.ty()?));
                    parser.require(DefaultSignatures, parser.since(start), None, "a default signature");
                    decls.push(parser.signature_since(start, signature));
                } else {
                    push_decl(&mut decls, parser.value_declaration(false)?);
                }
                Ok(())
            })?;
        }
        let dependencies = dependencies.unwrap_or_default();
        let class = Class { context, dependencies, body: collect_bindings(decls), families, family_defaults };
        Ok(TypeDecl { span: self.since(start), head, kind: TypeDeclKind::Class(class) })
    }

    fn dependency(&mut self) -> Parse<FunctionalDependency> {
        let variables = |parser: &mut Self| {
            std::iter::from_fn(|| (parser.next == Kind::VarId).then(|| parser.type_variable())).collect::<Parse<_>>()
        };
        let from = variables(self)?;
        self.expect(Kind::RightArrow, "`->`")?;
        Ok(FunctionalDependency { from, to: variables(self)? })
    }

    /// What follows `type` in a class. `type F a = r` is a default, unless an injectivity annotation follows.
    fn associated_type(
        &mut self,
        start: u32,
        families: &mut Vec<TypeDecl>,
        defaults: &mut Vec<FamilyEquation<Type>>,
    ) -> Parse<()> {
        if self.eat_word("family") {
            families.push(self.family(start, FamilyFlavour::Open)?);
        } else if self.eat(Kind::Instance) || self.is_word("forall") {
            defaults.push(self.type_equation(start)?);
        } else {
            let lhs = self.type_operators()?;
            match self.after(Kind::Equals, Self::kinded_type)? {
                Some(rhs) if self.next != Kind::Bar => {
                    defaults.push(FamilyEquation {
                        span: self.since(start),
                        implicit: Vec::new(),
                        forall: None,
                        lhs,
                        rhs,
                    });
                }
                result => {
                    let result = result.map(to_type_binder).transpose()?;
                    families.push(self.finish_family(start, FamilyFlavour::Open, lhs, result)?);
                }
            }
        }
        Ok(())
    }

    /// A family, from its head to its injectivity annotation.
    pub(super) fn family(&mut self, start: u32, flavour: FamilyFlavour) -> Parse<TypeDecl> {
        let head = self.type_operators()?;
        let is_data = matches!(flavour, FamilyFlavour::Data);
        let result = if is_data { None } else { self.after(Kind::Equals, Self::type_binder)? };
        self.finish_family(start, flavour, head, result)
    }

    fn finish_family(
        &mut self,
        start: u32,
        flavour: FamilyFlavour,
        head: Type,
        result_variable: Option<TypeBinder>,
    ) -> Parse<TypeDecl> {
        let head = self.declared_head(head)?;
        let (result_kind, injectivity) = match result_variable {
            Some(_) => (None, self.after(Kind::Bar, Self::dependency)?),
            None => (self.after(Kind::DoubleColon, Self::ty)?, None),
        };
        let span = self.since(start);
        self.require(
            if result_variable.is_some() { TypeFamilyDependencies } else { TypeFamilies },
            span,
            None,
            "this family",
        );
        let family = Family { flavour, result_kind, result_variable, injectivity };
        Ok(TypeDecl { span, head, kind: TypeDeclKind::Family(family) })
    }

    /// What follows `type family` at the top level.
    pub(super) fn type_family(&mut self, start: u32) -> Parse<TypeDecl> {
        let mut decl = self.family(start, FamilyFlavour::Open)?;
        if let TypeDeclKind::Family(family) = &mut decl.kind
            && self.eat(Kind::Where)
        {
            family.flavour = match self.eat(Kind::DotDot) {
                true => FamilyFlavour::AbstractClosed,
                false => FamilyFlavour::Closed(self.block(Block::Plain, |parser| parser.equation(parser.start()))?),
            };
        }
        Ok(TypeDecl { span: self.since(start), ..decl })
    }

    fn equation(&mut self, start: u32) -> Parse<FamilyEquation<Type>> {
        let (forall, lhs) = (self.equation_forall()?, self.type_operators()?);
        self.expect(Kind::Equals, "`=`")?;
        let rhs = self.kinded_type()?;
        Ok(FamilyEquation { span: self.since(start), implicit: Vec::new(), forall, lhs, rhs })
    }

    fn equation_forall(&mut self) -> Parse<Option<Vec<TypeBinder>>> {
        let forall = self.optional_forall()?;
        match forall.iter().flatten().find(|binder| binder.is_inferred) {
            Some(binder) => fail(binder.name.span, 57342, "the variables of an equation cannot be in braces"),
            None => Ok(forall),
        }
    }

    pub(super) fn type_equation(&mut self, start: u32) -> Parse<FamilyEquation<Type>> {
        let equation = self.equation(start)?;
        self.require(TypeFamilies, equation.span, 6206, "an instance of a family");
        Ok(equation)
    }

    pub(super) fn data_equation(&mut self, start: u32, flavour: DataFlavour) -> Parse<FamilyEquation<DataDefinition>> {
        let (c_type, forall) = (self.c_type()?, self.equation_forall()?);
        let (context, lhs) = self.context_and_type()?;
        let rhs = DataDefinition { c_type, ..self.data_definition(start, flavour, context)? };
        self.require(TypeFamilies, self.since(start), 6206, "an instance of a family");
        Ok(FamilyEquation { span: self.since(start), implicit: Vec::new(), forall, lhs, rhs })
    }

    pub(super) fn overlap(&mut self) -> Parse<Option<Overlap>> {
        let overlap = match self.next {
            Kind::Pragma(Pragma::Overlappable) => Overlap::Overlappable,
            Kind::Pragma(Pragma::Overlapping) => Overlap::Overlapping,
            Kind::Pragma(Pragma::Overlaps) => Overlap::Overlaps,
            Kind::Pragma(Pragma::Incoherent) => Overlap::Incoherent,
            _ => return Ok(None),
        };
        let opener = self.bump();
        self.close(opener, Kind::ClosePragma)?;
        Ok(Some(overlap))
    }

    pub(super) fn class_instance(&mut self) -> Parse<ClassInstance> {
        let start = self.bump().span.start;
        let (overlap, ty) = (self.overlap()?, SigType::new(self.ty()?));
        let (mut decls, mut type_instances, mut data_instances) = (Vec::new(), Vec::new(), Vec::new());
        if self.eat(Kind::Where) {
            self.for_each_item(Block::Plain, |parser| {
                if !matches!(parser.next, Kind::Type | Kind::Data | Kind::Newtype) {
                    push_decl(&mut decls, parser.value_declaration(false)?);
                    return Ok(());
                }
                let keyword = parser.bump();
                parser.eat(Kind::Instance);
                match keyword.kind {
                    Kind::Type => type_instances.push(parser.type_equation(keyword.span.start)?),
                    Kind::Data => data_instances.push(parser.data_equation(keyword.span.start, DataFlavour::Data)?),
                    _ => data_instances.push(parser.data_equation(keyword.span.start, DataFlavour::Newtype)?),
                }
                Ok(())
            })?;
        }
        let body = collect_bindings(decls);
        Ok(ClassInstance { span: self.since(start), overlap, ty, body, type_instances, data_instances })
    }
}
