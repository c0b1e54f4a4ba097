{-# LANGUAGE Unsafe #-}

-- | Ways to run effects that may be duplicated, moved or shared.
module Data.Text.Internal.Unsafe (inlineInterleaveST, inlinePerformIO, unsafeWithForeignPtr) where

import Data.Text.Unsafe (inlineInterleaveST, inlinePerformIO)
import GHC.ForeignPtr (unsafeWithForeignPtr)
