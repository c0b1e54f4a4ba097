-- `Repeatable a` holds the very dictionary being defined, so the superclass of that must come from an instance.
class Named a where name :: a -> String
class Named a => Labelled a where label :: a -> String
class (Labelled a, Labelled (Twice a)) => Repeatable a

newtype Twice a = Twice a

instance Named a => Named (Twice a) where name (Twice x) = name x ++ name x
instance Repeatable a => Labelled (Twice a) where label x = "<" ++ name x ++ ">"

instance Named Bool where name = show
instance Labelled Bool where label = name
instance Repeatable Bool

main :: IO ()
main = putStrLn (label (Twice True))
