# A synonym for a polymorphic type may end a signature's quantifiers without RankNTypes, but may not follow an arrow.
printf '%s\n' 'module Lens where' 'type Lens s a = forall f. Functor f => (a -> f a) -> s -> f s' > Lens.hs
for signature in 'Lens s s' 'Eq s => Lens s s' 'forall s. Lens [s] [s]' 'Eq s => forall t. s -> t' 'Int -> Lens s s'; do
  printf '%s\n' '{-# LANGUAGE Haskell2010, ExplicitForAll #-}' 'module User where' 'import Lens' "it :: $signature" 'it = undefined' > User.hs
  "$HC" -v0 -fno-code User.hs 2> /dev/null && echo "accepted: $signature" || echo "refused: $signature"
done
