{-# LANGUAGE Unsafe #-}

-- | All of "Data.ByteString.Short", with the functions that check nothing.
module Data.ByteString.Short.Internal (module Data.ByteString.Short, unsafeIndex, createFromPtr, copyToPtr) where

import Data.ByteString.Short
import Data.ByteString.Short.Type
