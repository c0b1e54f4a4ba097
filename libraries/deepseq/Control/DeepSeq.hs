{-# LANGUAGE DefaultSignatures #-}

-- | Evaluating values completely.
module Control.DeepSeq
  ( NFData (rnf), deepseq, force, ($!!), (<$!!>), rwhnf, NFData1 (liftRnf), rnf1, NFData2 (liftRnf2), rnf2
  ) where

import Control.Applicative (Const (..), ZipList (..))
import Control.Exception (MaskingState)
import Data.Array (Array, bounds, elems)
import Data.Array.Byte
import Data.Complex (Complex)
import Data.Fixed (Fixed)
import Data.Functor.Compose (Compose (..))
import Data.Functor.Identity (Identity)
import Data.Functor.Product qualified as Functor
import Data.Functor.Sum qualified as Functor
import Data.IORef (IORef)
import Data.Int
import Data.List.NonEmpty (NonEmpty)
import Data.Monoid qualified as Monoid
import Data.Ord (Down)
import Data.Proxy (Proxy)
import Data.Ratio (Ratio, denominator, numerator)
import Data.STRef (STRef)
import Data.Semigroup
import Data.Tuple (Solo)
import Data.Type.Equality ((:~:), (:~~:))
import Data.Typeable (TyCon, TypeRep, rnfTyCon, rnfTypeRep)
import Data.Unique (Unique)
import Data.Version (Version (..))
import Data.Void (Void)
import Data.Word
import Foreign.C.Types
import Foreign.Ptr (FunPtr, Ptr)
import GHC.Conc.Sync (ThreadId)
import GHC.Fingerprint.Type (Fingerprint)
import GHC.Generics
import GHC.MVar (MVar)
import GHC.Stack.Types (CallStack, SrcLoc (..), getCallStack)
import Numeric.Natural (Natural)
import Prelude
import System.Exit (ExitCode (..))
import System.Mem.StableName (StableName)

infixr 0 `deepseq`, $!!
infixl 4 <$!!>

-- | Types whose values can be evaluated all through.
class NFData a where
  rnf :: a -> ()
  default rnf :: (Generic a, Fields (Rep a)) => a -> ()
  rnf = rnfFields . from

-- | 'NFData' for a container, given how to evaluate an element.
class NFData1 f where
  liftRnf :: (a -> ()) -> f a -> ()
  default liftRnf :: (Generic1 f, Fields1 (Rep1 f)) => (a -> ()) -> f a -> ()
  liftRnf element = rnfFields1 element . from1

-- | 'NFData1' for two arguments.
class NFData2 p where
  liftRnf2 :: (a -> ()) -> (b -> ()) -> p a b -> ()

-- | Evaluates the first argument completely, and gives the second.
deepseq :: NFData a => a -> b -> b
deepseq x y = rnf x `seq` y

-- | A value that is evaluated completely if at all.
force :: NFData a => a -> a
force x = x `deepseq` x

-- | Application to an argument that is first evaluated completely.
($!!) :: NFData a => (a -> b) -> a -> b
f $!! x = x `deepseq` f x

-- | '<$>' with a result that is evaluated completely.
(<$!!>) :: (Monad m, NFData b) => (a -> b) -> m a -> m b
f <$!!> action = action >>= \x -> return $!! f x

-- | 'rnf' for a type whose values are complete once they are evaluated at all.
rwhnf :: a -> ()
rwhnf x = x `seq` ()

-- | 'rnf' through 'NFData1'.
rnf1 :: (NFData1 f, NFData a) => f a -> ()
rnf1 = liftRnf rnf

-- | 'rnf' through 'NFData2'.
rnf2 :: (NFData2 p, NFData a, NFData b) => p a b -> ()
rnf2 = liftRnf2 rnf rnf

class Fields f where
  rnfFields :: f p -> ()

instance Fields V1 where rnfFields = rwhnf
instance Fields U1 where rnfFields = rwhnf
instance Fields (URec a) where rnfFields = rwhnf
instance NFData a => Fields (K1 i a) where rnfFields = rnf . unK1
instance Fields f => Fields (M1 i c f) where rnfFields = rnfFields . unM1

instance (Fields f, Fields g) => Fields (f :*: g) where
  rnfFields (x :*: y) = rnfFields x `seq` rnfFields y

instance (Fields f, Fields g) => Fields (f :+: g) where
  rnfFields (L1 x) = rnfFields x
  rnfFields (R1 y) = rnfFields y

class Fields1 f where
  rnfFields1 :: (a -> ()) -> f a -> ()

instance Fields1 V1 where rnfFields1 _ = rwhnf
instance Fields1 U1 where rnfFields1 _ = rwhnf
instance Fields1 (URec a) where rnfFields1 _ = rwhnf
instance Fields1 Par1 where rnfFields1 element = element . unPar1
instance NFData a => Fields1 (K1 i a) where rnfFields1 _ = rnf . unK1
instance NFData1 f => Fields1 (Rec1 f) where rnfFields1 element = liftRnf element . unRec1
instance Fields1 f => Fields1 (M1 i c f) where rnfFields1 element = rnfFields1 element . unM1
instance (NFData1 f, Fields1 g) => Fields1 (f :.: g) where rnfFields1 element = liftRnf (rnfFields1 element) . unComp1

instance (Fields1 f, Fields1 g) => Fields1 (f :*: g) where
  rnfFields1 element (x :*: y) = rnfFields1 element x `seq` rnfFields1 element y

instance (Fields1 f, Fields1 g) => Fields1 (f :+: g) where
  rnfFields1 element (L1 x) = rnfFields1 element x
  rnfFields1 element (R1 y) = rnfFields1 element y

-- | 'liftRnf' for a container that is no more than its elements.
everyElement :: Foldable f => (a -> ()) -> f a -> ()
everyElement element = foldr (seq . element) ()

instance NFData () where rnf = rwhnf
instance NFData Bool where rnf = rwhnf
instance NFData Ordering where rnf = rwhnf
instance NFData Char where rnf = rwhnf
instance NFData Int where rnf = rwhnf
instance NFData Int8 where rnf = rwhnf
instance NFData Int16 where rnf = rwhnf
instance NFData Int32 where rnf = rwhnf
instance NFData Int64 where rnf = rwhnf
instance NFData Word where rnf = rwhnf
instance NFData Word8 where rnf = rwhnf
instance NFData Word16 where rnf = rwhnf
instance NFData Word32 where rnf = rwhnf
instance NFData Word64 where rnf = rwhnf
instance NFData Integer where rnf = rwhnf
instance NFData Natural where rnf = rwhnf
instance NFData Float where rnf = rwhnf
instance NFData Double where rnf = rwhnf
instance NFData Void where rnf = rwhnf
instance NFData All where rnf = rwhnf
instance NFData Any where rnf = rwhnf
instance NFData Fingerprint where rnf = rwhnf
instance NFData MaskingState where rnf = rwhnf
instance NFData CChar where rnf = rwhnf
instance NFData CSChar where rnf = rwhnf
instance NFData CUChar where rnf = rwhnf
instance NFData CShort where rnf = rwhnf
instance NFData CUShort where rnf = rwhnf
instance NFData CInt where rnf = rwhnf
instance NFData CUInt where rnf = rwhnf
instance NFData CLong where rnf = rwhnf
instance NFData CULong where rnf = rwhnf
instance NFData CLLong where rnf = rwhnf
instance NFData CULLong where rnf = rwhnf
instance NFData CPtrdiff where rnf = rwhnf
instance NFData CSize where rnf = rwhnf
instance NFData CWchar where rnf = rwhnf
instance NFData CSigAtomic where rnf = rwhnf
instance NFData CBool where rnf = rwhnf
instance NFData CIntPtr where rnf = rwhnf
instance NFData CUIntPtr where rnf = rwhnf
instance NFData CIntMax where rnf = rwhnf
instance NFData CUIntMax where rnf = rwhnf
instance NFData CClock where rnf = rwhnf
instance NFData CTime where rnf = rwhnf
instance NFData CUSeconds where rnf = rwhnf
instance NFData CSUSeconds where rnf = rwhnf
instance NFData CFloat where rnf = rwhnf
instance NFData CDouble where rnf = rwhnf
instance NFData (a -> b) where rnf = rwhnf
instance NFData (a :~: b) where rnf = rwhnf
instance NFData (a :~~: b) where rnf = rwhnf
instance NFData1 ((:~:) a) where liftRnf _ = rwhnf
instance NFData2 (:~:) where liftRnf2 _ _ = rwhnf
instance NFData1 ((:~~:) a) where liftRnf _ = rwhnf
instance NFData2 (:~~:) where liftRnf2 _ _ = rwhnf

instance NFData (Proxy a) where rnf = rwhnf
instance NFData1 Proxy where liftRnf _ = rwhnf
instance NFData (Fixed a) where rnf = rwhnf
instance NFData1 Fixed where liftRnf _ = rwhnf
instance NFData (Ptr a) where rnf = rwhnf
instance NFData1 Ptr where liftRnf _ = rwhnf
instance NFData (FunPtr a) where rnf = rwhnf
instance NFData1 FunPtr where liftRnf _ = rwhnf
instance NFData (IORef a) where rnf = rwhnf
instance NFData1 IORef where liftRnf _ = rwhnf
instance NFData (MVar a) where rnf = rwhnf
instance NFData1 MVar where liftRnf _ = rwhnf
instance NFData (STRef s a) where rnf = rwhnf
instance NFData1 (STRef s) where liftRnf _ = rwhnf
instance NFData2 STRef where liftRnf2 _ _ = rwhnf

instance NFData a => NFData [a] where rnf = rnf1
instance NFData1 [] where liftRnf = everyElement
instance NFData a => NFData (Maybe a) where rnf = rnf1
instance NFData1 Maybe where liftRnf = everyElement
instance NFData a => NFData (NonEmpty a) where rnf = rnf1
instance NFData1 NonEmpty where liftRnf = everyElement
instance NFData a => NFData (Solo a) where rnf = rnf1
instance NFData1 Solo where liftRnf = everyElement
instance NFData a => NFData (Identity a) where rnf = rnf1
instance NFData1 Identity where liftRnf = everyElement
instance NFData a => NFData (Down a) where rnf = rnf1
instance NFData1 Down where liftRnf = everyElement
instance NFData a => NFData (ZipList a) where rnf = rnf1
instance NFData1 ZipList where liftRnf = everyElement
instance NFData a => NFData (Dual a) where rnf = rnf1
instance NFData1 Dual where liftRnf = everyElement
instance NFData a => NFData (Sum a) where rnf = rnf1
instance NFData1 Sum where liftRnf = everyElement
instance NFData a => NFData (Product a) where rnf = rnf1
instance NFData1 Product where liftRnf = everyElement
instance NFData a => NFData (Min a) where rnf = rnf1
instance NFData1 Min where liftRnf = everyElement
instance NFData a => NFData (Max a) where rnf = rnf1
instance NFData1 Max where liftRnf = everyElement
instance NFData a => NFData (First a) where rnf = rnf1
instance NFData1 First where liftRnf = everyElement
instance NFData a => NFData (Last a) where rnf = rnf1
instance NFData1 Last where liftRnf = everyElement
instance NFData a => NFData (Monoid.First a) where rnf = rnf1
instance NFData1 Monoid.First where liftRnf = everyElement
instance NFData a => NFData (Monoid.Last a) where rnf = rnf1
instance NFData1 Monoid.Last where liftRnf = everyElement
instance NFData a => NFData (WrappedMonoid a) where rnf = rnf1
instance NFData1 WrappedMonoid where liftRnf element = element . unwrapMonoid

instance (NFData a, NFData b) => NFData (Either a b) where rnf = rnf2
instance NFData a => NFData1 (Either a) where liftRnf = liftRnf2 rnf
instance (NFData a, NFData b) => NFData (Arg a b) where rnf = rnf2
instance NFData a => NFData1 (Arg a) where liftRnf = liftRnf2 rnf
instance (NFData a, NFData b) => NFData (Array a b) where rnf = rnf2
instance NFData a => NFData1 (Array a) where liftRnf = liftRnf2 rnf
instance (NFData a, NFData b) => NFData (a, b) where rnf = rnf2
instance NFData a => NFData1 ((,) a) where liftRnf = liftRnf2 rnf

instance (NFData a, NFData b, NFData c) =>
  NFData (a, b, c) where rnf = rnf2

instance (NFData a, NFData b) =>
  NFData1 ((,,) a b) where liftRnf = liftRnf2 rnf

instance NFData a => NFData2 ((,,) a) where
  liftRnf2 first second (a, b, c) = rnf a `seq` first b `seq` second c

instance (NFData a, NFData b, NFData c, NFData d) =>
  NFData (a, b, c, d) where rnf = rnf2

instance (NFData a, NFData b, NFData c) =>
  NFData1 ((,,,) a b c) where liftRnf = liftRnf2 rnf

instance (NFData a, NFData b) => NFData2 ((,,,) a b) where
  liftRnf2 first second (a, b, c, d) = rnf a `seq` rnf b `seq` first c `seq` second d

instance (NFData a, NFData b, NFData c, NFData d, NFData e) =>
  NFData (a, b, c, d, e) where rnf = rnf2

instance (NFData a, NFData b, NFData c, NFData d) =>
  NFData1 ((,,,,) a b c d) where liftRnf = liftRnf2 rnf

instance (NFData a, NFData b, NFData c) => NFData2 ((,,,,) a b c) where
  liftRnf2 first second (a, b, c, d, e) = rnf a `seq` rnf b `seq` rnf c `seq` first d `seq` second e

instance (NFData a, NFData b, NFData c, NFData d, NFData e, NFData f) =>
  NFData (a, b, c, d, e, f) where rnf = rnf2

instance (NFData a, NFData b, NFData c, NFData d, NFData e) =>
  NFData1 ((,,,,,) a b c d e) where liftRnf = liftRnf2 rnf

instance (NFData a, NFData b, NFData c, NFData d) => NFData2 ((,,,,,) a b c d) where
  liftRnf2 first second (a, b, c, d, e, f) = rnf a `seq` rnf b `seq` rnf c `seq` rnf d `seq` first e `seq` second f

instance (NFData a, NFData b, NFData c, NFData d, NFData e, NFData f, NFData g) =>
  NFData (a, b, c, d, e, f, g) where rnf = rnf2

instance (NFData a, NFData b, NFData c, NFData d, NFData e, NFData f) =>
  NFData1 ((,,,,,,) a b c d e f) where liftRnf = liftRnf2 rnf

instance (NFData a, NFData b, NFData c, NFData d, NFData e) => NFData2 ((,,,,,,) a b c d e) where
  liftRnf2 first second (a, b, c, d, e, f, g) = rnf a `seq` rnf b `seq` rnf c `seq` rnf d `seq` rnf e `seq` first f `seq` second g

instance (NFData a, NFData b, NFData c, NFData d, NFData e, NFData f, NFData g, NFData h) =>
  NFData (a, b, c, d, e, f, g, h) where rnf = rnf2

instance (NFData a, NFData b, NFData c, NFData d, NFData e, NFData f, NFData g) =>
  NFData1 ((,,,,,,,) a b c d e f g) where liftRnf = liftRnf2 rnf

instance (NFData a, NFData b, NFData c, NFData d, NFData e, NFData f) => NFData2 ((,,,,,,,) a b c d e f) where
  liftRnf2 first second (a, b, c, d, e, f, g, h) = rnf a `seq` rnf b `seq` rnf c `seq` rnf d `seq` rnf e `seq` rnf f `seq` first g `seq` second h

instance (NFData a, NFData b, NFData c, NFData d, NFData e, NFData f, NFData g, NFData h, NFData i) =>
  NFData (a, b, c, d, e, f, g, h, i) where rnf = rnf2

instance (NFData a, NFData b, NFData c, NFData d, NFData e, NFData f, NFData g, NFData h) =>
  NFData1 ((,,,,,,,,) a b c d e f g h) where liftRnf = liftRnf2 rnf

instance (NFData a, NFData b, NFData c, NFData d, NFData e, NFData f, NFData g) => NFData2 ((,,,,,,,,) a b c d e f g) where
  liftRnf2 first second (a, b, c, d, e, f, g, h, i) = rnf a `seq` rnf b `seq` rnf c `seq` rnf d `seq` rnf e `seq` rnf f `seq` rnf g `seq` first h `seq` second i

instance NFData TyCon where rnf = rnfTyCon
instance NFData TypeRep where rnf = rnfTypeRep
instance NFData CallStack where rnf = rnf . getCallStack
instance NFData Version where rnf (Version numbers tags) = rnf (numbers, tags)
instance NFData SrcLoc where rnf (SrcLoc a b c d e f g) = rnf (a, b, c, d, e, f, g)
instance NFData a => NFData (Ratio a) where rnf ratio = rnf (numerator ratio, denominator ratio)
instance NFData1 Ratio where liftRnf f ratio = f (numerator ratio) `seq` f (denominator ratio)
instance NFData a => NFData (Complex a) where rnf = everyElement rnf

instance NFData ExitCode where
  rnf ExitSuccess = ()
  rnf (ExitFailure status) = rnf status

instance NFData2 Either where liftRnf2 = either
instance NFData2 Const where liftRnf2 first _ = first . getConst
instance NFData2 Arg where liftRnf2 first second (Arg a b) = first a `seq` second b
instance NFData2 (,) where liftRnf2 first second (a, b) = first a `seq` second b

instance NFData2 Array where
  liftRnf2 index element array = liftRnf2 index index (bounds array) `seq` liftRnf element (elems array)

instance NFData a => NFData (Const a b) where rnf = rnf . getConst
instance NFData a => NFData1 (Const a) where liftRnf = liftRnf2 rnf

instance (NFData1 f, NFData1 g) => NFData1 (Compose f g) where
  liftRnf element = liftRnf (liftRnf element) . getCompose

instance (NFData1 f, NFData1 g) => NFData1 (Functor.Product f g) where
  liftRnf element (Functor.Pair x y) = liftRnf element x `seq` liftRnf element y

instance (NFData1 f, NFData1 g) => NFData1 (Functor.Sum f g) where
  liftRnf element (Functor.InL x) = liftRnf element x
  liftRnf element (Functor.InR y) = liftRnf element y

instance (NFData1 f, NFData1 g, NFData a) => NFData (Compose f g a) where rnf = rnf1
instance (NFData1 f, NFData1 g, NFData a) => NFData (Functor.Product f g a) where rnf = rnf1
instance (NFData1 f, NFData1 g, NFData a) => NFData (Functor.Sum f g a) where rnf = rnf1

instance NFData ByteArray where rnf = rwhnf

instance NFData (MutableByteArray s) where rnf = rwhnf

instance NFData (StableName a) where rnf = rwhnf
instance NFData1 StableName where liftRnf _ = rwhnf

instance NFData ThreadId where rnf = rwhnf

instance NFData Unique where rnf = rwhnf

instance NFData CFile where rnf = rwhnf

instance NFData CFpos where rnf = rwhnf

instance NFData CJmpBuf where rnf = rwhnf
