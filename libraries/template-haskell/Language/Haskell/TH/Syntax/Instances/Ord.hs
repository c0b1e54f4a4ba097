{-# OPTIONS_GHC -O0 -Wno-orphans #-}

-- | Comparing syntax trees.
module Language.Haskell.TH.Syntax.Instances.Ord () where

import Language.Haskell.TH.Syntax.Bytes ()
import Language.Haskell.TH.Syntax.Tree
import Prelude

deriving instance Eq Exp
deriving instance Eq Lit
deriving instance Eq Match
deriving instance Eq Clause
deriving instance Eq Body
deriving instance Eq Guard
deriving instance Eq Stmt
deriving instance Eq Range
deriving instance Eq Pat
deriving instance Eq Type
deriving instance Eq TyLit
deriving instance Eq Specificity
deriving instance Eq Dec
deriving instance Eq Con
deriving instance Eq Bang
deriving instance Eq SourceUnpackedness
deriving instance Eq SourceStrictness
deriving instance Eq DerivClause
deriving instance Eq DerivStrategy
deriving instance Eq Overlap
deriving instance Eq FunDep
deriving instance Eq Role
deriving instance Eq TypeFamilyHead
deriving instance Eq FamilyResultSig
deriving instance Eq InjectivityAnn
deriving instance Eq TySynEqn
deriving instance Eq PatSynArgs
deriving instance Eq PatSynDir
deriving instance Eq Foreign
deriving instance Eq Callconv
deriving instance Eq Safety
deriving instance Eq Fixity
deriving instance Eq FixityDirection
deriving instance Eq Pragma
deriving instance Eq Inline
deriving instance Eq RuleMatch
deriving instance Eq Phases
deriving instance Eq RuleBndr
deriving instance Eq AnnTarget
deriving instance Eq Info
deriving instance Eq Module
deriving instance Eq ModuleInfo
deriving instance Eq DecidedStrictness
deriving instance Eq AnnLookup
deriving instance Eq DocLoc
deriving instance Eq Loc
deriving instance Eq flag => Eq (TyVarBndr flag)

deriving instance Ord Exp
deriving instance Ord Lit
deriving instance Ord Match
deriving instance Ord Clause
deriving instance Ord Body
deriving instance Ord Guard
deriving instance Ord Stmt
deriving instance Ord Range
deriving instance Ord Pat
deriving instance Ord Type
deriving instance Ord TyLit
deriving instance Ord Specificity
deriving instance Ord Dec
deriving instance Ord Con
deriving instance Ord Bang
deriving instance Ord SourceUnpackedness
deriving instance Ord SourceStrictness
deriving instance Ord DerivClause
deriving instance Ord DerivStrategy
deriving instance Ord Overlap
deriving instance Ord FunDep
deriving instance Ord Role
deriving instance Ord TypeFamilyHead
deriving instance Ord FamilyResultSig
deriving instance Ord InjectivityAnn
deriving instance Ord TySynEqn
deriving instance Ord PatSynArgs
deriving instance Ord PatSynDir
deriving instance Ord Foreign
deriving instance Ord Callconv
deriving instance Ord Safety
deriving instance Ord Fixity
deriving instance Ord FixityDirection
deriving instance Ord Pragma
deriving instance Ord Inline
deriving instance Ord RuleMatch
deriving instance Ord Phases
deriving instance Ord RuleBndr
deriving instance Ord AnnTarget
deriving instance Ord Info
deriving instance Ord Module
deriving instance Ord ModuleInfo
deriving instance Ord DecidedStrictness
deriving instance Ord AnnLookup
deriving instance Ord DocLoc
deriving instance Ord Loc
deriving instance Ord flag => Ord (TyVarBndr flag)
