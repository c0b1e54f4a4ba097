{-# LANGUAGE Unsafe #-}

-- | Paths as the operating system has them.
module System.OsPath.Types
  (OsPath, PlatformPath, PosixPath, WindowsPath, OsString, OsChar, PosixString, PosixChar, WindowsString, WindowsChar) where

import System.OsString.Internal.Types

-- | A path of whichever platform this is.
type OsPath = OsString

-- | A path of this platform.
type PlatformPath = PosixPath

-- | A POSIX path.
type PosixPath = PosixString

-- | A Windows path.
type WindowsPath = WindowsString
