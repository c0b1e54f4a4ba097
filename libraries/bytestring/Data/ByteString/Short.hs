-- | Compact strings of bytes. The functions do what their namesakes in "Data.ByteString" do, but a slice is a copy.
module Data.ByteString.Short
  ( ShortByteString (..), toShort, fromShort, pack, unpack, empty, null, length
  , singleton, cons, snoc, append, concat, intercalate, head, last, tail, init, uncons, unsnoc, index, indexMaybe
  , (!?), map, reverse, foldl, foldl', foldr, foldr', foldl1, foldl1', foldr1, foldr1', any, all, replicate
  , unfoldr, unfoldrN, take, drop, takeEnd, dropEnd, splitAt, takeWhile, dropWhile, takeWhileEnd, dropWhileEnd
  , filter, span, break, spanEnd, breakEnd, partition, split, splitWith, isPrefixOf, isSuffixOf, isInfixOf
  , stripPrefix, stripSuffix, breakSubstring, isValidUtf8, elem, elemIndex, elemIndices, count, find, findIndex
  , findIndices, packCString, packCStringLen, useAsCString, useAsCStringLen
  ) where

import Data.Bifunctor (bimap, first)
import Data.ByteString qualified as Strict
import Data.ByteString.Short.Type
import Data.List qualified as List
import Data.Maybe (fromMaybe, listToMaybe)
import Data.Word (Word8)
import Foreign.C.String (CString, CStringLen)
import GHC.Stack (HasCallStack)
import Prelude hiding
  ( all, any, break, concat, drop, dropWhile, elem, filter, foldl, foldl1, foldr, foldr1, head, init, last, length
  , map, null, replicate, reverse, span, splitAt, tail, take, takeWhile
  )

infixr 5 `cons`
infixl 5 `snoc`
infixl 9 !?

nonEmpty :: HasCallStack => String -> (ShortByteString -> a) -> ShortByteString -> a
nonEmpty function use short
  | null short = error ("Data.ByteString.Short." ++ function ++ ": empty ShortByteString")
  | otherwise = use short

