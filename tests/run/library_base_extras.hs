{-# LANGUAGE MagicHash, UnboxedTuples #-}
-- The smaller modules of base and array.
-- Not interpreted: the executable is then the compiler.
import Control.Applicative
import Control.Exception
import Data.Array.Base (unsafeAccumArrayST)
import Data.Array.Byte
import Data.Array.IO
import Data.Array.ST (runSTArray)
import Data.Array.Storable
import qualified Data.Array as Array
import Data.Semigroup
import Data.Unique
import Foreign hiding (newArray)
import Foreign.C.ConstPtr
import GHC.ArrayArray
import GHC.ByteOrder
import GHC.Exts
import GHC.Fingerprint
import GHC.Float
import qualified GHC.Foreign as Foreign
import GHC.IO (IO (..))
import GHC.IO.Handle
import GHC.Integer (plusInteger, shiftRInteger)
import GHC.Natural
import GHC.Num
import GHC.ResponseFile
import System.Environment (getExecutablePath, getProgName)
import qualified System.Environment.Blank as Blank
import System.IO
import System.IO.Unsafe
import System.Info
import System.Mem

main :: IO ()
main = do
  let numbers = [0, 1, -1, 2, 6, -15, 35, 2 ^ 63, 2 ^ 64 * 3, -(3 ^ 90), 10 ^ 40 - 1, 10 ^ 40] :: [Integer]
      naturals = map (fromInteger . abs) numbers :: [Natural]
  print [(integerLogBase base n, W# (integerSizeInBase# 10## n)) | base <- [2, 3, 10, 2 ^ 64], n <- numbers, n > 0]
  print (and [g == gcd a b && a * x + b * y == g | a <- numbers, b <- numbers, let (g, x, y) = integerGcde a b])
  print (all integerCheck numbers, all isValidNatural naturals, plusInteger 1 (shiftRInteger (2 ^ 70) 3#))
  print (sum [powModNatural a b m | a <- naturals, b <- naturals, m <- naturals, m > 0])
  print [(naturalClearBit n 64, naturalAndNot 7 n, naturalToWordClamp n, minusNaturalMaybe n 6) | n <- naturals]
  print (mkNatural [1, 2, 3], [case n of { NatS# _ -> 's'; NatJ# _ -> 'j' } | n <- naturals])
  try (evaluate (naturalSubThrow 1 2)) >>= \result -> print (result :: Either ArithException Natural)
  print (powerDouble 2 0.5, isDoubleFinite (1 / 0), isFloatNegativeZero (-0), floorFloat (-1.5) :: Int)

  print (fingerprintString "", fingerprintString "h\233llo", fingerprintFingerprints [fingerprint0, Fingerprint 1 2])
  writeFile "data" (concatMap show [1 .. 30000 :: Int])
  getFileHash "data" >>= print
  print (unescapeArgs "a 'b c'\n\"d\\\"e\" f\\ g '' x\\", escapeArgs ["a b", "'\\"])
  writeFile "arguments" "-x 'y z'"
  expandResponse ["a", "@arguments"] >>= print

  let bytes = fromList [1, 171, 255] :: ByteArray
  print (bytes <> mempty <> bytes, stimes (2 :: Int) bytes, compare bytes (fromList [9]), bytes == fromList [1, 171, 255])
  [first, second] <- sequence [newUnique, newUnique]
  print (first == first, first < second, targetByteOrder, ConstPtr nullPtr, os, compilerVersion)
  print (unwrapArrow (liftA2 (+) (WrapArrow (* 2)) (pure 1)) (5 :: Int))
  unsafeFixIO (\ones -> pure (1 : ones)) >>= print . take 3
  withPool $ \pool -> do
    block <- pooledNewArray0 pool 0 [1, 2, 3 :: Int32]
    pooledReallocArray pool block 100000 >>= peekArray0 0 >>= print
  Foreign.withCStringLen utf16be "a\128512" (\text -> (,) (snd text) <$> Foreign.peekCStringLen utf16be text) >>= print
  Blank.setEnv "BLANK_VARIABLE" "" True >> Blank.setEnv "BLANK_VARIABLE" "x" False
  Blank.getEnv "BLANK_VARIABLE" >>= print
  (==) <$> fmap (reverse . takeWhile (/= '/') . reverse) getExecutablePath <*> getProgName >>= print

  stored <- newListArray ('a', 'd') [1.5, 2.5 ..] :: IO (StorableArray Char Double)
  withStorableArray stored (\start -> pokeElemOff start 2 9)
  getAssocs stored >>= print
  print (runSTArray (unsafeAccumArrayST (+) 0 (1 :: Int, 3) [(0, 1), (2, 5), (0, 2 :: Int)]) Array.! 1)
  buffer <- newArray (0, 9) 46
  withFile "data" ReadMode $ \file -> do
    hGetArray file buffer 6 >>= print
    copy <- hDuplicate file
    hClose copy
    hIsOpen file >>= print
    try (hGetArray file buffer 11) >>= \result -> print (result :: Either IOException Int)
  hPutArray stdout buffer 8 >> putStrLn ""
  saved <- hDuplicate stdout
  withFile "captured" WriteMode (\file -> hDuplicateTo file stdout >> putStrLn "elsewhere" >> hDuplicateTo saved stdout)
  readFile "captured" >>= print

  size <- IO $ \s -> case newArrayArray# 3# s of
    (# s1, outer #) -> case newByteArray# 24# s1 of
      (# s2, inner #) -> case performGC of
        IO collect -> case collect (writeMutableByteArrayArray# outer 1# inner s2) of
          (# s3, _ #) -> case readMutableByteArrayArray# outer 1# s3 of
            (# s4, found #) -> (# s4, (I# (sameMutableByteArray# found inner), I# (sizeofMutableArrayArray# outer)) #)
  print size
