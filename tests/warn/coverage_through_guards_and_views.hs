-- What guards, views and refinements reveal reaches the later clauses, so `final` and `whole` cannot fail.
{-# LANGUAGE GADTs, PatternSynonyms, ViewPatterns #-}
module Main (main, Tag (..), Other (..), final, whole, joint, pattern Whole', pattern Truth', named, nested, short) where

data Tag a where
  Whole :: Tag Int
  Truth :: Tag Bool

data Other a where
  Number :: Other Int
  Letter :: Other Char

final :: [a] -> Maybe a
final (reverse -> []) = Nothing
final (reverse -> x : _) = Just x

whole :: Tag Int -> ()
whole tag | Whole <- id tag = ()

joint :: Tag a -> Other a -> ()
joint Whole Number = ()

pattern Whole' :: () => a ~ Int => Tag a
pattern Whole' = Whole

pattern Truth' :: () => a ~ Bool => Tag a
pattern Truth' = Truth

{-# COMPLETE Whole', Truth' #-}

named :: Tag Int -> Tag a -> ()
named Whole' Whole' = ()

nested :: Maybe (Either () [a]) -> ()
nested (Just (Right (_ : _))) = ()

short :: [a] -> Bool -> ()
short [] True = ()
short [_, _] _ = ()

main :: IO ()
main = pure ()
