{-# LANGUAGE DerivingStrategies #-}

-- | The functor that ignores its elements.
module Data.Functor.Const (Const (..)) where

import Data.String (IsString)
import Foreign.Storable
import GHC.Bits
import GHC.Ix
import GHC.Read
import Prelude
import Text.Read (Lexeme (Ident), prec, step)

-- | An @a@, whatever @b@ is.
newtype Const a b = Const {getConst :: a}
  deriving newtype
    ( Eq, Ord, Bounded, Enum, Ix, Semigroup, Monoid, IsString, Bits, FiniteBits
    , Num, Real, Integral, Fractional, Floating, RealFrac, RealFloat
    )

instance Show a => Show (Const a b) where
  showsPrec context (Const x) = showParen (context > 10) (showString "Const " . showsPrec 11 x)

instance Read a => Read (Const a b) where
  readPrec = parens (prec 10 (expectP (Ident "Const") >> Const <$> step readPrec))

instance Functor (Const m) where
  fmap _ (Const x) = Const x

instance Foldable (Const m) where
  foldMap _ _ = mempty

instance Traversable (Const m) where
  traverse _ (Const x) = pure (Const x)

instance Monoid m => Applicative (Const m) where
  pure _ = Const mempty
  Const x <*> Const y = Const (x `mappend` y)

deriving newtype instance Storable a => Storable (Const a b)
