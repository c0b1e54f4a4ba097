-- Finalizers run once their pointer is garbage and not before.
import Control.Monad
import Foreign
import Foreign.C
import System.Mem

-- As a finalizer with an environment, this appends the pointer's text to a log.
foreign import ccall "&strcat" append :: FinalizerEnvPtr CChar CChar

main :: IO ()
main = do
  journal <- callocBytes 100
  let logged text = newCString text >>= newForeignPtrEnv append journal
      check = replicateM_ 2 performGC >> peekCString journal >>= print
  kept <- logged "kept "
  _ <- logged "dropped "
  check
  early <- logged "early "
  finalizeForeignPtr early >> finalizeForeignPtr early
  check
  touchForeignPtr kept
  check
