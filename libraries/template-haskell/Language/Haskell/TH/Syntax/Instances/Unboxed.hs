{-# LANGUAGE UnboxedSums, UnboxedTuples #-}
{-# OPTIONS_GHC -O0 -Wno-orphans #-}

-- | Lifting unboxed tuples and sums.
module Language.Haskell.TH.Syntax.Instances.Unboxed () where

import Language.Haskell.TH.Syntax.Lift
import Language.Haskell.TH.Syntax.Name
import Language.Haskell.TH.Syntax.Tree
import Prelude

unboxed :: Quote m => [m Exp] -> m Exp
unboxed parts = UnboxedTupE . map Just <$> sequence parts

alternative :: (Lift a, Quote m) => SumAlt -> SumArity -> a -> m Exp
alternative position arity x = (\e -> UnboxedSumE e position arity) <$> lift x

instance Lift (# #) where
  lift (# #) = unboxed []
  liftTyped x = unsafeCodeCoerce (lift x)

instance Lift a => Lift (# a #) where
  lift (# a #) = unboxed [lift a]
  liftTyped x = unsafeCodeCoerce (lift x)

instance (Lift a, Lift b) => Lift (# a, b #) where
  lift (# a, b #) = unboxed [lift a, lift b]
  liftTyped x = unsafeCodeCoerce (lift x)

instance (Lift a, Lift b, Lift c) => Lift (# a, b, c #) where
  lift (# a, b, c #) = unboxed [lift a, lift b, lift c]
  liftTyped x = unsafeCodeCoerce (lift x)

instance (Lift a, Lift b, Lift c, Lift d) => Lift (# a, b, c, d #) where
  lift (# a, b, c, d #) = unboxed [lift a, lift b, lift c, lift d]
  liftTyped x = unsafeCodeCoerce (lift x)

instance (Lift a, Lift b, Lift c, Lift d, Lift e) => Lift (# a, b, c, d, e #) where
  lift (# a, b, c, d, e #) = unboxed [lift a, lift b, lift c, lift d, lift e]
  liftTyped x = unsafeCodeCoerce (lift x)

instance (Lift a, Lift b, Lift c, Lift d, Lift e, Lift f) => Lift (# a, b, c, d, e, f #) where
  lift (# a, b, c, d, e, f #) = unboxed [lift a, lift b, lift c, lift d, lift e, lift f]
  liftTyped x = unsafeCodeCoerce (lift x)

instance (Lift a, Lift b, Lift c, Lift d, Lift e, Lift f, Lift g) => Lift (# a, b, c, d, e, f, g #) where
  lift (# a, b, c, d, e, f, g #) = unboxed [lift a, lift b, lift c, lift d, lift e, lift f, lift g]
  liftTyped x = unsafeCodeCoerce (lift x)

instance (Lift a, Lift b) => Lift (# a | b #) where
  lift (# x | #) = alternative 1 2 x
  lift (# | x #) = alternative 2 2 x
  liftTyped x = unsafeCodeCoerce (lift x)

instance (Lift a, Lift b, Lift c) => Lift (# a | b | c #) where
  lift (# x | | #) = alternative 1 3 x
  lift (# | x | #) = alternative 2 3 x
  lift (# | | x #) = alternative 3 3 x
  liftTyped x = unsafeCodeCoerce (lift x)

instance (Lift a, Lift b, Lift c, Lift d) => Lift (# a | b | c | d #) where
  lift (# x | | | #) = alternative 1 4 x
  lift (# | x | | #) = alternative 2 4 x
  lift (# | | x | #) = alternative 3 4 x
  lift (# | | | x #) = alternative 4 4 x
  liftTyped x = unsafeCodeCoerce (lift x)

instance (Lift a, Lift b, Lift c, Lift d, Lift e) => Lift (# a | b | c | d | e #) where
  lift (# x | | | | #) = alternative 1 5 x
  lift (# | x | | | #) = alternative 2 5 x
  lift (# | | x | | #) = alternative 3 5 x
  lift (# | | | x | #) = alternative 4 5 x
  lift (# | | | | x #) = alternative 5 5 x
  liftTyped x = unsafeCodeCoerce (lift x)

instance (Lift a, Lift b, Lift c, Lift d, Lift e, Lift f) => Lift (# a | b | c | d | e | f #) where
  lift (# x | | | | | #) = alternative 1 6 x
  lift (# | x | | | | #) = alternative 2 6 x
  lift (# | | x | | | #) = alternative 3 6 x
  lift (# | | | x | | #) = alternative 4 6 x
  lift (# | | | | x | #) = alternative 5 6 x
  lift (# | | | | | x #) = alternative 6 6 x
  liftTyped x = unsafeCodeCoerce (lift x)

instance (Lift a, Lift b, Lift c, Lift d, Lift e, Lift f, Lift g) => Lift (# a | b | c | d | e | f | g #) where
  lift (# x | | | | | | #) = alternative 1 7 x
  lift (# | x | | | | | #) = alternative 2 7 x
  lift (# | | x | | | | #) = alternative 3 7 x
  lift (# | | | x | | | #) = alternative 4 7 x
  lift (# | | | | x | | #) = alternative 5 7 x
  lift (# | | | | | x | #) = alternative 6 7 x
  lift (# | | | | | | x #) = alternative 7 7 x
  liftTyped x = unsafeCodeCoerce (lift x)
