{-# LANGUAGE RecordWildCards #-}

-- Strict and lazy text and its encodings against list models on seeded random cases, with characters of every width.
import Data.Bits
import Data.ByteString qualified as Bytes
import Data.ByteString.Lazy qualified as LazyBytes
import Data.Char
import Data.Either
import Data.Int
import Data.List
import Data.Maybe
import Data.Text qualified as S
import Data.Text.Encoding qualified as S
import Data.Text.Lazy qualified as L
import Data.Text.Lazy.Builder qualified as Builder
import Data.Text.Lazy.Encoding qualified as L

-- | What a result looks like to a list model. A broken invariant equals no model.
data View = Atom Int | Items [View] | Broken String deriving (Eq, Show)

class Viewable a where view :: a -> View
instance Viewable Int where view = Atom
instance Viewable Bool where view = Atom . fromEnum
instance Viewable Ordering where view = Atom . fromEnum
instance Viewable a => Viewable [a] where view = Items . map view
instance Viewable a => Viewable (Maybe a) where view = view . maybeToList
instance (Viewable a, Viewable b) => Viewable (a, b) where view (a, b) = Items [view a, view b]
instance Viewable Char where view = Atom . fromEnum
instance Viewable Int64 where view = Atom . fromEnum
instance Viewable Bytes.ByteString where view = view . map fromEnum . Bytes.unpack
instance Viewable LazyBytes.ByteString where view = view . LazyBytes.toStrict
instance Viewable S.Text where view = view . S.unpack
instance Viewable L.Text where
  view l = if any S.null (L.toChunks l) then Broken "empty chunk" else view (L.unpack l)

-- | A name, what the model gives, and what each implementation gives.
data Property = Property String View [View]

is :: Viewable a => String -> a -> Property
is name model = Property name (view model) []

(?) :: Viewable a => Property -> a -> Property
Property name model results ? result = Property name model (results ++ [view result])

infixl 1 `is`, ?

randoms :: Int -> [Int]
randoms = map (`shiftR` 33) . drop 2 . iterate (\x -> (x * 6364136223846793005 + 1442695040888963407) .&. maxBound)

pick :: [a] -> Int -> a
pick choices r = choices !! (r `mod` length choices)

-- | A list of random length, for which the first number is spent.
listOf :: [Int] -> (Int -> a) -> [Int] -> [a]
listOf sizes item rs = map item (take (pick sizes (head rs)) (tail rs))

main :: IO ()
main = mapM_ report (foldl' step [(name, Nothing) | Property name _ _ <- properties (generate 0)] [1 .. count])
  where
    count = 500
    step verdicts seed = let next = zipWith (judge sample) verdicts (properties sample); sample = generate seed in foldr seq next next
    judge sample (name, Nothing) (Property _ model results)
      | any (/= model) results = (name, Just (show sample ++ " gives " ++ show results ++ ", not " ++ show model))
    judge _ verdict _ = verdict
    report (name, failure) = putStrLn (name ++ ": " ++ fromMaybe ("ok (" ++ show count ++ " cases)") failure)

data Case = Case {xs :: String, ys :: String, c :: Char, n :: Int, cuts :: [Int]} deriving (Show)

-- Few distinct characters, so that searches succeed often. The last alphabet has the ends of each encoded width.
generate :: Int -> Case
generate seed = Case (listOf [0, 1, 2, 3, 7, 8, 17, 33] char (stream 0)) (listOf [0, 1, 1, 2, 2, 3, 9] char (stream 1))
  (char (draw 0)) (draw 1 `mod` 12 - 1) (listOf [3] (pick [1, 2, 3, 9]) (stream 3))
  where
    stream part = randoms (seed * 4 + part)
    draw = (stream 2 !!)
    char = pick (pick ["a\8364", "aB \n\233\955\8195\128512", "\0\x7F\x80\x7FF\x800\xD7FF\xE000\xFFFF\x10000\x10FFFF"] seed)

-- | Cuts a list into pieces of the given sizes, over and over.
pieces :: [Int] -> [a] -> [[a]]
pieces sizes = go (cycle sizes)
  where
    go (size : later) items@(_ : _) = take size items : go later (drop size items)
    go _ _ = []

splitWhen :: (a -> Bool) -> [a] -> [[a]]
splitWhen p items = case break p items of
  (field, []) -> [field]
  (field, _ : rest) -> field : splitWhen p rest

breakAt :: Eq a => [a] -> [a] -> ([a], [a])
breakAt needle items = splitAt (length (takeWhile (not . isPrefixOf needle) (tails items))) items

-- | The digits of a number in a base, the most significant first.
digits :: Int -> Int -> Int -> [Int]
digits base width number = [number `div` base ^ place `mod` base | place <- [width - 1, width - 2 .. 0]]

utf8 :: Char -> [Int]
utf8 char
  | code < 0x80 = [code]
  | code < 0x800 = marked 0xC0 2
  | code < 0x10000 = marked 0xE0 3
  | otherwise = marked 0xF0 4
  where
    code = fromEnum char
    marked lead width = zipWith (+) (lead : repeat 0x80) (digits 64 width code)

utf16 :: Char -> [Int]
utf16 char = if code < 0x10000 then [code] else zipWith (+) [0xD800, 0xDC00] (digits 1024 2 (code - 0x10000))
  where
    code = fromEnum char

splitOn :: String -> String -> [String]
splitOn needle text = case breakAt needle text of
  (field, []) -> [field]
  (field, rest) -> field : splitOn needle (drop (length needle) rest)

properties :: Case -> [Property]
properties Case {..} =
  [ "unpack" `is` xs ? S.unpack s ? L.unpack l
  , "append" `is` xs ++ ys ? S.append s s2 ? L.append l l2
  , "length" `is` length xs ? S.length s ? L.length l
  , "cons" `is` c : xs ? S.cons c s ? L.cons c l
  , "snoc" `is` xs ++ [c] ? S.snoc s c ? L.snoc l c
  , "uncons" `is` uncons xs ? S.uncons s ? L.uncons l
  , "unsnoc" `is` listToMaybe [(init xs, last xs) | not (null xs)] ? S.unsnoc s ? L.unsnoc l
  , "reverse" `is` reverse xs ? S.reverse s ? L.reverse l
  , "map" `is` map change xs ? S.map change s ? L.map change l
  , "filter" `is` filter p xs ? S.filter p s ? L.filter p l
  , "partition" `is` partition p xs ? S.partition p s ? L.partition p l
  , "splitAt" `is` splitAt n xs ? S.splitAt n s ? L.splitAt wide l
  , "takeEnd" `is` drop (length xs - n) xs ? S.takeEnd n s ? L.takeEnd wide l
  , "dropEnd" `is` take (length xs - n) xs ? S.dropEnd n s ? L.dropEnd wide l
  , "span" `is` span p xs ? S.span p s ? L.span p l
  , "dropWhileEnd" `is` dropWhileEnd p xs ? S.dropWhileEnd p s ? L.dropWhileEnd p l
  , "takeWhileEnd" `is` reverse (takeWhile p (reverse xs)) ? S.takeWhileEnd p s ? L.takeWhileEnd p l
  , "intercalate" `is` intercalate ys [xs, ys, xs] ? S.intercalate s2 [s, s2, s] ? L.intercalate l2 [l, l2, l]
  , "stripPrefix" `is` stripPrefix ys xs ? S.stripPrefix s2 s ? L.stripPrefix l2 l
  , "stripSuffix" `is` fmap reverse (stripPrefix (reverse ys) (reverse xs)) ? S.stripSuffix s2 s ? L.stripSuffix l2 l
  , "find" `is` find p xs ? S.find p s ? L.find p l
  , "foldl" `is` reverse xs ? S.foldl' (flip (:)) [] s ? L.foldl' (flip (:)) [] l
  , "foldr" `is` xs ? S.foldr (:) [] s ? L.foldr (:) [] l
  , "intersperse" `is` intersperse c xs ? S.intersperse c s ? L.intersperse c l
  , "group" `is` group xs ? S.group s ? L.group l
  , "inits" `is` take 5 (inits xs) ? take 5 (S.inits s) ? take 5 (L.inits l)
  , "tails" `is` take 5 (tails xs) ? take 5 (S.tails s) ? take 5 (L.tails l)
  , "zip" `is` zip xs ys ? S.zip s s2 ? L.zip l l2
  , "scanl" `is` scanl max c xs ? S.scanl max c s ? L.scanl max c l
  , "mapAccumL" `is` mapAccumL (flip (,)) c xs ? S.mapAccumL (flip (,)) c s ? L.mapAccumL (flip (,)) c l
  , "mapAccumR" `is` mapAccumR (flip (,)) c xs ? S.mapAccumR (flip (,)) c s ? L.mapAccumR (flip (,)) c l
  , "compare" `is` compare xs ys ? compare s s2 ? compare l l2
  , "compareLength" `is` compare (length xs) (abs n) ? S.compareLength s (abs n) ? L.compareLength l (abs wide)
  , "split" `is` splitWhen (== c) xs ? S.split (== c) s ? L.split (== c) l
  , "isInfixOf" `is` isInfixOf ys xs ? S.isInfixOf s2 s ? L.isInfixOf l2 l
  , "breakOn" `is` breakAt needle xs ? S.breakOn (strict needle) s ? L.breakOn (lazy needle) l
  , "splitOn" `is` fields ? S.splitOn (strict needle) s ? L.splitOn (lazy needle) l
  , "count" `is` length fields - 1 ? S.count (strict needle) s ? L.count (lazy needle) l
  , "replace" `is` intercalate ys fields ? S.replace (strict needle) s2 s ? L.replace (lazy needle) l2 l
  , "chunksOf" `is` (if n > 0 then pieces [n] xs else []) ? S.chunksOf n s ? L.chunksOf wide l
  , "justifyRight" `is` replicate (n - length xs) c ++ xs ? S.justifyRight n c s ? L.justifyRight wide c l
  , "replicate" `is` concat (replicate n ys) ? S.replicate n s2 ? L.replicate wide l2
  , "lines" `is` lines xs ? S.lines s ? L.lines l
  , "words" `is` words xs ? S.words s ? L.words l
  , "strip" `is` dropWhileEnd isSpace (dropWhile isSpace xs) ? S.strip s ? L.strip l
  , "toUpper" `is` map toUpper xs ? S.toUpper s ? L.toUpper l
  , "show" `is` show xs ? show s ? show l
  , "Builder" `is` xs ++ c : ys ++ xs
      ? Builder.toLazyTextWith 4 (Builder.fromString xs <> Builder.singleton c <> Builder.fromText s2 <> Builder.fromLazyText l)
  , "encodeUtf8" `is` inUtf8 ? S.encodeUtf8 s ? L.encodeUtf8 l
  , "decodeUtf8" `is` xs ? S.decodeUtf8 (bytes inUtf8) ? L.decodeUtf8 (lazyBytes inUtf8)
  , "decodeUtf8 of a prefix" `is` elem n (scanl (+) 0 (map (length . utf8) xs)) || n < 0 || n > length inUtf8
      ? isRight (S.decodeUtf8' (bytes (take n inUtf8))) ? isRight (L.decodeUtf8' (lazyBytes (take n inUtf8)))
  , "encodeUtf16BE" `is` inUtf16BE ? S.encodeUtf16BE s ? L.encodeUtf16BE l
  , "decodeUtf16BE" `is` xs ? S.decodeUtf16BE (bytes inUtf16BE) ? L.decodeUtf16BE (lazyBytes inUtf16BE)
  , "encodeUtf32LE" `is` inUtf32LE ? S.encodeUtf32LE s ? L.encodeUtf32LE l
  , "decodeUtf32LE" `is` xs ? S.decodeUtf32LE (bytes inUtf32LE) ? L.decodeUtf32LE (lazyBytes inUtf32LE)
  ]
  where
    -- A slice, so that offsets and lengths matter.
    strict text = S.init (S.tail (S.pack (c : text ++ [c])))
    lazy = L.fromChunks . map strict . pieces cuts
    bytes = Bytes.pack . map toEnum
    lazyBytes = LazyBytes.fromChunks . map bytes . pieces cuts
    (s, l, s2, l2) = (strict xs, lazy xs, strict ys, lazy ys)
    wide = fromIntegral n
    p = (/= c)
    change x = if x == c then '\128512' else min x '\955'
    needle = c : take 2 ys
    fields = splitOn needle xs
    inUtf8 = concatMap utf8 xs
    inUtf16BE = concatMap (digits 256 2) (concatMap utf16 xs)
    inUtf32LE = concatMap (reverse . digits 256 4 . fromEnum) xs
