; shl (lshr exact X, C1), C2  ->  shl X, C2 - C1   when C1 < C2
define i32 @src(i32 %x, i32 noundef %c1, i32 noundef %c2) {
  %pre = icmp ult i32 %c1, %c2
  call void @llvm.assume(i1 %pre)
  %down = lshr exact i32 %x, %c1
  %up = shl i32 %down, %c2
  ret i32 %up
}

define i32 @tgt(i32 %x, i32 noundef %c1, i32 noundef %c2) {
  %by = sub i32 %c2, %c1
  %up = shl i32 %x, %by
  ret i32 %up
}
