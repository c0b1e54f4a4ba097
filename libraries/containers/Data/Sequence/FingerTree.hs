{-# LANGUAGE UnboxedTuples #-}

-- | Finger trees that know their sizes, after Hinze and Paterson's "Finger Trees: a Simple General-purpose
-- Data Structure". The middle of a tree is lazy, which makes work at the ends constant time on average.
module Data.Sequence.FingerTree
  ( FingerTree (..), Digit (..), Node (..), Elem (..), Sized (..), View (..), Place (..), Split (..)
  , node2, node3, nodeDigit, cons, snoc, viewLeft, viewRight, append, lookupTree, adjustTree, splitTree
  , mapIndexed, reverseTree, replicateTree
  ) where

import Data.Foldable
import Data.Traversable (mapAccumL)
import Prelude

-- | Up to four items at each end, and between them a tree of nodes of items.
data FingerTree a
  = EmptyT
  | Single a
  | Deep {-# UNPACK #-} !Int !(Digit a) (FingerTree (Node a)) !(Digit a)
  deriving (Functor, Traversable)

-- | One end of a tree.
data Digit a = One a | Two a a | Three a a a | Four a a a a
  deriving (Functor, Traversable)

-- | Two or three items, with their size.
data Node a = Node2 {-# UNPACK #-} !Int a a | Node3 {-# UNPACK #-} !Int a a a
  deriving (Functor, Traversable)

-- | An item of the outermost tree.
newtype Elem a = Elem {getElem :: a}
  deriving (Functor, Foldable, Traversable)

-- | What holds a known number of elements.
class Sized a where
  size :: a -> Int

instance Sized (Elem a) where
  size _ = 1

instance Sized (Node a) where
  size (Node2 n _ _) = n
  size (Node3 n _ _ _) = n

instance Sized a => Sized (Digit a) where
  {-# INLINE size #-}
  size = foldl' (\total x -> total + size x) 0

instance Sized a => Sized (FingerTree a) where
  size EmptyT = 0
  size (Single x) = size x
  size (Deep n _ _ _) = n

instance Foldable Digit where
  {-# INLINE foldr #-}
  foldr step end digit = case digit of
    One a -> step a end
    Two a b -> step a (step b end)
    Three a b c -> step a (step b (step c end))
    Four a b c d -> step a (step b (step c (step d end)))
  {-# INLINE foldl #-}
  foldl step start digit = case digit of
    One a -> step start a
    Two a b -> step (step start a) b
    Three a b c -> step (step (step start a) b) c
    Four a b c d -> step (step (step (step start a) b) c) d
  {-# INLINE foldl' #-}
  foldl' step !start = foldl (\ !total x -> step total x) start

instance Foldable Node where
  {-# INLINE foldr #-}
  foldr step end = foldr step end . nodeDigit
  {-# INLINE foldl #-}
  foldl step start = foldl step start . nodeDigit
  {-# INLINE foldl' #-}
  foldl' step start = foldl' step start . nodeDigit

instance Foldable FingerTree where
  foldr _ end EmptyT = end
  foldr step end (Single x) = step x end
  foldr step end (Deep _ front middle back) = foldr step (foldr (flip (foldr step)) (foldr step end back) middle) front
  foldl _ start EmptyT = start
  foldl step start (Single x) = step start x
  foldl step start (Deep _ front middle back) = foldl step (foldl (foldl step) (foldl step start front) middle) back
  foldl' _ !start EmptyT = start
  foldl' step start (Single x) = step start x
  foldl' step start (Deep _ front middle back) =
    foldl' step (foldl' (foldl' step) (foldl' step start front) middle) back

-- | A node of two items.
node2 :: Sized a => a -> a -> Node a
{-# INLINE node2 #-}
node2 a b = Node2 (size a + size b) a b

-- | A node of three items.
node3 :: Sized a => a -> a -> a -> Node a
{-# INLINE node3 #-}
node3 a b c = Node3 (size a + size b + size c) a b c

-- | The items of a node.
nodeDigit :: Node a -> Digit a
{-# INLINE nodeDigit #-}
nodeDigit (Node2 _ a b) = Two a b
nodeDigit (Node3 _ a b c) = Three a b c

digitTree :: Sized a => Digit a -> FingerTree a
digitTree (One a) = Single a
digitTree digit@(Two a b) = Deep (size digit) (One a) EmptyT (One b)
digitTree digit@(Three a b c) = Deep (size digit) (Two a b) EmptyT (One c)
digitTree digit@(Four a b c d) = Deep (size digit) (Two a b) EmptyT (Two c d)

-- * The ends

-- | Adds an item at the front. Forcing the old middle keeps suspensions from piling up.
cons :: Sized a => a -> FingerTree a -> FingerTree a
cons x EmptyT = Single x
cons x (Single a) = Deep (size x + size a) (One x) EmptyT (One a)
cons x (Deep n front middle back) = case front of
  One a -> Deep total (Two x a) middle back
  Two a b -> Deep total (Three x a b) middle back
  Three a b c -> Deep total (Four x a b c) middle back
  Four a b c d -> let !node = node3 b c d in middle `seq` Deep total (Two x a) (cons node middle) back
  where
    total = n + size x

-- | Adds an item at the back.
snoc :: Sized a => FingerTree a -> a -> FingerTree a
snoc EmptyT x = Single x
snoc (Single a) x = Deep (size a + size x) (One a) EmptyT (One x)
snoc (Deep n front middle back) x = case back of
  One a -> Deep total front middle (Two a x)
  Two a b -> Deep total front middle (Three a b x)
  Three a b c -> Deep total front middle (Four a b c x)
  Four a b c d -> let !node = node3 a b c in middle `seq` Deep total front (snoc middle node) (Two d x)
  where
    total = n + size x

-- | The item at one end, and the rest.
data View a = None | View a (FingerTree a)

-- | Takes the first item, or the last.
viewLeft, viewRight :: Sized a => FingerTree a -> View a
viewLeft EmptyT = None
viewLeft (Single x) = View x EmptyT
viewLeft (Deep n front middle back) = case front of
  One a -> View a (withoutFront (n - size a) middle back)
  Two a b -> View a $! Deep (n - size a) (One b) middle back
  Three a b c -> View a $! Deep (n - size a) (Two b c) middle back
  Four a b c d -> View a $! Deep (n - size a) (Three b c d) middle back
viewRight EmptyT = None
viewRight (Single x) = View x EmptyT
viewRight (Deep n front middle back) = case back of
  One a -> View a (withoutBack (n - size a) front middle)
  Two a b -> View b $! Deep (n - size b) front middle (One a)
  Three a b c -> View c $! Deep (n - size c) front middle (Two a b)
  Four a b c d -> View d $! Deep (n - size d) front middle (Three a b c)

-- | A tree of a known size that has lost its front.
withoutFront :: Sized a => Int -> FingerTree (Node a) -> Digit a -> FingerTree a
withoutFront n middle back = case viewLeft middle of
  None -> digitTree back
  View node rest -> Deep n (nodeDigit node) rest back

withoutBack :: Sized a => Int -> Digit a -> FingerTree (Node a) -> FingerTree a
withoutBack n front middle = case viewRight middle of
  None -> digitTree front
  View node rest -> Deep n front rest (nodeDigit node)

-- | Joins two trees with a few items between them, in time logarithmic in the smaller.
append :: Sized a => FingerTree a -> [a] -> FingerTree a -> FingerTree a
append EmptyT between right = foldr cons right between
append left between EmptyT = foldl' snoc left between
append (Single x) between right = cons x (foldr cons right between)
append left between (Single x) = snoc (foldl' snoc left between) x
append (Deep m front inner back) between (Deep n front' inner' back') =
  let !middle = append inner (nodes (toList back ++ between ++ toList front')) inner'
   in Deep (m + sum (map size between) + n) front middle back'
  where
    nodes [a, b] = [node2 a b]
    nodes [a, b, c, d] = [node2 a b, node2 c d]
    nodes (a : b : c : rest) = node3 a b c : nodes rest
    nodes _ = []

-- * Positions, which must be in range

-- | An item, and a position within it.
data Place a = Place {-# UNPACK #-} !Int a

-- | The item that holds a position.
lookupTree :: Sized a => Int -> FingerTree a -> Place a
lookupTree !_ EmptyT = error "lookupTree of empty tree"
lookupTree i (Single x) = Place i x
lookupTree i (Deep _ front middle back)
  | i < before = lookupDigit i front
  | i < before + size middle = case lookupTree (i - before) middle of Place j node -> lookupDigit j (nodeDigit node)
  | otherwise = lookupDigit (i - before - size middle) back
  where
    before = size front

lookupDigit :: Sized a => Int -> Digit a -> Place a
{-# INLINE lookupDigit #-}
lookupDigit i digit = case digit of
  One a -> Place i a
  Two a b -> try a (`Place` b) i
  Three a b c -> try a (try b (`Place` c)) i
  Four a b c d -> try a (try b (try c (`Place` d))) i
  where
    try x later j = if j < size x then Place j x else later (j - size x)

-- | Replaces the item that holds a position. The unboxed tuple lets nodes be rebuilt at once while an
-- element stays lazy.
adjustTree :: Sized a => (Int -> a -> (# a #)) -> Int -> FingerTree a -> FingerTree a
adjustTree _ !_ EmptyT = EmptyT
adjustTree f i (Single x) = case f i x of (# y #) -> Single y
adjustTree f i (Deep n front middle back)
  | i < before = Deep n (adjustDigit f i front) middle back
  | i < before + size middle = let !changed = adjustTree inNode (i - before) middle in Deep n front changed back
  | otherwise = Deep n front middle (adjustDigit f (i - before - size middle) back)
  where
    before = size front
    inNode j node = case adjustDigit f j (nodeDigit node) of
      Two a b -> let !new = Node2 (size node) a b in (# new #)
      Three a b c -> let !new = Node3 (size node) a b c in (# new #)
      _ -> (# node #)

adjustDigit :: Sized a => (Int -> a -> (# a #)) -> Int -> Digit a -> Digit a
{-# INLINE adjustDigit #-}
adjustDigit f i digit = case digit of
  One a -> at a One i
  Two a b -> try a (`Two` b) (at b (Two a)) i
  Three a b c -> try a (\x -> Three x b c) (try b (\x -> Three a x c) (at c (Three a b))) i
  Four a b c d ->
    try a (\x -> Four x b c d) (try b (\x -> Four a x c d) (try c (\x -> Four a b x d) (at d (Four a b c)))) i
  where
    {-# INLINE at #-}
    at x rebuild j = case f j x of (# y #) -> rebuild y
    {-# INLINE try #-}
    try x rebuild later j = if j < size x then at x rebuild j else later (j - size x)

-- | What is before an item, the item, and what is after it.
data Split t a = Split !t a !t

-- | Splits around the item that holds a position.
splitTree :: Sized a => Int -> FingerTree a -> Split (FingerTree a) a
splitTree !_ EmptyT = error "splitTree of empty tree"
splitTree _ (Single x) = Split EmptyT x EmptyT
splitTree i (Deep _ front middle back)
  | i < before = case splitDigit i front of
      Split l x r -> Split (maybe EmptyT digitTree l) x (deepLeft r middle back)
  | i < before + size middle = case splitTree (i - before) middle of
      Split earlier node later -> case splitDigit (i - before - size earlier) (nodeDigit node) of
        Split l x r -> Split (deepRight front earlier l) x (deepLeft r later back)
  | otherwise = case splitDigit (i - before - size middle) back of
      Split l x r -> Split (deepRight front middle l) x (maybe EmptyT digitTree r)
  where
    before = size front
    deepLeft Nothing inner end = withoutFront (size inner + size end) inner end
    deepLeft (Just start) inner end = Deep (size start + size inner + size end) start inner end
    deepRight start inner Nothing = withoutBack (size start + size inner) start inner
    deepRight start inner (Just end) = Deep (size start + size inner + size end) start inner end

splitDigit :: Sized a => Int -> Digit a -> Split (Maybe (Digit a)) a
splitDigit !_ (One a) = Split Nothing a Nothing
splitDigit i (Two a b)
  | i < size a = Split Nothing a (Just (One b))
  | otherwise = Split (Just (One a)) b Nothing
splitDigit i (Three a b c)
  | i < size a = Split Nothing a (Just (Two b c))
  | i < size a + size b = Split (Just (One a)) b (Just (One c))
  | otherwise = Split (Just (Two a b)) c Nothing
splitDigit i (Four a b c d)
  | i < size a = Split Nothing a (Just (Three b c d))
  | i < size a + size b = Split (Just (One a)) b (Just (Two c d))
  | i < size a + size b + size c = Split (Just (Two a b)) c (Just (One d))
  | otherwise = Split (Just (Three a b c)) d Nothing

-- * Whole trees

-- | Maps each item with the position of its first element, lazily. Sizes must not change.
mapIndexed :: Sized a => (Int -> a -> b) -> Int -> FingerTree a -> FingerTree b
mapIndexed _ !_ EmptyT = EmptyT
mapIndexed f i (Single x) = Single (f i x)
mapIndexed f i (Deep n front middle back) =
  Deep n (along i front) (mapIndexed inNode (i + size front) middle) (along (i + n - size back) back)
  where
    along start = snd . mapAccumL (\ !j x -> (j + size x, f j x)) start
    inNode !j (Node2 m a b) = Node2 m (f j a) (f (j + size a) b)
    inNode j (Node3 m a b c) = let !k = j + size a in Node3 m (f j a) (f k b) (f (k + size b) c)

-- | Reverses a tree, given how to reverse an item.
reverseTree :: (a -> a) -> FingerTree a -> FingerTree a
reverseTree _ EmptyT = EmptyT
reverseTree f (Single x) = Single (f x)
reverseTree f (Deep n front middle back) = Deep n (digit back) (reverseTree node middle) (digit front)
  where
    digit (One a) = One (f a)
    digit (Two a b) = Two (f b) (f a)
    digit (Three a b c) = Three (f c) (f b) (f a)
    digit (Four a b c d) = Four (f d) (f c) (f b) (f a)
    node (Node2 m a b) = Node2 m (f b) (f a)
    node (Node3 m a b c) = Node3 m (f c) (f b) (f a)

-- | So many items of a given size from one action. Each level shares one node, so this takes logarithmic space.
replicateTree :: Applicative f => Int -> Int -> f a -> f (FingerTree a)
replicateTree 0 !_ _ = pure EmptyT
replicateTree 1 _ item = Single <$> item
replicateTree count width item = Deep (count * width) <$> digit front <*> middle <*> digit (outer - front)
  where
    inner = (count - 2) `quot` 3
    outer = count - 3 * inner
    front = outer `quot` 2
    middle = replicateTree inner (3 * width) (Node3 (3 * width) <$> item <*> item <*> item)
    digit n = if n == 1 then One <$> item else liftA2 Two item item
