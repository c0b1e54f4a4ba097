{-# LANGUAGE TypeFamilies, NoMonoLocalBinds, Unsafe, TemplateHaskellQuotes #-}

-- | The representation of text, and the loops that read and write it.
module Data.Text.Internal
  ( Text (..), Iter (..)
  , text, empty, empty_, showText, safe, iterArray, reverseIterArray, writeChar, finish, unfoldWithin, pack, foldrChars
  , unpack, append, copyTo
  ) where

import Control.DeepSeq (NFData (..), rwhnf)
import Control.Monad (foldM_)
import Control.Monad.ST
import Data.Bits
import Data.Data
import Data.Foldable (foldl', toList)
import Data.List (uncons)
import Data.Semigroup (Semigroup (..))
import Data.String (IsString (..))
import Data.Text.Array (Array, MArray)
import Data.Text.Array qualified as Array
import Data.Text.Internal.Encoding.Utf8
import GHC.Base (build, ord, unsafeChr)
import GHC.IsList qualified as IsList
import Language.Haskell.TH.Syntax.Lift (Lift (..), liftString, unsafeCodeCoerce)
import Prelude
import Text.Printf (PrintfArg (..), formatString)

-- | An array of UTF-8, which slices share, with an offset and a size in bytes.
data Text = Text {-# UNPACK #-} !Array {-# UNPACK #-} !Int {-# UNPACK #-} !Int

-- | A character, and how many bytes to move to get past it.
data Iter = Iter {-# UNPACK #-} !Char {-# UNPACK #-} !Int
  deriving (Show)

-- | A slice, which does not keep its array alive if it is empty.
text :: Array -> Int -> Int -> Text
{-# INLINE text #-}
text array offset size = if size == 0 then empty else Text array offset size

-- | The text of no characters.
empty :: Text
empty = Text Array.empty 0 0

-- | The representation, for debugging.
showText :: Text -> String
showText (Text array offset size) = unwords ["Text", show (Array.toList array offset size), show offset, show size]

-- | Replaces a surrogate, which text cannot hold, with U+FFFD.
safe :: Char -> Char
{-# INLINE safe #-}
safe c = if ord c .&. 0x1FF800 == 0xD800 then '\xFFFD' else c

-- | The character that starts at an offset; and the one that ends there, with a negative step.
iterArray, reverseIterArray :: Array -> Int -> Iter
{-# INLINE iterArray #-}
iterArray array i =
  let byte = Array.unsafeIndex array i in if byte < 0x80 then Iter (unsafeChr (fromIntegral byte)) 1 else wide array i
{-# INLINE reverseIterArray #-}
reverseIterArray array = go
  where
    go i
      | Array.unsafeIndex array i .&. 0xC0 == 0x80 = go (i - 1)
      | otherwise = case iterArray array i of Iter c width -> Iter c (negate width)

wide :: Array -> Int -> Iter
{-# NOINLINE wide #-}
wide !array !i
  | at 0 < 0xE0 = Iter (chr2 (at 0) (at 1)) 2
  | at 0 < 0xF0 = Iter (chr3 (at 0) (at 1) (at 2)) 3
  | otherwise = Iter (chr4 (at 0) (at 1) (at 2) (at 3)) 4
  where
    at n = Array.unsafeIndex array (i + n)

-- | Writes a character at an offset that has room for it, made 'safe', and gives its width.
writeChar :: MArray s -> Int -> Char -> ST s Int
{-# INLINE writeChar #-}
writeChar target i c =
  if c < '\x80' then 1 <$ Array.unsafeWrite target i (fromIntegral (ord c)) else writeWide target i c

writeWide :: MArray s -> Int -> Char -> ST s Int
{-# NOINLINE writeWide #-}
writeWide !target !i given = case utf8Length c of
  2 -> case ord2 c of (a, b) -> 2 <$ (put 0 a >> put 1 b)
  3 -> case ord3 c of (a, b, d) -> 3 <$ (put 0 a >> put 1 b >> put 2 d)
  _ -> case ord4 c of (a, b, d, e) -> 4 <$ (put 0 a >> put 1 b >> put 2 d >> put 3 e)
  where
    c = safe given
    put n = Array.unsafeWrite target (i + n)

-- | The first so many bytes of an array, which must not be used again.
finish :: MArray s -> Int -> ST s Text
{-# INLINE finish #-}
finish target size = Array.shrinkM target size >> (\array -> Text array 0 size) <$> Array.unsafeFreeze target

-- | The characters that a seed gives, starting with room for so many bytes.
unfoldWithin :: Int -> (s -> Maybe (Char, s)) -> s -> Text
{-# INLINE unfoldWithin #-}
unfoldWithin hint step start = runST (Array.new (hint + 4) >>= \target -> go target (hint + 4) 0 start)
  where
    go !target !room !size !seed
      | size + 4 > room = Array.resizeM target (2 * room) >>= \larger -> go larger (2 * room) size seed
      | otherwise = case step seed of
          Nothing -> finish target size
          Just (c, next) -> writeChar target size c >>= \width -> go target room (size + width) next

-- | The text of some characters.
pack :: String -> Text
pack = unfoldWithin 28 uncons

-- | A lazy fold from the right.
foldrChars :: (Char -> a -> a) -> a -> Text -> a
{-# INLINE foldrChars #-}
foldrChars step end (Text array offset size) = go offset
  where
    go i = if i >= offset + size then end else case iterArray array i of Iter c width -> step c (go (i + width))

-- | The characters.
unpack :: Text -> String
{-# INLINE unpack #-}
unpack source = build (\cons nil -> foldrChars cons nil source)

-- | Joins two texts.
append :: Text -> Text -> Text
append (Text _ _ 0) b = b
append a (Text _ _ 0) = a
append a@(Text _ _ m) b@(Text _ _ n) =
  runST (Array.new (m + n) >>= \target -> copyTo target 0 a >> copyTo target m b >> finish target (m + n))

-- | Copies a text to an offset.
copyTo :: MArray s -> Int -> Text -> ST s ()
{-# INLINE copyTo #-}
copyTo target at (Text array offset size) = Array.copyI size target at array offset

instance Eq Text where
  Text a i m == Text b j n = m == n && Array.equal a i b j m

instance Ord Text where
  compare (Text a i m) (Text b j n) = Array.compare a i b j (min m n) <> compare m n

instance Semigroup Text where
  (<>) = append
  sconcat = mconcat . toList
  stimes count source@(Text _ _ size)
    | count < 0 = error "Data.Text.stimes: given number is negative!"
    | total > toInteger (maxBound :: Int) = error "Data.Text.stimes: given number does not fit into an Int!"
    | total == 0 = empty
    | otherwise = runST $ Array.new (fromInteger total) >>= \target ->
        copyTo target 0 source >> Array.tile target size >> finish target (fromInteger total)
    where
      total = toInteger count * toInteger size

instance Monoid Text where
  mempty = empty
  mconcat [only] = only
  mconcat pieces = runST $ do
    let total = foldl' (\sofar (Text _ _ size) -> sofar + size) 0 pieces
    target <- Array.new total
    foldM_ (\ !at piece@(Text _ _ size) -> (at + size) <$ copyTo target at piece) 0 pieces
    finish target total

instance Show Text where
  showsPrec context = showsPrec context . unpack

instance Read Text where
  readsPrec context input = [(pack string, rest) | (string, rest) <- readsPrec context input]

instance IsString Text where
  fromString = pack

instance IsList.IsList Text where
  type Item Text = Char
  fromList = pack
  toList = unpack

instance NFData Text where
  rnf = rwhnf

instance PrintfArg Text where
  formatArg = formatString . unpack

instance Data Text where
  gfoldl apply start source = start pack `apply` unpack source
  gunfold apply start _ = apply (start pack)
  toConstr _ = indexConstr description 1
  dataTypeOf _ = description

description :: DataType
description = mkDataType "Data.Text.Text" [mkConstr description "pack" [] Prefix]

instance Lift Text where
  liftTyped whole = [||pack $$(unsafeCodeCoerce (liftString (unpack whole)))||]

-- | 'empty', which is never inlined.
empty_ :: Text
{-# NOINLINE empty_ #-}
empty_ = empty
