//! Warnings about unused and shadowed names.

use crate::outcome;
use insta::assert_snapshot;

const UNUSED: &[&str] = &[
    "unused-imports",
    "unused-top-binds",
    "unused-local-binds",
    "unused-matches",
    "unused-record-wildcards",
    "name-shadowing",
];
const LIBRARY: &str = "module A where\ndata T = T1 | T2\nx = x\ny = y";

#[test]
fn imports() {
    let text = "module M (f, A.y) where
import A (x, T(T1, T2))
import qualified A as Idle
import qualified A (y)
import A ()
f = T1
";
    assert_snapshot!(outcome(&[LIBRARY, text], UNUSED));
}

#[test]
fn bindings() {
    let text = "{-# LANGUAGE RecordWildCards #-}
module M (f, R(..)) where
import A (x)
data R = R { a :: () } | Other
data Idle = Idle
f R {..} unused _meant = let { loop = loop; kept = x } in \\x -> (kept, x)
idle = onlyFromIdle
onlyFromIdle = idle
_meant = fromMeant
fromMeant = f
";
    assert_snapshot!(outcome(&[LIBRARY, text], UNUSED));
}
