-- | Optional values.
module Data.Maybe
  ( Maybe (..), maybe, isJust, isNothing, fromJust, fromMaybe, listToMaybe, maybeToList, catMaybes, mapMaybe
  ) where

import GHC.Base
import GHC.Stack.Types (HasCallStack)

-- | A default for 'Nothing', or a function of the value.
maybe :: b -> (a -> b) -> Maybe a -> b
maybe absent _ Nothing = absent
maybe _ f (Just x) = f x

-- | Whether there is a value, and whether there is none.
isJust, isNothing :: Maybe a -> Bool
isJust x = maybe False (const True) x
isNothing x = maybe True (const False) x

-- | The value, which must be there.
fromJust :: HasCallStack => Maybe a -> a
{-# INLINE fromJust #-}
fromJust Nothing = error "Maybe.fromJust: Nothing"
fromJust (Just x) = x

-- | The value, or a default.
fromMaybe :: a -> Maybe a -> a
fromMaybe absent Nothing = absent
fromMaybe _ (Just x) = x

-- | The first element, if there is one.
listToMaybe :: [a] -> Maybe a
{-# INLINE listToMaybe #-}
listToMaybe = foldr (\x _ -> Just x) Nothing

-- | A list of no element or one.
maybeToList :: Maybe a -> [a]
maybeToList Nothing = []
maybeToList (Just x) = [x]

-- | The values that are there.
catMaybes :: [Maybe a] -> [a]
{-# INLINE catMaybes #-}
catMaybes = mapMaybe id

-- | The results that are there, of a function applied to each element.
mapMaybe :: (a -> Maybe b) -> [a] -> [b]
{-# NOINLINE [1] mapMaybe #-}
mapMaybe _ [] = []
mapMaybe f (x : xs) = case f x of
  Nothing -> mapMaybe f xs
  Just y -> y : mapMaybe f xs

mapMaybeFB :: (b -> r -> r) -> (a -> Maybe b) -> a -> r -> r
{-# INLINE [0] mapMaybeFB #-}
mapMaybeFB cons f x rest = case f x of
  Nothing -> rest
  Just y -> cons y rest

{-# RULES
"mapMaybe" [~1] forall f xs. mapMaybe f xs = build (\cons nil -> foldr (mapMaybeFB cons f) nil xs)
"mapMaybe/list" [1] forall f. foldr (mapMaybeFB (:) f) [] = mapMaybe f
  #-}
