-- | Strict strings of bytes. The functions do what their namesakes in "Data.List" do; a slice takes constant time.
module Data.ByteString
  ( ByteString, StrictByteString, empty, fromStrict, toStrict, module Data.ByteString.System
  , singleton, pack, unpack, length, null, isValidUtf8, cons, intersperse, snoc, append, head, last, maximum
  , minimum, tail, init, uncons, unsnoc, index, indexMaybe, (!?), map, reverse, copy, concat, intercalate
  , concatMap, transpose, sort, foldl, foldl', foldr, foldr', foldl1, foldl1', foldr1, foldr1', any, all, mapAccumL
  , mapAccumR, scanl, scanr, scanl1, scanr1, replicate, unfoldr, unfoldrN, take, drop, takeEnd, dropEnd, splitAt
  , takeWhile, dropWhile, takeWhileEnd, dropWhileEnd, filter, span, break, spanEnd, breakEnd, partition, group
  , inits, tails, initsNE, tailsNE, groupBy, split, splitWith, isPrefixOf, isSuffixOf, isInfixOf, stripPrefix
  , stripSuffix, breakSubstring, elem, notElem, elemIndex, elemIndexEnd, elemIndices, count, find, findIndex
  , findIndexEnd, findIndices, zip, zipWith, packZipWith, unzip
  ) where

import Control.Monad (forM_, void)
import Data.ByteString.Internal
import Data.ByteString.Lazy.Internal (fromStrict, toStrict)
import Data.ByteString.System
import Data.ByteString.Unsafe
import Data.List qualified as List
import Data.List.NonEmpty (NonEmpty (..))
import Data.Maybe (isJust)
import Foreign hiding (plusForeignPtr, void)
import GHC.Stack (HasCallStack)
import Prelude hiding
  ( all, any, break, concat, concatMap, drop, dropWhile, elem, filter, foldl, foldl1, foldr, foldr1, head, init
  , last, length, map, maximum, minimum, notElem, null, replicate, reverse, scanl, scanl1, scanr, scanr1, span
  , splitAt, tail, take, takeWhile, unzip, zip, zipWith
  )

infixr 5 `cons`
infixl 5 `snoc`
infixl 9 !?

foreign import ccall unsafe "memmem" memmem :: Ptr Word8 -> Int -> Ptr Word8 -> Int -> IO (Ptr Word8)
foreign import ccall unsafe "rhc_utf8_valid_prefix" validPrefix :: Ptr Word8 -> Int -> Int -> IO Int

