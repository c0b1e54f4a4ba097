module Ratio where

ratio :: Double
ratio = 1 / {-# SCC half #-} 2 / 2
