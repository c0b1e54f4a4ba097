-- A type pattern binds its variables, and cannot compare them.
module Rejected where

same :: Maybe (Int, Int) -> Int
same (Just @(t, t) _) = 1
same Nothing = 0
