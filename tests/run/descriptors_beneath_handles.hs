-- The device of a handle, used directly, and the timer manager.
import Control.Concurrent
import Data.Text.Lazy.Internal (Text (Chunk, Empty))
import Data.Text qualified as Text
import Data.Text.Lazy ()
import Data.Typeable (cast)
import Foreign
import Foreign.C
import GHC.Event
import GHC.IO.Device qualified as Device
import GHC.IO.FD qualified as FD
import GHC.IO.Handle.FD (fdToHandle, handleToFd)
import GHC.IO.Handle.Internals (withHandle_)
import GHC.IO.Handle.Types (Handle__ (..))
import System.IO

descriptor :: Handle -> IO (Maybe CInt)
descriptor handle = withHandle_ "descriptor" handle (\Handle__ {haDevice = device} -> pure (FD.fdFD <$> cast device))

main :: IO ()
main = do
  mapM descriptor [stdin, stdout, stderr] >>= print
  print (FD.stdin, FD.stderr, Chunk (Text.pack "lazy") Empty)
  writeFile "device.txt" ""
  withFile "device.txt" ReadWriteMode $ \handle -> do
    fd <- handleToFd handle
    withCStringLen "0123456789" (\(bytes, count) -> Device.write fd (castPtr bytes) 0 count)
    sequence [Device.tell fd, Device.getSize fd, Device.seek fd SeekFromEnd (-4)] >>= print
    sequence [Device.isSeekable fd, Device.isTerminal fd, Device.ready fd True 0, Device.ready fd False 0] >>= print
    Device.devType fd >>= print . (== Device.RegularFile)
    allocaBytes 16 $ \bytes -> do
      count <- Device.read fd bytes 0 16
      peekCStringLen (castPtr bytes, count) >>= putStrLn
      Device.readNonBlocking fd bytes 0 16 >>= print
    Device.setSize fd 3
    copy <- Device.dup fd
    Device.seek copy AbsoluteSeek 1 >> Device.tell fd >>= print
    Device.close copy
  hFlush stdout
  copy <- Device.dup FD.stdout >>= fdToHandle . FD.fdFD
  hPutStrLn copy "through a copy" >> hClose copy
  manager <- getSystemTimerManager
  fired <- newChan
  cancelled <- registerTimeout manager 60000000 (writeChan fired "cancelled")
  hastened <- registerTimeout manager 60000000 (writeChan fired "hastened")
  _ <- registerTimeout manager 0 (writeChan fired "at once")
  unregisterTimeout manager cancelled
  updateTimeout manager cancelled 1
  updateTimeout manager hastened 20000
  getChanContents fired >>= print . take 2
