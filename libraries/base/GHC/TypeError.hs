{-# LANGUAGE DataKinds, TypeFamilies #-}

-- | Type errors in the programmer's own words.
module GHC.TypeError (ErrorMessage (..), TypeError, Assert) where

import GHC.Base

infixl 5 :$$:
infixl 6 :<>:

-- | A message: text, a type, two parts side by side, or two lines.
data ErrorMessage = Text Symbol | forall t. ShowType t | ErrorMessage :<>: ErrorMessage | ErrorMessage :$$: ErrorMessage

-- | A type that is reported, with its message, if the checker ever needs it.
type family TypeError (a :: ErrorMessage) :: b where {}

-- | Holds if the condition does, and otherwise is the given error.
type Assert :: Bool -> Constraint -> Constraint
type family Assert check errMsg where
  Assert 'True _ = ()
  Assert _ errMsg = errMsg
