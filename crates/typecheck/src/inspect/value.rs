//! Reading values from the heap by their types, and finding from them the types that erasure lost.

use super::Inspector;
use crate::prelude::*;
use rhc_types::{Breakpoint, Interface, is_operator};

/// How many objects are looked at without being asked to evaluate, since a value may be cyclic.
const MOST_OBJECTS: usize = 2000;

/// The running program's objects, each known by a number.
pub trait Heap {
    fn object(&mut self, handle: u64, evaluates: bool) -> Object;

    /// The constructor that an info pointer belongs to.
    fn constructor(&self, info: u64) -> Option<Name>;
}

pub enum Object {
    Thunk,
    Constructor {
        info: u64,
        tag: usize,
        pointers: Vec<u64>,
        words: Vec<u64>,
    },
    /// The contents of a byte array, in words.
    Bytes(Vec<u64>),
    /// A function, or another object of the runtime.
    Opaque,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Showing {
    /// `:sprint`: a thunk is `_`.
    Plainly,
    /// `:print`: a thunk gets a name, counting from this number.
    NamingThunks(usize),
    /// `:force`
    Evaluating,
}

enum Shown {
    Thunk(u64, Type),
    Char(u32),
    Text(String),
    Constructor(Name, Vec<Shown>),
    /// Elements, and the tail unless it is `[]`.
    List(Vec<Shown>, Option<Box<Shown>>),
}

/// What a constructor holds that has not been read yet.
struct Payload {
    pointers: std::vec::IntoIter<u64>,
    words: std::vec::IntoIter<u64>,
}

struct Reader<'r, 'a> {
    checker: &'r mut Checker<'a>,
    heap: &'r mut dyn Heap,
    evaluates: bool,
    budget: usize,
}

impl Reader<'_, '_> {
    fn value(&mut self, handle: u64, ty: &Type) -> Shown {
        let (mut elements, mut next) = (vec![], (handle, ty.clone()));
        loop {
            match with_stack(|| self.cell(next.0, &next.1)) {
                Err((element, rest)) => (next, ()) = (rest, elements.push(element)),
                Ok(Shown::Constructor(name, _)) if name == builtin::nil() => return Shown::List(elements, None),
                Ok(last) if elements.is_empty() => return last,
                Ok(last) => return Shown::List(elements, Some(Box::new(last))),
            }
        }
    }

    /// A whole value, or the first element of a list and its tail.
    fn cell(&mut self, handle: u64, declared: &Type) -> Result<Shown, (Shown, (u64, Type))> {
        let ty = self.checker.rewrite(declared);
        if self.budget == 0 && !self.evaluates {
            return Ok(Shown::Text("....".into()));
        }
        self.budget = self.budget.saturating_sub(1);
        let (info, tag, mut payload) = match self.heap.object(handle, self.evaluates) {
            Object::Constructor { info, tag, pointers, words } if !ty.split_foralls().1.is_sigma() => {
                (info, tag, Payload { pointers: pointers.into_iter(), words: words.into_iter() })
            }
            _ => return Ok(Shown::Thunk(handle, declared.clone())),
        };
        if let Some((constructor, wrapped)) = self.checker.unwrap_newtype(&ty) {
            return Ok(Shown::Constructor(constructor, vec![self.value(handle, &wrapped)]));
        }
        let known =
            self.checker.data_type_of(&ty).and_then(|(tycon, _)| tycon.as_data()?.constructors.get(tag).copied());
        let Some(con) = known.or_else(|| self.heap.constructor(info)).and_then(|it| self.checker.env.data_con(it))
        else {
            return Ok(Shown::Thunk(handle, declared.clone()));
        };
        if con.name == builtin::cons() {
            let (types, head, tail) = (self.field_types(&con, &ty), payload.pointers.next(), payload.pointers.next());
            return Err((
                self.value(head.unwrap_or_default(), &types[0]),
                (tail.unwrap_or_default(), types[1].clone()),
            ));
        }
        Ok(self.constructor(&con, &ty, &mut payload))
    }

