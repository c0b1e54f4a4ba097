{-# LANGUAGE MagicHash, UnboxedTuples, Unsafe #-}

-- | The functions through which the libraries reach the operating system. One that can fail gives
-- the negated error number, and none is interrupted by a signal. Those that wait let other threads run.
module GHC.IO.System
  ( checked, errnoError, failure, undecodable, unencodable, withPath, osDuplicate, osWriteSome
  , osOpen, osClose, osCloseAddress, collect, osRead, osWrite, osSeek, osSize, osTruncate, osKind, osWaitForInput
  , osTerminalFlag, descriptorOperations
  , osArgument, osEnvironment, osSetEnv, osUnsetEnv, osCpuTime, osMonotonicTime, osExit
  ) where

import Data.Functor (void)
import GHC.Base
import GHC.IO
import GHC.IO.Bytes
import GHC.IO.Encoding.Internal
import GHC.IO.Exception
import GHC.IO.FD.Type
import GHC.List
import GHC.Num
import GHC.Ptr
import GHC.Real
import GHC.Show

-- | Opens a path in the @IOMode@ with the given number, and locks it within this process. Mode 4
-- is @ReadWriteMode@ for a private file that must not exist yet, and mode 5 for such a file that is not private.
foreign import ccall unsafe "rhc_os_open" osOpen :: Bytes -> Int -> IO Int

-- | Unlocks and closes a descriptor.
foreign import ccall unsafe "rhc_os_close" osClose :: Int -> IO Int

-- | 'osClose' as a finalizer, whose argument is the descriptor.
foreign import ccall "&rhc_os_close" osCloseAddress :: FunPtr (Ptr () -> IO ())

-- | Collects garbage: in the whole heap for 1, and among young objects for 0.
foreign import ccall safe "rhc_collect" collect :: Int -> IO ()

-- | Reads at most so many bytes, and gives their number.
osRead :: Int -> Bytes -> Int -> IO Int
osRead descriptor@(I# n) bytes count = effect (waitRead# n) >> readNow descriptor bytes count

-- | Writes all of so many bytes.
osWrite :: Int -> Bytes -> Int -> IO Int
osWrite descriptor@(I# n) bytes count = isOnlyThread >>= \isAlone ->
  if isAlone then writeNow descriptor bytes count else do
    -- A pipe that is ready takes this much without blocking.
    let piece = min count 4096
    result <- effect (waitWrite# n) >> writeNow descriptor bytes piece
    if result < 0 || piece == count then pure result else osWrite descriptor (bytes `plusPtr` piece) (count - piece)

foreign import ccall unsafe "rhc_os_read" readNow :: Int -> Bytes -> Int -> IO Int
foreign import ccall unsafe "rhc_os_write" writeNow :: Int -> Bytes -> Int -> IO Int
foreign import ccall unsafe "rhc_os_wait_for_input" waitNow :: Int -> Int -> IO Int
foreign import ccall unsafe "rhc_is_only_thread" isOnlyThread :: IO Bool

effect :: (State# RealWorld -> State# RealWorld) -> IO ()
effect run = IO (\s -> case run s of s1 -> (# s1, () #))

-- | Moves by an offset from the @SeekMode@ with the given number, and gives the new position.
foreign import ccall unsafe "rhc_os_seek" osSeek :: Int -> Int -> Int -> IO Int

-- | Writes some of so many bytes if that needs no waiting, and gives their number.
foreign import ccall unsafe "rhc_os_write_some" osWriteSome :: Int -> Bytes -> Int -> IO Int

-- | Makes the second descriptor, or a new one if that is negative, another for what the first is open on.
foreign import ccall unsafe "rhc_os_duplicate" osDuplicate :: Int -> Int -> IO Int

-- | The size of a file.
foreign import ccall unsafe "rhc_os_size" osSize :: Int -> IO Int

-- | Sets the size of a file.
foreign import ccall unsafe "rhc_os_truncate" osTruncate :: Int -> Int -> IO Int

-- | 0 for a regular file, 1 for a terminal, 2 for a block device, and 3 for any other stream.
foreign import ccall unsafe "rhc_os_kind" osKind :: Int -> IO Int

-- | 1 if input arrives within so many milliseconds, and 0 if not.
osWaitForInput :: Int -> Int -> IO Int
osWaitForInput descriptor@(I# n) milliseconds
  | milliseconds < 0 = 1 <$ effect (waitRead# n)
  | otherwise = osMonotonicTime >>= look
  where
    look start = do
      ready <- waitNow descriptor 0
      now <- osMonotonicTime
      if ready /= 0 || (now - start) `quot` 1000000 >= milliseconds
        then pure ready
        else effect (delay# 2000#) >> look start

-- | Gives a terminal's echo (0) or line editing (1) flag, and sets it unless the value is negative.
foreign import ccall unsafe "rhc_os_terminal_flag" osTerminalFlag :: Int -> Int -> Int -> IO Int

-- | The argument with an index, where 0 is the program, or null after the last.
foreign import ccall unsafe "rhc_os_argument" osArgument :: Int -> IO Bytes

-- | The @name=value@ with an index, or null just after the last.
foreign import ccall unsafe "rhc_os_environment" osEnvironment :: Int -> IO Bytes

-- | Gives an environment variable a value.
foreign import ccall unsafe "rhc_os_set_env" osSetEnv :: Bytes -> Bytes -> IO Int

-- | Removes an environment variable.
foreign import ccall unsafe "rhc_os_unset_env" osUnsetEnv :: Bytes -> IO Int

-- | The processor time that this process has used, in nanoseconds.
foreign import ccall unsafe "rhc_os_cpu_time" osCpuTime :: IO Int

-- | Nanoseconds on a clock that never goes back.
foreign import ccall unsafe "rhc_os_monotonic_time" osMonotonicTime :: IO Int

-- | Ends the process with a status, or by the signal that a negative status names.
foreign import ccall safe "rhc_exit" osExit :: Int -> IO ()

foreign import ccall unsafe "rhc_os_error_text" osErrorText :: Int -> IO Bytes

-- | Raises the error that a system function reports.
checked :: IO Int -> IO Int
{-# INLINE checked #-}
checked call = call >>= \result -> if result >= 0 then pure result else raiseErrno (negate result)

raiseErrno :: Int -> IO a
{-# NOINLINE raiseErrno #-}
raiseErrno !errno = ioError (errnoError errno)

-- | Raises an error that has no location yet.
failure :: IOErrorType -> String -> IO a
{-# NOINLINE failure #-}
failure kind description = ioError (IOError Nothing kind "" description Nothing Nothing)

-- | Raises the error for the bytes at an offset that are no character.
undecodable :: Bytes -> Int -> IO a
undecodable bytes at = readByte bytes at >>= \byte ->
  codingFailure "recoverDecode" ("cannot decode byte sequence starting from " ++ show byte)

-- | Raises the error for a character that an encoding lacks.
unencodable :: Char -> IO a
unencodable c = codingFailure "recoverEncode" ("cannot encode character " ++ show c)

codingFailure :: String -> String -> IO a
codingFailure operation description = ioError (IOError Nothing InvalidArgument operation description Nothing Nothing)

-- | Lends an action the bytes of a path.
withPath :: FilePath -> (Bytes -> IO a) -> IO a
withPath path use
  | '\0' `elem` path = failure InvalidArgument "FilePaths must not contain internal NUL code units."
  | otherwise = withEncoded path (\bytes _ -> use bytes)

-- | The error for a Linux error number.
errnoError :: Int -> IOError
errnoError errno = IOError Nothing kind "" description (Just (fromIntegral errno)) Nothing
  where
    description = unsafePerformIO (osErrorText errno >>= decodeCString)
    kind = foldr (\(candidate, numbers) other -> if errno `elem` numbers then candidate else other) OtherError kinds

kinds :: [(IOErrorType, [Int])]
kinds =
  [ (PermissionDenied, [1, 13, 27, 30, 122])
  , (NoSuchThing, [2, 3, 6, 10, 42, 61, 64, 101, 111, 112, 113])
  , (Interrupted, [4])
  , (HardwareFault, [5])
  , (ResourceExhausted, [7, 11, 12, 23, 24, 28, 31, 37, 63, 87, 90, 105, 109])
  , (InvalidArgument, [8, 9, 15, 22, 33, 36, 40, 60, 84, 88, 89, 107])
  , (ResourceBusy, [16, 26, 35, 98])
  , (AlreadyExists, [17, 106, 114, 115])
  , (UnsupportedOperation, [18, 19, 29, 34, 38, 72, 92, 94, 95, 96, 97, 99])
  , (InappropriateType, [20, 21, 74])
  , (IllegalOperation, [25, 66, 108])
  , (ResourceVanished, [32, 43, 67, 70, 78, 100, 102, 104, 116])
  , (UnsatisfiedConstraints, [39, 69])
  , (TimeExpired, [62, 110])
  , (ProtocolError, [71, 91, 93])
  ]

-- | These functions, as a handle uses them.
descriptorOperations :: Int -> Operations
descriptorOperations descriptor = Operations
  { deviceRead = \bytes count -> checked (osRead descriptor bytes count)
  , deviceWriteSome = \bytes count -> checked (osWriteSome descriptor bytes count)
  , deviceWrite = \bytes count -> void (checked (osWrite descriptor bytes count))
  , deviceSeek = \offset origin -> checked (osSeek descriptor offset origin)
  , deviceSize = checked (osSize descriptor)
  , deviceKind = osKind descriptor
  , deviceTruncate = void . checked . osTruncate descriptor
  , deviceWaitForInput = fmap (/= 0) . checked . osWaitForInput descriptor
  , deviceClose = void (checked (osClose descriptor))
  }
