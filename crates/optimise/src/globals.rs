//! What is known of top-level values: imported ones from their interfaces, this module's as passes find it out.

use crate::switches::Switches;
use rhc_core::{Arena, ConKind, Expr, Imports, Literal, Node, Program, Rule, Signature, ValueInfo};
use rhc_span::{Module, Name, Namespace, Symbol};
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};

#[derive(Clone, Copy)]
pub struct Global<'a> {
    pub info: &'a ValueInfo<'a>,
    pub rules: &'a [&'a Rule<'a>],
}

pub struct Globals<'a, 'i> {
    pub arena: &'a Arena,
    pub module: Module,
    pub switches: Switches,
    imports: &'i dyn Imports,
    own_rules: FxHashMap<Name, Vec<&'a Rule<'a>>>,
    known: RefCell<FxHashMap<Name, Global<'a>>>,
    pub unknown: Global<'a>,
    pub fired_rules: RefCell<Vec<Symbol>>,
    names: Cell<u32>,
}

impl<'a, 'i> Globals<'a, 'i> {
    pub fn new(program: &Program<'a>, imports: &'i dyn Imports, switches: Switches) -> Self {
        let arena = program.arena;
        let mut own_rules = FxHashMap::<_, Vec<_>>::default();
        for rule in &program.rules {
            own_rules.entry(rule.head).or_default().push(arena.alloc(*rule));
        }
        let unknown = Global { info: arena.alloc(ValueInfo::default()), rules: &[] };
        let (known, fired_rules, names) = Default::default();
        Self { arena, module: program.module, switches, imports, own_rules, known, unknown, fired_rules, names }
    }

    pub fn get(&self, name: Name) -> Global<'a> {
        *self.known.borrow_mut().entry(name).or_insert_with(|| {
            let mut rules = self.own_rules.get(&name).cloned().unwrap_or_default();
            let mut info = self.unknown.info;
            if name.module() != self.module {
                rules.extend(self.imports.rules(name).into_iter().map(|rule| -> &'a Rule<'a> { rule }));
                info = self.imports.value(name).unwrap_or(info);
            }
            Global { info, rules: self.arena.slice(&rules) }
        })
    }

    pub fn info(&self, name: Name) -> &'a ValueInfo<'a> {
        self.get(name).info
    }

    pub fn signature(&self, name: Name) -> Option<&'a Signature<'a>> {
        self.info(name).signature
    }

    pub fn set_info(&self, name: Name, info: ValueInfo<'a>) {
        let global = Global { info: self.arena.alloc(info), ..self.get(name) };
        self.known.borrow_mut().insert(name, global);
    }

    /// A new top-level name such as `$wgo'3`. Every prefix starts with `$`, which keeps it apart from source names.
    pub fn fresh_name(&self, prefix: &str, origin: Symbol) -> Name {
        let stem = origin.as_str().trim_end_matches(|c: char| c.is_ascii_digit()).strip_suffix('\'');
        let stem = stem.filter(|_| origin.as_str().starts_with('$'));
        let text = format!("{prefix}{}'{}", stem.unwrap_or(origin.as_str()), self.names.replace(self.names.get() + 1));
        Name::new(self.module, Namespace::Value, Symbol::new(&text))
    }

    /// An instance applied to constant dictionaries, as many as its context has.
    pub fn is_constant_dictionary(&self, expr: Expr<'a>) -> bool {
        let (&Node::Global(name), args) = expr.spine() else { return false };
        let info = self.info(name);
        info.is_dictionary && info.params.len() == args.len() && args.iter().all(|arg| self.is_constant_dictionary(arg))
    }

    /// Whether copies of `expr` cost nothing: an atom, a constructor of small literals, or a constant dictionary.
    pub fn is_trivial(&self, expr: Expr<'a>) -> bool {
        match *expr {
            Node::App(..) => self.is_constant_dictionary(expr),
            _ => is_atom_or_boxed_literal(expr),
        }
    }
}

pub fn is_atom_or_boxed_literal(expr: Expr) -> bool {
    match *expr {
        Node::Con(con, args) => {
            let is_small =
                |arg: &Expr| matches!(arg, Node::Lit(Literal::Integer(..) | Literal::Float(_) | Literal::Double(_)));
            matches!(con.kind, ConKind::Data | ConKind::RecursiveData) && args.len() <= 1 && args.iter().all(is_small)
        }
        _ => expr.is_atom(),
    }
}
