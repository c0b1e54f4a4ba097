{-# LANGUAGE MagicHash, UnboxedTuples, Unsafe #-}

-- | The 'IO' monad: exceptions, masking, and the ways in and out of it.
module GHC.IO
  ( IO (..), unIO, failIO, FilePath, stToIO, ioToST, unsafeIOToST, unsafeSTToIO
  , unsafePerformIO, unsafeDupablePerformIO, unsafeInterleaveIO, unsafeDupableInterleaveIO, noDuplicate
  , throwIO, catch, catchException, catchAny, evaluate, onException, bracket, finally
  , MaskingState (..), getMaskingState, mask, mask_, uninterruptibleMask, uninterruptibleMask_
  , unsafeUnmask, interruptible
  ) where

import GHC.Base
import GHC.Exception
import GHC.ST
import GHC.Show

-- | The name of a file.
type FilePath = String

-- | A computation on the real world's state, as an action.
stToIO :: ST RealWorld a -> IO a
stToIO (ST action) = IO action

-- | The inverse of 'stToIO'.
ioToST :: IO a -> ST RealWorld a
ioToST (IO action) = ST action

-- | Does I/O inside any 'ST' computation.
unsafeIOToST :: IO a -> ST s a
unsafeIOToST (IO action) = ST (unsafeCoerce# action)

-- | Uses any 'ST' state from 'IO'.
unsafeSTToIO :: ST s a -> IO a
unsafeSTToIO (ST action) = IO (unsafeCoerce# action)

-- | Runs an action when its result is needed. Two threads may both run the dupable one.
unsafePerformIO, unsafeDupablePerformIO :: IO a -> a
unsafePerformIO action = unsafeDupablePerformIO (noDuplicate >> action)
-- 'lazy' keeps the result from being evaluated before the effects that come first.
unsafeDupablePerformIO (IO action) = case runRW# action of (# _, x #) -> lazy x

-- | Puts off an action until its result is needed. Two threads may both run the dupable one.
unsafeInterleaveIO, unsafeDupableInterleaveIO :: IO a -> IO a
unsafeInterleaveIO action = stToIO (unsafeInterleaveST (ioToST action))
unsafeDupableInterleaveIO action = stToIO (unsafeDupableInterleaveST (ioToST action))

-- | Makes sure that no other thread is evaluating the thunks that this one is.
noDuplicate :: IO ()
noDuplicate = IO (\s -> case noDuplicate# s of s1 -> (# s1, () #))

-- | Raises an exception in its place among effects.
throwIO :: Exception e => e -> IO a
throwIO e = IO (\s -> raiseIO# (toException e) s)

-- | Handles exceptions of one type. 'catchException' evaluates the action outside the handler's reach.
catch, catchException :: Exception e => IO a -> (e -> IO a) -> IO a
catch action handler = IO (\s -> catch# (\s1 -> unIO (lazy action) s1) recover s)
  where
    recover exception s = case fromException exception of
      Just e -> unIO (handler e) s
      Nothing -> raiseIO# exception s
catchException !action handler = catch action handler

-- | Handles every exception.
catchAny :: IO a -> (forall e. Exception e => e -> IO a) -> IO a
catchAny !action handler = action `catch` \(SomeException e) -> handler e

-- | Evaluates a value in its place among effects.
evaluate :: a -> IO a
evaluate x = IO (\s -> seq# x s)

-- | Runs the second action if the first raises an exception, and then raises that again.
onException :: IO a -> IO b -> IO a
onException action cleanup = action `catch` \e -> cleanup >> throwIO (e :: SomeException)

-- | Acquires a resource, uses it, and releases it whatever happens.
bracket :: IO a -> (a -> IO b) -> (a -> IO c) -> IO c
bracket acquire release use = mask $ \restore -> do
  resource <- acquire
  result <- restore (use resource) `onException` release resource
  result <$ release resource

-- | Runs the second action after the first, whatever happens.
finally :: IO a -> IO b -> IO a
finally action cleanup = mask (\restore -> (restore action `onException` cleanup) <* cleanup)

-- | Whether a thread receives asynchronous exceptions: always, only when it blocks, or never.
data MaskingState = Unmasked | MaskedInterruptible | MaskedUninterruptible
  deriving (Eq, Show)

-- | The masking state of this thread.
getMaskingState :: IO MaskingState
getMaskingState = IO $ \s -> case getMaskingState# s of
  (# s1, 0# #) -> (# s1, Unmasked #)
  (# s1, 1# #) -> (# s1, MaskedUninterruptible #)
  (# s1, _ #) -> (# s1, MaskedInterruptible #)

withMaskingState :: MaskingState -> IO a -> IO a
withMaskingState state (IO action) = IO $ \s -> case state of
  Unmasked -> unmaskAsyncExceptions# action s
  MaskedInterruptible -> maskAsyncExceptions# action s
  MaskedUninterruptible -> maskUninterruptible# action s

-- | Runs an action masked, and gives it a function that restores the state from before.
mask, uninterruptibleMask :: ((forall a. IO a -> IO a) -> IO b) -> IO b
mask use = do
  outer <- getMaskingState
  case outer of
    Unmasked -> withMaskingState MaskedInterruptible (use unsafeUnmask)
    _ -> use (withMaskingState outer)
uninterruptibleMask use = do
  outer <- getMaskingState
  withMaskingState MaskedUninterruptible (use (withMaskingState outer))

-- | Runs the whole of an action masked.
mask_, uninterruptibleMask_ :: IO a -> IO a
mask_ action = mask (\_ -> action)
uninterruptibleMask_ = withMaskingState MaskedUninterruptible

-- | Runs an action unmasked.
unsafeUnmask :: IO a -> IO a
unsafeUnmask = withMaskingState Unmasked

-- | Runs an action unmasked, unless this thread is masked uninterruptibly.
interruptible :: IO a -> IO a
interruptible action = getMaskingState >>= \state ->
  if state == MaskedInterruptible then unsafeUnmask action else action
