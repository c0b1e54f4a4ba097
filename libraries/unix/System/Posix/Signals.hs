-- | Sending and handling signals.
module System.Posix.Signals
  ( Signal, signalProcess, signalProcessGroup, raiseSignal, scheduleAlarm
  , Handler (..), installHandler, SignalSet, emptySignalSet, addSignal, deleteSignal, inSignalSet
  , sigHUP, lostConnection, sigINT, keyboardSignal, sigQUIT, keyboardTermination, sigILL, illegalInstruction
  , sigTRAP, breakpointTrap, sigABRT, internalAbort, sigBUS, busError, sigFPE, floatingPointException
  , sigKILL, killProcess, sigUSR1, userDefinedSignal1, sigSEGV, segmentationViolation, sigUSR2, userDefinedSignal2
  , sigPIPE, openEndedPipe, sigALRM, realTimeAlarm, sigTERM, softwareTermination, sigCHLD, processStatusChanged
  , sigCONT, continueProcess, sigSTOP, softwareStop, sigTSTP, keyboardStop, sigTTIN, backgroundRead
  , sigTTOU, backgroundWrite, sigURG, urgentDataAvailable, sigXCPU, cpuTimeLimitExceeded, sigXFSZ, fileSizeLimitExceeded
  , sigVTALRM, virtualTimerExpired, sigPROF, profilingTimerExpired, sigPOLL, pollableEvent, sigSYS, badSystemCall
  ) where

import Control.Concurrent
import Control.Monad (forever, void, when)
import Foreign hiding (void)
import Foreign.C
import Prelude
import System.IO.Unsafe (unsafePerformIO)
import System.Posix.IO
import System.Posix.Types

-- | A signal's number.
type Signal = CInt

-- | @SIGHUP@.
sigHUP, lostConnection :: Signal
sigHUP = 1
lostConnection = sigHUP

-- | @SIGINT@.
sigINT, keyboardSignal :: Signal
sigINT = 2
keyboardSignal = sigINT

-- | @SIGQUIT@.
sigQUIT, keyboardTermination :: Signal
sigQUIT = 3
keyboardTermination = sigQUIT

-- | @SIGILL@.
sigILL, illegalInstruction :: Signal
sigILL = 4
illegalInstruction = sigILL

-- | @SIGTRAP@.
sigTRAP, breakpointTrap :: Signal
sigTRAP = 5
breakpointTrap = sigTRAP

-- | @SIGABRT@.
sigABRT, internalAbort :: Signal
sigABRT = 6
internalAbort = sigABRT

-- | @SIGBUS@.
sigBUS, busError :: Signal
sigBUS = 7
busError = sigBUS

-- | @SIGFPE@.
sigFPE, floatingPointException :: Signal
sigFPE = 8
floatingPointException = sigFPE

-- | @SIGKILL@.
sigKILL, killProcess :: Signal
sigKILL = 9
killProcess = sigKILL

-- | @SIGUSR1@.
sigUSR1, userDefinedSignal1 :: Signal
sigUSR1 = 10
userDefinedSignal1 = sigUSR1

-- | @SIGSEGV@.
sigSEGV, segmentationViolation :: Signal
sigSEGV = 11
segmentationViolation = sigSEGV

-- | @SIGUSR2@.
sigUSR2, userDefinedSignal2 :: Signal
sigUSR2 = 12
userDefinedSignal2 = sigUSR2

-- | @SIGPIPE@.
sigPIPE, openEndedPipe :: Signal
sigPIPE = 13
openEndedPipe = sigPIPE

-- | @SIGALRM@.
sigALRM, realTimeAlarm :: Signal
sigALRM = 14
realTimeAlarm = sigALRM

-- | @SIGTERM@.
sigTERM, softwareTermination :: Signal
sigTERM = 15
softwareTermination = sigTERM

-- | @SIGCHLD@.
sigCHLD, processStatusChanged :: Signal
sigCHLD = 17
processStatusChanged = sigCHLD

-- | @SIGCONT@.
sigCONT, continueProcess :: Signal
sigCONT = 18
continueProcess = sigCONT

-- | @SIGSTOP@.
sigSTOP, softwareStop :: Signal
sigSTOP = 19
softwareStop = sigSTOP

-- | @SIGTSTP@.
sigTSTP, keyboardStop :: Signal
sigTSTP = 20
keyboardStop = sigTSTP

-- | @SIGTTIN@.
sigTTIN, backgroundRead :: Signal
sigTTIN = 21
backgroundRead = sigTTIN

-- | @SIGTTOU@.
sigTTOU, backgroundWrite :: Signal
sigTTOU = 22
backgroundWrite = sigTTOU

-- | @SIGURG@.
sigURG, urgentDataAvailable :: Signal
sigURG = 23
urgentDataAvailable = sigURG

