{-# LANGUAGE Unsafe #-}

-- | Operations on text by offsets in bytes, which are not checked.
module Data.Text.Unsafe
  ( Iter (..), iterArray, reverseIterArray, unsafeDupablePerformIO
  , iter, reverseIter, iter_, reverseIter_, unsafeHead, unsafeTail, lengthWord8, takeWord8, dropWord8
  , inlinePerformIO, inlineInterleaveST
  ) where

import Control.Monad.ST (ST)
import Control.Monad.ST.Unsafe (unsafeDupableInterleaveST)
import Data.Text.Array qualified as Array
import Data.Text.Internal
import Data.Text.Internal.Encoding.Utf8 (utf8LengthByLeader)
import Prelude
import System.IO.Unsafe (unsafeDupablePerformIO)

-- | The character that starts at an offset; and the one that ends there, with a negative step.
iter, reverseIter :: Text -> Int -> Iter
{-# INLINE iter #-}
iter (Text array offset _) i = iterArray array (offset + i)
{-# INLINE reverseIter #-}
reverseIter (Text array offset _) i = reverseIterArray array (offset + i)

-- | The steps of 'iter' and 'reverseIter' alone.
iter_, reverseIter_ :: Text -> Int -> Int
{-# INLINE iter_ #-}
iter_ (Text array offset _) i = utf8LengthByLeader (Array.unsafeIndex array (offset + i))
reverseIter_ source i = case reverseIter source i of Iter _ step -> step

-- | The first character of a text that is not empty.
unsafeHead :: Text -> Char
unsafeHead source = case iter source 0 of Iter c _ -> c

-- | All but the first character of a text that is not empty.
unsafeTail :: Text -> Text
unsafeTail source = dropWord8 (iter_ source 0) source

-- | The number of bytes.
lengthWord8 :: Text -> Int
lengthWord8 (Text _ _ size) = size

-- | Keeps or drops so many bytes.
takeWord8, dropWord8 :: Int -> Text -> Text
takeWord8 count (Text array offset _) = Text array offset count
dropWord8 count (Text array offset size) = Text array (offset + count) (size - count)

-- | The result of an action that allocates nothing.
inlinePerformIO :: IO a -> a
inlinePerformIO = unsafeDupablePerformIO

-- | Puts off a computation until its result is needed.
inlineInterleaveST :: ST s a -> ST s a
inlineInterleaveST = unsafeDupableInterleaveST
