
; The stack, the register table and the rest of memory never overlap.
!0 = !{!"rhc"}
!1 = !{!"stack", !0}
!2 = !{!"registers", !0}
!3 = !{!"heap", !0}
!4 = !{!1, !1, i64 0}
!5 = !{!2, !2, i64 0}
!6 = !{!3, !3, i64 0}

; The first branch is cold, or the second is.
!7 = !{!"branch_weights", i32 1, i32 2000}
!8 = !{!"branch_weights", i32 2000, i32 1}

!9 = !{i32 7, !"PIC Level", i32 2}
!llvm.module.flags = !{!9}
