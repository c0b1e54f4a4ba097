-- | Terminals and their modes.
module System.Posix.Terminal
  ( queryTerminal, getTerminalName, openPseudoTerminal, TerminalAttributes, getTerminalAttributes, TerminalState (..)
  , setTerminalAttributes, TerminalMode (..), terminalMode, withMode, withoutMode, minInput, withMinInput, inputTime, withTime
  ) where

import Foreign
import Foreign.C
import Prelude
import System.Posix.IO
import System.Posix.Path
import System.Posix.Types

foreign import ccall unsafe "isatty" c_isatty :: Fd -> IO CInt
foreign import ccall unsafe "ttyname" c_ttyname :: Fd -> IO CString
foreign import ccall unsafe "posix_openpt" c_openpt :: CInt -> IO Fd
foreign import ccall unsafe "unlockpt" c_unlockpt :: Fd -> IO CInt
foreign import ccall unsafe "ptsname" c_ptsname :: Fd -> IO CString
foreign import ccall unsafe "tcgetattr" c_tcgetattr :: Fd -> Ptr Word8 -> IO CInt
foreign import ccall unsafe "tcsetattr" c_tcsetattr :: Fd -> CInt -> Ptr Word8 -> IO CInt

-- | Whether a descriptor is a terminal's.
queryTerminal :: Fd -> IO Bool
queryTerminal = fmap (== 1) . c_isatty

-- | A terminal's device.
getTerminalName :: Fd -> IO FilePath
getTerminalName descriptor = throwErrnoIfNull "getTerminalName" (c_ttyname descriptor) >>= peekFilePath

-- | The controlling side of a new terminal, and the terminal.
openPseudoTerminal :: IO (Fd, Fd)
openPseudoTerminal = do
  controller <- throwErrnoIfMinus1 "openPseudoTerminal" (c_openpt 0o402)
  throwErrnoIfMinus1_ "openPseudoTerminal" (c_unlockpt controller)
  device <- throwErrnoIfNull "openPseudoTerminal" (c_ptsname controller) >>= peekFilePath
  (controller,) <$> openFd device ReadWrite defaultFileFlags {noctty = True}

-- | The bytes of Linux's @struct termios@.
newtype TerminalAttributes = TerminalAttributes [Word8]

-- | A terminal's settings.
getTerminalAttributes :: Fd -> IO TerminalAttributes
getTerminalAttributes descriptor = withArrayLen (replicate 60 0) $ \size fields -> do
  throwErrnoIfMinus1_ "getTerminalAttributes" (c_tcgetattr descriptor fields)
  TerminalAttributes <$> peekArray size fields

-- | When new settings take effect.
data TerminalState = Immediately | WhenDrained | WhenFlushed deriving Enum

-- | Changes a terminal's settings.
setTerminalAttributes :: Fd -> TerminalAttributes -> TerminalState -> IO ()
setTerminalAttributes descriptor (TerminalAttributes bytes) moment =
  withArray bytes (throwErrnoIfMinus1_ "setTerminalAttributes" . c_tcsetattr descriptor (fromIntegral (fromEnum moment)))

-- | The settings that are on or off.
data TerminalMode
  = IgnoreBreak | InterruptOnBreak | IgnoreParityErrors | MarkParityErrors | CheckParity | StripHighBit | MapLFtoCR | IgnoreCR
  | MapCRtoLF | StartStopOutput | StartStopInput | ProcessOutput | TwoStopBits | ReadEnable | EnableParity | OddParity
  | HangupOnClose | LocalMode | KeyboardInterrupts | ProcessInput | EnableEcho | EchoErase | EchoKill | EchoLF
  | NoFlushOnInterrupt | BackgroundWriteInterrupt | ExtendedFunctions
  deriving Enum

-- | A mode's byte, and its bit there. The words are the input, output, control and local flags.
position :: TerminalMode -> (Int, Int)
position mode = (concat (zipWith (map . (+)) [0, 32 ..] flags) !! fromEnum mode) `divMod` 8
  where flags = [[0 .. 8] ++ [10, 12], [0], [6 .. 11], [0, 1] ++ [3 .. 8] ++ [15]]

byte :: Int -> TerminalAttributes -> Word8
byte index (TerminalAttributes bytes) = bytes !! index

changed :: Int -> (Word8 -> Word8) -> TerminalAttributes -> TerminalAttributes
changed index change (TerminalAttributes bytes) = TerminalAttributes [if at == index then change old else old | (at, old) <- zip [0 ..] bytes]

-- | Whether a mode is on.
terminalMode :: TerminalMode -> TerminalAttributes -> Bool
terminalMode mode = let (index, flag) = position mode in (`testBit` flag) . byte index

-- | With a mode on, and off.
withMode, withoutMode :: TerminalAttributes -> TerminalMode -> TerminalAttributes
withMode attributes mode = let (index, flag) = position mode in changed index (`setBit` flag) attributes
withoutMode attributes mode = let (index, flag) = position mode in changed index (`clearBit` flag) attributes

-- | How many bytes, and tenths of a second, a read waits for when lines are not edited.
minInput, inputTime :: TerminalAttributes -> Int
minInput = fromIntegral . byte 23
inputTime = fromIntegral . byte 22

-- | Changes those.
withMinInput, withTime :: TerminalAttributes -> Int -> TerminalAttributes
withMinInput attributes count = changed 23 (const (fromIntegral count)) attributes
withTime attributes tenths = changed 22 (const (fromIntegral tenths)) attributes
