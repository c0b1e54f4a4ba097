//! The object that a `let` allocates: its info pointer, tag and payload.

use crate::module::Generator;
use crate::runtime::{self, MOST_HELD, SELECTORS};
use rhc_abi::WORD;
use rhc_abi::object::{constructor_tag, function_tag, payload_offset};
use rhc_cmm::{Expr, Label, Part};
use rhc_core::Literal;
use rhc_span::Name;
use rhc_stg::{Arity, Atom, Binding, Node, Program, Rhs, Var};
use smallvec::SmallVec;

/// The code of a function or thunk.
#[derive(Clone, Copy)]
pub struct Entry {
    pub info: Label,
    /// Where known calls go. It differs from `info` if the function takes floats.
    pub direct: Label,
    pub arity: usize,
}

impl Entry {
    pub fn of_global(name: Name, arity: Arity) -> Self {
        let direct = Label::Haskell(name, if arity.takes_floats { Part::Direct } else { Part::Info });
        Self { info: Label::Haskell(name, Part::Info), direct, arity: arity.params as usize }
    }

    pub fn of_thunk(info: Label) -> Self {
        Self { info, direct: info, arity: 0 }
    }
}

/// A function or thunk that needs code of its own.
pub struct Closure<'a> {
    pub rhs: Rhs<'a>,
    pub entry: Entry,
    pub is_exported: bool,
    pub itself: Atom<'a>,
    /// In the order of the payload.
    pub captures: Vec<Var>,
}

pub struct Object<'a> {
    pub info: Expr,
    /// 0 for a thunk.
    pub tag: usize,
    pub payload: SmallVec<[Atom<'a>; 4]>,
    /// The current cost-centre stack follows the payload.
    pub has_cost_centres: bool,
}

impl<'a> Object<'a> {
    pub fn bytes(&self) -> usize {
        self.own_bytes() + usize::from(self.has_cost_centres) * WORD
    }

    /// Without what only profiling needs.
    pub fn own_bytes(&self) -> usize {
        payload_offset(self.tag) + self.payload.len() * WORD
    }

    /// A thunk whose code the runtime has: a selection, or an application. A heap object that calls a
    /// top-level function is smaller and faster with its own code, so `is_static` asks for that too.
    pub fn standard_thunk(program: &Program, rhs: Rhs<'a>, is_static: bool) -> Option<Self> {
        let is_pointer = |&atom: &Atom| program.variables.rep(atom).is_pointer();
        let is_word = |atom| program.variables.rep(atom).integer_format().is_some();
        let (info, first, rest) = match (rhs.selection(), rhs) {
            (Some((product, position @ ..SELECTORS)), _) => (runtime::selector_info(position), product, &[][..]),
            (_, Rhs::Thunk(&Node::App(function, args)))
                if is_static || args.iter().chain([&function]).all(|it| matches!(it, Atom::Var(_))) =>
            {
                match *args {
                    [arg] if is_word(arg) => (runtime::application_info("n"), function, args),
                    _ if args.len() <= MOST_HELD && args.iter().all(is_pointer) => {
                        (runtime::application_info(&"p".repeat(args.len())), function, args)
                    }
                    _ => return None,
                }
            }
            _ => return None,
        };
        let payload = std::iter::once(first).chain(rest.iter().copied()).collect();
        Some(Self { info: info.into(), tag: 0, payload, has_cost_centres: false })
    }
}

/// The info pointer and payload of a selection or application, whose code the runtime has.
pub fn standard_thunk<'a>(program: &Program, rhs: Rhs<'a>) -> Option<(Label, Vec<Atom<'a>>)> {
    match Object::standard_thunk(program, rhs, true)? {
        Object { info: Expr::Address(info, _), payload, .. } => Some((info, payload.into_vec())),
        _ => None,
    }
}

impl<'a> Generator<'a> {
    /// Lets calls of the binding be known calls, and must come before [`Self::object`].
    pub fn declare(&mut self, binding: &Binding) {
        if let Rhs::Function(params, _) = binding.rhs {
            let entry = self.inner_entry(Arity::of(params.iter().map(|&param| self.program.variables[param].rep)));
            self.local_functions.insert(binding.var, entry);
        }
    }

    pub fn object(&mut self, &Binding { var, rhs }: &Binding<'a>) -> Object<'a> {
        let is_profiled = self.options.is_profiled;
        let entry = match rhs {
            Rhs::Con(con, args) => {
                let (tag, has_cost_centres) = (constructor_tag(con.tag as usize), is_profiled && !args.is_empty());
                return Object { info: Label::con_info(con.name).into(), tag, payload: args.into(), has_cost_centres };
            }
            Rhs::Function(..) => self.local_functions[&var],
            // The runtime's thunks have no cost centres. A selector stays one, or the collector could not do its work.
            Rhs::Thunk(Node::App(..)) if is_profiled => self.inner_entry(Arity::of(std::iter::empty())),
            Rhs::Thunk(&Node::App(function, args)) if let Some(entry) = self.entry(function) => {
                match self.partial_application(function, args, entry.arity) {
                    Some(object) => return object,
                    None => self.inner_entry(Arity::of(std::iter::empty())),
                }
            }
            _ => match Object::standard_thunk(self.program, rhs, false) {
                Some(object) => return object,
                None => self.inner_entry(Arity::of(std::iter::empty())),
            },
        };
        let mut captures = self.program.captures[&var].clone();
        captures.sort_by_key(|&captured| !self.program.variables[captured].rep.is_pointer());
        let payload = captures.iter().map(|&captured| Atom::Var(captured)).collect();
        self.pending.push(Closure { rhs, entry, is_exported: false, itself: Atom::Var(var), captures });
        Object { info: entry.info.into(), tag: function_tag(entry.arity), payload, has_cost_centres: is_profiled }
    }

    /// Too few arguments for a known function need no thunk.
    fn partial_application(&self, function: Atom<'a>, args: &[Atom<'a>], arity: usize) -> Option<Object<'a>> {
        let remaining = arity.checked_sub(args.len()).filter(|&remaining| remaining > 0)?;
        let are_pointers = args.iter().all(|&arg| self.program.variables.rep(arg).is_pointer());
        (are_pointers && args.len() <= MOST_HELD).then(|| {
            let count = Atom::Lit(Literal::int(remaining as i64));
            let payload = std::iter::once(function).chain(args.iter().copied()).chain([count]).collect();
            Object {
                info: runtime::partial_info(&"p".repeat(args.len())).into(),
                tag: function_tag(remaining),
                payload,
                has_cost_centres: false,
            }
        })
    }
}
