//! The library names that the checker refers to, by their defining modules.

rhc_span::known_names! {
    "ghc-prim" "GHC.Types" {
        bool = Type "Bool", char = Type "Char", int = Type "Int", word = Type "Word", float = Type "Float",
        double = Type "Double", io = Type "IO", any = Type "Any",
        false_ = Constructor "False", true_ = Constructor "True",
        lt = Constructor "LT", eq = Constructor "EQ", gt = Constructor "GT",
        box_char = Constructor "C#", box_int = Constructor "I#", box_word = Constructor "W#",
        box_float = Constructor "F#", box_double = Constructor "D#",
        tycon = Constructor "TyCon", module = Constructor "Module", static_name = Constructor "TrNameS",
        kind_con = Constructor "KindRepTyConApp", kind_variable = Constructor "KindRepVar",
        kind_app = Constructor "KindRepApp", kind_function = Constructor "KindRepFun",
        kind_type = Constructor "KindRepTYPE", kind_literal = Constructor "KindRepTypeLitS",
        symbol_sort = Constructor "TypeLitSymbol", natural_sort = Constructor "TypeLitNat",
        char_sort = Constructor "TypeLitChar", multiply_multiplicities = Type "MultMul",
    }
    "ghc-prim" "GHC.Classes" {
        eq_class = Type "Eq", ord_class = Type "Ord", equal = Value "==", compare = Value "compare",
        less = Value "<", less_equal = Value "<=", greater = Value ">", greater_equal = Value ">=", and = Value "&&",
        not = Value "not",
    }
    "ghc-prim" "GHC.Magic.Dict" { with_dict_class = Type "WithDict" }
    "ghc-bignum" "GHC.Num.Integer" { integer = Type "Integer" }
    "ghc-bignum" "GHC.Num.Natural" { natural = Type "Natural" }
    "base" "GHC.Base" {
        string = Type "String", functor = Type "Functor", applicative = Type "Applicative", monad = Type "Monad", monoid = Type "Monoid",
        bind = Value ">>=", then = Value ">>", return_ = Value "return", fmap = Value "fmap", pure = Value "pure",
        ap = Value "<*>", lift_a2 = Value "liftA2", mempty = Value "mempty", mappend = Value "mappend",
        otherwise = Value "otherwise", dollar = Value "$", map = Value "map", assert = Value "assert", join = Value "join",
        non_empty = Constructor ":|",
    }
    "base" "GHC.Maybe" { maybe = Type "Maybe", just = Constructor "Just", nothing = Constructor "Nothing" }
    "base" "GHC.Interactive" { stop_at = Value "stopAt" }
    "base" "GHC.StaticPtr" { static_pointer = Type "StaticPtr", from_static_pointer = Value "fromStaticPtr" }
    "base" "GHC.List" { zip = Value "zip" }
    "base" "GHC.Err" { error = Value "error" }
    "base" "GHC.Num" { num = Type "Num", from_integer = Value "fromInteger", negate = Value "negate", minus = Value "-" }
    "base" "GHC.Real" {
        ratio = Type "Ratio", make_ratio = Constructor ":%", from_rational = Value "fromRational",
        to_integer = Value "toInteger", to_rational = Value "toRational", from_integral = Value "fromIntegral",
        real_to_frac = Value "realToFrac",
        integral = Type "Integral", fractional = Type "Fractional", real = Type "Real", real_frac = Type "RealFrac",
        scaled_base_10 = Value "mkRationalBase10", scaled_base_2 = Value "mkRationalBase2",
    }
    "base" "GHC.Float.Class" { floating = Type "Floating", real_float = Type "RealFloat" }
    "base" "GHC.Enum" {
        enum_class = Type "Enum", bounded = Type "Bounded", succ = Value "succ", pred = Value "pred",
        to_enum = Value "toEnum", from_enum = Value "fromEnum", enum_from = Value "enumFrom",
        enum_from_then = Value "enumFromThen", enum_from_to = Value "enumFromTo",
        enum_from_then_to = Value "enumFromThenTo", min_bound = Value "minBound", max_bound = Value "maxBound",
    }
    "base" "GHC.Show" {
        show = Type "Show", shows_prec = Value "showsPrec", shows_derived = Value "showsDerived",
        show_string = Value "showString",
    }
    "base" "GHC.Read" {
        read = Type "Read", read_prec = Value "readPrec", read_list = Value "readList",
        read_list_prec = Value "readListPrec", read_list_default = Value "readListDefault",
        read_list_prec_default = Value "readListPrecDefault", parens = Value "parens", choose = Value "choose",
        expect = Value "expectP", read_field = Value "readField", read_symbol_field = Value "readSymField",
        read_hash_field = Value "readFieldHash",
    }
    "base" "Text.ParserCombinators.ReadPrec" {
        read_prec_type = Type "ReadPrec", prec = Value "prec", step = Value "step", reset = Value "reset",
        alternative = Value "+++", no_parse = Value "pfail",
    }
    "base" "Text.Read.Lex" {
        identifier_lexeme = Constructor "Ident", symbol_lexeme = Constructor "Symbol",
        punctuation_lexeme = Constructor "Punc",
    }
    "base" "GHC.Ix" {
        ix = Type "Ix", range = Value "range", index = Value "index", unsafe_index = Value "unsafeIndex",
        in_range = Value "inRange", unsafe_range_size = Value "unsafeRangeSize",
    }
    "base" "Data.Foldable" { foldable = Type "Foldable", foldr = Value "foldr", fold_map = Value "foldMap" }
    "base" "Data.Traversable" { traversable = Type "Traversable", traverse = Value "traverse" }
    "base" "Data.String" { is_string = Type "IsString", from_string = Value "fromString" }
    "base" "Data.Data" { data = Type "Data" }
    "base" "Data.Typeable" { cast_one = Value "gcast1", cast_two = Value "gcast2" }
    "base" "Data.Either" { left = Constructor "Left", right = Constructor "Right" }
    "base" "Control.Category" { compose_arrows = Value ">>>" }
    "base" "Control.Arrow" {
        arr = Value "arr", first = Value "first", apply_arrow = Value "app", choose_arrow = Value "|||",
        loop_arrow = Value "loop",
    }
    "base" "GHC.Generics" { generic = Type "Generic", generic1 = Type "Generic1" }
    "base" "Control.Monad" { guard = Value "guard" }
    "base" "Control.Monad.Fail" { fail = Value "fail" }
    "base" "Control.Monad.Fix" { mfix = Value "mfix" }
    "base" "Control.Monad.Zip" { mzip = Value "mzip" }
    "base" "Control.Exception.Base" {
        pattern_error = Value "patError", selector_error = Value "recSelError", construction_error = Value "recConError",
        missing_method_error = Value "noMethodBindingError", deferred_type_error = Value "typeError",
    }
    "base" "GHC.IO.Exception" { assert_error = Value "assertError" }
    "base" "GHC.IsList" { from_list_n = Value "fromListN", from_list = Value "fromList", to_list = Value "toList" }
    "base" "GHC.OverloadedLabels" { from_label = Value "fromLabel" }
    "base" "GHC.Records" { has_field = Type "HasField", get_field = Value "getField" }
    "base" "GHC.Stack.Types" {
        call_stack = Type "CallStack", push_call_stack = Value "pushCallStack",
        empty_call_stack = Value "emptyCallStack",
    }
    "base" "GHC.Ptr" { pointer = Type "Ptr", function_pointer = Type "FunPtr" }
    "base" "GHC.TypeError" { type_error = Type "TypeError" }
    "base" "GHC.TypeNats" { known_nat = Type "KnownNat" }
    "base" "GHC.TypeLits" { known_symbol = Type "KnownSymbol", known_char = Type "KnownChar" }
    "base" "Data.Typeable.Internal" {
        typeable = Type "Typeable", some_type_rep = Constructor "SomeTypeRep", make_con_rep = Value "mkTrCon",
        make_app_rep = Value "mkTrApp", make_natural_rep = Value "mkTrNatural",
        make_symbol_rep = Value "mkTrSymbol", make_char_rep = Value "mkTrChar",
    }
    "template-haskell" "Language.Haskell.TH.Syntax.Name" { quoted_name = Type "Name" }
    "template-haskell" "Language.Haskell.TH.Syntax.Tree" {
        quoted_expr = Type "Exp", quoted_pattern = Type "Pat", quoted_type = Type "Type", quoted_decl = Type "Dec",
    }
    "template-haskell" "Language.Haskell.TH.Syntax.Lift" {
        lift = Type "Lift", lift_method = Value "lift", quote = Type "Quote", code = Type "Code",
        quote_bind = Value "quoteBind", quote_pure = Value "quotePure", quote_name = Value "quoteName",
        literal_bytes = Value "literalBytes",
        lift_constructor = Value "liftConstructor",
    }
    "template-haskell" "Language.Haskell.TH.Syntax.Monad" { splice_monad = Type "Q" }
    "template-haskell" "Language.Haskell.TH.Run" {
        run_expr = Value "runExp", run_pattern = Value "runPat", run_type = Value "runType", run_decls = Value "runDecs",
        finish_module = Value "finishModule", offer_annotations = Value "offerAnnotations",
        annotation = Constructor "Annotation",
    }
}
