{-# LANGUAGE DerivingStrategies #-}

-- | The functor and monad that adds nothing.
module Data.Functor.Identity (Identity (..)) where

import Control.Monad.Fix
import Data.String (IsString)
import Foreign.Storable
import GHC.Bits
import GHC.Ix
import GHC.Read
import Prelude
import Text.Read (Lexeme (Ident), prec, step)

-- | A value, and no effect.
newtype Identity a = Identity {runIdentity :: a}
  deriving stock (Functor, Foldable, Traversable)
  deriving newtype
    ( Eq, Ord, Bounded, Enum, Ix, Semigroup, Monoid, IsString, Bits, FiniteBits
    , Num, Real, Integral, Fractional, Floating, RealFrac, RealFloat
    )

instance Show a => Show (Identity a) where
  showsPrec context (Identity x) = showParen (context > 10) (showString "Identity " . showsPrec 11 x)

instance Read a => Read (Identity a) where
  readPrec = parens (prec 10 (expectP (Ident "Identity") >> Identity <$> step readPrec))

instance Applicative Identity where
  pure = Identity
  Identity f <*> Identity x = Identity (f x)
  liftA2 f (Identity x) (Identity y) = Identity (f x y)

instance Monad Identity where
  Identity x >>= f = f x

instance MonadFix Identity where
  mfix f = let x = f (runIdentity x) in x

deriving newtype instance Storable a => Storable (Identity a)
