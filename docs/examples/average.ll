define i32 @average(i32 %x, i32 %y) {
  %a = zext i32 %x to i64
  %b = zext i32 %y to i64
  %sum = add i64 %a, %b
  %half = lshr i64 %sum, 1
  %r = trunc i64 %half to i32
  ret i32 %r
}
