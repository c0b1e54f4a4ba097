{-# LANGUAGE RecordWildCards #-}

-- Strict, lazy and short byte strings and builders against list models on seeded random cases.
import Data.Bits
import Data.ByteString qualified as S
import Data.ByteString.Builder qualified as B
import Data.ByteString.Builder.Extra qualified as B
import Data.ByteString.Char8 qualified as SC
import Data.ByteString.Lazy qualified as L
import Data.ByteString.Lazy.Char8 qualified as LC
import Data.ByteString.Short qualified as H
import Data.Int
import Data.List
import Data.Maybe
import Data.Word
import Numeric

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
instance Viewable Word8 where view = Atom . fromEnum
instance Viewable Int64 where view = Atom . fromEnum
instance Viewable S.ByteString where view = view . S.unpack
instance Viewable H.ShortByteString where view = view . H.unpack
instance Viewable L.ByteString where
  view l = if any S.null (L.toChunks l) then Broken "empty chunk" else view (L.unpack l)

-- Buffers this small make a builder cross their ends often.
instance Viewable B.Builder where view = view . B.toLazyByteStringWith (B.safeStrategy 5 11) L.empty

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

data Case = Case {xs :: [Word8], ys :: [Word8], c :: Word8, n :: Int, number :: Int, cuts :: [Int]} deriving (Show)

-- Few distinct bytes, so that searches succeed often.
generate :: Int -> Case
generate seed = Case (listOf [0, 1, 2, 3, 7, 8, 17, 33] byte (stream 0)) (listOf [0, 1, 1, 2, 2, 3, 9] byte (stream 1))
  (byte (draw 0)) (draw 1 `mod` 12 - 1) ((draw 2 * draw 3 * draw 4) `shiftR` (draw 5 `mod` 64)) (listOf [3] (pick [1, 2, 3, 9]) (stream 3))
  where
    stream part = randoms (seed * 4 + part)
    draw = (stream 2 !!)
    byte = pick (pick [[97, 98], [0, 10, 32, 97, 97, 128, 255]] seed)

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

properties :: Case -> [Property]
properties Case {..} =
  [ "unpack" `is` xs ? S.unpack s ? L.unpack l ? H.unpack h
  , "append" `is` xs ++ ys ? S.append s s2 ? L.append l l2 ? H.append h h2
  , "length" `is` length xs ? S.length s ? L.length l ? H.length h
  , "cons" `is` c : xs ? S.cons c s ? L.cons c l ? H.cons c h
  , "snoc" `is` xs ++ [c] ? S.snoc s c ? L.snoc l c ? H.snoc h c
  , "uncons" `is` uncons xs ? S.uncons s ? L.uncons l ? H.uncons h
  , "unsnoc" `is` listToMaybe [(init xs, last xs) | not (null xs)] ? S.unsnoc s ? L.unsnoc l ? H.unsnoc h
  , "reverse" `is` reverse xs ? S.reverse s ? L.reverse l ? H.reverse h
  , "map" `is` map change xs ? S.map change s ? L.map change l ? H.map change h
  , "filter" `is` filter p xs ? S.filter p s ? L.filter p l ? H.filter p h
  , "partition" `is` partition p xs ? S.partition p s ? L.partition p l ? H.partition p h
  , "splitAt" `is` splitAt n xs ? S.splitAt n s ? L.splitAt wide l ? H.splitAt n h
  , "takeEnd" `is` drop (length xs - n) xs ? S.takeEnd n s ? L.takeEnd wide l ? H.takeEnd n h
  , "dropEnd" `is` take (length xs - n) xs ? S.dropEnd n s ? L.dropEnd wide l ? H.dropEnd n h
  , "span" `is` span p xs ? S.span p s ? L.span p l ? H.span p h
  , "dropWhileEnd" `is` dropWhileEnd p xs ? S.dropWhileEnd p s ? L.dropWhileEnd p l ? H.dropWhileEnd p h
  , "takeWhileEnd" `is` reverse (takeWhile p (reverse xs)) ? S.takeWhileEnd p s ? L.takeWhileEnd p l ? H.takeWhileEnd p h
  , "intercalate" `is` intercalate ys [xs, ys, xs] ? S.intercalate s2 [s, s2, s] ? L.intercalate l2 [l, l2, l] ? H.intercalate h2 [h, h2, h]
  , "stripPrefix" `is` stripPrefix ys xs ? S.stripPrefix s2 s ? L.stripPrefix l2 l ? H.stripPrefix h2 h
  , "stripSuffix" `is` fmap reverse (stripPrefix (reverse ys) (reverse xs)) ? S.stripSuffix s2 s ? L.stripSuffix l2 l ? H.stripSuffix h2 h
  , "find" `is` find p xs ? S.find p s ? L.find p l ? H.find p h
  , "foldl" `is` reverse xs ? S.foldl' (flip (:)) [] s ? L.foldl' (flip (:)) [] l ? H.foldl' (flip (:)) [] h
  , "foldr" `is` xs ? S.foldr (:) [] s ? L.foldr (:) [] l ? H.foldr (:) [] h
  , "intersperse" `is` intersperse c xs ? S.intersperse c s ? L.intersperse c l
  , "group" `is` group xs ? S.group s ? L.group l
  , "inits" `is` take 5 (inits xs) ? take 5 (S.inits s) ? take 5 (L.inits l)
  , "tails" `is` take 5 (tails xs) ? take 5 (S.tails s) ? take 5 (L.tails l)
  , "zip" `is` zip xs ys ? S.zip s s2 ? L.zip l l2
  , "scanl" `is` scanl max c xs ? S.scanl max c s ? L.scanl max c l
  , "mapAccumL" `is` mapAccumL (flip (,)) c xs ? S.mapAccumL (flip (,)) c s ? L.mapAccumL (flip (,)) c l
  , "mapAccumR" `is` mapAccumR (flip (,)) c xs ? S.mapAccumR (flip (,)) c s ? L.mapAccumR (flip (,)) c l
  , "compare" `is` compare xs ys ? compare s s2 ? compare l l2 ? compare h h2
  , "indexMaybe" `is` lookup n (zip [0 ..] xs) ? S.indexMaybe s n ? L.indexMaybe l wide ? H.indexMaybe h n
  , "elemIndices" `is` elemIndices c xs ? S.elemIndices c s ? L.elemIndices c l ? H.elemIndices c h
  , "elemIndexEnd" `is` listToMaybe (reverse (elemIndices c xs)) ? S.elemIndexEnd c s ? L.elemIndexEnd c l
  , "count" `is` length (filter (== c) xs) ? S.count c s ? L.count c l ? H.count c h
  , "split" `is` (if null xs then [] else splitWhen (== c) xs) ? S.split c s ? L.split c l ? H.split c h
  , "isInfixOf" `is` isInfixOf ys xs ? S.isInfixOf s2 s ? H.isInfixOf h2 h
  , "breakSubstring" `is` breakAt ys xs ? S.breakSubstring s2 s ? H.breakSubstring h2 h
  , "sort" `is` sort xs ? S.sort s
  , "conversions" `is` xs ? L.toStrict l ? L.fromStrict s ? H.toShort s ? H.fromShort h
  , "lines" `is` lines chars ? SC.lines s ? LC.lines l
  , "words" `is` words chars ? SC.words s ? LC.words l
  , "readInt" `is` Just (number, ' ' : chars) ? SC.readInt (S.pack numeral) ? LC.readInt (lazy numeral)
  , "Builder bytes" `is` xs ++ xs ++ c : ys ? B.byteString s <> B.lazyByteString l <> B.word8 c <> B.flush <> B.shortByteString h2
  , "Builder intDec" `is` chars ++ show number ? B.string8 chars <> B.intDec number
  , "Builder integerDec" `is` show (toInteger number ^ 3) ? B.integerDec (toInteger number ^ 3)
  , "Builder wordHex" `is` showHex (fromIntegral number :: Word) "" ? B.wordHex (fromIntegral number)
  , "Builder byteStringHex" `is` concatMap (\x -> tail (showHex (256 + fromEnum x) "")) xs ? B.byteStringHex s ? B.lazyByteStringHex l
  , "Builder int64BE" `is` digits 256 8 number ? B.int64BE (fromIntegral number)
  , "Builder word32LE" `is` reverse (digits 256 4 number) ? B.word32LE (fromIntegral number)
  , "Builder stringUtf8" `is` concatMap utf8 unicode ? B.stringUtf8 unicode
  ]
  where
    -- A slice, so that offsets and lengths matter.
    strict bytes = S.init (S.tail (S.pack (c : bytes ++ [c])))
    lazy = L.fromChunks . map strict . pieces cuts
    (s, l, h) = (strict xs, lazy xs, H.pack xs)
    (s2, l2, h2) = (strict ys, lazy ys, H.pack ys)
    wide = fromIntegral n
    p = (/= c)
    change x = x * 3 + c
    chars = map (toEnum . fromEnum) xs
    unicode = chars ++ [toEnum (number `mod` 0xD800), toEnum (0x10000 + number `mod` 0x100000)]
    numeral = map (toEnum . fromEnum) (show number) ++ 32 : xs
