-- | Trees whose nodes have any number of children.
module Data.Tree
  ( Tree (..), Forest, unfoldTree, unfoldForest, unfoldTreeM, unfoldForestM, unfoldTreeM_BF, unfoldForestM_BF
  , foldTree, flatten, levels, drawTree, drawForest
  ) where

import Control.DeepSeq (NFData (..))
import Control.Monad.Fix
import Control.Monad.Zip
import Data.Data (Data)
import Data.Foldable (toList)
import Data.Foldable1 qualified as Foldable1
import Data.Functor.Classes
import Data.List.NonEmpty (NonEmpty (..))
import Data.Traversable (mapAccumL)
import GHC.Generics (Generic, Generic1)
import Language.Haskell.TH.Syntax.Lift (Lift)
import Prelude

-- | A label and the subtrees.
data Tree a = Node {rootLabel :: a, subForest :: [Tree a]}
  deriving (Eq, Ord, Read, Show, Functor, Foldable, Traversable, Generic, Generic1, Data)

-- | Some trees.
type Forest a = [Tree a]

instance Applicative Tree where
  pure x = Node x []
  Node f functions <*> tree@(Node x children) = Node (f x) (map (fmap f) children ++ map (<*> tree) functions)

instance Monad Tree where
  Node x children >>= f = case f x of Node y others -> Node y (others ++ map (>>= f) children)

instance MonadFix Tree where
  mfix f = case fix (f . rootLabel) of
    Node x children -> Node x [mfix ((!! i) . subForest . f) | (i, _) <- zip [0 ..] children]

instance MonadZip Tree where
  mzipWith f (Node x xs) (Node y ys) = Node (f x y) (zipWith (mzipWith f) xs ys)

instance Eq1 Tree where
  liftEq same (Node x xs) (Node y ys) = same x y && liftEq (liftEq same) xs ys

instance Ord1 Tree where
  liftCompare order (Node x xs) (Node y ys) = order x y <> liftCompare (liftCompare order) xs ys

instance Read1 Tree where
  liftReadsPrec one several _ = readParen False $ \text ->
    [ (Node label children, rest)
    | afterName <- expecting ["Node", "{", "rootLabel", "="] text
    , (label, afterLabel) <- one 0 afterName
    , afterField <- expecting [",", "subForest", "="] afterLabel
    , (children, afterChildren) <- liftReadList one several afterField
    , rest <- expecting ["}"] afterChildren
    ]
    where
      expecting [] text = [text]
      expecting (wanted : others) text = [rest | (word, after) <- lex text, word == wanted, rest <- expecting others after]

instance Show1 Tree where
  liftShowsPrec label labels context (Node x children) = showParen (context > 10) $
    showString "Node {rootLabel = " . label 0 x . showString ", subForest = "
      . liftShowList label labels children . showChar '}'

instance NFData a => NFData (Tree a) where
  rnf (Node x children) = rnf x `seq` rnf children

-- | Grows a tree from a seed.
unfoldTree :: (b -> (a, [b])) -> b -> Tree a
unfoldTree grow seed = let (x, seeds) = grow seed in Node x (unfoldForest grow seeds)

-- | Grows a tree from each seed.
unfoldForest :: (b -> (a, [b])) -> [b] -> [Tree a]
unfoldForest = map . unfoldTree

-- | 'unfoldTree' with effects, which happen depth first or breadth first.
unfoldTreeM, unfoldTreeM_BF :: Monad m => (b -> m (a, [b])) -> b -> m (Tree a)
unfoldTreeM grow seed = grow seed >>= \(x, seeds) -> Node x <$> unfoldForestM grow seeds
unfoldTreeM_BF grow seed = grow seed >>= \(x, seeds) -> Node x <$> unfoldForestM_BF grow seeds

-- | 'unfoldForest' with effects, which happen depth first or breadth first.
unfoldForestM, unfoldForestM_BF :: Monad m => (b -> m (a, [b])) -> [b] -> m [Tree a]
unfoldForestM = mapM . unfoldTreeM
unfoldForestM_BF _ [] = pure []
unfoldForestM_BF grow seeds = do
  level <- mapM grow seeds
  below <- unfoldForestM_BF grow (concatMap snd level)
  pure (snd (mapAccumL adopt below level))
  where
    adopt trees (x, own) = let (children, others) = splitAt (length own) trees in (others, Node x children)

-- | Combines each label with the results for its subtrees.
foldTree :: (a -> [b] -> b) -> Tree a -> b
foldTree combine (Node x children) = combine x (map (foldTree combine) children)

-- | The labels, each before those of its subtrees.
flatten :: Tree a -> [a]
flatten = toList

-- | The labels at each depth.
levels :: Tree a -> [[a]]
levels tree = map (map rootLabel) (takeWhile (not . null) (iterate (concatMap subForest) [tree]))

-- | Draws a tree.
drawTree :: Tree String -> String
drawTree = unlines . rows
  where
    rows (Node label children) = lines label ++ branches children
    branches [] = []
    branches [final] = "|" : indent "`- " "   " final
    branches (child : others) = "|" : indent "+- " "|  " child ++ branches others
    indent first later = zipWith (++) (first : repeat later) . rows

-- | Draws each tree.
drawForest :: [Tree String] -> String
drawForest = unlines . map drawTree

instance Foldable1.Foldable1 Tree where
  foldMap1 f = Foldable1.foldMap1 f . Foldable1.toNonEmpty
  toNonEmpty (Node x children) = x :| concatMap flatten children

deriving instance Lift a => Lift (Tree a)
