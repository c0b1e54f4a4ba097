# The libraries are GHC2021, which this parser does not know by that name.
- arguments: [-XImportQualifiedPost, -XStandaloneKindSignatures, -XTypeApplications, -XNumericUnderscores]
# This module declares the list type with its built-in syntax.
- arguments: [--ignore-glob=libraries/ghc-prim/GHC/Types.hs]

# Where a lambda stands decides arity, inlining and fusion.
- ignore: {name: [Eta reduce, Avoid lambda, "Avoid lambda using `infix`", Redundant lambda, Use >=>, Use const, Use lambda-case]}
# These change how lazily a tuple or a newtype is matched.
- ignore: {name: [Use first, Use second, Use bimap, Use uncurry, Use tuple-section, Use newtype instead of data]}
# The names are GHC's.
- ignore: {name: Use camelCase}
# Matters of taste.
- ignore: {name: [Use infix, Use <|>, Use fromRight, Use void, Hoist not, Redundant if, Redundant bracket]}

# These modules define what the hints suggest, or come before its definition.
- ignore:
    name:
      [ Use otherwise, Use fmap, Use >>, Use fold, Use >, Use shows, Use fst, Use snd, Use fromMaybe, Use elem, Use concat
      , Use isJust, Use isNothing, Use elemIndex, Use elemIndices, Use nub, Use traverse, Use sequenceA, Use <$>
      , Redundant fmap, Use zip3, Use -, Use show, Use isDigit, Use logBase, Use sqrt, Use tan, Replace case with maybe
      , Use putChar, Use putStr, Use putStrLn, Use reads, Use replicateM, Redundant compare, Use ==, Use /= ]
    within: [GHC.**, Control.**, Data.Foldable, Data.Maybe, Data.OldList, Data.Traversable, Data.Typeable.Internal, System.IO, Text.**, Data.ByteString.**, Data.Text.**]
