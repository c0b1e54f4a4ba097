-- Nested updates through the getField and setField that are in scope.
{-# LANGUAGE AllowAmbiguousTypes, DataKinds, FunctionalDependencies, RebindableSyntax #-}
{-# LANGUAGE OverloadedRecordDot, OverloadedRecordUpdate #-}
module Main (main) where

import Prelude

class Field x r a | x r -> a where
  getField :: r -> a
  setField :: r -> a -> r

instance Field "first" (a, b) a where
  getField = fst
  setField (_, b) a = (a, b)

instance Field "second" (a, b) b where
  getField = snd
  setField (a, _) b = (a, b)

main :: IO ()
main = do
  let nested = (('a', True), "text")
  print nested.first.second
  print nested{first.second = False, second = "new"}
