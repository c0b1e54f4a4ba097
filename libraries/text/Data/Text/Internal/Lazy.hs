{-# LANGUAGE TypeFamilies, Unsafe #-}

-- | The representation of lazy text.
module Data.Text.Internal.Lazy
  ( Text (..)
  , defaultChunkSize, smallChunkSize, chunkOverhead, empty, chunk, foldrChunks, foldlChunks, pack, unpack
  ) where

import Control.DeepSeq (NFData (..))
import Data.Data
import Data.Semigroup (Semigroup (..), stimesMonoid)
import Data.String (IsString (..))
import Data.Text.Internal qualified as Strict
import Data.Text.Unsafe (dropWord8, lengthWord8, takeWord8)
import GHC.IsList qualified as IsList
import Language.Haskell.TH.Syntax.Lift (Lift)
import Prelude
import Text.Printf (PrintfArg (..), formatString)

-- | A lazy list of strict chunks, of which none is empty.
data Text = Empty | Chunk {-# UNPACK #-} !Strict.Text Text

-- | The sizes of chunks that are built; the first ones are small. And what a chunk costs besides.
defaultChunkSize, smallChunkSize, chunkOverhead :: Int
defaultChunkSize = 16384 - chunkOverhead
smallChunkSize = 128 - chunkOverhead
chunkOverhead = 16

-- | The text of no characters.
empty :: Text
empty = Empty

-- | Adds a first chunk, unless it is empty.
chunk :: Strict.Text -> Text -> Text
{-# INLINE chunk #-}
chunk piece rest = if lengthWord8 piece == 0 then rest else Chunk piece rest

-- | A lazy fold over the chunks, from the last.
foldrChunks :: (Strict.Text -> a -> a) -> a -> Text -> a
{-# INLINE foldrChunks #-}
foldrChunks step end = go
  where
    go Empty = end
    go (Chunk piece rest) = step piece (go rest)

-- | A strict fold over the chunks, from the first.
foldlChunks :: (a -> Strict.Text -> a) -> a -> Text -> a
{-# INLINE foldlChunks #-}
foldlChunks step = go
  where
    go !total Empty = total
    go total (Chunk piece rest) = go (step total piece) rest

-- | The text of some characters. The chunks start small, so that a short or slow list is not held up.
pack :: String -> Text
pack = go 32
  where
    go _ [] = Empty
    go room string = Chunk (Strict.pack (take room string)) (go (min 4096 (2 * room)) (drop room string))

-- | The characters.
unpack :: Text -> String
unpack = foldrChunks (flip (Strict.foldrChars (:))) []

instance Eq Text where
  a == b = compare a b == EQ

instance Ord Text where
  compare Empty Empty = EQ
  compare Empty _ = LT
  compare _ Empty = GT
  compare (Chunk a as) (Chunk b bs) =
    compare (takeWord8 common a) (takeWord8 common b)
      <> compare (chunk (dropWord8 common a) as) (chunk (dropWord8 common b) bs)
    where
      common = min (lengthWord8 a) (lengthWord8 b)

instance Semigroup Text where
  front <> back = foldrChunks Chunk back front
  stimes = stimesMonoid

instance Monoid Text where
  mempty = Empty

instance Show Text where
  showsPrec context = showsPrec context . unpack

instance Read Text where
  readsPrec context input = [(pack string, rest) | (string, rest) <- readsPrec context input]

instance IsString Text where
  fromString = pack

instance IsList.IsList Text where
  type Item Text = Char
  fromList = pack
  toList = unpack

instance NFData Text where
  rnf = foldlChunks const ()

instance PrintfArg Text where
  formatArg = formatString . unpack

instance Data Text where
  gfoldl apply start source = start pack `apply` unpack source
  gunfold apply start _ = apply (start pack)
  toConstr _ = indexConstr description 1
  dataTypeOf _ = description

description :: DataType
description = mkDataType "Data.Text.Lazy.Text" [mkConstr description "pack" [] Prefix]

deriving instance Lift Text
