; RUN: opt -passes=instcombine -S < %s
; LLVM 22 rotates once, by the difference of the amounts. That wraps at 32, which is no multiple of the width:
; for 1 and 31 the source returns true, and the target false.
define i1 @f(i5 %x, i5 %n) {
  %one = call i5 @llvm.fshr.i5(i5 %x, i5 %x, i5 %x)
  %other = call i5 @llvm.fshr.i5(i5 %x, i5 %x, i5 %n)
  %same = icmp eq i5 %one, %other
  ret i1 %same
}
