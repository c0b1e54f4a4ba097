{-# LANGUAGE UnboxedTuples, ExplicitNamespaces, MagicHash, Unsafe #-}

-- | The primitive types and operations, and other things beyond the Haskell report.
module GHC.Exts
  ( module GHC.Prim, module GHC.CString
  , Int (..), Word (..), Float (..), Double (..), Char (..), Ptr (..), FunPtr (..), List, isTrue#
  , shiftL#, shiftRL#, iShiftL#, iShiftRA#, iShiftRL#, build, augment, IsString (..), IsList (..), WithDict (..)
  , Constraint, UnliftedType, RuntimeRep (..), Levity (..), LiftedRep, UnliftedRep
  , VecCount (..), VecElem (..), Multiplicity (..), Any, SPEC (..), Coercible, type (~~)
  , Down (..), the, sortWith, groupWith
  , module GHC.Prim.PtrEq, module GHC.ArrayArray, Bool (..), Ordering (..), Symbol, type (~)
  , SpecConstrAnnotation (..), maxTupleSize, resizeSmallMutableArray#
  , considerAccessible, atomicModifyMutVar#, ZeroBitRep, ZeroBitType, currentCallStack
  ) where

import Data.OldList (all, groupBy, sortBy)
import Data.Ord
import Data.String
import GHC.ArrayArray
import GHC.Base
import GHC.CString
import GHC.IsList
import GHC.Magic.Dict
import GHC.Prim
import GHC.Prim.PtrEq
import GHC.Ptr
import GHC.Stack (currentCallStack)
import Unsafe.Coerce (unsafeCoerce)

-- | The one value that all the elements have.
the :: Eq a => [a] -> a
the [] = errorWithoutStackTrace "GHC.Exts.the: empty list"
the (x : xs) = if all (== x) xs then x else errorWithoutStackTrace "GHC.Exts.the: non-identical list"

-- | Sorts by a key.
sortWith :: Ord b => (a -> b) -> [a] -> [a]
sortWith = sortBy . comparing

-- | The elements of each key, in the order of the keys.
groupWith :: Ord b => (a -> b) -> [a] -> [[a]]
groupWith key = groupBy (\x y -> key x == key y) . sortWith key

-- | The most components that a tuple can have.
maxTupleSize :: Int
maxTupleSize = 64

-- | Changes the length of an array, filling new places with a value. The old array must not be used again.
resizeSmallMutableArray# :: SmallMutableArray# s a -> Int# -> a -> State# s -> (# State# s, SmallMutableArray# s a #)
resizeSmallMutableArray# old size filler s = case getSizeofSmallMutableArray# old s of
  (# s1, oldSize #) -> case newSmallArray# size filler s1 of
    (# s2, new #) ->
      (# copySmallMutableArray# old 0# new 0# (if isTrue# (size <# oldSize) then size else oldSize) s2, new #)

-- | Whether to specialise functions for the constructors of a type, in an annotation.
data SpecConstrAnnotation = NoSpecConstr | ForceSpecConstr
  deriving (Eq)

-- | A guard that always holds, for marking a clause that is kept on purpose.
considerAccessible :: Bool
considerAccessible = True

-- | Stores the first field of what the function gives, and gives the second. The result must be a pair.
atomicModifyMutVar# :: MutVar# s a -> (a -> b) -> State# s -> (# State# s, c #)
atomicModifyMutVar# cell f s = case atomicModifyMutVar2# cell (unsafeCoerce f) s of
  (# s1, _, pair #) -> (# s1, case pair of (_, result) -> result #)
