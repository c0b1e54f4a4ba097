//! Scopes, fixities and dependency order within one module.

use crate::renamed;
use insta::assert_snapshot;

#[test]
fn operators_nest_by_fixity() {
    assert_snapshot!(renamed(&["
infixl 6 +; infixl 7 *; infixr 8 ^
(+), (*), (^) :: a
(+) = (+); (*) = (*); (^) = (^)
f a = - a * a + a ^ a ^ a + a
g (a : b : c) = let { infixr 0 +; x + y = x } in a + b * c + a
"]));
}

#[test]
fn operators_that_do_not_mix() {
    assert_snapshot!(renamed(&["
infix 4 ==; infixl 6 +; infixl 7 *
(==) = (==); (+) = (+); (*) = (*)
f a = (a == a == a, a + - a, (a + a *), (+ a + a), (a + a +))
"]));
}

#[test]
fn declarations_come_after_those_that_they_use() {
    assert_snapshot!(renamed(&["
a = b where { x = y; y = c }
b = c
c = b
instance C T where m = m
data T = T U
class C a where m :: a
data U = U
"]));
}

#[test]
fn type_variables_scope_only_from_an_explicit_forall() {
    assert_snapshot!(renamed(&["
f :: forall a. a -> b a
f = f
g :: a -> a
g (x :: b) = (x :: a, x :: b)
"]));
    assert_snapshot!(renamed(&["
{-# LANGUAGE TypeFamilies #-}
f :: forall a. a -> a
f (x :: b) = (x :: a, x :: b, x :: c)
data T (a :: k) where C :: a -> T a
type family F :: k
class K a where
  m :: a -> b
  m = (m :: a)
"]));
}

#[test]
fn wildcards_and_puns_are_expanded() {
    assert_snapshot!(renamed(&["{-# LANGUAGE RecordWildCards #-}
data R = R { a, b, c :: () }
f R {a = (), c, ..} = R {..}
"]));
}

#[test]
fn mdo_ties_the_shortest_knots() {
    assert_snapshot!(renamed(&["{-# LANGUAGE RecursiveDo #-}
f g = mdo { a <- g; b <- g c; c <- g a; let { d = d }; e <- g e; g }
"]));
}

#[test]
fn mistakes_in_one_module() {
    assert_snapshot!(renamed(&["
data T = A | A b
lonely :: T
counter x x = countre
h A = A
h = A
i = do { y <- A }
class C a where m :: a
instance C T where n = A
j = let { k = A; k = A } in Missing
"]));
}

#[test]
fn a_long_chain_of_operators_is_nested_without_recursion() {
    let text = format!("infixr 5 +\na + b = a{}", " + b".repeat(20_000));
    // Dropping the result does recurse.
    let renamer = std::thread::Builder::new().stack_size(64 << 20).spawn(move || renamed(&[&text])).unwrap();
    assert_eq!(renamer.join().unwrap().matches(" M.+ (b_1").count(), 19_999);
}
