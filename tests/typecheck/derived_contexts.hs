-- The contexts of derived instances, and the types of selectors and pattern synonyms.
{-# LANGUAGE GADTs, PatternSynonyms, ViewPatterns #-}
module DerivedContexts where

data Phantom a b = Phantom a deriving (Eq, Ord)
data Nested f a = Nested (f a) [Other a] deriving (Show)
data Other a = Other (Maybe a) deriving (Show, Functor)
newtype Layer m a = Layer {unLayer :: m a} deriving (Functor, Applicative)

data Shown = forall a. Show a => Shown a

pattern Zero = 0
pattern Unpacked x <- Shown x
pattern Length n <- (length -> n)
