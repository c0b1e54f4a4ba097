//! Small Core programs become the Cmm that they should.

use insta::assert_snapshot;
use rhc_core::{Arena, Expr, Literal, Program, TopBinding};
use rhc_prim::{PrimOp, Rep};
use rhc_span::{Module, Name, Namespace};

fn name(text: &str) -> Name {
    Name::new(Module::named("main", "M"), Namespace::Value, text.into())
}

fn imported<'a>(arena: &'a Arena, text: &str) -> Expr<'a> {
    arena.global(Name::new(Module::named("main", "Boot"), Namespace::Value, text.into()))
}

fn lowered<'a>(arena: &'a Arena, rhs: Expr<'a>) -> String {
    let bindings = vec![TopBinding::new(name("f"), rhs)];
    let core = Program {
        arena,
        module: name("").module(),
        bindings,
        constructors: Vec::new(),
        rules: Vec::new(),
        specialisations: Vec::new(),
    };
    let mut stg = rhc_stg::prep(&core, &|_| None);
    rhc_stg::run(&mut stg, &rhc_stg::plan(true));
    let cmm = rhc_codegen::generate(&stg, Default::default()).unwrap();
    rhc_cmm::parse(&cmm.to_string()).unwrap();
    let cmm = rhc_cmm::lower(cmm, Default::default()).unwrap();
    rhc_cmm::lint(&cmm).unwrap();
    cmm.to_string()
}

#[test]
fn the_runtime_source_lowers() {
    let program =
        rhc_cmm::lower(rhc_cmm::parse(&rhc_codegen::runtime_source(false)).unwrap(), Default::default()).unwrap();
    rhc_cmm::lint(&program).unwrap();
}

#[test]
fn a_return_point_keeps_only_the_cafs_still_to_be_used() {
    let arena = &Arena::default();
    let step = |rest, caf| arena.eval(imported(arena, caf), arena.binder("value".into(), Rep::Lifted), rest);
    assert_snapshot!(lowered(arena, ["second", "first"].into_iter().fold(imported(arena, "third"), step)));
}

#[test]
fn a_self_tail_call_is_a_loop_with_floats_in_registers() {
    let arena = &Arena::default();
    let [x, half] = ["x", "half"].map(|text| arena.binder(text.into(), Rep::Double));
    let halve = arena
        .prim(PrimOp::from_name("*##").unwrap(), &[arena.var(x.var), arena.lit(Literal::Double(0.5f64.to_bits()))]);
    let body = arena.eval(halve, half, arena.app(arena.global(name("f")), &[arena.var(half.var)]));
    assert_snapshot!(lowered(arena, arena.lam(&[x], body)));
}

#[test]
fn allocations_share_a_check_and_an_unknown_call_tests_the_tag() {
    let arena = &Arena::default();
    let [g, x] = ["g", "x"].map(|text| arena.binder(text.into(), Rep::Lifted));
    let apply = |arg| arena.app(arena.var(g.var), &[arg]);
    assert_snapshot!(lowered(arena, arena.lam(&[g, x], apply(apply(apply(arena.var(x.var)))))));
}
