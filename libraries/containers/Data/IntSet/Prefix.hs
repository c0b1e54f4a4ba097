-- | The arithmetic of big-endian Patricia trees, after Okasaki and Gill's "Fast Mergeable Integer Maps".
--
-- Note [Negative keys]
-- A node's keys share the bits above its mask, and those with the mask's bit clear are on the left. Only
-- the root can branch on the sign bit, and then its left side holds the larger keys. So whatever
-- depends on order takes the sides of a node through 'inOrder'.
module Data.IntSet.Prefix (Key, Prefix, Mask, prefixOf, isOutside, goesLeft, isAbove, branch, inOrder) where

import Data.Bits
import Prelude

-- | What the trees are indexed by.
type Key = Int

-- | The high bits that some keys share, with the others clear.
type Prefix = Int

-- | One bit, the highest in which some keys differ.
type Mask = Int

-- | The bits of a key above a mask.
prefixOf :: Key -> Mask -> Prefix
{-# INLINE prefixOf #-}
prefixOf key mask = key .&. (negate mask `xor` mask)

-- | Whether a key does not belong under a node.
isOutside :: Key -> Prefix -> Mask -> Bool
{-# INLINE isOutside #-}
isOutside key prefix mask = prefixOf key mask /= prefix

-- | Whether a key belongs on the left of a node.
goesLeft :: Key -> Mask -> Bool
{-# INLINE goesLeft #-}
goesLeft key mask = key .&. mask == 0

-- | Whether the first mask is the higher bit.
isAbove :: Mask -> Mask -> Bool
{-# INLINE isAbove #-}
isAbove first second = (fromIntegral first :: Word) > fromIntegral second

-- | A node over two trees with different prefixes.
branch :: (Prefix -> Mask -> t -> t -> r) -> Prefix -> t -> Prefix -> t -> r
{-# INLINE branch #-}
branch node p a q b = if goesLeft p mask then node (prefixOf p mask) mask a b else node (prefixOf p mask) mask b a
  where
    mask = unsafeShiftL 1 (63 - countLeadingZeros (p `xor` q))

-- | Gives a function the side of a node with the smaller keys first. See Note [Negative keys].
inOrder :: Mask -> (t -> t -> r) -> t -> t -> r
{-# INLINE inOrder #-}
inOrder mask use l r = if mask < 0 then use r l else use l r
