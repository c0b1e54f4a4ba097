{-# LANGUAGE Haskell2010, ExplicitForAll #-}
-- Quantifiers that follow each other need no RankNTypes.
describe :: forall a. Eq a => forall b. Show b => a -> b -> String
describe a b = show (a == a, b)

main :: IO ()
main = putStrLn (describe 'x' [()])
