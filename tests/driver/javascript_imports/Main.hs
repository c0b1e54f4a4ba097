{-# LANGUAGE CPP, InterruptibleFFI #-}
import Control.Concurrent
import Control.Exception
import Data.Int
import Data.Word
import GHC.JS.Foreign.Callback
import GHC.JS.Prim
import System.Info
import System.Timeout

foreign import javascript unsafe "Math.max" larger :: Double -> Double -> Double
foreign import javascript unsafe "((x, y) => x + y)" plus :: Int -> Int -> Int
foreign import javascript unsafe "((x) => x * 2n)" twice :: Int64 -> Word64
foreign import javascript unsafe "((x) => x + 200)" wraps :: Word8 -> Word8
foreign import javascript unsafe "((b) => b === false)" negated :: Bool -> Bool
foreign import javascript unsafe "((s) => s + '</script>\\u2028$1') // a comment" tagged :: JSVal -> JSVal
foreign import javascript unsafe "((s) => JSON.parse(s))" parse :: JSVal -> IO JSVal
foreign import javascript unsafe "(() => {})" nothing :: IO JSVal
foreign import javascript unsafe "fromOwnFile" fromOwnFile :: Int -> Int
foreign import javascript "(() => { throw new RangeError('too far'); })" throws :: IO ()
foreign import javascript "((f) => [1, 2, 3].map((x) => f(x)).join())" mapped :: Callback (JSVal -> IO JSVal) -> IO JSVal
foreign import javascript "((f) => setTimeout(f, 1, 'later'))" soon :: Callback (JSVal -> IO ()) -> IO ()
foreign import javascript interruptible "((ms, done) => setTimeout(done, ms, ms + 1))" after :: Int -> IO Int
foreign import javascript interruptible "((done) => done(7))" atOnce :: IO Int

(</>$), ünï' :: String
(</>$) = "</script><!-- \"\\ ${x} $0 \8232 \0"
ünï' = "\128512"
{-# NOINLINE (</>$) #-}
{-# NOINLINE ünï' #-}

main :: IO ()
main = do
#if defined(javascript_HOST_ARCH) && defined(ghcjs_HOST_OS) && !defined(linux_HOST_OS)
  print (arch, os)
#endif
  print (larger 1 2.5, plus (2 ^ 40) 2, twice maxBound, wraps 100, negated False, fromOwnFile 4)
  print ((</>$), fromJSString (tagged (toJSString ünï')))
  object <- parse (toJSString "{\"list\": [4, null]}")
  [four, none] <- getProp object "list" >>= fromJSArray
  missing <- nothing
  print (fromJSInt four, isNull none, isUndefined missing)
  throws `catch` \e -> print (e :: JSException)
  deep <- syncCallback1' (\x -> pure (toJSInt (foldr (+) 0 [1 .. 100000 * fromJSInt x])))
  mapped deep >>= putStrLn . fromJSString
  releaseCallback deep
  (mapped deep >> pure ()) `catch` \e -> print (e :: JSException)
  box <- newEmptyMVar
  soon =<< asyncCallback1 (putMVar box . fromJSString)
  takeMVar box >>= putStrLn
  (,,) <$> after 2 <*> atOnce <*> timeout 1000 (after 100000) >>= print
