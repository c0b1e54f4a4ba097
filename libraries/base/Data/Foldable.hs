-- | Structures whose elements can be combined into one value.
module Data.Foldable
  ( Foldable (..), foldrM, foldlM, traverse_, for_, sequenceA_, asum, mapM_, forM_, sequence_, msum
  , concat, concatMap, and, or, any, all, maximumBy, minimumBy, notElem, find
  ) where

import Data.Either
import Data.Maybe
import GHC.Base hiding (foldr)
import GHC.List qualified as List
import GHC.Num
import GHC.Tuple.Prim (Solo (..))

infix 4 `elem`, `notElem`

-- | Structures that can be folded.
class Foldable t where
  fold :: Monoid m => t m -> m
  foldMap, foldMap' :: Monoid m => (a -> m) -> t a -> m
  foldr, foldr' :: (a -> b -> b) -> b -> t a -> b
  foldl, foldl' :: (b -> a -> b) -> b -> t a -> b
  foldr1, foldl1 :: (a -> a -> a) -> t a -> a
  toList :: t a -> [a]
  null :: t a -> Bool
  length :: t a -> Int
  elem :: Eq a => a -> t a -> Bool
  maximum, minimum :: Ord a => t a -> a
  sum, product :: Num a => t a -> a
  fold = foldMap id
  {-# INLINE foldMap #-}
  foldMap f = foldr (\x rest -> f x `mappend` rest) mempty
  foldMap' f = foldl' (\total x -> total <> f x) mempty
  foldr step end structure = case foldMap (Forwards . step) structure of Forwards run -> run end
  foldr' step end structure = foldl (\rest x -> oneShot (\ !total -> rest (step x total))) id structure end
  foldl step start structure = case foldMap (Backwards . flip step) structure of Backwards run -> run start
  {-# INLINE foldl' #-}
  foldl' step start =
    \structure -> foldr (\x rest -> oneShot (\ !total -> rest (step total x))) id structure start
  foldr1 step = nonEmpty "foldr1" . foldr (\x rest -> Just (maybe x (step x) rest)) Nothing
  foldl1 step = nonEmpty "foldl1" . foldl (\total x -> Just (maybe x (`step` x) total)) Nothing
  {-# INLINE toList #-}
  toList structure = build (\cons nil -> foldr cons nil structure)
  null = foldr (\_ _ -> False) True
  length = foldl' (\count _ -> count + 1) 0
  elem x = any (x ==)
  maximum = best "maximum" (\x y -> if x >= y then x else y)
  minimum = best "minimum" (\x y -> if x <= y then x else y)
  sum = foldl' (+) 0
  product = foldl' (*) 1
  {-# MINIMAL foldMap | foldr #-}

-- Functions under composition. These keep "Data.Monoid" out of what every program needs.
newtype Forwards a = Forwards (a -> a)
newtype Backwards a = Backwards (a -> a)

instance Semigroup (Forwards a) where
  Forwards f <> Forwards g = Forwards (f . g)

instance Monoid (Forwards a) where
  mempty = Forwards id

instance Semigroup (Backwards a) where
  Backwards f <> Backwards g = Backwards (g . f)

instance Monoid (Backwards a) where
  mempty = Backwards id

nonEmpty :: String -> Maybe a -> a
nonEmpty function = fromMaybe (errorWithoutStackTrace (function ++ ": empty structure"))

best :: Foldable t => String -> (a -> a -> a) -> t a -> a
{-# INLINE best #-}
best function pick = \structure -> case toList structure of
  [] -> nonEmpty function Nothing
  x : xs -> List.foldl' pick x xs

instance Foldable [] where
  {-# INLINE foldr #-}
  foldr = List.foldr
  {-# INLINE foldr' #-}
  foldr' = List.foldr'
  {-# INLINE foldl #-}
  foldl = List.foldl
  {-# INLINE foldl' #-}
  foldl' = List.foldl'
  {-# INLINE foldr1 #-}
  foldr1 = List.foldr1
  {-# INLINE foldl1 #-}
  foldl1 = List.foldl1
  {-# INLINE toList #-}
  toList = id
  {-# INLINE null #-}
  null = List.null
  {-# INLINE length #-}
  length = List.length
  {-# INLINE elem #-}
  elem = List.elem
  {-# INLINE maximum #-}
  maximum = List.maximum
  {-# INLINE minimum #-}
  minimum = List.minimum
  {-# INLINE sum #-}
  sum = List.sum
  {-# INLINE product #-}
  product = List.product
  {-# INLINE foldMap #-}
  foldMap f = mconcat . map f
  {-# INLINE fold #-}
  fold = mconcat

instance Foldable Maybe where
  foldMap = maybe mempty
  foldr step end = maybe end (`step` end)
  foldl step start = maybe start (step start)

instance Foldable NonEmpty where
  foldMap f ~(x :| xs) = f x `mappend` foldMap f xs
  foldr step end ~(x :| xs) = step x (List.foldr step end xs)
  foldl step start (x :| xs) = List.foldl step (step start x) xs
  foldr1 step (x :| xs) = List.foldr1 step (x : xs)
  foldl1 step (x :| xs) = List.foldl step x xs
  toList ~(x :| xs) = x : xs

instance Foldable (Either a) where
  foldMap f = either (const mempty) f
  foldr step end = either (const end) (`step` end)

instance Foldable Solo where
  foldMap f (MkSolo x) = f x
  foldr step end (MkSolo x) = step x end

instance Foldable ((,) a) where
  foldMap f (_, x) = f x
  foldr step end (_, x) = step x end
  length _ = 1
  null _ = False

-- | A fold from the right with effects.
foldrM :: (Foldable t, Monad m) => (a -> b -> m b) -> b -> t a -> m b
{-# INLINE foldrM #-}
foldrM step end structure = foldl (\rest x total -> step x total >>= rest) return structure end

-- | A fold from the left with effects.
foldlM :: (Foldable t, Monad m) => (b -> a -> m b) -> b -> t a -> m b
{-# INLINE foldlM #-}
foldlM step start structure = foldr (\x rest total -> step total x >>= rest) return structure start

-- | Runs an action for each element.
traverse_ :: (Foldable t, Applicative f) => (a -> f b) -> t a -> f ()
{-# INLINE traverse_ #-}
traverse_ action = foldr (\x rest -> action x *> rest) (pure ())

-- | 'traverse_' with its arguments swapped.
for_ :: (Foldable t, Applicative f) => t a -> (a -> f b) -> f ()
{-# INLINE for_ #-}
for_ structure action = traverse_ action structure

-- | 'traverse_' for monads.
mapM_ :: (Foldable t, Monad m) => (a -> m b) -> t a -> m ()
{-# INLINE mapM_ #-}
mapM_ action = foldr (\x rest -> action x >> rest) (return ())

-- | 'mapM_' with its arguments swapped.
forM_ :: (Foldable t, Monad m) => t a -> (a -> m b) -> m ()
{-# INLINE forM_ #-}
forM_ structure action = mapM_ action structure

-- | Runs each action.
sequenceA_ :: (Foldable t, Applicative f) => t (f a) -> f ()
{-# INLINE sequenceA_ #-}
sequenceA_ = traverse_ id

-- | 'sequenceA_' for monads.
sequence_ :: (Foldable t, Monad m) => t (m a) -> m ()
{-# INLINE sequence_ #-}
sequence_ = mapM_ id

-- | The choice between all the alternatives.
asum :: (Foldable t, Alternative f) => t (f a) -> f a
{-# INLINE asum #-}
asum = foldr (<|>) empty

-- | 'asum' for monads.
msum :: (Foldable t, MonadPlus m) => t (m a) -> m a
{-# INLINE msum #-}
msum = asum

-- | Appends all the lists.
concat :: Foldable t => t [a] -> [a]
{-# INLINE concat #-}
concat lists = concatMap id lists

-- | Maps each element to a list, and appends those.
concatMap :: Foldable t => (a -> [b]) -> t a -> [b]
{-# INLINE concatMap #-}
concatMap f structure = build (\cons nil -> foldr (\x rest -> List.foldr cons rest (f x)) nil structure)

-- | Whether every element is true, and whether some element is.
and, or :: Foldable t => t Bool -> Bool
{-# INLINE and #-}
and = all id
{-# INLINE or #-}
or = any id

-- | Whether some element satisfies a predicate, and whether every element does.
any, all :: Foldable t => (a -> Bool) -> t a -> Bool
{-# INLINE any #-}
any wanted = foldr (\x rest -> wanted x || rest) False
{-# INLINE all #-}
all wanted = foldr (\x rest -> wanted x && rest) True

-- | The last of the greatest elements, and the first of the least, by a comparison.
maximumBy, minimumBy :: Foldable t => (a -> a -> Ordering) -> t a -> a
{-# INLINE maximumBy #-}
maximumBy order = best "maximumBy" (\x y -> case order x y of { GT -> x; _ -> y })
{-# INLINE minimumBy #-}
minimumBy order = best "minimumBy" (\x y -> case order x y of { GT -> y; _ -> x })

-- | Whether a value does not occur.
notElem :: (Foldable t, Eq a) => a -> t a -> Bool
{-# INLINE notElem #-}
notElem x = not . elem x

-- | The first element that satisfies a predicate.
find :: Foldable t => (a -> Bool) -> t a -> Maybe a
{-# INLINE find #-}
find wanted = foldr (\x rest -> if wanted x then Just x else rest) Nothing
