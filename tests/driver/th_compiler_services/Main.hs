{-# LANGUAGE TemplateHaskell #-}
import Data.List (sort)
import Language.Haskell.TH
import Language.Haskell.TH.Syntax
import Services

{-# ANN type Marked (Note "on a type") #-}
data Marked

cube

report' :: Bool -> ()
report' flag = $(atEnd 'flag)

main :: IO ()
main = do
  print [$ticket, $ticket, $ticket]
  print ($(memoised [|sum [1 .. 10 :: Int]|]), cubed 3, report' True)
  putStrLn $(reifyAnnotations (AnnLookupName ''Marked) >>= \notes -> lift (show (notes :: [Note])))
  print $(reifyAnnotations (AnnLookupName 'hidden) >>= \notes -> lift (notes :: [Int]))
  print $(reifyAnnotations (AnnLookupModule (Module (PkgName "main") (ModName "Services"))) >>= \notes -> lift (notes :: [String]))
  print $(thisModule >>= reifyModule >>= \(ModuleInfo imports) -> lift ("Services" `elem` [name | Module _ (ModName name) <- imports]))
  print ($(reify ''Hidden >>= \(TyConI (DataD _ _ _ _ [RecC _ [(field, _, _)]] _)) -> varE field) hidden)
