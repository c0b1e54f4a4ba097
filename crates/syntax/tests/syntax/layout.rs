//! Each block with layout must parse as its form with braces does.

use crate::parsed;

#[track_caller]
fn same(implicit: &str, explicit: &str) {
    assert_eq!(parsed(implicit), parsed(explicit));
}

#[test]
fn a_token_that_cannot_continue_closes_the_block() {
    same("f = let a = 1; b = 2 in a", "f = let { a = 1; b = 2 } in a");
    same("f = (do a; b, case x of A -> 1)", "f = (do { a; b }, case x of { A -> 1 })");
    same("f = [x | let a = 1, b]", "f = [x | let { a = 1 }, b]");
    same("f = if do a then do b else c", "f = if do { a } then do { b } else c");
    same("f = R { a = do b, c = d }", "f = R { a = do { b }, c = d }");
}

#[test]
fn a_closing_token_may_sit_on_the_margin() {
    same("f = do\n  a\n  `catch` b", "f = do { a } `catch` b");
    same("f = case x of\n  A -> y\n  where y = 1", "f = case x of { A -> y } where { y = 1 }");
    same("data T where\n  A :: T\n  deriving Eq", "data T where { A :: T } deriving Eq");
}

#[test]
fn a_block_that_is_not_indented_is_empty() {
    same("class C a where\nf = 1", "class C a where {}\nf = 1");
    same("f = 1 where", "f = 1 where {}");
}

#[test]
fn then_and_else_may_start_statements() {
    same("f = do\n  if a\n  then b\n  else c\n  d", "f = do { if a then b else c; d }");
}

#[test]
fn tabs_stop_at_every_eighth_column() {
    same("f = do\n\ta\n        b\n   \tc", "f = do { a; b; c }");
}

#[test]
fn columns_count_characters() {
    same("é = do a\n       b", "é = do { a; b }");
}

#[test]
fn braces_suspend_layout() {
    same("f = do\n  g R {\na = 1 }\n  b", "f = do { g R { a = 1 }; b }");
}

#[test]
fn guards_of_if_belong_to_the_nearest_one_not_right_of_them() {
    let pragma = "{-# LANGUAGE MultiWayIf #-}\n";
    same(
        &format!("{pragma}f = if | a -> if | b -> 1\n                 | c -> 2\n       | d -> 3"),
        &format!("{pragma}f = if {{ | a -> if {{ | b -> 1 | c -> 2 }} | d -> 3 }}"),
    );
}

#[test]
fn nested_do_blocks_may_align_when_allowed() {
    same("{-# LANGUAGE NondecreasingIndentation #-}\nf = do\n  g $ do\n  a\n  b", "f = do { g $ do { a; b } }");
}

#[test]
fn long_blocks_lists_and_chains_need_no_deep_stack() {
    let count = 50_000;
    let text =
        format!("f = do\n{}  [0{}] ++ a{}", "  x <- y\n".repeat(count), ", 1".repeat(count), " + a".repeat(count));
    assert_eq!(parsed(&text).matches("x <- y").count(), count);
}
