-- | Lazy strings of bytes, as lists of strict chunks. The functions do what their namesakes in "Data.ByteString" do.
module Data.ByteString.Lazy
  ( ByteString, LazyByteString, fromStrict, toStrict, foldrChunks, foldlChunks
  , empty, singleton, repeat, pack, unpack, fromChunks, toChunks, null, length, compareLength, cons, cons'
  , intersperse, snoc, append, uncons, unsnoc, head, last, maximum, minimum, tail, init, cycle, index, indexMaybe
  , (!?), map, reverse, copy, concat, intercalate, concatMap, transpose, foldl, foldl', foldr, foldr', foldl1
  , foldl1', foldr1, foldr1', any, all, mapAccumL, mapAccumR, scanl, scanr, scanl1, scanr1, replicate, iterate
  , unfoldr, take, drop, takeEnd, dropEnd, splitAt, takeWhile, dropWhile, takeWhileEnd, dropWhileEnd, filter, span
  , break, spanEnd, breakEnd, partition, group, inits, tails, initsNE, tailsNE, groupBy, split, splitWith
  , isPrefixOf, isSuffixOf, stripPrefix, stripSuffix, elem, notElem, elemIndex, elemIndexEnd, elemIndices, count
  , find, findIndex, findIndexEnd, findIndices, zip, zipWith, packZipWith, unzip, hGetContents, hGet
  , hGetNonBlocking, hPut, hPutStr, hPutNonBlocking, getContents, putStr, interact, readFile, writeFile, appendFile
  ) where

import Data.ByteString qualified as Strict
import Data.ByteString.Lazy.Internal
import Data.Int (Int64)
import Data.List qualified as List
import Data.List.NonEmpty (NonEmpty (..))
import Data.Maybe (fromMaybe, isJust, listToMaybe)
import Data.Word (Word8)
import GHC.Stack (HasCallStack)
import Prelude hiding
  ( all, any, appendFile, break, concat, concatMap, cycle, drop, dropWhile, elem, filter, foldl, foldl1, foldr
  , foldr1, getContents, head, init, interact, iterate, last, length, map, maximum, minimum, notElem, null, putStr
  , readFile, repeat, replicate, reverse, scanl, scanl1, scanr, scanr1, span, splitAt, tail, take, takeWhile, unzip
  , writeFile, zip, zipWith
  )
import System.IO (Handle, IOMode (..), hClose, openBinaryFile, stdin, stdout, withBinaryFile)
import System.IO.Unsafe (unsafeInterleaveIO)

infixr 5 `cons`, `cons'`
infixl 5 `snoc`
infixl 9 !?

nonEmpty :: HasCallStack => String -> Maybe a -> a
nonEmpty function = fromMaybe (error ("Data.ByteString.Lazy." ++ function ++ ": empty ByteString"))

sizeOf :: Strict.ByteString -> Int64
sizeOf = fromIntegral . Strict.length

