{-# LANGUAGE GHCForeignImportPrim, MagicHash, UnboxedTuples, UnliftedFFITypes #-}
import GHC.Exts
import Unsafe.Coerce

foreign import prim "divide_both" divideBoth :: Int# -> Int# -> (# Int#, Int# #)
foreign import prim "twice" twice :: Any -> Any -> (# Any #)
foreign import prim "scale" scale :: Double# -> Int# -> State# RealWorld -> (# State# RealWorld, Double# #)

main :: IO ()
main = do
  case divideBoth 47# 5# of (# q, r #) -> print (I# q, I# r)
  case twice (unsafeCoerce (reverse . ('x' :))) (unsafeCoerce "ab") of (# it #) -> putStrLn (unsafeCoerce it)
  case runRW# (scale 1.5## 3#) of (# _, d #) -> print (D# d)
