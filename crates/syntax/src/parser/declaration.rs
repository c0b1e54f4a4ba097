//! Tells the top-level declarations apart, and reads the short ones.

use super::binding::push_decl;
use super::{Parse, Parser, fail};
use crate::Extension::*;
use crate::ast::*;
use crate::lexer::{Kind, Pragma};
use rhc_span::{Span, Symbol};

impl Parser<'_> {
    pub(super) fn declaration(&mut self, decls: &mut Vec<Decl>) -> Parse<()> {
        let start = self.start();
        let decl = match self.next {
            Kind::Class => Decl::Type(Box::new(self.class()?)),
            Kind::Instance => Decl::Instance(Box::new(Instance::Class(self.class_instance()?))),
            Kind::Data => self.data(start, DataFlavour::Data)?,
            Kind::Newtype => self.data(start, DataFlavour::Newtype)?,
            Kind::Type => self.type_declaration()?,
            Kind::Deriving => self.standalone_deriving()?,
            Kind::Foreign => Decl::Foreign(Box::new(self.foreign()?)),
            Kind::Default => {
                self.bump();
                self.expect(Kind::OpenParen, "`(`")?;
                let types = self.commas_until(Kind::CloseParen, Self::kinded_type)?;
                self.expect(Kind::CloseParen, "`)`")?;
                Decl::Default(DefaultDecl { span: self.since(start), types })
            }
            Kind::Pragma(Pragma::Rules) => return self.pragma_items(decls, Self::rule),
            Kind::Pragma(kind @ (Pragma::Deprecated | Pragma::Warning)) => {
                return self.pragma_items(decls, |parser| parser.warning(kind == Pragma::Deprecated));
            }
            Kind::Pragma(Pragma::Ann) => self.annotation()?,
            Kind::Import => {
                return Err(Box::new(
                    self.unexpected("a declaration").hint("imports must come before all declarations"),
                ));
            }
            _ => self.value_declaration(true)?,
        };
        push_decl(decls, decl);
        Ok(())
    }

    fn data(&mut self, start: u32, flavour: DataFlavour) -> Parse<Decl> {
        self.bump();
        if self.eat(Kind::Instance) {
            return Ok(Decl::Instance(Box::new(Instance::Data(self.data_equation(start, flavour)?))));
        }
        if flavour == DataFlavour::Data && self.eat_word("family") {
            return Ok(Decl::Type(Box::new(self.family(start, FamilyFlavour::Data)?)));
        }
        let c_type = self.c_type()?;
        let (context, head) = self.context_and_type()?;
        let head = self.declared_head(head)?;
        let kind = TypeDeclKind::Data(DataDefinition { c_type, ..self.data_definition(start, flavour, context)? });
        Ok(Decl::Type(Box::new(TypeDecl { span: self.since(start), head, kind })))
    }

    fn type_declaration(&mut self) -> Parse<Decl> {
        let start = self.bump().span.start;
        if self.next == Kind::Data {
            self.require(TypeData, self.since(start), 15013, "`type data`");
            return self.data(start, DataFlavour::TypeData);
        } else if self.eat(Kind::Instance) {
            return Ok(Decl::Instance(Box::new(Instance::Type(self.type_equation(start)?))));
        } else if self.eat_word("family") {
            return Ok(Decl::Type(Box::new(self.type_family(start)?)));
        } else if self.eat_word("role") {
            return self.roles(start);
        }
        let head = self.type_operators()?;
        let head = self.declared_head(head)?;
        if head.parameters.is_empty() && self.eat(Kind::DoubleColon) {
            let kind = SigType::new(self.kinded_type()?);
            self.require(StandaloneKindSignatures, self.since(start), None, "a standalone kind signature");
            return Ok(Decl::KindSignature(KindSignature { span: self.since(start), name: head.name, kind }));
        }
        self.expect(Kind::Equals, "`=`")?;
        let kind = TypeDeclKind::Synonym(self.kinded_type()?);
        Ok(Decl::Type(Box::new(TypeDecl { span: self.since(start), head, kind })))
    }

    fn roles(&mut self, start: u32) -> Parse<Decl> {
        let name = self.type_constructor()?;
        let mut roles = Vec::new();
        while matches!(self.next, Kind::VarId | Kind::Underscore) {
            let token = self.bump();
            roles.push(match token.symbol.as_str() {
                _ if token.kind == Kind::Underscore => None,
                "nominal" => Some(Role::Nominal),
                "representational" => Some(Role::Representational),
                "phantom" => Some(Role::Phantom),
                _ => return fail(token.span, 9009, "a role is `nominal`, `representational`, `phantom` or `_`"),
            });
        }
        self.require(RoleAnnotations, self.since(start), None, "a role annotation");
        Ok(Decl::Roles(RoleAnnotation { span: self.since(start), name, roles }))
    }

    fn standalone_deriving(&mut self) -> Parse<Decl> {
        let start = self.bump().span.start;
        let strategy = if self.is_word("via") { self.via()? } else { self.strategy()? };
        self.expect(Kind::Instance, "`instance`")?;
        let (overlap, ty) = (self.overlap()?, SigType::new(self.ty()?));
        let span = self.since(start);
        self.require(StandaloneDeriving, span, None, "`deriving instance`");
        Ok(Decl::Deriving(Box::new(crate::ast::StandaloneDeriving { span, strategy, overlap, ty })))
    }

    fn foreign(&mut self) -> Parse<Foreign> {
        let start = self.bump().span.start;
        let is_import = self.eat(Kind::Import);
        if !is_import && !self.eat_word("export") {
            return Err(self.unexpected("`import` or `export`"));
        }
        let convention = self.calling_convention()?;
        let mut safety = Safety::Safe;
        if is_import && self.ahead(1).kind != Kind::DoubleColon {
            let span = self.token().span;
            if self.eat_word("unsafe") {
                safety = Safety::Unsafe;
            } else if self.eat_word("interruptible") {
                self.require(InterruptibleFFI, span, super::PARSE_ERROR, "`interruptible`");
                safety = Safety::Interruptible;
            } else {
                self.eat_word("safe");
            }
        }
        let (entity_span, text) = (self.token().span, self.string().unwrap_or_default());
        let name = self.binder(Self::variable)?;
        self.expect(Kind::DoubleColon, "`::`")?;
        let ty = SigType::new(self.ty()?);
        let kind = foreign_kind(entity_span, &text, name.symbol, convention, is_import.then_some(safety))?;
        Ok(Foreign { span: self.since(start), name, ty, convention, kind })
    }

    fn calling_convention(&mut self) -> Parse<CallingConvention> {
        let span = self.token().span;
        Ok(if self.eat_word("ccall") || self.eat_word("stdcall") {
            CallingConvention::C
        } else if self.eat_word("capi") {
            self.require(CApiFFI, span, super::PARSE_ERROR, "`capi`");
            CallingConvention::CApi
        } else if self.eat_word("prim") {
            self.require(GHCForeignImportPrim, span, 49692, "`foreign import prim`");
            CallingConvention::Prim
        } else if self.eat_word("javascript") {
            CallingConvention::JavaScript
        } else {
            return Err(self.unexpected("a calling convention, such as `ccall`"));
        })
    }
}

