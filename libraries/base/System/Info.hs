{-# LANGUAGE MagicHash #-}
-- | The platform, and the compiler that programs should take themselves to be built by.
module System.Info (os, arch, compilerName, compilerVersion, fullCompilerVersion) where

import Data.Version
import GHC.Base (unpackCString#)
import GHC.Ptr (Ptr (..))
import Prelude

foreign import ccall unsafe "rhc_os_architecture" osArchitecture :: Ptr ()

-- | The operating system, the processor, and the compiler whose language and libraries these are.
os, arch, compilerName :: String
os = if arch == "javascript" then "ghcjs" else "linux"
arch = case osArchitecture of Ptr name -> unpackCString# name
compilerName = "ghc"

-- | That compiler's version, without and with its patch level.
compilerVersion, fullCompilerVersion :: Version
compilerVersion = makeVersion [9, 6]
fullCompilerVersion = makeVersion [9, 6, 6]
