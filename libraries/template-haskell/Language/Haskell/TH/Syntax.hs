-- | The syntax tree of Template Haskell, its names, and the monad that builds it.
module Language.Haskell.TH.Syntax
  ( module Language.Haskell.TH.Syntax.Bytes, module Language.Haskell.TH.Syntax.FromData
  , module Language.Haskell.TH.Syntax.Lift, module Language.Haskell.TH.Syntax.Monad
  , module Language.Haskell.TH.Syntax.Name, module Language.Haskell.TH.Syntax.Tree
  , Extension (..), ForeignSrcLang (..), cmpEq, thenCmp
  ) where

import GHC.ForeignSrcLang.Type
import GHC.LanguageExtensions.Type
import Language.Haskell.TH.Syntax.Bytes hiding (bytesToList)
import Language.Haskell.TH.Syntax.FromData
import Language.Haskell.TH.Syntax.Instances.Data ()
import Language.Haskell.TH.Syntax.Instances.Generic ()
import Language.Haskell.TH.Syntax.Instances.Ord ()
import Language.Haskell.TH.Syntax.Instances.Show ()
import Language.Haskell.TH.Syntax.Instances.Unboxed ()
import Language.Haskell.TH.Syntax.Lift hiding (liftConstructor, literalBytes, quoteBind, quoteName, quotePure)
import Language.Haskell.TH.Syntax.Monad
import Language.Haskell.TH.Syntax.Name hiding (isOperatorName)
import Language.Haskell.TH.Syntax.Tree
import Prelude

-- | Whether a comparison is a tie.
cmpEq :: Ordering -> Bool
cmpEq = (== EQ)

-- | The first comparison, unless it is a tie.
thenCmp :: Ordering -> Ordering -> Ordering
thenCmp = (<>)
