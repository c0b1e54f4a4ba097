{-# LANGUAGE TypeFamilies #-}

-- | Version numbers.
module Data.Version (Version (..), showVersion, parseVersion, makeVersion) where

import Data.Char (isAlphaNum, isDigit)
import Data.Data (Data)
import Data.List (intercalate, sort)
import GHC.Generics (Generic)
import GHC.IsList (IsList (..))
import Prelude
import Text.ParserCombinators.ReadP

-- | Numbers, most significant first, and tags, whose order does not matter.
data Version = Version {versionBranch :: [Int], versionTags :: [String]}
  deriving (Read, Show, Generic, Data)

instance Eq Version where
  Version a tags == Version b others = a == b && sort tags == sort others

instance Ord Version where
  compare a b = compare (versionBranch a) (versionBranch b)

instance IsList Version where
  type Item Version = Int
  fromList = makeVersion
  toList = versionBranch

-- | As in @1.2.3-beta@.
showVersion :: Version -> String
showVersion (Version numbers tags) = intercalate "." (map show numbers) ++ concatMap ('-' :) tags

-- | Reads what 'showVersion' writes.
parseVersion :: ReadP Version
parseVersion = Version <$> sepBy1 (read <$> munch1 isDigit) (char '.') <*> many (char '-' >> munch1 isAlphaNum)

-- | A version with no tags.
makeVersion :: [Int] -> Version
makeVersion numbers = Version numbers []
