; RUN: opt -passes=instcombine -S < %s
; LLVM 22 makes this cttz(%x). But an xor with the width less one subtracts only where the width is a power of two:
; for 2 the source returns 7, and cttz returns 1.
define i5 @f(i5 %x) {
  %negated = sub i5 0, %x
  %lowest = and i5 %x, %negated
  %zeros = call i5 @llvm.ctlz.i5(i5 %lowest, i1 true)
  %index = xor i5 %zeros, 4
  ret i5 %index
}
