//! The library names that desugared code mentions.

use rhc_core::{ConKind, DataCon, Field, Rep};
use rhc_span::{Name, builtin};

rhc_span::known_names! {
    "ghc-prim" "GHC.Types" {
        true_name = Constructor "True", false_name = Constructor "False",
        int_name = Constructor "I#", char_name = Constructor "C#",
    }
    "ghc-prim" "GHC.Classes" { implicit_parameter = Constructor "C:IP" }
    "ghc-prim" "GHC.CString" { unpack_ascii = Value "unpackCString#", unpack_utf8 = Value "unpackCStringUtf8#" }
    "ghc-bignum" "GHC.Num.Integer" {
        small_integer_name = Constructor "IS", positive_name = Constructor "IP", negative_name = Constructor "IN",
        integer_eq = Value "integerEq",
    }
    "ghc-bignum" "GHC.Num.Natural" {
        small_natural_name = Constructor "NS", big_natural_name = Constructor "NB", natural_eq = Value "naturalEq",
    }
    "base" "GHC.Base" {
        build = Value "build", foldr = Value "foldr", otherwise = Value "otherwise", eq_string = Value "eqString",
    }
    "base" "GHC.StaticPtr" { make_static = Value "makeStatic" }
    "base" "GHC.Stack.Types" { source_location = Constructor "SrcLoc" }
    "base" "Control.Exception.Base" { pattern_error = Value "patError", guards_error = Value "nonExhaustiveGuardsError" }
}

pub const fn lazy(rep: Rep) -> Field {
    Field { rep, is_strict: false, is_dictionary: false }
}

macro_rules! constructors {
    ($($function:ident = $name:expr, $tag:literal of $family:literal, $kind:ident [$($rep:ident),*];)*) => {$(
        pub fn $function() -> &'static DataCon<'static> {
            static CON: std::sync::OnceLock<DataCon> = std::sync::OnceLock::new();
            const FIELDS: &[Field] = &[$(lazy(Rep::$rep)),*];
            let name: fn() -> Name = $name;
            CON.get_or_init(|| DataCon { name: name(), tag: $tag, family_size: $family, fields: FIELDS, kind: ConKind::$kind })
        }
    )*};
}

constructors! {
    nil = builtin::nil, 0 of 2, Data [];
    cons = builtin::cons, 1 of 2, RecursiveData [Lifted, Lifted];
    false_con = false_name, 0 of 2, Data [];
    true_con = true_name, 1 of 2, Data [];
    int = int_name, 0 of 1, Data [Int];
    char = char_name, 0 of 1, Data [Word];
    small_integer = small_integer_name, 0 of 3, Data [Int];
    positive = positive_name, 1 of 3, Data [Unlifted];
    negative = negative_name, 2 of 3, Data [Unlifted];
    small_natural = small_natural_name, 0 of 2, Data [Word];
    big_natural = big_natural_name, 1 of 2, Data [Unlifted];
}
