; RUN: opt -passes=indvars -S < %s
; LLVM 22 turns the sum into %n * %step. With no trips the source returns 0 whatever %step is, and by the LangRef a
; product with a poison operand is poison.
define i4 @f(i4 %step, i4 noundef %n) {
entry:
  br label %head

head:
  %i = phi i4 [ 0, %entry ], [ %next, %body ]
  %sum = phi i4 [ 0, %entry ], [ %more, %body ]
  %again = icmp ult i4 %i, %n
  br i1 %again, label %body, label %exit

body:
  %more = add i4 %sum, %step
  %next = add i4 %i, 1
  br label %head

exit:
  ret i4 %sum
}
