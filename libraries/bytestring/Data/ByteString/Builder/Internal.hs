{-# LANGUAGE Unsafe #-}

-- | Builders: sequences of writes to a buffer, which stop to ask for a new one when it is full.
module Data.ByteString.Builder.Internal
  ( Builder, builder, runBuilderWith, BuildStep, BuildSignal (..), BufferRange (..), done, bufferFull, insertChunk
  , finalBuildStep, fillWithBuildStep, empty, append, flush, ensureFree
  , byteString, byteStringCopy, byteStringInsert, byteStringThreshold, shortByteString
  , lazyByteString, lazyByteStringCopy, lazyByteStringInsert, lazyByteStringThreshold
  , AllocationStrategy, safeStrategy, untrimmedStrategy, toLazyByteString, toLazyByteStringWith, hPutBuilder
  , stringUtf8
  ) where

import Data.ByteString qualified as Strict
import Data.ByteString.Builder.Poke (pokeUtf8)
import Data.ByteString.Internal (ByteString (BS), mallocByteString, memcpy)
import Data.ByteString.Lazy.Internal qualified as Lazy
import Data.ByteString.Short.Type qualified as Short
import Data.ByteString.Unsafe (unsafeDrop)
import Data.String (IsString (..))
import Foreign
import GHC.Exts (oneShot)
import GHC.ForeignPtr (unsafeForeignPtrToPtr, unsafeWithForeignPtr)
import Prelude
import System.IO (Handle, hPutBuf)
import System.IO.Unsafe (unsafeDupablePerformIO)

-- | The free part of a buffer: its start and its end.
data BufferRange = BufferRange {-# UNPACK #-} !(Ptr Word8) {-# UNPACK #-} !(Ptr Word8)

-- | Writes as much as fits.
type BuildStep a = BufferRange -> IO (BuildSignal a)

-- | Why a step stopped, and where: it has finished, it needs so many bytes, or a chunk comes next as it is.
data BuildSignal a
  = Done {-# UNPACK #-} !(Ptr Word8) a
  | BufferFull {-# UNPACK #-} !Int {-# UNPACK #-} !(Ptr Word8) (BuildStep a)
  | InsertChunk {-# UNPACK #-} !(Ptr Word8) ByteString (BuildStep a)

-- | Bytes that are yet to be written. Appending takes constant time.
newtype Builder = Builder (forall r. BuildStep r -> BuildStep r)

-- | A builder from a function of the step that follows it.
builder :: (forall r. BuildStep r -> BuildStep r) -> Builder
{-# INLINE builder #-}
builder write = Builder (oneShot (\next -> oneShot (\range -> write next range)))

-- | A builder followed by a step.
runBuilderWith :: Builder -> BuildStep a -> BuildStep a
{-# INLINE runBuilderWith #-}
runBuilderWith (Builder write) = write

-- | 'Done'.
done :: Ptr Word8 -> a -> BuildSignal a
done = Done

-- | 'BufferFull'.
bufferFull :: Int -> Ptr Word8 -> BuildStep a -> BuildSignal a
bufferFull = BufferFull

-- | 'InsertChunk'.
insertChunk :: Ptr Word8 -> ByteString -> BuildStep a -> BuildSignal a
insertChunk = InsertChunk

-- | The step that finishes.
finalBuildStep :: BuildStep ()
finalBuildStep (BufferRange p _) = pure (Done p ())

-- | Runs a step, given what to do with each kind of signal.
fillWithBuildStep
  :: BuildStep a -> (Ptr Word8 -> a -> IO b) -> (Ptr Word8 -> Int -> BuildStep a -> IO b)
  -> (Ptr Word8 -> ByteString -> BuildStep a -> IO b) -> BufferRange -> IO b
{-# INLINE fillWithBuildStep #-}
fillWithBuildStep step finished full inserted range = step range >>= \signal -> case signal of
  Done p result -> finished p result
  BufferFull needed p next -> full p needed next
  InsertChunk p piece next -> inserted p piece next

-- | Writes nothing; and ends the current chunk.
empty, flush :: Builder
{-# INLINE empty #-}
empty = builder id
flush = byteStringInsert Strict.empty

-- | One builder after another.
append :: Builder -> Builder -> Builder
{-# INLINE append #-}
append first second = builder (\next -> runBuilderWith first (\range -> runBuilderWith second next range))

instance Semigroup Builder where
  {-# INLINE (<>) #-}
  (<>) = append

instance Monoid Builder where
  {-# INLINE mempty #-}
  mempty = empty
  {-# INLINE mconcat #-}
  mconcat = foldr append empty

instance IsString Builder where
  fromString = stringUtf8

instance Show Builder where
  showsPrec context = showsPrec context . toLazyByteString

-- | Makes sure that what follows has so many bytes of room.
ensureFree :: Int -> Builder
{-# INLINE ensureFree #-}
ensureFree needed = builder $ \next range@(BufferRange p end) ->
  if end `minusPtr` p < needed then pure (BufferFull needed p next) else next range

-- | Characters in UTF-8.
stringUtf8 :: String -> Builder
stringUtf8 text = builder (go text)
  where
    go [] next range = next range
    go pending@(c : cs) next (BufferRange p end)
      | end `minusPtr` p < 4 = pure (BufferFull 4 p (go pending next))
      | otherwise = pokeUtf8 c p >>= \after -> go cs next (BufferRange after end)

-- * Strings

-- | Bytes that are copied if they are few and shared otherwise; always copied; and always shared.
byteString, byteStringCopy, byteStringInsert :: ByteString -> Builder
{-# INLINE byteString #-}
byteString = byteStringThreshold (2 * Lazy.smallChunkSize)
{-# INLINE byteStringCopy #-}
byteStringCopy bytes = builder (copyStep bytes)
byteStringInsert bytes = builder (\next (BufferRange p _) -> pure (InsertChunk p bytes next))

copyStep :: ByteString -> BuildStep r -> BuildStep r
copyStep bytes@(BS pointer size) next (BufferRange p end) = do
  let count = min size (end `minusPtr` p)
  unsafeWithForeignPtr pointer (\source -> memcpy p source count)
  if count == size
    then next (BufferRange (p `plusPtr` count) end)
    else pure (BufferFull 1 end (copyStep (unsafeDrop count bytes) next))

-- | Bytes that are copied if there are at most so many, and shared otherwise.
byteStringThreshold :: Int -> ByteString -> Builder
{-# INLINE byteStringThreshold #-}
byteStringThreshold most bytes =
  builder (runBuilderWith (if Strict.length bytes <= most then byteStringCopy bytes else byteStringInsert bytes))

-- | The bytes of a short string.
shortByteString :: Short.ShortByteString -> Builder
shortByteString = byteStringCopy . Short.fromShort

-- | The same three, for each chunk of a lazy string.
lazyByteString, lazyByteStringCopy, lazyByteStringInsert :: Lazy.ByteString -> Builder
lazyByteString = Lazy.foldrChunks (append . byteString) empty
lazyByteStringCopy = Lazy.foldrChunks (append . byteStringCopy) empty
lazyByteStringInsert = Lazy.foldrChunks (append . byteStringInsert) empty

-- | 'byteStringThreshold' for each chunk of a lazy string.
lazyByteStringThreshold :: Int -> Lazy.ByteString -> Builder
lazyByteStringThreshold most = Lazy.foldrChunks (append . byteStringThreshold most) empty

-- * Running

-- | The sizes of the first buffer and of later ones, and whether a chunk that fills under half of one is copied.
data AllocationStrategy = AllocationStrategy !Int !Int !Bool

-- | Buffers of two sizes, which are trimmed or not.
safeStrategy, untrimmedStrategy :: Int -> Int -> AllocationStrategy
safeStrategy first later = AllocationStrategy first later True
untrimmedStrategy first later = AllocationStrategy first later False

-- | The bytes, made as they are needed.
toLazyByteString :: Builder -> Lazy.ByteString
toLazyByteString = toLazyByteStringWith (safeStrategy Lazy.smallChunkSize Lazy.defaultChunkSize) Lazy.Empty

-- | 'toLazyByteString' with a strategy, in front of another string.
toLazyByteStringWith :: AllocationStrategy -> Lazy.ByteString -> Builder -> Lazy.ByteString
toLazyByteStringWith (AllocationStrategy first later trims) rest source =
  fresh first (runBuilderWith source finalBuildStep)
  where
    fresh room step = unsafeDupablePerformIO (mallocByteString room >>= \buffer -> fill buffer room step)
    fill buffer room step = do
      let start = unsafeForeignPtrToPtr buffer
          written p =
            let piece = BS buffer (p `minusPtr` start)
             in if trims && 2 * Strict.length piece < room then Strict.copy piece else piece
          emit p others = touchForeignPtr buffer >> (pure $! Lazy.chunk (written p) others)
          inserted p piece next
            | p == start = pure (Lazy.chunk piece (unsafeDupablePerformIO (fill buffer room next)))
            | otherwise = emit p (Lazy.chunk piece (fresh first next))
          full p needed next = emit p (fresh (max needed later) next)
      fillWithBuildStep step (\p () -> emit p rest) full inserted (BufferRange start (start `plusPtr` room))

-- | Writes the bytes as they are made.
hPutBuilder :: Handle -> Builder -> IO ()
hPutBuilder handle source = fresh 256 (runBuilderWith source finalBuildStep)
  where
    fresh room step = mallocByteString room >>= \buffer -> fill buffer room step
    fill buffer room step = do
      let start = unsafeForeignPtrToPtr buffer
          emit p = hPutBuf handle start (p `minusPtr` start) >> touchForeignPtr buffer
          -- A short builder needs little room, and a long one soon gets a full-sized buffer.
          full p needed next
            | room < max needed Lazy.defaultChunkSize = emit p >> fresh (max needed (4 * room)) next
            | otherwise = emit p >> fill buffer room next
          inserted p piece next = emit p >> Strict.hPut handle piece >> fill buffer room next
      fillWithBuildStep step (\p () -> emit p) full inserted (BufferRange start (start `plusPtr` room))
