-- | A page with a button, a thread that serves it, and a long computation beside them.
module Main (main) where

import Control.Concurrent
import Control.Monad
import GHC.JS.Foreign.Callback
import GHC.JS.Prim

foreign import javascript "((id) => document.getElementById(id))" element :: JSVal -> IO JSVal
foreign import javascript "((node, text) => { node.textContent = text; })" setText :: JSVal -> JSVal -> IO ()
foreign import javascript "((node, f) => node.addEventListener('click', f))" onClick :: JSVal -> Callback (IO ()) -> IO ()
foreign import javascript "((node) => node.click())" click :: JSVal -> IO ()

display :: String -> String -> IO ()
display name text = element (toJSString name) >>= (`setText` toJSString text)

main :: IO ()
main = do
  clicks <- newEmptyMVar
  button <- element (toJSString "next")
  onClick button =<< asyncCallback (putMVar clicks ())
  _ <- forkIO $ forM_ [24 :: Integer ..] $ \n -> do
    takeMVar clicks
    display "factorial" (show n ++ "! = " ++ show (product [1 .. n]))
  replicateM_ 2 (click button >> threadDelay 1000)
  display "status" ("∑ 1…1000000 = " ++ show (sum [1 .. 1000000 :: Int]) ++ " </script>")
