{-# LANGUAGE DerivingStrategies, Unsafe #-}

-- | Strings as the operating system has them.
module System.OsString.Internal.Types
  ( PosixString (..), PosixChar (..), WindowsString (..), WindowsChar (..), PlatformString, PlatformChar
  , OsString (..), OsChar (..)
  ) where

import Control.DeepSeq (NFData)
import Data.ByteString.Short (ShortByteString)
import Data.Word (Word16, Word8)
import GHC.Generics (Generic)
import Language.Haskell.TH.Syntax.Lift (Lift)
import Prelude

-- | Bytes, in no particular encoding.
newtype PosixString = PosixString {getPosixString :: ShortByteString}
  deriving stock Generic
  deriving newtype (Eq, Ord, Show, Semigroup, Monoid, NFData)

-- | One of those bytes.
newtype PosixChar = PosixChar {getPosixChar :: Word8}
  deriving stock Generic
  deriving newtype (Eq, Ord, Show, NFData)

-- | Units of 16 bits, least significant byte first.
newtype WindowsString = WindowsString {getWindowsString :: ShortByteString}
  deriving stock Generic
  deriving newtype (Eq, Ord, Semigroup, Monoid, NFData)

-- | One of those units.
newtype WindowsChar = WindowsChar {getWindowsChar :: Word16}
  deriving stock Generic
  deriving newtype (Eq, Ord, Show, NFData)

-- | This platform's strings.
type PlatformString = PosixString

-- | This platform's characters.
type PlatformChar = PosixChar

-- | A string of whichever platform this is.
newtype OsString = OsString {getOsString :: PlatformString}
  deriving stock Generic
  deriving newtype (Eq, Ord, Show, Semigroup, Monoid, NFData)

-- | A character of whichever platform this is.
newtype OsChar = OsChar {getOsChar :: PlatformChar}
  deriving stock Generic
  deriving newtype (Eq, Ord, Show, NFData)

deriving stock instance Lift PosixString
deriving stock instance Lift WindowsString
deriving stock instance Lift OsString
