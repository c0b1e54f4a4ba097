{-# LANGUAGE GADTs #-}

-- | Values whose types are checked at run time.
module Data.Dynamic (Dynamic (..), toDyn, fromDyn, fromDynamic, dynApply, dynApp, dynTypeRep, Typeable) where

import Data.Maybe
import GHC.Base
import GHC.Exception
import GHC.Show
import Type.Reflection

-- | A value together with its type.
data Dynamic where
  Dynamic :: forall a. TypeRep a -> a -> Dynamic

instance Show Dynamic where
  showsPrec _ (Dynamic rep _) = showString "<<" . shows rep . showString ">>"

instance Exception Dynamic

-- | Packs a value with its type.
toDyn :: Typeable a => a -> Dynamic
toDyn = Dynamic typeRep

-- | The value if it has the type of the default, and otherwise the default.
fromDyn :: Typeable a => Dynamic -> a -> a
fromDyn dynamic fallback = fromMaybe fallback (fromDynamic dynamic)

-- | The value, if it has the type that is wanted.
fromDynamic :: forall a. Typeable a => Dynamic -> Maybe a
fromDynamic (Dynamic rep value) = case eqTypeRep rep (typeRep @a) of
  Just HRefl -> Just value
  Nothing -> Nothing

-- | Applies a function, if the types fit.
dynApply :: Dynamic -> Dynamic -> Maybe Dynamic
dynApply (Dynamic (Fun parameter result) function) (Dynamic rep argument)
  | Just HRefl <- eqTypeRep parameter rep
  , Just HRefl <- eqTypeRep (typeRep @Type) (typeRepKind result) =
      Just (Dynamic result (function argument))
dynApply _ _ = Nothing

-- | Applies a function, and fails if the types do not fit.
dynApp :: Dynamic -> Dynamic -> Dynamic
dynApp function argument = fromMaybe (errorWithoutStackTrace message) (dynApply function argument)
  where
    message = "Type error in dynamic application.\nCan't apply function " ++ show function ++ " to argument " ++ show argument

-- | The type of the value.
dynTypeRep :: Dynamic -> SomeTypeRep
dynTypeRep (Dynamic rep _) = SomeTypeRep rep
