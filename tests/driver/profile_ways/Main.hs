{-# LANGUAGE TemplateHaskell #-}
import Twice

main :: IO ()
main = print ($(twice (Pair 20 1)) :: Int)
