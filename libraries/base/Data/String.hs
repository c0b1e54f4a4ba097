{-# LANGUAGE GADTs #-}

-- | Strings, and the class behind overloaded string literals.
module Data.String (String, IsString (..), lines, words, unlines, unwords) where

import GHC.Base
import GHC.List
import GHC.Unicode (isSpace)

-- | Types that a string literal may have.
class IsString a where
  fromString :: String -> a

instance a ~ Char => IsString [a] where
  fromString text = text

-- | Splits text at newlines. A newline at the end starts no further line.
lines :: String -> [String]
lines [] = []
-- Both parts are selections from one pair, so that the collector can free a long line as it is read.
lines text = let (line, others) = firstLine text in line : others

firstLine :: String -> (String, [String])
firstLine [] = ([], [])
firstLine ('\n' : rest) = ([], lines rest)
firstLine (c : cs) = let (line, others) = firstLine cs in (c : line, others)

-- | Splits text at white space.
words :: String -> [String]
words [] = []
words (c : cs)
  | isSpace c = words cs
  | otherwise = let (word, others) = firstWord cs in (c : word) : others

firstWord :: String -> (String, [String])
firstWord [] = ([], [])
firstWord (c : cs)
  | isSpace c = ([], words cs)
  | otherwise = let (word, others) = firstWord cs in (c : word, others)

-- | Joins lines, with a newline after each.
unlines :: [String] -> String
unlines [] = []
unlines (line : others) = go line
  where
    go [] = '\n' : unlines others
    go (c : cs) = c : go cs

-- | Joins words with spaces.
unwords :: [String] -> String
unwords [] = []
unwords (first : others) = first ++ concatMap (' ' :) others
