-- Random documents in every mode and at several widths, and annotations.
import Control.Monad
import Control.Monad.State
import Data.List (foldl')
import Prelude hiding ((<>))
import Text.PrettyPrint
import qualified Text.PrettyPrint.Annotated.HughesPJ as A
import Text.PrettyPrint.HughesPJClass (prettyShow)

below :: Int -> State Int Int
below n = state (\seed -> (seed `div` 256 `mod` n, (seed * 1103515245 + 12345) `mod` 2147483648))

document :: Int -> State Int Doc
document 0 = below 8 >>= \n -> pure (if n == 0 then empty else text (take n "abcdefg"))
document depth = below 13 >>= \choice -> case choice of
  _ | choice < 7 -> [hcat, hsep, vcat, sep, cat, fsep, fcat] !! choice <$> (below 5 >>= (`replicateM` smaller))
  _ | choice < 11 -> [(<>), (<+>), ($$), ($+$)] !! (choice - 7) <$> smaller <*> smaller
  11 -> nest <$> below 9 <*> smaller
  _ -> hang <$> smaller <*> below 5 <*> smaller
  where smaller = document (depth - 1)

main :: IO ()
main = do
  let docs = evalState (mapM document (concatMap (replicate 300) [1 .. 4])) 1
  forM_ [(how, page) | how <- [PageMode, ZigZagMode, LeftMode, OneLineMode], page <- [12, 30, 70]] $ \(how, page) ->
    print (how, page, foldl' (\h c -> (h * 33 + fromEnum c) `mod` 1000000007) 0 (show (map (renderStyle (Style how page 1.5)) docs)))
  putStrLn (prettyShow ([1 .. 40 :: Int], Just (Left 'x' :: Either Char Bool), "text"))
  let marked = A.annotate "all" (A.text "let" A.<+> A.annotate "name" (A.text "x") A.$$ A.nest 2 (A.annotate "body" (A.int 1)))
  print (A.renderSpans marked)
  putStrLn (A.renderDecorated (\a -> "<" ++ a ++ ">") (\a -> "</" ++ a ++ ">") marked)
