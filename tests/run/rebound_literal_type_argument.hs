{-# LANGUAGE AllowAmbiguousTypes, DataKinds, OverloadedLabels, OverloadedLists, OverloadedStrings, RebindableSyntax #-}
import Data.Proxy
import GHC.TypeLits
import Prelude hiding (fromInteger, fromRational)
import Prelude qualified

fromInteger :: Integer -> forall a. Num a => a
fromInteger n = Prelude.fromInteger (succ n)
fromRational :: Rational -> forall a. RealFrac a => a
fromRational r = Prelude.fromRational (recip r)
fromString :: String -> forall a. Read a => a
fromString text = read text
fromListN :: Int -> [e] -> forall a. Num a => (a, [e])
fromListN size items = (fromIntegral size, items)
fromLabel :: forall name a. (KnownSymbol name, Bounded a) => (String, a)
fromLabel = (symbolVal (Proxy @name), maxBound)

main = print (1 @Double, 0.25 @Float, "LT" @Ordering, ['o', 'k'] @Double, #top @Bool)
