//! Trees survive their journey as bytes, and damaged bytes are refused.

use fastrand::Rng;
use rhc_quote::Tree;
use rhc_syntax::ast::IBig;

fn random(rng: &mut Rng, depth: u32) -> Tree {
    let several = |rng: &mut Rng| (0..rng.usize(..4)).map(|_| random(rng, depth - 1)).collect();
    match rng.u8(..if depth == 0 { 4 } else { 6 }) {
        0 => Tree::String((0..rng.usize(..200)).map(|_| rng.u32(..0x11_0000)).collect()),
        1 => Tree::Char(rng.u32(..0x11_0000)),
        2 => Tree::Integer(IBig::from(rng.i128(..)) << rng.usize(..100)),
        3 => Tree::Bytes((0..rng.usize(..200)).map(|_| rng.u8(..)).collect()),
        4 => Tree::List(several(rng)),
        _ => Tree::Con(["AppE", "(,)", ":|"][rng.usize(..3)], several(rng)),
    }
}

#[test]
fn decoding_undoes_encoding() {
    for seed in 0..300 {
        let tree = random(&mut Rng::with_seed(seed), 4);
        let bytes = tree.encode();
        assert_eq!(Tree::decode(&bytes[..bytes.len() - 1]), None, "seed {seed}");
        assert_eq!(Tree::decode(&bytes), Some(tree), "seed {seed}");
    }
}

#[test]
fn a_long_list_needs_no_recursion() {
    let list: Tree = (0..200_000).map(Tree::Char).collect();
    assert_eq!(Tree::decode(&list.encode()), Some(list));
}
