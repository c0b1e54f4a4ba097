-- Files, descriptors, signals and child processes, all inside a new folder.
import Control.Concurrent
import Control.Exception
import Control.Monad
import Data.List (sort)
import Data.Time
import System.Directory
import qualified System.Directory.OsPath as Bytes
import System.FilePath
import System.IO
import System.IO.Error
import qualified System.OsPath as Os
import qualified System.Posix as Posix
import System.Process

attempt :: Show a => IO a -> IO ()
attempt action = tryIOError action >>= either (print . ioeGetErrorType) print

files :: IO ()
files = do
  createDirectoryIfMissing True "a/b é/c"
  writeFile "a/x" "text"
  copyFile "a/x" "a/b é/y"
  createFileLink "../x" "a/b é/link"
  here <- getCurrentDirectory
  mapM (fmap (makeRelative here) . canonicalizePath) ["a/b é/link", "a/b é/c/../missing"] >>= print
  listDirectory "a/b é" >>= print . sort
  Os.encodeUtf "a" >>= Bytes.listDirectory >>= mapM (Os.decodeUtf . (Os.<.> mempty)) >>= print . sort
  setModificationTime "a/x" (UTCTime (fromGregorian 2001 2 3) 4.5)
  getModificationTime "a/x" >>= print
  getPermissions "a/x" >>= setPermissions "a/x" . setOwnerExecutable True
  findExecutablesInDirectories ["a", "."] "x" >>= print
  mapM_ attempt [removeFile "none", createDirectory "a", renameFile "a" "z", removeDirectory "a", removeDirectoryRecursive "a/x"]
  attempt (getFileSize "a/x\0")
  removePathForcibly "a/b é" >> doesPathExist "a/b é" >>= print
  descriptor <- Posix.openFd "a/x" Posix.ReadWrite Posix.defaultFileFlags
  Posix.fdSeek descriptor SeekFromEnd (-2) >>= print
  Posix.fdToHandle descriptor >>= \file -> hPutStr file "ST" >> Posix.handleToFd file >>= Posix.closeFd
  readFile' "a/x" >>= putStrLn

processes :: IO ()
processes = do
  readProcess "tr" ["a-z", "A-Z"] (replicate 200000 'x') >>= print . length . filter (== 'X')
  readCreateProcessWithExitCode (shell "echo $V; ls >&2; exit 3") {cwd = Just "a", env = Just [("V", "it's; $HOME")]} "" >>= print
  attempt (callProcess "./no such program" [])
  try (callCommand "exit 2") >>= either (print @IOException) return
  child <- spawnProcess "sleep" ["100"]
  getProcessExitCode child >>= print
  terminateProcess child >> waitForProcess child >>= print
  putStrLn (showCommandForUser "a b" ["it's", "", "plain"])
  caught <- newEmptyMVar
  _ <- Posix.installHandler Posix.sigUSR1 (Posix.Catch (putMVar caught "caught")) Nothing
  replicateM_ 2 (Posix.raiseSignal Posix.sigUSR1 >> takeMVar caught >>= putStrLn)

main :: IO ()
main = bracket_ (createDirectory "scratch") (removeDirectoryRecursive "scratch") (withCurrentDirectory "scratch" (files >> processes))
