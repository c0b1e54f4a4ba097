-- | Command-line arguments kept in files, and named as @\@file@.
module GHC.ResponseFile (getArgsWithResponseFiles, unescapeArgs, escapeArgs, expandResponse) where

import Data.Char (isSpace)
import Prelude
import System.Environment
import System.Exit
import System.IO.Error

-- | The program's arguments, after 'expandResponse'.
getArgsWithResponseFiles :: IO [String]
getArgsWithResponseFiles = getArgs >>= expandResponse

-- | Replaces each @\@file@ with the arguments in the file. Exits if one cannot be read.
expandResponse :: [String] -> IO [String]
expandResponse = fmap concat . mapM expand
  where
    expand ('@' : path) = unescapeArgs <$> readFile path `catchIOError` unreadable
    expand argument = pure [argument]
    unreadable problem = die ("Error reading response file: " ++ show problem)

-- | Splits at white space that is neither quoted nor after a backslash. Empty arguments are dropped.
unescapeArgs :: String -> [String]
unescapeArgs = filter (not . null) . go Nothing ""
  where
    go _ word [] = [reverse word]
    go quote word ('\\' : rest) = go quote (take 1 rest ++ word) (drop 1 rest)
    go (Just quote) word (c : rest) = if c == quote then go Nothing word rest else go (Just quote) (c : word) rest
    go Nothing word (c : rest)
      | c `elem` "'\"" = go (Just c) word rest
      | isSpace c = reverse word : go Nothing "" rest
      | otherwise = go Nothing (c : word) rest

-- | One argument to a line, in the form that 'unescapeArgs' reads.
escapeArgs :: [String] -> String
escapeArgs = unlines . map (concatMap (\c -> ['\\' | isSpace c || c `elem` "\\'\""] ++ [c]))
