import Debug.Trace (trace)

costly :: Int -> Int
costly n = trace "computed" (n + 1)
{-# NOINLINE costly #-}

underLambda, twice :: Int -> Int
underLambda n = n + costly 1
twice n = costly n * costly n
{-# NOINLINE underLambda #-}
{-# NOINLINE twice #-}

main :: IO ()
main = print (underLambda 1, underLambda 2, twice 3)
