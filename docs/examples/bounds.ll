; Three steps that each stay below a limit, added without wrapping, stay below three times that limit.
define i1 @src(i64 noundef %a, i64 noundef %b, i64 noundef %c, i64 noundef %limit) {
  %fits.a = icmp ule i64 %a, %limit
  %fits.b = icmp ule i64 %b, %limit
  %fits.c = icmp ule i64 %c, %limit
  %two = and i1 %fits.a, %fits.b
  %all = and i1 %two, %fits.c
  call void @llvm.assume(i1 %all)
  %ab = add nuw i64 %a, %b
  %abc = add nuw i64 %ab, %c
  %most = mul nuw i64 %limit, 3
  %within = icmp ule i64 %abc, %most
  ret i1 %within
}

define i1 @tgt(i64 noundef %a, i64 noundef %b, i64 noundef %c, i64 noundef %limit) {
  ret i1 true
}
