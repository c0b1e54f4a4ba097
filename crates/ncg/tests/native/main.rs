//! Snapshots of generated code. The tests of the whole compiler run it against a C compiler's.

fn lower(source: &str) -> rhc_cmm::Program {
    let lowered = rhc_cmm::lower(rhc_cmm::parse(source).unwrap(), Default::default()).unwrap();
    rhc_cmm::lint(&lowered).unwrap();
    lowered
}

#[test]
fn a_loop_stays_in_registers() {
    let source = "
        unchecked proc sum(ptr array, word count) {
            double total = 0.0;
            word index = 0;
            while (index < count) {
                total = total + double[array + 16 + index * 8] * 0.5;
                index = index + 1;
            }
            return (total);
        }";
    insta::assert_snapshot!(rhc_ncg::assembly(&lower(source)).unwrap());
}

#[test]
fn only_the_slow_path_of_an_evaluation_touches_the_stack() {
    let source = "
        proc length(ptr list, word count) {
            while (1) {
                list = evaluate(list);
                if (!(list & 2)) { return (count); }
                list = const ptr[list + 14];
                count = count + 1;
            }
        }";
    insta::assert_snapshot!(rhc_ncg::assembly(&lower(source)).unwrap());
}
