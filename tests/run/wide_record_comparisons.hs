-- The derived comparisons of a record with many fields read each field only when they come to it.

data Wide = Wide
  { f0 :: !Int, f1 :: Bool, f2 :: String, f3 :: Maybe Int
  , f4 :: Int, f5 :: Bool, f6 :: String, f7 :: Maybe Int
  , f8 :: !Int, f9 :: Bool, f10 :: String, f11 :: Maybe Int
  , f12 :: Int, f13 :: Bool, f14 :: String, f15 :: Maybe Int
  , f16 :: !Int, f17 :: Bool, f18 :: String, f19 :: Maybe Int
  , f20 :: Int, f21 :: Bool, f22 :: String, f23 :: Maybe Int
  , f24 :: !Int, f25 :: Bool, f26 :: String, f27 :: Maybe Int
  , f28 :: Int, f29 :: Bool, f30 :: String, f31 :: Maybe Int
  , f32 :: !Int, f33 :: Bool, f34 :: String, f35 :: Maybe Int
  , f36 :: Int, f37 :: Bool, f38 :: String, f39 :: Maybe Int
  } deriving (Eq, Ord)

start :: Wide
start = Wide
  1 True "a" (Just 2) 1 True "a" (Just 2)
  1 True "a" (Just 2) 1 True "a" (Just 2)
  1 True "a" (Just 2) 1 True "a" (Just 2)
  1 True "a" (Just 2) 1 True "a" (Just 2)
  1 True "a" (Just 2) 1 True "a" (Just 2)

main :: IO ()
main = do
  print (start == start, compare start start, start < start, start >= start)
  print [compare start other | other <- [start {f0 = 2}, start {f39 = Nothing}, start {f32 = 0, f38 = "b"}]]
  print (start == start {f1 = False, f2 = undefined}, start {f36 = 0, f37 = undefined} < start)
