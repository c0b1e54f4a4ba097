{-# LANGUAGE Unsafe #-}

-- | Another name for "Data.Text.Internal.Lazy".
module Data.Text.Lazy.Internal (module Data.Text.Internal.Lazy) where

import Data.Text.Internal.Lazy
