-- | Environment variables whose values may be empty.
module System.Environment.Blank
  ( getArgs, getProgName, withArgs, withProgName, getEnvironment, getExecutablePath
  , getEnv, getEnvDefault, setEnv, unsetEnv
  ) where

import Control.Monad
import Data.Maybe
import GHC.IO.Encoding.Internal
import GHC.IO.System
import Prelude
import System.Environment hiding (getEnv, setEnv)
import System.IO.Error

-- | The value of a variable, if it is set.
getEnv :: String -> IO (Maybe String)
getEnv = lookupEnv

-- | The value of a variable, or the second string if it is not set.
getEnvDefault :: String -> String -> IO String
getEnvDefault name fallback = fromMaybe fallback <$> lookupEnv name

-- | Sets a variable. The flag says whether to replace a value that it has.
setEnv :: String -> String -> Bool -> IO ()
setEnv name value overwrite = do
  old <- lookupEnv name
  when (overwrite || isNothing old) $ void $ modifyIOError (`ioeSetLocation` "setEnv") $ checked $
    withEncoded name $ \key _ -> withEncoded value $ \text _ -> osSetEnv key text
