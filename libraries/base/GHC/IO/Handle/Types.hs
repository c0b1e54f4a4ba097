-- | What a handle is made of.
module GHC.IO.Handle.Types
  ( Handle (..), Handle__ (..), HandleType (..), IOMode (..), BufferMode (..), SeekMode (..)
  , Newline (..), NewlineMode (..), nativeNewline, nativeNewlineMode, noNewlineTranslation, universalNewlineMode
  , FD (..), haDescriptor, showHandle
  ) where

import Foreign.C.Int (CInt)
import GHC.Base
import GHC.Enum
import GHC.Finalizers
import GHC.IO (FilePath)
import GHC.IO.Buffer
import GHC.IO.Encoding.Scheme (Codec)
import GHC.IO.Encoding.Types
import GHC.IORef
import GHC.Ix
import GHC.MVar
import GHC.Read
import GHC.Real
import GHC.Show

-- | An open file or stream, with its name. Whoever has taken the state holds the lock.
data Handle = FileHandle FilePath !(MVar Handle__)

-- | The state of a handle. At most one of its two buffers holds bytes.
data Handle__ = Handle__
  { haDevice :: {-# UNPACK #-} !FD
  , haType :: !HandleType
  , haInput :: !Buffer
  , haOutput :: !Buffer
  , haSpare :: !(IORef (Maybe Buffer))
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

-- | A file descriptor, and whether it is known to be in non-blocking mode.
data FD = FD {fdFD :: !CInt, fdIsNonBlocking :: !Int}

instance Show FD where
  showsPrec context = showsPrec context . fdFD

-- | The descriptor of a handle, as the functions of "GHC.IO.System" take it.
haDescriptor :: Handle__ -> Int
haDescriptor = fromIntegral . fdFD . haDevice

-- | What a handle may be used for. A semi-closed one is being read lazily.
data HandleType = ClosedHandle | SemiClosedHandle | ReadHandle | WriteHandle | AppendHandle | ReadWriteHandle
  deriving (Eq)

instance Eq Handle where
  FileHandle _ a == FileHandle _ b = a == b

instance Show Handle where
  showsPrec _ (FileHandle name _) = showHandle name

-- | How a handle with a name is shown.
showHandle :: FilePath -> ShowS
showHandle name@('<' : _) = showString name
showHandle name = showString "{handle: " . showString name . showChar '}'

-- | What a file is opened for.
data IOMode = ReadMode | WriteMode | AppendMode | ReadWriteMode
  deriving (Eq, Ord, Ix, Enum, Read, Show)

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
