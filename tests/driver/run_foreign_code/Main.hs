{-# LANGUAGE CApiFFI #-}
import Foreign
import Foreign.C

foreign import ccall tally :: CInt -> IO CInt
foreign import ccall "&started" started :: Ptr CInt
foreign import ccall twice :: FunPtr (Double -> Double) -> Double -> Double
foreign import ccall "wrapper" callback :: (Double -> Double) -> IO (FunPtr (Double -> Double))
foreign import capi "limits.h value CHAR_BIT" bits :: CInt

main :: IO ()
main = do
  peek started >>= print
  mapM tally [1, 2, 3] >>= print
  grow <- callback (* 1.5)
  print (twice grow 2, bits)
