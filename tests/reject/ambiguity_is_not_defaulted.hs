-- Defaulting does not rescue a signature that no use could instantiate.
module Rejected where

width :: Integral n => Int
width = 64
