-- | Ending the program.
module System.Exit (ExitCode (..), exitWith, exitFailure, exitSuccess, die) where

import GHC.IO (throwIO)
import GHC.IO.Exception
import Prelude
import System.IO

-- | Raises an exit code, which ends the program unless it is caught.
exitWith :: ExitCode -> IO a
exitWith (ExitFailure 0) = ioError (IOError Nothing InvalidArgument "exitWith" "invalid argument" Nothing Nothing)
exitWith code = throwIO code

-- | Exits with status 1, or 0.
exitFailure, exitSuccess :: IO a
exitFailure = exitWith (ExitFailure 1)
exitSuccess = exitWith ExitSuccess

-- | Writes a message to standard error, and exits with status 1.
die :: String -> IO a
die message = hPutStrLn stderr message >> exitFailure
