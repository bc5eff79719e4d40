; RUN: opt -passes=instcombine -S < %s
; LLVM 22 builds an `and` of a <4 x i6> and a <3 x i6>, which its own verifier rejects.
define <4 x i6> @f(<3 x i8> %a0) {
  %v0 = and <3 x i8> %a0, <i8 1, i8 0, i8 0>
  %v1 = bitcast <3 x i8> %v0 to <4 x i6>
  ret <4 x i6> %v1
}
