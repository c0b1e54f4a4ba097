//! The C functions that `capi` imports and foreign exports need. The driver writes and compiles them.

use super::foreign::Marshal;
use crate::prelude::*;
use crate::written::Place;
use ast::{CallingConvention, ForeignEntity, ForeignKind};

/// Beyond this many stars, a pointer is to `void`. Only a recursive newtype has so many.
const DEEPEST_POINTER: usize = 16;

/// A foreign function's type, taken apart.
pub(super) struct Parts {
    pub arguments: Vec<Type>,
    pub result: Type,
    pub is_action: bool,
}

fn is_c_identifier(text: &str) -> bool {
    !text.starts_with(|c: char| c.is_ascii_digit()) && text.chars().all(|c| c.is_alphanumeric() || c == '_')
}

/// A C name that no other Haskell name has.
fn stub_symbol(name: Name) -> Symbol {
    let whole = format!("{} {} {}", name.module().unit(), name.module().name(), name.symbol());
    let escape = |byte: u8| if byte.is_ascii_alphanumeric() { char::from(byte).into() } else { format!("_{byte:02x}") };
    format!("rhc_capi_{}", whole.bytes().map(escape).collect::<String>()).as_str().into()
}

impl Checker<'_> {
    pub(super) fn foreign_parts(&mut self, ty: &Type) -> Parts {
        let (mut arguments, mut rest) = (Vec::new(), self.foreign_type(ty));
        while let Shape::Fun(_, argument, result) = rest.clone().view() {
            arguments.push(argument.clone());
            rest = self.foreign_type(result);
        }
        match rest.as_con().filter(|(name, _)| *name == known::io()) {
            Some((_, inside)) => Parts { arguments, result: inside[0].clone(), is_action: true },
            None => Parts { arguments, result: rest, is_action: false },
        }
    }

    /// What an import calls. For `capi` that is a new stub, in which the C compiler sees the header.
    pub(super) fn through_stub(
        &mut self,
        foreign: &ast::Foreign,
        ty: &Type,
    ) -> Result<(CallingConvention, ForeignEntity), String> {
        let ForeignKind::Import { header, entity, .. } = foreign.kind else { unreachable!("it is an import") };
        let (target, action) = match entity {
            ForeignEntity::Function(source) if foreign.convention == CallingConvention::JavaScript => {
                return Ok((CallingConvention::C, ForeignEntity::Function(self.script_stub(foreign, source, ty)?)));
            }
            _ if foreign.convention != CallingConvention::CApi => return Ok((foreign.convention, entity)),
            ForeignEntity::Function(function) => (function, StubAction::Call(function)),
            ForeignEntity::Value(value) => (value, StubAction::Read(value)),
            _ => return Ok((CallingConvention::C, entity)),
        };
        if !target.as_str().split('.').all(is_c_identifier) {
            return Err(format!("`{target}` is not a name in C"));
        }
        let (Parts { arguments, result, .. }, mut headers) = (self.foreign_parts(ty), Vec::from_iter(header));
        if matches!(action, StubAction::Read(_)) && !arguments.is_empty() {
            return Err("a `value` import cannot be a function".into());
        }
        let parameters =
            arguments.iter().map(|ty| self.capi_type(ty, false, &mut headers)).collect::<Result<Vec<_>, _>>()?;
        let (parameters, result) =
            (parameters.into_iter().flatten().collect(), self.capi_type(&result, true, &mut headers)?);
        if let Some(header) = headers.iter().find(|header| header.as_str().contains(['"', '\n'])) {
            return Err(format!("{:?} cannot be the name of a header", header.as_str()));
        }
        let symbol = stub_symbol(foreign.name.name());
        self.program.stubs.push(Stub { span: foreign.span, symbol, parameters, result, headers, action });
        Ok((CallingConvention::C, ForeignEntity::Function(symbol)))
    }

    /// The stub converts values by their types, which are those of C and `HsJSVal`.
    fn script_stub(&mut self, foreign: &ast::Foreign, source: Symbol, ty: &Type) -> Result<Symbol, String> {
        let Parts { arguments, result, .. } = self.foreign_parts(ty);
        let mut script_type = |ty: &Type, is_result| match self.marshal(ty, is_result) {
            Ok(Marshal::Boxed(constructor, _)) if constructor.symbol().as_str() == "JSVal" => {
                Ok(Some("HsJSVal".into()))
            }
            Ok(_) => self.basic_type(ty, is_result),
            Err(message) => Err(message.replace("to or from C", "to or from JavaScript")),
        };
        let parameters =
            arguments.iter().filter_map(|ty| script_type(ty, false).transpose()).collect::<Result<_, _>>()?;
        let (result, symbol) = (script_type(&result, true)?, stub_symbol(foreign.name.name()));
        let is_interruptible = matches!(foreign.kind, ForeignKind::Import { safety: ast::Safety::Interruptible, .. });
        let action = StubAction::Script { source, is_interruptible };
        self.program.stubs.push(Stub { span: foreign.span, symbol, parameters, result, headers: vec![], action });
        Ok(symbol)
    }

    /// Defines the entry of an exported function, and the stub through which C reaches it.
    pub(super) fn foreign_export(&mut self, foreign: &ast::Foreign) {
        let (ForeignKind::Export(symbol), span) = (&foreign.kind, foreign.span) else { return };
        if !matches!(foreign.convention, CallingConvention::C | CallingConvention::CApi) {
            return self.unsupported(span, "this calling convention");
        } else if !is_c_identifier(symbol.as_str()) {
            return self.error(span, 95774, format!("`{symbol}` is not a name in C; give one in quotes"));
        }
        let entry = Name::new(self.source.module, Namespace::Value, format!("$export{symbol}").as_str().into());
        if self.program.stubs.iter().any(|stub| stub.symbol == *symbol) {
            return self.error(span, None, format!("two foreign exports are called `{symbol}`"));
        }
        let errors = self.error_count;
        let ty = self.top_level(|this| this.check_signature(&foreign.ty, None, Place::Term).ty);
        let (ty, variable) = (self.closed_type(&ty), ast::Expr::new(span, ast::ExprKind::Var(foreign.name)));
        let function = self.top_level(|this| this.check_expr(&variable, &ty));
        if errors != self.error_count {
            return;
        }
        let (binders, body) = ty.split_foralls();
        let body = body.instantiate(&self.skolems_for(binders, span));
        match self
            .foreign_entry(function, &body)
            .and_then(|made| Ok((made.code, self.export_stub(foreign.span, *symbol, entry, &body)?)))
        {
            Ok((code, stub)) => {
                self.define(entry, code);
                self.program.implicit_exports.push(entry);
                self.program.stubs.push(stub);
            }
            Err(message) => self.error(span, 89401, message),
        }
    }

    fn export_stub(&mut self, span: rhc_span::Span, symbol: Symbol, entry: Name, ty: &Type) -> Result<Stub, String> {
        let Parts { arguments, result, .. } = self.foreign_parts(ty);
        let parameters =
            arguments.iter().filter_map(|ty| self.basic_type(ty, false).transpose()).collect::<Result<_, _>>()?;
        Ok(Stub {
            span,
            symbol,
            parameters,
            result: self.basic_type(&result, true)?,
            headers: vec![],
            action: StubAction::Enter(entry),
        })
    }

    /// A value's type in `HsFFI.h`, or nothing for `void`.
    fn basic_type(&mut self, ty: &Type, is_result: bool) -> Result<Option<String>, String> {
        Ok(match self.marshal(ty, is_result)? {
            Marshal::Unit => None,
            Marshal::Bool => Some("HsBool".into()),
            Marshal::Boxed(constructor, _) if constructor == known::box_char() => Some("HsChar".into()),
            Marshal::Boxed(constructor, Rep::Addr) if constructor.symbol().as_str() == "FunPtr" => {
                Some("HsFunPtr".into())
            }
            Marshal::Boxed(_, Rep::Addr) | Marshal::Unlifted(Rep::Addr | Rep::Unlifted) => Some("HsPtr".into()),
            Marshal::Boxed(_, rep) | Marshal::Unlifted(rep) => Some(format!("Hs{rep:?}")),
        })
    }

    /// Like `basic_type`, but a pointer says what it points to, as a macro may look there.
    fn capi_type(&mut self, ty: &Type, is_result: bool, headers: &mut Vec<Symbol>) -> Result<Option<String>, String> {
        Ok(self.basic_type(ty, is_result)?.map(|basic| match basic.as_str() {
            "HsPtr" | "HsFunPtr" => self.declared_c_type(ty, DEEPEST_POINTER, headers).unwrap_or("void *".into()),
            // Any number but zero is true.
            "HsBool" if is_result => "_Bool".into(),
            _ => basic,
        }))
    }

    /// What a `CTYPE` pragma calls the type, or a pointer to such a type.
    fn declared_c_type(&mut self, ty: &Type, depth: usize, headers: &mut Vec<Symbol>) -> Option<String> {
        let ty = self.rewrite(ty).head_normal();
        let ((tycon, arguments), depth) = (self.data_type_of(&ty)?, depth.checked_sub(1)?);
        if let Some(ast::CType { header, name }) = tycon.as_data()?.c_type {
            headers.extend(header);
            return Some(name.to_string());
        }
        if let Some((_, inner)) = self.unwrap_newtype(&ty) {
            return self.declared_c_type(&inner, depth, headers);
        }
        match self.marshal(&ty, false).ok()? {
            Marshal::Boxed(constructor, Rep::Addr) if constructor.symbol().as_str() == "Ptr" => {
                Some(self.declared_c_type(arguments.last()?, depth, headers).unwrap_or("void".into()) + " *")
            }
            Marshal::Boxed(_, Rep::Addr) => Some("void *".into()),
            _ => self.basic_type(&ty, false).ok()?,
        }
    }
}
