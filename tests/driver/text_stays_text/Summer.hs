{-# LANGUAGE CApiFFI #-}
module Été (main) where

import Foreign.C
import System.Mem

data Sign = MARK !Int | Int :<&> Int deriving (Show)

foreign import capi "note.h value NOTE" note :: CString
foreign import ccall größe :: CInt -> CInt
foreign import ccall rax :: CInt -> CInt
foreign export ccall süß :: CInt -> CInt

süß :: CInt -> CInt
süß = (+ 1)

(<&>) :: Int -> Int -> Int
a <&> b = {-# SCC "<b>\"&'é\1\n\\" #-} length (show [a .. b])

main :: IO ()
main = do
  peekCString note >>= putStrLn
  let signs = map MARK [1000 .. 9000]
  print (größe 1, rax 2, 1 <&> 2000000, 1 :<&> 2, "</pre><!--", length (show signs))
  performGC
  print (last signs)
