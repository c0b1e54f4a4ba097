-- | The program's name and arguments.
module GHC.Environment (getFullArgs, commandLine) where

import GHC.Base
import GHC.IO
import GHC.IO.Encoding.Internal
import GHC.IO.System
import GHC.IORef
import GHC.List
import GHC.Num
import GHC.Ptr

wordsFrom :: Int -> IO [String]
wordsFrom index = osArgument index >>= \word ->
  if word == nullPtr then pure [] else liftA2 (:) (decodeCString word) (wordsFrom (index + 1))

-- | The arguments that the process was started with.
getFullArgs :: IO [String]
getFullArgs = wordsFrom 1

-- | The name without its folder, and the arguments, as the program sees them.
commandLine :: IORef (String, [String])
{-# NOINLINE commandLine #-}
commandLine = unsafePerformIO $ wordsFrom 0 >>= \given -> newIORef $ case given of
  path : arguments -> (reverse (takeWhile (/= '/') (reverse path)), arguments)
  [] -> ("", [])
