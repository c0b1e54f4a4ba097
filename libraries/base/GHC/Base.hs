{-# LANGUAGE MagicHash, UnboxedTuples, Unsafe #-}

-- | The basic classes and functions, and the core of list fusion.
module GHC.Base
  ( module GHC.Classes, module GHC.CString, module GHC.Err, module GHC.Maybe
  , module GHC.Prim, module GHC.Types
  , String, NonEmpty (..), Void, absurd, vacuous
  , Semigroup (..), Monoid (..)
  , Functor (..), Applicative (..), Monad (..), Alternative (..), MonadPlus (..)
  , (<**>), liftA, liftA3, join, (=<<), when, sequence, mapM, ap
  , liftM, liftM2, liftM3, liftM4, liftM5
  , foldr, build, augment, map, mapFB, (++), eqString
  , otherwise, id, const, (.), flip, ($), ($!), until, asTypeOf, assert
  , returnIO, bindIO, thenIO, failIO, mplusIO, unIO
  , ord, unsafeChr, getTag, minInt, maxInt
  , quotInt, remInt, divInt, modInt, quotRemInt, divModInt
  , shiftL#, shiftRL#, iShiftL#, iShiftRA#, iShiftRL#
  , module GHC.Prim.PtrEq
  ) where

import GHC.CString
import GHC.Classes
import GHC.Err
import {-# SOURCE #-} GHC.IO.Exception (isIOException, mkUserError)
import GHC.Maybe
import GHC.Prim
import GHC.Prim.PtrEq
import {-# SOURCE #-} GHC.Real (Integral, applyTimes, compareWithZero, positivePower)
import GHC.Tuple.Prim (Solo (..))
import GHC.Types

infixr 9 .
infixr 6 <>
infixr 5 ++, :|
infixl 4 <$, <*>, <*, *>, <**>
infixl 3 <|>
infixl 1 >>, >>=
infixr 1 =<<
infixr 0 $, $!

-- | Text as a list of characters.
type String = [Char]

-- | A list with at least one element.
data NonEmpty a = a :| [a]
  deriving (Eq, Ord)

-- | The type with no values.
data Void

instance Eq Void where
  _ == _ = True

instance Ord Void where
  compare _ _ = EQ

-- | Anything follows from a value that cannot exist.
absurd :: Void -> a
absurd void = case void of {}

-- | A structure with no elements has elements of any type.
vacuous :: Functor f => f Void -> f a
vacuous = fmap absurd

-- * Semigroups and monoids

-- | Types with an associative operation.
class Semigroup a where
  (<>) :: a -> a -> a
  x <> y = sconcat (x :| [y])
  sconcat :: NonEmpty a -> a
  sconcat (first :| others) = go first others
    where
      go x [] = x
      go x (y : ys) = x <> go y ys
  stimes :: Integral b => b -> a -> a
  stimes count x = case compareWithZero count of
    GT -> positivePower (<>) x count
    _ -> errorWithoutStackTrace "stimes: positive multiplier expected"
  {-# MINIMAL (<>) | sconcat #-}

-- | Semigroups with a neutral element.
class Semigroup a => Monoid a where
  mempty :: a
  mempty = mconcat []
  mappend :: a -> a -> a
  mappend = (<>)
  mconcat :: [a] -> a
  {-# INLINE mconcat #-}
  mconcat = foldr mappend mempty
  {-# MINIMAL mempty | mconcat #-}

instance Semigroup [a] where
  {-# INLINE (<>) #-}
  (<>) = (++)
  stimes count xs = case compareWithZero count of
    LT -> errorWithoutStackTrace "stimes: [], negative multiplier"
    _ -> applyTimes count (xs ++) []

instance Monoid [a] where
  mempty = []
  {-# INLINE mconcat #-}
  mconcat lists = build (\cons nil -> foldr (\xs rest -> foldr cons rest xs) nil lists)

instance Semigroup (NonEmpty a) where
  ~(x :| xs) <> ~(y :| ys) = x :| (xs ++ y : ys)

instance Semigroup Void where
  x <> _ = x

instance Semigroup b => Semigroup (a -> b) where
  f <> g = \x -> f x <> g x
  stimes count f x = stimes count (f x)

instance Monoid b => Monoid (a -> b) where
  mempty _ = mempty
  mconcat functions x = mconcat (map (\f -> f x) functions)

instance Semigroup () where
  _ <> _ = ()
  sconcat _ = ()
  stimes _ _ = ()

instance Monoid () where
  mempty = ()
  mconcat _ = ()

instance Semigroup a => Semigroup (Solo a) where
  MkSolo x <> MkSolo y = MkSolo (x <> y)

instance Monoid a => Monoid (Solo a) where
  mempty = MkSolo mempty

instance (Semigroup a, Semigroup b) => Semigroup (a, b) where
  (a, b) <> (a', b') = (a <> a', b <> b')
  stimes n (a, b) = (stimes n a, stimes n b)

instance (Monoid a, Monoid b) => Monoid (a, b) where
  mempty = (mempty, mempty)

instance (Semigroup a, Semigroup b, Semigroup c) => Semigroup (a, b, c) where
  (a, b, c) <> (a', b', c') = (a <> a', b <> b', c <> c')
  stimes n (a, b, c) = (stimes n a, stimes n b, stimes n c)

instance (Monoid a, Monoid b, Monoid c) => Monoid (a, b, c) where
  mempty = (mempty, mempty, mempty)

instance (Semigroup a, Semigroup b, Semigroup c, Semigroup d) => Semigroup (a, b, c, d) where
  (a, b, c, d) <> (a', b', c', d') = (a <> a', b <> b', c <> c', d <> d')
  stimes n (a, b, c, d) = (stimes n a, stimes n b, stimes n c, stimes n d)

instance (Monoid a, Monoid b, Monoid c, Monoid d) => Monoid (a, b, c, d) where
  mempty = (mempty, mempty, mempty, mempty)

instance (Semigroup a, Semigroup b, Semigroup c, Semigroup d, Semigroup e) => Semigroup (a, b, c, d, e) where
  (a, b, c, d, e) <> (a', b', c', d', e') = (a <> a', b <> b', c <> c', d <> d', e <> e')
  stimes n (a, b, c, d, e) = (stimes n a, stimes n b, stimes n c, stimes n d, stimes n e)

instance (Monoid a, Monoid b, Monoid c, Monoid d, Monoid e) => Monoid (a, b, c, d, e) where
  mempty = (mempty, mempty, mempty, mempty, mempty)

instance Semigroup Ordering where
  EQ <> later = later
  decided <> _ = decided
  stimes count x = case compareWithZero count of
    LT -> errorWithoutStackTrace "stimes: Ordering, negative multiplier"
    EQ -> EQ
    GT -> x

instance Monoid Ordering where
  mempty = EQ

instance Semigroup a => Semigroup (Maybe a) where
  Nothing <> y = y
  x <> Nothing = x
  Just x <> Just y = Just (x <> y)
  stimes _ Nothing = Nothing
  stimes count (Just x) = case compareWithZero count of
    LT -> errorWithoutStackTrace "stimes: Maybe, negative multiplier"
    EQ -> Nothing
    GT -> Just (stimes count x)

instance Semigroup a => Monoid (Maybe a) where
  mempty = Nothing

instance Semigroup a => Semigroup (IO a) where
  (<>) = liftA2 (<>)

instance Monoid a => Monoid (IO a) where
  mempty = pure mempty

-- * Functors and monads

-- | Structures that a function can be mapped over.
class Functor f where
  fmap :: (a -> b) -> f a -> f b
  (<$) :: a -> f b -> f a
  (<$) x = fmap (const x)

-- | Functors that can embed a value and combine effects in sequence.
class Functor f => Applicative f where
  pure :: a -> f a
  (<*>) :: f (a -> b) -> f a -> f b
  (<*>) = liftA2 id
  liftA2 :: (a -> b -> c) -> f a -> f b -> f c
  liftA2 f x = (<*>) (fmap f x)
  (*>) :: f a -> f b -> f b
  x *> y = (id <$ x) <*> y
  (<*) :: f a -> f b -> f a
  (<*) = liftA2 const
  {-# MINIMAL pure, ((<*>) | liftA2) #-}

-- | Applicative functors in which an effect may depend on an earlier result.
class Applicative m => Monad m where
  (>>=) :: m a -> (a -> m b) -> m b
  (>>) :: m a -> m b -> m b
  {-# INLINE (>>) #-}
  first >> second = first >>= \_ -> second
  return :: a -> m a
  return = pure

-- | Applicative functors with failure and choice.
class Applicative f => Alternative f where
  empty :: f a
  (<|>) :: f a -> f a -> f a
  some, many :: f a -> f [a]
  some item = let more = liftA2 (:) item (more <|> pure []) in more
  many item = let items = liftA2 (:) item items <|> pure [] in items

-- | Monads with failure and choice.
class (Alternative m, Monad m) => MonadPlus m where
  mzero :: m a
  mzero = empty
  mplus :: m a -> m a -> m a
  mplus = (<|>)

-- | '<*>' with the argument first, and its effects first too.
(<**>) :: Applicative f => f a -> f (a -> b) -> f b
(<**>) = liftA2 (\x f -> f x)

-- | 'fmap' in terms of 'Applicative'.
liftA :: Applicative f => (a -> b) -> f a -> f b
liftA f x = pure f <*> x

-- | Applies a function to the results of three actions.
liftA3 :: Applicative f => (a -> b -> c -> d) -> f a -> f b -> f c -> f d
liftA3 f x y z = liftA2 f x y <*> z

-- | Runs an action, and then the action that it returns.
join :: Monad m => m (m a) -> m a
join action = action >>= id

-- | '>>=' with its arguments swapped.
(=<<) :: Monad m => (a -> m b) -> m a -> m b
f =<< action = action >>= f

-- | Runs an action only if the condition holds.
when :: Applicative f => Bool -> f () -> f ()
{-# INLINE when #-}
when condition action = if condition then action else pure ()

-- | Runs a list of actions and collects their results.
sequence :: Monad m => [m a] -> m [a]
{-# INLINE sequence #-}
sequence = mapM id

-- | Runs an action for each element and collects the results.
mapM :: Monad m => (a -> m b) -> [a] -> m [b]
{-# INLINE mapM #-}
mapM f = foldr (\x rest -> f x >>= \y -> rest >>= \ys -> return (y : ys)) (return [])

-- | '<*>' in terms of 'Monad'.
ap :: Monad m => m (a -> b) -> m a -> m b
{-# INLINE ap #-}
ap function argument = function >>= \f -> argument >>= \x -> return (f x)

-- | 'fmap' in terms of 'Monad'.
liftM :: Monad m => (a -> r) -> m a -> m r
{-# INLINE liftM #-}
liftM f ma = ma >>= \a -> return (f a)

-- | Applies a function to the results of two actions.
liftM2 :: Monad m => (a -> b -> r) -> m a -> m b -> m r
liftM2 f ma mb = ma >>= \a -> liftM (f a) mb

-- | Applies a function to the results of three actions.
liftM3 :: Monad m => (a -> b -> c -> r) -> m a -> m b -> m c -> m r
liftM3 f ma mb mc = ma >>= \a -> liftM2 (f a) mb mc

-- | Applies a function to the results of four actions.
liftM4 :: Monad m => (a -> b -> c -> d -> r) -> m a -> m b -> m c -> m d -> m r
liftM4 f ma mb mc md = ma >>= \a -> liftM3 (f a) mb mc md

-- | Applies a function to the results of five actions.
liftM5 :: Monad m => (a -> b -> c -> d -> e -> r) -> m a -> m b -> m c -> m d -> m e -> m r
liftM5 f ma mb mc md me = ma >>= \a -> liftM4 (f a) mb mc md me

instance Functor ((->) r) where
  fmap = (.)

instance Applicative ((->) r) where
  pure = const
  (<*>) f g x = f x (g x)
  liftA2 combine f g x = combine (f x) (g x)

instance Monad ((->) r) where
  f >>= next = \x -> next (f x) x

instance Functor Solo where
  fmap f (MkSolo x) = MkSolo (f x)

instance Applicative Solo where
  pure = MkSolo
  MkSolo f <*> MkSolo x = MkSolo (f x)

instance Monad Solo where
  MkSolo x >>= f = f x

instance Functor ((,) a) where
  fmap f (a, x) = (a, f x)

instance Monoid a => Applicative ((,) a) where
  pure x = (mempty, x)
  (a, f) <*> (a', x) = (a <> a', f x)
  liftA2 f (a, x) (a', y) = (a <> a', f x y)

instance Monoid a => Monad ((,) a) where
  (a, x) >>= f = case f x of (a', y) -> (a <> a', y)

instance Functor ((,,) a b) where
  fmap f (a, b, x) = (a, b, f x)

instance (Monoid a, Monoid b) => Applicative ((,,) a b) where
  pure x = (mempty, mempty, x)
  (a, b, f) <*> (a', b', x) = (a <> a', b <> b', f x)

instance (Monoid a, Monoid b) => Monad ((,,) a b) where
  (a, b, x) >>= f = case f x of (a', b', y) -> (a <> a', b <> b', y)

instance Functor ((,,,) a b c) where
  fmap f (a, b, c, x) = (a, b, c, f x)

instance (Monoid a, Monoid b, Monoid c) => Applicative ((,,,) a b c) where
  pure x = (mempty, mempty, mempty, x)
  (a, b, c, f) <*> (a', b', c', x) = (a <> a', b <> b', c <> c', f x)

instance (Monoid a, Monoid b, Monoid c) => Monad ((,,,) a b c) where
  (a, b, c, x) >>= f = case f x of (a', b', c', y) -> (a <> a', b <> b', c <> c', y)

instance Functor ((,,,,) a b c d) where
  fmap f (a, b, c, d, x) = (a, b, c, d, f x)

instance Functor ((,,,,,) a b c d e) where
  fmap f (a, b, c, d, e, x) = (a, b, c, d, e, f x)

instance Functor ((,,,,,,) a b c d e g) where
  fmap f (a, b, c, d, e, g, x) = (a, b, c, d, e, g, f x)

instance Functor Maybe where
  fmap _ Nothing = Nothing
  fmap f (Just x) = Just (f x)

instance Applicative Maybe where
  pure = Just
  Just f <*> x = fmap f x
  Nothing <*> _ = Nothing
  liftA2 f (Just x) (Just y) = Just (f x y)
  liftA2 _ _ _ = Nothing
  Just _ *> y = y
  Nothing *> _ = Nothing

instance Monad Maybe where
  Just x >>= f = f x
  Nothing >>= _ = Nothing

instance Alternative Maybe where
  empty = Nothing
  Nothing <|> y = y
  x <|> _ = x

instance MonadPlus Maybe

instance Functor [] where
  {-# INLINE fmap #-}
  fmap = map

instance Applicative [] where
  {-# INLINE pure #-}
  pure x = [x]
  {-# INLINE (<*>) #-}
  functions <*> xs = functions >>= \f -> map f xs
  {-# INLINE liftA2 #-}
  liftA2 f xs ys = xs >>= \x -> map (f x) ys
  {-# INLINE (*>) #-}
  xs *> ys = xs >>= \_ -> ys

instance Monad [] where
  {-# INLINE (>>=) #-}
  xs >>= f = build (\cons nil -> foldr (\x rest -> foldr cons rest (f x)) nil xs)

instance Alternative [] where
  empty = []
  (<|>) = (++)

instance MonadPlus []

instance Functor NonEmpty where
  fmap f ~(x :| xs) = f x :| map f xs

instance Applicative NonEmpty where
  pure x = x :| []
  (<*>) = ap
  liftA2 = liftM2

instance Monad NonEmpty where
  ~(x :| xs) >>= f = let y :| ys = f x in y :| (ys ++ (xs >>= elements . f))
    where
      elements ~(z :| zs) = z : zs

instance Functor IO where
  {-# INLINE fmap #-}
  fmap f action = action `bindIO` \x -> returnIO (f x)

instance Applicative IO where
  {-# INLINE pure #-}
  pure = returnIO
  {-# INLINE (<*>) #-}
  function <*> argument = function `bindIO` \f -> fmap f argument
  {-# INLINE liftA2 #-}
  liftA2 f first second = first `bindIO` \x -> fmap (f x) second
  {-# INLINE (*>) #-}
  (*>) = thenIO

instance Monad IO where
  {-# INLINE (>>=) #-}
  (>>=) = bindIO
  {-# INLINE (>>) #-}
  (>>) = (*>)

instance Alternative IO where
  empty = failIO "mzero"
  (<|>) = mplusIO

instance MonadPlus IO

-- | 'return' for 'IO'.
returnIO :: a -> IO a
returnIO x = IO (\s -> (# s, x #))

-- | '>>=' for 'IO'.
bindIO :: IO a -> (a -> IO b) -> IO b
{-# INLINE bindIO #-}
bindIO (IO first) next = IO (\s -> case first s of (# s1, x #) -> unIO (next x) s1)

-- | '>>' for 'IO'.
thenIO :: IO a -> IO b -> IO b
{-# INLINE thenIO #-}
thenIO (IO first) next = IO (\s -> case first s of (# s1, _ #) -> unIO next s1)

-- | Raises a user error.
failIO :: String -> IO a
failIO message = IO (\s -> raiseIO# (mkUserError message) s)

-- | Runs the second action if the first raises an I/O error.
mplusIO :: IO a -> IO a -> IO a
mplusIO (IO first) (IO second) = IO (\s -> catch# first recover s)
  where
    recover exception s = if isIOException exception then second s else raiseIO# exception s

-- | An action as a function of the state token.
unIO :: IO a -> State# RealWorld -> (# State# RealWorld, a #)
unIO (IO action) = action

-- * Lists

-- Note [List fusion]
-- A producer is written with 'build' and a consumer with 'foldr', and the rule "foldr/build"
-- removes the list between them: `sum (map f xs)` becomes one loop. Functions such as 'map' have
-- an ordinary recursive definition as well. Before phase 1 a rule turns each call into the fusible
-- form. From phase 1, when 'build' has been inlined, another rule turns whatever did not fuse back
-- into a call, so that code does not grow for nothing. That rule recognises a helper such as
-- 'mapFB', which like 'foldr' is not inlined before phase 0.

-- | Replaces each @(:)@ with a function and the @[]@ with a value.
foldr :: (a -> b -> b) -> b -> [a] -> b
{-# INLINE [0] foldr #-}
foldr step end = go
  where
    go [] = end
    go (x : xs) = step x (go xs)

-- | A list, from a function of its constructors. See Note [List fusion].
build :: forall a. (forall b. (a -> b -> b) -> b -> b) -> [a]
{-# INLINE [1] build #-}
build producer = producer (:) []

-- | 'build' in front of another list.
augment :: forall a. (forall b. (a -> b -> b) -> b -> b) -> [a] -> [a]
{-# INLINE [1] augment #-}
augment producer rest = producer (:) rest

{-# RULES
"foldr/build" forall step end (producer :: forall b. (a -> b -> b) -> b -> b).
  foldr step end (build producer) = producer step end
"foldr/augment" forall step end rest (producer :: forall b. (a -> b -> b) -> b -> b).
  foldr step end (augment producer rest) = producer step (foldr step end rest)
"foldr/cons/build" forall step end x (producer :: forall b. (a -> b -> b) -> b -> b).
  foldr step end (x : build producer) = step x (producer step end)
"foldr/single" forall step end x. foldr step end [x] = step x end
"foldr/nil" forall step end. foldr step end [] = end
"foldr/id" foldr (:) [] = \xs -> xs
"foldr/append" [1] forall xs ys. foldr (:) ys xs = xs ++ ys
"augment/build" forall (first :: forall b. (a -> b -> b) -> b -> b) (second :: forall b. (a -> b -> b) -> b -> b).
  augment first (build second) = build (\cons nil -> first cons (second cons nil))
"augment/nil" forall (producer :: forall b. (a -> b -> b) -> b -> b).
  augment producer [] = build producer
"foldr/literal" [~1] forall step end address.
  foldr step end (unpackCString# address) = unpackFoldrCString# address step end
  #-}

-- | Applies a function to every element.
map :: (a -> b) -> [a] -> [b]
{-# NOINLINE [0] map #-}
map _ [] = []
map f (x : xs) = f x : map f xs

-- | The step of 'map' as a fold. See Note [List fusion].
mapFB :: (b -> list -> list) -> (a -> b) -> a -> list -> list
{-# INLINE [0] mapFB #-}
mapFB cons f = \x rest -> cons (f x) rest

-- | Appends two lists.
(++) :: [a] -> [a] -> [a]
{-# NOINLINE [1] (++) #-}
[] ++ ys = ys
(x : xs) ++ ys = x : (xs ++ ys)

{-# RULES
"map" [~1] forall f xs. map f xs = build (\cons nil -> foldr (mapFB cons f) nil xs)
"map/list" [1] forall f. foldr (mapFB (:) f) [] = map f
"map/coerce" [1] map coerce = coerce
"mapFB/mapFB" forall cons f g. mapFB (mapFB cons f) g = mapFB cons (f . g)
"++" [~1] forall xs ys. xs ++ ys = augment (\cons nil -> foldr cons nil xs) ys
  #-}

-- | Equality of strings, which is what a string pattern tests.
eqString :: String -> String -> Bool
eqString [] [] = True
eqString (x : xs) (y : ys) = x == y && eqString xs ys
eqString _ _ = False

-- * Functions

-- | 'True', for the last guard.
otherwise :: Bool
otherwise = True

-- | The identity function.
id :: a -> a
id x = x

-- | Ignores its second argument.
const :: a -> b -> a
const x _ = x

-- | Function composition.
(.) :: (b -> c) -> (a -> b) -> a -> c
{-# INLINE (.) #-}
(.) f g = \x -> f (g x)

-- | Swaps the first two arguments of a function.
flip :: (a -> b -> c) -> b -> a -> c
flip f x y = f y x

-- | Application, with the lowest precedence.
($) :: forall r a (b :: TYPE r). (a -> b) -> a -> b
{-# INLINE ($) #-}
f $ x = f x

-- | Application that evaluates the argument first.
($!) :: forall r a (b :: TYPE r). (a -> b) -> a -> b
{-# INLINE ($!) #-}
f $! !x = f x

-- | Applies a function until a condition holds.
until :: (a -> Bool) -> (a -> a) -> a -> a
until done next = go
  where
    go x = if done x then x else go (next x)

-- | 'const' at one type.
asTypeOf :: a -> a -> a
asTypeOf = const

-- | Gives its second argument. The compiler checks the first when assertions are on.
assert :: Bool -> a -> a
assert _ x = x

-- * Characters and integers

-- | The code point of a character.
ord :: Char -> Int
ord (C# c) = I# (ord# c)

-- | The character at a code point, which is not checked.
unsafeChr :: Int -> Char
unsafeChr (I# i) = C# (chr# i)

-- | The position of a value's constructor in its type, from zero.
getTag :: a -> Int#
{-# INLINE getTag #-}
getTag !x = dataToTag# x

-- | The bounds of 'Int'.
minInt, maxInt :: Int
minInt = I# -0x8000000000000000#
maxInt = I# 0x7FFFFFFFFFFFFFFF#

-- | Division with no check for a zero divisor or for overflow.
quotInt, remInt, divInt, modInt :: Int -> Int -> Int
{-# INLINE quotInt #-}
quotInt (I# x) (I# y) = I# (quotInt# x y)
{-# INLINE remInt #-}
remInt (I# x) (I# y) = I# (remInt# x y)
{-# INLINE divInt #-}
divInt (I# x) (I# y) = I# (divInt# x y)
{-# INLINE modInt #-}
modInt (I# x) (I# y) = I# (modInt# x y)

-- | A quotient with its remainder, with no check for a zero divisor or for overflow.
quotRemInt, divModInt :: Int -> Int -> (Int, Int)
{-# INLINE quotRemInt #-}
quotRemInt (I# x) (I# y) = case quotRemInt# x y of (# q, r #) -> (I# q, I# r)
{-# INLINE divModInt #-}
divModInt (I# x) (I# y) = case divModInt# x y of (# q, r #) -> (I# q, I# r)

-- | Shifts of a word by any distance that is not negative.
shiftL#, shiftRL# :: Word# -> Int# -> Word#
shiftL# w distance = if isTrue# (distance >=# 64#) then 0## else uncheckedShiftL# w distance
shiftRL# w distance = if isTrue# (distance >=# 64#) then 0## else uncheckedShiftRL# w distance

-- | Left, arithmetic right and logical right shifts by any distance that is not negative.
iShiftL#, iShiftRA#, iShiftRL# :: Int# -> Int# -> Int#
iShiftL# i distance = if isTrue# (distance >=# 64#) then 0# else uncheckedIShiftL# i distance
iShiftRA# i distance = uncheckedIShiftRA# i (if isTrue# (distance >=# 64#) then 63# else distance)
iShiftRL# i distance = if isTrue# (distance >=# 64#) then 0# else uncheckedIShiftRL# i distance
