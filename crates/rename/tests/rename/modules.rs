//! Imports and exports.

use crate::renamed;
use insta::assert_snapshot;

const A: &str = "module A (T(..), U, C(..), x, y, old) where
data T = T1 { field :: () } | T2
data U = U
class C a where method :: a
x = x; y = y; old = old
{-# DEPRECATED old \"use x\" #-}
";

const B: &str = "module B (x, A.y) where
import qualified A
x = x
";

#[test]
fn import_lists_qualifiers_and_re_exports() {
    assert_snapshot!(renamed(&[
        A,
        B,
        "module M (module M, module Q, Q.C(method)) where
import A (T(T1), y, old)
import qualified A as Q hiding (T2, absent)
import B
instance Q.C T where method = T1 { Q.field = (x, y, Q.x, old) }
z = M.z
"
    ]));
}

#[test]
fn names_that_an_import_does_not_give() {
    assert_snapshot!(renamed(&[A, "module M where\nimport A (U(U), T1, methd, x)"]));
    assert_snapshot!(renamed(&[
        A,
        B,
        "module M (A.x, absent) where
import A hiding (T2)
import B
import qualified A as Q
f = (x, T2, N.y, Q.feld)
"
    ]));
}

#[test]
fn duplicate_fields_are_told_apart_by_constructor_or_by_each_other() {
    assert_snapshot!(renamed(&["{-# LANGUAGE DuplicateRecordFields #-}
module M (S(..), T(b)) where
data S = S { a :: () }
data T = T { a, b :: () }
f S { a = x } t = t { a = x, b = x }
"]));
}

#[test]
fn a_pattern_synonym_may_be_bundled() {
    let bundler = "{-# LANGUAGE PatternSynonyms #-}\nmodule P (T(.., P)) where\ndata T = T\npattern P = T";
    assert_snapshot!(renamed(&[bundler, "module M where\nimport P (T(..))\nf P = T"]));
}

#[test]
fn exports_that_are_wrong() {
    assert_snapshot!(renamed(&[A, B, "module M (A.x, B.x, module Z, T(method)) where\nimport A\nimport B\n"]));
}
