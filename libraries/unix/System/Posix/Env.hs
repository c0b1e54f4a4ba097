-- | Environment variables.
module System.Posix.Env
  (getEnv, getEnvDefault, getEnvironment, getEnvironmentPrim, setEnvironment, putEnv, setEnv, unsetEnv, clearEnv) where

import Data.Maybe (fromMaybe)
import Foreign.C
import Prelude
import System.Environment (getEnvironment, lookupEnv, unsetEnv)
import System.Posix.Path

foreign import ccall unsafe "setenv" c_setenv :: CString -> CString -> CInt -> IO CInt
foreign import ccall unsafe "clearenv" c_clearenv :: IO CInt

-- | A variable's value, if it is set.
getEnv :: String -> IO (Maybe String)
getEnv = lookupEnv

-- | A variable's value, or else this.
getEnvDefault :: String -> String -> IO String
getEnvDefault name fallback = fromMaybe fallback <$> getEnv name

-- | Every variable, as @name=value@.
getEnvironmentPrim :: IO [String]
getEnvironmentPrim = map (\(name, value) -> name ++ "=" ++ value) <$> getEnvironment

-- | Sets a variable, even to nothing. One that is set already changes only if told 'True'.
setEnv :: String -> String -> Bool -> IO ()
setEnv name value replaces = withFilePath name $ \key -> withFilePath value $ \text ->
  throwErrnoIfMinus1_ "setenv" (c_setenv key text (if replaces then 1 else 0))

-- | Sets a variable from @name=value@.
putEnv :: String -> IO ()
putEnv setting = case break (== '=') setting of
  (name, _ : value) -> setEnv name value True
  (name, _) -> unsetEnv name

-- | Unsets every variable.
clearEnv :: IO ()
clearEnv = throwErrnoIfMinus1_ "clearEnv" c_clearenv

-- | Leaves just these variables.
setEnvironment :: [(String, String)] -> IO ()
setEnvironment variables = clearEnv >> mapM_ (\(name, value) -> setEnv name value True) variables
