{-# LANGUAGE StaticPointers #-}
import Data.Maybe (fromJust)
import GHC.StaticPtr
import System.Mem (performGC)

newtype Named a = Named (String, a)

instance IsStatic Named where
  fromStaticPtr pointer = Named (spInfoModuleName (staticPtrInfo pointer), deRefStaticPtr pointer)

shown :: Int -> StaticPtr String
shown n = if n > 0 then static (show (double size)) else static (deRefStaticPtr (static "nested"))
  where
    size = sum [1 .. 100 :: Int]
    double x = x + x

main :: IO ()
main = do
  mapM_ (putStrLn . deRefStaticPtr . shown) [1, 0]
  let key = staticKey (shown 1)
  key `seq` performGC
  unsafeLookupStaticPtr key >>= putStrLn . deRefStaticPtr . fromJust
  case static 'x' of Named named -> print named
  staticPtrKeys >>= print . length
