{-# LANGUAGE ExplicitNamespaces, GADTs #-}

-- | Traversing, querying and building values of any type, one constructor at a time.
module Data.Data
  ( module Data.Typeable, Data (..)
  , DataType, DataRep (..), mkDataType, mkIntType, mkFloatType, mkCharType, mkNoRepType, dataTypeName, dataTypeRep
  , repConstr, isAlgType, dataTypeConstrs, indexConstr, maxConstrIndex, isNorepType, tyconUQname, tyconModule
  , Constr, ConIndex, ConstrRep (..), Fixity (..), mkConstr, mkConstrTag, mkIntegralConstr, mkRealConstr, mkCharConstr
  , constrType, constrRep, constrFields, constrFixity, constrIndex, showConstr, readConstr
  , fromConstr, fromConstrB, fromConstrM
  ) where

import Control.Applicative
import Control.Monad
import Data.Coerce (Coercible)
import Data.Complex
import Data.Functor.Identity
import Data.Int
import Data.Kind (Type)
import Data.List (elemIndex, find)
import Data.Monoid
import Data.Ord
import Data.Ratio
import Data.Semigroup qualified as Semigroup
import Data.Tuple (Solo (..))
import Data.Type.Coercion (Coercion (..))
import Data.Type.Equality (type (~~))
import Data.Typeable
import Data.Word
import Foreign.C.ConstPtr (ConstPtr (..))
import Foreign.Ptr (IntPtr (..), Ptr, WordPtr (..))
import GHC.Arr (Array, Ix, bounds, elems, listArray)
import GHC.Base (NonEmpty (..), Void)
import GHC.ForeignPtr (ForeignPtr)
import GHC.Generics qualified as G
import Numeric.Natural
import Prelude
import Text.Read (readMaybe)

-- | Types whose values can be taken apart and built generically.
class Typeable a => Data a where
  -- | Folds over a constructor's application to its fields.
  gfoldl :: (forall d b. Data d => c (d -> b) -> d -> c b) -> (forall g. g -> c g) -> a -> c a
  gfoldl _ start = start
  -- | Builds a constructor's application.
  gunfold :: (forall b r. Data b => c (b -> r) -> c r) -> (forall r. r -> c r) -> Constr -> c a
  toConstr :: a -> Constr
  dataTypeOf :: a -> DataType
  dataCast1 :: Typeable t => (forall d. Data d => c (t d)) -> Maybe (c a)
  dataCast1 _ = Nothing
  dataCast2 :: Typeable t => (forall d e. (Data d, Data e) => c (t d e)) -> Maybe (c a)
  dataCast2 _ = Nothing
  -- | Changes each field.
  gmapT :: (forall b. Data b => b -> b) -> a -> a
  gmapT f = runIdentity . gfoldl (\(Identity c) x -> Identity (c (f x))) Identity
  -- | Combines a result for each field, from the left.
  gmapQl :: (r -> r' -> r) -> r -> (forall d. Data d => d -> r') -> a -> r
  gmapQl combine start f = foldl combine start . gmapQ f
  -- | Combines a result for each field, from the right.
  gmapQr :: forall r r'. (r' -> r -> r) -> r -> (forall d. Data d => d -> r') -> a -> r
  gmapQr combine end f x = getConst (gfoldl (\(Const c) y -> Const (c . combine (f y))) (\_ -> Const id) x) end
  -- | A result for each field.
  gmapQ :: (forall d. Data d => d -> u) -> a -> [u]
  gmapQ f = gmapQr (:) [] f
  -- | A result for the field at a position, from 0.
  gmapQi :: forall u. Int -> (forall d. Data d => d -> u) -> a -> u
  gmapQi position f x = gmapQ f x !! position
  -- | Changes each field, with effects.
  gmapM :: forall m. Monad m => (forall d. Data d => d -> m d) -> a -> m a
  gmapM f = gfoldl (\c x -> c `ap` f x) return
  -- | Changes each field that it can, and fails if that is none.
  gmapMp :: forall m. MonadPlus m => (forall d. Data d => d -> m d) -> a -> m a
  gmapMp f = changeSome True f
  -- | Changes the first field that it can.
  gmapMo :: forall m. MonadPlus m => (forall d. Data d => d -> m d) -> a -> m a
  gmapMo f = changeSome False f

-- | A value being rebuilt, and whether a field has been changed.
newtype Changing m a = Changing (m (a, Bool))

changeSome :: forall m a. (MonadPlus m, Data a) => Bool -> (forall d. Data d => d -> m d) -> a -> m a
changeSome goesOn f x = case gfoldl step (\c -> Changing (return (c, False))) x of
  Changing result -> result >>= \(y, hasChanged) -> if hasChanged then return y else mzero
  where
    step :: Data d => Changing m (d -> b) -> d -> Changing m b
    step (Changing before) field = Changing $ do
      (c, hasChanged) <- before
      let kept = return (c field, hasChanged)
      if hasChanged && not goesOn then kept else fmap (\new -> (c new, True)) (f field) `mplus` kept

-- | A constructor applied to undefined fields.
fromConstr :: Data a => Constr -> a
fromConstr = fromConstrB (errorWithoutStackTrace "Data.Data.fromConstr")

-- | A constructor with the same generic value in each field.
fromConstrB :: Data a => (forall d. Data d => d) -> Constr -> a
fromConstrB field = runIdentity . fromConstrM (Identity field)

-- | A constructor with each field made by an action.
fromConstrM :: forall m a. (Monad m, Data a) => (forall d. Data d => m d) -> Constr -> m a
fromConstrM field = gunfold (`ap` field) return

-- | A description of a type.
data DataType = DataType {tycon :: String, datarep :: DataRep}
  deriving (Show)

-- | What values a type has.
data DataRep = AlgRep [Constr] | IntRep | FloatRep | CharRep | NoRep
  deriving (Eq, Show)

-- | A description of a constructor, or of a number or character.
data Constr = Constr ConstrRep String [String] Fixity DataType

instance Show Constr where
  show = showConstr

instance Eq Constr where
  a == b = constrRep a == constrRep b

-- | Which value of its type a 'Constr' is.
data ConstrRep = AlgConstr ConIndex | IntConstr Integer | FloatConstr Rational | CharConstr Char
  deriving (Eq, Show)

-- | A constructor's position, from 1.
type ConIndex = Int

-- | How a constructor is written.
data Fixity = Prefix | Infix
  deriving (Eq, Show)

-- | A type with these constructors.
mkDataType :: String -> [Constr] -> DataType
mkDataType name = DataType name . AlgRep

-- | A primitive type, or one whose values cannot be described.
mkIntType, mkFloatType, mkCharType, mkNoRepType :: String -> DataType
mkIntType name = DataType name IntRep
mkFloatType name = DataType name FloatRep
mkCharType name = DataType name CharRep
mkNoRepType name = DataType name NoRep

-- | A type's name.
dataTypeName :: DataType -> String
dataTypeName = tycon

-- | What values a type has.
dataTypeRep :: DataType -> DataRep
dataTypeRep = datarep

-- | Whether a type has constructors.
isAlgType :: DataType -> Bool
isAlgType (DataType _ (AlgRep _)) = True
isAlgType _ = False

-- | Whether a type's values cannot be described.
isNorepType :: DataType -> Bool
isNorepType = (== NoRep) . datarep

unsuitable :: String -> DataType -> a
unsuitable function ty = errorWithoutStackTrace ("Data.Data." ++ function ++ " is not supported for " ++ tycon ty)

-- | A type's constructors.
dataTypeConstrs :: DataType -> [Constr]
dataTypeConstrs (DataType _ (AlgRep constructors)) = constructors
dataTypeConstrs ty = unsuitable "dataTypeConstrs" ty

-- | The constructor at a position.
indexConstr :: DataType -> ConIndex -> Constr
indexConstr ty position = dataTypeConstrs ty !! (position - 1)

-- | How many constructors a type has.
maxConstrIndex :: DataType -> ConIndex
maxConstrIndex = length . dataTypeConstrs

-- | The constructor with a representation.
repConstr :: DataType -> ConstrRep -> Constr
repConstr ty (AlgConstr position) = indexConstr ty position
repConstr ty (IntConstr value) = mkIntegralConstr ty value
repConstr ty (FloatConstr value) = mkRealConstr ty value
repConstr ty (CharConstr value) = mkCharConstr ty value

-- | A constructor, from its type, name, position, field labels and fixity.
mkConstrTag :: DataType -> String -> ConIndex -> [String] -> Fixity -> Constr
mkConstrTag ty name position labels fixity = Constr (AlgConstr position) name labels fixity ty

-- | 'mkConstrTag', finding the position by the name.
mkConstr :: DataType -> String -> [String] -> Fixity -> Constr
mkConstr ty name = mkConstrTag ty name (maybe (unsuitable "mkConstr" ty) (+ 1) (elemIndex name (map showConstr (dataTypeConstrs ty))))

primitive :: Show a => String -> DataRep -> (a -> ConstrRep) -> DataType -> a -> Constr
primitive function expected represent ty value
  | datarep ty == expected = Constr (represent value) (show value) [] Prefix ty
  | otherwise = unsuitable function ty

-- | A whole number, as a constructor.
mkIntegralConstr :: (Integral a, Show a) => DataType -> a -> Constr
mkIntegralConstr = primitive "mkIntegralConstr" IntRep (IntConstr . toInteger)

-- | A fraction, as a constructor.
mkRealConstr :: (Real a, Show a) => DataType -> a -> Constr
mkRealConstr = primitive "mkRealConstr" FloatRep (FloatConstr . toRational)

-- | A character, as a constructor.
mkCharConstr :: DataType -> Char -> Constr
mkCharConstr = primitive "mkCharConstr" CharRep CharConstr

-- | The type that a constructor belongs to.
constrType :: Constr -> DataType
constrType (Constr _ _ _ _ ty) = ty

-- | Which value of its type a constructor is.
constrRep :: Constr -> ConstrRep
constrRep (Constr rep _ _ _ _) = rep

-- | The labels of a constructor's fields.
constrFields :: Constr -> [String]
constrFields (Constr _ _ labels _ _) = labels

-- | How a constructor is written.
constrFixity :: Constr -> Fixity
constrFixity (Constr _ _ _ fixity _) = fixity

-- | A constructor's position.
constrIndex :: Constr -> ConIndex
constrIndex (Constr (AlgConstr position) _ _ _ _) = position
constrIndex other = unsuitable "constrIndex" (constrType other)

-- | A constructor's name.
showConstr :: Constr -> String
showConstr (Constr _ name _ _ _) = name

-- | The constructor with a name.
readConstr :: DataType -> String -> Maybe Constr
readConstr ty name = case datarep ty of
  AlgRep constructors -> find ((== name) . showConstr) constructors
  IntRep -> mkIntegralConstr ty <$> (readMaybe name :: Maybe Integer)
  FloatRep -> mkRealConstr ty <$> (readMaybe name :: Maybe Double)
  CharRep -> mkCharConstr ty <$> readMaybe name
  NoRep -> Nothing

-- | A qualified name without its module.
tyconUQname :: String -> String
tyconUQname = reverse . takeWhile (/= '.') . reverse

-- | The module of a qualified name.
tyconModule :: String -> String
tyconModule = reverse . drop 1 . dropWhile (/= '.') . reverse

wholeValue :: Num a => Constr -> a
wholeValue (Constr (IntConstr value) _ _ _ _) = fromInteger value
wholeValue other = unsuitable "gunfold" (constrType other)

fractionValue :: Fractional a => Constr -> a
fractionValue (Constr (FloatConstr value) _ _ _ _) = fromRational value
fractionValue other = unsuitable "gunfold" (constrType other)

instance Data Char where
  toConstr x = mkCharConstr (dataTypeOf x) x
  gunfold _ start (Constr (CharConstr value) _ _ _ _) = start value
  gunfold _ _ other = unsuitable "gunfold" (constrType other)
  dataTypeOf _ = mkCharType "Prelude.Char"

instance (Data a, Integral a) => Data (Ratio a) where
  gfoldl field start x = start (%) `field` numerator x `field` denominator x
  gunfold field start _ = field (field (start (%)))
  toConstr x = indexConstr (dataTypeOf x) 1
  dataTypeOf _ = ty where ty = mkDataType "GHC.Real.Ratio" [mkConstrTag ty ":%" 1 [] Infix]

instance Data Int where
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  gunfold _ start = start . wholeValue
  dataTypeOf _ = mkIntType "Prelude.Int"

instance Data Integer where
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  gunfold _ start = start . wholeValue
  dataTypeOf _ = mkIntType "Prelude.Integer"

instance Data Word where
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  gunfold _ start = start . wholeValue
  dataTypeOf _ = mkIntType "Prelude.Word"

instance Data Float where
  toConstr x = mkRealConstr (dataTypeOf x) x
  gunfold _ start = start . fractionValue
  dataTypeOf _ = mkFloatType "Prelude.Float"

instance Data Double where
  toConstr x = mkRealConstr (dataTypeOf x) x
  gunfold _ start = start . fractionValue
  dataTypeOf _ = mkFloatType "Prelude.Double"

instance Data Natural where
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  gunfold _ start = start . wholeValue
  dataTypeOf _ = mkIntType "Numeric.Natural.Natural"

instance Data Int8 where
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  gunfold _ start = start . wholeValue
  dataTypeOf _ = mkIntType "Data.Int.Int8"

instance Data Int16 where
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  gunfold _ start = start . wholeValue
  dataTypeOf _ = mkIntType "Data.Int.Int16"

instance Data Int32 where
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  gunfold _ start = start . wholeValue
  dataTypeOf _ = mkIntType "Data.Int.Int32"

instance Data Int64 where
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  gunfold _ start = start . wholeValue
  dataTypeOf _ = mkIntType "Data.Int.Int64"

instance Data Word8 where
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  gunfold _ start = start . wholeValue
  dataTypeOf _ = mkIntType "Data.Word.Word8"

instance Data Word16 where
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  gunfold _ start = start . wholeValue
  dataTypeOf _ = mkIntType "Data.Word.Word16"

instance Data Word32 where
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  gunfold _ start = start . wholeValue
  dataTypeOf _ = mkIntType "Data.Word.Word32"

instance Data Word64 where
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  gunfold _ start = start . wholeValue
  dataTypeOf _ = mkIntType "Data.Word.Word64"

deriving instance Data Bool
deriving instance Data Ordering
deriving instance Data Void
deriving instance Data All
deriving instance Data Any
deriving instance Data ()
deriving instance Data a => Data [a]
deriving instance Data a => Data (NonEmpty a)
deriving instance Data a => Data (Maybe a)
deriving instance (Data a, Data b) => Data (Either a b)
deriving instance Data a => Data (Identity a)
deriving instance Data a => Data (ZipList a)
deriving instance Data a => Data (Down a)
deriving instance Data a => Data (Complex a)
deriving instance Data a => Data (Dual a)
deriving instance Data a => Data (Sum a)
deriving instance Data a => Data (Product a)
deriving instance Data a => Data (First a)
deriving instance Data a => Data (Last a)
deriving instance Data a => Data (Proxy a)
deriving instance (Data a, Data b) => Data (a, b)
deriving instance (Data a, Data b, Data c) => Data (a, b, c)
deriving instance (Data a, Data b, Data c, Data d) => Data (a, b, c, d)
deriving instance (Data a, Data b, Data c, Data d, Data e) => Data (a, b, c, d, e)
deriving instance (Data a, Data b, Data c, Data d, Data e, Data f) => Data (a, b, c, d, e, f)
deriving instance (Data a, Data b, Data c, Data d, Data e, Data f, Data g) => Data (a, b, c, d, e, f, g)
deriving instance (Typeable k, Data a, Typeable (b :: k)) => Data (Const a b)

deriving instance Data a => Data (Semigroup.Min a)
deriving instance Data a => Data (Semigroup.Max a)
deriving instance Data a => Data (Semigroup.First a)
deriving instance Data a => Data (Semigroup.Last a)
deriving instance Data a => Data (Semigroup.WrappedMonoid a)
deriving instance (Data a, Data b) => Data (Semigroup.Arg a b)
deriving instance (Data (f a), Data a, Typeable f) => Data (Alt f a)
deriving instance (Data (f a), Data a, Typeable f) => Data (Ap f a)
deriving instance (Typeable m, Typeable (a :: Type), Data (m a)) => Data (WrappedMonad m a)
deriving instance Data IntPtr
deriving instance Data WordPtr

instance (Data a, Data b, Ix a) => Data (Array a b) where
  gfoldl field start source = start (listArray (bounds source)) `field` elems source
  toConstr _ = errorWithoutStackTrace "Data.Data.toConstr(Array)"
  gunfold _ _ = errorWithoutStackTrace "Data.Data.gunfold(Array)"
  dataTypeOf _ = mkNoRepType "Data.Array.Array"
  dataCast2 f = gcast2 f

instance Data a => Data (Ptr a) where
  toConstr _ = errorWithoutStackTrace "Data.Data.toConstr(Ptr)"
  gunfold _ _ = errorWithoutStackTrace "Data.Data.gunfold(Ptr)"
  dataTypeOf _ = mkNoRepType "GHC.Ptr.Ptr"
  dataCast1 f = gcast1 f

instance Data a => Data (ForeignPtr a) where
  toConstr _ = errorWithoutStackTrace "Data.Data.toConstr(ForeignPtr)"
  gunfold _ _ = errorWithoutStackTrace "Data.Data.gunfold(ForeignPtr)"
  dataTypeOf _ = mkNoRepType "GHC.ForeignPtr.ForeignPtr"
  dataCast1 f = gcast1 f
deriving instance Data a => Data (Solo a)
deriving instance Data a => Data (ConstPtr a)
deriving instance (Typeable a, Typeable (b :: Type), Typeable (c :: Type), Data (a b c)) => Data (WrappedArrow a b c)
deriving instance (a ~ b, Data a) => Data (a :~: b)
deriving instance (Typeable i, Typeable j, Typeable a, Typeable b, (a :: i) ~~ (b :: j)) => Data (a :~~: b)
deriving instance (Coercible a b, Data a, Data b) => Data (Coercion a b)

deriving instance Data p => Data (G.U1 p)
deriving instance Data p => Data (G.V1 p)
deriving instance Data p => Data (G.Par1 p)
deriving instance (Data (f p), Typeable f, Data p) => Data (G.Rec1 f p)
deriving instance (Typeable i, Data p, Data c) => Data (G.K1 i c p)
deriving instance (Data p, Data (f p), Typeable c, Typeable i, Typeable f) => Data (G.M1 i c f p)
deriving instance (Typeable f, Typeable g, Data p, Data (f p), Data (g p)) => Data ((f G.:+: g) p)
deriving instance (Typeable f, Typeable g, Data p, Data (f p), Data (g p)) => Data ((f G.:*: g) p)
deriving instance (Typeable (f :: Type -> Type), Typeable g, Data p, Data (f (g p))) => Data ((f G.:.: g) p)
deriving instance Data G.Fixity
deriving instance Data G.Associativity
deriving instance Data G.SourceUnpackedness
deriving instance Data G.SourceStrictness
deriving instance Data G.DecidedStrictness
