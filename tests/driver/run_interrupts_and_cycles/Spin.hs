-- Loops that allocate nothing.
import Control.Concurrent
import Control.Exception
import Foreign.C
import System.Timeout

foreign import ccall unsafe getpid :: IO CInt
foreign import ccall unsafe kill :: CInt -> CInt -> IO CInt

spin :: Bool -> ()
spin True = spin False
spin False = spin True

main :: IO ()
main = do
  timeout 20000 (evaluate (spin True)) >>= print
  timeout 20000 (evaluate (let go True = go False; go False = go True in go True :: ())) >>= print
  _ <- forkIO (threadDelay 20000 >> getpid >>= \me -> () <$ kill me 2)
  evaluate (spin False) `finally` putStrLn "cleanup"
