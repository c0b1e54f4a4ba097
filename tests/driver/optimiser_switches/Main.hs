import Control.Exception
import Debug.Trace

data Point = Point Int Int
data Shape = Shape !Point !Int

answer :: Int -> String
{-# NOINLINE answer #-}
answer _ = "as written"
{-# RULES "answer" forall n. answer n = "rewritten" #-}

pick :: Bool -> Int -> Int
{-# NOINLINE pick #-}
pick flag = if flag then \n -> n + 1 else \n -> n - 1

report :: Int -> IO ()
{-# NOINLINE report #-}
report n = let slow = trace "work" (n + 1) in print slow

twice :: IO () -> IO ()
{-# NOINLINE twice #-}
twice action = action >> action

area :: Shape -> Int
{-# OPAQUE area #-}
area (Shape (Point x y) z) = x * y * z

main :: IO ()
main = do
  putStrLn (answer 1)
  handle (\(ErrorCall _) -> putStrLn "bottom") (evaluate (pick (error "flag")) >> putStrLn "a function")
  twice (report (area (Shape (Point 1 2) (pick True 2))))
