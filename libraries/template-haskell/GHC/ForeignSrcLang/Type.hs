-- | The languages of the files that a splice can add to a module.
module GHC.ForeignSrcLang.Type (ForeignSrcLang (..)) where

import GHC.Generics (Generic)
import Prelude

-- | The language of a file that a splice adds to its module.
data ForeignSrcLang = LangC | LangCxx | LangObjc | LangObjcxx | LangAsm | LangJs | RawObject
  deriving (Eq, Show, Generic)
