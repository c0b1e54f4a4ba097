{-# LANGUAGE QuantifiedConstraints, UndecidableInstances #-}

-- | 'Eq', 'Ord', 'Read' and 'Show' for type constructors of one and of two arguments.
module Data.Functor.Classes
  ( Eq1 (..), eq1, Ord1 (..), compare1, Read1 (..), readsPrec1, readPrec1, liftReadListDefault, liftReadListPrecDefault
  , Show1 (..), showsPrec1
  , Eq2 (..), eq2, Ord2 (..), compare2, Read2 (..), readsPrec2, readPrec2, liftReadList2Default, liftReadListPrec2Default
  , Show2 (..), showsPrec2
  , readsData, readData, readsUnaryWith, readUnaryWith, readsBinaryWith, readBinaryWith, showsUnaryWith, showsBinaryWith
  , readsUnary, readsUnary1, readsBinary1, showsUnary, showsUnary1, showsBinary1
  ) where

import Control.Applicative (Alternative ((<|>)), Const (..))
import Data.Complex (Complex (..))
import Data.Functor.Identity (Identity (..))
import Data.List.NonEmpty (NonEmpty (..))
import Data.Ord (Down (..))
import Data.Proxy (Proxy (..))
import Data.Tuple (Solo (..))
import GHC.Generics (Generic1 (..), Generically1 (..))
import GHC.Read (expectP, list, paren)
import Prelude
import Text.Read
import Text.Show (showListWith)

-- | Equality of containers, given that of their elements.
class (forall a. Eq a => Eq (f a)) => Eq1 f where
  liftEq :: (a -> b -> Bool) -> f a -> f b -> Bool

-- | The order of containers, given that of their elements.
class (Eq1 f, forall a. Ord a => Ord (f a)) => Ord1 f where
  liftCompare :: (a -> b -> Ordering) -> f a -> f b -> Ordering

-- | Reading a container, given readers for an element and for a list of them.
class (forall a. Read a => Read (f a)) => Read1 f where
  {-# MINIMAL liftReadsPrec | liftReadPrec #-}
  liftReadsPrec :: (Int -> ReadS a) -> ReadS [a] -> Int -> ReadS (f a)
  liftReadsPrec one several = readPrec_to_S (liftReadPrec (readS_to_Prec one) (anyPrec several))
  liftReadList :: (Int -> ReadS a) -> ReadS [a] -> ReadS [f a]
  liftReadList one several = readPrec_to_S (list (liftReadPrec (readS_to_Prec one) (anyPrec several))) 0
  liftReadPrec :: ReadPrec a -> ReadPrec [a] -> ReadPrec (f a)
  liftReadPrec one several = readS_to_Prec (liftReadsPrec (readPrec_to_S one) (readPrec_to_S several 0))
  liftReadListPrec :: ReadPrec a -> ReadPrec [a] -> ReadPrec [f a]
  liftReadListPrec one several = anyPrec (liftReadList (readPrec_to_S one) (readPrec_to_S several 0))

-- | Showing a container, given how to show an element and a list of them.
class (forall a. Show a => Show (f a)) => Show1 f where
  liftShowsPrec :: (Int -> a -> ShowS) -> ([a] -> ShowS) -> Int -> f a -> ShowS
  liftShowList :: (Int -> a -> ShowS) -> ([a] -> ShowS) -> [f a] -> ShowS
  liftShowList one several = showListWith (liftShowsPrec one several 0)

-- | 'Eq1' for two arguments.
class (forall a. Eq a => Eq1 (f a)) => Eq2 f where
  liftEq2 :: (a -> b -> Bool) -> (c -> d -> Bool) -> f a c -> f b d -> Bool

-- | 'Ord1' for two arguments.
class (Eq2 f, forall a. Ord a => Ord1 (f a)) => Ord2 f where
  liftCompare2 :: (a -> b -> Ordering) -> (c -> d -> Ordering) -> f a c -> f b d -> Ordering

-- | 'Read1' for two arguments.
class (forall a. Read a => Read1 (f a)) => Read2 f where
  {-# MINIMAL liftReadsPrec2 | liftReadPrec2 #-}
  liftReadsPrec2 :: (Int -> ReadS a) -> ReadS [a] -> (Int -> ReadS b) -> ReadS [b] -> Int -> ReadS (f a b)
  liftReadsPrec2 a as b bs = readPrec_to_S (liftReadPrec2 (readS_to_Prec a) (anyPrec as) (readS_to_Prec b) (anyPrec bs))
  liftReadList2 :: (Int -> ReadS a) -> ReadS [a] -> (Int -> ReadS b) -> ReadS [b] -> ReadS [f a b]
  liftReadList2 a as b bs = readPrec_to_S (list (readS_to_Prec (liftReadsPrec2 a as b bs))) 0
  liftReadPrec2 :: ReadPrec a -> ReadPrec [a] -> ReadPrec b -> ReadPrec [b] -> ReadPrec (f a b)
  liftReadPrec2 a as b bs =
    readS_to_Prec (liftReadsPrec2 (readPrec_to_S a) (readPrec_to_S as 0) (readPrec_to_S b) (readPrec_to_S bs 0))
  liftReadListPrec2 :: ReadPrec a -> ReadPrec [a] -> ReadPrec b -> ReadPrec [b] -> ReadPrec [f a b]
  liftReadListPrec2 a as b bs =
    anyPrec (liftReadList2 (readPrec_to_S a) (readPrec_to_S as 0) (readPrec_to_S b) (readPrec_to_S bs 0))

-- | 'Show1' for two arguments.
class (forall a. Show a => Show1 (f a)) => Show2 f where
  liftShowsPrec2 :: (Int -> a -> ShowS) -> ([a] -> ShowS) -> (Int -> b -> ShowS) -> ([b] -> ShowS) -> Int -> f a b -> ShowS
  liftShowList2 :: (Int -> a -> ShowS) -> ([a] -> ShowS) -> (Int -> b -> ShowS) -> ([b] -> ShowS) -> [f a b] -> ShowS
  liftShowList2 a as b bs = showListWith (liftShowsPrec2 a as b bs 0)

anyPrec :: ReadS a -> ReadPrec a
anyPrec = readS_to_Prec . const

-- | '==' through 'Eq1'.
eq1 :: (Eq1 f, Eq a) => f a -> f a -> Bool
eq1 = liftEq (==)

-- | 'compare' through 'Ord1'.
compare1 :: (Ord1 f, Ord a) => f a -> f a -> Ordering
compare1 = liftCompare compare

-- | 'readsPrec' through 'Read1'.
readsPrec1 :: (Read1 f, Read a) => Int -> ReadS (f a)
readsPrec1 = liftReadsPrec readsPrec readList

-- | 'readPrec' through 'Read1'.
readPrec1 :: (Read1 f, Read a) => ReadPrec (f a)
readPrec1 = liftReadPrec readPrec readListPrec

-- | 'showsPrec' through 'Show1'.
showsPrec1 :: (Show1 f, Show a) => Int -> f a -> ShowS
showsPrec1 = liftShowsPrec showsPrec showList

-- | '==' through 'Eq2'.
eq2 :: (Eq2 f, Eq a, Eq b) => f a b -> f a b -> Bool
eq2 = liftEq2 (==) (==)

-- | 'compare' through 'Ord2'.
compare2 :: (Ord2 f, Ord a, Ord b) => f a b -> f a b -> Ordering
compare2 = liftCompare2 compare compare

-- | 'readsPrec' through 'Read2'.
readsPrec2 :: (Read2 f, Read a, Read b) => Int -> ReadS (f a b)
readsPrec2 = liftReadsPrec2 readsPrec readList readsPrec readList

-- | 'readPrec' through 'Read2'.
readPrec2 :: (Read2 f, Read a, Read b) => ReadPrec (f a b)
readPrec2 = liftReadPrec2 readPrec readListPrec readPrec readListPrec

-- | 'showsPrec' through 'Show2'.
showsPrec2 :: (Show2 f, Show a, Show b) => Int -> f a b -> ShowS
showsPrec2 = liftShowsPrec2 showsPrec showList showsPrec showList

-- | 'liftReadList' for an instance that defines 'liftReadListPrec'.
liftReadListDefault :: Read1 f => (Int -> ReadS a) -> ReadS [a] -> ReadS [f a]
liftReadListDefault one several = readPrec_to_S (liftReadListPrec (readS_to_Prec one) (anyPrec several)) 0

-- | 'liftReadListPrec' for an instance that defines 'liftReadPrec'.
liftReadListPrecDefault :: Read1 f => ReadPrec a -> ReadPrec [a] -> ReadPrec [f a]
liftReadListPrecDefault one several = list (liftReadPrec one several)

-- | 'liftReadList2' for an instance that defines 'liftReadListPrec2'.
liftReadList2Default :: Read2 f => (Int -> ReadS a) -> ReadS [a] -> (Int -> ReadS b) -> ReadS [b] -> ReadS [f a b]
liftReadList2Default a as b bs =
  readPrec_to_S (liftReadListPrec2 (readS_to_Prec a) (anyPrec as) (readS_to_Prec b) (anyPrec bs)) 0

-- | 'liftReadListPrec2' for an instance that defines 'liftReadPrec2'.
liftReadListPrec2Default :: Read2 f => ReadPrec a -> ReadPrec [a] -> ReadPrec b -> ReadPrec [b] -> ReadPrec [f a b]
liftReadListPrec2Default a as b bs = list (liftReadPrec2 a as b bs)

-- | Reads a constructor's name, and then what the function says follows it.
readsData :: (String -> ReadS a) -> Int -> ReadS a
readsData fields context = readParen (context > 10) (\text -> lex text >>= uncurry fields)

-- | Reads a constructor application, perhaps in parentheses.
readData :: ReadPrec a -> ReadPrec a
readData = parens . prec 10

-- | For 'readsData': the named constructor has one field.
readsUnaryWith :: (Int -> ReadS a) -> String -> (a -> t) -> String -> ReadS t
readsUnaryWith field name make found text = [(make x, rest) | found == name, (x, rest) <- field 11 text]

-- | For 'readData': the named constructor has one field.
readUnaryWith :: ReadPrec a -> String -> (a -> t) -> ReadPrec t
readUnaryWith field name make = expectP (Ident name) >> make <$> step field

-- | For 'readsData': the named constructor has two fields.
readsBinaryWith :: (Int -> ReadS a) -> (Int -> ReadS b) -> String -> (a -> b -> t) -> String -> ReadS t
readsBinaryWith first second name make found text =
  [(partial y, rest) | (partial, more) <- readsUnaryWith first name make found text, (y, rest) <- second 11 more]

-- | For 'readData': the named constructor has two fields.
readBinaryWith :: ReadPrec a -> ReadPrec b -> String -> (a -> b -> t) -> ReadPrec t
readBinaryWith first second name make = readUnaryWith first name make <*> step second

-- | Shows a constructor of one field.
showsUnaryWith :: (Int -> a -> ShowS) -> String -> Int -> a -> ShowS
showsUnaryWith field name context x = showParen (context > 10) (showString name . showChar ' ' . field 11 x)

-- | Shows a constructor of two fields.
showsBinaryWith :: (Int -> a -> ShowS) -> (Int -> b -> ShowS) -> String -> Int -> a -> b -> ShowS
showsBinaryWith first second name context x y =
  showsUnaryWith (\inner () -> first inner x . showChar ' ' . second inner y) name context ()

{-# DEPRECATED readsUnary, readsUnary1, readsBinary1 "Use readsUnaryWith or readsBinaryWith" #-}
{-# DEPRECATED showsUnary, showsUnary1, showsBinary1 "Use showsUnaryWith or showsBinaryWith" #-}

-- | 'readsUnaryWith' at 'readsPrec'.
readsUnary :: Read a => String -> (a -> t) -> String -> ReadS t
readsUnary = readsUnaryWith readsPrec

-- | 'readsUnaryWith' at 'readsPrec1'.
readsUnary1 :: (Read1 f, Read a) => String -> (f a -> t) -> String -> ReadS t
readsUnary1 = readsUnaryWith readsPrec1

-- | 'readsBinaryWith' at 'readsPrec1'.
readsBinary1 :: (Read1 f, Read1 g, Read a) => String -> (f a -> g a -> t) -> String -> ReadS t
readsBinary1 = readsBinaryWith readsPrec1 readsPrec1

-- | 'showsUnaryWith' at 'showsPrec'.
showsUnary :: Show a => String -> Int -> a -> ShowS
showsUnary = showsUnaryWith showsPrec

-- | 'showsUnaryWith' at 'showsPrec1'.
showsUnary1 :: (Show1 f, Show a) => String -> Int -> f a -> ShowS
showsUnary1 = showsUnaryWith showsPrec1

-- | 'showsBinaryWith' at 'showsPrec1'.
showsBinary1 :: (Show1 f, Show1 g, Show a) => String -> Int -> f a -> g a -> ShowS
showsBinary1 = showsBinaryWith showsPrec1 showsPrec1

instance Eq1 Maybe where
  liftEq same (Just x) (Just y) = same x y
  liftEq _ x y = null x && null y

instance Ord1 Maybe where
  liftCompare order (Just x) (Just y) = order x y
  liftCompare _ x y = compare (null y) (null x)

instance Read1 Maybe where
  liftReadPrec one _ = parens (Nothing <$ expectP (Ident "Nothing")) <|> readData (readUnaryWith one "Just" Just)

instance Show1 Maybe where
  liftShowsPrec one _ context = maybe (showString "Nothing") (showsUnaryWith one "Just" context)

instance Eq1 [] where
  liftEq same (x : xs) (y : ys) = same x y && liftEq same xs ys
  liftEq _ xs ys = null xs && null ys

instance Ord1 [] where
  liftCompare order (x : xs) (y : ys) = order x y <> liftCompare order xs ys
  liftCompare _ xs ys = compare (null ys) (null xs)

instance Read1 [] where
  liftReadPrec _ several = several

instance Show1 [] where
  liftShowsPrec _ several _ = several

instance Eq1 NonEmpty where
  liftEq same (x :| xs) (y :| ys) = liftEq same (x : xs) (y : ys)

instance Ord1 NonEmpty where
  liftCompare order (x :| xs) (y :| ys) = liftCompare order (x : xs) (y : ys)

instance Read1 NonEmpty where
  liftReadPrec one several = parens (prec 5 ((:|) <$> step one <* expectP (Symbol ":|") <*> several))

instance Show1 NonEmpty where
  liftShowsPrec one several context (x :| xs) = showParen (context > 5) (one 6 x . showString " :| " . several xs)

instance Eq1 Solo where
  liftEq same (MkSolo x) (MkSolo y) = same x y

instance Ord1 Solo where
  liftCompare order (MkSolo x) (MkSolo y) = order x y

instance Read1 Solo where
  liftReadPrec one _ = readData (readUnaryWith one "MkSolo" MkSolo)

instance Show1 Solo where
  liftShowsPrec one _ context (MkSolo x) = showsUnaryWith one "MkSolo" context x

instance Eq1 Identity where
  liftEq same (Identity x) (Identity y) = same x y

instance Ord1 Identity where
  liftCompare order (Identity x) (Identity y) = order x y

instance Read1 Identity where
  liftReadPrec one _ = readData (readUnaryWith one "Identity" Identity)

instance Show1 Identity where
  liftShowsPrec one _ context (Identity x) = showsUnaryWith one "Identity" context x

instance Eq1 Down where
  liftEq same (Down x) (Down y) = same x y

instance Ord1 Down where
  liftCompare order (Down x) (Down y) = compare EQ (order x y)

instance Read1 Down where
  liftReadPrec one _ = readData (readUnaryWith one "Down" Down)

instance Show1 Down where
  liftShowsPrec one _ context (Down x) = showsUnaryWith one "Down" context x

instance Eq1 Proxy where
  liftEq _ _ _ = True

instance Ord1 Proxy where
  liftCompare _ _ _ = EQ

instance Read1 Proxy where
  liftReadPrec _ _ = readPrec

instance Show1 Proxy where
  liftShowsPrec _ _ = showsPrec

instance Eq1 Complex where
  liftEq same (a :+ b) (c :+ d) = same a c && same b d

instance Read1 Complex where
  liftReadPrec one _ = parens (prec 6 ((:+) <$> step one <* expectP (Symbol ":+") <*> step one))

instance Show1 Complex where
  liftShowsPrec one _ context (a :+ b) = showParen (context > 6) (one 7 a . showString " :+ " . one 7 b)

instance Eq2 Either where
  liftEq2 same _ (Left x) (Left y) = same x y
  liftEq2 _ same (Right x) (Right y) = same x y
  liftEq2 _ _ _ _ = False

instance Ord2 Either where
  liftCompare2 order _ (Left x) = either (order x) (const LT)
  liftCompare2 _ order (Right x) = either (const GT) (order x)

instance Read2 Either where
  liftReadPrec2 a _ b _ = readData (readUnaryWith a "Left" Left <|> readUnaryWith b "Right" Right)

instance Show2 Either where
  liftShowsPrec2 a _ b _ context = either (showsUnaryWith a "Left" context) (showsUnaryWith b "Right" context)

instance Eq2 Const where
  liftEq2 same _ (Const x) (Const y) = same x y

instance Ord2 Const where
  liftCompare2 order _ (Const x) (Const y) = order x y

instance Read2 Const where
  liftReadPrec2 a _ _ _ = readData (readUnaryWith a "Const" Const)

instance Show2 Const where
  liftShowsPrec2 a _ _ _ context (Const x) = showsUnaryWith a "Const" context x

readTuple :: ReadPrec a -> ReadPrec a
readTuple = parens . paren

afterComma :: ReadPrec a -> ReadPrec a
afterComma component = expectP (Punc ",") >> component

showTuple :: [ShowS] -> ShowS
showTuple components = showParen True (foldr1 (\first rest -> first . showChar ',' . rest) components)

instance Eq2 (,) where
  liftEq2 f g (a, b) (c, d) = f a c && g b d

instance Ord2 (,) where
  liftCompare2 f g (a, b) (c, d) = f a c <> g b d

instance Read2 (,) where
  liftReadPrec2 a _ b _ = readTuple ((,) <$> a <*> afterComma b)

instance Show2 (,) where
  liftShowsPrec2 f _ g _ _ (a, b) = showTuple [f 0 a, g 0 b]

instance Eq x => Eq2 ((,,) x) where
  liftEq2 f g (x, a, b) (y, c, d) = x == y && f a c && g b d

instance Ord x => Ord2 ((,,) x) where
  liftCompare2 f g (x, a, b) (y, c, d) = compare x y <> f a c <> g b d

instance Read x => Read2 ((,,) x) where
  liftReadPrec2 a _ b _ = readTuple ((,,) <$> readPrec <*> afterComma a <*> afterComma b)

instance Show x => Show2 ((,,) x) where
  liftShowsPrec2 f _ g _ _ (x, a, b) = showTuple [shows x, f 0 a, g 0 b]

instance (Eq w, Eq x) => Eq2 ((,,,) w x) where
  liftEq2 f g (w, x, a, b) (y, z, c, d) = (w, x) == (y, z) && f a c && g b d

instance (Ord w, Ord x) => Ord2 ((,,,) w x) where
  liftCompare2 f g (w, x, a, b) (y, z, c, d) = compare (w, x) (y, z) <> f a c <> g b d

instance (Read w, Read x) => Read2 ((,,,) w x) where
  liftReadPrec2 a _ b _ = readTuple ((,,,) <$> readPrec <*> afterComma readPrec <*> afterComma a <*> afterComma b)

instance (Show w, Show x) => Show2 ((,,,) w x) where
  liftShowsPrec2 f _ g _ _ (w, x, a, b) = showTuple [shows w, shows x, f 0 a, g 0 b]

instance Eq a => Eq1 (Either a) where liftEq = liftEq2 (==)
instance Ord a => Ord1 (Either a) where liftCompare = liftCompare2 compare
instance Read a => Read1 (Either a) where liftReadPrec = liftReadPrec2 readPrec readListPrec
instance Show a => Show1 (Either a) where liftShowsPrec = liftShowsPrec2 showsPrec showList

instance Eq a => Eq1 (Const a) where liftEq = liftEq2 (==)
instance Ord a => Ord1 (Const a) where liftCompare = liftCompare2 compare
instance Read a => Read1 (Const a) where liftReadPrec = liftReadPrec2 readPrec readListPrec
instance Show a => Show1 (Const a) where liftShowsPrec = liftShowsPrec2 showsPrec showList

instance Eq a => Eq1 ((,) a) where liftEq = liftEq2 (==)
instance Ord a => Ord1 ((,) a) where liftCompare = liftCompare2 compare
instance Read a => Read1 ((,) a) where liftReadPrec = liftReadPrec2 readPrec readListPrec
instance Show a => Show1 ((,) a) where liftShowsPrec = liftShowsPrec2 showsPrec showList

instance (Eq a, Eq b) => Eq1 ((,,) a b) where liftEq = liftEq2 (==)
instance (Ord a, Ord b) => Ord1 ((,,) a b) where liftCompare = liftCompare2 compare
instance (Read a, Read b) => Read1 ((,,) a b) where liftReadPrec = liftReadPrec2 readPrec readListPrec
instance (Show a, Show b) => Show1 ((,,) a b) where liftShowsPrec = liftShowsPrec2 showsPrec showList

instance (Eq a, Eq b, Eq c) => Eq1 ((,,,) a b c) where liftEq = liftEq2 (==)
instance (Ord a, Ord b, Ord c) => Ord1 ((,,,) a b c) where liftCompare = liftCompare2 compare
instance (Read a, Read b, Read c) => Read1 ((,,,) a b c) where liftReadPrec = liftReadPrec2 readPrec readListPrec
instance (Show a, Show b, Show c) => Show1 ((,,,) a b c) where liftShowsPrec = liftShowsPrec2 showsPrec showList

instance (Generic1 f, Eq1 (Rep1 f)) => Eq1 (Generically1 f) where
  liftEq equal (Generically1 a) (Generically1 b) = liftEq equal (from1 a) (from1 b)

instance (Generic1 f, Ord1 (Rep1 f)) => Ord1 (Generically1 f) where
  liftCompare order (Generically1 a) (Generically1 b) = liftCompare order (from1 a) (from1 b)
