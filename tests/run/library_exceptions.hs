-- Raising, catching and masking, and the exceptions that the runtime raises.
import Control.Exception
import Control.Monad
import Control.Monad.Fix
import Data.IORef
import Data.Typeable
import System.Exit
import System.IO.Unsafe (unsafePerformIO)

data Custom = Custom Int
  deriving (Show)

instance Exception Custom

report :: IO a -> IO ()
report action = (action >> putStrLn "no exception") `catches`
  [ Handler (\(Custom n) -> putStrLn ("custom " ++ show n))
  , Handler (\(ErrorCall message) -> putStrLn ("error " ++ message))
  , Handler (\(SomeException e) -> putStrLn (show (typeOf e) ++ " " ++ show e))
  ]

deep :: Int -> Int
deep 0 = throw (Custom 0)
deep n = 1 + deep (n - 1)

{-# NOINLINE knot #-}
knot :: Int -> Int
knot n = let x = n + length (show x) in x

main :: IO ()
main = do
  mapM_ report [throwIO (Custom 1), error "message", fail "user", exitWith (ExitFailure 3), throwIO ThreadKilled, mzero]
  report (evaluate (minBound `div` (-1 :: Int)))
  report (evaluate (deep 100000))
  report (evaluate (knot 1))
  report (mfix (\x -> evaluate (x + 1 :: Int)))
  report (evaluate (mapException (\(Custom n) -> Custom (n + 1)) (deep 1)))

  -- A thunk that has raised raises again, without being evaluated again.
  evaluations <- newIORef (0 :: Int)
  shared <- newIORef (unsafePerformIO (modifyIORef evaluations (+ 1) >> throwIO (Custom 2)) + 1 :: Int)
  replicateM_ 2 (report (readIORef shared >>= evaluate))
  readIORef evaluations >>= print

  let state = getMaskingState >>= print
  mask (\restore -> state >> restore state >> uninterruptibleMask (\inner -> state >> inner state) >> interruptible state)
  (mask_ (throwIO (Custom 3)) `catch` \(Custom _) -> state) >> state
  report (bracket state (const state) (\_ -> state >> throwIO (Custom 4)) `finally` putStrLn "finally")
  tryJust (\(Custom n) -> guard (n > 9)) (throwIO (Custom 10)) >>= (print :: Either () () -> IO ())
  (fail "first" `mplus` pure "second") >>= putStrLn
  forM [1 .. 3] (\n -> atomicModifyIORef' evaluations (\old -> (old + n, old))) >>= print
