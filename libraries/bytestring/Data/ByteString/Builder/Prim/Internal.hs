{-# LANGUAGE Unsafe #-}

-- | Encodings of values whose size is fixed or bounded, so that the room for them is checked once.
module Data.ByteString.Builder.Prim.Internal
  ( FixedPrim, fixedPrim, size, runF, emptyF, pairF, storableToF
  , BoundedPrim, boundedPrim, sizeBound, runB, emptyB, pairB, eitherB, condB, toB, liftFixedToBounded, (>$<), (>*<)
  ) where

import Data.Functor.Contravariant
import Foreign
import Prelude

infixr 5 >*<

-- | Writes a value as a fixed number of bytes.
data FixedPrim a = FixedPrim {size :: {-# UNPACK #-} !Int, runF :: a -> Ptr Word8 -> IO ()}

-- | Writes a value as at most some number of bytes, and gives the address after them.
data BoundedPrim a = BoundedPrim {sizeBound :: {-# UNPACK #-} !Int, runB :: a -> Ptr Word8 -> IO (Ptr Word8)}

instance Contravariant FixedPrim where
  {-# INLINE contramap #-}
  contramap f prim = FixedPrim (size prim) (runF prim . f)

instance Contravariant BoundedPrim where
  {-# INLINE contramap #-}
  contramap f prim = BoundedPrim (sizeBound prim) (runB prim . f)

-- | Encodings that can be put one after another.
class Contravariant f => Monoidal f where
  (>*<) :: f a -> f b -> f (a, b)

instance Monoidal FixedPrim where
  {-# INLINE (>*<) #-}
  (>*<) = pairF

instance Monoidal BoundedPrim where
  {-# INLINE (>*<) #-}
  (>*<) = pairB

-- | An encoding from its size and its action.
fixedPrim :: Int -> (a -> Ptr Word8 -> IO ()) -> FixedPrim a
fixedPrim = FixedPrim

-- | An encoding from its bound and its action.
boundedPrim :: Int -> (a -> Ptr Word8 -> IO (Ptr Word8)) -> BoundedPrim a
boundedPrim = BoundedPrim

-- | Writes nothing.
emptyF :: FixedPrim a
{-# INLINE emptyF #-}
emptyF = FixedPrim 0 (\_ _ -> pure ())

-- | Writes nothing.
emptyB :: BoundedPrim a
{-# INLINE emptyB #-}
emptyB = toB emptyF

-- | Writes both parts of a pair.
pairF :: FixedPrim a -> FixedPrim b -> FixedPrim (a, b)
{-# INLINE pairF #-}
pairF first second =
  FixedPrim (size first + size second) (\(x, y) p -> runF first x p >> runF second y (p `plusPtr` size first))

-- | Writes both parts of a pair.
pairB :: BoundedPrim a -> BoundedPrim b -> BoundedPrim (a, b)
{-# INLINE pairB #-}
pairB first second = BoundedPrim (sizeBound first + sizeBound second) (\(x, y) p -> runB first x p >>= runB second y)

-- | Writes whichever side is there.
eitherB :: BoundedPrim a -> BoundedPrim b -> BoundedPrim (Either a b)
{-# INLINE eitherB #-}
eitherB left right = BoundedPrim (max (sizeBound left) (sizeBound right)) (either (runB left) (runB right))

-- | The first encoding for values that satisfy a predicate, and the second for others.
condB :: (a -> Bool) -> BoundedPrim a -> BoundedPrim a -> BoundedPrim a
{-# INLINE condB #-}
condB holds yes no = (\x -> if holds x then Left x else Right x) >$< eitherB yes no

-- | A fixed size is a bound.
toB, liftFixedToBounded :: FixedPrim a -> BoundedPrim a
{-# INLINE toB #-}
toB prim = BoundedPrim (size prim) (\x p -> (p `plusPtr` size prim) <$ runF prim x p)
{-# INLINE liftFixedToBounded #-}
liftFixedToBounded = toB

-- | Writes a value as it is in memory.
storableToF :: forall a. Storable a => FixedPrim a
{-# INLINE storableToF #-}
storableToF = FixedPrim (sizeOf (undefined :: a)) (\x p -> poke (castPtr p) x)
