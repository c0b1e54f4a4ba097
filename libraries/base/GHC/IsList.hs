{-# LANGUAGE TypeFamilies #-}

-- | The meaning of list syntax under @OverloadedLists@.
module GHC.IsList (IsList (..)) where

import Control.Applicative (ZipList (..))
import GHC.Base
import GHC.Stack.Types

-- | Types that can be made from a list of items, and turned into one.
class IsList l where
  type Item l
  fromList :: [Item l] -> l
  -- | 'fromList', given the list's length.
  fromListN :: Int -> [Item l] -> l
  fromListN _ = fromList
  toList :: l -> [Item l]

instance IsList [a] where
  type Item [a] = a
  fromList = id
  toList = id

instance IsList (ZipList a) where
  type Item (ZipList a) = a
  fromList = ZipList
  toList = getZipList

instance IsList (NonEmpty a) where
  type Item (NonEmpty a) = a
  fromList (x : xs) = x :| xs
  fromList [] = errorWithoutStackTrace "NonEmpty.fromList: empty list"
  toList ~(x :| xs) = x : xs

instance IsList CallStack where
  type Item CallStack = (String, SrcLoc)
  fromList = fromCallSiteList
  toList = getCallStack
