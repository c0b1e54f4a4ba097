//! GHC 9.6's language extensions, the editions that bundle them, and what each implies.

macro_rules! extensions {
    ($($name:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Extension { $($name),* }

        impl Extension {
            pub const ALL: &[Extension] = &[$(Self::$name),*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$name => stringify!($name)),* }
            }
        }
    };
}

extensions! {
    AllowAmbiguousTypes AlternativeLayoutRule AlternativeLayoutRuleTransitional ApplicativeDo Arrows AutoDeriveTypeable
    BangPatterns BinaryLiterals BlockArguments CApiFFI CPP CUSKs ConstrainedClassMethods ConstraintKinds DataKinds
    DatatypeContexts DeepSubsumption DefaultSignatures DeriveAnyClass DeriveDataTypeable DeriveFoldable DeriveFunctor
    DeriveGeneric DeriveLift DeriveTraversable DerivingStrategies DerivingVia DisambiguateRecordFields DoAndIfThenElse
    DuplicateRecordFields EmptyCase EmptyDataDecls EmptyDataDeriving ExistentialQuantification ExplicitForAll
    ExplicitNamespaces ExtendedDefaultRules FieldSelectors FlexibleContexts FlexibleInstances ForeignFunctionInterface
    FunctionalDependencies GADTSyntax GADTs GHCForeignImportPrim GeneralizedNewtypeDeriving HexFloatLiterals
    ImplicitParams ImplicitPrelude ImportQualifiedPost ImpredicativeTypes IncoherentInstances InstanceSigs
    InterruptibleFFI JavaScriptFFI KindSignatures LambdaCase LexicalNegation LiberalTypeSynonyms LinearTypes MagicHash
    MonadComprehensions MonoLocalBinds MonomorphismRestriction MultiParamTypeClasses MultiWayIf NPlusKPatterns
    NamedFieldPuns NamedWildCards NegativeLiterals NondecreasingIndentation NullaryTypeClasses NumDecimals
    NumericUnderscores OverlappingInstances OverloadedLabels OverloadedLists OverloadedRecordDot OverloadedRecordUpdate
    OverloadedStrings PackageImports ParallelArrays ParallelListComp PartialTypeSignatures PatternGuards PatternSynonyms
    PolyKinds PostfixOperators QualifiedDo QuantifiedConstraints QuasiQuotes RankNTypes RebindableSyntax RecordWildCards
    RecursiveDo RelaxedLayout RelaxedPolyRec RoleAnnotations Safe ScopedTypeVariables StandaloneDeriving
    StandaloneKindSignatures StarIsType StaticPointers Strict StrictData TemplateHaskell TemplateHaskellQuotes
    TraditionalRecordSyntax TransformListComp Trustworthy TupleSections TypeApplications TypeData TypeFamilies
    TypeFamilyDependencies TypeInType TypeOperators TypeSynonymInstances UnboxedSums UnboxedTuples UndecidableInstances
    UndecidableSuperClasses UnicodeSyntax UnliftedDatatypes UnliftedFFITypes UnliftedNewtypes Unsafe ViewPatterns
}

use Extension::*;
use rhc_span::{Diagnostic, Span};

impl Extension {
    /// Other spellings that GHC accepts.
    pub const ALIASES: &[(&str, Extension)] = &[
        ("DoRec", RecursiveDo),
        ("GeneralisedNewtypeDeriving", GeneralizedNewtypeDeriving),
        ("PatternSignatures", ScopedTypeVariables),
        ("PolymorphicComponents", RankNTypes),
        ("Rank2Types", RankNTypes),
        ("RecordPuns", NamedFieldPuns),
    ];

    /// Those that can break an abstraction. `Safe` switches them off, and a module with one is not inferred safe.
    pub const UNSAFE: [Extension; 3] = [GeneralizedNewtypeDeriving, DerivingVia, TemplateHaskell];

