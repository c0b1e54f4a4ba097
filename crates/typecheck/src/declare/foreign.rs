//! Foreign imports: checking their types, and the code that unboxes arguments and boxes results.

use super::stub::Parts;
use crate::prelude::*;
use crate::written::Place;
use ast::{CallingConvention, ForeignEntity, ForeignKind};

/// How a Haskell value is passed to or from C.
#[derive(Clone, Copy)]
pub(super) enum Marshal {
    Unlifted(Rep),
    Boxed(Name, Rep),
    Bool,
    Unit,
}

/// The most newtypes that a foreign type may be wrapped in; more can only be a cycle.
const DEEPEST_NEWTYPE: usize = 100;

impl Checker<'_> {
    pub(super) fn foreign(&mut self, foreign: &ast::Foreign) {
        let ForeignKind::Import { safety, entity, .. } = foreign.kind else { return };
        let (errors, name) = (self.error_count, foreign.name.name());
        let ty = self.check_signature(&foreign.ty, None, Place::Term).ty;
        let ty = self.closed_type(&ty);
        if foreign.convention == CallingConvention::Prim && self.source.module == builtin::prim_module() {
            return self.env.declare_value(name, ty, ValueSort::Primitive);
        }
        self.env.declare_value(name, ty.clone(), ValueSort::Ordinary);
        if errors != self.error_count {
            return;
        }
        let (binders, body) = ty.split_foralls();
        let body = body.instantiate(&self.skolems_for(binders, foreign.span));
        let mut rest = &body;
        while let Shape::Fun(multiplicity, _, result) = rest.view() {
            if multiplicity.is_con(wired::one_constructor()) {
                return self.error(foreign.span, 57396, "a foreign function cannot be linear");
            }
            rest = result;
        }
        // What JavaScript throws becomes an exception, which only a safe call can raise.
        let is_safe = safety != ast::Safety::Unsafe || foreign.convention == CallingConvention::JavaScript;
        if self.has(Extension::Safe)
            && !matches!(entity, ForeignEntity::Address(_))
            && !self.foreign_parts(&body).is_action
        {
            return self.error(foreign.span, 57638, "under Safe Haskell, a foreign import must be an `IO` action");
        }
        let (convention, entity) = match self.through_stub(foreign, &body) {
            Ok(call) => call,
            Err(message) => return self.error(foreign.span, 89401, message),
        };
        let constructor = self.marshal(&body, true).ok().and_then(|marshal| match marshal {
            Marshal::Boxed(name, _) => Some(name),
            _ => None,
        });
        if foreign.convention == CallingConvention::C
            && matches!(entity, ForeignEntity::Function(_))
            && constructor.is_some_and(|name| name.symbol().as_str() == "FunPtr")
        {
            self.warn("dodgy-foreign-imports", 57989, foreign.span, |_| {
                "this calls the function; its address is imported with `&`".into()
            });
        }
        let code = match (convention, entity) {
            (CallingConvention::C, ForeignEntity::Function(symbol)) => self.foreign_call(Some(symbol), is_safe, &body),
            (CallingConvention::C, ForeignEntity::Dynamic) => self.foreign_call(None, is_safe, &body),
            (CallingConvention::C, ForeignEntity::Address(symbol)) => self.foreign_address(symbol, &body),
            (CallingConvention::C, _) => self.foreign_wrapper(&body),
            (CallingConvention::Prim, ForeignEntity::Function(symbol)) => {
                self.foreign_primitive(symbol, &body, foreign.span)
            }
            _ => return self.unsupported(foreign.span, "this calling convention"),
        };
        match code {
            Ok(code) => self.define(name, code),
            Err(message) => self.error(foreign.span, 89401, message),
        }
    }

    /// A type without the newtypes whose constructors are in scope, stopping at `IO`.
    pub(super) fn foreign_type(&mut self, ty: &Type) -> Type {
        let mut ty = self.rewrite(ty).head_normal();
        for _ in 0..DEEPEST_NEWTYPE {
            match self
                .unwrap_newtype(&ty)
                .filter(|(con, _)| !ty.is_con(known::io()) && self.source.scope.contains(*con))
            {
                Some((_, inner)) => ty = self.rewrite(&inner).head_normal(),
                None => break,
            }
        }
        ty
    }

    pub(super) fn marshal(&mut self, written: &Type, is_result: bool) -> Result<Marshal, String> {
        let ty = self.foreign_type(written);
        let is_scalar = |rep: Rep| rep.integer_format().is_some() || matches!(rep, Rep::Float | Rep::Double);
        let constructors = self.data_type_of(&ty).map_or(vec![], |(tycon, _)| self.env.constructors_of(&tycon));
        let is_basic = |con: &DataCon| {
            [known::int(), known::monad()].iter().any(|own| own.module().unit() == con.name.module().unit())
        };
        let shown = self.env.show(written);
        match (self.known_rep(&ty), &constructors[..]) {
            _ if ty.is_con(known::bool()) => Ok(Marshal::Bool),
            _ if is_result && ty.is_con(builtin::unit_type()) => Ok(Marshal::Unit),
            (Some(rep), _) if is_scalar(rep) || rep == Rep::Unlifted => match self.has(Extension::UnliftedFFITypes) {
                true => Ok(Marshal::Unlifted(rep)),
                false => Err(format!("{shown} can only be passed to or from C with `UnliftedFFITypes`")),
            },
            (_, [only]) if only.is_newtype => {
                Err(format!("{shown} cannot be passed to or from C unless its constructor is imported"))
            }
            (_, [only])
                if is_basic(only)
                    && only.fields.len() == 1
                    && is_scalar(only.fields[0].rep)
                    && !only.fields[0].ty.is_polytype() =>
            {
                Ok(Marshal::Boxed(only.name, only.fields[0].rep))
            }
            _ => Err(format!("{shown} cannot be passed to or from C")),
        }
    }

    fn foreign_address(&mut self, symbol: Symbol, ty: &Type) -> Result<Expr, String> {
        let Ok(Marshal::Boxed(constructor, Rep::Addr)) = self.marshal(ty, false) else {
            return Err("an imported address must be a `Ptr` or a `FunPtr`".into());
        };
        let address = self.unlifted(Expr::Literal(Literal::Label(symbol)), Rep::Addr);
        Ok(apply(self.con(constructor, []), vec![address]))
    }

    /// Values go to and from Cmm as they are, so they are unlifted, or of the type `Any`.
    fn foreign_primitive(&mut self, symbol: Symbol, ty: &Type, span: Span) -> Result<Expr, String> {
        self.require(Extension::GHCForeignImportPrim, span, 49363, "a `prim` import");
        self.program.foreign_primops.push(span);
        let Parts { arguments, result, is_action } = self.foreign_parts(ty);
        let mut rep = |ty: &Type| match self.known_rep(ty) {
            Some(Rep::Lifted) if matches!(ty.view(), Shape::Family(name, _) if *name == known::any()) => {
                Ok(Rep::Lifted)
            }
            Some(rep) if !rep.is_lifted() && !is_action && self.has(Extension::UnliftedFFITypes) => Ok(rep),
            _ => Err(format!(
                "{} cannot be passed to or from Cmm: only unlifted types can, with `UnliftedFFITypes`",
                self.env.show(ty)
            )),
        };
        let (reps, result) = (arguments.iter().map(&mut rep).collect::<Result<Vec<_>, _>>()?, rep(&result)?);
        if reps.is_empty() && !result.is_lifted() {
            return Err("a `prim` import of an unlifted type must be a function".into());
        }
        let parameters: Vec<_> = reps.into_iter().map(|rep| self.fresh_of(rep)).collect();
        let call = Expr::Primitive(symbol, parameters.iter().map(|&local| self.argument(local)).collect(), result);
        Ok(lambda(parameters, call))
    }

    pub(super) fn fresh_of(&mut self, rep: Rep) -> Local {
        let rep = self.fixed_rep(rep);
        self.local_of(rep)
    }

    fn foreign_call(&mut self, symbol: Option<Symbol>, is_safe: bool, ty: &Type) -> Result<Expr, String> {
        let (mut patterns, mut reps, mut arguments, mut rest) = (vec![], vec![], vec![], self.foreign_type(ty));
        while let Shape::Fun(_, argument, result) = rest.clone().view() {
            let marshal = self.marshal(argument, false)?;
            let (Marshal::Unlifted(rep) | Marshal::Boxed(_, rep)) = marshal else {
                let flag = self.local();
                patterns.push(Pattern::Bang(Box::new(bind(flag))));
                reps.push(RepId::LIFTED);
                arguments.push(self.primop("dataToTag#", vec![lifted(var(flag))]));
                rest = self.foreign_type(result);
                continue;
            };
            let local = self.fresh_of(rep);
            arguments.push(self.argument(local));
            match marshal {
                Marshal::Boxed(constructor, _) => {
                    (patterns.push(self.match_con(constructor, [bind(local)])), reps.push(RepId::LIFTED))
                }
                _ => (patterns.push(bind(local)), reps.push(self.program.tables[local].rep)),
            };
            rest = self.foreign_type(result);
        }
        if symbol.is_none() && arguments.first().is_none_or(|first| self.program.tables[first.rep] != Rep::Addr) {
            return Err("the first argument of a `dynamic` import must be a `FunPtr`".into());
        }
        let action = rest.as_con().filter(|(name, _)| *name == known::io()).map(|(_, arguments)| arguments[0].clone());
        let result = self.marshal(action.as_ref().unwrap_or(&rest), true)?;
        let state = action.is_some().then(|| self.fresh_of(Rep::State));
        patterns.extend(state.map(bind));
        reps.extend(state.map(|state| self.program.tables[state].rep));
        arguments.push(match state {
            Some(state) => self.argument(state),
            None => self.primop("realWorld#", vec![]),
        });
        let body = self.box_result(ForeignCall { symbol, is_safe, result: None }, arguments, result, state.is_some());
        let clauses = vec![clause(patterns, body)];
        Ok(Expr::Match(Box::new(Match { span: Span::default(), site: MatchSite::Generated, arguments: reps, clauses })))
    }

    pub(super) fn box_result(
        &mut self,
        call: ForeignCall,
        arguments: Vec<Arg>,
        marshal: Marshal,
        is_action: bool,
    ) -> Expr {
        // C leaves the upper bits of a narrow result undefined.
        let rep = match marshal {
            Marshal::Boxed(constructor, _) if constructor == known::box_char() => Some(Rep::Word32),
            Marshal::Unlifted(rep) | Marshal::Boxed(_, rep) => Some(rep),
            Marshal::Bool => Some(Rep::Word8),
            Marshal::Unit => None,
        };
        let reps: Vec<_> = [Rep::State].into_iter().chain(rep).collect();
        let locals: Vec<_> = reps.iter().map(|&rep| self.fresh_of(rep)).collect();
        let raw = self.argument(locals[locals.len() - 1]);
        let value = match marshal {
            Marshal::Unlifted(_) => raw,
            Marshal::Unit => lifted(self.tuple(vec![])),
            Marshal::Bool => {
                let operands = vec![raw, self.unlifted(Expr::Literal(Literal::Unboxed(0, Rep::Word8)), Rep::Word8)];
                lifted(self.test("neWord8#", operands))
            }
            Marshal::Boxed(constructor, _) => {
                let raw = if constructor == known::box_char() { self.primop("word32ToWord#", vec![raw]) } else { raw };
                lifted(apply(self.con(constructor, []), vec![raw]))
            }
        };
        let result = if is_action { Expr::UnboxedTuple(vec![self.argument(locals[0]), value]) } else { value.value };
        let pattern =
            Pattern::UnboxedTuple(locals.iter().map(|&local| (bind(local), self.program.tables[local].rep)).collect());
        case(
            self.unlifted(Expr::Foreign(ForeignCall { result: rep, ..call }, arguments), Rep::tuple(&reps)),
            [(pattern, result)],
        )
    }
}
