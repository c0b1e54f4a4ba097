-- An instance for functions in Haskell 2010, a GNU function through capi, exact bottoms, and names from internal modules.
{-# LANGUAGE Haskell2010, CApiFFI, MagicHash, UnboxedTuples, UnliftedFFITypes #-}
{-# OPTIONS_GHC -fpedantic-bottoms #-}
import Control.Concurrent
import Control.Exception
import qualified Data.ByteString.Internal as Strict
import qualified Data.ByteString.Short.Internal as Short
import Data.IORef
import qualified Data.IntMap.Strict as IntMap
import qualified Data.Map.Strict as Map
import Foreign.C
import GHC.Conc (ThreadId (..))
import GHC.Exts
import GHC.IO (IO (..))
import GHC.IORef (IORef (..))
import GHC.RTS.Flags
import GHC.STRef (STRef (..))
import Type.Reflection
import Type.Reflection.Unsafe

class Describe f where
  describe :: f a -> String

instance Describe ((->) e) where
  describe _ = "a function"

foreign import capi "wchar.h wcwidth" wcwidth :: CWchar -> CInt

foreign import ccall unsafe "rts_getThreadId" threadNumber :: ThreadId# -> CULLong
foreign import ccall unsafe "rtsSupportsBoundThreads" hasBoundThreads :: Bool

choose :: Bool -> Int -> Int
{-# NOINLINE choose #-}
choose flag = if flag then \x -> x + 1 else \x -> x - 1

main :: IO ()
main = do
  print (describe not, wcwidth 97)
  outcome <- try (evaluate (choose (error "no flag")))
  putStrLn (either (\(ErrorCall text) -> text) (const "a value") outcome)
  variable@(IORef (STRef cell)) <- newIORef (1 :: Int)
  result <- IO (atomicModifyMutVar# cell (\n -> (n + 1, show n)))
  readIORef variable >>= \now -> print (now, result :: String)
  print (Short.snoc (Short.toShort (Strict.unsafePackLiteral "ab"#)) 99)
  getConcFlags >>= print . ctxtSwitchTime
  let original = typeRepTyCon (typeOf (Just 'a'))
      rebuilt = mkTyCon (tyConPackage original) (tyConModule original) (tyConName original) 0 (tyConKindRep original)
  print (rebuilt == original)
  thread@(ThreadId raw) <- myThreadId
  print (show thread == "ThreadId " ++ show (threadNumber raw), hasBoundThreads == rtsSupportsBoundThreads)
  print (Map.findWithDefault undefined 'k' (Map.singleton 'k' 'v'), IntMap.findWithDefault undefined 1 (IntMap.singleton 1 'v'))
