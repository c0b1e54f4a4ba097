-- Each step is a label with a wrapper. Its body is not copied along with the wrapper, which would double the code.
{-# LANGUAGE NoImplicitPrelude #-}
module M (checks) where

import GHC.Base

report :: Char -> IO ()
{-# OPAQUE report #-}
report _ = return ()

checks :: (Char -> Bool) -> IO ()
checks bad = foldr (\c rest -> when (bad c) (report c >> report c) >> rest) (return ()) ['a', 'b', 'c', 'd']
