{-# OPTIONS_GHC -O0 #-}

-- | Turning any value with a 'Data' instance into code.
module Language.Haskell.TH.Syntax.FromData (dataToQa, dataToExpQ, dataToPatQ, liftData) where

import Data.Char (isLower)
import Data.Data
import Data.Maybe (fromMaybe)
import Language.Haskell.TH.Syntax.Lift
import Language.Haskell.TH.Syntax.Name
import Language.Haskell.TH.Syntax.Tree
import Prelude

-- | Rebuilds a value from ways to make a constructor, a literal and an application. The last function may take over
-- for any part.
dataToQa ::
  forall m a k q. (Quote m, Data a) =>
  (Name -> k) -> (Lit -> m q) -> (k -> [m q] -> m q) -> (forall b. Data b => b -> Maybe (m q)) -> a -> m q
dataToQa named literal applied special = go
  where
    go :: forall b. Data b => b -> m q
    go value = flip fromMaybe (special value) $ case constrRep (toConstr value) of
      AlgConstr _ -> applied (named (constructorName value)) (gmapQ go value)
      IntConstr n -> literal (IntegerL n)
      CharConstr c -> literal (CharL c)
      FloatConstr r -> literal (RationalL r)

-- An abstract type may describe a function, such as @fromList@, as its constructor.
constructorName :: Data a => a -> Name
constructorName value = case showConstr (toConstr value) of
  "(:)" -> mkNameG_d "ghc-prim" "GHC.Types" ":"
  '(' : text@(':' : _) -> inHome DataName (init text)
  text@(c : _) | isLower c || c == '_' || c /= ':' && isOperatorName (mkNameS text) -> inHome VarName text
  text -> inHome DataName text
  where
    home = typeRepTyCon (typeOf value)
    inHome space = mkNameG space (tyConPackage home) (tyConModule home)

-- | An expression for a value. The function may take over for any part.
dataToExpQ :: (Quote m, Data a) => (forall b. Data b => b -> Maybe (m Exp)) -> a -> m Exp
dataToExpQ special = dataToQa named (pure . LitE) (\function parts -> foldl AppE function <$> sequence parts) special
  where
    named name = if nameSpace name == Just VarName then VarE name else ConE name

-- | A pattern that matches a value. The function may take over for any part.
dataToPatQ :: (Quote m, Data a) => (forall b. Data b => b -> Maybe (m Pat)) -> a -> m Pat
dataToPatQ special = dataToQa id (pure . LitP) applied special
  where
    applied name parts
      | nameSpace name == Just VarName = error ("dataToPatQ: `" ++ show name ++ "` is not a constructor")
      | otherwise = ConP name [] <$> sequence parts

-- | Like 'lift', for any type with a 'Data' instance.
liftData :: (Quote m, Data a) => a -> m Exp
liftData = dataToExpQ (const Nothing)
