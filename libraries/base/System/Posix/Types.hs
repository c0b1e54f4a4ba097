{-# LANGUAGE DerivingStrategies #-}

-- | The types of the POSIX interface.
module System.Posix.Types
  ( Fd (..), CTimer (..), CBlkCnt (..), CBlkSize (..), CCc (..), CClockId (..), CDev (..), CFsBlkCnt (..), CFsFilCnt (..)
  , CGid (..), CId (..), CIno (..), CKey (..), CMode (..), CNfds (..), CNlink (..), COff (..), CPid (..), CRLim (..)
  , CSocklen (..), CSpeed (..), CSsize (..), CTcflag (..), CUid (..), ByteCount, ClockTick, DeviceID, EpochTime
  , FileID, FileMode, FileOffset, GroupID, Limit, LinkCount, ProcessGroupID, ProcessID, UserID
  ) where

import Data.Int
import Data.Word
import Foreign.C.Types
import Foreign.Ptr (Ptr)
import Foreign.Storable
import GHC.Bits
import GHC.Ix
import Prelude

-- | A file descriptor.
newtype Fd = Fd CInt
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @blkcnt_t@.
newtype CBlkCnt = CBlkCnt Int64
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @blksize_t@.
newtype CBlkSize = CBlkSize Int64
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @cc_t@.
newtype CCc = CCc Word8
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @clockid_t@.
newtype CClockId = CClockId Int32
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @dev_t@.
newtype CDev = CDev Word64
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @fsblkcnt_t@.
newtype CFsBlkCnt = CFsBlkCnt Word64
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @fsfilcnt_t@.
newtype CFsFilCnt = CFsFilCnt Word64
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @gid_t@.
newtype CGid = CGid Word32
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @id_t@.
newtype CId = CId Word32
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @ino_t@.
newtype CIno = CIno Word64
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @key_t@.
newtype CKey = CKey Int32
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @mode_t@.
newtype CMode = CMode Word32
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @nfds_t@.
newtype CNfds = CNfds Word64
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @nlink_t@.
newtype CNlink = CNlink Word64
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @off_t@.
newtype COff = COff Int64
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @pid_t@.
newtype CPid = CPid Int32
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @rlim_t@.
newtype CRLim = CRLim Word64
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @socklen_t@.
newtype CSocklen = CSocklen Word32
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @speed_t@.
newtype CSpeed = CSpeed Word32
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @ssize_t@.
newtype CSsize = CSsize Int64
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @tcflag_t@.
newtype CTcflag = CTcflag Word32
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @uid_t@.
newtype CUid = CUid Word32
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @timer_t@.
newtype CTimer = CTimer (Ptr ())
  deriving newtype (Eq, Ord, Show, Storable)

-- | A number of bytes.
type ByteCount = CSize

-- | Processor time.
type ClockTick = CClock

-- | A device.
type DeviceID = CDev

-- | Seconds since 1970.
type EpochTime = CTime

-- | A file on its device.
type FileID = CIno

-- | A file's type and permissions.
type FileMode = CMode

-- | A position in a file.
type FileOffset = COff

-- | A group of users.
type GroupID = CGid

-- | A limit of the system.
type Limit = CLong

-- | How many names a file has.
type LinkCount = CNlink

-- | A group of processes.
type ProcessGroupID = CPid

-- | A process.
type ProcessID = CPid

-- | A user.
type UserID = CUid
