-- | The 'Exception' class and the arithmetic exceptions.
module GHC.Exception.Type
  ( Exception (..), SomeException (..), ArithException (..)
  , divZeroException, overflowException, underflowException, ratioZeroDenomException
  ) where

import Data.Typeable (Typeable, cast)
import GHC.Base
import GHC.Show

-- | The root of the hierarchy: every exception is thrown as one of these.
data SomeException = forall e. Exception e => SomeException e

-- | Types that can be thrown and caught.
class (Typeable e, Show e) => Exception e where
  toException :: e -> SomeException
  toException = SomeException
  fromException :: SomeException -> Maybe e
  fromException (SomeException e) = cast e
  displayException :: e -> String
  displayException = show

instance Show SomeException where
  showsPrec context (SomeException e) = showsPrec context e

instance Exception SomeException where
  toException e = e
  fromException = Just
  displayException (SomeException e) = displayException e

-- | Failures of arithmetic.
data ArithException = Overflow | Underflow | LossOfPrecision | DivideByZero | Denormal | RatioZeroDenominator
  deriving (Eq, Ord)

instance Exception ArithException

instance Show ArithException where
  show Overflow = "arithmetic overflow"
  show Underflow = "arithmetic underflow"
  show LossOfPrecision = "loss of precision"
  show DivideByZero = "divide by zero"
  show Denormal = "denormal"
  show RatioZeroDenominator = "Ratio has zero denominator"

-- | Arithmetic exceptions, ready to raise.
divZeroException, overflowException, underflowException, ratioZeroDenomException :: SomeException
divZeroException = toException DivideByZero
overflowException = toException Overflow
underflowException = toException Underflow
ratioZeroDenomException = toException RatioZeroDenominator

instance Exception Void
