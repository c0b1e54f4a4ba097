//! Generated code computes what a C compiler's does, whether it is encoded here or by `as`.

mod random;

use random::{Both, Generator};
use std::process::Command;

const SUPPORT: &str = "
frame stop Stop() (word result) { jump leave_cmm(result); }
proc stg_gc(word bytes) { ccall abort(); unreachable; }
proc successor(word n) { return (n + 1); }
proc cmm_mix(word a, double x, word b, word c, word d, word e, word f, word g, word h) {
    word result = ccall c_mix(a, x, b, c, d, e, f, g, h);
    return (result, x + 1.0);
}
";

fn lower(source: &str) -> rhc_cmm::Program {
    let lowered = rhc_cmm::lower(rhc_cmm::parse(source).unwrap()).unwrap();
    rhc_cmm::lint(&lowered).unwrap();
    lowered
}

fn succeed(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(
        output.status.success(),
        "{command:?}: {}\n{}",
        output.status,
        [output.stdout, output.stderr].concat().escape_ascii()
    );
}

#[test]
fn random_procedures_agree_with_c() {
    let mut generator = Generator::new(1);
    let mut source = Both { cmm: SUPPORT.into(), c: include_str!("harness.c").into() };
    let mut checks = String::new();
    for index in 0..150 {
        source.push(generator.procedure(&index.to_string()));
        checks += &format!("extern char cmm_{index}[]; faults += compare(\"{index}\", cmm_{index}, c_{index});\n");
    }
    source.c += &format!("int main(void) {{ int faults = 0;\n{checks}return faults != 0; }}\n");
    // The text form is tested by parsing what it prints.
    let program = lower(&rhc_cmm::parse(&source.cmm).unwrap().to_string());

    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    std::fs::write(path("main.c"), source.c).unwrap();
    std::fs::write(path("direct.o"), rhc_ncg::object(&program).unwrap()).unwrap();
    std::fs::write(path("text.s"), rhc_ncg::assembly(&program).unwrap()).unwrap();
    succeed(Command::new("cc").current_dir(&folder).args(["-w", "-fPIE", "-fno-strict-aliasing", "-c", "main.c"]));
    for code in ["direct.o", "text.s"] {
        succeed(Command::new("cc").current_dir(&folder).args(["-pie", "main.o", code, "-lm", "-o", "program"]));
        succeed(&mut Command::new(path("program")));
    }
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
