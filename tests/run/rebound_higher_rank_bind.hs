{-# LANGUAGE RebindableSyntax #-}
-- Each statement binds a value of a hidden type, together with its dictionary.
import Prelude hiding ((>>), (>>=))

type Some r = (forall a. Show a => a -> r) -> r

(>>=) :: Some r -> (forall a. Show a => a -> r) -> r
some >>= rest = some rest

(>>) :: (forall a. [a] -> [a]) -> String -> String
change >> rest = change rest

parse :: String -> Some r
parse "yes" continue = continue True
parse text continue = continue (length text)

main :: IO ()
main = putStrLn $ do
  first <- parse "yes"
  reverse
  second <- parse "four"
  show [first] ++ show (first, second)
