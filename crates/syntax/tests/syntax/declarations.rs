//! Headers, types, classes and pragmas.

use crate::parsed;
use insta::assert_snapshot;

#[test]
fn header() {
    assert_snapshot!(parsed(
        r#"{-# LANGUAGE PatternSynonyms, ExplicitNamespaces, PackageImports #-}
module A.B (module A.B, T(.., P), type (+), pattern Q, C(m, (<+>)), M.x,) where
import {-# SOURCE #-} qualified "base" C as D hiding (T(..))
import E qualified ()
"#
    ));
}

#[test]
fn data_types() {
    assert_snapshot!(parsed(
        "{-# LANGUAGE DerivingVia, LinearTypes #-}
data T a = A {-# UNPACK #-} !Int a | Maybe a :+ ![a] | forall b. Show b => R { x, y :: !b } deriving (Eq) deriving Ord via U
newtype (f :. g) a = C (f (g a))
data G :: * -> * where
  D, E :: forall a. Eq a => !a %1 -> a -> G a
  F :: { z :: Int } -> G Int
deriving stock instance Show (G a)
"
    ));
}

#[test]
fn classes_and_families() {
    assert_snapshot!(parsed(
        "{-# LANGUAGE TypeFamilyDependencies, FunctionalDependencies, DefaultSignatures, DataKinds, RoleAnnotations #-}
type C :: forall k -> k -> Constraint
class (A a, B b) => C a b | a -> b where
  type F a = r | r -> a
  type G a :: *
  type G a = Int
  data D a
  m :: a
  default m :: Eq a => a
  {-# MINIMAL m | (n, o) #-}
instance {-# OVERLAPPING #-} C Int b where
  type F Int = '[ 'A, 1, \"s\"]
  newtype D Int = N Int
type family a + b where
  forall b. 'Z + b = b ': '(b, b)
type role T nominal _
"
    ));
}

#[test]
fn pragmas_synonyms_and_foreign_declarations() {
    assert_snapshot!(parsed(
        r#"{-# LANGUAGE PatternSynonyms #-}
{-# RULES
"one" [~1] forall f (g :: forall b. b). h f g = f
"two" forall a. forall x. k @a x = x
#-}
{-# inline conlike [0] f #-}
{-# SPECIALISE INLINE f :: Int, Bool #-}
{-# UNKNOWN is a comment #-}
{-# DEPRECATED f, T ["a", "b"] #-}
infixr 5 +++, `f`
pattern P :: Int
pattern a :> b <- (a, b) where a :> b = (a, b)
pattern R {x, y} = (x, y)
foreign import ccall unsafe "static math.h &sin" s :: FunPtr a
foreign import ccall safe :: Int
default (Int)
"#
    ));
}
