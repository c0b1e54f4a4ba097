//! Top-level bindings, constructors and constants.

use crate::closure::{Closure, Entry, Object};
use crate::procedure::Procedure;
use crate::{Options, PROFILED_MARK, runtime};
use rhc_abi::object::{constructor_tag, function_tag};
use rhc_abi::{Kind, WORD, symbols};
use rhc_cmm::{self as cmm, CafUses, Contents, Data, Expr, Group, Info, Label, Part, Type};
use rhc_core::{DataCon, Literal};
use rhc_prim::Rep;
use rhc_span::{Name, Namespace};
use rhc_stg::{Arity, Atom, Payload, Program, Rhs, Shape, TopBinding, Var};
use rustc_hash::{FxHashMap, FxHashSet};

pub struct Generator<'a> {
    pub program: &'a Program<'a>,
    pub options: Options<'a>,
    groups: Vec<Group>,
    constants: FxHashMap<Constant<'a>, Label>,
    /// Where each variable of the present procedure is.
    pub values: Vec<Expr>,
    pub local_functions: FxHashMap<Var, Entry>,

    /// The top-level binding being translated.
    pub owner: Name,
    inner_labels: u32,
    /// Its local closures that have no code yet.
    pub pending: Vec<Closure<'a>>,
    cafs: FxHashSet<Name>,
    lines: FxHashMap<Name, cmm::Line>,
}

