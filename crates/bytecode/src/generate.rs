//! STG to bytecode. This file has the top-level bindings, constructors and constants.

mod allocate;
mod body;
mod call;

use crate::{Class, Constant, Contents, Data, Operand, Program};
use body::Body;
use rhc_abi::object::{constructor_tag, function_tag};
use rhc_abi::{Kind, WORD, symbols};
use rhc_cmm::{Info, Label, Part};
use rhc_core::{DataCon, Literal};
use rhc_prim::Rep;
use rhc_span::{Name, Namespace};
use rhc_stg::{self as stg, Atom, Payload, Rhs, Stubs, TopBinding, Var};
use rustc_hash::FxHashMap;

/// Gives the bytecode, and the functions that it calls for its primops and foreign calls, which need native code.
/// Fails if the program is past one of the machine's limits.
pub fn generate<'a>(source: &'a stg::Program<'a>) -> Result<(Program, stg::Program<'a>), String> {
    let mut generator = Generator {
        source,
        program: Program::default(),
        stubs: Stubs::new(source),
        values: vec![Operand::Constant(Constant::Word(0)); source.variables.count()],
        arities: FxHashMap::default(),
        shared: FxHashMap::default(),
        owner: Name::new(source.module, Namespace::Value, "".into()),
        labels: 0,
        pending: Vec::new(),
    };
    for con in &source.constructors {
        generator.constructor(con).map_err(|fault| format!("{fault}, in `{}`", con.name))?;
    }
    for binding in &source.bindings {
        generator.binding(binding).map_err(|fault| format!("{fault}, in `{}`", binding.name))?;
    }
    Ok((generator.program, generator.stubs.finish()))
}

struct Generator<'a> {
    source: &'a stg::Program<'a>,
    program: Program,
    stubs: Stubs<'a>,
    /// Where each variable of the present procedure is.
    values: Vec<Operand>,
    /// Of the local functions.
    arities: FxHashMap<Var, usize>,
    shared: FxHashMap<Shared<'a>, Label>,
    /// The top-level binding being translated, and how many labels it has taken.
    owner: Name,
    labels: u32,
    /// Its closures that have no code yet.
    pending: Vec<Closure<'a>>,
}

/// Data that is made once for the module.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Shared<'a> {
    Literal(Literal<'a>),
    /// The values of an enumeration, by its first constructor.
    Enumeration(Name),
    /// The info table of the reference tables of this length.
    ReferenceInfo(usize),
}

/// A function or thunk that needs code of its own.
struct Closure<'a> {
    label: Label,
    rhs: Rhs<'a>,
    itself: Option<Var>,
    /// In the order of the payload.
    captures: Vec<Var>,
}

fn class(rep: Rep) -> Class {
    match rep {
        Rep::Lifted | Rep::Unlifted => Class::Pointer,
        Rep::Float | Rep::Double => Class::Float,
        _ => Class::Word,
    }
}

/// 0 for a thunk.
fn arity(rhs: Rhs) -> usize {
    if let Rhs::Function(params, _) = rhs { params.len() } else { 0 }
}

fn object(tag: usize, info: Label, payload: impl IntoIterator<Item = Constant>) -> Contents {
    Contents::Words { tag, words: std::iter::once(Constant::Address(info)).chain(payload).collect() }
}

impl<'a> Generator<'a> {
    fn define(&mut self, label: Label, contents: Contents) -> Label {
        self.program.data.push(Data { label, contents });
        label
    }

    fn fresh(&mut self, part: fn(u32) -> Part) -> Label {
        self.labels += 1;
        Label::Haskell(self.owner, part(self.labels))
    }

    fn constructor(&mut self, con: &DataCon) -> Result<(), String> {
        let (size, index) = (Payload::of(con), con.tag as usize);
        let info = Info::object(Kind::Constructor, size.pointers as usize, size.words as usize, index)?;
        self.define(Label::con_info(con.name), Contents::Table(info.header));
        if size.pointers + size.words == 0 {
            self.define(Label::nullary(con.name), object(constructor_tag(index), Label::con_info(con.name), []));
        }
        Ok(())
    }

