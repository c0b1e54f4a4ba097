//! Small Core programs become the STG that they should.

use insta::assert_snapshot;
use rhc_core::{
    Alt, Arena, Binder, Binding, ConKind, DataCon, Expr, Field, Literal, Node, Pattern, Program, TopBinding,
};
use rhc_prim::{Rep, Reps};
use rhc_span::{Module, Name, Namespace};

fn name(text: &str) -> Name {
    Name::new(Module::named("main", "M"), Namespace::Value, text.into())
}

fn binders<'a, const N: usize>(arena: &'a Arena, all: [(&str, Rep); N]) -> [(Binder<'a>, Expr<'a>); N] {
    all.map(|(text, rep)| arena.binder(text.into(), rep)).map(|binder| (binder, arena.var(binder.var)))
}

fn constructor<'a>(arena: &'a Arena, text: &str, fields: &[(Rep, bool)]) -> &'a DataCon<'a> {
    let fields = arena.collect(fields.iter().map(|&(rep, is_strict)| Field { rep, is_strict, is_dictionary: false }));
    arena.alloc(DataCon { name: name(text), tag: 0, family_size: 1, fields, kind: ConKind::Data })
}

fn stg<'a>(arena: &'a Arena, bindings: &[(&str, Expr<'a>)]) -> String {
    let export = |&(text, rhs)| TopBinding { is_exported: true, ..TopBinding::new(name(text), rhs) };
    let bindings = bindings.iter().map(export).collect();
    let core = Program {
        arena,
        module: name("").module(),
        bindings,
        constructors: Vec::new(),
        rules: Vec::new(),
        specialisations: Vec::new(),
    };
    rhc_core::lint(&core).unwrap();
    let mut program = rhc_stg::prep(&core, &|_| None);
    rhc_stg::run(&mut program, &rhc_stg::plan(true));
    rhc_stg::lint(&program).unwrap();
    program.to_string()
}

#[test]
fn sums_share_slots() {
    let arena = &Arena::default();
    let pair = Rep::tuple(&[Rep::Double, Rep::Lifted]);
    let alternatives = Reps::new(&[Rep::Lifted, pair]);
    let sum = Rep::Sum(alternatives);
    let [s, whole, x, both, token] =
        binders(arena, [("s", sum), ("whole", sum), ("x", Rep::Lifted), ("both", pair), ("token", Rep::State)]);
    let alts = [
        Alt {
            pattern: Pattern::Sum(0),
            binders: arena.slice(&[x.0]),
            rhs: arena.alloc(Node::Sum(0, alternatives, x.1)),
        },
        Alt {
            pattern: Pattern::Sum(1),
            binders: arena.slice(&[both.0]),
            rhs: arena.alloc(Node::Sum(1, alternatives, both.1)),
        },
    ];
    assert_snapshot!(stg(arena, &[("f", arena.lam(&[s.0, token.0], arena.case(s.1, whole.0, &alts)))]));
}

#[test]
fn constant_data_is_static_and_cafs_are_found() {
    let arena = &Arena::default();
    let boxed = constructor(arena, "Box", &[(Rep::Int, false)]);
    let pair = constructor(arena, "Pair", &[(Rep::Lifted, true), (Rep::Lifted, false)]);
    let one = arena.con(boxed, &[arena.lit(Literal::int(1))]);
    let [x, y] = binders(arena, [("x", Rep::Lifted), ("y", Rep::Lifted)]);
    let bindings = [
        ("wrap", arena.lam(&[x.0], arena.con(pair, &[one, x.1]))),
        ("table", arena.con(pair, &[one, arena.app(arena.global(name("wrap")), &[one])])),
        ("synonym", arena.global(name("table"))),
        ("user", arena.lam(&[y.0], arena.global(name("synonym")))),
    ];
    assert_snapshot!(stg(arena, &bindings));
}

#[test]
fn an_evaluated_variable_is_not_evaluated_again() {
    let arena = &Arena::default();
    let strict = constructor(arena, "Strict", &[(Rep::Lifted, true)]);
    let [x, value, f] = binders(arena, [("x", Rep::Lifted), ("value", Rep::Lifted), ("f", Rep::Lifted)]);
    let body = arena.eval(x.1, value.0, arena.app(f.1, &[arena.con(strict, &[x.1]), arena.app(f.1, &[x.1])]));
    assert_snapshot!(stg(arena, &[("g", arena.lam(&[f.0, x.0], body))]));
}

#[test]
fn a_function_is_lifted_unless_it_escapes() {
    let arena = &Arena::default();
    let with_local = |escapes: bool| {
        let [free, go, x, result] = binders(arena, ["free", "go", "x", "result"].map(|text| (text, Rep::Lifted)));
        let rhs = arena.lam(&[x.0], arena.eval(arena.app(free.1, &[x.1]), result.0, arena.app(go.1, &[result.1])));
        let body = if escapes { go.1 } else { arena.app(go.1, &[arena.global(name("lifted"))]) };
        arena.lam(&[free.0], arena.let_rec(&[Binding { binder: go.0, rhs }], body))
    };
    assert_snapshot!(stg(arena, &[("lifted", with_local(false)), ("kept", with_local(true))]));
}
