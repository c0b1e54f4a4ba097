{-# LANGUAGE ExplicitNamespaces #-}

-- | What every module imports unless it says otherwise.
module Prelude
  ( -- * Types
    Bool (False, True), (&&), (||), not, otherwise, Maybe (Nothing, Just), maybe, Either (Left, Right), either
  , Ordering (LT, EQ, GT), Char, String, fst, snd, curry, uncurry, type (~)
    -- * Basic classes
  , Eq (..), Ord (..), Enum (..), Bounded (..)
    -- * Numbers
  , Int, Integer, Float, Double, Rational, Word
  , Num (..), Real (..), Integral (..), Fractional (..), RealFrac (..), RealFloat (..)
  , Floating (pi, exp, log, sqrt, (**), logBase, sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, asinh, acosh, atanh)
  , subtract, even, odd, gcd, lcm, (^), (^^), fromIntegral, realToFrac
    -- * Monoids, monads and traversals
  , Semigroup ((<>)), Monoid (..), Functor (..), (<$>), Applicative (..), Monad (..), MonadFail (..)
  , mapM_, sequence_, (=<<)
  , Foldable (elem, foldMap, foldr, foldl, foldr1, foldl1, maximum, minimum, product, sum, null, length)
  , Traversable (..)
    -- * Functions
  , id, const, (.), flip, ($), until, asTypeOf, error, errorWithoutStackTrace, undefined, seq, ($!)
    -- * Lists
  , map, (++), filter, head, last, tail, init, (!!), reverse, and, or, any, all, concat, concatMap
  , scanl, scanl1, scanr, scanr1, iterate, repeat, replicate, cycle
  , take, drop, takeWhile, dropWhile, span, break, splitAt, notElem, lookup
  , zip, zip3, zipWith, zipWith3, unzip, unzip3, lines, words, unlines, unwords
    -- * Showing and reading
  , ShowS, Show (..), shows, showChar, showString, showParen
  , ReadS, Read (readsPrec, readList), reads, readParen, read, lex
    -- * Input and output
  , IO, putChar, putStr, putStrLn, print, getChar, getLine, getContents, interact
  , FilePath, readFile, writeFile, appendFile, readIO, readLn, IOError, ioError, userError
  ) where

import Control.Monad.Fail
import Data.Either
import Data.Foldable
import Data.Functor
import Data.Maybe
import Data.String
import Data.Traversable
import Data.Tuple
import GHC.Base hiding (foldr, mapM, sequence)
import GHC.Enum
import GHC.Float
import GHC.IO.Exception
import GHC.List
  ( break, cycle, drop, dropWhile, filter, head, init, iterate, last, lookup, repeat, replicate, reverse
  , scanl, scanl1, scanr, scanr1, span, splitAt, tail, take, takeWhile, unzip, unzip3
  , zip, zip3, zipWith, zipWith3, (!!)
  )
import GHC.Num
import GHC.Real
import GHC.Show
import GHC.TopHandler ()
import System.IO
import Text.Read (Read (..), ReadS, lex, read, readParen, reads)