/// Data that is made once for the module.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Constant<'a> {
    Literal(Literal<'a>),
    /// The values of an enumeration, by its first constructor.
    Enumeration(Name),
    /// The cache of the cost centre with this description.
    Site(Literal<'a>),
}

pub fn cmm_type(rep: Rep) -> Type {
    match rep {
        Rep::Lifted | Rep::Unlifted => Type::Ptr,
        Rep::Float => Type::Float,
        Rep::Double => Type::Double,
        _ => Type::Word,
    }
}

fn words(tag: usize, words: impl IntoIterator<Item = Expr>) -> Contents {
    Contents::Words { tag: tag as u8, words: words.into_iter().collect() }
}

impl<'a> Generator<'a> {
    pub fn new(program: &'a Program<'a>, options: Options<'a>) -> Self {
        Self {
            program,
            options,
            groups: Vec::with_capacity(program.bindings.len()),
            constants: FxHashMap::default(),
            values: vec![Expr::Undefined; program.variables.count()],
            local_functions: FxHashMap::default(),
            owner: Self::pool(program),
            inner_labels: 0,
            pending: Vec::new(),
            cafs: FxHashSet::default(),
            lines: options.lines.map(|lines| crate::marker::lines_of_bindings(program, lines)).unwrap_or_default(),
        }
    }

    /// The name that the module's constants are numbered under.
    fn pool(program: &Program) -> Name {
        Name::new(program.module, Namespace::Value, "".into())
    }

    pub fn generate(mut self) -> Result<cmm::Program, String> {
        for con in &self.program.constructors {
            self.constructor(con).map_err(|fault| format!("{fault}, in `{}`", con.name))?;
        }
        for binding in &self.program.bindings {
            self.binding(binding).map_err(|fault| format!("{fault}, in `{}`", binding.name))?;
        }
        if self.options.is_profiled {
            let label = Label::closure(Name::new(self.program.module, Namespace::Value, PROFILED_MARK.into()));
            let data = vec![Data { label, is_exported: true, contents: Contents::Bytes(vec![0]) }];
            self.groups.push(Group { data, ..Group::default() });
        }
        Ok(cmm::Program { groups: self.groups })
    }

    fn constructor(&mut self, con: &DataCon) -> Result<(), String> {
        let (size, index) = (Payload::of(con), con.tag as usize);
        let info = Info::object(Kind::Constructor, size.pointers as usize, size.words as usize, index)?;
        let module = con.name.module();
        let mut info = info.named(&format!("{}:{}.{}", module.unit(), module.name(), con.name.symbol()));
        if self.options.is_profiled && size.pointers + size.words > 0 {
            info = info.with_cost_centres()?;
        }
        let mut data =
            vec![Data { label: Label::con_info(con.name), is_exported: true, contents: Contents::Table(info) }];
        if size.pointers + size.words == 0 {
            data.push(Data {
                label: Label::nullary(con.name),
                is_exported: true,
                contents: words(constructor_tag(index), [Label::con_info(con.name).into()]),
            });
        }
        self.groups.push(Group { data, ..Group::default() });
        Ok(())
    }

    fn binding(&mut self, binding: &TopBinding<'a>) -> Result<(), String> {
        let TopBinding { name, is_exported, rhs } = *binding;
        (self.owner, self.inner_labels) = (name, 0);
        let info = Label::Haskell(name, Part::Info);
        let mut own_code = |entry| {
            self.pending.push(Closure { rhs, entry, is_exported, itself: Atom::Global(name), captures: Vec::new() });
            Expr::from(info)
        };
        // The word for a CAF's result starts untagged. See Note [Evaluating a CAF].
        let contents = match (rhs, self.program.globals[&name].shape) {
            (Rhs::Function(..), Shape::Function(arity)) => {
                words(function_tag(arity.params as usize), [own_code(Entry::of_global(name, arity))])
            }
            (Rhs::Con(con, args), _) => {
                let stack = (self.options.is_profiled && !args.is_empty()).then_some(Expr::Int(0));
                let payload = args.iter().map(|&arg| self.atom(arg)).chain(stack);
                words(
                    constructor_tag(con.tag as usize),
                    std::iter::once(Label::con_info(con.name).into()).chain(payload),
                )
            }
            (Rhs::Alias(target), _) => {
                words(0, [Label::named(symbols::INDIRECTION_INFO).into(), self.atom(target), Expr::Int(0)])
            }
            // See Note [Recomputable CAFs].
            _ if self.program.recomputable.contains(&name) => {
                words(0, [own_code(Entry::of_thunk(info)), Expr::Int(0), Label::closure(name).into(), info.into()])
            }
            _ => match Object::standard_thunk(self.program, rhs, true).filter(|it| it.payload[0] != Atom::Global(name))
            {
                Some(Object { info, payload, .. }) => {
                    words(0, [info, Expr::Int(0)].into_iter().chain(payload.into_iter().map(|atom| self.atom(atom))))
                }
                None => words(0, [own_code(Entry::of_thunk(info)), Expr::Int(0), Expr::Int(0)]),
            },
        };
        let mut procs = Vec::new();
        while let Some(closure) = self.pending.pop() {
            Procedure::generate(self, closure, &mut procs)?;
        }
        if let Some(&line) = self.lines.get(&name) {
            let unplaced = procs.iter_mut().filter(|proc| proc.blocks.iter().all(|block| block.line.is_none()));
            unplaced.for_each(|proc| proc.blocks[0].line = Some(line));
        }
        let names = std::mem::take(&mut self.cafs);
        let cafs = (!names.is_empty() && !procs.is_empty()).then_some(CafUses { owner: name, names });
        self.groups.push(Group {
            procs,
            data: vec![Data { label: Label::closure(name), is_exported, contents }],
            cafs,
        });
        Ok(())
    }

    /// The labels for a new local closure.
    pub fn inner_entry(&mut self, arity: Arity) -> Entry {
        self.inner_labels += 1;
        let label = |part: fn(u32) -> Part| Label::Haskell(self.owner, part(self.inner_labels));
        let direct = label(if arity.takes_floats { Part::InnerDirect } else { Part::InnerInfo });
        Entry { info: label(Part::InnerInfo), direct, arity: arity.params as usize }
    }

    /// How to call `function`, if that is known.
    pub fn entry(&self, function: Atom) -> Option<Entry> {
        match function {
            Atom::Var(var) => self.local_functions.get(&var).copied(),
            Atom::Global(name) => self.program.arity_of(name).map(|arity| Entry::of_global(name, arity)),
            _ => None,
        }
    }

    pub fn atom(&mut self, atom: Atom<'a>) -> Expr {
        match atom {
            Atom::Var(var) => self.values[var.index()].clone(),
            Atom::Global(name) => {
                if self.program.globals[&name].reaches_cafs {
                    self.cafs.insert(name);
                }
                Label::closure(name).into()
            }
            Atom::Nullary(con) => Label::nullary(con.name).into(),
            Atom::Lit(literal) => self.literal(literal),
        }
    }

    fn literal(&mut self, literal: Literal<'a>) -> Expr {
        match literal {
            Literal::Integer(n, _) => Expr::Int(n),
            Literal::Float(bits) => Expr::Float(bits),
            Literal::Double(bits) => Expr::Double(bits),
            Literal::Label(symbol) => Label::Extern(symbol).into(),
            Literal::Rubbish(_) => Label::named(runtime::RUBBISH).into(),
            Literal::Void(_) => Expr::Undefined,
            Literal::Bytes(bytes) => {
                self.constant(Constant::Literal(literal), || Contents::Bytes([bytes, &[0]].concat()))
            }
            Literal::BigNat(limbs) => self.constant(Constant::Literal(literal), || {
                let header = [Label::named(runtime::STATIC_BYTES_INFO).into(), (limbs.len() * WORD).into()];
                words(0, header.into_iter().chain(limbs.iter().map(|&limb| Expr::Int(limb as i64))))
            }),
        }
    }

    /// The address of an array of the constructors.
    pub fn enumeration(&mut self, cons: &[DataCon]) -> Expr {
        self.constant(Constant::Enumeration(cons[0].name), || {
            words(0, cons.iter().map(|con| Label::nullary(con.name).into()))
        })
    }

    /// The address of a `rhc_abi::profile::Site`.
    pub fn site(&mut self, description: Literal<'a>) -> Expr {
        let bytes = self.literal(description);
        self.constant(Constant::Site(description), || words(0, [bytes, Expr::Int(0), Expr::Int(0), Expr::Int(0)]))
    }

    fn constant(&mut self, key: Constant<'a>, contents: impl FnOnce() -> Contents) -> Expr {
        let number = self.constants.len() as u32;
        let label = self.constants.entry(key).or_insert_with(|| {
            let label = Label::Haskell(Self::pool(self.program), Part::Literal(number));
            self.groups.push(Group {
                data: vec![Data { label, is_exported: false, contents: contents() }],
                ..Group::default()
            });
            label
        });
        (*label).into()
    }
}
