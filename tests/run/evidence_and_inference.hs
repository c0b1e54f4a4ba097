-- Dictionaries that are recursive, shared, quantified or implicit, and bindings whose types are inferred.
{-# LANGUAGE AllowAmbiguousTypes, ImplicitParams, QuantifiedConstraints, TypeFamilies, UndecidableInstances, NoMonoLocalBinds #-}
module Main (main) where

import Data.Kind
import GHC.Stack

newtype Fix f = Fix (f (Fix f))

instance Show (f (Fix f)) => Show (Fix f) where
  showsPrec d (Fix inner) = showParen (d > 10) (showString "Fix " . showsPrec 11 inner)

-- Each superclass could be taken from the other instance's dictionary, which would loop.
class Named a where name :: a -> String
class Named a => Loud a where loud :: a -> String
class Named a => Quiet a where quiet :: a -> String
instance Named [a] where name _ = "list"
instance Quiet [a] => Loud [a] where loud x = name x ++ "!"
instance Loud [a] => Quiet [a] where quiet x = name x ++ "..."

-- Here the superclass goes through an instance first, and then may use the context's.
newtype Twice f a = Twice (f (f a))
deriving instance Eq (f (f a)) => Eq (Twice f a)
deriving instance Ord (f (f a)) => Ord (Twice f a)

both :: (Loud a, Quiet a) => a -> String
both x = name x ++ loud x ++ quiet x

type Layout = (?indent :: Int, ?mark :: Char)

nest :: Layout => Int -> [String]
nest 0 = []
nest n = (replicate ?indent ' ' ++ [?mark]) : let ?indent = ?indent + 1 in nest (n - 1)

callers :: HasCallStack => [String]
callers = map fst (getCallStack callStack)

outer :: HasCallStack => [String]
outer = let local () = callers in local ()

class (forall a. Show a => Show (f a)) => Container f where
  single :: a -> f a

instance Container Maybe where single = Just

nested :: forall f. Container f => String
nested = show (single (single ()) :: f (f ()))

evens 0 = []
evens n = n : odds (n - 1)
odds 0 = []
odds n = negate n : evens (n - 1)

data Printer = Printer {render :: forall a. Show a => a -> String}

type family Key a :: Type
type family Owner k :: Type
type instance Key Bool = Char
type instance Owner Char = Bool

-- Only the equation for `Key a` can say what `a` is.
fallback :: (Owner (Key a) ~ a, Bounded a, Show a) => Key a -> a
fallback _ = maxBound

main :: IO ()
main = do
  print (Fix (Just (Fix Nothing)))
  putStrLn (both "x")
  print (Twice ["a"] < Twice ["b"])
  let ?indent = 0; ?mark = '*' in mapM_ putStrLn (nest 3)
  print outer
  putStrLn (nested @Maybe)
  print (evens (4 :: Int), odds (3 :: Double))
  let Printer {render = shown} = Printer (\x -> "<" ++ show x ++ ">")
  putStrLn (shown 'a' ++ shown True)
  print (fallback 'k')