    /// It also learns what it can of `ty`.
    fn field_types(&mut self, con: &DataCon, ty: &Type) -> Vec<Type> {
        let variables = self.checker.metas_for(&con.variables);
        self.checker.capture(|checker| checker.unify(&con.result.instantiate(&variables), ty, Span::default()));
        con.fields.iter().map(|field| field.ty.instantiate(&variables)).collect()
    }

    fn constructor(&mut self, con: &DataCon, ty: &Type, payload: &mut Payload) -> Shown {
        let types = self.field_types(con, ty);
        con.context.iter().for_each(|_| _ = payload.pointers.next());
        let field = |(field, ty): (&rhc_types::Field, &Type)| match field.unpack {
            Some(inner) => self.unpacked(inner, ty, payload),
            None => self.stored(field.rep, ty, payload),
        };
        let mut fields: Vec<_> = con.fields.iter().zip(&types).map(field).collect();
        let is_number = matches!(con.name.module().unit().as_str(), "ghc-prim" | "ghc-bignum")
            || matches!(con.name.module().name().as_str(), "GHC.Int" | "GHC.Word");
        match &fields[..] {
            [Shown::Text(digits)] if is_number && con.name.symbol().as_str() == "IN" => {
                Shown::Text(format!("-{digits}"))
            }
            [Shown::Text(_) | Shown::Char(_)] if is_number && !con.fields[0].rep.is_lifted() => fields.remove(0),
            _ => Shown::Constructor(con.name, fields),
        }
    }

    fn unpacked(&mut self, inner: Name, ty: &Type, payload: &mut Payload) -> Shown {
        match (self.checker.unwrap_newtype(ty), self.checker.env.data_con(inner)) {
            (Some((wrapper, wrapped)), _) => Shown::Constructor(wrapper, vec![self.unpacked(inner, &wrapped, payload)]),
            (None, Some(con)) => self.constructor(&con, ty, payload),
            (None, None) => Shown::Text("_".into()),
        }
    }

    fn stored(&mut self, rep: Rep, ty: &Type, payload: &mut Payload) -> Shown {
        if rep.is_pointer() {
            let handle = payload.pointers.next().unwrap_or_default();
            return match (!rep.is_lifted()).then(|| self.heap.object(handle, false)) {
                Some(Object::Bytes(limbs)) => Shown::Text(dashu_int::UBig::from_words(&limbs).to_string()),
                Some(Object::Opaque | Object::Thunk) => Shown::Text("_".into()),
                _ => self.value(handle, ty),
            };
        }
        let mut word = || payload.words.next().unwrap_or_default();
        Shown::Text(match rep {
            _ if ty.as_con().is_some_and(|(name, _)| name.symbol().as_str() == "Char#") => {
                return Shown::Char(word() as u32);
            }
            Rep::Int | Rep::Int64 => (word() as i64).to_string(),
            Rep::Int32 => (word() as i32).to_string(),
            Rep::Int16 => (word() as i16).to_string(),
            Rep::Int8 => (word() as i8).to_string(),
            Rep::Word | Rep::Word64 => word().to_string(),
            Rep::Word32 => (word() as u32).to_string(),
            Rep::Word16 => (word() as u16).to_string(),
            Rep::Word8 => (word() as u8).to_string(),
            Rep::Addr => format!("{:#018x}", word()),
            Rep::Double => floating(f64::from_bits(word())),
            Rep::Float => floating(f32::from_bits(word() as u32)),
            _ => "_".into(),
        })
    }
}

/// As Haskell's `show` writes it.
fn floating<T: Into<f64> + std::fmt::Debug + std::fmt::LowerExp + Copy>(number: T) -> String {
    match number.into() {
        wide if wide.is_infinite() => if wide < 0.0 { "-Infinity" } else { "Infinity" }.into(),
        wide if wide.is_nan() || wide == 0.0 || (0.1..1e7).contains(&wide.abs()) => format!("{number:?}"),
        _ => Some(format!("{number:e}")).filter(|it| it.contains('.')).unwrap_or(format!("{number:.1e}")),
    }
}

/// The thunks that have been given names.
struct Naming {
    first: Option<usize>,
    thunks: Vec<(Symbol, Type, u64)>,
}

impl Inspector<'_> {
    fn read(&mut self, heap: &mut dyn Heap, handle: u64, ty: &Type, evaluates: bool) -> Shown {
        Reader { checker: &mut self.checker, heap, evaluates, budget: MOST_OBJECTS }.value(handle, ty)
    }

