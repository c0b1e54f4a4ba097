-- | Pretty printing.
module Text.PrettyPrint (module Exported) where

import Text.PrettyPrint.HughesPJ as Exported hiding
  (first, maybeBraces, maybeBrackets, maybeDoubleQuotes, maybeParens, maybeQuotes, reduceDoc)