mapChunks :: (Strict.ByteString -> Strict.ByteString) -> ByteString -> ByteString
{-# INLINE mapChunks #-}
mapChunks f = foldrChunks (chunk . f) Empty

-- * Basics

-- | The string of no bytes.
empty :: ByteString
empty = Empty

-- | One byte, once or for ever.
singleton, repeat :: Word8 -> ByteString
singleton = fromStrict . Strict.singleton
repeat = cycle . fromStrict . Strict.replicate smallChunkSize

-- | The string of some bytes.
pack :: [Word8] -> ByteString
pack = packBytes

-- | The bytes.
unpack :: ByteString -> [Word8]
unpack = unpackBytes

-- | The string of some chunks.
fromChunks :: [Strict.ByteString] -> ByteString
fromChunks = List.foldr chunk Empty

-- | The chunks.
toChunks :: ByteString -> [Strict.ByteString]
toChunks = foldrChunks (:) []

-- | Whether there are no bytes.
null :: ByteString -> Bool
null Empty = True
null _ = False

-- | The number of bytes.
length :: ByteString -> Int64
length = foldlChunks (\total piece -> total + sizeOf piece) 0

-- | Compares the length with a number, and looks no further than that.
compareLength :: ByteString -> Int64 -> Ordering
compareLength bytes limit
  | limit < 0 = GT
  | Chunk piece rest <- bytes = compareLength rest (limit - sizeOf piece)
  | otherwise = compare 0 limit

-- | Adds a first byte: lazily, or into a small first chunk. And adds one between each two.
cons, cons', intersperse :: Word8 -> ByteString -> ByteString
cons = Chunk . Strict.singleton
cons' byte (Chunk piece rest) | Strict.length piece < 16 = Chunk (Strict.cons byte piece) rest
cons' byte bytes = cons byte bytes
intersperse separator = drop 1 . mapChunks (Strict.cons separator . Strict.intersperse separator)

-- | Adds a last byte.
snoc :: ByteString -> Word8 -> ByteString
snoc bytes byte = bytes <> singleton byte

-- | Joins two strings.
append :: ByteString -> ByteString -> ByteString
append = (<>)

-- | The first byte and the rest.
uncons :: ByteString -> Maybe (Word8, ByteString)
{-# INLINE uncons #-}
uncons Empty = Nothing
uncons (Chunk piece rest) = (\(byte, others) -> (byte, chunk others rest)) <$> Strict.uncons piece

-- | The rest and the last byte.
unsnoc :: ByteString -> Maybe (ByteString, Word8)
unsnoc bytes = if null bytes then Nothing else Just (dropEnd 1 bytes, Strict.last (List.last (toChunks bytes)))

-- | The first, last, greatest and least byte of a string that is not empty.
head, last, maximum, minimum :: HasCallStack => ByteString -> Word8
head = fst . nonEmpty "head" . uncons
last bytes = nonEmpty "last" (foldlChunks (\_ piece -> Just $! Strict.last piece) Nothing bytes)
maximum = uncurry (foldl' max) . nonEmpty "maximum" . uncons
minimum = uncurry (foldl' min) . nonEmpty "minimum" . uncons

-- | Of a string that is not empty: all but the first byte, all but the last, and all of it for ever.
tail, init, cycle :: HasCallStack => ByteString -> ByteString
tail = snd . nonEmpty "tail" . uncons
init = fst . nonEmpty "init" . unsnoc
cycle bytes = let loop = bytes <> loop in nonEmpty "cycle" (loop <$ uncons bytes)

-- | The byte at a position, which must be in range.
index :: HasCallStack => ByteString -> Int64 -> Word8
index bytes i = fromMaybe (error ("Data.ByteString.Lazy.index: " ++ problem ++ show i)) (indexMaybe bytes i)
  where
    problem = if i < 0 then "negative index: " else "index too large: "

-- | The byte at a position, if there is one.
indexMaybe, (!?) :: ByteString -> Int64 -> Maybe Word8
indexMaybe bytes i = if i < 0 then Nothing else fst <$> uncons (drop i bytes)
(!?) = indexMaybe

-- * Transforming

-- | Applies a function to every byte.
map :: (Word8 -> Word8) -> ByteString -> ByteString
{-# INLINE map #-}
map f = mapChunks (Strict.map f)

-- | The bytes in the opposite order; and in memory of their own.
reverse, copy :: ByteString -> ByteString
reverse = foldlChunks (\done piece -> Chunk (Strict.reverse piece) done) Empty
copy = mapChunks Strict.copy

-- | Joins strings.
concat :: [ByteString] -> ByteString
concat = mconcat

-- | Joins strings with a separator.
intercalate :: ByteString -> [ByteString] -> ByteString
intercalate separator = concat . List.intersperse separator

-- | Maps each byte to a string, and joins those.
concatMap :: (Word8 -> ByteString) -> ByteString -> ByteString
concatMap f = foldr ((<>) . f) Empty

-- | Exchanges rows and columns.
transpose :: [ByteString] -> [ByteString]
transpose = fmap pack . List.transpose . fmap unpack

-- * Folds and unfolds

-- | A fold from the left, lazy or strict.
foldl, foldl' :: (a -> Word8 -> a) -> a -> ByteString -> a
foldl step start = List.foldl (Strict.foldl step) start . toChunks
{-# INLINE foldl' #-}
foldl' step = foldlChunks (Strict.foldl' step)

-- | A fold from the right, lazy or strict.
foldr, foldr' :: (Word8 -> a -> a) -> a -> ByteString -> a
{-# INLINE foldr #-}
foldr step = foldrChunks (flip (Strict.foldr step))
foldr' step = foldrChunks (flip (Strict.foldr' step))

-- | The folds, starting from a byte of a string that is not empty.
foldl1, foldl1', foldr1, foldr1' :: HasCallStack => (Word8 -> Word8 -> Word8) -> ByteString -> Word8
foldl1 step = uncurry (foldl step) . nonEmpty "foldl1" . uncons
foldl1' step = uncurry (foldl' step) . nonEmpty "foldl1'" . uncons
foldr1 step = uncurry (flip (foldr step)) . nonEmpty "foldr1" . unsnoc
foldr1' step = uncurry (flip (foldr' step)) . nonEmpty "foldr1'" . unsnoc

-- | Whether some byte satisfies a predicate, and whether every byte does.
any, all :: (Word8 -> Bool) -> ByteString -> Bool
{-# INLINE any #-}
any wanted = foldrChunks ((||) . Strict.any wanted) False
{-# INLINE all #-}
all wanted = not . any (not . wanted)

-- | Maps with a state that passes from left to right, or from right to left.
mapAccumL, mapAccumR :: (s -> Word8 -> (s, Word8)) -> s -> ByteString -> (s, ByteString)
mapAccumL step start = fmap fromChunks . List.mapAccumL (Strict.mapAccumL step) start . toChunks
mapAccumR step start = fmap fromChunks . List.mapAccumR (Strict.mapAccumR step) start . toChunks

-- | The intermediate results of a fold from the left, or from the right.
scanl, scanr :: (Word8 -> Word8 -> Word8) -> Word8 -> ByteString -> ByteString
scanl step start = cons start . snd . mapAccumL (\total byte -> let next = step total byte in (next, next)) start
scanr step end = (`snoc` end) . snd . mapAccumR (\total byte -> let next = step byte total in (next, next)) end

-- | 'scanl' and 'scanr' starting from a byte.
scanl1, scanr1 :: (Word8 -> Word8 -> Word8) -> ByteString -> ByteString
scanl1 step = maybe Empty (uncurry (scanl step)) . uncons
scanr1 step = maybe Empty (uncurry (flip (scanr step))) . unsnoc

-- | One byte so many times.
replicate :: Int64 -> Word8 -> ByteString
replicate size byte
  | size <= fromIntegral smallChunkSize = fromStrict (Strict.replicate (fromIntegral size) byte)
  | otherwise = take size (repeat byte)

-- | @f x@, @f (f x)@ and so on. As upstream, it leaves out @x@.
iterate :: (Word8 -> Word8) -> Word8 -> ByteString
iterate next = pack . List.iterate' next . next

-- | Builds a string from a seed.
unfoldr :: (a -> Maybe (Word8, a)) -> a -> ByteString
{-# INLINE unfoldr #-}
unfoldr step = go 32
  where
    go room seed = case Strict.unfoldrN room step seed of
      (piece, next) -> chunk piece (maybe Empty (go (min defaultChunkSize (2 * room))) next)

-- * Slices

-- | Keeps or drops so many bytes, at the start or at the end.
take, drop, takeEnd, dropEnd :: Int64 -> ByteString -> ByteString
take size bytes
  | size > 0, Chunk piece rest <- bytes =
      Chunk (Strict.take (fromIntegral size) piece) (take (size - sizeOf piece) rest)
  | otherwise = Empty
drop size bytes
  | size > 0, Chunk piece rest <- bytes =
      chunk (Strict.drop (fromIntegral size) piece) (drop (size - sizeOf piece) rest)
  | otherwise = bytes
-- A second reader runs ahead by the count, so that only so much is held.
takeEnd size bytes = foldlChunks (\behind piece -> drop (sizeOf piece) behind) bytes (drop size bytes)
dropEnd size bytes = go bytes (drop size bytes)
  where
    go _ Empty = Empty
    go behind (Chunk piece ahead) = case splitAt (sizeOf piece) behind of (front, back) -> front <> go back ahead

-- | 'take' and 'drop' together.
splitAt :: Int64 -> ByteString -> (ByteString, ByteString)
splitAt size bytes
  | size <= 0 = (Empty, bytes)
  | otherwise = case bytes of
      Empty -> (Empty, Empty)
      Chunk piece rest
        | size < sizeOf piece -> cut (fromIntegral size) piece rest
        | otherwise -> let (front, back) = splitAt (size - sizeOf piece) rest in (Chunk piece front, back)

cut :: Int -> Strict.ByteString -> ByteString -> (ByteString, ByteString)
cut i piece rest = (fromStrict (Strict.take i piece), Chunk (Strict.drop i piece) rest)

-- | Splits at the first position that a function finds in a chunk.
breakBy :: (Strict.ByteString -> Maybe Int) -> ByteString -> (ByteString, ByteString)
breakBy _ Empty = (Empty, Empty)
breakBy locate (Chunk piece rest) = case locate piece of
  Just i -> cut i piece rest
  Nothing -> let (front, back) = breakBy locate rest in (Chunk piece front, back)

-- | Keeps or drops the run at one end that satisfies a predicate; and keeps all the bytes that do.
takeWhile, dropWhile, takeWhileEnd, dropWhileEnd, filter :: (Word8 -> Bool) -> ByteString -> ByteString
{-# INLINE takeWhile #-}
takeWhile wanted = fst . span wanted
{-# INLINE dropWhile #-}
dropWhile unwanted = foldrChunksWithRest (\piece rest later -> case Strict.dropWhile unwanted piece of
  left -> if Strict.null left then later else Chunk left rest)
takeWhileEnd wanted = snd . spanEnd wanted
dropWhileEnd unwanted = foldrChunks trim Empty
  where
    trim piece rest = case Strict.spanEnd unwanted piece of
      (kept, doubtful) -> chunk kept (if null rest then Empty else chunk doubtful rest)
{-# INLINE filter #-}
filter wanted = mapChunks (Strict.filter wanted)

foldrChunksWithRest :: (Strict.ByteString -> ByteString -> ByteString -> ByteString) -> ByteString -> ByteString
{-# INLINE foldrChunksWithRest #-}
foldrChunksWithRest step = go
  where
    go Empty = Empty
    go (Chunk piece rest) = step piece rest (go rest)

-- | Splits where a predicate first fails or holds, from the start or from the end; and separates all the bytes.
span, break, spanEnd, breakEnd, partition :: (Word8 -> Bool) -> ByteString -> (ByteString, ByteString)
{-# INLINE span #-}
span wanted = break (not . wanted)
{-# INLINE break #-}
break found = breakBy (Strict.findIndex found)
spanEnd wanted = breakEnd (not . wanted)
breakEnd found bytes = splitAt (maybe 0 (+ 1) (findIndexEnd found bytes)) bytes
partition wanted bytes = (filter wanted bytes, filter (not . wanted) bytes)

-- | The runs of equal bytes; the prefixes; and the suffixes.
group, inits, tails :: ByteString -> [ByteString]
group = groupBy (==)
inits bytes = Empty : List.zipWith (\size _ -> take size bytes) [1 ..] (unpack bytes)
tails bytes = bytes : maybe [] (tails . snd) (uncons bytes)

-- | The prefixes and the suffixes, of which there is always one.
initsNE, tailsNE :: ByteString -> NonEmpty ByteString
initsNE bytes = Empty :| List.drop 1 (inits bytes)
tailsNE bytes = bytes :| List.drop 1 (tails bytes)

-- | The runs of bytes that are related to the first of the run.
groupBy :: (Word8 -> Word8 -> Bool) -> ByteString -> [ByteString]
groupBy same bytes = case uncons bytes of
  Nothing -> []
  Just (first, others) -> let (run, rest) = span (same first) others in cons first run : groupBy same rest

-- | The pieces between occurrences of a byte.
split :: Word8 -> ByteString -> [ByteString]
split = splitBy . Strict.elemIndex

-- | The pieces between the bytes that satisfy a predicate.
splitWith :: (Word8 -> Bool) -> ByteString -> [ByteString]
{-# INLINE splitWith #-}
splitWith separates = splitBy (Strict.findIndex separates)

splitBy :: (Strict.ByteString -> Maybe Int) -> ByteString -> [ByteString]
splitBy locate whole = if null whole then [] else go whole
  where
    go bytes = case breakBy locate bytes of (piece, rest) -> piece : maybe [] (go . snd) (uncons rest)

-- | Whether the second string starts, or ends, with the first.
isPrefixOf, isSuffixOf :: ByteString -> ByteString -> Bool
isPrefixOf part = isJust . stripPrefix part
isSuffixOf part bytes = part == takeEnd (length part) bytes

-- | The second string without the first, if it starts or ends with that.
stripPrefix, stripSuffix :: ByteString -> ByteString -> Maybe ByteString
stripPrefix Empty bytes = Just bytes
stripPrefix (Chunk piece rest) bytes = case splitAt (sizeOf piece) bytes of
  (front, back) -> if front == fromStrict piece then stripPrefix rest back else Nothing
stripSuffix part bytes = if isSuffixOf part bytes then Just (dropEnd (length part) bytes) else Nothing

-- * Searching

-- | The positions that a function finds in each chunk, counted from the start of the whole.
positions :: Foldable f => (Strict.ByteString -> f Int) -> ByteString -> [Int64]
{-# INLINE positions #-}
positions locate = go 0
  where
    go !_ Empty = []
    go start (Chunk piece rest) =
      List.foldr ((:) . (+ start) . fromIntegral) (go (start + sizeOf piece) rest) (locate piece)

lastOf :: [a] -> Maybe a
lastOf = List.foldl' (const Just) Nothing

-- | Whether a byte occurs, and whether it does not.
elem, notElem :: Word8 -> ByteString -> Bool
elem byte = isJust . elemIndex byte
notElem byte = not . elem byte

-- | The first and the last position of a byte.
elemIndex, elemIndexEnd :: Word8 -> ByteString -> Maybe Int64
elemIndex byte = listToMaybe . positions (Strict.elemIndex byte)
elemIndexEnd byte = lastOf . positions (Strict.elemIndexEnd byte)

-- | The positions of a byte.
elemIndices :: Word8 -> ByteString -> [Int64]
elemIndices = positions . Strict.elemIndices

-- | How often a byte occurs.
count :: Word8 -> ByteString -> Int64
count byte = foldlChunks (\total piece -> total + fromIntegral (Strict.count byte piece)) 0

-- | The first byte that satisfies a predicate.
find :: (Word8 -> Bool) -> ByteString -> Maybe Word8
find wanted = fmap fst . uncons . dropWhile (not . wanted)

-- | The position of the first, or the last, byte that satisfies a predicate.
findIndex, findIndexEnd :: (Word8 -> Bool) -> ByteString -> Maybe Int64
findIndex wanted = listToMaybe . positions (Strict.findIndex wanted)
findIndexEnd wanted = lastOf . positions (Strict.findIndexEnd wanted)

-- | The positions of the bytes that satisfy a predicate.
findIndices :: (Word8 -> Bool) -> ByteString -> [Int64]
findIndices = positions . Strict.findIndices

-- * Two strings

-- | Pairs up bytes.
zip :: ByteString -> ByteString -> [(Word8, Word8)]
zip = zipWith (,)

-- | Combines bytes at the same position into a list.
zipWith :: (Word8 -> Word8 -> a) -> ByteString -> ByteString -> [a]
zipWith f a b = List.zipWith f (unpack a) (unpack b)

-- | Combines bytes at the same position into a string.
packZipWith :: (Word8 -> Word8 -> Word8) -> ByteString -> ByteString -> ByteString
packZipWith f a@(Chunk x _) b@(Chunk y _) =
  let piece = Strict.packZipWith f x y in Chunk piece (packZipWith f (drop (sizeOf piece) a) (drop (sizeOf piece) b))
packZipWith _ _ _ = Empty

-- | Separates pairs of bytes.
unzip :: [(Word8, Word8)] -> (ByteString, ByteString)
unzip pairs = (pack (fmap fst pairs), pack (fmap snd pairs))

-- * Input and output

-- | All that is left, read as it is needed. The handle is closed at the end of it.
hGetContents :: Handle -> IO ByteString
hGetContents handle = unsafeInterleaveIO $ Strict.hGetSome handle defaultChunkSize >>= \piece ->
  if Strict.null piece then Empty <$ hClose handle else Chunk piece <$> hGetContents handle

readWith :: (Handle -> Int -> IO Strict.ByteString) -> Handle -> Int -> IO ByteString
readWith transfer handle size = transfer handle (min size defaultChunkSize) >>= \piece ->
  if Strict.null piece then pure Empty else Chunk piece <$> readWith transfer handle (size - Strict.length piece)

-- | Reads up to so many bytes, waiting for all of them or not at all.
hGet, hGetNonBlocking :: Handle -> Int -> IO ByteString
hGet = readWith Strict.hGet
hGetNonBlocking = readWith Strict.hGetNonBlocking

-- | Writes bytes.
hPut, hPutStr :: Handle -> ByteString -> IO ()
hPut handle = foldrChunks ((>>) . Strict.hPut handle) (pure ())
hPutStr = hPut

-- | Writes what can be written without waiting, and gives the rest.
hPutNonBlocking :: Handle -> ByteString -> IO ByteString
hPutNonBlocking _ Empty = pure Empty
hPutNonBlocking handle (Chunk piece rest) = Strict.hPutNonBlocking handle piece >>= \left ->
  if Strict.null left then hPutNonBlocking handle rest else pure (Chunk left rest)

-- | All of standard input, read as it is needed.
getContents :: IO ByteString
getContents = hGetContents stdin

-- | Writes to standard output.
putStr :: ByteString -> IO ()
putStr = hPut stdout

-- | Passes standard input through a function to standard output.
interact :: (ByteString -> ByteString) -> IO ()
interact f = getContents >>= putStr . f

-- | The bytes of a file, read as they are needed.
readFile :: FilePath -> IO ByteString
readFile path = openBinaryFile path ReadMode >>= hGetContents

-- | Replaces the bytes of a file, or adds to them.
writeFile, appendFile :: FilePath -> ByteString -> IO ()
writeFile path bytes = withBinaryFile path WriteMode (`hPut` bytes)
appendFile path bytes = withBinaryFile path AppendMode (`hPut` bytes)
