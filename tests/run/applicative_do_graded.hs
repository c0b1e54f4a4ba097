{-# LANGUAGE ApplicativeDo, DataKinds, NoStarIsType, RebindableSyntax #-}
import GHC.TypeLits
import Prelude hiding (fmap, pure, return, (<*>), (>>), (>>=))

newtype Cost (n :: Nat) a = Cost a

fmap :: (a -> b) -> Cost n a -> Cost n b
fmap f (Cost a) = Cost (f a)
pure, return :: a -> Cost 0 a
pure = Cost
return = Cost
(<*>) :: Cost m (a -> b) -> Cost n a -> Cost (m * n) b
Cost f <*> Cost a = Cost (f a)
(>>=) :: Cost m a -> (a -> Cost n b) -> Cost (m + n) b
action >>= f = join (fmap f action)
join :: Cost m (Cost n a) -> Cost (m + n) a
join (Cost (Cost a)) = Cost a

report :: forall n a. KnownNat n => Cost n a -> (Integer, a)
report (Cost a) = (natVal (Grade @n), a)

data Grade (n :: Nat) = Grade

main = print
  [ report (do { a <- Cost @2 'a'; b <- Cost @5 'b'; pure [a, b] })
  , report (do { a <- Cost @2 'a'; b <- Cost @5 'b'; Cost @1 [b, a] })
  , report (do { a <- Cost @2 'a'; b <- Cost @5 (succ a); Cost @1 [b, b] })
  ]
