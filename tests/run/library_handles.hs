-- Files: buffering, encodings, newline modes, seeking, locking, lazy reading, and their errors.
import Control.Exception
import Control.Monad
import Foreign
import System.Environment
import System.IO
import System.IO.Error
import System.IO.Unsafe (unsafePerformIO)

attempt :: Show a => IO a -> IO ()
attempt action = try action >>= either (\e -> print (e :: IOException)) print

withText :: IOMode -> (Handle -> IO a) -> IO a
withText mode use = bracket (openFile "scratch" mode) hClose (\file -> hSetEncoding file utf8 >> use file)

writeBytes :: String -> IO ()
writeBytes bytes = withBinaryFile "scratch" WriteMode (`hPutStr` bytes)

readBytes :: IO String
readBytes = withBinaryFile "scratch" ReadMode hGetContents'

allLines :: Handle -> IO [String]
allLines file = hIsEOF file >>= \end -> if end then pure [] else liftM2 (:) (hGetLine file) (allLines file)

main :: IO ()
main = do
  hSetBuffering stdout (BlockBuffering Nothing)
  -- Wide characters and line endings fall across the edges of the buffer.
  let text = unlines [take n (cycle "a\233\8364\128512") | n <- [0 .. 120] ++ [9000]]
  withText WriteMode (\file -> hSetNewlineMode file (NewlineMode LF CRLF) >> hPutStr file text)
  readBytes >>= print . length
  withText ReadMode (\file -> hSetNewlineMode file universalNewlineMode >> hGetContents' file) >>= print . (== text)
  withText ReadMode (\file -> hSetNewlineMode file universalNewlineMode >> allLines file) >>= print . (== lines text)
  writeBytes "a\rb\r\n\nlast\r"
  withText ReadMode (\file -> hSetNewlineMode file universalNewlineMode >> allLines file) >>= print
  forM_ ["a\255b", "\192\128", "\237\160\128", "ok\226\130"] $ \bytes ->
    writeBytes bytes >> attempt (withText ReadMode (hGetContents >=> \contents -> evaluate (length contents)))

  writeBytes "0123456789"
  withText ReadWriteMode $ \file -> do
    replicateM 2 (hGetChar file) >>= print
    hPutStr file "ab"
    (,,) <$> hTell file <*> hLookAhead file <*> hFileSize file >>= print
    hSeek file SeekFromEnd (-1) >> hPutChar file '!' >> hSeek file AbsoluteSeek 0
    hGetLine file >>= print
    attempt (hGetChar file)
    hSetFileSize file 5
  appendFile "scratch" "+" >> readBytes >>= print
  withBinaryFile "scratch" ReadMode $ \file -> allocaBytes 16 $ \buffer -> do
    count <- hGetBuf file buffer 16
    hPutBuf stdout buffer count >> putStrLn ""

  file <- openFile "scratch" ReadMode
  attempt (writeFile "scratch" "lost")
  attempt (hPutStr file "x")
  contents <- hGetContents file
  attempt (hGetLine file)
  mapM ($ file) [hIsOpen, hIsClosed] >>= print
  hClose file >> hClose file
  attempt (evaluate (length contents))
  attempt (readFile "absent")
  attempt (readFile ".")
  attempt (readIO "x" :: IO Int)
  tryIOError (readFile "absent") >>= either (\e -> print (isDoesNotExistError e, ioeGetFileName e)) putStr

  putStrLn ("outer" ++ unsafePerformIO (" text" <$ putStrLn "inner"))
  putStrLn ("dropped" ++ throw Overflow) `catch` \e -> print (e :: ArithException)
  setEnv "RHC_TEST_NAME" "value" >> lookupEnv "RHC_TEST_NAME" >>= print
  unsetEnv "RHC_TEST_NAME" >> attempt (getEnv "RHC_TEST_NAME")
  withArgs ["a", "b c"] getArgs >>= print
