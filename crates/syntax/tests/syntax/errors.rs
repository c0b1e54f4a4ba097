//! What the lexer and parser refuse.

use crate::refused;
use insta::assert_snapshot;

#[test]
fn each_faulty_declaration_is_reported() {
    assert_snapshot!(refused(
        "a = (1 + 2
b = if x then y
c = do
  x = 1
d = case x of A = 1
good = 1
import Late
data T = t
f (g x) = 1
"
    ));
}

#[test]
fn an_extension_that_is_off_is_named() {
    assert_snapshot!(refused(
        "a = \\case A -> 1
b = f do x
c R {..} = (# 1, 2 #)
pattern P :: Int
type family F a
"
    ));
}

#[test]
fn lexical_errors() {
    let inputs =
        ["a = \"x\\q\"", "a = \"open\nb = 1", "a = '\\1114112'", "a = 1\n{- {- -}", "a = \"\t\"", "a = '", "a\0"];
    assert_snapshot!(inputs.map(refused).concat());
}

#[test]
fn no_prefix_of_a_module_makes_the_parser_panic() {
    let text = "module M (a, T(..)) where\nimport A as B\ndata T é = A { x :: !Int } | é :+ [é] deriving (Eq)\n\
        class C a where { m :: a -> a }\na 'c' \"s\\1\\ \\\" | y <- 0x1.8p-1 = [x | let z = (`f` 1)] {- c -} where b@(Just ~c) = 1e5";
    let failures = text.char_indices().filter(|&(end, _)| !refused(&text[..end]).is_empty()).count();
    assert!(failures > text.len() / 2);
    assert_eq!(refused(text), "");
}