-- | @SIGXCPU@.
sigXCPU, cpuTimeLimitExceeded :: Signal
sigXCPU = 24
cpuTimeLimitExceeded = sigXCPU

-- | @SIGXFSZ@.
sigXFSZ, fileSizeLimitExceeded :: Signal
sigXFSZ = 25
fileSizeLimitExceeded = sigXFSZ

-- | @SIGVTALRM@.
sigVTALRM, virtualTimerExpired :: Signal
sigVTALRM = 26
virtualTimerExpired = sigVTALRM

-- | @SIGPROF@.
sigPROF, profilingTimerExpired :: Signal
sigPROF = 27
profilingTimerExpired = sigPROF

-- | @SIGPOLL@.
sigPOLL, pollableEvent :: Signal
sigPOLL = 29
pollableEvent = sigPOLL

-- | @SIGSYS@.
sigSYS, badSystemCall :: Signal
sigSYS = 31
badSystemCall = sigSYS

foreign import ccall unsafe "kill" c_kill :: ProcessID -> Signal -> IO CInt
foreign import ccall unsafe "raise" c_raise :: Signal -> IO CInt
foreign import ccall unsafe "alarm" c_alarm :: CUInt -> IO CUInt
foreign import ccall unsafe "signal" c_signal :: Signal -> Int -> IO Int
foreign import ccall unsafe "rhc_os_forward_signal" c_forward :: Signal -> Fd -> IO Int

-- | Sends a signal to a process.
signalProcess :: Signal -> ProcessID -> IO ()
signalProcess signal process = throwErrnoIfMinus1_ "signalProcess" (c_kill process signal)

-- | Sends a signal to every process of a group.
signalProcessGroup :: Signal -> ProcessGroupID -> IO ()
signalProcessGroup signal group = throwErrnoIfMinus1_ "signalProcessGroup" (c_kill (negate group) signal)

-- | Sends a signal to this process.
raiseSignal :: Signal -> IO ()
raiseSignal = throwErrnoIfMinus1_ "raiseSignal" . c_raise

-- | Asks for 'sigALRM' in so many seconds, and says how many were left of the previous request.
scheduleAlarm :: Int -> IO Int
scheduleAlarm = fmap fromIntegral . c_alarm . fromIntegral

-- | Some signals.
newtype SignalSet = SignalSet Integer

-- | No signals.
emptySignalSet :: SignalSet
emptySignalSet = SignalSet 0

-- | With and without a signal.
addSignal, deleteSignal :: Signal -> SignalSet -> SignalSet
addSignal signal (SignalSet set) = SignalSet (setBit set (fromIntegral signal))
deleteSignal signal (SignalSet set) = SignalSet (clearBit set (fromIntegral signal))

-- | Whether the set has a signal.
inSignalSet :: Signal -> SignalSet -> Bool
inSignalSet signal (SignalSet set) = testBit set (fromIntegral signal)

-- | What a signal does. An action runs in a thread of its own.
data Handler = Default | Ignore | Catch (IO ()) | CatchOnce (IO ())

-- | What was installed for each signal.
handlers :: MVar [(Signal, Handler)]
{-# NOINLINE handlers #-}
handlers = unsafePerformIO (newMVar [])

-- | The runtime writes each caught signal's number here, and a thread starts its handler.
inbox :: Fd
{-# NOINLINE inbox #-}
inbox = unsafePerformIO $ do
  (reading, writing) <- createPipe
  mapM_ (\end -> setFdOption end CloseOnExec True) [reading, writing]
  setFdOption writing NonBlockingRead True
  _ <- forkIOWithUnmask $ \unmask -> unmask . alloca $ \number -> forever $ do
    _ <- fdReadBuf reading number 1
    signal <- fromIntegral <$> peek number
    handler <- lookup signal <$> readMVar handlers
    case handler of
      Just (Catch action) -> void (forkIO action)
      Just (CatchOnce action) -> installHandler signal Default Nothing >> void (forkIO action)
      _ -> return ()
  return writing

-- | Says what a signal does from now on, and gives what it did. A handler is a thread, so the set blocks nothing.
installHandler :: Signal -> Handler -> Maybe SignalSet -> IO Handler
installHandler signal handler _ = modifyMVar handlers $ \installed -> do
  before <- case handler of
    Default -> c_signal signal 0
    Ignore -> c_signal signal 1
    _ -> c_forward signal inbox
  when (before == -1) (throwErrno "installHandler")
  let previous = case (lookup signal installed, before) of
        (Just known, _) -> known
        (_, 0) -> Default
        (_, 1) -> Ignore
        -- The runtime's own handler: installing this gives it back.
        _ -> Catch (c_signal signal before >> raiseSignal signal)
  return ((signal, handler) : filter ((/= signal) . fst) installed, previous)
