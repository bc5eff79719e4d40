; RUN: opt -passes=instcombine -S < %s
; LLVM 22 negates %x instead, and keeps ninf. For an infinity the source returns a NaN, and the target poison.
define float @f(float %x) {
  %ratio = fdiv float %x, %x
  %negated = fneg ninf float %ratio
  ret float %negated
}
