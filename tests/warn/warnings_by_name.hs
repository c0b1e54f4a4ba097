{-# LANGUAGE DataKinds, DerivingStrategies, Haskell2010, Trustworthy #-}
{-# OPTIONS_GHC -Wcompat -Wimplicit-prelude -Wmissing-export-lists -Wmissing-import-lists #-}
{-# OPTIONS_GHC -Wmissing-deriving-strategies -Wmissing-kind-signatures -Wprepositive-qualified-module #-}
{-# OPTIONS_GHC -Wunticked-promoted-constructors -Wderiving-typeable #-}
module Named where

import Data.List
import qualified Data.Typeable as T

data Switch = On | Off
  deriving (Eq)
  deriving stock (T.Typeable)

type Lit = T.Proxy On

sorted :: [Int]
sorted = sort [2, 1]
