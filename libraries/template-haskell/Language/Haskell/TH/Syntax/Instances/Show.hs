{-# OPTIONS_GHC -O0 -Wno-orphans #-}

-- | Showing syntax trees as the values that they are.
module Language.Haskell.TH.Syntax.Instances.Show () where

import Language.Haskell.TH.Syntax.Bytes ()
import Language.Haskell.TH.Syntax.Name
import Language.Haskell.TH.Syntax.Tree
import Prelude

deriving instance Show OccName
deriving instance Show ModName
deriving instance Show PkgName
deriving instance Show NameFlavour
deriving instance Show NameSpace
deriving instance Show Exp
deriving instance Show Lit
deriving instance Show Match
deriving instance Show Clause
deriving instance Show Body
deriving instance Show Guard
deriving instance Show Stmt
deriving instance Show Range
deriving instance Show Pat
deriving instance Show Type
deriving instance Show TyLit
deriving instance Show Specificity
deriving instance Show Dec
deriving instance Show Con
deriving instance Show Bang
deriving instance Show SourceUnpackedness
deriving instance Show SourceStrictness
deriving instance Show DerivClause
deriving instance Show DerivStrategy
deriving instance Show Overlap
deriving instance Show FunDep
deriving instance Show Role
deriving instance Show TypeFamilyHead
deriving instance Show FamilyResultSig
deriving instance Show InjectivityAnn
deriving instance Show TySynEqn
deriving instance Show PatSynArgs
deriving instance Show PatSynDir
deriving instance Show Foreign
deriving instance Show Callconv
deriving instance Show Safety
deriving instance Show Fixity
deriving instance Show FixityDirection
deriving instance Show Pragma
deriving instance Show Inline
deriving instance Show RuleMatch
deriving instance Show Phases
deriving instance Show RuleBndr
deriving instance Show AnnTarget
deriving instance Show Info
deriving instance Show Module
deriving instance Show ModuleInfo
deriving instance Show DecidedStrictness
deriving instance Show AnnLookup
deriving instance Show DocLoc
deriving instance Show Loc
deriving instance Show flag => Show (TyVarBndr flag)

deriving instance Functor TyVarBndr
