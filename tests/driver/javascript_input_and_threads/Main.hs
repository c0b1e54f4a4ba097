import Control.Concurrent
import System.Environment
import System.Exit
import System.IO
import System.Timeout

main :: IO ()
main = do
  getArgs >>= print
  timeout 20000 getLine >>= print
  writeFile "ready" ""
  getLine >>= putStrLn
  rest <- newEmptyMVar
  _ <- forkIO (getContents' >>= putMVar rest . length)
  takeMVar rest >>= print
  exitWith (ExitFailure 3)
