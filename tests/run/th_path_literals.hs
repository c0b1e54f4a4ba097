{-# LANGUAGE QuasiQuotes #-}
-- The quasi-quoters of filepath.
import System.OsPath
import System.OsPath.Posix qualified as Path
import System.OsString (osstr)
import System.OsString.Posix qualified as String

main :: IO ()
main = print ([osp|a/é|] </> [osp|b|], [osstr||], [Path.pstr|x|], [String.pstr||])
