-- | Writing values as text.
module Text.Show (ShowS, Show (..), shows, showChar, showString, showParen, showListWith) where

import GHC.Show

-- | A list in brackets, given how to show an element.
showListWith :: (a -> ShowS) -> [a] -> ShowS
showListWith = showList__
