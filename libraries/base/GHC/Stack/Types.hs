{-# LANGUAGE ImplicitParams #-}

-- | Call stacks, which the type checker builds for functions with a 'HasCallStack' constraint.
module GHC.Stack.Types
  ( CallStack (..), HasCallStack, SrcLoc (..)
  , emptyCallStack, freezeCallStack, fromCallSiteList, getCallStack, pushCallStack
  ) where

import GHC.Classes
import GHC.Types

-- | Asks for the call stack.
type HasCallStack = (?callStack :: CallStack)

-- | Call sites, the most recent first. Nothing more is pushed on a frozen stack.
data CallStack
  = EmptyCallStack
  | PushCallStack [Char] SrcLoc CallStack
  | FreezeCallStack CallStack

-- | A place in a source file.
data SrcLoc = SrcLoc
  { srcLocPackage :: [Char]
  , srcLocModule :: [Char]
  , srcLocFile :: [Char]
  , srcLocStartLine :: Int
  , srcLocStartCol :: Int
  , srcLocEndLine :: Int
  , srcLocEndCol :: Int
  }
  deriving (Eq)

-- | The stack with no calls.
emptyCallStack :: CallStack
emptyCallStack = EmptyCallStack

-- | Makes 'pushCallStack' do nothing.
freezeCallStack :: CallStack -> CallStack
freezeCallStack = FreezeCallStack

-- | Records a call of the named function.
pushCallStack :: ([Char], SrcLoc) -> CallStack -> CallStack
{-# INLINE pushCallStack #-}
pushCallStack (function, site) stack = case stack of
  FreezeCallStack _ -> stack
  _ -> PushCallStack function site stack

-- | The calls, the most recent first.
getCallStack :: CallStack -> [([Char], SrcLoc)]
getCallStack EmptyCallStack = []
getCallStack (PushCallStack function site rest) = (function, site) : getCallStack rest
getCallStack (FreezeCallStack stack) = getCallStack stack

-- | The inverse of 'getCallStack'.
fromCallSiteList :: [([Char], SrcLoc)] -> CallStack
fromCallSiteList [] = EmptyCallStack
fromCallSiteList ((function, site) : rest) = PushCallStack function site (fromCallSiteList rest)
