{-# OPTIONS_GHC -O0 -Wno-orphans #-}

-- | Generic representations of syntax trees.
module Language.Haskell.TH.Syntax.Instances.Generic () where

import GHC.Generics (Generic)
import Language.Haskell.TH.Syntax.Name
import Language.Haskell.TH.Syntax.Tree

deriving instance Generic Name
deriving instance Generic OccName
deriving instance Generic ModName
deriving instance Generic PkgName
deriving instance Generic NameFlavour
deriving instance Generic NameSpace
deriving instance Generic Bytes
deriving instance Generic Exp
deriving instance Generic Lit
deriving instance Generic Match
deriving instance Generic Clause
deriving instance Generic Body
deriving instance Generic Guard
deriving instance Generic Stmt
deriving instance Generic Range
deriving instance Generic Pat
deriving instance Generic Type
deriving instance Generic TyLit
deriving instance Generic Specificity
deriving instance Generic Dec
deriving instance Generic Con
deriving instance Generic Bang
deriving instance Generic SourceUnpackedness
deriving instance Generic SourceStrictness
deriving instance Generic DerivClause
deriving instance Generic DerivStrategy
deriving instance Generic Overlap
deriving instance Generic FunDep
deriving instance Generic Role
deriving instance Generic TypeFamilyHead
deriving instance Generic FamilyResultSig
deriving instance Generic InjectivityAnn
deriving instance Generic TySynEqn
deriving instance Generic PatSynArgs
deriving instance Generic PatSynDir
deriving instance Generic Foreign
deriving instance Generic Callconv
deriving instance Generic Safety
deriving instance Generic Fixity
deriving instance Generic FixityDirection
deriving instance Generic Pragma
deriving instance Generic Inline
deriving instance Generic RuleMatch
deriving instance Generic Phases
deriving instance Generic RuleBndr
deriving instance Generic AnnTarget
deriving instance Generic Info
deriving instance Generic Module
deriving instance Generic ModuleInfo
deriving instance Generic DecidedStrictness
deriving instance Generic AnnLookup
deriving instance Generic DocLoc
deriving instance Generic Loc
deriving instance Generic (TyVarBndr flag)
