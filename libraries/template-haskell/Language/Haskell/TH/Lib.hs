{-# OPTIONS_GHC -O0 #-}

-- | Builders of syntax in any 'Quote' monad.
-- One that is named after a constructor applies it to the results of its arguments, which run from left to right.
module Language.Haskell.TH.Lib
  ( module Language.Haskell.TH.Lib.Common, module Language.Haskell.TH.Lib.Documented, DerivClause (..)
  , DerivStrategy (..), Overlap (..), classD, closedTypeFamilyD, conP, constraintK, dataD, dataFamilyD
  , dataInstD, derivClause, doE, forallC, forallT, kindSig, kindedTV, mdoE, newtypeD, newtypeInstD, noSig
  , openTypeFamilyD, plainTV, pragRuleD, sigT, standaloneDerivWithStrategyD, starK, tupE, tySynD, tySynEqn
  , tyVarSig, typeDataD, unboxedTupE
  ) where

import Language.Haskell.TH.Lib.Common
import Language.Haskell.TH.Lib.Documented
import Language.Haskell.TH.Syntax
import Prelude

classD :: Quote m => m Cxt -> Name -> [TyVarBndr ()] -> [FunDep] -> [m Dec] -> m Dec
classD a b c d e = ClassD <$> a <*> pure b <*> pure c <*> pure d <*> sequenceA e

closedTypeFamilyD :: Quote m => Name -> [TyVarBndr ()] -> FamilyResultSig -> Maybe InjectivityAnn -> [m TySynEqn] -> m Dec
closedTypeFamilyD name binders result injectivity =
  fmap (ClosedTypeFamilyD (TypeFamilyHead name binders result injectivity)) . sequenceA

conP :: Quote m => Name -> [m Pat] -> m Pat
conP name = fmap (ConP name []) . sequenceA

constraintK :: Kind
constraintK = ConstraintT

dataD :: Quote m => m Cxt -> Name -> [TyVarBndr ()] -> Maybe Kind -> [m Con] -> [m DerivClause] -> m Dec
dataD a b c d e f = DataD <$> a <*> pure b <*> pure c <*> pure d <*> sequenceA e <*> sequenceA f

dataFamilyD :: Quote m => Name -> [TyVarBndr ()] -> Maybe Kind -> m Dec
dataFamilyD a b c = pure (DataFamilyD a b c)

dataInstD :: Quote m => m Cxt -> Name -> [m Type] -> Maybe Kind -> [m Con] -> [m DerivClause] -> m Dec
dataInstD context name arguments kind cons derivings =
  DataInstD <$> context <*> pure Nothing <*> foldl appT (conT name) arguments <*> pure kind <*> sequenceA cons
    <*> sequenceA derivings

derivClause :: Quote m => Maybe DerivStrategy -> [m Pred] -> m DerivClause
derivClause a b = DerivClause a <$> sequenceA b

doE :: Quote m => [m Stmt] -> m Exp
doE = fmap (DoE Nothing) . sequenceA

forallC :: Quote m => [TyVarBndr Specificity] -> m Cxt -> m Con -> m Con
forallC a b c = ForallC a <$> b <*> c

forallT :: Quote m => [TyVarBndr Specificity] -> m Cxt -> m Type -> m Type
forallT a b c = ForallT a <$> b <*> c

kindSig :: Kind -> FamilyResultSig
kindSig = KindSig

kindedTV :: Name -> Kind -> TyVarBndr ()
kindedTV name = KindedTV name ()

mdoE :: Quote m => [m Stmt] -> m Exp
mdoE = fmap (MDoE Nothing) . sequenceA

newtypeD :: Quote m => m Cxt -> Name -> [TyVarBndr ()] -> Maybe Kind -> m Con -> [m DerivClause] -> m Dec
newtypeD a b c d e f = NewtypeD <$> a <*> pure b <*> pure c <*> pure d <*> e <*> sequenceA f

newtypeInstD :: Quote m => m Cxt -> Name -> [m Type] -> Maybe Kind -> m Con -> [m DerivClause] -> m Dec
newtypeInstD context name arguments kind con derivings =
  NewtypeInstD <$> context <*> pure Nothing <*> foldl appT (conT name) arguments <*> pure kind <*> con
    <*> sequenceA derivings

noSig :: FamilyResultSig
noSig = NoSig

openTypeFamilyD :: Quote m => Name -> [TyVarBndr ()] -> FamilyResultSig -> Maybe InjectivityAnn -> m Dec
openTypeFamilyD name binders result = pure . OpenTypeFamilyD . TypeFamilyHead name binders result

plainTV :: Name -> TyVarBndr ()
plainTV name = PlainTV name ()

pragRuleD :: Quote m => String -> [m RuleBndr] -> m Exp -> m Exp -> Phases -> m Dec
pragRuleD name binders lhs rhs phases = PragmaD <$> (RuleP name Nothing <$> sequenceA binders <*> lhs <*> rhs <*> pure phases)

sigT :: Quote m => m Type -> Kind -> m Type
sigT a b = SigT <$> a <*> pure b

standaloneDerivWithStrategyD :: Quote m => Maybe DerivStrategy -> m Cxt -> m Type -> m Dec
standaloneDerivWithStrategyD a b c = StandaloneDerivD a <$> b <*> c

starK :: Kind
starK = StarT

tupE :: Quote m => [m Exp] -> m Exp
tupE parts = TupE . map Just <$> sequenceA parts

tySynD :: Quote m => Name -> [TyVarBndr ()] -> m Type -> m Dec
tySynD a b c = TySynD a b <$> c

tySynEqn :: Quote m => Maybe [TyVarBndr ()] -> m Type -> m Type -> m TySynEqn
tySynEqn a b c = TySynEqn a <$> b <*> c

tyVarSig :: TyVarBndr () -> FamilyResultSig
tyVarSig = TyVarSig

typeDataD :: Quote m => Name -> [TyVarBndr ()] -> Maybe Kind -> [m Con] -> m Dec
typeDataD a b c d = TypeDataD a b c <$> sequenceA d

unboxedTupE :: Quote m => [m Exp] -> m Exp
unboxedTupE parts = UnboxedTupE . map Just <$> sequenceA parts
