//! A module's top level: its closures, its literals and the stubs of its foreign imports.

use crate::closure::{is_box, object_literal};
use crate::object::{Definition, Stage, Writer};
use crate::text::{self, code_of, field, global};
use rhc_core::Literal;
use rhc_span::{Name, Namespace, Symbol};
use rhc_stg::{Atom, Program, Rhs, TopBinding, Var};
use rustc_hash::{FxHashMap, FxHashSet};

/// A function that the module calls as `symbol`.
pub struct Stub {
    pub symbol: Symbol,
    pub import: Import,
}

pub enum Import {
    Function(Symbol),
    /// A C variable or macro.
    Value(Symbol),
    /// The types are named as in `HsFFI.h`, and the result's is first.
    Script {
        source: Symbol,
        types: Vec<String>,
        is_interruptible: bool,
    },
}

pub struct Generator<'g, 'a> {
    pub program: &'g Program<'a>,
    object: Writer,
    /// The start of this module's private names.
    pub prefix: String,
    literals: FxHashMap<String, String>,
    nullaries: FxHashSet<u32>,
    /// The number of parameters of each local function.
    pub arities: FxHashMap<Var, usize>,
    /// The functions of the top-level binding in hand.
    pub code: String,
    pub failure: Option<String>,
}

pub fn generate(program: &Program, stubs: &[Stub]) -> Result<String, String> {
    let (literals, nullaries, arities, code, failure) = Default::default();
    let prefix = global(Name::new(program.module, Namespace::Value, "".into()));
    let mut generator =
        Generator { program, object: Writer::new(), prefix, literals, nullaries, arities, code, failure };
    program.bindings.iter().for_each(|binding| generator.top_binding(binding));
    stubs.iter().for_each(|stub| generator.stub(stub));
    generator.failure.map_or(Ok(generator.object.0), Err)
}

impl<'a> Generator<'_, 'a> {
    fn constant(&mut self, name: &str, stage: Stage, value: &str, patch: &str) {
        self.object.add(Definition { name, stage, code: &format!("const {name}={value};"), patch });
    }

    fn top_binding(&mut self, &TopBinding { name, rhs, .. }: &TopBinding<'a>) {
        let (closure, code, mut patch) = (global(name), code_of(name), String::new());
        let value = match rhs {
            Rhs::Function(params, body) => {
                self.function(code.clone(), Atom::Global(name), params, body);
                format!("permanent(new Closure({},{code},0,0,0))", params.len())
            }
            Rhs::Thunk(body) => {
                self.thunk(code.clone(), None, body);
                let maker = if self.program.recomputable.contains(&name) { "recomputable" } else { "permanent" };
                format!("{maker}(new Thunk({code},0,0,0))")
            }
            // Its target may not have been made yet, and nothing takes an alias to be evaluated.
            Rhs::Alias(target) => {
                patch = format!("{closure}.a={};", self.atom(target));
                "permanent(new Thunk(enter,0,0,0))".into()
            }
            Rhs::Con(con, &[scalar]) if is_box(con) => self.atom(scalar),
            Rhs::Con(con, args) => {
                let mut values: Vec<_> = args.iter().map(|&arg| self.atom(arg)).collect();
                for (position, _) in args.iter().enumerate().filter(|(_, arg)| matches!(arg, Atom::Global(_))) {
                    let value = std::mem::replace(&mut values[position], "null".into());
                    patch += &format!("{closure}.{}={value};", field(position));
                }
                format!("permanent({})", object_literal(con.tag, &values))
            }
        };
        let functions = std::mem::take(&mut self.code);
        if !functions.is_empty() {
            self.object.add(Definition { name: &code, stage: Stage::Closure, code: &functions, patch: "" });
        }
        self.constant(&closure, Stage::Closure, &value, &patch);
    }

    fn stub(&mut self, Stub { symbol, import }: &Stub) {
        let name = &text::foreign(*symbol);
        let quoted = |text: &str| text::string(text.encode_utf16());
        let value = match import {
            Import::Function(function) => format!("(...values)=>{}(...values)", text::foreign(*function)),
            Import::Value(value) => format!("()=>constantOfC({})", quoted(value.as_str())),
            Import::Script { source, types, is_interruptible } => {
                let types: Vec<_> = types.iter().map(|ty| quoted(ty)).collect();
                format!("importScript({},[{}],{is_interruptible})", quoted(source.as_str()), types.join(","))
            }
        };
        self.constant(name, Stage::Literal, &value, "");
    }

    pub fn atom(&mut self, atom: Atom<'a>) -> String {
        match atom {
            Atom::Var(var) if self.program.variables[var].rep.is_void() => "0".into(),
            Atom::Var(var) => format!("v{}", var.0),
            Atom::Global(name) => global(name),
            Atom::Nullary(con) => {
                let name = format!("$nullary{}", con.tag);
                if self.nullaries.insert(con.tag) {
                    self.constant(&name, Stage::Literal, &format!("nullary({})", con.tag), "");
                }
                name
            }
            Atom::Lit(Literal::Integer(value, _)) => text::integer(value),
            Atom::Lit(Literal::Float(bits)) => text::double(f32::from_bits(bits).into()),
            Atom::Lit(Literal::Double(bits)) => text::double(f64::from_bits(bits)),
            Atom::Lit(Literal::Void(_) | Literal::Rubbish(_)) => "0".into(),
            Atom::Lit(Literal::Label(symbol)) => self.literal(format!("addressOf({})", text::foreign(symbol))),
            Atom::Lit(Literal::Bytes(bytes)) => {
                self.literal(format!("staticBytes({})", text::string(bytes.iter().map(|&byte| byte.into()))))
            }
            Atom::Lit(Literal::BigNat(limbs)) => {
                let bytes = limbs.iter().flat_map(|limb| limb.to_le_bytes()).map(u16::from);
                self.literal(format!("new ByteArray(staticBytes({}),{})", text::string(bytes), 8 * limbs.len()))
            }
        }
    }

    /// A name for a value that is made once.
    fn literal(&mut self, value: String) -> String {
        if let Some(name) = self.literals.get(&value) {
            return name.clone();
        }
        let name = format!("{}_literal{}", self.prefix, self.literals.len());
        self.constant(&name, Stage::Literal, &value, "");
        self.literals.insert(value, name.clone());
        name
    }
}
