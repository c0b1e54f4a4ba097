//! The code of one function or thunk: its entry, and the state of translating its body.

use crate::closure::Closure;
use crate::expr::Sequel;
use crate::heap::{Check, Segment};
use crate::module::{Generator, cmm_type};
use rhc_abi::object::{function_tag, payload_offset};
use rhc_abi::{Kind, WORD, symbols};
use rhc_cmm::{BlockId, Builder, Exit, Expr, Info, Intrinsic, Label, Local, Proc, Type, UnOp};
use rhc_prim::Rep;
use rhc_stg::{Atom, Rhs, Var};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub type Locals = SmallVec<[Local; 4]>;
pub type Values = SmallVec<[Expr; 4]>;

/// Somewhere to go with some values: a label, the top of this function, or the end of a scrutinee.
#[derive(Clone)]
pub struct Destination {
    pub block: BlockId,
    pub params: Locals,
}

pub struct Procedure<'g, 'a> {
    pub module: &'g mut Generator<'a>,
    pub code: Builder,
    pub labels: FxHashMap<Var, Destination>,
    /// The function itself, and where its tail calls of itself go.
    pub recursion: Option<(Atom<'a>, Destination)>,
    pub is_loop: bool,
    /// For a signed remainder by a power of two, a cheaper value that is 0 exactly when it is.
    pub low_bits: FxHashMap<Var, Expr>,
    pub segment: Segment,
    pub checks: Vec<Check>,
    /// In profiled code, a copy of the current cost-centre stack that outlasts calls.
    pub cost_centres: Option<Local>,
}

impl<'g, 'a> Procedure<'g, 'a> {
    pub fn generate(module: &'g mut Generator<'a>, closure: Closure<'a>, procs: &mut Vec<Proc>) -> Result<(), String> {
        let Closure { rhs, entry, is_exported, itself, ref captures } = closure;
        let variables = &module.program.variables;
        let pointers = captures.iter().filter(|&&var| variables[var].rep.is_pointer()).count();
        let kind = if entry.arity == 0 { Kind::Thunk } else { Kind::Function };
        let mut info = Info::object(kind, pointers, captures.len() - pointers, entry.arity)?;
        let has_own_stack = module.options.is_profiled && matches!(itself, Atom::Var(_));
        if has_own_stack {
            let (module, name) = (module.owner.module().name(), module.owner.symbol().as_str());
            info = info.named(&format!("<{module}.{}>", rhc_core::source_name(name))).with_cost_centres()?;
        }
        let mut code = Builder::new(entry.direct, is_exported, None);
        let node = code.param(Type::Ptr);
        let (labels, low_bits, segment, checks) = Default::default();
        let cost_centres = module.options.is_profiled.then(|| code.local(Type::Word));
        let mut this =
            Self { module, code, labels, recursion: None, is_loop: false, low_bits, segment, checks, cost_centres };

        let top = this.code.block();
        if let Rhs::Function(params, _) = rhs {
            let params = this.bind(params);
            this.code.proc.params.extend(&params);
            this.recursion = Some((itself, Destination { block: top, params }));
        }
        this.code.enter(top);
        this.start_entry_segment();
        if kind == Kind::Thunk {
            this.code.intrinsic(Intrinsic::Push, &[], [Label::named(symbols::UPDATE_FRAME).into(), node.into()]);
        }
        if let Atom::Var(var) = itself {
            this.module.values[var.index()] = node.into();
        }
        let tag = function_tag(entry.arity);
        for (position, &var) in captures.iter().enumerate() {
            this.load_field(var, Expr::from(node) + (payload_offset(tag) + position * WORD - tag));
        }
        let own_stack = Expr::from(node) + (payload_offset(tag) + captures.len() * WORD - tag);
        this.start_costs(kind, has_own_stack.then_some(own_stack));
        rhs.body().into_iter().for_each(|body| this.expr(body, &Sequel::Return));
        this.insert_checks((kind == Kind::Thunk).then_some(node));

        let mut proc = this.code.proc;
        if entry.direct == entry.info {
            proc.info = Some(info);
        } else {
            procs.push(generic_entry(&proc, entry.info, info));
        }
        procs.push(proc);
        Ok(())
    }

    pub fn rep(&self, atom: Atom) -> Rep {
        self.module.program.variables.rep(atom)
    }

    /// A new local for each variable that is not void.
    pub fn bind(&mut self, vars: &[Var]) -> Locals {
        let variables = &self.module.program.variables;
        let bind = |&var: &Var| {
            let local = self.code.local(cmm_type(variables[var].rep));
            self.module.values[var.index()] = local.into();
            local
        };
        vars.iter().filter(|&&var| !variables[var].rep.is_void()).map(bind).collect()
    }

    pub fn load_field(&mut self, var: Var, address: Expr) {
        let local = self.bind(&[var])[0];
        let memory = self.code.proc.locals[local.index()].memory();
        self.code.assign(local, address.field(memory));
    }

    /// The atoms that are not void.
    pub fn values(&mut self, atoms: &[Atom<'a>]) -> Values {
        let variables = &self.module.program.variables;
        atoms.iter().filter(|&&atom| !variables.rep(atom).is_void()).map(|&atom| self.module.atom(atom)).collect()
    }

    /// Inlining can expose a mismatch of representations, in code that never runs.
    pub fn fit(&self, values: &[Expr], locals: &[Local]) -> bool {
        let alike =
            |(value, local): (&Expr, &Local)| self.code.type_of(value).is_like(self.code.proc.locals[local.index()]);
        values.len() == locals.len() && values.iter().zip(locals).all(alike)
    }

    /// Assigns all the parameters at once, and goes there.
    pub fn go(&mut self, to: &Destination, mut values: Values) {
        if !self.fit(&values, &to.params) {
            return self.code.finish(Exit::Unreachable);
        }
        for (value, &param) in values.iter_mut().zip(&to.params) {
            if to.params.len() > 1 && !value.is_constant() && *value != Expr::Local(param) {
                *value = self.code.temporary(self.code.proc.locals[param.index()], value.clone());
            }
        }
        for (value, &param) in
            values.into_iter().zip(&to.params).filter(|(value, param)| *value != Expr::Local(**param))
        {
            self.code.assign(param, value);
        }
        self.code.finish(Exit::Goto(to.block));
    }
}

/// The code at the info pointer of a function that takes floats, which unknown calls pass as words.
fn generic_entry(direct: &Proc, label: Label, info: Info) -> Proc {
    let mut code = Builder::new(label, direct.is_exported, Some(info));
    let argument = |param: &Local| match direct.locals[param.index()] {
        ty if ty.is_float() => Expr::from(code.param(Type::Word)).unary(UnOp::Cast(ty)),
        ty => code.param(ty).into(),
    };
    let args: Vec<Expr> = direct.params.iter().map(argument).collect();
    code.finish(Exit::jump(direct.label, args));
    code.proc
}
