{-# LANGUAGE MagicHash #-}
-- | JavaScript's values. They can be made only in a program for @--target=javascript@.
module GHC.JS.Prim
  ( JSVal (..), JSException (..), mkJSException, throwJSException
  , toJSString, fromJSString, toJSInt, fromJSInt, toJSArray, fromJSArray
  , jsNull, isNull, isUndefined, getProp, getProp', unsafeGetProp, unsafeGetProp'
  ) where

import Control.Exception.Base (Exception (..), throwIO)
import GHC.Base (Word#)
import Prelude

-- | Any value. The field is an object of the runtime's, which only foreign calls look into.
data JSVal = JSVal Word#

-- | What JavaScript threw, and its text.
data JSException = JSException JSVal String

instance Show JSException where
  show (JSException _ text) = "JavaScript exception: " ++ text

instance Exception JSException

-- | JavaScript's @null@.
foreign import ccall unsafe "rhc_js_null" jsNull :: JSVal

-- | Whether it is @null@.
foreign import ccall unsafe "rhc_js_is_null" isNull :: JSVal -> Bool

-- | Whether it is @undefined@.
foreign import ccall unsafe "rhc_js_is_undefined" isUndefined :: JSVal -> Bool

-- | An integer as a JavaScript value.
foreign import ccall unsafe "rhc_js_from_int" toJSInt :: Int -> JSVal

-- | The integer that a JavaScript value holds.
foreign import ccall unsafe "rhc_js_to_int" fromJSInt :: JSVal -> Int
foreign import ccall unsafe "rhc_js_new_array" newArray :: IO JSVal
foreign import ccall unsafe "rhc_js_push" push :: JSVal -> JSVal -> IO ()
foreign import ccall unsafe "rhc_js_empty_string" emptyString :: JSVal
foreign import ccall unsafe "rhc_js_append" append :: JSVal -> Char -> JSVal
foreign import ccall unsafe "rhc_js_to_string" asString :: JSVal -> JSVal
foreign import ccall unsafe "rhc_js_code_point" codePoint :: JSVal -> Int -> Int

-- | A property, by a name that is a JavaScript value. The first form raises what JavaScript throws.
foreign import ccall safe "rhc_js_get" getProp' :: JSVal -> JSVal -> IO JSVal

-- | Like 'getProp'', for a property that cannot throw.
foreign import ccall unsafe "rhc_js_unsafe_get" unsafeGetProp' :: JSVal -> JSVal -> IO JSVal

-- | The exception for a value that was thrown.
mkJSException :: JSVal -> IO JSException
mkJSException value = pure (JSException value (fromJSString value))

-- | A JavaScript string.
toJSString :: String -> JSVal
toJSString = go emptyString
  where
    go !done [] = done
    go !done (c : rest) = go (append done c) rest

-- | The characters of a string, or of any other value as JavaScript shows it.
fromJSString :: JSVal -> String
fromJSString value = from 0
  where
    text = asString value
    from at = case codePoint text at of
      -1 -> []
      code -> toEnum code : from (at + if code > 0xFFFF then 2 else 1)

-- | A new array.
toJSArray :: [JSVal] -> IO JSVal
toJSArray values = newArray >>= \array -> array <$ mapM_ (push array) values

-- | The elements that an array has now.
fromJSArray :: JSVal -> IO [JSVal]
fromJSArray array = getProp array "length" >>= \size -> mapM (getProp' array . toJSInt) [0 .. fromJSInt size - 1]

-- | A property, by its name.
getProp, unsafeGetProp :: JSVal -> String -> IO JSVal
getProp object = getProp' object . toJSString
unsafeGetProp object = unsafeGetProp' object . toJSString

-- | How the runtime raises what JavaScript threw.
throwJSException :: JSVal -> IO a
throwJSException value = mkJSException value >>= throwIO
