-- Handle buffering modes, seeking, read-write and append modes, binary buffers and redirection.
import Control.Monad (forM_, replicateM)
import Foreign (Word8, allocaBytes, peekArray, withArrayLen)
import GHC.IO.Handle (hDuplicate, hDuplicateTo)
import System.Directory (getFileSize)
import System.IO

main :: IO ()
main = do
  mapM_ (`writeFile` "") ["table", "bytes"]
  forM_ [NoBuffering, LineBuffering, BlockBuffering Nothing] $ \mode -> withFile "modes" WriteMode $ \h -> do
    hSetBuffering h mode
    sizes <- mapM (>> getFileSize "modes") [hPutStr h "ab", hPutStr h "c\n", hPutChar h 'd', hFlush h]
    hGetBuffering h >>= \actual -> print (actual, sizes)
  h <- openFile "table" ReadWriteMode
  mapM ($ h) [hIsOpen, hIsReadable, hIsWritable, hIsSeekable, hIsEOF, hIsTerminalDevice] >>= print
  mapM_ (hPrint h) [100 .. 109 :: Int]
  (,) <$> hTell h <*> hFileSize h >>= print
  hSeek h AbsoluteSeek 8
  hGetLine h >>= putStrLn
  mark <- hGetPosn h
  hPutStr h "XYZ"
  (,,) <$> hLookAhead h <*> hGetChar h <*> hTell h >>= print
  hSeek h RelativeSeek 4 >> hGetLine h >>= putStrLn
  hSeek h SeekFromEnd (-4) >> (,) <$> hGetLine h <*> hIsEOF h >>= print
  hSetPosn mark >> hGetLine h >>= putStrLn
  hSetFileSize h 18
  hSeek h AbsoluteSeek 20 >> hPutStr h "end"
  hClose h >> hClose h
  hIsClosed h >>= print
  withFile "table" AppendMode (\a -> hIsReadable a >>= print >> hPutStr a "+")
  readFile' "table" >>= print
  withBinaryFile "bytes" ReadWriteMode $ \b -> do
    hGetEncoding b >>= print
    withArrayLen (take 70000 (cycle [0 .. 250 :: Word8])) (\n p -> hPutBuf b p n)
    hPutStr b "\255\n\955"
    hSeek b AbsoluteSeek 8190
    replicateM 4 (hGetChar b) >>= print
    allocaBytes 100000 $ \p -> do
      n <- hGetBuf b p 100000
      peekArray n p >>= \bytes -> print (n, drop (n - 5) bytes :: [Word8])
      hGetBufSome b p 10 >>= print
  hFlush stdout
  saved <- hDuplicate stdout
  withFile "captured" WriteMode (\c -> hDuplicateTo c stdout >> putStrLn "diverted" >> hFlush stdout)
  hDuplicateTo saved stdout
  readFile "captured" >>= print
  isEOF >>= print
