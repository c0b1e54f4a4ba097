{-# LANGUAGE DataKinds, GADTs, TypeFamilies, UndecidableInstances #-}

-- | Ordering of types.
module Data.Type.Ord
  ( Compare, OrderingI (..), OrdCond, Max, Min
  , type (<=), type (<=?), type (>=), type (>=?), type (<), type (<?), type (>), type (>?)
  ) where

import GHC.Base hiding ((<), (<=), (>), (>=))
import GHC.Show
import GHC.TypeError
import GHC.TypeLits.Internal
import GHC.TypeNats.Internal

infix 4 <=, <=?, >=, >=?, <, <?, >, >?

-- | The order of two types of one kind.
type Compare :: k -> k -> Ordering
type family Compare a b

type instance Compare (a :: Natural) b = CmpNat a b
type instance Compare (a :: Symbol) b = CmpSymbol a b
type instance Compare (a :: Char) b = CmpChar a b

-- | An 'Ordering' that carries its proof.
type OrderingI :: k -> k -> Type
data OrderingI a b where
  LTI :: Compare a b ~ 'LT => OrderingI a b
  EQI :: Compare a a ~ 'EQ => OrderingI a a
  GTI :: Compare a b ~ 'GT => OrderingI a b

deriving instance Eq (OrderingI a b)
deriving instance Show (OrderingI a b)

-- | A choice among three types, by an 'Ordering'.
type OrdCond :: Ordering -> k -> k -> k -> k
type family OrdCond o lt eq gt where
  OrdCond 'LT lt _ _ = lt
  OrdCond 'EQ _ eq _ = eq
  OrdCond 'GT _ _ gt = gt

-- | Whether the first is at most the second.
type (<=?) :: k -> k -> Bool
type m <=? n = OrdCond (Compare m n) 'True 'True 'False

-- | Whether the first is at least the second.
type (>=?) :: k -> k -> Bool
type m >=? n = OrdCond (Compare m n) 'False 'True 'True

-- | Whether the first is less than the second.
type (<?) :: k -> k -> Bool
type m <? n = OrdCond (Compare m n) 'True 'False 'False

-- | Whether the first is greater than the second.
type (>?) :: k -> k -> Bool
type m >? n = OrdCond (Compare m n) 'False 'False 'True

type Unsatisfied :: k -> Symbol -> k -> Constraint
type Unsatisfied x relation y = TypeError ('Text "Cannot satisfy: " ':<>: 'ShowType x ':<>: 'Text relation ':<>: 'ShowType y)

-- | The first is at most the second.
type x <= y = Assert (x <=? y) (Unsatisfied x " <= " y)

-- | The first is at least the second.
type x >= y = Assert (x >=? y) (Unsatisfied x " >= " y)

-- | The first is less than the second.
type x < y = Assert (x <? y) (Unsatisfied x " < " y)

-- | The first is greater than the second.
type x > y = Assert (x >? y) (Unsatisfied x " > " y)

-- | The greater of two types.
type Max :: k -> k -> k
type Max m n = OrdCond (Compare m n) n n m

-- | The lesser of two types.
type Min :: k -> k -> k
type Min m n = OrdCond (Compare m n) m m n
