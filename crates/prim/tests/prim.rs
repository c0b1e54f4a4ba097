//! The primop table is consistent, and constants fold as the machine computes.

use rhc_prim::{PrimOp, Rep, module_source};

fn op(name: &str) -> PrimOp {
    PrimOp::from_name(name).unwrap()
}

fn fold(name: &str, operands: &[i64]) -> Option<i64> {
    let operands: Vec<u64> = operands.iter().map(|&n| n as u64).collect();
    op(name).meaning()?.evaluate(&operands).map(|bits| bits as i64)
}

#[test]
fn names_are_unique() {
    for &primop in PrimOp::all() {
        assert_eq!(op(primop.name()), primop);
    }
}

#[test]
fn representations_come_from_types() {
    assert_eq!(op("catch#").info().arguments, [Some(Rep::Lifted), Some(Rep::Lifted), Some(Rep::State)]);
    assert_eq!(op("raiseDivZero#").info().arguments, [Some(Rep::tuple(&[]))]);
    assert_eq!(op("newByteArray#").info().result, Some(Rep::tuple(&[Rep::State, Rep::Unlifted])));
    assert_eq!(["coerce", "runRW#", "oneShot", "proxy#"].map(|name| op(name).arity()), [1, 1, 1, 0]);
}

#[test]
fn source_quantifies_over_representations() {
    let expected = "raise# :: forall {rv :: Levity} {rp :: RuntimeRep} \
                    (v :: TYPE (BoxedRep rv)) (p :: TYPE rp). v -> p\n";
    assert!(module_source().contains(expected));
}

#[test]
fn folding_wraps_and_refuses_traps() {
    assert_eq!(fold("plusInt8#", &[127, 1]), Some(-128));
    assert_eq!(fold("uncheckedShiftRLInt8#", &[-1, 4]), Some(15));
    assert_eq!(fold("ltWord#", &[1, -1]), Some(1));
    assert_eq!(fold("narrow8Word#", &[-1]), Some(255));
    assert_eq!(fold("quotInt#", &[1, 0]), None);
    assert_eq!(fold("uncheckedIShiftL#", &[1, 64]), None);
    assert_eq!(fold("double2Int#", &[(-2.9f64).to_bits() as i64]), Some(-2));
    assert_eq!(fold("double2Int#", &[1e30f64.to_bits() as i64]), None);
}
