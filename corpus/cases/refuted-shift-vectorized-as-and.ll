; RUN: opt -passes=slp-vectorizer -mtriple=x86_64 -S < %s
; LLVM 22 puts the shift by 0 and the and in one vector and with 0. For -1 the source returns 1, and the target 0.
define i16 @f(i16 %x) {
entry:
  %shifted = ashr i16 %x, 0
  %negative = icmp slt i16 %shifted, 0
  %first = zext i1 %negative to i16
  %masked = and i16 0, 0
  %never = icmp slt i16 %masked, 0
  %second = zext i1 %never to i16
  br label %done

done:
  %result = phi i16 [ %first, %entry ]
  %unused = phi i16 [ %second, %entry ]
  ret i16 %result
}
