//! Specialisation: a call of an overloaded function with constant dictionaries becomes a call of a copy without them.

use crate::globals::Globals;
use crate::requested_copies::is_specialisation;
use crate::simplify::{self, History, Options};
use crate::size;
use crate::switches::Switch;
use crate::term::{self, temporary};
use rhc_core::{
    Activation, Binder, Binding, Expr, Inline, InlineKind, Literal, Node, Phase, Program, Rep, Rule, TopBinding, Var,
};
use rhc_span::Name;
use rustc_hash::{FxHashMap, FxHashSet};

/// How many instances one constant dictionary may be made of.
const MAX_DICTIONARY: usize = 24;
/// How often one instance may be nested in itself. Polymorphic recursion would go on for ever.
const MAX_NESTING: usize = 3;
/// The total size of a module's copies, beside ten times the module's own size.
const BASE_BUDGET: u32 = 300_000;
/// The name of the rules that tell importers of the copies. They are never active: only this pass reads them.
const RULE_NAME: &str = "specialisation";

/// The instances of a call's dictionaries in prefix order, which determines them, and the positions that they fill.
type Key = (Vec<Name>, u64);

/// The copies made so far, which later runs reuse.
#[derive(Default)]
pub struct Specialisations {
    made: FxHashMap<(Name, Key), Name>,
    spent: u32,
}

/// `phases` are those that the program has been through, and that each copy therefore goes through.
pub fn specialise<'a>(
    program: &mut Program<'a>,
    globals: &Globals<'a, '_>,
    history: &mut History<'a>,
    state: &mut Specialisations,
    phases: &[Phase],
) {
    let alive: FxHashSet<Name> = program.bindings.iter().map(|binding| binding.name).collect();
    state.made.retain(|_, copy| alive.contains(copy));
    let own_size: u32 = program.bindings.iter().filter_map(|it| size::size_within(it.rhs, 1 << 24)).sum();
    let budget = BASE_BUDGET.saturating_add(own_size.saturating_mul(10));
    let phase = phases.last().copied().unwrap_or(Phase::Gentle);
    let (copies, rules, locals) = Default::default();
    let mut pass = Specialiser { globals, state, phase, budget, copies, rules, locals, found_local: false };
    let mut waiting = std::mem::take(&mut program.bindings);
    let mut rounds = 0;
    while !waiting.is_empty() {
        rounds += 1;
        for mut binding in waiting {
            if !binding.is_dictionary && pass.has_work(binding.rhs) {
                binding.rhs = pass.expr(binding.rhs, true);
            }
            // A local copy reveals more calls only once it is simplified.
            let is_unfinished = std::mem::take(&mut pass.found_local) && rounds < 4 * MAX_DICTIONARY;
            if is_unfinished { pass.copies.push(binding) } else { program.bindings.push(binding) }
        }
        waiting = std::mem::take(&mut pass.copies);
        for &phase in phases {
            let options = Options { phase, optimise: true };
            waiting = simplify::simplify_bindings(waiting, &FxHashSet::default(), globals, history, options);
        }
    }
    // Nothing imports a program's main module, and a small copy is quicker to make again than to keep.
    if program.module.name().as_str() != "Main" {
        let is_large = |binding: &&TopBinding| !size::is_below(binding.rhs, 300);
        program.rules.extend(program.bindings.iter().filter(is_large).filter_map(|it| pass.rules.get(&it.name)));
    }
}

/// An overloaded local function, and the copies that its scope asks for.
struct LocalFunction<'a> {
    binding: Binding<'a>,
    made: FxHashMap<Key, Var>,
    waiting: Vec<Binding<'a>>,
}

struct Specialiser<'a, 'g> {
    globals: &'g Globals<'a, 'g>,
    state: &'g mut Specialisations,
    phase: Phase,
    budget: u32,
    copies: Vec<TopBinding<'a>>,
    rules: FxHashMap<Name, Rule<'a>>,
    locals: FxHashMap<Var, LocalFunction<'a>>,
    found_local: bool,
}

fn is_overloaded(rhs: Expr) -> bool {
    rhs.lambdas().0.iter().any(|param| param.is_dictionary)
}

fn is_shallow(dictionary: Expr, outer: &mut Vec<Name>) -> bool {
    let (&Node::Global(name), context) = dictionary.spine() else { return false };
    outer.push(name);
    let nesting = outer.iter().filter(|&&instance| instance == name).count();
    let is_shallow = nesting <= MAX_NESTING && context.iter().all(|inner| is_shallow(inner, outer));
    outer.pop();
    is_shallow
}

