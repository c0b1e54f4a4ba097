foreign import ccall "getuid" getUid :: IO Int

main :: IO ()
main = putStrLn "before" >> getUid >>= print
