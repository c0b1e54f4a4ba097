{-# LANGUAGE TypeFamilies, Unsafe #-}

-- | The representation of lazy byte strings.
module Data.ByteString.Lazy.Internal
  ( ByteString (..), LazyByteString, chunk, foldrChunks, foldlChunks, fromStrict, toStrict, invariant, checkInvariant
  , packBytes, packChars, unpackBytes, unpackChars, defaultChunkSize, smallChunkSize, chunkOverhead
  ) where

import Control.DeepSeq (NFData (..))
import Data.ByteString.Internal qualified as Strict
import Data.ByteString.Unsafe (unsafeDrop, unsafeTake)
import Data.Data (Data (..), mkNoRepType)
import Data.Semigroup (Semigroup (..), stimesMonoid)
import Data.String (IsString (..))
import Data.Word
import Foreign.Storable (pokeElemOff)
import GHC.IsList qualified as IsList
import Language.Haskell.TH.Syntax.Lift (Lift)
import Prelude

-- | A lazy list of strict chunks, of which none is empty.
data ByteString = Empty | Chunk {-# UNPACK #-} !Strict.ByteString ByteString

-- | A name to tell this type from the strict one.
type LazyByteString = ByteString

-- | The sizes of chunks that are read or built; the first ones built are small. And what a chunk costs besides.
defaultChunkSize, smallChunkSize, chunkOverhead :: Int
defaultChunkSize = 32 * 1024 - chunkOverhead
smallChunkSize = 4 * 1024 - chunkOverhead
chunkOverhead = 16

-- | Adds a first chunk, unless it is empty.
chunk :: Strict.ByteString -> ByteString -> ByteString
{-# INLINE chunk #-}
chunk piece@(Strict.BS _ size) rest = if size == 0 then rest else Chunk piece rest

-- | A lazy fold over the chunks, from the last.
foldrChunks :: (Strict.ByteString -> a -> a) -> a -> ByteString -> a
{-# INLINE foldrChunks #-}
foldrChunks step end = go
  where
    go Empty = end
    go (Chunk piece rest) = step piece (go rest)

-- | A strict fold over the chunks, from the first.
foldlChunks :: (a -> Strict.ByteString -> a) -> a -> ByteString -> a
{-# INLINE foldlChunks #-}
foldlChunks step = go
  where
    go !total Empty = total
    go total (Chunk piece rest) = go (step total piece) rest

-- | A strict string as a lazy one.
fromStrict :: Strict.ByteString -> ByteString
fromStrict piece = chunk piece Empty

-- | All the chunks as one.
toStrict :: ByteString -> Strict.ByteString
toStrict = mconcat . foldrChunks (:) []

-- | Whether no chunk is empty.
invariant :: ByteString -> Bool
invariant = foldrChunks (\(Strict.BS _ size) rest -> size > 0 && rest) True

-- | The same string, which fails when an empty chunk is reached.
checkInvariant :: ByteString -> ByteString
checkInvariant = foldrChunks check Empty
  where
    check piece@(Strict.BS _ size) = if size > 0 then Chunk piece else error "Data.ByteString.Lazy: invariant violation"

-- | The chunks start small, so that a short or slow list is not held up.
packWith :: (a -> Word8) -> [a] -> ByteString
{-# INLINE packWith #-}
packWith toByte = go 32
  where
    go _ [] = Empty
    go room items = case Strict.unsafeCreateUptoN' room (fill room 0 items) of
      (piece, rest) -> Chunk piece (go (min smallChunkSize (2 * room)) rest)
    fill room !size items !p
      | size < room, x : xs <- items = pokeElemOff p size (toByte x) >> fill room (size + 1) xs p
      | otherwise = pure (size, items)

-- | The string of some bytes.
packBytes :: [Word8] -> ByteString
packBytes = packWith id

-- | The string of the low bytes of some characters.
packChars :: [Char] -> ByteString
packChars = packWith Strict.c2w

-- | The bytes.
unpackBytes :: ByteString -> [Word8]
unpackBytes = foldrChunks Strict.unpackAppendBytesLazy []

-- | The bytes, as characters.
unpackChars :: ByteString -> [Char]
unpackChars = foldrChunks Strict.unpackAppendCharsLazy []

instance Eq ByteString where
  a == b = compare a b == EQ

instance Ord ByteString where
  compare Empty Empty = EQ
  compare Empty _ = LT
  compare _ Empty = GT
  compare (Chunk a@(Strict.BS _ m) as) (Chunk b@(Strict.BS _ n) bs) =
    compare (unsafeTake common a) (unsafeTake common b)
      <> compare (chunk (unsafeDrop common a) as) (chunk (unsafeDrop common b) bs)
    where
      common = min m n

instance Semigroup ByteString where
  front <> back = foldrChunks Chunk back front
  stimes = stimesMonoid

instance Monoid ByteString where
  mempty = Empty

instance Show ByteString where
  showsPrec context = showsPrec context . unpackChars

instance Read ByteString where
  readsPrec context input = [(packChars text, rest) | (text, rest) <- readsPrec context input]

instance IsString ByteString where
  fromString = packChars

instance IsList.IsList ByteString where
  type Item ByteString = Word8
  fromList = packBytes
  toList = unpackBytes

instance NFData ByteString where
  rnf = foldlChunks const ()

instance Data ByteString where
  gfoldl apply start bytes = start packBytes `apply` unpackBytes bytes
  gunfold _ _ = error "Data.ByteString.Lazy.ByteString.gunfold"
  toConstr _ = error "Data.ByteString.Lazy.ByteString.toConstr"
  dataTypeOf _ = mkNoRepType "Data.ByteString.Lazy.ByteString"

deriving instance Lift ByteString
