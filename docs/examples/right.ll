define i32 @src(i32 %x, i32 %y) {
  %both = and i32 %x, %y
  %either = or i32 %x, %y
  %sum = add i32 %both, %either
  ret i32 %sum
}

define i32 @tgt(i32 %x, i32 %y) {
  %sum = add i32 %x, %y
  ret i32 %sum
}
