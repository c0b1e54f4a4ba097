-- | Pretty printing of documents that carry annotations.
module Text.PrettyPrint.Annotated (module Exported) where

import Text.PrettyPrint.Annotated.HughesPJ as Exported hiding
  ( AnnotDetails (..), first, maybeBraces, maybeBrackets, maybeDoubleQuotes, maybeParens, maybeQuotes, reduceDoc
  , renderDecorated, renderDecoratedM
  )
