-- Updates that change types, contexts and existential fields, and the selectors of refined records.
{-# LANGUAGE GADTs, PatternSynonyms, TypeFamilies #-}
module Main (main) where

import Control.Exception

data Box a b = Show a => Box {shown :: a, other :: b}
data Hidden = forall s. Show s => Hidden {secret :: s, count :: Int}

data Shape a where
  Circle :: {radius :: Int, tag :: a} -> Shape a
  Square :: Eq a => {radius :: Int, tag :: a} -> Shape a
  Point :: Shape a

type family Unit a
type instance Unit Int = Char
type instance Unit Bool = Char

data Measured a = Measured {unit :: Unit a, amount :: a}

pattern Pair :: a -> b -> (a, b)
pattern Pair {front, back} = (front, back)

describe :: Box a b -> String
describe (Box a _) = show a

reveal :: Hidden -> String
reveal (Hidden s n) = show (s, n)

grow :: Shape a -> Shape a
grow shape = shape {radius = 2 * radius shape}

main :: IO ()
main = do
  putStrLn (describe ((Box 'x' ()) {shown = [True]}))
  putStrLn (reveal ((Hidden 'x' 1) {secret = "new"}) ++ reveal ((Hidden () 1) {count = 2}))
  print (radius (grow (Circle 1 'c')), radius (grow (Square 4 True)))
  let changed = (Measured 'm' (1 :: Int)) {amount = True}
  print (unit changed, amount changed)
  print ((1 :: Int, 'b') {front = "one"}, back ((), 'z'))
  outcome <- try (evaluate ((id Point) {radius = 1} `seq` ()))
  putStrLn (either (\(_ :: SomeException) -> "no such field") show outcome)
