-- | Making lazy text from many small pieces.
module Data.Text.Lazy.Builder
  ( Builder
  , singleton, fromString, fromText, fromLazyText, flush, toLazyText, toLazyTextWith
  ) where

import Control.Monad.ST
import Control.Monad.ST.Unsafe (unsafeInterleaveST)
import Data.Function (on)
import Data.String qualified as String
import Data.Text.Array qualified as Array
import Data.Text.Internal (copyTo, finish, writeChar)
import Data.Text.Internal qualified as Strict
import Data.Text.Internal.Lazy
import GHC.Exts (oneShot)
import Prelude

-- | An array, how much of it is used, and its size.
data Buffer s = Buffer {-# UNPACK #-} !(Array.MArray s) {-# UNPACK #-} !Int {-# UNPACK #-} !Int

type Step s = Buffer s -> ST s Text

-- | Text that is yet to be written. Appending takes constant time.
newtype Builder = Builder (forall s. Step s -> Step s)

builder :: (forall s. Step s -> Step s) -> Builder
{-# INLINE builder #-}
builder write = Builder (oneShot (\next -> oneShot (\buffer -> write next buffer)))

before :: Builder -> Step s -> Step s
{-# INLINE before #-}
before (Builder write) = write

instance Semigroup Builder where
  {-# INLINE (<>) #-}
  first <> second = builder (\next -> first `before` \buffer -> before second next buffer)

instance Monoid Builder where
  {-# INLINE mempty #-}
  mempty = builder id

instance String.IsString Builder where
  fromString = fromString

instance Show Builder where
  show = show . toLazyText

instance Eq Builder where
  (==) = (==) `on` toLazyText

instance Ord Builder where
  compare = compare `on` toLazyText

-- Ends the chunk, puts in a text, and goes on lazily with a buffer of a size.
emit :: Strict.Text -> Int -> Step s -> Step s
emit inserted room next (Buffer array used _) = do
  piece <- finish array used
  rest <- unsafeInterleaveST (Array.new room >>= \fresh -> next (Buffer fresh 0 room))
  pure (chunk piece (chunk inserted rest))

-- Makes sure that what follows has a few bytes of room. Buffers grow as more is written.
withRoom :: Int -> Step s -> Step s
{-# INLINE withRoom #-}
withRoom needed next buffer@(Buffer _ used room)
  | used + needed <= room = next buffer
  | otherwise = emit Strict.empty (max needed (min defaultChunkSize (2 * room))) next buffer

-- | One character.
singleton :: Char -> Builder
{-# INLINE singleton #-}
singleton c = builder $ \next -> withRoom 4 $ \(Buffer array used room) ->
  writeChar array used c >>= \width -> next (Buffer array (used + width) room)

-- | Some characters.
fromString :: String -> Builder
fromString string = builder (go string)
  where
    go :: String -> Step s -> Step s
    go [] next buffer = next buffer
    go (c : cs) next buffer = before (singleton c) (go cs next) buffer

-- | A text, which is copied if it is short and shared otherwise.
fromText :: Strict.Text -> Builder
fromText source@(Strict.Text _ _ size) = builder $ \next ->
  if size > 256
    then emit source smallChunkSize next
    else withRoom size (\(Buffer array used room) -> copyTo array used source >> next (Buffer array (used + size) room))

-- | 'fromText' for each chunk.
fromLazyText :: Text -> Builder
fromLazyText = foldrChunks ((<>) . fromText) mempty

-- | Ends the current chunk.
flush :: Builder
flush = builder (emit Strict.empty smallChunkSize)

-- | The text, made as it is needed.
toLazyText :: Builder -> Text
toLazyText = toLazyTextWith smallChunkSize

-- | 'toLazyText' with the size of the first buffer.
toLazyTextWith :: Int -> Builder -> Text
toLazyTextWith wanted source = runST (Array.new room >>= \array -> before source end (Buffer array 0 room))
  where
    room = max 4 wanted
    end (Buffer array used _) = (`chunk` Empty) <$> finish array used
