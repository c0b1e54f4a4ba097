{-# LANGUAGE ApplicativeDo #-}
-- A `let` that belongs to one statement does not make the next wait for it.
newtype Plan a = Plan (String, a)

instance Functor Plan where fmap f (Plan (text, x)) = Plan (text, f x)

instance Applicative Plan where
  pure x = Plan ("pure", x)
  Plan (left, f) <*> Plan (right, x) = Plan ("(" ++ left ++ " & " ++ right ++ ")", f x)

instance Monad Plan where
  Plan (first, x) >>= k = case k x of
    Plan ("pure", y) -> Plan (first, y)
    Plan (second, y) -> Plan ("(" ++ first ++ " then " ++ second ++ ")", y)

fetch :: String -> Plan Int
fetch name = Plan (name, length name)

between, leading, trailing :: Plan Int
between = do
  width <- fetch "width"
  let area = width * width
  depth <- fetch "depth"
  pure (area * depth)
leading = do
  price <- fetch "price"
  let rate = 3
  count <- fetch "count"
  pure (price * rate + count)
trailing = do
  low <- fetch "low"
  high <- fetch "high"
  let margin = 2
  pure (high - low + margin)

main :: IO ()
main = mapM_ (\(Plan result) -> print result) [between, leading, trailing]
