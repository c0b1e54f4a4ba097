{-# LANGUAGE OverloadedStrings #-}

-- Seeded random checks of strict and lazy text against lists, and of the encodings of text and of handles.
import Control.Exception
import Control.Monad
import Data.Bits
import Data.ByteString qualified as Bytes
import Data.ByteString.Lazy qualified as LazyBytes
import Data.Char
import Data.List
import Data.Text qualified as S
import Data.Text.Encoding
import Data.Text.Encoding.Error
import Data.Text.IO qualified as S
import Data.Text.Lazy qualified as L
import Data.Text.Lazy.Builder qualified as Builder
import Data.Text.Lazy.Encoding qualified as L
import Data.Text.Read
import System.IO

random :: [a] -> [[a]]
random items = [take size (map pick (iterate next (seed + size))) | seed <- [1 .. 6], size <- [0, 1, 2, 3, 9, 40]]
  where
    next x = x * 6364136223846793005 + 1442695040888963407 :: Int
    pick x = items !! (shiftR x 40 `mod` length items)

samples :: [String]
samples = random "aab \n\223\8364\128512"

-- Pieces of uneven sizes.
pieces :: [a] -> [[a]]
pieces = unfoldr (\(items, size) -> if null items then Nothing else Just (take size items, (drop size items, size `mod` 3 + 1))) . (,1)

lazy :: String -> L.Text
lazy = L.fromChunks . map S.pack . pieces

digest :: Show a => String -> [a] -> IO ()
digest name results = putStrLn (name ++ " " ++ show (foldl' (\total c -> total * 31 + fromEnum c) 0 (show results)))

main :: IO ()
main = do
  let models = [reverse, filter isAlpha, intersperse '\955', map succ, dropWhileEnd (/= 'a'), takeWhile (/= ' '), unlines . words, unwords . lines, scanl max 'a', scanr1 min]
      stricts = [S.reverse, S.filter isAlpha, S.intersperse '\955', S.map succ, S.dropWhileEnd (/= 'a'), S.takeWhile (/= ' '), S.unlines . S.words, S.unwords . S.lines, S.scanl max 'a', S.scanr1 min]
      lazies = [L.reverse, L.filter isAlpha, L.intersperse '\955', L.map succ, L.dropWhileEnd (/= 'a'), L.takeWhile (/= ' '), L.unlines . L.words, L.unwords . L.lines, L.scanl max 'a', L.scanr1 min]
      needles = ["a", "aa", "ab", "\8364a", "a a"]
  print (and [S.unpack (f (S.pack text)) == model text && L.unpack (g (lazy text)) == model text | text <- samples, (model, f, g) <- zip3 models stricts lazies])
  print (and [compare (S.pack a) (S.pack b) == compare a b && compare (lazy a) (L.pack b) == compare a b && L.isInfixOf (lazy a) (lazy b) == isInfixOf a b && S.isSuffixOf (S.pack a) (S.pack b) == isSuffixOf a b | a <- samples, b <- samples])
  digest "strict slices" [(S.splitAt n s, S.takeEnd n s, S.dropEnd n s, S.compareLength s n, S.chunksOf n s, S.center n '*' s, S.replicate n s) | s <- map S.pack samples, n <- [-1, 0, 1, 4, 50]]
  digest "lazy slices" [(L.splitAt n s, L.drop n s, L.takeEnd n s, L.dropEnd n s, L.compareLength s n, L.chunksOf n s, L.center n '*' s) | s <- map lazy samples, n <- [-1, 0, 1, 4, 50]]
  digest "strict search" [(S.splitOn p s, S.breakOn p s, S.breakOnEnd p s, S.breakOnAll p s, S.count p s, S.replace p "!" s, S.commonPrefixes p s) | s <- map S.pack samples, p <- map S.pack needles]
  digest "lazy search" [(L.splitOn p s, L.breakOn p s, L.breakOnEnd p s, L.breakOnAll p s, L.count p s, L.stripPrefix p s) | s <- map lazy samples, p <- map lazy needles]
  digest "parts" [(S.split isSpace s, S.group s, S.inits s, S.strip s, S.unsnoc s, S.mapAccumR (,) 'x' s, S.findIndex isSpace s, L.split isSpace l, L.group l, L.takeWhileEnd isAlpha l, L.toTitle (L.fromStrict s)) | text <- samples, let s = S.pack text, let l = lazy text]
  print [f "stra\223e \64257n \304\329 it's \454 \913\931 \8115\1415" | f <- [S.toUpper, S.toLower, S.toCaseFold, S.toTitle]]
  let garbled = random [65, 66, 0xC3, 0xA9, 0xE2, 0x82, 0xAC, 0xF0, 0x9F, 0xED, 0xFF]
  digest "lenient" [(decodeUtf8With lenientDecode (Bytes.pack bytes), L.decodeUtf8With ignore (LazyBytes.fromChunks (map Bytes.pack (pieces bytes)))) | bytes <- garbled]
  print (decodeUtf8' "a\255", streamDecodeUtf8 "a\226\130", S.pack "\55296", Builder.toLazyText (foldMap (Builder.fromLazyText . lazy) samples) == L.pack (concat samples))
  print (and [decode (encode s) == s | s <- map S.pack samples, (encode, decode) <- [(encodeUtf8, decodeUtf8), (encodeUtf16LE, decodeUtf16LE), (encodeUtf32BE, decodeUtf32BE)]])
  print (map (signed decimal) ["-12x", "x"] :: [Either String (Int, S.Text)], hexadecimal "0xfG" :: Either String (Int, S.Text), map double ["3.25e2 ", "1.", "-1e"], rational "0.1" :: Either String (Rational, S.Text))

  let text = concat samples ++ replicate 5000 '\128512'
      through encoding mode use = withFile "scratch" mode $ \file ->
        hSetEncoding file encoding >> hSetNewlineMode file (NewlineMode CRLF CRLF) >> use file
      allLines file = hIsEOF file >>= \end -> if end then pure [] else liftM2 (:) (hGetLine file) (allLines file)
  forM_ [utf8, utf8_bom, utf16, utf16le, utf32, utf32le] $ \encoding -> do
    through encoding WriteMode (\file -> hPutChar file 'x' >> S.hPutStr file (S.pack text))
    bytes <- Bytes.readFile "scratch"
    whole <- through encoding ReadMode S.hGetContents
    byLine <- through encoding ReadMode allLines
    print (encoding, Bytes.take 6 bytes, Bytes.length bytes, S.unpack whole == 'x' : text, byLine == lines ('x' : text))
  Bytes.writeFile "scratch" "\255\254a\0"
  through utf16 ReadMode hGetContents' >>= print
  Bytes.writeFile "scratch" "a\255\195\169\226"
  forM_ ["UTF-8//IGNORE", "utf8//TRANSLIT", "UTF-8//ROUNDTRIP", "latin1"] $ \name ->
    mkTextEncoding name >>= \encoding -> through encoding ReadMode hGetContents' >>= print
  try (mkTextEncoding "nothing") >>= either (\e -> print (e :: IOException)) print
