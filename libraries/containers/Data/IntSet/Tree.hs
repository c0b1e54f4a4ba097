{-# LANGUAGE TypeFamilies #-}

-- | Sets of integers as Patricia trees whose leaves are bitmaps of 64 neighbours.
-- This module has the type and what its instances need.
module Data.IntSet.Tree
  ( IntSet (..), BitMap, bin, tip, leafPrefix, leafBit, empty, singleton, insert, insertLeaf, leafAt
  , union, unions, combine, foldr, foldl, foldr', foldl', toAscList, fromList
  ) where

import Control.DeepSeq (NFData (..), rwhnf)
import Data.Bits
import Data.Containers.Classes
import Data.Data
import Data.Foldable qualified as Foldable
import Data.IntSet.Prefix
import Data.Semigroup (stimes, stimesIdempotentMonoid)
import GHC.Exts (build)
import GHC.IsList qualified as IsList
import Language.Haskell.TH.Syntax.Lift (Lift)
import Prelude hiding (foldl, foldr)
import Text.Read (Read (..), readListPrecDefault)

-- | A set of integers. Only the empty set is 'Nil', and no bitmap is zero.
data IntSet
  = Bin {-# UNPACK #-} !Prefix {-# UNPACK #-} !Mask !IntSet !IntSet
  | Tip {-# UNPACK #-} !Prefix {-# UNPACK #-} !BitMap
  | Nil
  deriving (Eq)

-- | A bit for each of the 64 keys of a leaf.
type BitMap = Word

-- | A node, unless a side is empty.
bin :: Prefix -> Mask -> IntSet -> IntSet -> IntSet
{-# INLINE bin #-}
bin _ _ l Nil = l
bin _ _ Nil r = r
bin p m l r = Bin p m l r

-- | A leaf, unless it is empty.
tip :: Prefix -> BitMap -> IntSet
{-# INLINE tip #-}
tip p bits = if bits == 0 then Nil else Tip p bits

-- | The leaf that a key belongs in.
leafPrefix :: Key -> Prefix
leafPrefix key = key .&. complement 63

-- | A key's bit in its leaf.
leafBit :: Key -> BitMap
leafBit key = unsafeShiftL 1 (key .&. 63)

-- | The set with no elements.
empty :: IntSet
empty = Nil

-- | The set of one element.
singleton :: Key -> IntSet
singleton key = Tip (leafPrefix key) (leafBit key)

-- | Adds an element.
insert :: Key -> IntSet -> IntSet
insert key = insertLeaf (leafPrefix key) (leafBit key)

-- | Adds the elements of a leaf.
insertLeaf :: Prefix -> BitMap -> IntSet -> IntSet
insertLeaf !q !bits set = case set of
  Bin p m l r
    | isOutside q p m -> branch Bin q (Tip q bits) p set
    | goesLeft q m -> Bin p m (insertLeaf q bits l) r
    | otherwise -> Bin p m l (insertLeaf q bits r)
  Tip p old -> if p == q then Tip p (old .|. bits) else branch Bin q (Tip q bits) p set
  Nil -> Tip q bits

-- | The bitmap for a leaf's prefix, which is zero if there is no such leaf.
leafAt :: Prefix -> IntSet -> BitMap
leafAt !q (Bin _ m l r) = leafAt q (if goesLeft q m then l else r)
leafAt q (Tip p bits) | p == q = bits
leafAt _ _ = 0

-- | Merges two sets, given what to do with two bitmaps and whether to keep what is in only the first, or the second.
combine :: (BitMap -> BitMap -> BitMap) -> Bool -> Bool -> IntSet -> IntSet -> IntSet
{-# INLINE combine #-}
combine both keepsFirst keepsSecond = go
  where
    first a = if keepsFirst then a else Nil
    second b = if keepsSecond then b else Nil
    go Nil b = second b
    go a Nil = first a
    go (Tip p x) (Tip q y) | p == q = tip p (both x y)
    go a@(Bin p m l r) b
      | isAbove m (maskOf b), not (isOutside (prefix b) p m) =
          if goesLeft (prefix b) m then bin p m (go l b) (first r) else bin p m (first l) (go r b)
      | Bin q n l' r' <- b, m == n, p == q = bin p m (go l l') (go r r')
      | otherwise = under a b
    go a b = under a b
    under a (Bin q n l r)
      | isAbove n (maskOf a), not (isOutside (prefix a) q n) =
          if goesLeft (prefix a) n then bin q n (go a l) (second r) else bin q n (second l) (go a r)
    under a b = branch bin (prefix a) (first a) (prefix b) (second b)
    prefix (Bin p _ _ _) = p
    prefix (Tip p _) = p
    prefix Nil = 0
    maskOf (Bin _ m _ _) = m
    maskOf _ = 0

-- | The elements of either set.
union :: IntSet -> IntSet -> IntSet
union = combine (.|.) True True

-- | The elements of any of the sets.
unions :: Foldable f => f IntSet -> IntSet
unions = Foldable.foldl' union Nil

-- | A fold from the greatest element, lazy or strict.
foldr, foldr' :: (Key -> b -> b) -> b -> IntSet -> b
{-# INLINE foldr #-}
foldr step = go
  where
    go end (Bin _ m l r) = inOrder m (\low high -> go (go end high) low) l r
    go end (Tip p leaf) = upwards leaf
      where
        upwards 0 = end
        upwards bits = let !key = p + countTrailingZeros bits in step key (upwards (bits .&. (bits - 1)))
    go end Nil = end
{-# INLINE foldr' #-}
foldr' step end set = foldl (\rest key !total -> rest (step key total)) id set end

-- | A fold from the least element, lazy or strict.
foldl, foldl' :: (b -> Key -> b) -> b -> IntSet -> b
{-# INLINE foldl #-}
foldl step = go
  where
    go start (Bin _ m l r) = inOrder m (\low high -> go (go start low) high) l r
    go start (Tip p leaf) = downwards leaf
      where
        downwards 0 = start
        downwards bits = let !top = 63 - countLeadingZeros bits in step (downwards (bits `xor` leafBit top)) (p + top)
    go start Nil = start
{-# INLINE foldl' #-}
foldl' step = go
  where
    go !start (Bin _ m l r) = inOrder m (\low high -> go (go start low) high) l r
    go start (Tip p leaf) = upwards start leaf
      where
        upwards !total 0 = total
        upwards total bits = upwards (step total $! p + countTrailingZeros bits) (bits .&. (bits - 1))
    go start Nil = start

-- | The elements from the least.
toAscList :: IntSet -> [Key]
{-# INLINE toAscList #-}
toAscList set = build (\cons nil -> foldr cons nil set)

-- | The set of some integers.
fromList :: [Key] -> IntSet
{-# INLINE fromList #-}
fromList = Foldable.foldl' (flip insert) Nil

instance Ord IntSet where
  compare a b = compare (toAscList a) (toAscList b)

instance Show IntSet where
  showsPrec context = showsFromList context . toAscList

instance Read IntSet where
  readPrec = readFromList fromList
  readListPrec = readListPrecDefault

instance Semigroup IntSet where
  (<>) = union
  stimes = stimesIdempotentMonoid

instance Monoid IntSet where
  mempty = Nil
  mconcat = unions

instance NFData IntSet where
  rnf = rwhnf

instance IsList.IsList IntSet where
  type Item IntSet = Key
  fromList = fromList
  toList = toAscList

instance Data IntSet where
  gfoldl apply start set = start fromList `apply` toAscList set
  gunfold apply start _ = apply (start fromList)
  toConstr _ = snd description
  dataTypeOf _ = fst description

description :: (DataType, Constr)
description = describeAsList "Data.IntSet.Internal.IntSet"

deriving instance Lift IntSet
