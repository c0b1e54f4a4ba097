//! Moves the bodies of static forms to the top level.

// Note [Closed is what can be moved]
// In `f n = let k = 2 in static (* k)`, the body needs `k`, whose definition needs nothing of `f`, so both move.
// A body that leads to a parameter or a pattern's variable cannot. Dictionaries are variables here, so the same test
// refuses a body that needs a constraint of `f`.

use crate::known;
use rhc_core::{Arena, Binder, Binding, Expr, Literal, Node, Program, Rep, TopBinding, Var};
use rhc_span::{Diagnostic, Name, Namespace, Span, codec::fingerprint};
use rhc_syntax::Source;
use rustc_hash::{FxHashMap, FxHashSet};

/// The halves of the key of the static pointer with this name. Every build of one source gives the same.
pub fn static_key(name: Name) -> [u64; 2] {
    let parts = [name.module().unit(), name.module().name(), name.symbol()].map(|part| part.as_str());
    [0u8, 1].map(|half| fingerprint(&(half, parts)))
}

/// Gives the static pointers that are now defined. See Note [Closed is what can be moved].
pub fn hoist_static_forms(
    program: &mut Program,
    forms: &[(Name, Span)],
    source: &Source,
) -> Result<Vec<Name>, Diagnostic> {
    if forms.is_empty() {
        return Ok(Vec::new());
    }
    let (forms, (moved, made, pointers)) = (forms.iter().copied().collect(), Default::default());
    let mut hoister = Hoister { arena: program.arena, source, forms, moved, made, pointers };
    for binding in &mut program.bindings {
        if hoister.survey(binding.rhs)? {
            binding.rhs = hoister.rewrite(binding.rhs);
        }
    }
    // A rule need never fire, and its static form would have no place in the table.
    program.rules.retain(|rule| rule.args.iter().chain([&rule.rhs]).all(|part| hoister.forms_in(part).is_empty()));
    program.bindings.append(&mut hoister.made);
    let mut pointers: Vec<_> = hoister.pointers.into_iter().collect();
    pointers.sort_unstable();
    Ok(pointers)
}

struct Hoister<'a, 's> {
    arena: &'a Arena,
    source: &'s Source,
    forms: FxHashMap<Name, Span>,
    /// The variables that become top-level names.
    moved: FxHashMap<Var, Name>,
    made: Vec<TopBinding<'a>>,
    pointers: FxHashSet<Name>,
}

fn free_variables(expr: Expr) -> Vec<Var> {
    let (mut bound, mut mentioned) = (FxHashSet::default(), Vec::new());
    expr.for_each_node(&mut |node| match *node {
        Node::Var(var) => mentioned.push(var),
        _ => node.for_each_binder(|binder| _ = bound.insert(binder.var)),
    });
    mentioned.retain(|var| !bound.contains(var));
    mentioned
}

fn not_closed(binder: &Binder, span: Span) -> Diagnostic {
    let (code, what) = match binder.is_dictionary {
        true => (39999, "a constraint from the code around it"),
        false => (88431, "a variable that is not closed"),
    };
    let error = Diagnostic::error(span, format!("this static form uses {what}"));
    error.code(code).hint("it may use only top-level names, and `let` variables that themselves use no others")
}

impl<'a> Hoister<'a, '_> {
    /// The name and body of a static form, and the arguments that follow it.
    fn as_form(&self, expr: Expr<'a>) -> Option<(Name, Expr<'a>, &'a [Expr<'a>])> {
        let (&Node::Global(name), [body, rest @ ..]) = expr.spine() else { return None };
        self.forms.contains_key(&name).then_some((name, *body, rest))
    }

    fn forms_in(&self, expr: Expr<'a>) -> Vec<(Name, Expr<'a>)> {
        let mut found = Vec::new();
        expr.for_each_node(&mut |node| found.extend(self.as_form(node).map(|(name, body, _)| (name, body))));
        found
    }

    /// Finds what must move out of a top-level binding, and gives whether anything does.
    fn survey(&mut self, rhs: Expr<'a>) -> Result<bool, Diagnostic> {
        let (forms, mut binders, mut lets) = (self.forms_in(rhs), FxHashMap::default(), FxHashMap::default());
        rhs.for_each_node(&mut |node| {
            node.for_each_binder(|binder| _ = binders.insert(binder.var, binder));
            lets.extend(bindings_of(node).iter().map(|binding| (binding.binder.var, binding.rhs)));
        });
        for &(form, body) in &forms {
            let mut waiting = free_variables(body);
            while let Some(var) = waiting.pop() {
                if !self.moved.contains_key(&var) {
                    waiting.extend(free_variables(
                        lets.get(&var).ok_or_else(|| not_closed(binders[&var], self.forms[&form]))?,
                    ));
                    let symbol = format!("$closed{}", self.moved.len());
                    self.moved.insert(var, Name::new(form.module(), Namespace::Value, symbol.as_str().into()));
                }
            }
        }
        Ok(!forms.is_empty())
    }

    fn rewrite(&mut self, expr: Expr<'a>) -> Expr<'a> {
        let arena = self.arena;
        if let Some((name, body, rest)) = self.as_form(expr) {
            let body = self.rewrite(body);
            if self.pointers.insert(name) {
                self.made.push(TopBinding { is_exported: true, ..TopBinding::new(name, self.pointer(name, body)) });
            }
            return arena.app(arena.global(name), arena.collect(rest.iter().map(|arg| self.rewrite(arg))));
        }
        let expr = expr.map_children(arena, |child| self.rewrite(child));
        let (moving, staying): (Vec<Binding>, Vec<Binding>) =
            bindings_of(expr).iter().partition(|binding| self.moved.contains_key(&binding.binder.var));
        let top = |it: &Binding<'a>| TopBinding {
            inline: it.binder.inline,
            ..TopBinding::new(self.moved[&it.binder.var], it.rhs)
        };
        self.made.extend(moving.iter().map(top));
        match *expr {
            Node::Var(var) => self.moved.get(&var).map_or(expr, |&name| arena.global(name)),
            Node::Let(_, body) | Node::LetRec(_, body) if !moving.is_empty() => arena.let_rec(&staying, body),
            _ => expr,
        }
    }

    fn pointer(&self, name: Name, body: Expr<'a>) -> Expr<'a> {
        let (arena, module, place) = (self.arena, name.module(), self.source.position(self.forms[&name].start));
        let key = static_key(name).map(|half| Literal::Integer(half as i64, Rep::Word));
        let names = [module.unit(), module.name()].map(|it| Literal::Bytes(it.as_str().as_bytes()));
        let place = [place.line, place.column].map(|it| Literal::int(it.into()));
        let literals = key.into_iter().chain(names).chain(place).map(|literal| arena.lit(literal));
        arena.app(arena.global(known::make_static()), &literals.chain([body]).collect::<Vec<_>>())
    }
}

fn bindings_of<'a>(expr: Expr<'a>) -> &'a [Binding<'a>] {
    match *expr {
        Node::Let(binding, _) => std::slice::from_ref(binding),
        Node::LetRec(bindings, _) => bindings,
        _ => &[],
    }
}
