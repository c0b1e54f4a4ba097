{-# LANGUAGE OverloadedStrings #-}

-- Seeded random checks of strict, lazy and short byte strings against lists, and of builders and files.
import Data.Bits
import Data.ByteString qualified as Bytes
import Data.ByteString.Builder
import Data.ByteString.Builder.Extra
import Data.ByteString.Char8 qualified as S
import Data.ByteString.Lazy.Char8 qualified as L
import Data.ByteString.Short qualified as Short
import Data.Char
import Data.List
import System.IO

samples :: [String]
samples = [take size (map pick (iterate next (seed + size))) | seed <- [1 .. 4], size <- [0, 1, 2, 3, 9, 40]]
  where
    next x = x * 6364136223846793005 + 1442695040888963407 :: Int
    pick x = "aab \n-1\255" !! (shiftR x 40 .&. 7)

-- Chunks of uneven sizes.
lazy :: String -> L.ByteString
lazy = L.fromChunks . map S.pack . unfoldr cut . (,1)
  where
    cut (text, size) = if null text then Nothing else Just (take size text, (drop size text, size `mod` 3 + 1))

digest :: Show a => String -> [a] -> IO ()
digest name results = putStrLn (name ++ " " ++ show (foldl' (\total c -> total * 31 + fromEnum c) 0 (show results)))

main :: IO ()
main = do
  let models = [reverse, filter isAlpha, intersperse ',', map toUpper . filter isAscii, dropWhileEnd (/= 'a'), takeWhile (/= ' '), unlines . words, unwords . lines, scanl max 'a', scanr1 min]
      stricts = [S.reverse, S.filter isAlpha, S.intersperse ',', S.map toUpper . S.filter isAscii, S.dropWhileEnd (/= 'a'), S.takeWhile (/= ' '), S.unlines . S.words, S.unwords . S.lines, S.scanl max 'a', S.scanr1 min]
      lazies = [L.reverse, L.filter isAlpha, L.intersperse ',', L.map toUpper . L.filter isAscii, L.dropWhileEnd (/= 'a'), L.takeWhile (/= ' '), L.unlines . L.words, L.unwords . L.lines, L.scanl max 'a', L.scanr1 min]
      sizes = [-1, 0, 1, 4, 50]
  print (and [S.unpack (f (S.pack text)) == model text && L.unpack (g (lazy text)) == model text | text <- samples, (model, f, g) <- zip3 models stricts lazies])
  print (and [compare (S.pack a) (S.pack b) == compare a b && compare (lazy a) (L.pack b) == compare a b && S.isInfixOf (S.pack a) (S.pack b) == isInfixOf a b && L.isSuffixOf (lazy a) (lazy b) == isSuffixOf a b | a <- samples, b <- samples])
  digest "strict slices" [(S.splitAt n s, S.takeEnd n s, S.dropEnd n s, S.indexMaybe s n, S.unfoldrN n S.uncons s) | s <- map S.pack samples, n <- sizes]
  digest "lazy slices" [(L.splitAt n s, L.take n s, L.takeEnd n s, L.dropEnd n s, L.indexMaybe s n, L.compareLength s n) | s <- map lazy samples, n <- map fromIntegral sizes]
  digest "strict" [(S.split 'a' s, S.splitWith isSpace s, S.group s, S.spanEnd isAlpha s, S.elemIndexEnd 'a' s, S.count 'a' s, S.sort s, S.inits s, S.breakSubstring "ab" s, S.mapAccumR (,) 'x' s, S.strip s, S.unsnoc s, Bytes.isValidUtf8 s) | s <- map S.pack samples]
  digest "lazy" [(L.split 'a' s, L.splitWith isSpace s, L.group s, L.spanEnd isAlpha s, L.elemIndexEnd 'a' s, L.findIndices isSpace s, L.tails s, L.mapAccumL (flip (,)) 'x' s, L.stripPrefix "a" s, L.unsnoc s, L.packZipWith max s (L.reverse s)) | s <- map lazy samples]
  digest "short" [(Short.splitAt n s, Short.takeEnd n s, Short.dropEnd n s, Short.spanEnd (> 96) s, Short.split 32 s, Short.uncons s, compare s "ab", s <> s) | s <- map (Short.toShort . S.pack) samples, n <- sizes]
  print [(S.readInt s, L.readInteger (lazy (S.unpack s))) | s <- ["", "-", "+7x", "-9223372036854775808", "9223372036854775808", "123456789012345678901234567890123456789."]]
  print (toLazyByteString (foldMap (<> " ") [intDec minBound, wordDec maxBound, int8Dec (-128), integerDec (-10 ^ 20), word16Hex 0, word32Hex 48879, int16HexFixed (-2), word32BE 1, int16LE (-2), doubleBE 1, doubleDec 0.05, stringUtf8 "\955\128512", byteStringHex "\1\255"]))
  let long = foldMap (\n -> intDec n <> byteString (S.replicate (n `mod` 7 * n `mod` 9000) 'x') <> if n `mod` 50 == 0 then flush else mempty) [1 .. 2000]
  withBinaryFile "scratch" WriteMode (\file -> hPutBuilder file long >> S.hPutStrLn file "" >> S.hPut file "end")
  L.readFile "scratch" >>= print . (== toLazyByteString long <> "\nend")
  S.readFile "scratch" >>= print . S.length
  withBinaryFile "scratch" ReadMode (\file -> (,) . S.length <$> S.hGetLine file <*> S.hGetLine file) >>= print
  print (L.take 5 (toLazyByteString (foldMap intDec [1 ..])), L.take 3 (L.cycle "ab"), take 2 (L.lines (L.cycle "a\n")))