emptyError :: HasCallStack => String -> a
{-# NOINLINE emptyError #-}
emptyError function = error ("Data.ByteString." ++ function ++ ": empty ByteString")

-- | The string whose bytes a function of the position gives.
tabulate :: Int -> (Int -> Word8) -> ByteString
{-# INLINE tabulate #-}
tabulate size byte = unsafeCreate size (\p -> forM_ [0 .. size - 1] (\i -> pokeElemOff p i (byte i)))

-- * Basics

-- | The string of one byte.
singleton :: Word8 -> ByteString
singleton byte = unsafeTake 1 (unsafeDrop (fromIntegral byte) everyByte)

everyByte :: ByteString
{-# NOINLINE everyByte #-}
everyByte = tabulate 256 fromIntegral

-- | The string of some bytes.
pack :: [Word8] -> ByteString
pack = packBytes

-- | The bytes.
unpack :: ByteString -> [Word8]
{-# INLINE unpack #-}
unpack = unpackBytes

-- | The number of bytes.
length :: ByteString -> Int
length (BS _ size) = size

-- | Whether there are no bytes, and whether they are UTF-8.
null, isValidUtf8 :: ByteString -> Bool
null bytes = length bytes == 0
isValidUtf8 bytes = null bytes || reading bytes (\p -> validPrefix p 0 (length bytes)) == length bytes

-- | Adds a first byte, or one between each two.
cons, intersperse :: Word8 -> ByteString -> ByteString
cons byte bytes = singleton byte <> bytes
intersperse separator bytes =
  tabulate (max 0 (2 * length bytes - 1)) (\i -> if odd i then separator else byteAt bytes (i `quot` 2))

-- | Adds a last byte.
snoc :: ByteString -> Word8 -> ByteString
snoc bytes byte = bytes <> singleton byte

-- | Joins two strings.
append :: ByteString -> ByteString -> ByteString
append = (<>)

-- | The first, last, greatest and least byte of a string that is not empty.
head, last, maximum, minimum :: HasCallStack => ByteString -> Word8
{-# INLINE head #-}
head bytes = if null bytes then emptyError "head" else unsafeHead bytes
{-# INLINE last #-}
last bytes = if null bytes then emptyError "last" else unsafeLast bytes
maximum bytes = if null bytes then emptyError "maximum" else foldl' max 0 bytes
minimum bytes = if null bytes then emptyError "minimum" else foldl' min 255 bytes

-- | All but the first, or the last, byte of a string that is not empty.
tail, init :: HasCallStack => ByteString -> ByteString
{-# INLINE tail #-}
tail bytes = if null bytes then emptyError "tail" else unsafeTail bytes
{-# INLINE init #-}
init bytes = if null bytes then emptyError "init" else unsafeInit bytes

-- | The first byte and the rest.
uncons :: ByteString -> Maybe (Word8, ByteString)
{-# INLINE uncons #-}
uncons bytes = if null bytes then Nothing else let !byte = unsafeHead bytes in Just (byte, unsafeTail bytes)

-- | The rest and the last byte.
unsnoc :: ByteString -> Maybe (ByteString, Word8)
{-# INLINE unsnoc #-}
unsnoc bytes = if null bytes then Nothing else let !byte = unsafeLast bytes in Just (unsafeInit bytes, byte)

-- | The byte at a position, which must be in range.
index :: HasCallStack => ByteString -> Int -> Word8
{-# INLINE index #-}
index bytes i = maybe (indexError (length bytes) i) id (indexMaybe bytes i)

indexError :: HasCallStack => Int -> Int -> a
{-# NOINLINE indexError #-}
indexError !size !i
  | i < 0 = error ("Data.ByteString.index: negative index: " ++ show i)
  | otherwise = error ("Data.ByteString.index: index too large: " ++ show i ++ ", length = " ++ show size)

-- | The byte at a position, if there is one.
indexMaybe, (!?) :: ByteString -> Int -> Maybe Word8
{-# INLINE indexMaybe #-}
indexMaybe bytes i = if (fromIntegral i :: Word) < fromIntegral (length bytes) then Just $! byteAt bytes i else Nothing
(!?) = indexMaybe

-- * Transforming

-- | Applies a function to every byte.
map :: (Word8 -> Word8) -> ByteString -> ByteString
{-# INLINE map #-}
map f = \bytes -> tabulate (length bytes) (f . byteAt bytes)

-- | The bytes in the opposite order; and in memory of their own, so that a larger string can be freed.
reverse, copy :: ByteString -> ByteString
reverse bytes = tabulate (length bytes) (\i -> byteAt bytes (length bytes - 1 - i))
copy (BS pointer size) = unsafeCreate size (\p -> unsafeWithForeignPtr pointer (\source -> memcpy p source size))

-- | Joins strings.
concat :: [ByteString] -> ByteString
concat = mconcat

-- | Joins strings with a separator.
intercalate :: ByteString -> [ByteString] -> ByteString
intercalate separator = concat . List.intersperse separator

-- | Maps each byte to a string, and joins those.
concatMap :: (Word8 -> ByteString) -> ByteString -> ByteString
concatMap f = concat . fmap f . unpack

-- | Exchanges rows and columns.
transpose :: [ByteString] -> [ByteString]
transpose = fmap pack . List.transpose . fmap unpack

-- | The bytes in order.
sort :: ByteString -> ByteString
sort bytes
  | length bytes < 32 = pack (List.sort (unpack bytes))
  | otherwise = unsafeCreate (length bytes) $ \p -> withArray (List.replicate 256 (0 :: Int)) $ \counts -> do
      forM_ (unpack bytes) $ \byte ->
        peekElemOff counts (fromIntegral byte) >>= pokeElemOff counts (fromIntegral byte) . (+ 1)
      runs <- peekArray 256 counts
      forM_ (List.zip3 [0 .. 255] (List.scanl (+) 0 runs) runs)
        (\(byte, at, run) -> fillBytes (p `plusPtr` at) byte run)

-- * Folds and unfolds

-- | A fold from the left, lazy or strict.
foldl, foldl' :: (a -> Word8 -> a) -> a -> ByteString -> a
{-# INLINE foldl #-}
foldl step start = \bytes ->
  let go i = if i < 0 then start else let !byte = byteAt bytes i in step (go (i - 1)) byte in go (length bytes - 1)
{-# INLINE foldl' #-}
foldl' step start = \bytes ->
  let go !total i = if i == length bytes then total else go (step total $! byteAt bytes i) (i + 1) in go start 0

-- | A fold from the right, lazy or strict.
foldr, foldr' :: (Word8 -> a -> a) -> a -> ByteString -> a
{-# INLINE foldr #-}
foldr step end = \bytes ->
  let go i = if i == length bytes then end else let !byte = byteAt bytes i in step byte (go (i + 1)) in go 0
{-# INLINE foldr' #-}
foldr' step end = \bytes ->
  let go !total i = if i < 0 then total else go ((step $! byteAt bytes i) total) (i - 1) in go end (length bytes - 1)

-- | The folds, starting from a byte of a string that is not empty.
foldl1, foldl1', foldr1, foldr1' :: HasCallStack => (Word8 -> Word8 -> Word8) -> ByteString -> Word8
foldl1 step = maybe (emptyError "foldl1") (uncurry (foldl step)) . uncons
foldl1' step = maybe (emptyError "foldl1'") (uncurry (foldl' step)) . uncons
foldr1 step = maybe (emptyError "foldr1") (uncurry (flip (foldr step))) . unsnoc
foldr1' step = maybe (emptyError "foldr1'") (uncurry (flip (foldr' step))) . unsnoc

-- | Whether some byte satisfies a predicate, and whether every byte does.
any, all :: (Word8 -> Bool) -> ByteString -> Bool
{-# INLINE any #-}
any wanted = \bytes -> findIndexOrLength wanted bytes < length bytes
{-# INLINE all #-}
all wanted = not . any (not . wanted)

-- | Maps with a state that passes from left to right, or from right to left.
mapAccumL, mapAccumR :: (s -> Word8 -> (s, Word8)) -> s -> ByteString -> (s, ByteString)
{-# INLINE mapAccumL #-}
mapAccumL step start bytes = accumulate 0 1 step start bytes
{-# INLINE mapAccumR #-}
mapAccumR step start bytes = accumulate (length bytes - 1) (-1) step start bytes

accumulate :: Int -> Int -> (s -> Word8 -> (s, Word8)) -> s -> ByteString -> (s, ByteString)
{-# INLINE accumulate #-}
accumulate first direction step start bytes = case unsafeCreateUptoN' (length bytes) (go start first) of
  (result, end) -> (end, result)
  where
    go !s i !p
      | i < 0 || i >= length bytes = pure (length bytes, s)
      | otherwise = case step s (byteAt bytes i) of (next, byte) -> pokeElemOff p i byte >> go next (i + direction) p

-- | The intermediate results of a fold from the left, or from the right.
scanl, scanr :: (Word8 -> Word8 -> Word8) -> Word8 -> ByteString -> ByteString
scanl step start = cons start . snd . mapAccumL (\total byte -> let next = step total byte in (next, next)) start
scanr step end = (`snoc` end) . snd . mapAccumR (\total byte -> let next = step byte total in (next, next)) end

-- | 'scanl' and 'scanr' starting from a byte.
scanl1, scanr1 :: (Word8 -> Word8 -> Word8) -> ByteString -> ByteString
scanl1 step = maybe empty (uncurry (scanl step)) . uncons
scanr1 step = maybe empty (uncurry (flip (scanr step))) . unsnoc

-- | One byte so many times.
replicate :: Int -> Word8 -> ByteString
replicate size byte = if size <= 0 then empty else unsafeCreate size (\p -> void (memset p byte (fromIntegral size)))

-- | Builds a string from a seed.
unfoldr :: (a -> Maybe (Word8, a)) -> a -> ByteString
{-# INLINE unfoldr #-}
unfoldr step = concat . go 64
  where
    go room seed = case unfoldrN room step seed of (piece, next) -> piece : maybe [] (go (2 * room)) next

-- | 'unfoldr' for at most so many bytes. Also gives the seed, if it was not used up.
unfoldrN :: Int -> (a -> Maybe (Word8, a)) -> a -> (ByteString, Maybe a)
{-# INLINE unfoldrN #-}
unfoldrN room step start = if room < 0 then (empty, Just start) else unsafeCreateUptoN' room (go start 0)
  where
    go !seed size !p
      | size == room = pure (size, Just seed)
      | otherwise = case step seed of
          Nothing -> pure (size, Nothing)
          Just (byte, next) -> pokeElemOff p size byte >> go next (size + 1) p

-- * Slices

-- | Keeps or drops so many bytes, at the start or at the end.
take, drop, takeEnd, dropEnd :: Int -> ByteString -> ByteString
take size bytes = if size <= 0 then empty else unsafeTake (min size (length bytes)) bytes
drop size bytes = if size >= length bytes then empty else unsafeDrop (max size 0) bytes
takeEnd size bytes = drop (length bytes - max size 0) bytes
dropEnd size bytes = take (length bytes - max size 0) bytes

-- | 'take' and 'drop' together.
splitAt :: Int -> ByteString -> (ByteString, ByteString)
{-# INLINE splitAt #-}
splitAt size bytes = let !front = take size bytes; !back = drop size bytes in (front, back)

-- | Keeps or drops the run at one end that satisfies a predicate; and keeps all the bytes that do.
takeWhile, dropWhile, takeWhileEnd, dropWhileEnd, filter :: (Word8 -> Bool) -> ByteString -> ByteString
{-# INLINE takeWhile #-}
takeWhile wanted = fst . span wanted
{-# INLINE dropWhile #-}
dropWhile unwanted = snd . span unwanted
{-# INLINE takeWhileEnd #-}
takeWhileEnd wanted = snd . spanEnd wanted
{-# INLINE dropWhileEnd #-}
dropWhileEnd unwanted = fst . spanEnd unwanted
{-# INLINE filter #-}
filter wanted = \bytes ->
  let go !size i !p
        | i == length bytes = pure size
        | wanted (byteAt bytes i) = pokeElemOff p size (byteAt bytes i) >> go (size + 1) (i + 1) p
        | otherwise = go size (i + 1) p
      kept = unsafeCreateUptoN (length bytes) (go 0 0)
   in if 2 * length kept < length bytes then copy kept else kept

-- | Splits where a predicate first fails or holds, from the start or from the end; and separates all the bytes.
span, break, spanEnd, breakEnd, partition :: (Word8 -> Bool) -> ByteString -> (ByteString, ByteString)
{-# INLINE span #-}
span wanted = break (not . wanted)
{-# INLINE break #-}
break found = \bytes -> splitAt (findIndexOrLength found bytes) bytes
{-# INLINE spanEnd #-}
spanEnd wanted = breakEnd (not . wanted)
{-# INLINE breakEnd #-}
breakEnd found = \bytes -> splitAt (maybe 0 (+ 1) (findIndexEnd found bytes)) bytes
partition wanted bytes = (filter wanted bytes, filter (not . wanted) bytes)

-- | The runs of equal bytes; the prefixes; and the suffixes.
group, inits, tails :: ByteString -> [ByteString]
group = groupBy (==)
inits bytes = [take size bytes | size <- [0 .. length bytes]]
tails bytes = [drop size bytes | size <- [0 .. length bytes]]

-- | The prefixes and the suffixes, of which there is always one.
initsNE, tailsNE :: ByteString -> NonEmpty ByteString
initsNE bytes = empty :| List.drop 1 (inits bytes)
tailsNE bytes = bytes :| List.drop 1 (tails bytes)

-- | The runs of bytes that are related to the first of the run.
groupBy :: (Word8 -> Word8 -> Bool) -> ByteString -> [ByteString]
{-# INLINE groupBy #-}
groupBy same = List.unfoldr $ \bytes ->
  (\(first, rest) -> splitAt (1 + findIndexOrLength (not . same first) rest) bytes) <$> uncons bytes

-- | The pieces between occurrences of a byte.
split :: Word8 -> ByteString -> [ByteString]
split separator = splitBy (elemIndex separator)

-- | The pieces between the bytes that satisfy a predicate.
splitWith :: (Word8 -> Bool) -> ByteString -> [ByteString]
{-# INLINE splitWith #-}
splitWith separates = splitBy (findIndex separates)

splitBy :: (ByteString -> Maybe Int) -> ByteString -> [ByteString]
{-# INLINE splitBy #-}
splitBy next = \whole -> if null whole then [] else go whole
  where
    go !bytes =
      maybe [bytes] (\i -> let !piece = unsafeTake i bytes in piece : go (unsafeDrop (i + 1) bytes)) (next bytes)

-- | Whether the first string occurs in the second: at its start, at its end, or anywhere.
isPrefixOf, isSuffixOf, isInfixOf :: ByteString -> ByteString -> Bool
isPrefixOf part bytes = part == take (length part) bytes
isSuffixOf part bytes = part == takeEnd (length part) bytes
isInfixOf part bytes = null part || not (null (snd (breakSubstring part bytes)))

-- | The second string without the first, if it starts or ends with that.
stripPrefix, stripSuffix :: ByteString -> ByteString -> Maybe ByteString
stripPrefix part bytes = if isPrefixOf part bytes then Just (drop (length part) bytes) else Nothing
stripSuffix part bytes = if isSuffixOf part bytes then Just (dropEnd (length part) bytes) else Nothing

-- | Splits the second string before the first occurrence of the first.
breakSubstring :: ByteString -> ByteString -> (ByteString, ByteString)
breakSubstring (BS part size) bytes
  | size == 0 = (empty, bytes)
  | otherwise = splitAt (maybe (length bytes) id (search bytes found)) bytes
  where
    found p = unsafeWithForeignPtr part (\q -> memmem p (length bytes) q size)

-- * Searching

-- | The position of the address that a C function finds.
search :: ByteString -> (Ptr Word8 -> IO (Ptr Word8)) -> Maybe Int
{-# INLINE search #-}
search bytes locate = reading bytes $ \p ->
  locate p >>= \found -> pure $! if found == nullPtr then Nothing else Just $! found `minusPtr` p

-- | Whether a byte occurs, and whether it does not.
elem, notElem :: Word8 -> ByteString -> Bool
elem byte = isJust . elemIndex byte
notElem byte = not . elem byte

-- | The first and the last position of a byte.
elemIndex, elemIndexEnd :: Word8 -> ByteString -> Maybe Int
{-# INLINE elemIndex #-}
elemIndex byte bytes = search bytes (\p -> memchr p byte (fromIntegral (length bytes)))
elemIndexEnd !byte = findIndexEnd (== byte)

-- | The positions of a byte.
elemIndices :: Word8 -> ByteString -> [Int]
elemIndices !byte = findIndices (== byte)

-- | How often a byte occurs.
count :: Word8 -> ByteString -> Int
count !byte = foldl' (\total other -> total + fromEnum (other == byte)) 0

-- | The first byte that satisfies a predicate.
find :: (Word8 -> Bool) -> ByteString -> Maybe Word8
{-# INLINE find #-}
find wanted = \bytes -> indexMaybe bytes (findIndexOrLength wanted bytes)

-- | The position of the first, or the last, byte that satisfies a predicate.
findIndex, findIndexEnd :: (Word8 -> Bool) -> ByteString -> Maybe Int
{-# INLINE findIndex #-}
findIndex wanted = \bytes -> let i = findIndexOrLength wanted bytes in if i < length bytes then Just i else Nothing
{-# INLINE findIndexEnd #-}
findIndexEnd wanted = \bytes ->
  let go i | i < 0 = Nothing | otherwise = if wanted (byteAt bytes i) then Just i else go (i - 1)
   in go (length bytes - 1)

-- | The positions of the bytes that satisfy a predicate.
findIndices :: (Word8 -> Bool) -> ByteString -> [Int]
{-# INLINE findIndices #-}
findIndices wanted = \bytes -> [i | i <- [0 .. length bytes - 1], wanted (byteAt bytes i)]

-- * Two strings

-- | Pairs up bytes.
zip :: ByteString -> ByteString -> [(Word8, Word8)]
zip = zipWith (,)

-- | Combines bytes at the same position into a list.
zipWith :: (Word8 -> Word8 -> a) -> ByteString -> ByteString -> [a]
{-# INLINE zipWith #-}
zipWith f a b = [f x y | i <- [0 .. min (length a) (length b) - 1], let !x = byteAt a i, let !y = byteAt b i]

-- | Combines bytes at the same position into a string.
packZipWith :: (Word8 -> Word8 -> Word8) -> ByteString -> ByteString -> ByteString
{-# INLINE packZipWith #-}
packZipWith f a b = tabulate (min (length a) (length b)) (\i -> f (byteAt a i) (byteAt b i))

-- | Separates pairs of bytes.
unzip :: [(Word8, Word8)] -> (ByteString, ByteString)
unzip pairs = (pack (fmap fst pairs), pack (fmap snd pairs))
