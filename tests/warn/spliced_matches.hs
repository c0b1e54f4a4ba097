{-# OPTIONS_GHC -Wall #-}
{-# LANGUAGE TemplateHaskell #-}
-- Matches of several shapes that come from one splice, and so have one place. Only the written one is reported.
module Warned (describe, limit, written) where

$( [d|
     describe :: Maybe Int -> Bool -> String
     describe value loud = case value of
       Just n | loud -> show n
       Nothing -> (\(first : _) -> [first]) "none"

     limit :: Int
     limit = 3
     |]
 )

written :: Bool -> Int
written True = 1
