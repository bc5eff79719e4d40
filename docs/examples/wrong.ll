define i1 @src(i8 %x) {
  %next = add i8 %x, 1
  %grew = icmp sgt i8 %next, %x
  ret i1 %grew
}

define i1 @tgt(i8 %x) {
  ret i1 true
}