asStrict :: (Strict.ByteString -> Strict.ByteString) -> ShortByteString -> ShortByteString
{-# INLINE asStrict #-}
asStrict f = toShort . f . fromShort

-- | The string of one byte.
singleton :: Word8 -> ShortByteString
singleton = toShort . Strict.singleton

-- | Adds a first byte.
cons :: Word8 -> ShortByteString -> ShortByteString
cons = append . singleton

-- | Adds a last byte.
snoc :: ShortByteString -> Word8 -> ShortByteString
snoc short = append short . singleton

-- | Joins two strings.
append :: ShortByteString -> ShortByteString -> ShortByteString
append = (<>)

-- | Joins strings.
concat :: [ShortByteString] -> ShortByteString
concat = mconcat

-- | Joins strings with a separator.
intercalate :: ShortByteString -> [ShortByteString] -> ShortByteString
intercalate separator = concat . List.intersperse separator

-- | The first and the last byte of a string that is not empty.
head, last :: HasCallStack => ShortByteString -> Word8
head = nonEmpty "head" (`unsafeIndex` 0)
last = nonEmpty "last" (\short -> unsafeIndex short (length short - 1))

-- | All but the first, or the last, byte of a string that is not empty.
tail, init :: HasCallStack => ShortByteString -> ShortByteString
tail = nonEmpty "tail" (drop 1)
init = nonEmpty "init" (dropEnd 1)

-- | The first byte and the rest.
uncons :: ShortByteString -> Maybe (Word8, ShortByteString)
uncons short = (,drop 1 short) <$> short !? 0

-- | The rest and the last byte.
unsnoc :: ShortByteString -> Maybe (ShortByteString, Word8)
unsnoc short = (dropEnd 1 short,) <$> short !? (length short - 1)

-- | The byte at a position, which must be in range.
index :: HasCallStack => ShortByteString -> Int -> Word8
index short i = fromMaybe (error problem) (short !? i)
  where
    problem =
      "Data.ByteString.Short.index: error in array index: " ++ show i
        ++ " not in range [0.." ++ show (length short) ++ "]"

-- | The byte at a position, if there is one.
indexMaybe, (!?) :: ShortByteString -> Int -> Maybe Word8
indexMaybe short i = if i >= 0 && i < length short then Just $! unsafeIndex short i else Nothing
(!?) = indexMaybe

-- | Applies a function to every byte.
map :: (Word8 -> Word8) -> ShortByteString -> ShortByteString
map = asStrict . Strict.map

-- | The bytes in the opposite order.
reverse :: ShortByteString -> ShortByteString
reverse = asStrict Strict.reverse

-- | A fold from the left, lazy or strict.
foldl, foldl' :: (a -> Word8 -> a) -> a -> ShortByteString -> a
foldl step start = List.foldl step start . unpack
{-# INLINE foldl' #-}
foldl' step start = List.foldl' step start . unpack

-- | A fold from the right, lazy or strict.
foldr, foldr' :: (Word8 -> a -> a) -> a -> ShortByteString -> a
{-# INLINE foldr #-}
foldr step end = List.foldr step end . unpack
foldr' step end = Strict.foldr' step end . fromShort

-- | The folds, starting from a byte of a string that is not empty.
foldl1, foldl1', foldr1, foldr1' :: HasCallStack => (Word8 -> Word8 -> Word8) -> ShortByteString -> Word8
foldl1 step = List.foldl1 step . unpack
foldl1' step = List.foldl1' step . unpack
foldr1 step = List.foldr1 step . unpack
foldr1' step = Strict.foldr1' step . fromShort

-- | Whether some byte satisfies a predicate, and whether every byte does.
any, all :: (Word8 -> Bool) -> ShortByteString -> Bool
any wanted = List.any wanted . unpack
all wanted = List.all wanted . unpack

-- | One byte so many times.
replicate :: Int -> Word8 -> ShortByteString
replicate size = toShort . Strict.replicate size

-- | Builds a string from a seed.
unfoldr :: (a -> Maybe (Word8, a)) -> a -> ShortByteString
unfoldr step = toShort . Strict.unfoldr step

-- | 'unfoldr' for at most so many bytes.
unfoldrN :: Int -> (a -> Maybe (Word8, a)) -> a -> (ShortByteString, Maybe a)
unfoldrN room step = first toShort . Strict.unfoldrN room step

-- | Keeps or drops so many bytes, at the start or at the end.
take, drop, takeEnd, dropEnd :: Int -> ShortByteString -> ShortByteString
take size short = slice 0 (max 0 (min size (length short))) short
drop size short = let kept = max 0 (length short - max 0 size) in slice (length short - kept) kept short
takeEnd size short = drop (length short - max 0 size) short
dropEnd size short = take (length short - max 0 size) short

-- | 'take' and 'drop' together.
splitAt :: Int -> ShortByteString -> (ShortByteString, ShortByteString)
splitAt size short = (take size short, drop size short)

-- | Keeps or drops the run at one end that satisfies a predicate; and keeps all the bytes that do.
takeWhile, dropWhile, takeWhileEnd, dropWhileEnd, filter :: (Word8 -> Bool) -> ShortByteString -> ShortByteString
takeWhile wanted = fst . span wanted
dropWhile unwanted = snd . span unwanted
takeWhileEnd wanted = snd . spanEnd wanted
dropWhileEnd unwanted = fst . spanEnd unwanted
filter = asStrict . Strict.filter

-- | Splits where a predicate first fails or holds, from the start or from the end; and separates all the bytes.
span, break, spanEnd, breakEnd, partition :: (Word8 -> Bool) -> ShortByteString -> (ShortByteString, ShortByteString)
span wanted = break (not . wanted)
break found short = splitAt (fromMaybe (length short) (findIndex found short)) short
spanEnd wanted = breakEnd (not . wanted)
breakEnd found = bimap toShort toShort . Strict.breakEnd found . fromShort
partition wanted short = (filter wanted short, filter (not . wanted) short)

-- | The pieces between occurrences of a byte.
split :: Word8 -> ShortByteString -> [ShortByteString]
split = splitWith . (==)

-- | The pieces between the bytes that satisfy a predicate.
splitWith :: (Word8 -> Bool) -> ShortByteString -> [ShortByteString]
splitWith separates = fmap toShort . Strict.splitWith separates . fromShort

-- | Whether the first string occurs in the second: at its start, at its end, or anywhere.
isPrefixOf, isSuffixOf, isInfixOf :: ShortByteString -> ShortByteString -> Bool
isPrefixOf part short = part == take (length part) short
isSuffixOf part short = part == takeEnd (length part) short
isInfixOf part = Strict.isInfixOf (fromShort part) . fromShort

-- | The second string without the first, if it starts or ends with that.
stripPrefix, stripSuffix :: ShortByteString -> ShortByteString -> Maybe ShortByteString
stripPrefix part short = if isPrefixOf part short then Just (drop (length part) short) else Nothing
stripSuffix part short = if isSuffixOf part short then Just (dropEnd (length part) short) else Nothing

-- | Splits the second string before the first occurrence of the first.
breakSubstring :: ShortByteString -> ShortByteString -> (ShortByteString, ShortByteString)
breakSubstring part = bimap toShort toShort . Strict.breakSubstring (fromShort part) . fromShort

-- | Whether the bytes are UTF-8.
isValidUtf8 :: ShortByteString -> Bool
isValidUtf8 = Strict.isValidUtf8 . fromShort

-- | Whether a byte occurs.
elem :: Word8 -> ShortByteString -> Bool
elem = any . (==)

-- | The first position of a byte.
elemIndex :: Word8 -> ShortByteString -> Maybe Int
elemIndex = findIndex . (==)

-- | The positions of a byte.
elemIndices :: Word8 -> ShortByteString -> [Int]
elemIndices = findIndices . (==)

-- | How often a byte occurs.
count :: Word8 -> ShortByteString -> Int
count byte = List.length . elemIndices byte

-- | The first byte that satisfies a predicate.
find :: (Word8 -> Bool) -> ShortByteString -> Maybe Word8
find wanted = List.find wanted . unpack

-- | The position of the first byte that satisfies a predicate.
findIndex :: (Word8 -> Bool) -> ShortByteString -> Maybe Int
findIndex wanted = listToMaybe . findIndices wanted

-- | The positions of the bytes that satisfy a predicate.
findIndices :: (Word8 -> Bool) -> ShortByteString -> [Int]
findIndices wanted = List.findIndices wanted . unpack

-- | A copy of the bytes up to a zero.
packCString :: CString -> IO ShortByteString
packCString = fmap toShort . Strict.packCString

-- | A copy of so many bytes.
packCStringLen :: CStringLen -> IO ShortByteString
packCStringLen = fmap toShort . Strict.packCStringLen

-- | Lends an action a copy of the bytes, with a zero after them.
useAsCString :: ShortByteString -> (CString -> IO a) -> IO a
useAsCString = Strict.useAsCString . fromShort

-- | Lends an action a copy of the bytes, and their number.
useAsCStringLen :: ShortByteString -> (CStringLen -> IO a) -> IO a
useAsCStringLen = Strict.useAsCStringLen . fromShort
