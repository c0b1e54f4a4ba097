-- A read of a new variable or array comes before a later write, although all of it is one stretch of code.
{-# LANGUAGE MagicHash, UnboxedTuples #-}
import Data.IORef
import GHC.Exts
import GHC.IO (IO (..))

swapped :: a -> a -> IO (a, a)
swapped x y = do
  ref <- newIORef x
  before <- readIORef ref
  writeIORef ref y
  after <- readIORef ref
  return (before, after)
{-# NOINLINE swapped #-}

aliased :: a -> a -> IO (a, a)
aliased x y = do
  inner <- newIORef x
  outer <- newIORef inner
  before <- readIORef outer >>= readIORef
  writeIORef inner y
  (,) before <$> readIORef inner
{-# NOINLINE aliased #-}

inArray :: a -> a -> IO (a, a)
inArray x y = IO $ \s0 -> case newSmallArray# 1# x s0 of
  (# s1, array #) -> case readSmallArray# array 0# s1 of
    (# s2, before #) -> case readSmallArray# array 0# (writeSmallArray# array 0# y s2) of
      (# s3, after #) -> (# s3, (before, after) #)
{-# NOINLINE inArray #-}

main :: IO ()
main = mapM_ (\f -> f 'x' 'y' >>= print) [swapped, aliased, inArray]
