{-# LANGUAGE DerivingStrategies #-}

-- | Bitwise operations.
module Data.Bits
  ( module GHC.Bits, oneBits, (.^.), (.>>.), (.<<.), (!>>.), (!<<.), And (..), Ior (..), Xor (..), Iff (..)
  ) where

import GHC.Bits
import Prelude

infixl 8 .>>., .<<., !>>., !<<.
infixl 6 .^.

-- | The value with every bit set.
oneBits :: FiniteBits a => a
oneBits = complement zeroBits

-- | 'xor'.
(.^.) :: Bits a => a -> a -> a
(.^.) = xor

-- | 'shiftR', 'shiftL', 'unsafeShiftR' and 'unsafeShiftL'.
(.>>.), (.<<.), (!>>.), (!<<.) :: Bits a => a -> Int -> a
(.>>.) = shiftR
(.<<.) = shiftL
(!>>.) = unsafeShiftR
(!<<.) = unsafeShiftL

-- | Bits under conjunction.
newtype And a = And {getAnd :: a}
  deriving stock (Read, Show)
  deriving newtype (Eq, Bounded, Enum, Bits, FiniteBits)

instance Bits a => Semigroup (And a) where
  And x <> And y = And (x .&. y)

instance FiniteBits a => Monoid (And a) where
  mempty = And oneBits

-- | Bits under disjunction.
newtype Ior a = Ior {getIor :: a}
  deriving stock (Read, Show)
  deriving newtype (Eq, Bounded, Enum, Bits, FiniteBits)

instance Bits a => Semigroup (Ior a) where
  Ior x <> Ior y = Ior (x .|. y)

instance Bits a => Monoid (Ior a) where
  mempty = Ior zeroBits

-- | Bits under exclusive or.
newtype Xor a = Xor {getXor :: a}
  deriving stock (Read, Show)
  deriving newtype (Eq, Bounded, Enum, Bits, FiniteBits)

instance Bits a => Semigroup (Xor a) where
  Xor x <> Xor y = Xor (xor x y)

instance Bits a => Monoid (Xor a) where
  mempty = Xor zeroBits

-- | Bits under equivalence.
newtype Iff a = Iff {getIff :: a}
  deriving stock (Read, Show)
  deriving newtype (Eq, Bounded, Enum, Bits, FiniteBits)

instance FiniteBits a => Semigroup (Iff a) where
  Iff x <> Iff y = Iff (complement (xor x y))

instance FiniteBits a => Monoid (Iff a) where
  mempty = Iff oneBits
