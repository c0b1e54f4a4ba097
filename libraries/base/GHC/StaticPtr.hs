{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | Values that have the same key in every process of one program, so that a key can be sent in their place.
module GHC.StaticPtr
  ( StaticPtr, deRefStaticPtr, StaticKey, staticKey, unsafeLookupStaticPtr, StaticPtrInfo (..), staticPtrInfo
  , staticPtrKeys, IsStatic (..), makeStatic
  ) where

import Data.Typeable (Typeable)
import Foreign
import GHC.Base (Addr#, Int (..), Int#, Word (..), Word#, addrToAny#)
import GHC.CString (unpackCStringUtf8#)
import GHC.Fingerprint.Type
import GHC.Ptr (Ptr (..))
import Prelude

-- | What @static e@ makes.
data StaticPtr a = StaticPtr !StaticKey StaticPtrInfo a

-- | What tells a static pointer from the program's others.
type StaticKey = Fingerprint

-- | Where a static pointer was written. The place is a line and a column.
data StaticPtrInfo = StaticPtrInfo { spInfoUnitId :: String, spInfoModuleName :: String, spInfoSrcLoc :: (Int, Int) }
  deriving (Show)

-- | The types that @static e@ may have.
class IsStatic p where
  fromStaticPtr :: Typeable a => StaticPtr a -> p a

instance IsStatic StaticPtr where
  fromStaticPtr = id

-- | The compiler's way to build one, from the halves of its key, its package, module, line and column.
makeStatic :: Word# -> Word# -> Addr# -> Addr# -> Int# -> Int# -> a -> StaticPtr a
makeStatic high low unit name line column = StaticPtr key info
  where
    key = Fingerprint (fromIntegral (W# high)) (fromIntegral (W# low))
    info = StaticPtrInfo (unpackCStringUtf8# unit) (unpackCStringUtf8# name) (I# line, I# column)

-- | The value.
deRefStaticPtr :: StaticPtr a -> a
deRefStaticPtr (StaticPtr _ _ value) = value

-- | The key.
staticKey :: StaticPtr a -> StaticKey
staticKey (StaticPtr key _ _) = key

-- | Where it was written.
staticPtrInfo :: StaticPtr a -> StaticPtrInfo
staticPtrInfo (StaticPtr _ info _) = info

foreign import ccall unsafe "rhc_find_static_pointer" findClosure :: Word64 -> Word64 -> IO (Ptr ())
foreign import ccall unsafe "rhc_static_keys" copyKeys :: Ptr Word64 -> Int -> IO Int

-- | The static pointer with a key. Nothing checks that it has the type that is asked for.
unsafeLookupStaticPtr :: StaticKey -> IO (Maybe (StaticPtr a))
unsafeLookupStaticPtr (Fingerprint high low) = fmap closureAt (findClosure high low)
  where
    closureAt found@(Ptr address)
      | found == nullPtr = Nothing
      | otherwise = case addrToAny# address of (# pointer #) -> Just pointer

-- | The keys of all the program's static pointers.
staticPtrKeys :: IO [StaticKey]
staticPtrKeys = do
  count <- copyKeys nullPtr 0
  allocaArray (2 * count) $ \halves -> copyKeys halves count >> fmap pair (peekArray (2 * count) halves)
  where
    pair (high : low : rest) = Fingerprint high low : pair rest
    pair _ = []