/// Reads the string of a foreign declaration, which is an export if it has no safety.
pub fn foreign_kind(
    span: Span,
    text: &str,
    name: Symbol,
    convention: CallingConvention,
    safety: Option<Safety>,
) -> Result<ForeignKind, Box<rhc_span::Diagnostic>> {
    let whole = if text.is_empty() { name } else { Symbol::new(text) };
    let Some(safety) = safety else { return Ok(ForeignKind::Export(whole)) };
    let (header, entity) = match convention {
        CallingConvention::Prim | CallingConvention::JavaScript => (None, ForeignEntity::Function(whole)),
        _ => c_entity(span, text, name, convention)?,
    };
    Ok(ForeignKind::Import { safety, header, entity })
}

/// Reads `dynamic`, `wrapper` or `[static] [header.h] [& | value] [name]`.
fn c_entity(
    span: Span,
    text: &str,
    default: Symbol,
    convention: CallingConvention,
) -> Parse<(Option<Symbol>, ForeignEntity)> {
    let spaced = text.replace('&', " & ");
    let mut words = spaced.split_whitespace().peekable();
    match text.trim() {
        "dynamic" => return Ok((None, ForeignEntity::Dynamic)),
        "wrapper" => return Ok((None, ForeignEntity::Wrapper)),
        _ => words.next_if_eq(&"static"),
    };
    let header = words.next_if(|word| word.ends_with(".h")).map(Symbol::new);
    let entity = if words.next_if_eq(&"&").is_some() {
        ForeignEntity::Address
    } else if convention == CallingConvention::CApi && words.next_if_eq(&"value").is_some() {
        ForeignEntity::Value
    } else {
        ForeignEntity::Function
    };
    let is_c_name = |word: &&str| {
        !word.starts_with(|c: char| c.is_ascii_digit())
            && word.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '.')
    };
    let name = words.next_if(is_c_name).map_or(default, Symbol::new);
    if words.next().is_some() {
        return fail(span, 26204, "expected `dynamic`, `wrapper`, or `[static] [header.h] [&] [name]`");
    }
    Ok((header, entity(name)))
}
