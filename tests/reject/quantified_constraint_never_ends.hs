{-# LANGUAGE QuantifiedConstraints #-}
-- A quantified constraint must shrink, like an instance.
module Rejected where

describe :: (forall a. Show (f [a]) => Show (f a)) => f Int -> String
describe = const ""
