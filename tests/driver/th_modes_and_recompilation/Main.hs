{-# LANGUAGE TemplateHaskell #-}
import Size

main :: IO ()
main = print $size
