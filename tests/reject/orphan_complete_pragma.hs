-- Nothing would make an importer see this pragma.
module Rejected where

{-# COMPLETE Nothing #-}
