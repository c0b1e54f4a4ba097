{-# LANGUAGE DataKinds, DefaultSignatures, GADTs, MagicHash, RoleAnnotations #-}

-- | What quotations need: the monads that they work in, typed code, and turning values into code.
module Language.Haskell.TH.Syntax.Lift
  ( Quote (..), counter, newNameIO
  , TExp (..), Code (..), unTypeQ, unsafeTExpCoerce, unTypeCode, unsafeCodeCoerce
  , liftCode, hoistCode, bindCode, bindCode_, joinCode
  , Lift (..), liftString
    -- * What the compiler's translation of quotations and derived instances calls
  , quoteBind, quotePure, quoteName, literalBytes, liftConstructor
  ) where

import Data.Kind qualified as Kind
import GHC.Base (NonEmpty (..), Void, absurd, ord, unpackCString#)
import GHC.IO (unsafePerformIO)
import GHC.IORef (IORef, atomicModifyIORef', newIORef)
import GHC.Int
import GHC.Num (Natural)
import GHC.Prim (Addr#, Char#, Double#, Float#, Int#, TYPE, Word#)
import GHC.Real (Ratio)
import GHC.Types (Char (..), Double (..), Float (..), LiftedRep)
import GHC.Word
import Language.Haskell.TH.Syntax.Name
import Language.Haskell.TH.Syntax.Tree
import Prelude

-- | The monads in which a quotation can be built.
class Monad m => Quote m where
  -- | A name that differs from every other, and so cannot be captured.
  newName :: String -> m Name

instance Quote IO where
  newName = newNameIO

-- | The number of the next new name.
counter :: IORef Uniq
counter = unsafePerformIO (newIORef 0)
{-# NOINLINE counter #-}

-- | A name that no other is equal to.
newNameIO :: String -> IO Name
newNameIO text = atomicModifyIORef' counter (\n -> (n + 1, mkNameU text n))

-- | An expression that is known to have the type @a@.
type TExp :: TYPE r -> Kind.Type
type role TExp nominal
newtype TExp a = TExp {unType :: Exp}

-- | What a typed quotation makes.
type Code :: (Kind.Type -> Kind.Type) -> TYPE r -> Kind.Type
type role Code representational nominal
newtype Code m a = Code {examineCode :: m (TExp a)}

-- | Forgets the type.
unTypeQ :: forall r (a :: TYPE r) m. Quote m => m (TExp a) -> m Exp
unTypeQ = fmap unType

-- | Claims a type, which is checked only when the expression is spliced.
unsafeTExpCoerce :: forall r (a :: TYPE r) m. Quote m => m Exp -> m (TExp a)
unsafeTExpCoerce = fmap TExp

-- | Forgets the type.
unTypeCode :: forall r (a :: TYPE r) m. Quote m => Code m a -> m Exp
unTypeCode = unTypeQ . examineCode

-- | Claims a type, which is checked only when the code is spliced.
unsafeCodeCoerce :: forall r (a :: TYPE r) m. Quote m => m Exp -> Code m a
unsafeCodeCoerce = Code . unsafeTExpCoerce

-- | Wraps an action as typed code.
liftCode :: forall r (a :: TYPE r) m. m (TExp a) -> Code m a
liftCode = Code

-- | Changes the monad that builds the code.
hoistCode :: forall m n r (a :: TYPE r). Monad m => (forall x. m x -> n x) -> Code m a -> Code n a
hoistCode change (Code action) = Code (change action)

-- | Runs an action before building code.
bindCode :: forall m a r (b :: TYPE r). Monad m => m a -> (a -> Code m b) -> Code m b
bindCode action next = Code (action >>= examineCode . next)

-- | Runs an action before making code.
bindCode_ :: forall m a r (b :: TYPE r). Monad m => m a -> Code m b -> Code m b
bindCode_ action next = Code (action >> examineCode next)

-- | Runs an action that chooses the code.
joinCode :: forall m r (a :: TYPE r). Monad m => m (Code m a) -> Code m a
joinCode action = bindCode action id

-- | The types whose values can be turned into code that makes them.
class Lift (t :: TYPE r) where
  lift :: Quote m => t -> m Exp
  default lift :: (r ~ LiftedRep, Quote m) => t -> m Exp
  lift = unTypeCode . liftTyped
  liftTyped :: Quote m => t -> Code m t
  {-# MINIMAL liftTyped #-}

-- | What a quotation binds its steps with.
quoteBind :: Quote m => m a -> (a -> m b) -> m b
quoteBind = (>>=)

-- | What a quotation ends with.
quotePure :: Quote m => a -> m a
quotePure = pure

-- | What a quotation names its binders with.
quoteName :: Quote m => String -> m Name
quoteName = newName

-- | The bytes of a primitive string in a quotation.
literalBytes :: String -> [Word8]
literalBytes = map (fromIntegral . ord)

-- | A constructor applied to its fields, for a derived instance.
liftConstructor :: Quote m => Name -> [m Exp] -> m Exp
liftConstructor name fields = foldl AppE (ConE name) <$> sequence fields

-- | A string literal, where 'lift' gives a list of characters.
liftString :: Quote m => String -> m Exp
liftString = literal . StringL

literal :: Quote m => Lit -> m Exp
literal = pure . LitE

integral :: (Integral a, Quote m) => a -> Code m a
integral = unsafeCodeCoerce . literal . IntegerL . toInteger

fractional :: (Real a, Quote m) => a -> Code m a
fractional = unsafeCodeCoerce . literal . RationalL . toRational

constructed :: Quote m => Name -> [m Exp] -> Code m a
constructed name = unsafeCodeCoerce . liftConstructor name

tuple :: Quote m => [m Exp] -> Code m a
tuple parts = unsafeCodeCoerce (TupE . map Just <$> sequence parts)

instance Lift Integer where liftTyped = integral
instance Lift Natural where liftTyped = integral
instance Lift Int where liftTyped = integral
instance Lift Int8 where liftTyped = integral
instance Lift Int16 where liftTyped = integral
instance Lift Int32 where liftTyped = integral
instance Lift Int64 where liftTyped = integral
instance Lift Word where liftTyped = integral
instance Lift Word8 where liftTyped = integral
instance Lift Word16 where liftTyped = integral
instance Lift Word32 where liftTyped = integral
instance Lift Word64 where liftTyped = integral
instance Lift Float where liftTyped = fractional
instance Lift Double where liftTyped = fractional
instance Integral a => Lift (Ratio a) where liftTyped = fractional
instance Lift Char where liftTyped = unsafeCodeCoerce . literal . CharL
instance Lift Bool where liftTyped x = constructed (if x then trueName else falseName) []
instance Lift Void where liftTyped = absurd
instance Lift () where liftTyped () = constructed (tupleDataName 0) []

instance Lift a => Lift (Maybe a) where
  liftTyped Nothing = constructed nothingName []
  liftTyped (Just x) = constructed justName [lift x]

instance (Lift a, Lift b) => Lift (Either a b) where
  liftTyped (Left x) = constructed leftName [lift x]
  liftTyped (Right x) = constructed rightName [lift x]

instance Lift a => Lift [a] where
  liftTyped xs = unsafeCodeCoerce (ListE <$> mapM lift xs)

instance Lift a => Lift (NonEmpty a) where
  liftTyped (x :| xs) = unsafeCodeCoerce (liftA2 (\a b -> InfixE (Just a) (ConE nonemptyName) (Just b)) (lift x) (lift xs))

instance (Lift a, Lift b) => Lift (a, b) where
  liftTyped (a, b) = tuple [lift a, lift b]

instance (Lift a, Lift b, Lift c) => Lift (a, b, c) where
  liftTyped (a, b, c) = tuple [lift a, lift b, lift c]

instance (Lift a, Lift b, Lift c, Lift d) => Lift (a, b, c, d) where
  liftTyped (a, b, c, d) = tuple [lift a, lift b, lift c, lift d]

instance (Lift a, Lift b, Lift c, Lift d, Lift e) => Lift (a, b, c, d, e) where
  liftTyped (a, b, c, d, e) = tuple [lift a, lift b, lift c, lift d, lift e]

instance (Lift a, Lift b, Lift c, Lift d, Lift e, Lift f) => Lift (a, b, c, d, e, f) where
  liftTyped (a, b, c, d, e, f) = tuple [lift a, lift b, lift c, lift d, lift e, lift f]

instance (Lift a, Lift b, Lift c, Lift d, Lift e, Lift f, Lift g) => Lift (a, b, c, d, e, f, g) where
  liftTyped (a, b, c, d, e, f, g) = tuple [lift a, lift b, lift c, lift d, lift e, lift f, lift g]

instance Lift Int# where
  lift x = literal (IntPrimL (toInteger (I# x)))
  liftTyped x = unsafeCodeCoerce (lift x)

instance Lift Word# where
  lift x = literal (WordPrimL (toInteger (W# x)))
  liftTyped x = unsafeCodeCoerce (lift x)

instance Lift Float# where
  lift x = literal (FloatPrimL (toRational (F# x)))
  liftTyped x = unsafeCodeCoerce (lift x)

instance Lift Double# where
  lift x = literal (DoublePrimL (toRational (D# x)))
  liftTyped x = unsafeCodeCoerce (lift x)

instance Lift Char# where
  lift x = literal (CharPrimL (C# x))
  liftTyped x = unsafeCodeCoerce (lift x)

-- | The bytes up to the first zero.
instance Lift Addr# where
  lift x = literal (StringPrimL (literalBytes (unpackCString# x)))
  liftTyped x = unsafeCodeCoerce (lift x)
