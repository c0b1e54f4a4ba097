{-# LANGUAGE ApplicativeDo, GADTs, ImplicitParams, MagicHash #-}
-- A statement's dictionaries and unlifted variables are in scope where they are used.
-- GHC refuses some of these blocks; the output is what it gives without ApplicativeDo.
import GHC.Exts

data Shown = forall a. Show a => Shown a

shown :: IO ()
shown = do
  before <- pure 'a'
  Shown x <- pure (Shown True)
  one <- pure (show x)
  print (before, one, x)

implicit :: IO Int
implicit = do
  let ?base = 10
  a <- pure (?base + 1)
  pure (a + ?base)

unlifted :: IO ()
unlifted = do
  let !(I# five) = 5
  print (I# five)
  let !(I# six) = 6
  print (I# six)
  putStrLn "end"

main :: IO ()
main = shown >> implicit >>= print >> unlifted
