{-# LANGUAGE DataKinds, FunctionalDependencies, TypeFamilyDependencies, UndecidableInstances #-}
{-# LANGUAGE Arrows, GADTs, MagicHash #-}
-- Valid programs whose types follow only from constraints that cannot be solved at first.
import Control.Arrow
import Data.Kind
import Data.Proxy
import GHC.Exts
import GHC.TypeLits

-- Injectivity applies under injectivity.
type family Boxed a = r | r -> a where
  Boxed Int = [Int]
  Boxed [a] = Maybe a

twice :: Boxed (Boxed a) -> Boxed (Boxed a)
twice x = x

-- Only the kind of the argument determines `k`.
type family Single :: k -> Type
type family Unit :: k

class HasUnit k where
  unit :: Single (Unit :: k)

-- The dictionary for `Int` needs itself, once the dependency has been used.
class Next a b | a -> b
instance Next Int Int

class Depth a where
  depth :: a -> Int
instance {-# OVERLAPPING #-} Depth a => Depth [a] where
  depth _ = 1
instance (Next a b, Depth [b]) => Depth a where
  depth _ = 0

-- A family may give an error that nothing ever demands.
type family Refused a where
  Refused a = TypeError (Text "refused")

ignore :: Proxy (Refused Int) -> String
ignore _ = "ignored"

-- A match tells the representation.
type Sort :: forall r. TYPE r -> Type
data Sort a where
  Boxed :: Sort Int
  Raw :: Sort Int#

next :: forall r (a :: TYPE r). Sort a -> a -> a
next Boxed = \n -> n + 1
next Raw = \n -> n +# 2#

-- A command may match a constructor that has a context.
data Shown a = Show a => Shown a

unwrap :: Shown Int -> Int
unwrap = proc shown -> do
  Shown n <- returnA -< shown
  returnA -< n + 1

main :: IO ()
main = print (twice (Just 1 :: Maybe Int), depth (0 :: Int), ignore undefined, next Boxed 1, I# (next Raw 1#), unwrap (Shown 4))
