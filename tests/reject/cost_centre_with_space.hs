main :: IO ()
main = {-# SCC "two words" #-} print ()
