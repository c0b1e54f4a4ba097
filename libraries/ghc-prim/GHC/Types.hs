{-# LANGUAGE DataKinds, IncoherentInstances, MagicHash, RoleAnnotations, TypeFamilies, UnboxedTuples, Unsafe #-}

-- | The types and kinds that the language's own syntax refers to.
module GHC.Types
  ( -- * Values
    Bool (..), Char (..), Int (..), Word (..), Float (..), Double (..), Ordering (..), IO (..), List
  , isTrue#, SPEC (..), Any
    -- * Equality of types
  , type (~), type (~~), Coercible
    -- * Kinds
  , Symbol, TYPE, CONSTRAINT, Type, Constraint, UnliftedType, ZeroBitType
  , Levity (..), RuntimeRep (..), LiftedRep, UnliftedRep, ZeroBitRep, VecCount (..), VecElem (..)
  , Multiplicity (..), MultMul, Void#
    -- * Boxes for unlifted values
  , DictBox (..), WordBox (..), IntBox (..), FloatBox (..), DoubleBox (..)
    -- * Run-time descriptions of type constructors
  , Module (..), TrName (..), TyCon (..), TypeLitSort (..), KindRep (..), KindBndr
  ) where

import GHC.Prim

infixr 5 :
infix 4 ~, ~~

-- | Whether a boxed value may be a thunk.
data Levity = Lifted | Unlifted

-- | The number of lanes in a vector.
data VecCount = Vec2 | Vec4 | Vec8 | Vec16 | Vec32 | Vec64

-- | What each lane of a vector holds.
data VecElem
  = Int8ElemRep | Int16ElemRep | Int32ElemRep | Int64ElemRep
  | Word8ElemRep | Word16ElemRep | Word32ElemRep | Word64ElemRep
  | FloatElemRep | DoubleElemRep

-- | Lazy singly linked lists.
data List a = [] | a : List a

-- | How the values of a type are held in registers.
data RuntimeRep
  = VecRep VecCount VecElem
  | TupleRep [RuntimeRep]
  | SumRep [RuntimeRep]
  | BoxedRep Levity
  | IntRep | Int8Rep | Int16Rep | Int32Rep | Int64Rep
  | WordRep | Word8Rep | Word16Rep | Word32Rep | Word64Rep
  | AddrRep | FloatRep | DoubleRep

-- | A pointer to a value or a thunk.
type LiftedRep = 'BoxedRep 'Lifted

-- | A pointer that is never to a thunk.
type UnliftedRep = 'BoxedRep 'Unlifted

-- | No bits at all.
type ZeroBitRep = 'TupleRep '[]

-- | The kind of ordinary types.
type Type = TYPE LiftedRep

-- | The kind of boxed types whose values are always evaluated.
type UnliftedType = TYPE UnliftedRep

-- | The kind of types whose values take no space.
type ZeroBitType = TYPE ZeroBitRep

-- | The kind of what may stand before @=>@.
type Constraint = CONSTRAINT LiftedRep

-- | The kind of type-level strings.
data Symbol

-- | How often a function may use its argument.
data Multiplicity = One | Many

-- | The product of two multiplicities.
type family MultMul (a :: Multiplicity) (b :: Multiplicity) :: Multiplicity where
  MultMul 'One b = b
  MultMul a 'One = a
  MultMul 'Many b = 'Many
  MultMul a 'Many = 'Many

-- | A type of any kind about which nothing is known.
type family Any :: k where {}

-- | The empty unboxed tuple.
type Void# = (# #)

-- | Equality of two types whose kinds may differ. The compiler solves it.
type (~~) :: forall k1 k2. k1 -> k2 -> Constraint
class a ~~ b

-- | Equality of two types of one kind. The compiler solves it.
type (~) :: forall k. k -> k -> Constraint
class a ~ b

-- | The two types have the same representation at run time. The compiler solves it.
type Coercible :: forall k. k -> k -> Constraint
class Coercible a b

type role Coercible representational representational

-- | Truth values.
data Bool = False | True

-- | The result of a comparison.
data Ordering = LT | EQ | GT

-- | A Unicode code point.
data Char = C# Char#

-- | A signed 64-bit integer.
data Int = I# Int#

-- | An unsigned 64-bit integer.
data Word = W# Word#

-- | An IEEE 754 single-precision number.
data Float = F# Float#

-- | An IEEE 754 double-precision number.
data Double = D# Double#

-- | An action that may affect the world before it gives an @a@.
newtype IO a = IO (State# RealWorld -> (# State# RealWorld, a #))

-- | Turns the 0 or 1 of a primitive comparison into a 'Bool'.
isTrue# :: Int# -> Bool
isTrue# x = tagToEnum# x
{-# INLINE isTrue# #-}

-- | An argument that asks for a loop to be specialised on the constructors that it is called with.
data SPEC = SPEC | SPEC2

-- | A boxed dictionary.
data DictBox c = c => MkDictBox

-- | A boxed word.
data WordBox (a :: TYPE 'WordRep) = MkWordBox a

-- | A boxed integer.
data IntBox (a :: TYPE 'IntRep) = MkIntBox a

-- | A boxed single-precision number.
data FloatBox (a :: TYPE 'FloatRep) = MkFloatBox a

-- | A boxed double-precision number.
data DoubleBox (a :: TYPE 'DoubleRep) = MkDoubleBox a

-- | A name, as static UTF-8 text or as a string.
data TrName = TrNameS Addr# | TrNameD [Char]

-- | A package and a module in it.
data Module = Module TrName TrName

-- | The position of a kind variable among those of its type constructor.
type KindBndr = Int

-- | Which kind a type-level literal has.
data TypeLitSort = TypeLitSymbol | TypeLitNat | TypeLitChar

-- | The kind of a type constructor, in terms of its kind variables.
data KindRep
  = KindRepTyConApp TyCon [KindRep]
  | KindRepVar !KindBndr
  | KindRepApp KindRep KindRep
  | KindRepFun KindRep KindRep
  | KindRepTYPE !RuntimeRep
  | KindRepTypeLitS TypeLitSort Addr#
  | KindRepTypeLitD TypeLitSort [Char]

-- | A type constructor's fingerprint, module, name, number of kind variables, and kind.
data TyCon = TyCon Word64# Word64# Module TrName Int# KindRep
