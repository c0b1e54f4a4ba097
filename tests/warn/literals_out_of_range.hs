module Ranges (bytes, empty, naturals, signed) where

import Data.Int (Int8)
import Data.Word (Word8)
import Numeric.Natural (Natural)

bytes :: [Word8]
bytes =
  [ 255
  , 256
  , -1
  ]

signed :: [Int8]
signed =
  [ -128
  , 128
  , -129
  ]

naturals :: [Natural]
naturals = [-1, 100000000000000000000]

empty :: [[Int]]
empty =
  [ [5 .. 1]
  , [5, 4 .. 1]
  , [1, 0 .. 5]
  ]
