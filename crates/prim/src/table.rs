//! The table of all primops, and the source of `GHC.Prim` that is made from it.

use crate::families::{self, Entry};
use crate::{Code, Effect, PrimOp, Rep, op};
use rustc_hash::FxHashMap;
use std::fmt;
use std::sync::LazyLock;

/// The types that `GHC.Prim` exports.
#[rustfmt::skip]
pub const TYPE_NAMES: &[&str] = &[
    "Char#", "Int#", "Int8#", "Int16#", "Int32#", "Int64#", "Word#", "Word8#", "Word16#", "Word32#",
    "Word64#", "Addr#", "Float#", "Double#", "Array#", "MutableArray#", "SmallArray#",
    "SmallMutableArray#", "ByteArray#", "MutableByteArray#", "MutVar#", "MVar#", "Weak#", "StablePtr#",
    "StableName#", "TVar#", "IOPort#", "ThreadId#",
    "State#", "RealWorld", "Proxy#",
];

const FIXITIES: &str = "\
infixr 0 `seq`
infix 4 ==#, /=#, <#, <=#, >#, >=#, ==##, /=##, <##, <=##, >##, >=##
infixl 6 +#, -#, +##, -##
infixl 7 *#, *##, /##
";

#[derive(Debug)]
pub struct PrimInfo {
    pub name: String,
    /// The type as source text; see [`PrimInfo::signature`] for its quantifiers.
    pub ty: String,
    pub effect: Effect,
    pub code: Code,
    /// The representations of the value arguments. `None` depends on the instantiation.
    pub arguments: Vec<Option<Rep>>,
    pub result: Option<Rep>,
}

struct Table {
    ops: Vec<PrimOp>,
    infos: FxHashMap<PrimOp, PrimInfo>,
    by_name: FxHashMap<String, PrimOp>,
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let singles = op::SINGLES.iter().map(|&(op, name, effect, code, ty)| Entry {
        op,
        name: name.into(),
        effect,
        code,
        ty: ty.into(),
    });
    let mut table = Table { ops: Vec::new(), infos: Default::default(), by_name: Default::default() };
    for Entry { op, name, effect, code, ty } in
        families::entries().into_iter().chain(crate::vector::entries()).chain(singles)
    {
        let unqualified = ty.rsplit(['.', '=']).next().unwrap_or(&ty).trim_start_matches('>');
        let mut arguments: Vec<_> = split_outside_parentheses(unqualified, '>').map(rep_of).collect();
        let mut result = arguments.pop().flatten();
        if matches!(op, PrimOp::Coerce | PrimOp::UnsafeCoerce | PrimOp::RunRW | PrimOp::OneShot) {
            // These quantify over representations explicitly.
            result = None;
            if op != PrimOp::RunRW {
                arguments = vec![(op == PrimOp::OneShot).then_some(Rep::Lifted)];
            }
        }
        table.ops.push(op);
        table.by_name.insert(name.clone(), op);
        table.infos.insert(op, PrimInfo { name, ty, effect, code, arguments, result });
    }
    table
});

fn split_outside_parentheses(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let parts = text.split(move |c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        c == separator && depth == 0
    });
    parts.map(|part| part.trim_matches([' ', '-'])).filter(|part| !part.is_empty())
}

fn rep_of(ty: &str) -> Option<Rep> {
    if let Some(components) = ty.strip_prefix("(#").and_then(|ty| ty.strip_suffix("#)")) {
        let reps: Option<Vec<_>> = split_outside_parentheses(components, ',').map(rep_of).collect();
        return Some(Rep::tuple(&reps?));
    }
    Some(match ty.split(' ').next()? {
        "v" | "w" | "o" | "p" => return None,
        "Int#" => Rep::Int,
        "Int8#" => Rep::Int8,
        "Int16#" => Rep::Int16,
        "Int32#" => Rep::Int32,
        "Int64#" => Rep::Int64,
        "Word#" | "Char#" => Rep::Word,
        "Word8#" => Rep::Word8,
        "Word16#" => Rep::Word16,
        "Word32#" => Rep::Word32,
        "Word64#" => Rep::Word64,
        "Addr#" | "StablePtr#" => Rep::Addr,
        "Float#" => Rep::Float,
        "Double#" => Rep::Double,
        head if crate::VECTOR_TYPES.iter().any(|&(name, _)| name == head) => Rep::vector(),
        "State#" => Rep::State,
        "Proxy#" => Rep::Token,
        head if head.ends_with('#') && !head.starts_with('(') => Rep::Unlifted,
        _ => Rep::Lifted,
    })
}

impl PrimInfo {
    /// The type, with a `forall` if it is polymorphic in a representation.
    pub fn signature(&self) -> String {
        let mut variables: Vec<&str> = Vec::new();
        for word in self.ty.split([' ', '(', ')', ',']) {
            if matches!(word.as_bytes(), [b'a'..=b'z']) && !variables.contains(&word) {
                variables.push(word);
            }
        }
        let (mut inferred, mut specified) = (String::new(), String::new());
        for variable in variables {
            let (kind, rep) = match variable {
                "v" | "w" => ("Levity", format!("(BoxedRep r{variable})")),
                "o" | "p" => ("RuntimeRep", format!("r{variable}")),
                _ => {
                    specified += &format!(" {variable}");
                    continue;
                }
            };
            inferred += &format!(" {{r{variable} :: {kind}}}");
            specified += &format!(" ({variable} :: TYPE {rep})");
        }
        if inferred.is_empty() {
            return self.ty.clone();
        }
        format!("forall{inferred}{specified}. {}", self.ty)
    }
}

impl PrimOp {
    pub fn all() -> &'static [Self] {
        &TABLE.ops
    }

    pub fn from_name(name: &str) -> Option<Self> {
        TABLE.by_name.get(name).copied()
    }

    /// Panics for a member of a family that Haskell lacks, such as `Binary(Xor, Double)`.
    pub fn info(self) -> &'static PrimInfo {
        &TABLE.infos[&self]
    }

    pub fn name(self) -> &'static str {
        &self.info().name
    }

    /// The number of value arguments, state tokens included.
    pub fn arity(self) -> usize {
        self.info().arguments.len()
    }

    pub fn effect(self) -> Effect {
        self.info().effect
    }

    pub fn is_out_of_line(self) -> bool {
        self.info().code == Code::OutOfLine
    }
}

impl fmt::Display for PrimOp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The text of the module `GHC.Prim`.
pub fn module_source() -> String {
    let mut source = String::from(
        "{-# LANGUAGE DataKinds, GHCForeignImportPrim, MagicHash, NoImplicitPrelude, \
         UnboxedTuples, UnliftedFFITypes, Unsafe #-}\nmodule GHC.Prim where\n",
    );
    source += FIXITIES;
    for &op in PrimOp::all().iter().filter(|&&op| op != PrimOp::Refine) {
        let (name, ty) = (op.name(), op.info().signature());
        let binder = if name.starts_with(char::is_alphabetic) { name } else { &format!("({name})") };
        source += &format!("foreign import prim \"{name}\" {binder} :: {ty}\n");
    }
    source
}
