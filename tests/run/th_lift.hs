{-# LANGUAGE TemplateHaskell, MagicHash, UnboxedTuples, OverloadedStrings #-}
-- The instances of Lift in the libraries, derived ones, and liftData.
import Data.Array.Byte (ByteArray)
import Data.ByteString qualified as Bytes
import Data.ByteString.Lazy qualified as LazyBytes
import Data.ByteString.Short qualified as Short
import Data.Graph (SCC (..))
import Data.IntMap qualified as IntMap
import Data.IntSet qualified as IntSet
import Data.List.NonEmpty (NonEmpty (..))
import Data.Map qualified as Map
import Data.Sequence qualified as Seq
import Data.Set qualified as Set
import Data.Text qualified as Text
import Data.Text.Lazy qualified as LazyText
import Data.Tree (Tree (..))
import GHC.Exts
import Language.Haskell.TH
import Language.Haskell.TH.Syntax

data Shape a = Dot | a :* [Shape a] | Raw {size :: Int#, ratio :: Double#} deriving (Lift)

newtype Wrapped f = Wrapped (f Int)

deriving instance Lift (f Int) => Lift (Wrapped f)

data Never deriving (Lift)

main :: IO ()
main = do
  print $(lift (Map.fromList [(1 :: Int, 'a'), (2, 'b')], Set.fromList [True], IntMap.singleton (-1) (), IntSet.fromList [1, 99]))
  print $$(liftTyped (Seq.fromList [1 :: Int, 2], Seq.viewl (Seq.singleton 'a'), Node 'a' [Node 'b' []], CyclicSCC [1.5 :: Double]))
  print $(lift (Bytes.drop 1 "xa\0b\255", LazyBytes.fromChunks ["a", "b"], Short.pack [0, 1], Text.drop 1 "xé\0\x1F600", LazyText.fromChunks ["a", "b"]))
  print ($(lift (fromList [1, 0, 2] :: ByteArray)), $(liftData (Map.singleton 'k' (Just (1 :: Integer) :| []), 0.5 :: Double)))
  lift ('a' :* [Dot, Raw 1# 2.0##]) >>= print
  unTypeCode (liftTyped (Wrapped (Just 1))) >>= print
  lift (# 'a', () #) >>= print
  let local = (3 :: Word, "text" :: String)
  [|local|] >>= print
