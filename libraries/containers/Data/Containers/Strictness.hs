{-# LANGUAGE MagicHash #-}

-- | What lets the lazy and the strict interface of a map share their algorithms.
--
-- Note [One algorithm for both interfaces]
-- A function such as @adjustUsing@ takes a 'Strictness', and passes each value that it stores through
-- 'hold'. It is inlined into the @Lazy@ and @Strict@ modules, where the test folds away. A function
-- whose argument returns a 'Maybe' needs no such version: the strict one wraps that in 'forced'.
module Data.Containers.Strictness (Strictness (..), hold, forced, forcedEither, samePointer) where

import GHC.Exts (isTrue#, reallyUnsafePtrEquality#)
import Prelude

-- | Whether values are evaluated before they are stored.
data Strictness = Lazy | Strict

-- | Passes on a value, which is first evaluated if that is asked for.
hold :: Strictness -> a -> (a -> b) -> b
{-# INLINE hold #-}
hold Lazy x use = use x
hold Strict !x use = use x

-- | Evaluates the value along with the 'Just'.
forced :: Maybe a -> Maybe a
{-# INLINE forced #-}
forced (Just !x) = Just x
forced Nothing = Nothing

-- | Evaluates the value along with the 'Left' or 'Right'.
forcedEither :: Either a b -> Either a b
{-# INLINE forcedEither #-}
forcedEither = either (Left $!) (Right $!)

-- | True only if two trees are one. It lets an update that changes nothing allocate nothing.
samePointer :: a -> a -> Bool
{-# INLINE samePointer #-}
samePointer !x !y = isTrue# (reallyUnsafePtrEquality# x y)
