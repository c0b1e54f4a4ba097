{-# OPTIONS_GHC -Wno-such-warning #-}
{-# LANGUAGE RecordPuns #-}
module Lexical (Box, forall, total) where

{-# LANGUAGE GADTs #-}

{-# INLIEN total #-}
total :: Int
total = succ $3
	+ 4

data Box (a :: *)

forall :: Bool
forall = True
