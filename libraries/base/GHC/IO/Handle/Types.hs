-- | What a handle is made of.
module GHC.IO.Handle.Types
  ( Handle (..), Handle__ (..), HandleType (..), IOMode (..), BufferMode (..), SeekMode (..)
  , Newline (..), NewlineMode (..), nativeNewline, nativeNewlineMode, noNewlineTranslation, universalNewlineMode
  , haDescriptor, handleName, handleType, showHandle
  ) where

import GHC.Base
import GHC.Enum
import GHC.Finalizers
import GHC.IO (FilePath)
import GHC.IO.Encoding.Internal
import GHC.IO.Encoding.Scheme (Codec)
import GHC.IO.FD.Type
import GHC.IO.Handle.Queue
import GHC.IORef
import GHC.Ix
import GHC.MVar
import GHC.Read
import GHC.Real
import GHC.Show

-- | An open file or stream, with its name. Whoever has taken the state holds the lock.
data Handle
  = FileHandle FilePath !(MVar Handle__)
  | -- | A stream with a state for reading and one for writing, so that a thread that waits for input holds up no other.
    DuplexHandle FilePath !(MVar Handle__) !(MVar Handle__)

-- | What a handle is called in errors.
handleName :: Handle -> FilePath
handleName (FileHandle name _) = name
handleName (DuplexHandle name _ _) = name

-- | The state of a handle. At most one of its two buffers holds bytes.
data Handle__ = Handle__
  { haDevice :: {-# UNPACK #-} !FD
  -- ^ The descriptor is -1 for a device that a program defines.
  , haOperations :: !Operations
  , haOtherSide :: !(Maybe (MVar Handle__))
  -- ^ In the reading side of a duplex handle: the writing side, which closes the device.
  , haType :: !HandleType
  , haInput :: !Queue
  , haOutput :: !Queue
  , haSpare :: !(IORef (Maybe Queue))
  -- ^ Where a string is encoded while the lock is free.
  , haCloser :: !(Maybe Finalizers)
  -- ^ Closes a file that is only read, should its handle become garbage.
  , haBufferMode :: !BufferMode
  , haCodec :: !(Maybe TextEncoding)
  -- ^ 'Nothing' in binary mode.
  , haSettled :: !(IORef (Maybe Codec))
  -- ^ The codec in use, once any byte order mark is behind.
  , haInputNL :: !Newline
  , haOutputNL :: !Newline
  }

-- | The descriptor of a handle, as the functions of "GHC.IO.System" take it.
haDescriptor :: Handle__ -> Int
haDescriptor = fromIntegral . fdFD . haDevice

-- | What a handle may be used for. A semi-closed one is being read lazily.
data HandleType = ClosedHandle | SemiClosedHandle | ReadHandle | WriteHandle | AppendHandle | ReadWriteHandle
  deriving (Eq)

instance Eq Handle where
  FileHandle _ a == FileHandle _ b = a == b
  DuplexHandle _ a _ == DuplexHandle _ b _ = a == b
  _ == _ = False

instance Show Handle where
  showsPrec _ = showHandle . handleName

-- | How a handle with a name is shown.
showHandle :: FilePath -> ShowS
showHandle name@('<' : _) = showString name
showHandle name = showString "{handle: " . showString name . showChar '}'

-- | What a file is opened for.
data IOMode = ReadMode | WriteMode | AppendMode | ReadWriteMode
  deriving (Eq, Ord, Ix, Enum, Read, Show)

-- | What a handle that is opened in a mode may be used for.
handleType :: IOMode -> HandleType
handleType ReadMode = ReadHandle
handleType WriteMode = WriteHandle
handleType AppendMode = AppendHandle
handleType ReadWriteMode = ReadWriteHandle

-- | When output is written: at once, at each newline, or when a block is full.
data BufferMode = NoBuffering | LineBuffering | BlockBuffering (Maybe Int)
  deriving (Eq, Ord, Read, Show)

-- | What a position is counted from.
data SeekMode = AbsoluteSeek | RelativeSeek | SeekFromEnd
  deriving (Eq, Ord, Ix, Enum, Read, Show)

-- | How a line ends in a file.
data Newline = LF | CRLF
  deriving (Eq, Ord, Read, Show)

-- | The line endings of input and of output.
data NewlineMode = NewlineMode {inputNL :: Newline, outputNL :: Newline}
  deriving (Eq, Ord, Read, Show)

-- | This system's line ending.
nativeNewline :: Newline
nativeNewline = LF

-- | This system's line endings; none translated; and either kind accepted on input.
nativeNewlineMode, noNewlineTranslation, universalNewlineMode :: NewlineMode
nativeNewlineMode = NewlineMode nativeNewline nativeNewline
noNewlineTranslation = NewlineMode LF LF
universalNewlineMode = NewlineMode CRLF nativeNewline

instance Show HandleType where
  show ClosedHandle = "closed"
  show SemiClosedHandle = "semi-closed"
  show ReadHandle = "readable"
  show WriteHandle = "writable"
  show AppendHandle = "writable (append)"
  show ReadWriteHandle = "read-write"
