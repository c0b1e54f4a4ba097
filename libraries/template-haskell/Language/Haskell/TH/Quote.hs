-- | Quasi-quoters, which give a meaning to @[quoter|text|]@.
module Language.Haskell.TH.Quote (QuasiQuoter (..), quoteFile, dataToQa, dataToExpQ, dataToPatQ) where

import Language.Haskell.TH.Syntax
import Prelude

-- | A parser for each place where a quasi-quotation may stand.
data QuasiQuoter = QuasiQuoter
  {quoteExp :: String -> Q Exp, quotePat :: String -> Q Pat, quoteType :: String -> Q Type, quoteDec :: String -> Q [Dec]}

-- | A quoter whose text is the path of a file, which the given one reads.
quoteFile :: QuasiQuoter -> QuasiQuoter
quoteFile (QuasiQuoter e p t d) = QuasiQuoter (fromFile e) (fromFile p) (fromFile t) (fromFile d)
  where
    fromFile :: (String -> Q a) -> FilePath -> Q a
    fromFile parse path = runIO (readFile path) <* addDependentFile path >>= parse
