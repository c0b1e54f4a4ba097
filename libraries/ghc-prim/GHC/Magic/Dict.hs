{-# LANGUAGE AllowAmbiguousTypes, DataKinds, Unsafe #-}

-- | Making a dictionary at run time.
module GHC.Magic.Dict (WithDict (..)) where

import GHC.Types

-- | The compiler solves this for a class with one method, of type @meth@, and no superclass.
class WithDict (cls :: Constraint) meth where
  withDict :: forall {rep :: RuntimeRep} (r :: TYPE rep). meth -> (cls => r) -> r
