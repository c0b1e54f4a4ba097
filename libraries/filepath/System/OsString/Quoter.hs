{-# LANGUAGE Unsafe #-}

-- | Literals of this platform's strings.
module System.OsString.Quoter (quoter) where

import Language.Haskell.TH.Quote (QuasiQuoter (..))
import Language.Haskell.TH.Syntax (Lift (..), Q)
import Prelude

-- | A quasi-quoter for expressions, from the way to encode its text and the test that the result must pass.
quoter :: (Lift a, Show a) => (String -> Q a) -> (a -> Bool) -> QuasiQuoter
quoter encode isValid = QuasiQuoter expression (refuse "pattern") (refuse "type") (refuse "declaration")
  where
    expression text = encode text >>= \value -> if isValid value then lift value else fail ("filepath not valid: " ++ show value)
    refuse :: String -> String -> Q b
    refuse place _ = fail ("this quasi-quoter makes an expression, and cannot be a " ++ place)
