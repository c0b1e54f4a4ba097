-- | Inserting and deleting in the middle of a finger tree, as in a 2-3 tree: only the path to the position is rebuilt.
module Data.Sequence.Edit (insertElem, deleteElem) where

import Data.Sequence.FingerTree
import Prelude

-- | What takes the place of an item that has gained something.
data Grown a = Same a | Twice a a

-- | An item that has lost an element. If too little is left, that joins the item after it, or else the one before.
data Shrunk a = Kept a | Remnant (a -> Grown a) (a -> Grown a)

-- | A digit that has gained an element.
data Widened a = Fits !(Digit a) | Five a a a a a

-- | Puts an element before a position, which must be in range.
insertElem :: Int -> a -> FingerTree (Elem a) -> FingerTree (Elem a)
insertElem i x = insertTree (\_ old -> Twice (Elem x) old) i

-- | Removes the element at a position, which must be in range.
deleteElem :: Int -> FingerTree (Elem a) -> FingerTree (Elem a)
deleteElem i tree = case deleteTree (\_ _ -> Remnant Same Same) i tree of
  Just smaller -> smaller
  Nothing -> case splitTree i tree of Split front _ back -> append front [] back

-- | Goes on with a position if it is within an item, and otherwise with what is left of it.
within :: Sized a => a -> (Int -> r) -> (Int -> r) -> Int -> r
{-# INLINE within #-}
within x here later i = if i < size x then here i else later (i - size x)

grown :: (a -> r) -> (a -> a -> r) -> Grown a -> r
{-# INLINE grown #-}
grown one _ (Same a) = one a
grown _ two (Twice a b) = two a b

twoNodes :: Sized a => a -> a -> a -> a -> Grown (Node a)
twoNodes a b c d = let { !left = node2 a b; !right = node2 c d } in Twice left right

insertTree :: Sized a => (Int -> a -> Grown a) -> Int -> FingerTree a -> FingerTree a
insertTree _ !_ EmptyT = EmptyT
insertTree f i (Single x) = grown Single (\a b -> Deep (size x + 1) (One a) EmptyT (One b)) (f i x)
insertTree f i (Deep n front middle back)
  | i < before = case insertDigit f i front of
      Fits digit -> Deep (n + 1) digit middle back
      Five a b c d e -> let { !node = node3 c d e; !inner = cons node middle } in Deep (n + 1) (Two a b) inner back
  | i < before + size middle = let !inner = insertTree inNode (i - before) middle in Deep (n + 1) front inner back
  | otherwise = case insertDigit f (i - before - size middle) back of
      Fits digit -> Deep (n + 1) front middle digit
      Five a b c d e -> let { !node = node3 a b c; !inner = snoc middle node } in Deep (n + 1) front inner (Two d e)
  where
    before = size front
    inNode j node = case insertDigit f j (nodeDigit node) of
      Fits (Two a b) -> Same $! Node2 (size node + 1) a b
      Fits (Three a b c) -> Same $! Node3 (size node + 1) a b c
      Fits (Four a b c d) -> twoNodes a b c d
      _ -> error "a node has two or three items"

insertDigit :: Sized a => (Int -> a -> Grown a) -> Int -> Digit a -> Widened a
{-# INLINE insertDigit #-}
insertDigit f i digit = case digit of
  One a -> at a One Two i
  Two a b -> within a (at a (`Two` b) (\x y -> Three x y b)) (at b (Two a) (Three a)) i
  Three a b c ->
    let later = within b (at b (\x -> Three a x c) (\x y -> Four a x y c)) (at c (Three a b) (Four a b))
     in within a (at a (\x -> Three x b c) (\x y -> Four x y b c)) later i
  Four a b c d ->
    let ending = within c (full c (\x -> Four a b x d) (\x y -> Five a b x y d)) (full d (Four a b c) (Five a b c))
        later = within b (full b (\x -> Four a x c d) (\x y -> Five a x y c d)) ending
     in within a (full a (\x -> Four x b c d) (\x y -> Five x y b c d)) later i
  where
    {-# INLINE at #-}
    at x one two j = Fits (grown one two (f j x))
    {-# INLINE full #-}
    full x one two j = grown (Fits . one) two (f j x)

-- | Fails in the rare case that a remnant has no neighbour in its digit.
deleteTree :: Sized a => (Int -> a -> Shrunk a) -> Int -> FingerTree a -> Maybe (FingerTree a)
deleteTree _ !_ EmptyT = Nothing
deleteTree f i (Single x) = case f i x of
  Kept y -> Just (Single y)
  Remnant _ _ -> Nothing
deleteTree f i (Deep n front middle back)
  | i < before = deleteDigit f i front >>= \digit -> Just $! Deep (n - 1) digit middle back
  | i < before + size middle = deleteTree inNode (i - before) middle >>= \inner -> Just $! Deep (n - 1) front inner back
  | otherwise = deleteDigit f (i - before - size middle) back >>= \digit -> Just $! Deep (n - 1) front middle digit
  where
    before = size front
    inNode j node = case deleteDigit f j (nodeDigit node) of
      Just (One a) -> Remnant (prepend a) (attach a)
      Just (Two a b) -> Kept $! Node2 (size node - 1) a b
      Just (Three a b c) -> Kept $! Node3 (size node - 1) a b c
      _ -> error "a node has two or three items"
    prepend x (Node2 _ a b) = Same $! node3 x a b
    prepend x (Node3 _ a b c) = twoNodes x a b c
    attach x (Node2 _ a b) = Same $! node3 a b x
    attach x (Node3 _ a b c) = twoNodes a b c x

deleteDigit :: Sized a => (Int -> a -> Shrunk a) -> Int -> Digit a -> Maybe (Digit a)
{-# INLINE deleteDigit #-}
deleteDigit f i digit = case digit of
  One a -> case f i a of
    Kept x -> Just (One x)
    Remnant _ _ -> Nothing
  Two a b -> Just $! within a (first a b One Two) (second a b One Two) i
  Three a b c ->
    let later = within b (first b c (Two a) (Three a)) (second b c (Two a) (Three a))
     in Just $! within a (first a b (`Two` c) (\x y -> Three x y c)) later i
  Four a b c d ->
    let ending = within c (first c d (Three a b) (Four a b)) (second c d (Three a b) (Four a b))
        later = within b (first b c (\x -> Three a x d) (\x y -> Four a x y d)) ending
     in Just $! within a (first a b (\x -> Three x c d) (\x y -> Four x y c d)) later i
  where
    -- Each shrinks one of two neighbours.
    {-# INLINE first #-}
    first x next one two j = case f j x of
      Kept y -> two y next
      Remnant joinNext _ -> grown one two (joinNext next)
    {-# INLINE second #-}
    second previous x one two j = case f j x of
      Kept y -> two previous y
      Remnant _ joinPrevious -> grown one two (joinPrevious previous)
