-- | The program's arguments and environment variables.
module System.Environment
  ( getArgs, getProgName, withArgs, withProgName, getEnv, lookupEnv, setEnv, unsetEnv, getEnvironment
  , getExecutablePath, executablePath
  ) where

import Data.Functor (void)
import Data.OldList (isSuffixOf)
import Foreign.C.Error (throwErrnoIfMinus1)
import Foreign.Marshal.Alloc (allocaBytes)
import Foreign.Storable
import GHC.Environment
import GHC.IO (bracket)
import GHC.IO.Encoding.Internal
import GHC.IO.Exception
import GHC.IO.System
import GHC.IORef
import GHC.Ptr
import GHC.Word (Word8)
import Prelude
import System.IO.Error

-- | The arguments.
getArgs :: IO [String]
getArgs = snd <$> readIORef commandLine

-- | The name of the program, without its folder.
getProgName :: IO String
getProgName = fst <$> readIORef commandLine

withCommandLine :: ((String, [String]) -> (String, [String])) -> IO a -> IO a
withCommandLine change action =
  bracket (readIORef commandLine) (writeIORef commandLine) (\old -> writeIORef commandLine (change old) >> action)

-- | Runs an action with other arguments.
withArgs :: [String] -> IO a -> IO a
withArgs arguments = withCommandLine (\(name, _) -> (name, arguments))

-- | Runs an action with another program name.
withProgName :: String -> IO a -> IO a
withProgName name = withCommandLine (\(_, arguments) -> (name, arguments))

-- | Every variable with its value.
getEnvironment :: IO [(String, String)]
getEnvironment = from 0
  where
    from index = osEnvironment index >>= \entry ->
      if entry == nullPtr
        then pure []
        else liftA2 (:) (fmap (drop 1) . break (== '=') <$> decodeCString entry) (from (index + 1))

-- | The value of a variable, if it is set.
lookupEnv :: String -> IO (Maybe String)
lookupEnv name = lookup name <$> getEnvironment

-- | The value of a variable, which must be set.
getEnv :: String -> IO String
getEnv name = lookupEnv name >>= maybe (ioError missing) pure
  where
    missing = IOError Nothing NoSuchThing "getEnv" "no environment variable" Nothing (Just name)

-- | Sets a variable. An empty value removes it.
setEnv :: String -> String -> IO ()
setEnv name "" = unsetEnv name
setEnv name value = locatedAt "setEnv" $ withEncoded name $ \key _ -> withEncoded value $ \text _ -> osSetEnv key text

-- | Removes a variable.
unsetEnv :: String -> IO ()
unsetEnv name = locatedAt "unsetEnv" (withEncoded name (\key _ -> osUnsetEnv key))

locatedAt :: String -> IO Int -> IO ()
locatedAt operation = void . modifyIOError (`ioeSetLocation` operation) . checked

foreign import ccall unsafe "readlink" readLink :: Ptr Word8 -> Ptr Word8 -> Int -> IO Int

-- | The absolute path of the program's file.
getExecutablePath :: IO FilePath
getExecutablePath = withEncoded "/proc/self/exe" $ \link _ -> allocaBytes (longestPath + 1) $ \path -> do
  size <- throwErrnoIfMinus1 "getExecutablePath" (readLink link path longestPath)
  pokeElemOff path size 0
  decodeCString path
  where longestPath = 4096

-- | A way to ask for that path, which gives 'Nothing' if the file has been removed.
executablePath :: Maybe (IO (Maybe FilePath))
executablePath = Just (present <$> getExecutablePath)
  where present path = if " (deleted)" `isSuffixOf` path then Nothing else Just path
