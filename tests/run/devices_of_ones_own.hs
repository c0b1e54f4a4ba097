-- A handle over a device in memory, a socket that is read and written at once, and callbacks on descriptors.
import Control.Concurrent
import Data.IORef
import Foreign
import Foreign.C
import GHC.Event qualified as Event
import GHC.IO.Buffer (newByteBuffer)
import GHC.IO.BufferedIO
import GHC.IO.Device as Device
import GHC.IO.Handle (mkFileHandle)
import GHC.IO.Handle.FD (fdToHandle)
import System.IO
import System.Posix.Internals

data Memory = Memory (IORef [Word8]) (IORef Int)

instance RawIO Memory where
  read (Memory contents position) target _ wanted = do
    bytes <- take wanted <$> (drop <$> readIORef position <*> readIORef contents)
    length bytes <$ (pokeArray target bytes >> modifyIORef position (+ length bytes))
  readNonBlocking memory target at wanted = Just <$> Device.read memory target at wanted
  write (Memory contents position) source _ count = do
    (bytes, at) <- (,) <$> peekArray count source <*> readIORef position
    modifyIORef contents (\old -> take at old ++ bytes ++ drop (at + count) old)
    writeIORef position (at + count)
  writeNonBlocking memory source at count = count <$ write memory source at count

instance IODevice Memory where
  ready _ _ _ = pure True
  close _ = putStrLn "closed"
  devType _ = pure RegularFile
  isSeekable _ = pure True
  getSize (Memory contents _) = toInteger . length <$> readIORef contents
  tell (Memory _ position) = toInteger <$> readIORef position
  seek memory@(Memory _ position) mode offset = do
    base <- case mode of { AbsoluteSeek -> pure 0; RelativeSeek -> tell memory; SeekFromEnd -> getSize memory }
    (base + offset) <$ writeIORef position (fromInteger (base + offset))

instance BufferedIO Memory where
  newBuffer _ = newByteBuffer 7
  fillReadBuffer = readBuf
  fillReadBuffer0 = readBufNonBlocking
  flushWriteBuffer = writeBuf
  flushWriteBuffer0 = writeBufNonBlocking

foreign import ccall unsafe "socketpair" socketpair :: CInt -> CInt -> CInt -> Ptr CInt -> IO CInt

pair make = allocaArray 2 (\ends -> make ends >> (,) <$> peekElemOff ends 0 <*> peekElemOff ends 1)

main = do
  hSetBuffering stdout (BlockBuffering Nothing)
  memory <- Memory <$> newIORef [] <*> newIORef 0
  handle <- mkFileHandle memory "memory" ReadWriteMode (Just utf8) nativeNewlineMode
  hPutStr handle "first line\nd\233j\224 vu\nlast\n" >> hSeek handle AbsoluteSeek 0
  hGetLine handle >>= print
  (,) <$> hTell handle <*> hFileSize handle >>= print
  hPutStr handle "D" >> hSeek handle AbsoluteSeek 6
  hGetContents handle >>= print . lines

  (near, far) <- pair (socketpair 1 1 0)
  fdType near >>= print . (== Stream)
  (client, server) <- (,) <$> fdToHandle near <*> fdToHandle far
  mapM_ (`hSetBuffering` LineBuffering) [client, server]
  answer <- newEmptyMVar
  _ <- forkIO (hGetLine client >>= putMVar answer)
  threadDelay 1000 >> hPutStrLn client "ping"
  hGetLine server >>= hPutStrLn server . reverse
  takeMVar answer >>= putStrLn
  mapM ($ client) [hIsReadable, hIsWritable, hIsSeekable] >>= print
  hClose client >> (,) <$> hIsClosed client <*> hIsEOF server >>= print

  (source, sink) <- pair c_pipe
  Just manager <- Event.getSystemEventManager
  key <- Event.registerFd manager (\_ event -> with 0 (\p -> c_read source p 1) >> putMVar answer (show event))
    (fromIntegral source) Event.evtRead Event.MultiShot
  mapM_ (\byte -> with byte (\p -> c_write sink p 1) >> takeMVar answer >>= putStrLn) [1, 2]
  Event.unregisterFd manager key
  fdGetMode sink >>= print