    fn binding(&mut self, &TopBinding { name, rhs, .. }: &TopBinding<'a>) -> Result<(), String> {
        (self.owner, self.labels) = (name, 0);
        let (info, zero) = (Label::Haskell(name, Part::Info), Constant::Word(0));
        let contents = match rhs {
            Rhs::Function(params, _) => object(function_tag(params.len()), info, []),
            // The second zero says that it is not a recomputable CAF.
            Rhs::Thunk(_) => object(0, info, [zero, zero]),
            Rhs::Con(con, args) => object(
                constructor_tag(con.tag as usize),
                Label::con_info(con.name),
                args.iter().map(|&arg| self.constant(arg)),
            ),
            Rhs::Alias(target) => object(0, Label::named(symbols::INDIRECTION_INFO), [self.constant(target), zero]),
        };
        self.define(Label::closure(name), contents);
        self.pending.extend(rhs.body().map(|_| Closure { label: info, rhs, itself: None, captures: Vec::new() }));

        let mut mentions = Vec::new();
        while let Some(closure) = self.pending.pop() {
            let (procedure, reached) = Body::translate(self, closure)?;
            mentions.push(reached);
            self.program.procedures.push(procedure);
        }
        // A procedure comes before those of the closures that it allocates, and reaches what they do.
        let (first, mut inner) = (self.program.procedures.len() - mentions.len(), FxHashMap::default());
        for (index, reached) in mentions.into_iter().enumerate().rev() {
            let resolve = |label| inner.get(&label).copied().unwrap_or(Some(label));
            let reference = self.reference_table(reached.into_iter().filter_map(resolve).collect())?;
            let procedure = &mut self.program.procedures[first + index];
            procedure.reference = reference;
            inner.insert(procedure.label, reference);
        }
        Ok(())
    }

    /// One static object that leads to all of these.
    fn reference_table(&mut self, mut objects: Vec<Label>) -> Result<Option<Label>, String> {
        objects.sort_unstable();
        objects.dedup();
        while objects.len() > 1 {
            let some = objects.split_off(objects.len().saturating_sub(u16::MAX.into()));
            let header = Info::object(Kind::Constructor, some.len(), 0, 0)?.header;
            let info = self.share(Shared::ReferenceInfo(some.len()), || Contents::Table(header));
            let label = self.fresh(Part::ReferenceTable);
            objects.push(self.define(label, object(1, info, some.into_iter().map(Constant::Address))));
        }
        Ok(objects.pop())
    }

    fn constant(&mut self, atom: Atom<'a>) -> Constant {
        Constant::Address(match atom {
            Atom::Var(_) => unreachable!("static data mentions no variable"),
            Atom::Global(name) => Label::closure(name),
            Atom::Nullary(con) => Label::nullary(con.name),
            Atom::Lit(Literal::Integer(n, _)) => return Constant::Word(n as u64),
            Atom::Lit(Literal::Float(bits)) => return Constant::Word(bits.into()),
            Atom::Lit(Literal::Double(bits)) => return Constant::Word(bits),
            Atom::Lit(Literal::Void(_)) => return Constant::Word(0),
            Atom::Lit(Literal::Label(symbol)) => Label::Extern(symbol),
            Atom::Lit(Literal::Rubbish(_)) => Label::named(rhc_codegen::RUBBISH),
            Atom::Lit(literal @ Literal::Bytes(bytes)) => {
                self.share(Shared::Literal(literal), || Contents::Bytes([bytes, &[0]].concat()))
            }
            Atom::Lit(literal @ Literal::BigNat(limbs)) => self.share(Shared::Literal(literal), || {
                let words = std::iter::once((limbs.len() * WORD) as u64).chain(limbs.iter().copied());
                object(0, Label::named(rhc_codegen::STATIC_BYTES_INFO), words.map(Constant::Word))
            }),
        })
    }

    /// A table of the constructors.
    fn enumeration(&mut self, cons: &[DataCon]) -> Label {
        let words = || cons.iter().map(|con| Constant::Address(Label::nullary(con.name))).collect();
        self.share(Shared::Enumeration(cons[0].name), || Contents::Words { tag: 0, words: words() })
    }

    fn share(&mut self, key: Shared<'a>, contents: impl FnOnce() -> Contents) -> Label {
        self.shared.get(&key).copied().unwrap_or_else(|| {
            let label = self.fresh(Part::Literal);
            self.shared.insert(key, label);
            self.define(label, contents())
        })
    }
}