fn is_fixed(positions: u64, index: usize) -> bool {
    index < 64 && positions >> index & 1 == 1
}

impl<'a> Specialiser<'a, '_> {
    fn has_work(&self, rhs: Expr<'a>) -> bool {
        let mut found = false;
        term::for_each_global(rhs, |name| found = found || self.globals.info(name).is_dictionary);
        found
    }

    /// `is_lifted` says that `expr` is known to be so, which a function of dictionaries alone need not be.
    fn expr(&mut self, expr: Expr<'a>, is_lifted: bool) -> Expr<'a> {
        let arena = self.globals.arena;
        match *expr {
            Node::App(function, args) => {
                let function = self.expr(function, true);
                let args = arena.collect(args.iter().map(|arg| rhc_span::with_stack(|| self.expr(arg, true))));
                self.call(function, args, is_lifted).unwrap_or_else(|| arena.app(function, args))
            }
            Node::Let(binding, body) if is_overloaded(binding.rhs) => self.scope(&[*binding], body, is_lifted),
            Node::LetRec(bindings, body) if bindings.iter().any(|it| is_overloaded(it.rhs)) => {
                self.scope(bindings, body, is_lifted)
            }
            _ => expr.map_children(arena, |child| {
                let is_lifted = match *expr {
                    Node::Lam(..) => false,
                    Node::Case(scrutinee, binder, _) if std::ptr::eq(child, scrutinee) => binder.rep.is_lifted(),
                    Node::Let(_, body) | Node::LetRec(_, body) => is_lifted || !std::ptr::eq(child, body),
                    Node::Case(..) | Node::Join(..) | Node::JoinRec(..) => is_lifted,
                    _ => true,
                };
                self.expr(child, is_lifted)
            }),
        }
    }

    fn scope(&mut self, bindings: &[Binding<'a>], body: Expr<'a>, is_lifted: bool) -> Expr<'a> {
        for &binding in bindings.iter().filter(|binding| is_overloaded(binding.rhs)) {
            self.locals
                .insert(binding.binder.var, LocalFunction { binding, made: FxHashMap::default(), waiting: vec![] });
        }
        let body = rhc_span::with_stack(|| self.expr(body, is_lifted));
        let (mut group, mut waiting) = (vec![], bindings.to_vec());
        while !waiting.is_empty() {
            group.extend(waiting.drain(..).map(|binding| Binding { rhs: self.expr(binding.rhs, true), ..binding }));
            for binding in bindings {
                if let Some(function) = self.locals.get_mut(&binding.binder.var) {
                    waiting.append(&mut function.waiting);
                }
            }
        }
        bindings.iter().for_each(|binding| drop(self.locals.remove(&binding.binder.var)));
        self.globals.arena.let_rec(&group, body)
    }

    /// Describes the constant dictionaries that a call gives to `template`, if there are some.
    fn key(&self, template: Expr<'a>, args: &[Expr<'a>], is_lifted: bool) -> Option<Key> {
        let params = template.lambdas().0;
        let (mut instances, mut positions) = (vec![], 0u64);
        for (index, (_, arg)) in params.iter().zip(args).enumerate().take(64).filter(|(_, (it, _))| it.is_dictionary) {
            if self.globals.is_constant_dictionary(arg) {
                let before = instances.len();
                term::for_each_global(arg, |name| instances.push(name));
                if instances.len() - before > MAX_DICTIONARY || !is_shallow(arg, &mut vec![]) {
                    return None;
                }
                positions |= 1 << index;
            }
        }
        let is_function = params.len().max(args.len()) > positions.count_ones() as usize;
        (positions != 0 && (is_function || is_lifted)).then_some((instances, positions))
    }

    /// A copy of `template` with the dictionaries in place of their parameters, if the budget allows.
    fn instantiate(&mut self, template: Expr<'a>, args: &[Expr<'a>], positions: u64) -> Option<Expr<'a>> {
        self.state.spent += size::size_within(template, self.budget.checked_sub(self.state.spent)?)?;
        let (params, body) = template.lambdas();
        let fixed = params.iter().zip(args).enumerate().filter(|(index, _)| is_fixed(positions, *index));
        let mut substitution = fixed.map(|(_, (param, &arg))| (param.var, arg)).collect();
        let arena = self.globals.arena;
        Some(term::copy(arena, arena.lam(&without(params, positions), body), &mut substitution))
    }

    fn call(&mut self, function: Expr<'a>, args: &[Expr<'a>], is_lifted: bool) -> Option<Expr<'a>> {
        let (copy, positions) = match *function {
            Node::Global(name) => self.global(name, args, is_lifted)?,
            Node::Var(var) => self.local(var, args, is_lifted)?,
            _ => return None,
        };
        Some(self.globals.arena.app(copy, &without(args, positions)))
    }

    fn local(&mut self, var: Var, args: &[Expr<'a>], is_lifted: bool) -> Option<(Expr<'a>, u64)> {
        let arena = self.globals.arena;
        let function = self.locals.get(&var)?;
        let Binding { binder, rhs } = function.binding;
        let key = self.key(rhs, args, is_lifted)?;
        let positions = key.1;
        // The copy stays a function: the dictionaries may suit its free variables only at this call.
        let needs_token = without(rhs.lambdas().0, positions).is_empty();
        let token = needs_token.then(|| arena.lit(Literal::Void(Rep::Token)));
        if let Some(&copy) = function.made.get(&key) {
            return Some((arena.app(arena.var(copy), token.as_slice()), positions));
        }
        let binder = Binder { signature: None, ..arena.rebind(&binder) };
        let param = needs_token.then(|| temporary!(arena, "void", Rep::Token));
        let rhs = arena.lam(param.as_slice(), self.instantiate(rhs, args, positions)?);
        let function = self.locals.get_mut(&var)?;
        function.made.insert(key, binder.var);
        function.waiting.push(Binding { binder, rhs });
        self.found_local = true;
        Some((arena.app(arena.var(binder.var), token.as_slice()), positions))
    }

    fn global(&mut self, name: Name, args: &[Expr<'a>], is_lifted: bool) -> Option<(Expr<'a>, u64)> {
        let arena = self.globals.arena;
        let global = self.globals.get(name);
        let Inline { kind, activation } = global.info.inline;
        // A function that waits for its rules must keep its name until then.
        let has_pending_rule = |rule: &&Rule| {
            rule.activation != Activation::Never && self.phase == Phase::Gentle && !is_specialisation(rule)
        };
        let is_imported = name.module() != self.globals.module;
        let is_ready = match activation {
            _ if is_imported && !self.globals.switches.has(Switch::CrossModuleSpecialise) => false,
            Activation::Never => !is_imported,
            Activation::From(phase) => phase >= 2 || activation.is_active(self.phase),
            _ => true,
        };
        let template = global.info.template.filter(|_| is_ready && !global.rules.iter().any(has_pending_rule))?;
        let key = self.key(template, args, is_lifted)?;
        let positions = key.1;
        let entry = (name, key);
        if let Some(&copy) = self.state.made.get(&entry) {
            return Some((arena.global(copy), positions));
        }
        // Only leading dictionaries can be told to importers by a rule with no variables.
        let leading = &args[..positions.trailing_ones() as usize];
        let is_leading = leading.len() == positions.count_ones() as usize;
        let is_made = |rule: &&&Rule<'a>| {
            let same_args =
                rule.args.len() == leading.len() && rule.args.iter().zip(leading).all(|(a, b)| term::same(a, b));
            rule.activation == Activation::Never && rule.name.as_str() == RULE_NAME && same_args
        };
        if let Some(rule) = global.rules.iter().filter(|_| is_leading).find(is_made) {
            return Some((rule.rhs, positions));
        }
        let rhs = self.instantiate(template, args, positions)?;
        let copy = self.globals.fresh_name("$s", name.symbol());
        let inline = match kind {
            InlineKind::Always(arity) => {
                Inline { kind: InlineKind::Always(arity.saturating_sub(positions.count_ones() as u16)), activation }
            }
            _ if activation == Activation::Never => Inline { activation, ..Inline::default() },
            _ => Inline::default(),
        };
        self.state.made.insert(entry, copy);
        self.copies.push(TopBinding { inline, ..TopBinding::new(copy, rhs) });
        if is_leading {
            let (activation, args, rhs) = (Activation::Never, arena.slice(leading), arena.global(copy));
            self.rules.insert(copy, Rule { name: RULE_NAME.into(), activation, head: name, binders: &[], args, rhs });
        }
        Some((arena.global(copy), positions))
    }
}

fn without<T: Copy>(items: &[T], positions: u64) -> Vec<T> {
    items.iter().enumerate().filter(|(index, _)| !is_fixed(positions, *index)).map(|(_, &item)| item).collect()
}
