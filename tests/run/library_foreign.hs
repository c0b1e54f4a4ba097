-- Raw memory, C strings, error numbers and calls of C.
import Control.Exception
import Foreign
import Foreign.C
import System.Mem

foreign import ccall unsafe "strlen" strlen :: CString -> IO CSize
foreign import ccall safe "abs" absolute :: CInt -> CInt
foreign import ccall unsafe "ldexpf" scale :: CFloat -> CInt -> CFloat
foreign import ccall unsafe "close" close :: CInt -> IO CInt
foreign import ccall "&toupper" toupperAddress :: FunPtr (CInt -> CInt)
foreign import ccall "dynamic" callIndirectly :: FunPtr (CInt -> CInt) -> CInt -> CInt

main :: IO ()
main = do
  print (absolute (-5), scale 1.5 3, callIndirectly toupperAddress 97, maxBound :: CUShort, read "-7" :: CLong)
  print [sizeOf (0 :: CInt), sizeOf nullPtr, sizeOf 'x', sizeOf True, alignment (0 :: Word16)]
  withCString "plain" strlen >>= print
  withCAStringLen "caf\233" peekCAStringLen >>= print
  withCWString "\955x" peekCWString >>= print
  withArray [1, 256, -1 :: Int16] (\p -> performGC >> peekArray 6 (castPtr p :: Ptr Word8)) >>= print
  mapM (\boundary -> allocaBytesAligned 10 boundary (\p -> performGC >> pure (alignPtr p boundary == p))) [1, 64, 8192] >>= print
  bracket (callocArray 4) free $ \p -> do
    pokeElemOff p 1 (2.5 :: Double)
    moveArray (advancePtr p 2) p 2
    peekArray 4 p >>= print
  owned <- mallocForeignPtrArray 3
  withForeignPtr owned (`pokeArray` "abc")
  stable <- newStablePtr (map (* 2) [1 .. 5 :: Int])
  performGC
  withForeignPtr owned (peekArray 3) >>= putStrLn
  deRefStablePtr (castPtrToStablePtr (castStablePtrToPtr stable)) >>= (print :: [Int] -> IO ())
  freeStablePtr stable
  throwErrnoIfMinus1_ "close" (close (-1)) `catch` \e -> print (e :: IOException)
  print (nullPtr `plusPtr` 255 :: Ptr (), ptrToWordPtr (nullPtr `plusPtr` 3))
