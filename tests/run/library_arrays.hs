-- Boxed and unboxed arrays, mutable and not.
import Control.Exception
import Control.Monad
import Data.Array.IO
import Data.Array.ST
import Data.Array.Unboxed
import Data.Array.Unsafe (unsafeFreeze)
import Data.Int
import Data.Word

attempt :: Show a => a -> IO ()
attempt x = try (evaluate x) >>= either (\(ErrorCall message) -> putStrLn message) print

sieve :: Int -> UArray Int Bool
sieve limit = runSTUArray $ do
  prime <- newArray (2, limit) True
  forM_ [2 .. limit] $ \n -> readArray prime n >>= \yes -> when yes $
    forM_ [n * n, n * n + n .. limit] (\multiple -> writeArray prime multiple False)
  pure prime

main :: IO ()
main = do
  let grid = listArray ((0, 'a'), (1, 'c')) [1 ..] :: Array (Int, Char) Integer
      counts = accumArray (+) 0 (0, 4) [(n `mod` 5, 100) | n <- [1 .. 13]] :: UArray Int Word8
  print (grid, Just counts, sum grid, foldl (flip (:)) [] grid, traverse Just grid == Just grid)
  print (grid // [((1, 'a'), 0)], accum (-) counts [(0, 1), (0, 2)], amap (+ 1) counts, counts !? 5)
  print (ixmap (1, 2) (\n -> (1, toEnum (96 + n))) grid :: Array Int Integer, read (show grid) == grid, compare counts (counts // [(4, 0)]))
  print (listArray (1, 3) [1.5] :: UArray Int Double, listArray (1, 0) "" :: UArray Int Char, genArray (False, True) (negate . fromIntegral . fromEnum) :: UArray Bool Int16)
  print (length (filter id (elems (sieve 10000))), range ((0, 0, 0), (1, 0, 1)), index ((0, 0, 0), (2, 3, 4)) (1, 2, 3))
  attempt (grid ! (2, 'a'))
  attempt (counts ! 5)
  attempt ((listArray (0, 1) "a" :: Array Int Char) ! 1)

  boxed <- newListArray (1, 4) (words "a b c d") :: IO (IOArray Int String)
  before <- freeze boxed :: IO (Array Int String)
  modifyArray boxed 2 ('!' :)
  getAssocs boxed >>= \after -> print (before, after)
  unboxed <- thaw counts :: IO (IOUArray Int Word8)
  modifyArray' unboxed 0 (* 3)
  mapArray (fromIntegral :: Word8 -> Int8) unboxed >>= getElems >>= print
  unsafeFreeze unboxed >>= \frozen -> print (frozen :: UArray Int Word8, counts)
