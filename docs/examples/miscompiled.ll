; RUN: opt -passes=instcombine -S < %s
; LLVM 22 swaps the operands of the call, and leaves the range where it was.
define i8 @clamp(i8 %x, i8 %y) {
  %sum = add i8 %y, 3
  %max = call i8 @llvm.umax.i8(i8 1, i8 range(i8 8, 100) %x)
  %mix = xor i8 %max, %sum
  ret i8 %mix
}
