//! `SPECIALISE` pragmas: each becomes a copy of its function, and a rule that sends calls there.

// Note [A specialisation is true of any arguments]
// `{-# SPECIALISE f :: Ord a => [a] -> Int #-}` becomes
//     $sf = \d -> (the right-hand side of f) ($fOrdList d) $fNumInt
//     rule  forall d. f ($fOrdList d) $fNumInt = $sf d
// The rule only unfolds `f`, so it needs no types to be sound. It also catches the copy's own recursive calls.

use crate::globals::Globals;
use crate::term::{self, temporary};
use rhc_core::{
    Activation, Arena, Binder, Expr, Inline, InlineKind, Node, Program, Rep, Rule, Specialisation, TopBinding,
};
use rustc_hash::FxHashMap;

const RULE_PREFIX: &str = "SPECIALISE ";

pub fn is_specialisation(rule: &Rule) -> bool {
    rule.name.as_str().starts_with(RULE_PREFIX)
}

/// See Note [A specialisation is true of any arguments].
pub fn make<'a>(program: &mut Program<'a>, globals: &Globals<'a, '_>) {
    if program.specialisations.is_empty() {
        return;
    }
    let arena = program.arena;
    let own: FxHashMap<_, _> = program.bindings.iter().map(|it| (it.name, (it.rhs, it.inline))).collect();
    for request in std::mem::take(&mut program.specialisations) {
        let Specialisation { function, dictionaries, .. } = request;
        let imported = || globals.info(function).template.map(|rhs| (rhs, globals.info(function).inline));
        let Some((rhs, inline)) = own.get(&function).copied().or_else(imported) else { continue };
        if inline.kind == InlineKind::Opaque {
            continue;
        }
        let (mut binders, params) = (vec![], rhs.lambdas().0);
        let args = arena.collect(dictionaries.iter().enumerate().map(|(index, dictionary)| {
            with_parameters(arena, dictionary, params.get(index).is_none_or(|it| it.is_dictionary), &mut binders)
        }));
        let call = arena.lam(&binders, arena.app(term::copy(arena, rhs, &mut FxHashMap::default()), args));
        let name = globals.fresh_name("$spec", function.symbol());
        program.bindings.push(TopBinding {
            inline: pragma_of_copy(&request, inline, binders.len()),
            ..TopBinding::new(name, term::copy(arena, call, &mut FxHashMap::default()))
        });
        // A function that waits for its rules keeps its name until then.
        let inherited = Some(inline.activation).filter(|it| matches!(it, Activation::From(_)));
        program.rules.push(Rule {
            name: format!("{RULE_PREFIX}{}", function.symbol()).as_str().into(),
            activation: request.activation.or(inherited).unwrap_or_default(),
            head: function,
            binders: arena.slice(&binders),
            args,
            rhs: arena.app(arena.global(name), arena.vars(&binders)),
        });
    }
}

/// The dictionary, with a new variable for each part that is left open.
fn with_parameters<'a>(
    arena: &'a Arena,
    dictionary: Expr<'a>,
    is_dictionary: bool,
    binders: &mut Vec<Binder<'a>>,
) -> Expr<'a> {
    let (instance, context) = dictionary.spine();
    if let Node::Unreachable = instance {
        let binder = Binder { is_dictionary, ..temporary!(arena, "d", Rep::Lifted) };
        binders.push(binder);
        return arena.var(binder.var);
    }
    arena.app(instance, arena.collect(context.iter().map(|part| with_parameters(arena, part, true, binders))))
}

fn pragma_of_copy(request: &Specialisation, original: Inline, open: usize) -> Inline {
    let (inline, replaced) = request.inline.map_or((original, request.dictionaries.len()), |written| (written, 0));
    match inline.kind {
        InlineKind::Always(arity) => {
            Inline { kind: InlineKind::Always((arity + open as u16).saturating_sub(replaced as u16)), ..inline }
        }
        InlineKind::Wrapper => Inline::default(),
        InlineKind::Default | InlineKind::Opaque => inline,
    }
}
