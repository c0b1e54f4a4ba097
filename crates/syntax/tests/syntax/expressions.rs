//! Expressions, patterns and literals.

use crate::parsed;
use insta::assert_snapshot;

#[test]
fn literals() {
    assert_snapshot!(parsed(
        r##"{-# LANGUAGE MagicHash, NumDecimals #-}
a = [0x1F, 0o17, 0b11, 1_000, 1.5e-3, 1e3, 0x1.8p1, 123456789012345678901234567890, 1e1000000000]
b = ['a', '\'', '\n', '\SOH', '\^A', '\x41', '\1114111', 'λ']
c = "\SO\&H\1234\&5 gap\
    \here"
d = f 1# -1# 2## 1.5# 1.5## 'c'# "s\255"# (x-1#)
e = [1..2]
"##
    ));
}

#[test]
fn spaces_decide_what_an_operator_is() {
    assert_snapshot!(parsed(
        "f !x ~y z@_ = g @Int x\nf ! x = 1\nf!y = 2\na --> b = a --| b -- comment\nh = ((M..), M.x.y)"
    ));
}

#[test]
fn sections_tuples_and_lists() {
    assert_snapshot!(parsed(
        "{-# LANGUAGE UnboxedTuples, ParallelListComp #-}
a = ((- 1), (+ 1), (1 -), (`f` x), (-), (,), (,1,), (), [])
b = (# (# #), (# x #), (# | y | #) #)
c = ([1 ..], [1, 2 .. 9], [x | x <- xs, p x | let y = 1])
"
    ));
}

#[test]
fn patterns_and_left_sides() {
    assert_snapshot!(parsed(
        "{-# LANGUAGE ViewPatterns, RecordWildCards, NPlusKPatterns #-}
(f . g) x = f (g x)
x:xs +++ -1 = xs
p (n+1) (g -> Just y) R {a, b = 2, ..} (C @t z) (w :: Int) = y
(u, v) | c = 1
!s = 2
"
    ));
}

#[test]
fn block_extensions() {
    assert_snapshot!(parsed(
        r"{-# LANGUAGE LambdaCase, BlockArguments, RecursiveDo, QualifiedDo, Arrows, TransformListComp #-}
a = f do x
   \case {}
b = \cases | c -> 1
c = M.mdo { rec { x <- y }; z }
d = proc x -> do { y <- f -< x; (| g (y >- h) |) }
e = [x | x <- xs, then group by x using g, then take 1]
"
    ));
}

#[test]
fn records_labels_and_quotations() {
    assert_snapshot!(parsed(
        "{-# LANGUAGE OverloadedRecordDot, OverloadedLabels, ImplicitParams, TemplateHaskell, QuasiQuotes #-}
a = f r.x.y (.z) (g . h) r { x = 1 } #l
b = let ?p = 1 in ?p
c = ([| $x $ y |], [t| Int |], [d| z = 1 |], 'f, ''T, [q|text | more|])
"
    ));
}
