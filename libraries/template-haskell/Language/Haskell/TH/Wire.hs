-- | The bytes in which syntax trees travel between a splice and the compiler.
--
-- A value is a tag and then its contents. Numbers that give a length or a character are seven bits to a byte.
--
-- > 0 name count fields   a constructor; a list is a chain of "(:)"
-- > 1 string
-- > 2 digits              any integer, in decimal
-- > 3 character
-- > 4 count bytes
module Language.Haskell.TH.Wire (encode, decode) where

import Control.Monad (ap, liftM)
import Data.Bits (shiftL, shiftR, (.&.), (.|.))
import Data.Char (chr, ord)
import Data.Data
import Data.Maybe (fromMaybe)
import Data.Word (Word8)
import Language.Haskell.TH.Syntax (Bytes (bytesSize))
import Language.Haskell.TH.Syntax.Bytes (bytesToList)
import Prelude

-- | A value as the bytes that the compiler reads.
encode :: Data a => a -> [Word8]
encode value = put value []

put :: Data a => a -> [Word8] -> [Word8]
put value rest
  | Just text <- cast value = 1 : putString text rest
  | Just bytes <- cast value = 4 : putNumber (fromIntegral (bytesSize bytes)) (bytesToList bytes ++ rest)
  | otherwise = case constrRep constructor of
      IntConstr n -> 2 : putString (show n) rest
      CharConstr c -> 3 : putNumber (ord c) rest
      _ -> 0 : putString (showConstr constructor) (putNumber (length fields) (foldr ($) rest fields))
  where
    constructor = toConstr value
    fields = gmapQ put value

putString :: String -> [Word8] -> [Word8]
putString text rest = putNumber (length text) (foldr (putNumber . ord) rest text)

putNumber :: Int -> [Word8] -> [Word8]
putNumber n rest
  | n < 0x80 = fromIntegral n : rest
  | otherwise = (fromIntegral n .|. 0x80) : putNumber (shiftR n 7) rest

newtype Get a = Get {runGet :: [Word8] -> Got a}

data Got a = Got a ![Word8]

instance Functor Get where
  fmap = liftM

instance Applicative Get where
  pure = Get . Got
  (<*>) = ap

instance Monad Get where
  Get action >>= next = Get (\input -> case action input of Got x rest -> runGet (next x) rest)

-- | The bytes must describe a value of this type.
decode :: Data a => [Word8] -> a
decode input = case runGet get input of Got value _ -> value

get :: forall a. Data a => Get a
get = getNumber >>= \tag -> case tag of
  0 -> do
    name <- getString <* getNumber
    gunfold (<*> get) pure (expect name (readConstr ty name))
  1 -> expect "a string" . cast <$> getString
  2 -> fromConstr . mkIntegralConstr ty . read @Integer <$> getString
  _ -> expect "a character" . cast . chr <$> getNumber
  where
    ty = dataTypeOf (undefined :: a)
    expect :: String -> Maybe b -> b
    expect what = fromMaybe (error ("the compiler sent " ++ what ++ " for a value of " ++ dataTypeName ty))

getString :: Get String
getString = getNumber >>= \count -> mapM (const (chr <$> getNumber)) [1 .. count]

getNumber :: Get Int
getNumber = Get go
  where
    go [] = error "the compiler's answer ended early"
    go (byte : rest)
      | byte < 0x80 = Got (fromIntegral byte) rest
      | otherwise = case go rest of Got high left -> Got (shiftL high 7 .|. fromIntegral (byte .&. 0x7f)) left
