{-# LANGUAGE ApplicativeDo, MagicHash #-}
module Across where
import GHC.Exts

f :: IO Int
f = do
  I# x <- readLn
  a <- pure (I# x)
  b <- readLn
  pure (I# x + a + b)
