{-# LANGUAGE MagicHash, UnboxedTuples, Unsafe #-}

-- | Computations with local mutable state.
module GHC.ST (ST (..), STRep, STret (..), liftST, runST, unsafeInterleaveST, unsafeDupableInterleaveST) where

import GHC.Base
import GHC.Show

-- | A computation that uses the state named @s@ and gives an @a@.
newtype ST s a = ST (STRep s a)

-- | A computation as a function of the state token.
type STRep s a = State# s -> (# State# s, a #)

instance Functor (ST s) where
  {-# INLINE fmap #-}
  fmap f (ST action) = ST (\s -> case action s of (# s1, x #) -> (# s1, f x #))

instance Applicative (ST s) where
  {-# INLINE pure #-}
  pure x = ST (\s -> (# s, x #))
  {-# INLINE (<*>) #-}
  function <*> argument = function >>= \f -> fmap f argument
  {-# INLINE liftA2 #-}
  liftA2 f first second = first >>= \x -> fmap (f x) second
  {-# INLINE (*>) #-}
  first *> second = first >>= \_ -> second

instance Monad (ST s) where
  {-# INLINE (>>=) #-}
  ST first >>= next = ST (\s -> case first s of (# s1, x #) -> case next x of ST second -> second s1)

instance Semigroup a => Semigroup (ST s a) where
  (<>) = liftA2 (<>)

instance Monoid a => Monoid (ST s a) where
  mempty = pure mempty

instance Show (ST s a) where
  showsPrec _ _ = showString "<<ST action>>"

-- | The result of a computation whose state cannot escape.
runST :: (forall s. ST s a) -> a
{-# INLINE runST #-}
runST (ST action) = case runRW# action of (# _, x #) -> x

-- | Puts off a computation until its result is needed. Two threads may both run the dupable one.
unsafeInterleaveST, unsafeDupableInterleaveST :: ST s a -> ST s a
{-# INLINE unsafeInterleaveST #-}
unsafeInterleaveST (ST action) = unsafeDupableInterleaveST (ST (\s -> action (noDuplicate# s)))
-- Inlined, the thunk would share the caller's state token, and their effects could be merged.
{-# NOINLINE unsafeDupableInterleaveST #-}
unsafeDupableInterleaveST (ST action) =
  ST (\s -> let result = case action s of (# _, x #) -> x in (# s, result #))

-- | A state token and a result, boxed so that they can be lazy.
data STret s a = STret (State# s) a

-- | Runs a computation from a token.
liftST :: ST s a -> State# s -> STret s a
liftST (ST action) s = case action s of (# s1, x #) -> STret s1 x
