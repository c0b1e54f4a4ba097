{-# LANGUAGE MagicHash, PatternSynonyms, TypeFamilies, UnboxedTuples, Unsafe, ViewPatterns, TemplateHaskellQuotes #-}

-- | The representation of byte strings, and the ways to make one by writing to memory.
module Data.ByteString.Internal
  ( ByteString (BS, PS), StrictByteString, empty, packBytes, packChars, unpackBytes, unpackChars
  , unsafePackLenBytes, unsafePackLenChars, unpackAppendBytesLazy, unpackAppendCharsLazy, unsafePackAddress
  , unsafePackLenAddress, unsafePackLiteral, unsafePackLenLiteral
  , create, createUptoN, createUptoN', createAndTrim, createAndTrim', unsafeCreate, unsafeCreateUptoN
  , unsafeCreateUptoN'
  , mallocByteString, fromForeignPtr, toForeignPtr, fromForeignPtr0, toForeignPtr0, nullForeignPtr
  , plusForeignPtr, unsafeWithForeignPtr, checkedAdd, byteAt, reading, findIndexOrLength
  , memchr, memcmp, memcpy, memset, c_strlen, w2c, c2w, isSpaceWord8, isSpaceChar8, accursedUnutterablePerformIO
  ) where

import Control.DeepSeq (NFData (..), rwhnf)
import Data.Data (Data (..), mkNoRepType)
import Data.Foldable (foldl', toList)
import Data.Semigroup (Semigroup (..), stimesMonoid)
import Data.String (IsString (..))
import Data.Word
import Foreign.C.String (CString)
import Foreign.C.Types
import Foreign.Marshal.Utils (copyBytes)
import Foreign.Storable
import GHC.Base (IO (..), build, ord, realWorld#, unsafeChr)
import GHC.Exts (Addr#, Int (..), cstringLength#, nullAddr#)
import GHC.ForeignPtr
import GHC.IO (unsafeDupablePerformIO)
import GHC.IsList qualified as IsList
import GHC.Ptr
import Language.Haskell.TH.Syntax.Lift (Lift (..), unsafeCodeCoerce)
import Language.Haskell.TH.Syntax.Tree (Bytes (Bytes), Exp (LitE), Lit (BytesPrimL))
import Prelude

-- | Some bytes in pinned memory, which slices share.
data ByteString = BS {-# UNPACK #-} !(ForeignPtr Word8) {-# UNPACK #-} !Int

-- | A name to tell this type from the lazy one.
type StrictByteString = ByteString

-- | A pointer, an offset and a length.
pattern PS :: ForeignPtr Word8 -> Int -> Int -> ByteString
pattern PS pointer offset size <- (toForeignPtr -> (pointer, offset, size))
  where
    PS pointer offset size = fromForeignPtr pointer offset size

{-# COMPLETE PS #-}

-- | Where a byte first occurs among so many, or null.
foreign import ccall unsafe "memchr" memchr :: Ptr Word8 -> Word8 -> CSize -> IO (Ptr Word8)

-- | Compares so many bytes.
foreign import ccall unsafe "memcmp" memcmp :: Ptr Word8 -> Ptr Word8 -> Int -> IO CInt

-- | Sets so many bytes to one value.
foreign import ccall unsafe "memset" memset :: Ptr Word8 -> Word8 -> CSize -> IO (Ptr Word8)

-- | The number of bytes before the first zero.
foreign import ccall unsafe "strlen" c_strlen :: CString -> IO CSize

-- | Copies so many bytes to the first address from the second.
memcpy :: Ptr Word8 -> Ptr Word8 -> Int -> IO ()
memcpy = copyBytes

-- | Runs an action with no protection at all. It may only read memory that never changes.
accursedUnutterablePerformIO :: IO a -> a
{-# INLINE accursedUnutterablePerformIO #-}
accursedUnutterablePerformIO (IO action) = case action realWorld# of (# _, x #) -> x

-- | The result of an action that only reads the bytes, and returns.
reading :: ByteString -> (Ptr Word8 -> IO a) -> a
{-# INLINE reading #-}
reading (BS pointer _) use = accursedUnutterablePerformIO (unsafeWithForeignPtr pointer use)

-- | The byte at a position, which is not checked.
byteAt :: ByteString -> Int -> Word8
{-# INLINE byteAt #-}
byteAt bytes i = reading bytes (`peekElemOff` i)

-- | The position of the first byte that satisfies a predicate, or the length.
findIndexOrLength :: (Word8 -> Bool) -> ByteString -> Int
{-# INLINE findIndexOrLength #-}
findIndexOrLength wanted bytes@(BS _ size) = go 0
  where
    go i = if i >= size || wanted (byteAt bytes i) then i else go (i + 1)

-- | A byte as one of the first 256 characters.
w2c :: Word8 -> Char
w2c = unsafeChr . fromIntegral

-- | The low byte of a character.
c2w :: Char -> Word8
c2w = fromIntegral . ord

-- | Whether a byte is white space in Latin-1.
isSpaceWord8 :: Word8 -> Bool
isSpaceWord8 byte = byte == 32 || byte - 9 <= 4 || byte == 0xA0

-- | 'isSpaceWord8' for a character.
isSpaceChar8 :: Char -> Bool
isSpaceChar8 = isSpaceWord8 . c2w

-- | The sum of two sizes, or the error of the named function if that overflows.
checkedAdd :: String -> Int -> Int -> Int
checkedAdd function x y = if x + y >= 0 then x + y else error ("Data.ByteString." ++ function ++ ": size overflow")

-- * Pointers

-- | The pointer to nothing.
nullForeignPtr :: ForeignPtr Word8
nullForeignPtr = ForeignPtr nullAddr# FinalPtr

-- | The string of no bytes.
empty :: ByteString
empty = BS nullForeignPtr 0

-- | The bytes at an offset from a pointer, with a length.
fromForeignPtr :: ForeignPtr Word8 -> Int -> Int -> ByteString
fromForeignPtr pointer offset = BS (plusForeignPtr pointer offset)

-- | The inverse of 'fromForeignPtr'.
toForeignPtr :: ByteString -> (ForeignPtr Word8, Int, Int)
toForeignPtr (BS pointer size) = (pointer, 0, size)

-- | The bytes at a pointer, with a length.
fromForeignPtr0 :: ForeignPtr Word8 -> Int -> ByteString
fromForeignPtr0 = BS

-- | The inverse of 'fromForeignPtr0'.
toForeignPtr0 :: ByteString -> (ForeignPtr Word8, Int)
toForeignPtr0 (BS pointer size) = (pointer, size)

-- | The bytes of a literal, up to its zero.
unsafePackAddress :: Addr# -> IO ByteString
unsafePackAddress address = pure (BS (ForeignPtr address FinalPtr) (I# (cstringLength# address)))

-- | So many bytes at an address, which must never change.
unsafePackLenAddress :: Int -> Addr# -> IO ByteString
unsafePackLenAddress size address = pure (unsafePackLenLiteral size address)

-- | The bytes of a literal, up to its zero.
unsafePackLiteral :: Addr# -> ByteString
unsafePackLiteral address = unsafePackLenLiteral (I# (cstringLength# address)) address

-- | Room for so many bytes.
mallocByteString :: Int -> IO (ForeignPtr a)
mallocByteString = mallocPlainForeignPtrBytes

-- * Creation

-- | So many bytes, which an action writes.
create :: Int -> (Ptr Word8 -> IO ()) -> IO ByteString
{-# INLINE create #-}
create size fill = createUptoN size (\p -> size <$ fill p)

-- | At most so many bytes; the action says how many. 'createAndTrim' gives back the unused room.
createUptoN, createAndTrim :: Int -> (Ptr Word8 -> IO Int) -> IO ByteString
{-# INLINE createUptoN #-}
createUptoN room fill = fst <$> createUptoN' room (fmap (,()) . fill)
{-# INLINE createAndTrim #-}
createAndTrim room fill = createUptoN room fill >>= trimmed room

trimmed :: Int -> ByteString -> IO ByteString
trimmed room bytes@(BS pointer size)
  | size == room = pure bytes
  | otherwise = create size (\p -> unsafeWithForeignPtr pointer (\source -> memcpy p source size))

-- | 'createUptoN' with a further result.
createUptoN' :: Int -> (Ptr Word8 -> IO (Int, a)) -> IO (ByteString, a)
{-# INLINE createUptoN' #-}
createUptoN' room fill = do
  pointer <- mallocByteString room
  (size, result) <- unsafeWithForeignPtr pointer fill
  let !bytes = BS pointer size
  pure (bytes, result)

-- | 'createAndTrim' whose action gives an offset, a length and a further result.
createAndTrim' :: Int -> (Ptr Word8 -> IO (Int, Int, a)) -> IO (ByteString, a)
createAndTrim' room fill = do
  pointer <- mallocByteString room
  (offset, size, result) <- withForeignPtr pointer fill
  (,result) <$> trimmed room (fromForeignPtr pointer offset size)

-- | 'create' for an action with no other effects.
unsafeCreate :: Int -> (Ptr Word8 -> IO ()) -> ByteString
{-# INLINE unsafeCreate #-}
unsafeCreate size fill = unsafeDupablePerformIO (create size fill)

-- | 'createUptoN' for an action with no other effects.
unsafeCreateUptoN :: Int -> (Ptr Word8 -> IO Int) -> ByteString
{-# INLINE unsafeCreateUptoN #-}
unsafeCreateUptoN room fill = unsafeDupablePerformIO (createUptoN room fill)

-- | 'createUptoN'' for an action with no other effects.
unsafeCreateUptoN' :: Int -> (Ptr Word8 -> IO (Int, a)) -> (ByteString, a)
{-# INLINE unsafeCreateUptoN' #-}
unsafeCreateUptoN' room fill = unsafeDupablePerformIO (createUptoN' room fill)

-- * Lists

packWith :: (a -> Word8) -> Int -> [a] -> ByteString
{-# INLINE packWith #-}
packWith toByte size items = unsafeCreate size (go items)
  where
    go [] !_ = pure ()
    go (x : xs) p = poke p (toByte x) >> go xs (p `plusPtr` 1)

-- | 'packBytes' for a list of a known length.
unsafePackLenBytes :: Int -> [Word8] -> ByteString
unsafePackLenBytes = packWith id

-- | 'packChars' for a list of a known length.
unsafePackLenChars :: Int -> [Char] -> ByteString
unsafePackLenChars = packWith c2w

-- | The string of some bytes.
packBytes :: [Word8] -> ByteString
packBytes items = unsafePackLenBytes (length items) items

-- | The string of the low bytes of some characters.
packChars :: [Char] -> ByteString
packChars items = unsafePackLenChars (length items) items

unpackWith :: (Word8 -> a) -> ByteString -> (a -> list -> list) -> list -> list
{-# INLINE unpackWith #-}
unpackWith fromByte bytes@(BS _ size) cons nil = go 0
  where
    go i = if i == size then nil else let !x = fromByte (byteAt bytes i) in cons x (go (i + 1))

-- | The bytes.
unpackBytes :: ByteString -> [Word8]
{-# INLINE unpackBytes #-}
unpackBytes bytes = build (unpackWith id bytes)

-- | The bytes, as characters.
unpackChars :: ByteString -> [Char]
{-# INLINE unpackChars #-}
unpackChars bytes = build (unpackWith w2c bytes)

-- | 'unpackBytes' in front of a list.
unpackAppendBytesLazy :: ByteString -> [Word8] -> [Word8]
unpackAppendBytesLazy bytes = unpackWith id bytes (:)

-- | 'unpackChars' in front of a list.
unpackAppendCharsLazy :: ByteString -> [Char] -> [Char]
unpackAppendCharsLazy bytes = unpackWith w2c bytes (:)

-- * Instances

compareBytes :: ByteString -> ByteString -> Int -> CInt
{-# INLINE compareBytes #-}
compareBytes a (BS other _) count = reading a (\p -> unsafeWithForeignPtr other (\q -> memcmp p q count))

instance Eq ByteString where
  a@(BS _ m) == b@(BS _ n) = m == n && compareBytes a b m == 0

instance Ord ByteString where
  compare a@(BS _ m) b@(BS _ n) = compare (compareBytes a b (min m n)) 0 <> compare m n

instance Semigroup ByteString where
  BS _ 0 <> b = b
  a <> BS _ 0 = a
  a@(BS _ m) <> b@(BS _ n) = unsafeCreate (checkedAdd "append" m n) (\p -> put a p >> put b (p `plusPtr` m))
  sconcat = mconcat . toList
  stimes = stimesMonoid

put :: ByteString -> Ptr Word8 -> IO ()
put (BS pointer size) target = unsafeWithForeignPtr pointer (\source -> memcpy target source size)

instance Monoid ByteString where
  mempty = empty
  mconcat [only] = only
  mconcat pieces = unsafeCreate (foldl' (\total (BS _ size) -> checkedAdd "concat" total size) 0 pieces) (go pieces)
    where
      go [] !_ = pure ()
      go (piece@(BS _ size) : rest) p = put piece p >> go rest (p `plusPtr` size)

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
  rnf = rwhnf

instance Data ByteString where
  gfoldl apply start bytes = start packBytes `apply` unpackBytes bytes
  gunfold _ _ = error "Data.ByteString.ByteString.gunfold"
  toConstr _ = error "Data.ByteString.ByteString.toConstr"
  dataTypeOf _ = mkNoRepType "Data.ByteString.ByteString"

instance Lift ByteString where
  lift (BS bytes size) = [|unsafePackLenLiteral size $(pure (LitE (BytesPrimL (Bytes bytes 0 (fromIntegral size)))))|]
  liftTyped = unsafeCodeCoerce . lift

-- | So many bytes of a literal, which may hold zeros.
unsafePackLenLiteral :: Int -> Addr# -> ByteString
unsafePackLenLiteral size address = BS (ForeignPtr address FinalPtr) size