    /// Declares `_result` and the variables of a breakpoint, at the types that their values reveal.
    pub fn declare_breakpoint(&mut self, site: &Breakpoint, handles: &[u64], heap: &mut dyn Heap) -> Interface {
        let unknowns = self.checker.metas_for(&site.unknowns);
        let types = instantiate_all(&site.types, &unknowns);
        for (ty, &handle) in types.iter().zip(handles) {
            if ty.has_unfilled_meta() {
                self.read(heap, handle, ty, false);
            }
        }
        let names = ["_result".into()].into_iter().chain(site.names.iter().copied());
        self.declare(&names.zip(types).collect::<Vec<_>>())
    }

    /// Declares `_exception`.
    pub fn declare_exception(&mut self, handle: u64, heap: &mut dyn Heap) -> Interface {
        let ty = self.checker.meta_at(0, Flavour::Monotype, "e".into(), wired::star());
        self.read(heap, handle, &ty, false);
        self.declare(&[("_exception".into(), ty)])
    }

    /// The value of a variable. With it come the thunks that were named: their declarations and their handles.
    pub fn show_value(
        &mut self,
        (name, handle): (Name, u64),
        heap: &mut dyn Heap,
        showing: Showing,
    ) -> (String, Interface, Vec<(Symbol, u64)>) {
        let ty = self.declared_type(name).unwrap_or_else(|| self.checker.lifted_meta());
        let shown = self.read(heap, handle, &ty, showing == Showing::Evaluating);
        let first = if let Showing::NamingThunks(first) = showing { Some(first) } else { None };
        let mut naming = Naming { first, thunks: vec![] };
        let text = self.render(&shown, 0, &mut naming);
        let variables: Vec<_> = naming.thunks.iter().map(|(name, ty, _)| (*name, ty.clone())).collect();
        (text, self.declare(&variables), naming.thunks.into_iter().map(|(name, _, handle)| (name, handle)).collect())
    }

    fn render(&mut self, shown: &Shown, precedence: u8, naming: &mut Naming) -> String {
        let within = |own: u8, text: String| if precedence > own { format!("({text})") } else { text };
        let mut all = |parts: &[Shown], precedence| -> Vec<String> {
            parts.iter().map(|part| with_stack(|| self.render(part, precedence, naming))).collect()
        };
        match shown {
            Shown::Text(text) => within(if text.starts_with('-') { 6 } else { 11 }, text.clone()),
            Shown::Char(code) => rhc_syntax::quoted('\'', [*code]),
            Shown::List(elements, None) => {
                let code = |element: &Shown| if let Shown::Char(code) = element { Some(*code) } else { None };
                match elements.iter().map(code).collect::<Option<Vec<_>>>() {
                    Some(codes) if !codes.is_empty() => rhc_syntax::quoted('"', codes),
                    _ => format!("[{}]", all(elements, 0).join(",")),
                }
            }
            Shown::List(elements, Some(tail)) => {
                within(5, [all(elements, 6), all(std::slice::from_ref(tail), 6)].concat().join(" : "))
            }
            Shown::Constructor(name, fields) if builtin::tuple_arity(*name).is_some() => {
                format!("({})", all(fields, 0).join(","))
            }
            Shown::Constructor(name, fields) => {
                let (arguments, head) = (all(fields, 11), self.checker.source.scope.spelling(*name));
                let head = if is_operator(name.symbol()) { format!("({head})") } else { head };
                within(if fields.is_empty() { 11 } else { 10 }, [vec![head], arguments].concat().join(" "))
            }
            Shown::Thunk(handle, ty) => {
                let Some(first) = naming.first else { return "_".into() };
                let name = format!("_t{}", first + naming.thunks.len());
                naming.thunks.push((name.as_str().into(), ty.clone(), *handle));
                format!("({name}::{})", self.show(ty))
            }
        }
    }
}
