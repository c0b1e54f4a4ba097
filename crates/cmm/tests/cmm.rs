//! Cmm text goes through the parser, the passes and the printer.

use insta::assert_snapshot;

fn lowered(source: &str) -> String {
    let program = rhc_cmm::lower(rhc_cmm::parse(source).unwrap(), Default::default()).unwrap();
    rhc_cmm::lint(&program).unwrap();
    program.to_string()
}

fn error(source: &str) -> String {
    let fault = rhc_cmm::parse(source).unwrap_err();
    format!("{}: {}", &source[fault.span.range()], fault.message)
}

#[test]
fn a_frame_holds_only_what_is_live() {
    assert_snapshot!(lowered(
        "proc f(ptr dead_later, ptr kept, word number) {
            ptr a = call g();
            ptr b = call g(dead_later, a);
            return (b, kept, number);
        }"
    ));
}

#[test]
fn loads_sink_into_the_branch_that_uses_them() {
    assert_snapshot!(lowered(
        "proc f(ptr pair, word which) {
            ptr first = const ptr[pair + 7];
            ptr second = const ptr[pair + 15];
            word before = word[pair + 23];
            word[pair + 23] = 2 * 4 + 1;
            if (which) { return (first, before); }
            return (second, before);
        }"
    ));
}

#[test]
fn a_loop_with_a_call_saves_its_invariants_once() {
    assert_snapshot!(lowered(
        "proc f(ptr action, word count) {
            while (count > 0) { call action(); count = count - 1; }
            return ();
        }"
    ));
}

#[test]
fn switches_become_tables_and_trees() {
    assert_snapshot!(lowered(
        "proc f(word n) {
            switch (n) {
                case 10, 12, 14: { return (1); }
                case 11, 15: { return (2); }
                default: {}
            }
            switch (n) { case -9223372036854775808, 1000: { return (3); } default: { return (4); } }
        }"
    ));
}

#[test]
fn frames_are_pushed_and_popped() {
    assert_snapshot!(lowered(
        "proc catch(ptr action, ptr handler) { push(catch_frame, handler, 3); jump action(); }
         frame catch_frame Catch(ptr handler, word mask) (ptr result) { ccall gc restore(mask); return (result); }"
    ));
}

#[test]
fn a_large_frame_has_a_long_bitmap_and_grows_the_stack_first() {
    let params: Vec<String> = (0..100).map(|n| format!("{} v{n}", if n == 3 { "ptr" } else { "word" })).collect();
    let values: Vec<String> = (0..100).map(|n| format!("v{n}")).collect();
    let text = lowered(&format!("proc f({}) {{ call g(); return ({}); }}", params.join(", "), values.join(", ")));
    assert!(text.contains(&format!("Return({}ptr, word, word, word)", "word, ".repeat(96))));
    assert!(text.contains("rhc_grow_stack"));
}

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    let source = "// é\nproc f(word n) {\n\treturn (n + 1);\n}\n";
    assert_eq!(lowered(source), lowered(&format!("\u{feff}{}", source.replace('\n', "\r\n"))));
}

#[test]
fn mistakes_are_reported_where_they_are() {
    assert_eq!(error("proc f() { goto nowhere; }"), "nowhere: this label is not defined");
    assert_eq!(error("proc f() { x = 1; }"), "x: expected a statement, or a variable that is declared, found `x`");
    assert_eq!(
        error("proc f(word n) { return (n + 1.0); }"),
        "f: `v0 + double_from_bits(0x3ff0000000000000)` has an operand of the wrong type"
    );
    assert_eq!(error("proc f() { word n; return (n); }"), "f: v0 may be read after L0 before it is set");
    assert!(error(&format!("const N = {}1;", "(".repeat(10_000))).contains("nested more than"));
}

#[test]
fn symbols_are_z_encoded() {
    assert_eq!(rhc_cmm::ZEncoded("GHC.Base.$wzip_3'é(,)").to_string(), "GHCziBasezizdwzzipzu3zqz0e9UZLz02cUZR");
}

#[test]
fn a_load_stays_before_a_store_to_a_new_object() {
    let text = lowered("unchecked proc f() { word old = word[Hp - 8]; word[Hp - 8] = 1; return (old); }");
    assert!(text.find("= word[Hp - 8]").unwrap() < text.find("word[Hp - 8] = 1").unwrap());
}
