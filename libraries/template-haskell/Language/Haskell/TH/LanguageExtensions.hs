-- | The language extensions that a splice can ask about.
module Language.Haskell.TH.LanguageExtensions (Extension (..)) where

import GHC.LanguageExtensions.Type
