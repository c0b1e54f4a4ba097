{-# OPTIONS_GHC -O0 #-}

-- | Like "Language.Haskell.TH.Lib", but binders and kinds are actions too, and every field of a constructor can be given.
module Language.Haskell.TH.Lib.Internal
  ( module Language.Haskell.TH.Lib.Common, module Language.Haskell.TH.Lib.Documented, Decs, classD
  , closedTypeFamilyD, conP, constraintK, dataD, dataFamilyD, dataInstD, derivClause, doE, forallC, forallT
  , kindSig, kindedTV, mdoE, newtypeD, newtypeInstD, noSig, openTypeFamilyD, plainTV, pragRuleD, sigT
  , standaloneDerivWithStrategyD, starK, tupE, tySynD, tySynEqn, tyVarSig, typeDataD, unboxedTupE, pragOpaqueD
  ) where

import Language.Haskell.TH.Lib.Common
import Language.Haskell.TH.Lib.Documented
import Language.Haskell.TH.Syntax
import Prelude

type Decs = [Dec]

classD :: Quote m => m Cxt -> Name -> [m (TyVarBndr ())] -> [FunDep] -> [m Dec] -> m Dec
classD a b c d e = ClassD <$> a <*> pure b <*> sequenceA c <*> pure d <*> sequenceA e

closedTypeFamilyD :: Quote m => Name -> [m (TyVarBndr ())] -> m FamilyResultSig -> Maybe InjectivityAnn -> [m TySynEqn] -> m Dec
closedTypeFamilyD name binders result injectivity equations =
  ClosedTypeFamilyD <$> familyHead name binders result injectivity <*> sequenceA equations

conP :: Quote m => Name -> [m Type] -> [m Pat] -> m Pat
conP a b c = ConP a <$> sequenceA b <*> sequenceA c

constraintK :: Quote m => m Kind
constraintK = pure ConstraintT

dataD :: Quote m => m Cxt -> Name -> [m (TyVarBndr ())] -> Maybe (m Kind) -> [m Con] -> [m DerivClause] -> m Dec
dataD a b c d e f = DataD <$> a <*> pure b <*> sequenceA c <*> sequenceA d <*> sequenceA e <*> sequenceA f

dataFamilyD :: Quote m => Name -> [m (TyVarBndr ())] -> Maybe (m Kind) -> m Dec
dataFamilyD a b c = DataFamilyD a <$> sequenceA b <*> sequenceA c

dataInstD :: Quote m => m Cxt -> Maybe [m (TyVarBndr ())] -> m Type -> Maybe (m Kind) -> [m Con] -> [m DerivClause] -> m Dec
dataInstD a b c d e f = DataInstD <$> a <*> traverse sequenceA b <*> c <*> sequenceA d <*> sequenceA e <*> sequenceA f

derivClause :: Quote m => Maybe (m DerivStrategy) -> [m Pred] -> m DerivClause
derivClause a b = DerivClause <$> sequenceA a <*> sequenceA b

doE :: Quote m => Maybe ModName -> [m Stmt] -> m Exp
doE a b = DoE a <$> sequenceA b

forallC :: Quote m => [m (TyVarBndr Specificity)] -> m Cxt -> m Con -> m Con
forallC a b c = ForallC <$> sequenceA a <*> b <*> c

forallT :: Quote m => [m (TyVarBndr Specificity)] -> m Cxt -> m Type -> m Type
forallT a b c = ForallT <$> sequenceA a <*> b <*> c

kindSig :: Quote m => m Kind -> m FamilyResultSig
kindSig a = KindSig <$> a

kindedTV :: Quote m => Name -> m Kind -> m (TyVarBndr ())
kindedTV name = fmap (KindedTV name ())

mdoE :: Quote m => Maybe ModName -> [m Stmt] -> m Exp
mdoE a b = MDoE a <$> sequenceA b

newtypeD :: Quote m => m Cxt -> Name -> [m (TyVarBndr ())] -> Maybe (m Kind) -> m Con -> [m DerivClause] -> m Dec
newtypeD a b c d e f = NewtypeD <$> a <*> pure b <*> sequenceA c <*> sequenceA d <*> e <*> sequenceA f

newtypeInstD :: Quote m => m Cxt -> Maybe [m (TyVarBndr ())] -> m Type -> Maybe (m Kind) -> m Con -> [m DerivClause] -> m Dec
newtypeInstD a b c d e f = NewtypeInstD <$> a <*> traverse sequenceA b <*> c <*> sequenceA d <*> e <*> sequenceA f

noSig :: Quote m => m FamilyResultSig
noSig = pure NoSig

openTypeFamilyD :: Quote m => Name -> [m (TyVarBndr ())] -> m FamilyResultSig -> Maybe InjectivityAnn -> m Dec
openTypeFamilyD name binders result = fmap OpenTypeFamilyD . familyHead name binders result

familyHead :: Quote m => Name -> [m (TyVarBndr ())] -> m FamilyResultSig -> Maybe InjectivityAnn -> m TypeFamilyHead
familyHead a b c d = TypeFamilyHead a <$> sequenceA b <*> c <*> pure d

plainTV :: Quote m => Name -> m (TyVarBndr ())
plainTV name = pure (PlainTV name ())

pragRuleD :: Quote m => String -> Maybe [m (TyVarBndr ())] -> [m RuleBndr] -> m Exp -> m Exp -> Phases -> m Dec
pragRuleD name types binders lhs rhs phases =
  PragmaD <$> (RuleP name <$> traverse sequenceA types <*> sequenceA binders <*> lhs <*> rhs <*> pure phases)

sigT :: Quote m => m Type -> m Kind -> m Type
sigT a b = SigT <$> a <*> b

standaloneDerivWithStrategyD :: Quote m => Maybe (m DerivStrategy) -> m Cxt -> m Type -> m Dec
standaloneDerivWithStrategyD a b c = StandaloneDerivD <$> sequenceA a <*> b <*> c

starK :: Quote m => m Kind
starK = pure StarT

tupE :: Quote m => [Maybe (m Exp)] -> m Exp
tupE = fmap TupE . traverse sequenceA

tySynD :: Quote m => Name -> [m (TyVarBndr ())] -> m Type -> m Dec
tySynD a b c = TySynD a <$> sequenceA b <*> c

tySynEqn :: Quote m => Maybe [m (TyVarBndr ())] -> m Type -> m Type -> m TySynEqn
tySynEqn a b c = TySynEqn <$> traverse sequenceA a <*> b <*> c

tyVarSig :: Quote m => m (TyVarBndr ()) -> m FamilyResultSig
tyVarSig a = TyVarSig <$> a

typeDataD :: Quote m => Name -> [m (TyVarBndr ())] -> Maybe (m Kind) -> [m Con] -> m Dec
typeDataD a b c d = TypeDataD a <$> sequenceA b <*> sequenceA c <*> sequenceA d

unboxedTupE :: Quote m => [Maybe (m Exp)] -> m Exp
unboxedTupE = fmap UnboxedTupE . traverse sequenceA

pragOpaqueD :: Quote m => Name -> m Dec
pragOpaqueD = pure . PragmaD . OpaqueP
