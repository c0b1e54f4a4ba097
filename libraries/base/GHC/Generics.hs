{-# LANGUAGE AllowAmbiguousTypes, DataKinds, DerivingStrategies, MagicHash, TypeFamilies, UndecidableInstances #-}

-- | Any data type as sums and products, for functions that are written once for all types.
module GHC.Generics
  ( Generic (..), Generic1 (..), Generically (..), Generically1 (..)
  , V1, U1 (..), Par1 (..), Rec1 (..), K1 (..), M1 (..), (:+:) (..), (:*:) (..), (:.:) (..)
  , URec (..), UAddr, UChar, UDouble, UFloat, UInt, UWord, Rec0, R, D1, C1, S1, D, C, S
  , Meta (..), Datatype (..), Constructor (..), Selector (..), Fixity (..), FixityI (..), Associativity (..), prec
  , SourceUnpackedness (..), SourceStrictness (..), DecidedStrictness (..)
  ) where

import Control.Applicative
import Control.Arrow (Kleisli (..))
import Control.Monad.Fix
import Control.Monad.Zip
import Data.Bifunctor (Bifunctor (..))
import Data.Complex
import Data.Either
import Data.Foldable
import Data.Functor.Identity
import Data.Monoid
import Data.Ord
import Data.Proxy
import Data.Semigroup qualified as Semigroup
import Data.Traversable
import GHC.Base hiding (Any)
import GHC.Enum
import GHC.Fingerprint.Type
import GHC.Float ()
import GHC.IO.Exception (ExitCode (..))
import GHC.Ix
import GHC.Num (fromInteger)
import GHC.Ptr
import GHC.Read
import GHC.Show
import GHC.Stack.Types (SrcLoc (..))
import GHC.Tuple.Prim (Solo (..))
import GHC.TypeLits
import GHC.Unicode (GeneralCategory (..))

infixr 5 :+:
infixr 6 :*:
infixr 7 :.:

-- | A type with no constructors.
data V1 (p :: k)
  deriving stock (Eq, Ord, Read, Show, Functor, Foldable, Traversable)

-- | A constructor with no fields.
data U1 (p :: k) = U1
  deriving stock (Eq, Ord, Read, Show, Functor, Foldable, Traversable)

-- | A field that is the parameter.
newtype Par1 p = Par1 {unPar1 :: p}
  deriving stock (Eq, Ord, Read, Show, Functor, Foldable, Traversable)
  deriving newtype (Semigroup, Monoid)

-- | A field that is a container of the parameter.
newtype Rec1 (f :: k -> Type) (p :: k) = Rec1 {unRec1 :: f p}
  deriving stock (Eq, Ord, Read, Show, Functor, Foldable, Traversable)
  deriving newtype (Semigroup, Monoid, Applicative, Alternative, Monad, MonadPlus)

-- | A field that does not mention the parameter.
newtype K1 (i :: Type) c (p :: k) = K1 {unK1 :: c}
  deriving stock (Eq, Ord, Read, Show, Functor, Foldable, Traversable)
  deriving newtype (Semigroup, Monoid)

-- | A description of a type, a constructor or a field, around its contents.
newtype M1 (i :: Type) (c :: Meta) (f :: k -> Type) (p :: k) = M1 {unM1 :: f p}
  deriving stock (Eq, Ord, Read, Show, Functor, Foldable, Traversable)
  deriving newtype (Semigroup, Monoid, Applicative, Alternative, Monad, MonadPlus)

-- | A choice between constructors.
data (:+:) (f :: k -> Type) (g :: k -> Type) (p :: k) = L1 (f p) | R1 (g p)
  deriving stock (Eq, Ord, Read, Show, Functor, Foldable, Traversable)

-- | Several fields.
data (:*:) (f :: k -> Type) (g :: k -> Type) (p :: k) = f p :*: g p
  deriving stock (Eq, Ord, Read, Show, Functor, Foldable, Traversable)

-- | A field that is a container of containers.
newtype (:.:) (f :: k2 -> Type) (g :: k1 -> k2) (p :: k1) = Comp1 {unComp1 :: f (g p)}
  deriving stock (Functor, Foldable, Traversable)

deriving stock instance Eq (f (g p)) => Eq ((f :.: g) p)
deriving stock instance Ord (f (g p)) => Ord ((f :.: g) p)
deriving stock instance Read (f (g p)) => Read ((f :.: g) p)
deriving stock instance Show (f (g p)) => Show ((f :.: g) p)
deriving newtype instance Semigroup (f (g p)) => Semigroup ((f :.: g) p)
deriving newtype instance Monoid (f (g p)) => Monoid ((f :.: g) p)

instance Semigroup (V1 p) where
  v <> _ = v

instance Semigroup (U1 p) where
  _ <> _ = U1

instance Monoid (U1 p) where
  mempty = U1

instance (Semigroup (f p), Semigroup (g p)) => Semigroup ((f :*: g) p) where
  (a :*: b) <> (c :*: d) = (a <> c) :*: (b <> d)

instance (Monoid (f p), Monoid (g p)) => Monoid ((f :*: g) p) where
  mempty = mempty :*: mempty

instance Applicative U1 where
  pure _ = U1
  _ <*> _ = U1

instance Alternative U1 where
  empty = U1
  _ <|> _ = U1

instance Monad U1 where
  _ >>= _ = U1

instance Applicative Par1 where
  pure = Par1
  Par1 f <*> Par1 x = Par1 (f x)

instance Monad Par1 where
  Par1 x >>= f = f x

instance Bifunctor (K1 i) where
  bimap f _ (K1 x) = K1 (f x)

instance Monoid c => Applicative (K1 i c) where
  pure _ = K1 mempty
  K1 a <*> K1 b = K1 (a <> b)

instance (Applicative f, Applicative g) => Applicative (f :*: g) where
  pure x = pure x :*: pure x
  (f :*: g) <*> (a :*: b) = (f <*> a) :*: (g <*> b)

instance (Alternative f, Alternative g) => Alternative (f :*: g) where
  empty = empty :*: empty
  (a :*: b) <|> (c :*: d) = (a <|> c) :*: (b <|> d)

instance (Monad f, Monad g) => Monad (f :*: g) where
  (a :*: b) >>= f = (a >>= \x -> case f x of left :*: _ -> left) :*: (b >>= \x -> case f x of _ :*: right -> right)

instance (Applicative f, Applicative g) => Applicative (f :.: g) where
  pure x = Comp1 (pure (pure x))
  Comp1 f <*> Comp1 x = Comp1 (liftA2 (<*>) f x)

instance (Alternative f, Applicative g) => Alternative (f :.: g) where
  empty = Comp1 empty
  Comp1 a <|> Comp1 b = Comp1 (a <|> b)

-- | A field of an unlifted type, named by its boxed form.
data family URec a (p :: k)

data instance URec (Ptr ()) (p :: k) = UAddr {uAddr# :: Addr#} deriving stock (Functor, Foldable, Traversable)
data instance URec Char (p :: k) = UChar {uChar# :: Char#} deriving stock (Eq, Ord, Show, Functor, Foldable, Traversable)
data instance URec Double (p :: k) = UDouble {uDouble# :: Double#}
  deriving stock (Eq, Ord, Show, Functor, Foldable, Traversable)
data instance URec Float (p :: k) = UFloat {uFloat# :: Float#}
  deriving stock (Eq, Ord, Show, Functor, Foldable, Traversable)
data instance URec Int (p :: k) = UInt {uInt# :: Int#} deriving stock (Eq, Ord, Show, Functor, Foldable, Traversable)
data instance URec Word (p :: k) = UWord {uWord# :: Word#} deriving stock (Eq, Ord, Show, Functor, Foldable, Traversable)

-- | A field of type @Addr#@.
type UAddr = URec (Ptr ())

-- | A field of type @Char#@.
type UChar = URec Char

-- | A field of type @Double#@.
type UDouble = URec Double

-- | A field of type @Float#@.
type UFloat = URec Float

-- | A field of type @Int#@.
type UInt = URec Int

-- | A field of type @Word#@.
type UWord = URec Word

-- | The tag of 'K1'.
data R

-- | The tag of a type's 'M1'.
data D

-- | The tag of a constructor's 'M1'.
data C

-- | The tag of a field's 'M1'.
data S

-- | A field of a lifted type.
type Rec0 = K1 R

-- | Describes a datatype.
type D1 = M1 D

-- | Describes a constructor.
type C1 = M1 C

-- | Describes a field.
type S1 = M1 S

-- | What a declaration says about a type, a constructor or a field.
data Meta
  = MetaData Symbol Symbol Symbol Bool
  | MetaCons Symbol FixityI Bool
  | MetaSel (Maybe Symbol) SourceUnpackedness SourceStrictness DecidedStrictness

-- | How a constructor is written.
data Fixity = Prefix | Infix Associativity Int
  deriving stock (Eq, Ord, Read, Show)

-- | 'Fixity', as a type.
data FixityI = PrefixI | InfixI Associativity Nat

-- | How an operator groups with itself.
data Associativity = LeftAssociative | RightAssociative | NotAssociative
  deriving stock (Eq, Ord, Read, Show, Enum, Bounded, Ix)

-- | A field's @UNPACK@ or @NOUNPACK@ pragma.
data SourceUnpackedness = NoSourceUnpackedness | SourceNoUnpack | SourceUnpack
  deriving stock (Eq, Ord, Read, Show, Enum, Bounded, Ix)

-- | A field's @~@ or @!@.
data SourceStrictness = NoSourceStrictness | SourceLazy | SourceStrict
  deriving stock (Eq, Ord, Read, Show, Enum, Bounded, Ix)

-- | How the compiler stores a field.
data DecidedStrictness = DecidedLazy | DecidedStrict | DecidedUnpack
  deriving stock (Eq, Ord, Read, Show, Enum, Bounded, Ix)

-- | A constructor's precedence.
prec :: Fixity -> Int
prec Prefix = 10
prec (Infix _ precedence) = precedence

-- | The value that a promoted constructor stands for.
class Known (a :: k) where
  known :: k

instance Known 'False where known = False
instance Known 'True where known = True
instance Known 'LeftAssociative where known = LeftAssociative
instance Known 'RightAssociative where known = RightAssociative
instance Known 'NotAssociative where known = NotAssociative
instance Known 'NoSourceUnpackedness where known = NoSourceUnpackedness
instance Known 'SourceNoUnpack where known = SourceNoUnpack
instance Known 'SourceUnpack where known = SourceUnpack
instance Known 'NoSourceStrictness where known = NoSourceStrictness
instance Known 'SourceLazy where known = SourceLazy
instance Known 'SourceStrict where known = SourceStrict
instance Known 'DecidedLazy where known = DecidedLazy
instance Known 'DecidedStrict where known = DecidedStrict
instance Known 'DecidedUnpack where known = DecidedUnpack

class KnownFixity (f :: FixityI) where
  fixity :: Fixity

instance KnownFixity 'PrefixI where
  fixity = Prefix

instance (Known a, KnownNat n) => KnownFixity ('InfixI a n) where
  fixity = Infix (known @_ @a) (fromInteger (natVal (Proxy @n)))

class KnownLabel (m :: Maybe Symbol) where
  label :: String

instance KnownLabel 'Nothing where
  label = ""

instance KnownSymbol s => KnownLabel ('Just s) where
  label = symbolVal (Proxy @s)

-- | Descriptions of types.
class Datatype (d :: k) where
  datatypeName, moduleName, packageName :: forall k1 t (f :: k1 -> Type) (a :: k1). t d f a -> String
  isNewtype :: forall k1 t (f :: k1 -> Type) (a :: k1). t d f a -> Bool
  isNewtype _ = False

instance (KnownSymbol n, KnownSymbol m, KnownSymbol p, Known nt) => Datatype ('MetaData n m p nt) where
  datatypeName _ = symbolVal (Proxy @n)
  moduleName _ = symbolVal (Proxy @m)
  packageName _ = symbolVal (Proxy @p)
  isNewtype _ = known @_ @nt

-- | Descriptions of constructors.
class Constructor (c :: k) where
  conName :: forall k1 t (f :: k1 -> Type) (a :: k1). t c f a -> String
  conFixity :: forall k1 t (f :: k1 -> Type) (a :: k1). t c f a -> Fixity
  conFixity _ = Prefix
  conIsRecord :: forall k1 t (f :: k1 -> Type) (a :: k1). t c f a -> Bool
  conIsRecord _ = False

instance (KnownSymbol n, KnownFixity f, Known r) => Constructor ('MetaCons n f r) where
  conName _ = symbolVal (Proxy @n)
  conFixity _ = fixity @f
  conIsRecord _ = known @_ @r

-- | Descriptions of fields.
class Selector (s :: k) where
  selName :: forall k1 t (f :: k1 -> Type) (a :: k1). t s f a -> String
  selSourceUnpackedness :: forall k1 t (f :: k1 -> Type) (a :: k1). t s f a -> SourceUnpackedness
  selSourceStrictness :: forall k1 t (f :: k1 -> Type) (a :: k1). t s f a -> SourceStrictness
  selDecidedStrictness :: forall k1 t (f :: k1 -> Type) (a :: k1). t s f a -> DecidedStrictness

instance (KnownLabel m, Known su, Known ss, Known ds) => Selector ('MetaSel m su ss ds) where
  selName _ = label @m
  selSourceUnpackedness _ = known @_ @su
  selSourceStrictness _ = known @_ @ss
  selDecidedStrictness _ = known @_ @ds

-- | Types that can be seen as sums and products.
class Generic a where
  type Rep a :: Type -> Type
  from :: a -> Rep a x
  to :: Rep a x -> a

-- | Type constructors that can be seen as sums and products, with their parameter marked.
class Generic1 (f :: k -> Type) where
  type Rep1 f :: k -> Type
  from1 :: f a -> Rep1 f a
  to1 :: Rep1 f a -> f a

-- | A type whose instances come from its representation, for @deriving via@.
newtype Generically a = Generically a

instance (Generic a, Semigroup (Rep a ())) => Semigroup (Generically a) where
  Generically a <> Generically b = Generically (to (from a <> from b :: Rep a ()))

instance (Generic a, Monoid (Rep a ())) => Monoid (Generically a) where
  mempty = Generically (to (mempty :: Rep a ()))

-- | A type constructor whose instances come from its representation, for @deriving via@.
newtype Generically1 (f :: k -> Type) (a :: k) = Generically1 (f a)

instance (Generic1 f, Eq (Rep1 f a)) => Eq (Generically1 f a) where
  Generically1 a == Generically1 b = from1 a == from1 b

instance (Generic1 f, Ord (Rep1 f a)) => Ord (Generically1 f a) where
  compare (Generically1 a) (Generically1 b) = compare (from1 a) (from1 b)

instance (Generic1 f, Functor (Rep1 f)) => Functor (Generically1 f) where
  fmap f (Generically1 a) = Generically1 (to1 (fmap f (from1 a)))

instance (Generic1 f, Applicative (Rep1 f)) => Applicative (Generically1 f) where
  pure x = Generically1 (to1 (pure x))
  Generically1 f <*> Generically1 a = Generically1 (to1 (from1 f <*> from1 a))

instance (Generic1 f, Alternative (Rep1 f)) => Alternative (Generically1 f) where
  empty = Generically1 (to1 empty)
  Generically1 a <|> Generically1 b = Generically1 (to1 (from1 a <|> from1 b))

deriving stock instance Generic Void
deriving stock instance Generic Bool
deriving stock instance Generic Ordering
deriving stock instance Generic All
deriving stock instance Generic Any
deriving stock instance Generic Fixity
deriving stock instance Generic Associativity
deriving stock instance Generic SourceUnpackedness
deriving stock instance Generic SourceStrictness
deriving stock instance Generic DecidedStrictness
deriving stock instance Generic ()
deriving stock instance Generic (Endo a)
deriving stock instance Generic ([] a)
deriving stock instance Generic (NonEmpty a)
deriving stock instance Generic (Maybe a)
deriving stock instance Generic (Either a b)
deriving stock instance Generic (Proxy a)
deriving stock instance Generic (Identity a)
deriving stock instance Generic (Const a b)
deriving stock instance Generic (ZipList a)
deriving stock instance Generic (Down a)
deriving stock instance Generic (Complex a)
deriving stock instance Generic (Solo a)
deriving stock instance Generic (Dual a)
deriving stock instance Generic (Sum a)
deriving stock instance Generic (Product a)
deriving stock instance Generic (First a)
deriving stock instance Generic (Last a)
deriving stock instance Generic (Alt f a)
deriving stock instance Generic (Ap f a)
deriving stock instance Generic (Semigroup.Min a)
deriving stock instance Generic (Semigroup.Max a)
deriving stock instance Generic (Semigroup.First a)
deriving stock instance Generic (Semigroup.Last a)
deriving stock instance Generic (V1 p)
deriving stock instance Generic (U1 p)
deriving stock instance Generic (Par1 p)
deriving stock instance Generic (Rec1 f p)
deriving stock instance Generic (K1 i c p)
deriving stock instance Generic (M1 i c f p)
deriving stock instance Generic ((:+:) f g p)
deriving stock instance Generic ((:*:) f g p)
deriving stock instance Generic ((:.:) f g p)
deriving stock instance Generic ((,) a b)
deriving stock instance Generic ((,,) a b c)
deriving stock instance Generic ((,,,) a b c d)
deriving stock instance Generic ((,,,,) a b c d e)
deriving stock instance Generic ((,,,,,) a b c d e f)
deriving stock instance Generic ((,,,,,,) a b c d e f g)
deriving stock instance Generic ((,,,,,,,) a b c d e f g h)
deriving stock instance Generic ((,,,,,,,,) a b c d e f g h i)
deriving stock instance Generic ((,,,,,,,,,) a b c d e f g h i j)
deriving stock instance Generic ((,,,,,,,,,,) a b c d e f g h i j k)
deriving stock instance Generic ((,,,,,,,,,,,) a b c d e f g h i j k l)
deriving stock instance Generic ((,,,,,,,,,,,,) a b c d e f g h i j k l m)
deriving stock instance Generic ((,,,,,,,,,,,,,) a b c d e f g h i j k l m n)
deriving stock instance Generic ((,,,,,,,,,,,,,,) a b c d e f g h i j k l m n o)
deriving stock instance Generic (URec (Ptr ()) p)
deriving stock instance Generic (URec Char p)
deriving stock instance Generic (URec Double p)
deriving stock instance Generic (URec Float p)
deriving stock instance Generic (URec Int p)
deriving stock instance Generic (URec Word p)

deriving stock instance Generic1 []
deriving stock instance Generic1 NonEmpty
deriving stock instance Generic1 Maybe
deriving stock instance Generic1 (Either a)
deriving stock instance Generic1 Proxy
deriving stock instance Generic1 Identity
deriving stock instance Generic1 (Const a)
deriving stock instance Generic1 ZipList
deriving stock instance Generic1 Down
deriving stock instance Generic1 Complex
deriving stock instance Generic1 Solo
deriving stock instance Generic1 Dual
deriving stock instance Generic1 Sum
deriving stock instance Generic1 Product
deriving stock instance Generic1 First
deriving stock instance Generic1 Last
deriving stock instance Generic1 (Alt f)
deriving stock instance Generic1 (Ap f)
deriving stock instance Generic1 Semigroup.Min
deriving stock instance Generic1 Semigroup.Max
deriving stock instance Generic1 Semigroup.First
deriving stock instance Generic1 Semigroup.Last
deriving stock instance Generic1 V1
deriving stock instance Generic1 U1
deriving stock instance Generic1 Par1
deriving stock instance Generic1 (Rec1 f)
deriving stock instance Generic1 (K1 i c)
deriving stock instance Generic1 (M1 i c f)
deriving stock instance Generic1 ((:+:) f g)
deriving stock instance Generic1 ((:*:) f g)
deriving stock instance Generic1 ((:.:) f g)
deriving stock instance Generic1 ((,) a)
deriving stock instance Generic1 ((,,) a b)
deriving stock instance Generic1 ((,,,) a b c)
deriving stock instance Generic1 ((,,,,) a b c d)
deriving stock instance Generic1 ((,,,,,) a b c d e)
deriving stock instance Generic1 ((,,,,,,) a b c d e f)
deriving stock instance Generic1 ((,,,,,,,) a b c d e f g)
deriving stock instance Generic1 ((,,,,,,,,) a b c d e f g h)
deriving stock instance Generic1 ((,,,,,,,,,) a b c d e f g h i)
deriving stock instance Generic1 ((,,,,,,,,,,) a b c d e f g h i j)
deriving stock instance Generic1 ((,,,,,,,,,,,) a b c d e f g h i j k)
deriving stock instance Generic1 ((,,,,,,,,,,,,) a b c d e f g h i j k l)
deriving stock instance Generic1 ((,,,,,,,,,,,,,) a b c d e f g h i j k l m)
deriving stock instance Generic1 ((,,,,,,,,,,,,,,) a b c d e f g h i j k l m n)

deriving stock instance Generic (Semigroup.Arg a b)
deriving stock instance Generic (Semigroup.WrappedMonoid m)
deriving stock instance Generic (WrappedArrow a b c)
deriving stock instance Generic (WrappedMonad m a)
deriving stock instance Generic (Kleisli m a b)
deriving stock instance Generic GeneralCategory
deriving stock instance Generic Fingerprint
deriving stock instance Generic SrcLoc
deriving stock instance Generic ExitCode
deriving stock instance Generic1 (Semigroup.Arg a)
deriving stock instance Generic1 Semigroup.WrappedMonoid
deriving stock instance Generic1 (WrappedArrow a b)
deriving stock instance Generic1 (WrappedMonad m)
deriving stock instance Generic1 (Kleisli m a)

instance MonadPlus U1

instance (MonadPlus f, MonadPlus g) => MonadPlus (f :*: g)

instance MonadFix Par1 where
  mfix f = Par1 (fix (unPar1 . f))

instance MonadFix f => MonadFix (Rec1 f) where
  mfix f = Rec1 (mfix (unRec1 . f))

instance MonadFix f => MonadFix (M1 i c f) where
  mfix f = M1 (mfix (unM1 . f))

instance (MonadFix f, MonadFix g) => MonadFix (f :*: g) where
  mfix f = mfix (\x -> case f x of a :*: _ -> a) :*: mfix (\x -> case f x of _ :*: b -> b)

instance MonadZip U1 where
  mzipWith _ _ _ = U1

instance MonadZip Par1 where
  mzipWith = liftA2

instance MonadZip f => MonadZip (Rec1 f) where
  mzipWith f (Rec1 x) (Rec1 y) = Rec1 (mzipWith f x y)

instance MonadZip f => MonadZip (M1 i c f) where
  mzipWith f (M1 x) (M1 y) = M1 (mzipWith f x y)

instance (MonadZip f, MonadZip g) => MonadZip (f :*: g) where
  mzipWith f (a :*: b) (c :*: d) = mzipWith f a c :*: mzipWith f b d