    /// What to do instead of writing `name`, if that is deprecated.
    pub fn deprecation(name: &str) -> Option<&'static str> {
        Some(match name {
            "DoRec" => "use RecursiveDo",
            "PatternSignatures" => "use ScopedTypeVariables",
            "RecordPuns" => "use NamedFieldPuns",
            "NullaryTypeClasses" => "use MultiParamTypeClasses",
            "TypeInType" => "use DataKinds and PolyKinds",
            "OverlappingInstances" => "mark each instance OVERLAPPING, OVERLAPPABLE or OVERLAPS",
            "DatatypeContexts" => "put the constraints on the functions that need them",
            "AutoDeriveTypeable" => "every type is Typeable without it",
            _ => return None,
        })
    }

    /// Reads `Name` or `NoName`, giving the extension and whether it is switched on.
    pub fn parse(text: &str) -> Option<(Self, bool)> {
        let find = |text: &str| {
            let spellings = Self::ALL.iter().map(|&extension| (extension.name(), extension));
            spellings.chain(Self::ALIASES.iter().copied()).find(|&(name, _)| name == text).map(|(_, found)| found)
        };
        let negated = || find(text.strip_prefix("No")?).filter(|found| !matches!(found, Safe | Trustworthy | Unsafe));
        find(text).map(|found| (found, true)).or_else(|| negated().map(|found| (found, false)))
    }

    /// The advice for code that needs it.
    pub fn hint(self) -> String {
        format!("add `{{-# LANGUAGE {} #-}}` at the top of the file", self.name())
    }

    /// The error for using `what` while the extension is off.
    pub fn refusal(self, span: Span, what: &str) -> Diagnostic {
        Diagnostic::error(span, format!("{what} needs the extension {}", self.name())).hint(self.hint())
    }

    /// What switching it on also switches on or off.
    fn implies(self) -> &'static [(Extension, bool)] {
        match self {
            RankNTypes
            | QuantifiedConstraints
            | ScopedTypeVariables
            | LiberalTypeSynonyms
            | ExistentialQuantification => &[(ExplicitForAll, true)],
            FlexibleInstances => &[(TypeSynonymInstances, true)],
            FunctionalDependencies => &[(MultiParamTypeClasses, true)],
            MultiParamTypeClasses => &[(ConstrainedClassMethods, true)],
            TypeFamilyDependencies => &[(TypeFamilies, true)],
            TypeOperators => &[(ExplicitNamespaces, true)],
            ImpredicativeTypes => &[(RankNTypes, true)],
            RebindableSyntax => &[(ImplicitPrelude, false)],
            DerivingVia => &[(DerivingStrategies, true)],
            GADTs => &[(MonoLocalBinds, true), (GADTSyntax, true)],
            TypeFamilies => &[(MonoLocalBinds, true), (ExplicitNamespaces, true), (KindSignatures, true)],
            PolyKinds => &[(KindSignatures, true)],
            TypeInType => &[(DataKinds, true), (PolyKinds, true), (KindSignatures, true)],
            AutoDeriveTypeable => &[(DeriveDataTypeable, true)],
            RecordWildCards | DuplicateRecordFields => &[(DisambiguateRecordFields, true)],
            ParallelArrays | MonadComprehensions => &[(ParallelListComp, true)],
            JavaScriptFFI => &[(InterruptibleFFI, true)],
            DeriveTraversable => &[(DeriveFunctor, true), (DeriveFoldable, true)],
            Strict => &[(StrictData, true)],
            TemplateHaskell => &[(TemplateHaskellQuotes, true)],
            StandaloneKindSignatures => &[(CUSKs, false)],
            UnliftedDatatypes => &[(DataKinds, true), (StandaloneKindSignatures, true)],
            UnboxedTuples => &[(UnboxedSums, true)],
            _ => &[],
        }
    }
}

/// An edition of the language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    Haskell98,
    Haskell2010,
    #[default]
    Ghc2021,
}

impl Language {
    pub const NAMES: [(&str, Self); 3] =
        [("Haskell98", Self::Haskell98), ("Haskell2010", Self::Haskell2010), ("GHC2021", Self::Ghc2021)];

    pub fn parse(text: &str) -> Option<Self> {
        Self::NAMES.iter().find(|(name, _)| *name == text).map(|&(_, language)| language)
    }

    #[rustfmt::skip]
    pub fn extensions(self) -> Extensions {
        let common = [ImplicitPrelude, StarIsType, MonomorphismRestriction, TraditionalRecordSyntax, FieldSelectors];
        let own: &[Extension] = match self {
            Self::Haskell98 => &[CUSKs, NPlusKPatterns, NondecreasingIndentation, DatatypeContexts, DeepSubsumption],
            Self::Haskell2010 => &[
                CUSKs, DatatypeContexts, EmptyDataDecls, ForeignFunctionInterface, PatternGuards, DoAndIfThenElse,
                RelaxedPolyRec, DeepSubsumption,
            ],
            Self::Ghc2021 => &[
                BangPatterns, BinaryLiterals, ConstrainedClassMethods, ConstraintKinds, DeriveDataTypeable,
                DeriveFoldable, DeriveFunctor, DeriveGeneric, DeriveLift, DeriveTraversable, DoAndIfThenElse, EmptyCase,
                EmptyDataDecls, EmptyDataDeriving, ExistentialQuantification, ExplicitForAll,
                FlexibleContexts, FlexibleInstances, ForeignFunctionInterface, GADTSyntax, GeneralizedNewtypeDeriving,
                HexFloatLiterals, ImportQualifiedPost, InstanceSigs, KindSignatures, MultiParamTypeClasses,
                NamedFieldPuns, NamedWildCards, NumericUnderscores, PatternGuards, PolyKinds, PostfixOperators,
                RankNTypes, RelaxedPolyRec, ScopedTypeVariables, StandaloneDeriving, StandaloneKindSignatures,
                TupleSections, TypeApplications, TypeOperators, TypeSynonymInstances,
            ],
        };
        let mut extensions = Extensions::default();
        common.iter().chain(own).for_each(|&extension| extensions.store(extension, true));
        extensions
    }
}

/// A set of extensions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Extensions([u64; 3]);

impl Extensions {
    #[inline]
    pub fn has(&self, extension: Extension) -> bool {
        self.0[extension as usize / 64] >> (extension as usize % 64) & 1 != 0
    }

    /// Switches an extension on with all that it implies, or switches it alone off.
    pub fn set(&mut self, extension: Extension, is_on: bool) {
        if is_on {
            extension.implies().iter().for_each(|&(implied, is_on)| self.set(implied, is_on));
        }
        self.store(extension, is_on);
    }

    fn store(&mut self, extension: Extension, is_on: bool) {
        let (word, bit) = (extension as usize / 64, extension as usize % 64);
        self.0[word] = self.0[word] & !(1 << bit) | u64::from(is_on) << bit;
    }
}
