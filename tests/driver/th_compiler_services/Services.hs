{-# LANGUAGE TemplateHaskell #-}
module Services (Note (..), Hidden, hidden, ticket, memoised, atEnd, cube) where

import Data.Data
import Language.Haskell.TH
import Language.Haskell.TH.Syntax

data Note = Note String deriving (Data, Show)

data Hidden = Hidden {secret :: Int}

{-# ANN module "on the module" #-}
{-# ANN hidden (length [(), ()]) #-}
{-# ANN hidden "on a value" #-}
hidden :: Hidden
hidden = Hidden 7

ticket :: Q Exp
ticket = do
  n <- maybe (1 :: Int) (+ 1) <$> getQ
  putQ n
  lift n

memoised :: Q Exp -> Q Exp
memoised code = do
  name <- newName "memo"
  addTopDecls =<< sequence [sigD name [t|Int|], valD (varP name) (normalB code) []]
  varE name

atEnd :: Name -> Q Exp
atEnd name = addModFinalizer (reifyType name >>= runIO . writeFile "final.txt" . (++ "\n") . pprint) >> [|()|]

cube :: Q [Dec]
cube = do
  addForeignSource LangC "int cube(int n) { return n * n * n; }"
  [d|foreign import ccall "cube" cubed :: Int -> Int|]
