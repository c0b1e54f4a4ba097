{-# LANGUAGE AllowAmbiguousTypes, DataKinds, GADTs, MagicHash, NoStarIsType, PatternSynonyms, RoleAnnotations #-}
{-# LANGUAGE TypeFamilies, ViewPatterns #-}

-- | Type-level numbers, strings and characters. The compiler evaluates the families.
module GHC.TypeLits
  ( Natural, Nat, KnownNat (natSing), natVal, natVal', SomeNat (..), someNatVal, sameNat, cmpNat
  , SNat, pattern SNat, fromSNat, withSomeSNat, withKnownNat
  , type (<=), type (<=?), type (+), type (*), type (^), type (-), CmpNat, Div, Mod, Log2
  , Symbol, KnownSymbol (symbolSing), symbolVal, symbolVal', SomeSymbol (..), someSymbolVal, sameSymbol, cmpSymbol
  , SSymbol, pattern SSymbol, fromSSymbol, withSomeSSymbol, withKnownSymbol
  , KnownChar (charSing), charVal, charVal', SomeChar (..), someCharVal, sameChar, cmpChar
  , SChar, pattern SChar, fromSChar, withSomeSChar, withKnownChar
  , AppendSymbol, ConsSymbol, UnconsSymbol, CharToNat, NatToChar, CmpSymbol, CmpChar
  , OrderingI (..), TypeError, ErrorMessage (..)
  ) where

import Data.Proxy
import Data.Type.Coercion
import Data.Type.Equality
import Data.Type.Ord
import GHC.Base
import GHC.Magic.Dict
import GHC.Num (Integer, fromInteger)
import GHC.Read
import GHC.Real (toInteger)
import GHC.Show
import GHC.TypeError
import GHC.TypeLits.Internal
import GHC.TypeNats hiding (fromSNat, natVal, natVal', someNatVal, withSomeSNat)
import GHC.TypeNats qualified as Nats

-- | Joins two strings.
type family AppendSymbol (a :: Symbol) (b :: Symbol) :: Symbol where {}

-- | Puts a character in front of a string.
type family ConsSymbol (a :: Char) (b :: Symbol) :: Symbol where {}

-- | The first character of a string and the rest, unless it is empty.
type family UnconsSymbol (a :: Symbol) :: Maybe (Char, Symbol) where {}

-- | A character's code point.
type family CharToNat (c :: Char) :: Natural where {}

-- | The character with a code point.
type family NatToChar (n :: Natural) :: Char where {}

-- | The number that a proxy stands for.
natVal :: forall n proxy. KnownNat n => proxy n -> Integer
natVal proxy = toInteger (Nats.natVal proxy)

-- | 'natVal' for a proxy that takes no space.
natVal' :: forall n. KnownNat n => Proxy# n -> Integer
natVal' proxy = toInteger (Nats.natVal' proxy)

-- | The type for a number, unless it is negative.
someNatVal :: Integer -> Maybe SomeNat
someNatVal value = if value >= 0 then Just (Nats.someNatVal (fromInteger value)) else Nothing

-- | The number that a singleton stands for.
fromSNat :: SNat n -> Integer
fromSNat single = toInteger (Nats.fromSNat single)

-- | Makes a type of a number that is known only at run time, unless it is negative.
withSomeSNat :: forall rep (r :: TYPE rep). Integer -> (forall n. Maybe (SNat n) -> r) -> r
withSomeSNat value continue
  | value >= 0 = Nats.withSomeSNat (fromInteger value) (\single -> continue (Just single))
  | otherwise = continue Nothing

-- | The one value that stands for a type-level string.
newtype SSymbol (s :: Symbol) = UnsafeSSymbol String

type role SSymbol nominal

-- | A string whose value is known at run time. The compiler solves it for literals.
class KnownSymbol (s :: Symbol) where
  symbolSing :: SSymbol s

data KnownSymbolInstance s = KnownSymbol s => KnownSymbolInstance

knownSymbolInstance :: SSymbol s -> KnownSymbolInstance s
knownSymbolInstance value = withKnownSymbol value KnownSymbolInstance

-- | Any 'SSymbol', as evidence of 'KnownSymbol'.
pattern SSymbol :: forall s. () => KnownSymbol s => SSymbol s
pattern SSymbol <- (knownSymbolInstance -> KnownSymbolInstance)
  where SSymbol = symbolSing
{-# COMPLETE SSymbol #-}

instance Show (SSymbol s) where
  showsPrec context (UnsafeSSymbol value) = showParen (context > appPrec) (showString "SSymbol @" . showsPrec appPrec1 value)

instance TestEquality SSymbol where
  testEquality (UnsafeSSymbol a) (UnsafeSSymbol b) = if a == b then Just (unsafeCoerce# Refl) else Nothing

instance TestCoercion SSymbol where
  testCoercion a b = fmap repr (testEquality a b)

-- | The string that a singleton stands for.
fromSSymbol :: SSymbol s -> String
fromSSymbol (UnsafeSSymbol value) = value

-- | Uses a singleton as evidence of 'KnownSymbol'.
withKnownSymbol :: forall s rep (r :: TYPE rep). SSymbol s -> (KnownSymbol s => r) -> r
withKnownSymbol = withDict @(KnownSymbol s)

-- | Makes a type of a string that is known only at run time.
withSomeSSymbol :: forall rep (r :: TYPE rep). String -> (forall s. SSymbol s -> r) -> r
withSomeSSymbol value continue = continue (UnsafeSSymbol value)

-- | The string that a proxy stands for.
symbolVal :: forall s proxy. KnownSymbol s => proxy s -> String
symbolVal _ = fromSSymbol (symbolSing @s)

-- | 'symbolVal' for a proxy that takes no space.
symbolVal' :: forall s. KnownSymbol s => Proxy# s -> String
symbolVal' _ = fromSSymbol (symbolSing @s)

-- | Some type-level string.
data SomeSymbol = forall s. KnownSymbol s => SomeSymbol (Proxy s)

-- | The type for a string.
someSymbolVal :: String -> SomeSymbol
someSymbolVal value = withSomeSSymbol value (\(single :: SSymbol s) -> withKnownSymbol single (SomeSymbol (Proxy @s)))

instance Eq SomeSymbol where
  SomeSymbol a == SomeSymbol b = symbolVal a == symbolVal b

instance Ord SomeSymbol where
  compare (SomeSymbol a) (SomeSymbol b) = compare (symbolVal a) (symbolVal b)

instance Show SomeSymbol where
  showsPrec context (SomeSymbol a) = showsPrec context (symbolVal a)

instance Read SomeSymbol where
  readPrec = fmap someSymbolVal readPrec

-- | Evidence that two strings are equal, if they are.
sameSymbol :: forall a b proxy1 proxy2. (KnownSymbol a, KnownSymbol b) => proxy1 a -> proxy2 b -> Maybe (a :~: b)
sameSymbol _ _ = testEquality (symbolSing @a) (symbolSing @b)

-- | Compares two strings, with evidence.
cmpSymbol :: forall a b proxy1 proxy2. (KnownSymbol a, KnownSymbol b) => proxy1 a -> proxy2 b -> OrderingI a b
cmpSymbol a b = case compare (symbolVal a) (symbolVal b) of
  LT -> unsafeCoerce# (LTI :: OrderingI 0 1)
  EQ -> unsafeCoerce# (EQI :: OrderingI 0 0)
  GT -> unsafeCoerce# (GTI :: OrderingI 1 0)

-- | The one value that stands for a type-level character.
newtype SChar (c :: Char) = UnsafeSChar Char

type role SChar nominal

-- | A character whose value is known at run time. The compiler solves it for literals.
class KnownChar (c :: Char) where
  charSing :: SChar c

data KnownCharInstance c = KnownChar c => KnownCharInstance

knownCharInstance :: SChar c -> KnownCharInstance c
knownCharInstance value = withKnownChar value KnownCharInstance

-- | Any 'SChar', as evidence of 'KnownChar'.
pattern SChar :: forall c. () => KnownChar c => SChar c
pattern SChar <- (knownCharInstance -> KnownCharInstance)
  where SChar = charSing
{-# COMPLETE SChar #-}

instance Show (SChar c) where
  showsPrec context (UnsafeSChar value) = showParen (context > appPrec) (showString "SChar @" . showsPrec appPrec1 value)

instance TestEquality SChar where
  testEquality (UnsafeSChar a) (UnsafeSChar b) = if a == b then Just (unsafeCoerce# Refl) else Nothing

instance TestCoercion SChar where
  testCoercion a b = fmap repr (testEquality a b)

-- | The character that a singleton stands for.
fromSChar :: SChar c -> Char
fromSChar (UnsafeSChar value) = value

-- | Uses a singleton as evidence of 'KnownChar'.
withKnownChar :: forall c rep (r :: TYPE rep). SChar c -> (KnownChar c => r) -> r
withKnownChar = withDict @(KnownChar c)

-- | Makes a type of a character that is known only at run time.
withSomeSChar :: forall rep (r :: TYPE rep). Char -> (forall c. SChar c -> r) -> r
withSomeSChar value continue = continue (UnsafeSChar value)

-- | The character that a proxy stands for.
charVal :: forall c proxy. KnownChar c => proxy c -> Char
charVal _ = fromSChar (charSing @c)

-- | 'charVal' for a proxy that takes no space.
charVal' :: forall c. KnownChar c => Proxy# c -> Char
charVal' _ = fromSChar (charSing @c)

-- | Some type-level character.
data SomeChar = forall c. KnownChar c => SomeChar (Proxy c)

-- | The type for a character.
someCharVal :: Char -> SomeChar
someCharVal value = withSomeSChar value (\(single :: SChar c) -> withKnownChar single (SomeChar (Proxy @c)))

instance Eq SomeChar where
  SomeChar a == SomeChar b = charVal a == charVal b

instance Ord SomeChar where
  compare (SomeChar a) (SomeChar b) = compare (charVal a) (charVal b)

instance Show SomeChar where
  showsPrec context (SomeChar a) = showsPrec context (charVal a)

instance Read SomeChar where
  readPrec = fmap someCharVal readPrec

-- | Evidence that two characters are equal, if they are.
sameChar :: forall a b proxy1 proxy2. (KnownChar a, KnownChar b) => proxy1 a -> proxy2 b -> Maybe (a :~: b)
sameChar _ _ = testEquality (charSing @a) (charSing @b)

-- | Compares two characters, with evidence.
cmpChar :: forall a b proxy1 proxy2. (KnownChar a, KnownChar b) => proxy1 a -> proxy2 b -> OrderingI a b
cmpChar a b = case compare (charVal a) (charVal b) of
  LT -> unsafeCoerce# (LTI :: OrderingI 0 1)
  EQ -> unsafeCoerce# (EQI :: OrderingI 0 0)
  GT -> unsafeCoerce# (GTI :: OrderingI 1 0)
