{-# LANGUAGE CPP #-}
-- The macro for the full version is a string, and agrees with System.Info.
import Data.Version (showVersion)
import System.Info (fullCompilerVersion)

main :: IO ()
main = print (__GLASGOW_HASKELL_FULL_VERSION__, showVersion fullCompilerVersion)
