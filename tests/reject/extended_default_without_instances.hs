{-# LANGUAGE ExtendedDefaultRules #-}
-- Even an extended default must be an instance of one of the defaulting classes.
module Rejected where

data Colour = Red

default (Colour, Int)
