//! The mangler, on small pieces of assembly in the form that GCC writes.

use rhc_viac::mangle;

const TABLE: &str = "
    .section .rhc.table.f_info,\"a\"
    .align 16
f_table:
    .quad 258
    .quad f_srt
    .quad 7
";

fn entry(body: &str) -> String {
    format!(".section .text.f_info,\"ax\",@progbits\n.globl f_info\nf_info:\n{}\n", body.replace("; ", "\n"))
}

fn instructions(body: &str) -> String {
    let mangled = mangle(&entry(body)).unwrap();
    let lines: Vec<_> = mangled.split_once("f_info:\n").unwrap().1.lines().map(str::trim).collect();
    lines.join("; ").replace('\t', " ")
}

#[test]
fn a_table_goes_before_its_code_in_reverse() {
    let mangled = mangle(&(entry("jmp *0(%rbp)") + TABLE)).unwrap();
    let table = "\t.quad\t7\n\t.long\tf_srt - f_info\n\t.long\t0\n\t.quad\t258\nf_info:\n";
    assert!(mangled.contains(table) && !mangled.contains(".rhc.table"), "{mangled}");
}

#[test]
fn a_table_may_end_in_zeros_and_end_the_file() {
    let mangled = mangle(&(entry("jmp g") + TABLE + ".zero 16\n.ident \"GCC\"\n")).unwrap();
    assert!(mangled.contains("\t.p2align\t3\n\t.zero\t8\n\t.quad\t0\n\t.quad\t7\n"), "{mangled}");
}

#[test]
fn a_frame_that_only_aligns_a_call_is_dropped() {
    assert_eq!(
        instructions("subq $24, %rsp; movq %rax, 8(%rsp); call sin; addq $24, %rsp; jmp *%rax"),
        "movq %rax, 8(%rsp); subq $8, %rsp; call sin; addq $8, %rsp; jmp *%rax"
    );
}

#[test]
fn a_frame_stays_if_its_place_matters() {
    for used in ["leaq 8(%rsp), %rdi", "movaps %xmm0, (%rsp)", "pushq %rax; call g; addq $8, %rsp"] {
        let body = format!("subq $24, %rsp; {used}; addq $24, %rsp; jmp *%rax");
        assert_eq!(instructions(&body), body);
    }
}

#[test]
fn a_jump_to_a_known_entry_is_direct() {
    assert_eq!(instructions("leaq g(%rip), %rax; movq %rbx, %r14; jmp *%rax"), "movq %rbx, %r14; jmp g");
    for between in ["movq %rax, %r14", "movl %ebx, %eax", ".L2:", "mulq %rbx"] {
        let body = format!("leaq g(%rip), %rax; {between}; jmp *%rax");
        assert_eq!(instructions(&body), body);
    }
}

#[test]
fn extreme_numbers_are_passed_on() {
    let body = "subq $-9223372036854775808, %rsp; jmp *%rax";
    assert_eq!(instructions(body), body);
    assert!(mangle(&(entry("jmp g") + TABLE + ".zero 80000000008\n")).unwrap().contains(".zero\t80000000000\n"));
}

#[test]
fn what_is_not_understood_is_an_error() {
    for (assembly, fault) in [
        (entry("call *%rax; ret"), "made a call of a jump, in `f_info`"),
        (entry("popq %rbx; jmp g"), "restores %rbx"),
        (entry("leave; jmp g"), "frame pointer"),
        (entry(".cfi_startproc; jmp g"), "`.cfi_startproc`, is not expected"),
        (".section .tdata\n".into(), "`.section .tdata`, is not expected"),
        (".data\nmovq %rax, %rbx\n".into(), "is not expected"),
        (TABLE.into(), "the info table of `f_info` has no code"),
        (entry("jmp g") + TABLE + ".byte 1\n", "holds `.byte"),
    ] {
        let reason = mangle(&assembly).unwrap_err();
        assert!(reason.contains(fault), "{reason}");
    }
}
