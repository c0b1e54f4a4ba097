{-# LANGUAGE FunctionalDependencies, UndecidableInstances #-}
-- The class is kind-polymorphic and its instance is not, so the dependency must settle the kind of the result.
import Data.Proxy
import Data.Typeable

class Element container element | container -> element
instance Element [a] a

class Inside a b | a -> b where
  inside :: Proxy a -> Proxy b
  inside _ = Proxy
instance Element a (b :: *) => Inside (a :: *) b

main :: IO ()
main = print (typeRep (inside (Proxy :: Proxy [Bool])))
