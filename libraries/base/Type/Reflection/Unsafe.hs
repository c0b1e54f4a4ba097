{-# LANGUAGE MagicHash, PatternSynonyms, UnboxedTuples, Unsafe, ViewPatterns #-}

-- | Building representations of types by hand. A wrong one makes 'Data.Typeable.cast' unsafe.
module Type.Reflection.Unsafe
  ( TypeRep, mkTrApp, mkTrCon, typeRepFingerprint, someTypeRepFingerprint, KindRep (.., KindRepTypeLit), TypeLitSort (..)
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

-- | A literal in a kind, however its text is stored.
pattern KindRepTypeLit :: TypeLitSort -> String -> KindRep
pattern KindRepTypeLit sort text <- (literalOf -> Just (sort, text))
  where
    KindRepTypeLit = KindRepTypeLitD

{-# COMPLETE KindRepTyConApp, KindRepVar, KindRepApp, KindRepFun, KindRepTYPE, KindRepTypeLit #-}

literalOf :: KindRep -> Maybe (TypeLitSort, String)
literalOf (KindRepTypeLitS sort text) = Just (sort, unpackCStringUtf8# text)
literalOf (KindRepTypeLitD sort text) = Just (sort, text)
literalOf _ = Nothing
