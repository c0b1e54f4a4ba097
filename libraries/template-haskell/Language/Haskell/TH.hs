-- | Template Haskell: programs that write parts of a module while it is being compiled.
module Language.Haskell.TH
  ( module Language.Haskell.TH.Lib, AnnLookup (..), AnnTarget (..), Arity, Bang (..), BangType, Body (..)
  , Callconv (..), Clause (..), Code (..), Con (..), Cxt, Dec (..), DecidedStrictness (..), DocLoc (..)
  , Exp (..), Extension (..), FamilyResultSig (..), FieldExp, FieldPat, Fixity (..), FixityDirection (..)
  , Foreign (..), FunDep (..), Guard (..), Info (..), InjectivityAnn (..), Inline (..), InstanceDec, Kind
  , Lit (..), Loc (..), Match (..), ModuleInfo (..), Name, NameSpace, ParentName, Pat (..), PatSynArgs (..)
  , PatSynDir (..), PatSynType, Phases (..), Ppr (..), Pragma (..), Pred, Q, Quote (..), Range (..)
  , Role (..), RuleBndr (..), RuleMatch (..), Safety (..), SourceStrictness (..), SourceUnpackedness (..)
  , Specificity (..), Stmt (..), Strict, SumAlt, SumArity, TExp (unType), TyLit (..), TySynEqn (..)
  , TyVarBndr (..), Type (..), TypeFamilyHead (..), Unlifted, VarBangType, bindCode, bindCode_, defaultFixity
  , extsEnabled, getDoc, hoistCode, isExtEnabled, isInstance, joinCode, liftCode, location, lookupTypeName
  , lookupValueName, maxPrecedence, mkName, nameBase, nameModule, namePackage, nameSpace, newDeclarationGroup
  , pprExp, pprLit, pprParendType, pprPat, pprint, putDoc, recover, reify, reifyAnnotations
  , reifyConStrictness, reifyFixity, reifyInstances, reifyModule, reifyRoles, reifyType, report, reportError
  , reportWarning, runIO, runQ, tupleDataName, tupleTypeName, unTypeCode, unboxedSumDataName
  , unboxedSumTypeName, unboxedTupleDataName, unboxedTupleTypeName, unsafeCodeCoerce
  ) where

import Language.Haskell.TH.Lib
import Language.Haskell.TH.Ppr
import Language.Haskell.TH.Syntax
