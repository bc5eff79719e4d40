; RUN: opt -passes=instcombine -S < %s
; LLVM 22 swaps the operands and leaves the attribute where it was. By the LangRef, the constant 1 is then outside
; its range and so poison, where the source returns 8 for 8.
define i8 @f(i8 %x) {
  %max = call i8 @llvm.umax.i8(i8 1, i8 range(i8 8, 9) %x)
  ret i8 %max
}
