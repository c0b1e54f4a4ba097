-- | What the instances of the containers have in common: they all go by way of lists.
module Data.Containers.Classes
  ( showsFromList, liftShowsFromList, readFromList, describeAsList
  , liftReadFromList
  ) where

import Data.Data
import Data.Functor.Classes (showsUnaryWith)
import GHC.Read (expectP)
import Prelude
import Text.Read

-- | Shows a call of @fromList@.
showsFromList :: Show a => Int -> [a] -> ShowS
showsFromList = liftShowsFromList showList

-- | 'showsFromList', given how to show the list.
liftShowsFromList :: ([a] -> ShowS) -> Int -> [a] -> ShowS
liftShowsFromList showItems = showsUnaryWith (const showItems) "fromList"

-- | Reads a call of @fromList@.
readFromList :: Read a => ([a] -> container) -> ReadPrec container
readFromList fromList = liftReadFromList fromList readPrec

-- | The named type, as generic programs see it: with @fromList@ for its one constructor.
describeAsList :: String -> (DataType, Constr)
describeAsList name = (dataType, constructor)
  where
    dataType = mkDataType name [constructor]
    constructor = mkConstr dataType "fromList" [] Prefix

-- | 'readFromList', given a reader for the list.
liftReadFromList :: ([a] -> container) -> ReadPrec [a] -> ReadPrec container
liftReadFromList fromList items = parens (prec 10 (expectP (Ident "fromList") >> fromList <$> items))
