-- | Turning the results of C functions into errors.
module Foreign.Marshal.Error (throwIf, throwIf_, throwIfNeg, throwIfNeg_, throwIfNull, void) where

import GHC.Ptr
import Prelude

-- | Raises a user error that describes a result, if that shows failure.
throwIf :: (a -> Bool) -> (a -> String) -> IO a -> IO a
throwIf failed describe call = call >>= \result -> if failed result then fail (describe result) else pure result

-- | 'throwIf' without the result.
throwIf_ :: (a -> Bool) -> (a -> String) -> IO a -> IO ()
throwIf_ failed describe = void . throwIf failed describe

-- | For a call that fails with a negative number.
throwIfNeg :: (Ord a, Num a) => (a -> String) -> IO a -> IO a
throwIfNeg = throwIf (< 0)

-- | 'throwIfNeg' without the result.
throwIfNeg_ :: (Ord a, Num a) => (a -> String) -> IO a -> IO ()
throwIfNeg_ = throwIf_ (< 0)

-- | For a call that fails with a null pointer.
throwIfNull :: String -> IO (Ptr a) -> IO (Ptr a)
throwIfNull = throwIf (== nullPtr) . const

-- | Discards the result.
void :: IO a -> IO ()
void action = () <$ action
