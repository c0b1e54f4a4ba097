{-# LANGUAGE MagicHash, UnboxedTuples, Unsafe #-}

-- | Building representations of types by hand. A wrong one makes 'Data.Typeable.cast' unsafe.
module Type.Reflection.Unsafe
  ( TypeRep, mkTrApp, mkTrCon, typeRepFingerprint, someTypeRepFingerprint, KindRep (..), TypeLitSort (..)
  , TyCon, mkTyCon, tyConKindRep, tyConKindArgs, tyConFingerprint
  ) where

import Data.Typeable.Internal
import GHC.Base
import GHC.Fingerprint.Type
import GHC.Word

-- | What identifies a type.
typeRepFingerprint :: TypeRep a -> Fingerprint
typeRepFingerprint rep = case fingerprintWords rep of
  (# high, low #) -> Fingerprint (W64# (wordToWord64# high)) (W64# (wordToWord64# low))

-- | What identifies some type.
someTypeRepFingerprint :: SomeTypeRep -> Fingerprint
someTypeRepFingerprint (SomeTypeRep rep) = typeRepFingerprint rep

-- | What identifies a type constructor.
tyConFingerprint :: TyCon -> Fingerprint
tyConFingerprint (TyCon high low _ _ _ _) = Fingerprint (W64# high) (W64# low)
