-- | Haskell actions as functions that JavaScript can call.
module GHC.JS.Foreign.Callback
  ( Callback (..), OnBlocked (..), releaseCallback
  , asyncCallback, asyncCallback1, asyncCallback2, asyncCallback3
  , syncCallback, syncCallback1, syncCallback2, syncCallback3
  , syncCallback', syncCallback1', syncCallback2', syncCallback3'
  ) where

import GHC.JS.Prim
import GHC.Stable
import Prelude

-- | A function that lasts until it is released. Foreign imports take it as they do a 'JSVal'.
newtype Callback a = Callback JSVal

-- | What becomes of a synchronous callback that has to wait.
data OnBlocked
  = ContinueAsync   -- ^ The call returns, and the action goes on later.
  | ThrowWouldBlock -- ^ The call throws an error.
  deriving (Eq, Show, Enum)

-- | Takes the number of arguments, and 0 for an asynchronous call, 1 or 2 for an 'OnBlocked', or 3 for a result.
foreign import ccall unsafe "rhc_js_callback" makeCallback :: Int -> Int -> StablePtr a -> IO JSVal
foreign import ccall unsafe "rhc_js_release" release :: JSVal -> IO ()

callback :: Int -> Int -> a -> IO (Callback a)
callback count manner action = newStablePtr action >>= fmap Callback . makeCallback count manner

-- | Lets the action be collected. Calling it afterwards throws an error.
releaseCallback :: Callback a -> IO ()
releaseCallback (Callback function) = release function

-- | Each call starts a thread, and returns at once.
asyncCallback :: IO () -> IO (Callback (IO ()))
asyncCallback = callback 0 0

-- | 'asyncCallback', with one argument.
asyncCallback1 :: (JSVal -> IO ()) -> IO (Callback (JSVal -> IO ()))
asyncCallback1 = callback 1 0

-- | 'asyncCallback', with two arguments.
asyncCallback2 :: (JSVal -> JSVal -> IO ()) -> IO (Callback (JSVal -> JSVal -> IO ()))
asyncCallback2 = callback 2 0

-- | 'asyncCallback', with three arguments.
asyncCallback3 :: (JSVal -> JSVal -> JSVal -> IO ()) -> IO (Callback (JSVal -> JSVal -> JSVal -> IO ()))
asyncCallback3 = callback 3 0

-- | Each call runs the action before it returns.
syncCallback :: OnBlocked -> IO () -> IO (Callback (IO ()))
syncCallback onBlocked = callback 0 (1 + fromEnum onBlocked)

-- | 'syncCallback', with one argument.
syncCallback1 :: OnBlocked -> (JSVal -> IO ()) -> IO (Callback (JSVal -> IO ()))
syncCallback1 onBlocked = callback 1 (1 + fromEnum onBlocked)

-- | 'syncCallback', with two arguments.
syncCallback2 :: OnBlocked -> (JSVal -> JSVal -> IO ()) -> IO (Callback (JSVal -> JSVal -> IO ()))
syncCallback2 onBlocked = callback 2 (1 + fromEnum onBlocked)

-- | 'syncCallback', with three arguments.
syncCallback3 :: OnBlocked -> (JSVal -> JSVal -> JSVal -> IO ()) -> IO (Callback (JSVal -> JSVal -> JSVal -> IO ()))
syncCallback3 onBlocked = callback 3 (1 + fromEnum onBlocked)

-- | Each call runs the action, and returns its result. It throws an error if the action has to wait.
syncCallback' :: IO JSVal -> IO (Callback (IO JSVal))
syncCallback' action = callback 0 3 (evaluated action)

-- | 'syncCallback'', with one argument.
syncCallback1' :: (JSVal -> IO JSVal) -> IO (Callback (JSVal -> IO JSVal))
syncCallback1' action = callback 1 3 (evaluated . action)

-- | 'syncCallback'', with two arguments.
syncCallback2' :: (JSVal -> JSVal -> IO JSVal) -> IO (Callback (JSVal -> JSVal -> IO JSVal))
syncCallback2' action = callback 2 3 (\a -> evaluated . action a)

-- | 'syncCallback'', with three arguments.
syncCallback3' :: (JSVal -> JSVal -> JSVal -> IO JSVal) -> IO (Callback (JSVal -> JSVal -> JSVal -> IO JSVal))
syncCallback3' action = callback 3 3 (\a b -> evaluated . action a b)

evaluated :: IO a -> IO a
evaluated action = action >>= (pure $!)
