target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-i64:64-n32:64-S32-A5"
target triple = "amdgcn-amd-amdhsa"

@g0 = addrspace(1) global [4 x i32] [i32 1, i32 -2, i32 16909060, i32 0], align 8
@table = addrspace(1) constant [4 x i32] [i32 1, i32 -2, i32 16909060, i32 0], align 8
@g1 = local_unnamed_addr addrspace(1) global [4 x i32] [i32 1, i32 -2, i32 16909060, i32 0], align 8

declare i32 @llvm.vector.reduce.umax.v2i32(<2 x i32>) #0

declare void @llvm.memset.p3.i64(ptr addrspace(3) writeonly captures(none), i8, i64, i1 immarg) #1

define range(i32 -1, 1) <1 x i32> @f0(i32 %x0, ptr addrspace(3) writeonly captures(none) initializes((0, 16)) %p1) local_unnamed_addr #2 {
entry:
  %v0 = insertelement <2 x i32> <i32 8192, i32 poison>, i32 %x0, i64 1
  %v1 = tail call i32 @llvm.vector.reduce.umax.v2i32(<2 x i32> %v0)
  store <1 x i32> splat (i32 33554432), ptr addrspace(1) @g0, align 8
  tail call void @llvm.memset.p3.i64(ptr addrspace(3) noundef align 1 dereferenceable(16) %p1, i8 7, i64 16, i1 false)
  %v4 = getelementptr i8, ptr addrspace(3) %p1, i32 4
  store i32 1, ptr addrspace(3) %v4, align 4
  %v9 = and i32 %v1, %x0
  %v10 = trunc i32 %v9 to i1
  %not.v13.scalar = xor i1 %v10, true
  %not.v13 = insertelement <1 x i1> poison, i1 %not.v13.scalar, i64 0
  %v15 = sext <1 x i1> %not.v13 to <1 x i32>
  ret <1 x i32> %v15
}

define i32 @f1(i16 %x0, ptr readonly captures(none) %p1, ptr addrspace(1) writeonly captures(none) initializes((0, 4)) %p2, ptr readonly captures(none) %p3) local_unnamed_addr #3 {
entry:
  %v0 = and i16 %x0, 2047
  %v1 = or disjoint i16 %v0, 4096
  %v2 = load ptr, ptr %p1, align 1
  %v3 = load i16, ptr %v2, align 1
  %v4 = getelementptr inbounds i8, ptr %v2, i64 -1
  store i8 0, ptr %v4, align 1
  %v6 = getelementptr inbounds nuw i8, ptr %p3, i64 2
  %v7 = zext nneg i16 %v1 to i32
  store i32 %v7, ptr addrspace(1) %p2, align 4
  %v9 = zext i16 %v3 to i32
  %v10 = load i32, ptr %v6, align 2
  %v11 = sub i32 %v9, %v10
  ret i32 %v11
}

define range(i8 0, 6) i8 @f2(i8 range(i8 1, -1) %x0, i32 noundef range(i32 1, 5) %x1, i8 noundef range(i8 2, -3) %x2) local_unnamed_addr #4 {
entry:
  %v0 = sub i8 7, %x0
  %v17 = xor i8 %v0, 32
  ret i8 %v17
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #5

define i32 @f3(i32 returned %x0, ptr readonly captures(none) %p1, ptr writeonly captures(none) initializes((0, 13)) %p2) local_unnamed_addr #6 {
entry:
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(13) %p2, ptr noundef nonnull align 1 dereferenceable(13) %p1, i64 13, i1 false)
  ret i32 %x0
}

define <2 x i1> @f4(i32 %x0, <2 x i32> range(i32 0, -3) %x1, i1 range(i1 -1, 0) %x2) local_unnamed_addr #4 {
entry:
  %v1 = extractelement <2 x i32> %x1, i64 0
  %v2 = icmp samesign ne i32 %v1, 31
  %v3 = extractelement <2 x i32> %x1, i64 1
  %v4 = icmp ne i32 %v3, 16
  %v11 = select i1 %v2, i1 %v4, i1 false
  %v12 = trunc <2 x i32> %x1 to <2 x i1>
  %v13 = select i1 %v11, <2 x i1> %v12, <2 x i1> splat (i1 true)
  ret <2 x i1> %v13
}

define range(i32 -32767, 32770) i32 @f5(i32 %x0, i128 %x1, i128 noundef %x2) local_unnamed_addr #4 {
entry:
  %v6 = ashr i32 %x0, 16
  %0 = trunc i128 %x1 to i32
  %1 = and i32 %0, 1
  %2 = add nsw i32 %v6, %1
  %v18 = sub nsw i32 1, %2
  ret i32 %v18
}

declare void @hidden_returns.void.p0(ptr) local_unnamed_addr #7

define i8 @f6(i8 noundef %x0, i8 noundef %x1, i8 noundef %x2, i1 noundef %x3, ptr addrspace(3) noundef writeonly captures(none) initializes((0, 1)) %p4, ptr noundef %p5) local_unnamed_addr #8 {
entry:
  tail call void @hidden_returns.void.p0(ptr %p5)
  store i8 0, ptr addrspace(3) %p4, align 1
  %v2 = and i8 %x1, %x0
  %v3 = and i8 %v2, %x2
  %v4 = icmp eq ptr %p5, null
  %v7 = getelementptr inbounds nuw i8, ptr %p5, i64 2
  %v8 = addrspacecast ptr %v7 to ptr addrspace(1)
  %v9.not = icmp sgt ptr addrspace(1) @table, null
  %v10 = icmp eq i8 %v3, -1
  %v11 = select i1 %v10, ptr addrspace(1) %v8, ptr addrspace(1) null
  %v14 = select i1 %v4, i8 2, i8 0
  %v15 = select i1 %v9.not, i8 0, i8 %v14
  %v16 = load i8, ptr addrspace(1) %v11, align 1
  %v17 = xor i8 %v16, %v15
  ret i8 %v17
}

define <2 x i32> @f7(<2 x i32> %x0) local_unnamed_addr #4 {
entry:
  %v0 = shl <2 x i32> %x0, splat (i32 5)
  %0 = mul <2 x i32> %v0, %v0
  %v3 = shufflevector <2 x i32> %0, <2 x i32> poison, <1 x i32> zeroinitializer
  %v4 = shufflevector <1 x i32> %v3, <1 x i32> splat (i32 -2), <2 x i32> <i32 1, i32 0>
  ret <2 x i32> %v4
}

define noundef i16 @f8(i16 noundef %x0, i16 noundef range(i16 1, 32767) %x1, i1 noundef %x2, ptr addrspace(3) noundef writeonly captures(none) dereferenceable(16) %p3, ptr addrspace(3) noundef readonly captures(address_is_null) dereferenceable(8) %p4) local_unnamed_addr #6 {
entry:
  %v1 = icmp samesign ugt i16 %x1, 1
  %v2 = icmp ne ptr addrspace(3) %p4, null
  %v3 = and i1 %v1, %v2
  br i1 %v3, label %b7, label %b9

b7:                                               ; preds = %entry
  %v19.neg = shl i16 -32768, %x0
  %v15 = load i16, ptr addrspace(3) %p4, align 2, !noundef !0
  store i16 4, ptr addrspace(3) %p3, align 1
  %v24 = add i16 %v15, %v19.neg
  %v25 = xor i16 %v24, %x0
  br label %b9

b9:                                               ; preds = %entry, %b7
  %v29 = phi i16 [ %x0, %entry ], [ %v25, %b7 ]
  ret i16 %v29
}

define <2 x i32> @f9(i32 noundef %x0, ptr addrspace(3) noundef readnone captures(none) %p1, ptr noundef readnone captures(none) %p2) local_unnamed_addr #4 {
entry:
  %v2 = insertelement <2 x i32> <i32 poison, i32 -1>, i32 %x0, i64 0
  ret <2 x i32> %v2
}

declare i32 @llvm.bswap.i32(i32) #9

declare i32 @llvm.abs.i32(i32, i1 immarg) #0

declare range(i32 -1, 2) i32 @llvm.ucmp.i32.i32(i32, i32) #9

declare i32 @llvm.ctpop.i32(i32) #9

define range(i32 2139095010, 2) i32 @f10(i32 %x0, i32 range(i32 1, 0) %x1, i32 range(i32 1, 8388608) %x2) local_unnamed_addr #4 {
entry:
  %v0 = and i32 %x0, 8388608
  %v1 = tail call i32 @llvm.bswap.i32(i32 %x2)
  %v2 = tail call i32 @llvm.abs.i32(i32 %x1, i1 true)
  %v3 = or i32 %v1, %v0
  %v4 = and i32 %v2, %v0
  %v5 = tail call i32 @llvm.abs.i32(i32 %v3, i1 true)
  %v7 = add i32 %v1, -134217697
  %v8 = tail call i32 @llvm.ucmp.i32.i32(i32 %v7, i32 8388608)
  %v9 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %v8)
  %v10 = add nuw nsw i32 %v9, 8388607
  %v11 = or i32 %v10, 8
  %0 = add nuw i32 %v5, %v11
  %v13 = sub i32 %v4, %0
  ret i32 %v13
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #1

declare void @hidden_returns.void.p0.p0(ptr, ptr) local_unnamed_addr #7

declare void @hidden.void.i64.i64(i64, i64) local_unnamed_addr #10

define range(i64 0, 5) i64 @f11(i64 noundef %x0, i64 %x1, i1 noundef %x2, ptr addrspace(3) nonnull writeonly captures(none) initializes((0, 8)) %p3, ptr addrspace(5) align 4 %p4) local_unnamed_addr #11 {
entry:
  store i64 %x1, ptr addrspace(3) %p3, align 1, !alias.scope !1
  %v2 = addrspacecast ptr addrspace(5) %p4 to ptr
  tail call void @llvm.memset.p5.i64(ptr addrspace(5) noundef align 4 dereferenceable(16) %p4, i8 7, i64 16, i1 false)
  %v6 = getelementptr inbounds nuw i8, ptr %v2, i64 2
  %v7 = icmp eq i64 %x0, -9223372036854775808
  %v8 = or i64 %x1, %x0
  tail call void @hidden_returns.void.p0.p0(ptr nonnull byval(i8) align 1 %v6, ptr nonnull writeonly dereferenceable(16) %v6)
  %v10 = icmp sgt i64 %v8, -2
  tail call void @hidden.void.i64.i64(i64 %x0, i64 %x1)
  %v12 = and i64 %x1, 3
  %v16 = select i1 %v7, i64 0, i64 %v12
  %v17 = zext i1 %v10 to i64
  %v18 = add nuw nsw i64 %v16, %v17
  ret i64 %v18
}

define noundef i1 @f12(i64 %x0, i64 %x1) local_unnamed_addr #4 {
entry:
  ret i1 false
}

define noundef i1 @f13(i16 noundef %x0, ptr addrspace(5) noundef readnone captures(none) %p1) local_unnamed_addr #4 {
entry:
  %v7 = mul i16 %x0, 14854
  %v8 = shl i16 %x0, 15
  %v9 = icmp sle i16 %v7, %v8
  ret i1 %v9
}

define i8 @f14(i8 %x0, i9 %x1, i1 %x2) local_unnamed_addr #12 {
entry:
  %v0 = shl nsw i8 -1, %x0
  %v1 = mul i8 %v0, %x0
  %v2 = lshr i8 %v1, 5
  %v3 = and i8 %v2, 2
  %v4 = or disjoint i8 %v3, 1
  %v10 = trunc i9 %x1 to i8
  %v11 = xor i8 %v4, %v10
  ret i8 %v11
}

define <4 x i1> @f15(<4 x i16> noundef %x0) local_unnamed_addr #4 {
entry:
  %v0 = lshr <4 x i16> splat (i16 -1), %x0
  %v1 = and <4 x i16> %v0, %x0
  %v2 = icmp slt <4 x i16> %v1, splat (i16 5)
  %v3 = tail call <4 x i16> @llvm.smin.v4i16(<4 x i16> %v1, <4 x i16> splat (i16 5))
  %v5 = tail call <4 x i16> @llvm.smax.v4i16(<4 x i16> %v3, <4 x i16> <i16 -4097, i16 -4097, i16 poison, i16 -2049>)
  %v6 = icmp sle <4 x i16> %v5, %v0
  %v7 = select <4 x i1> %v2, <4 x i1> splat (i1 true), <4 x i1> %v6
  %0 = bitcast <4 x i1> %v7 to i4
  %1 = tail call range(i4 0, 5) i4 @llvm.ctpop.i4(i4 %0)
  %v9 = trunc i4 %1 to i1
  %v22 = shufflevector <4 x i1> %v2, <4 x i1> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %v24 = insertelement <4 x i1> <i1 poison, i1 true, i1 true, i1 poison>, i1 %v9, i64 3
  %v26 = and <4 x i1> %v22, %v24
  ret <4 x i1> %v26
}

define noundef range(i9 0, 2) i9 @f16(i9 noundef range(i9 0, -1) %x0, i4 noundef %x1) local_unnamed_addr #4 {
entry:
  ret i9 0
}

declare void @llvm.memset.p5.i64(ptr addrspace(5) writeonly captures(none), i8, i64, i1 immarg) #1

define i8 @f17(i8 range(i8 0, 9) %x0, i8 noundef %x1, ptr addrspace(1) nonnull readnone captures(none) %p2, ptr addrspace(5) noundef nonnull readnone align 4 captures(none) %p3) local_unnamed_addr #13 {
entry:
  %v0.not = icmp ult i8 %x0, %x1
  %spec.select = select i1 %v0.not, i8 %x1, i8 1
  %v121 = icmp sgt i8 %x0, %spec.select
  br i1 %v121, label %b7, label %b8

b7:                                               ; preds = %entry, %b7
  %v113 = phi i8 [ %v18, %b7 ], [ 7, %entry ]
  %v102 = phi i8 [ %v19, %b7 ], [ %x0, %entry ]
  %v18 = add i8 %v113, %spec.select
  %v19 = add i8 %v102, 1
  %v12 = icmp sgt i8 %v19, %spec.select
  br i1 %v12, label %b7, label %b8, !llvm.loop !4

b8:                                               ; preds = %b7, %entry
  %v11.lcssa = phi i8 [ 7, %entry ], [ %v18, %b7 ]
  ret i8 %v11.lcssa
}

define range(i16 0, -1) i16 @f18(i16 %x0, ptr addrspace(3) noundef writeonly captures(none) initializes((0, 16)) %p1) local_unnamed_addr #14 {
entry:
  tail call void @llvm.memset.p3.i64(ptr addrspace(3) noundef align 1 dereferenceable(16) %p1, i8 0, i64 16, i1 false)
  %v6 = shl i16 %x0, 1
  ret i16 %v6
}

define range(i4 0, 2) i4 @f19(i4 noundef %x0, i4 noundef %x1, i4 noundef %x2, i1 noundef %x3, ptr noundef readnone captures(address) %p4, ptr noundef readnone captures(none) %p5) local_unnamed_addr #4 {
entry:
  %0 = and i4 %x2, 3
  %v1 = zext nneg i4 %0 to i64
  %v2 = getelementptr i8, ptr %p4, i64 %v1
  %v6 = icmp eq ptr %v2, null
  %v7 = zext i1 %v6 to i4
  ret i4 %v7
}

declare i8 @llvm.smin.i8(i8, i8) #9

declare void @llvm.assume(i1 noundef) #15

define range(i64 -1, 256) i64 @f20(i8 %x0, i8 range(i8 4, 3) %x1, i1 %x2) local_unnamed_addr #12 {
entry:
  %v0 = icmp ne i8 %x0, -4
  %0 = and i8 %x1, -46
  %v3 = tail call i8 @llvm.smin.i8(i8 %x1, i8 73)
  %v4 = icmp ne i8 %0, -110
  tail call void @llvm.assume(i1 %v4)
  %v6 = sext i1 %v0 to i64
  %v7 = zext i8 %v3 to i64
  %v8 = add nsw i64 %v7, %v6
  ret i64 %v8
}

define range(i8 -33, 31) i8 @f21(i16 range(i16 0, 16) %x0, i1 %x1) local_unnamed_addr #4 {
entry:
  %v2 = icmp eq i16 %x0, 0
  %v3 = or i1 %v2, %x1
  %v13 = trunc nuw nsw i16 %x0 to i8
  %v14 = select i1 %v3, i8 %v13, i8 2
  %v15 = select i1 %v2, i8 -33, i8 %v13
  %v16 = add nuw nsw i8 %v14, %v15
  ret i8 %v16
}

declare { i64, i1 } @llvm.usub.with.overflow.i64(i64, i64) #9

declare i8 @llvm.fshr.i8(i8, i8, i8) #9

define range(i64 9223372036854775807, 0) i64 @f22(i8 noundef %x0, i64 noundef %x1) local_unnamed_addr #4 {
entry:
  %v1 = tail call { i64, i1 } @llvm.usub.with.overflow.i64(i64 %x1, i64 9223372036854775807)
  %v2 = extractvalue { i64, i1 } %v1, 0
  %v3 = extractvalue { i64, i1 } %v1, 1
  %v51 = icmp ne i64 %x1, %v2
  %not.v3 = xor i1 %v3, true
  %v5 = and i1 %v51, %not.v3
  %v6 = tail call noundef i8 @llvm.fshr.i8(i8 %x0, i8 %x0, i8 %x0)
  %v7 = and i8 %v6, -2
  %v9 = select i1 %v3, i64 -1, i64 %x1
  %v10 = zext i1 %v5 to i64
  %v11 = sext i8 %v7 to i64
  %v12 = or i64 %v9, %v11
  %v13 = or i64 %v12, %v10
  ret i64 %v13
}

define noundef <2 x i1> @f23(<2 x i1> noundef %x0, <2 x i8> noundef %x1, i1 noundef %x2) local_unnamed_addr #4 {
entry:
  ret <2 x i1> zeroinitializer
}

define range(i16 0, 64) i16 @f24(i6 noundef %x0, i6 noundef %x1) local_unnamed_addr #13 {
entry:
  %0 = and i6 %x1, 15
  %v1 = zext nneg i6 %0 to i32
  %v2 = shl nuw nsw i32 %v1, 1
  %v9.not = icmp eq i6 %0, 0
  %umax = tail call i32 @llvm.umax.i32(i32 %v2, i32 %v1)
  %1 = add nuw nsw i32 %umax, 1
  %2 = sub nsw i32 %1, %v1
  %min.iters.check = icmp ult i32 %2, 4
  br i1 %min.iters.check, label %b3.preheader, label %vector.ph

vector.ph:                                        ; preds = %entry
  %n.vec = and i32 %2, -4
  %3 = add nsw i32 %n.vec, %v1
  %4 = insertelement <4 x i6> <i6 poison, i6 0, i6 0, i6 0>, i6 %x0, i64 0
  %broadcast.splatinsert = insertelement <4 x i32> poison, i32 %v1, i64 0
  %broadcast.splat = shufflevector <4 x i32> %broadcast.splatinsert, <4 x i32> poison, <4 x i32> zeroinitializer
  %induction = add nuw nsw <4 x i32> %broadcast.splat, <i32 0, i32 1, i32 2, i32 3>
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i32 [ 0, %vector.ph ], [ %index.next, %vector.body ]
  %vec.ind = phi <4 x i32> [ %induction, %vector.ph ], [ %vec.ind.next, %vector.body ]
  %vec.phi = phi <4 x i6> [ %4, %vector.ph ], [ %7, %vector.body ]
  %vec.ind.tr = trunc <4 x i32> %vec.ind to <4 x i6>
  %5 = shl <4 x i6> %vec.ind.tr, splat (i6 1)
  %6 = select i1 %v9.not, <4 x i6> splat (i6 1), <4 x i6> %5
  %7 = sub <4 x i6> %vec.phi, %6
  %index.next = add nuw i32 %index, 4
  %vec.ind.next = add nuw nsw <4 x i32> %vec.ind, splat (i32 4)
  %8 = icmp eq i32 %index.next, %n.vec
  br i1 %8, label %middle.block, label %vector.body, !llvm.loop !8

middle.block:                                     ; preds = %vector.body
  %9 = tail call i6 @llvm.vector.reduce.add.v4i6(<4 x i6> %7)
  %cmp.n = icmp eq i32 %2, %n.vec
  br i1 %cmp.n, label %b14, label %b3.preheader

b3.preheader:                                     ; preds = %entry, %middle.block
  %v5.ph = phi i32 [ %v1, %entry ], [ %3, %middle.block ]
  %v6.ph = phi i6 [ %x0, %entry ], [ %9, %middle.block ]
  br label %b3

b3:                                               ; preds = %b3.preheader, %b3
  %v5 = phi i32 [ %v13, %b3 ], [ %v5.ph, %b3.preheader ]
  %v6 = phi i6 [ %v12, %b3 ], [ %v6.ph, %b3.preheader ]
  %v8 = shl nuw nsw i32 %v5, 1
  %10 = trunc nuw i32 %v8 to i6
  %v11 = select i1 %v9.not, i6 1, i6 %10
  %v12 = sub i6 %v6, %v11
  %v13 = add nuw nsw i32 %v5, 1
  %v15.not.not = icmp samesign ult i32 %v5, %v2
  br i1 %v15.not.not, label %b3, label %b14, !llvm.loop !10

b14:                                              ; preds = %b3, %middle.block
  %v12.lcssa = phi i6 [ %9, %middle.block ], [ %v12, %b3 ]
  %v17 = zext nneg i6 %v12.lcssa to i16
  ret i16 %v17
}

define noundef i7 @f25(i64 %x0, i7 noundef %x1, i7 noundef %x2, ptr noundef writeonly captures(none) initializes((0, 16)) %p3) local_unnamed_addr #14 {
entry:
  %v2 = add i7 %x1, 4
  %v4 = sext i7 %v2 to i8
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(16) %p3, i8 %v4, i64 16, i1 false)
  ret i7 0
}

declare i16 @llvm.ushl.sat.i16(i16, i16) #0

declare i16 @llvm.uadd.sat.i16(i16, i16) #9

declare i16 @llvm.fshl.i16(i16, i16, i16) #9

define i8 @f26(i16 %x0) local_unnamed_addr #4 {
entry:
  %v0 = icmp ugt i16 %x0, -20946
  %v2 = select i1 %v0, i16 257, i16 255
  %v5 = tail call i16 @llvm.ushl.sat.i16(i16 %v2, i16 %v2)
  %v6 = tail call i16 @llvm.uadd.sat.i16(i16 %v5, i16 -4)
  %v7 = icmp eq i16 %v5, 16
  %v8 = select i1 %v7, i16 23344, i16 %v6
  %v9 = tail call i16 @llvm.fshl.i16(i16 %v8, i16 %v8, i16 3)
  %v11 = lshr i16 %v8, 15
  %v141 = or i16 %v9, %v11
  %v14 = trunc i16 %v141 to i8
  ret i8 %v14
}

define { i4, i64 } @f27(i64 %x0, i64 %x1, i4 %x2) local_unnamed_addr #4 {
entry:
  %v0 = icmp ne i64 %x1, 0
  %v1.neg = zext i1 %v0 to i64
  %v2 = add i64 %x1, %v1.neg
  %v5 = trunc i64 %v2 to i4
  %v6 = insertvalue { i4, i64 } { i4 7, i64 64 }, i4 %v5, 0
  ret { i4, i64 } %v6
}

define i8 @f28(i8 range(i8 -4, -73) %x0, i8 noundef %x1, i8 noundef range(i8 1, 9) %x2, ptr captures(none) %p3, ptr readnone captures(address_is_null) %p4) local_unnamed_addr #4 {
entry:
  %v0 = icmp ne ptr %p4, null
  %v1 = getelementptr inbounds nuw i8, ptr %p3, i64 3
  %v2 = ptrtoaddr ptr %v1 to i64
  %v3 = zext i1 %v0 to i8
  %v4 = trunc nuw nsw i64 %v2 to i8
  %v5 = xor i8 %v3, %v4
  ret i8 %v5
}

define noundef i16 @f29(i16 %x0, i1 %x1, ptr addrspace(5) readnone captures(none) %p2, ptr addrspace(3) readnone captures(none) %p3) local_unnamed_addr #4 {
entry:
  ret i16 -1
}

define noundef i1 @f30(i5 %x0, i5 %x1, i5 %x2) local_unnamed_addr #12 {
entry:
  ret i1 false
}

declare { i8, i1 } @llvm.smul.with.overflow.i8(i8, i8) #9

define range(i32 0, 256) i32 @f31(i32 noundef %x0, i32 noundef %x1, i1 noundef range(i1 -1, 0) %x2, ptr addrspace(1) noundef readnone captures(none) %p3, ptr noundef captures(none) initializes((0, 2)) %p4) local_unnamed_addr #6 {
entry:
  %v1 = trunc i32 %x0 to i8
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(2) %p4, i8 %v1, i64 2, i1 false)
  %v3 = icmp eq i32 %x1, 0
  %0 = trunc i32 %x1 to i1
  %v5 = or i1 %v3, %0
  br i1 %v5, label %b10, label %b9

b10:                                              ; preds = %entry
  %v12 = addrspacecast ptr %p4 to ptr addrspace(5)
  %v13 = tail call { i8, i1 } @llvm.smul.with.overflow.i8(i8 %v1, i8 62)
  %v14 = extractvalue { i8, i1 } %v13, 0
  %v15 = extractvalue { i8, i1 } %v13, 1
  %v16 = load i32, ptr addrspace(5) %v12, align 4, !range !12, !noundef !0
  %1 = trunc i32 %v16 to i8
  %2 = xor i8 %v14, %1
  %3 = xor i8 %2, -1
  %4 = select i1 %v15, i8 %3, i8 -1
  br label %b9

b9:                                               ; preds = %b10, %entry
  %v21 = phi i8 [ -32, %entry ], [ %4, %b10 ]
  %v7 = icmp slt i8 %v1, -1
  %v26 = select i1 %v7, i8 %v21, i8 1
  %v27 = zext i8 %v26 to i32
  ret i32 %v27
}

declare void @llvm.memcpy.p3.p0.i64(ptr addrspace(3) noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #5

define noundef range(i8 -8, 8) i8 @f32(i4 noundef range(i4 0, -1) %x0, ptr addrspace(3) noundef writeonly captures(none) %p1, ptr noundef readonly captures(none) %p2, ptr addrspace(5) noundef nonnull readnone captures(none) %p3) local_unnamed_addr #6 {
entry:
  %0 = and i4 %x0, 3
  %v4 = zext nneg i4 %0 to i32
  %v5 = getelementptr inbounds nuw i8, ptr addrspace(3) %p1, i32 %v4
  tail call void @llvm.memcpy.p3.p0.i64(ptr addrspace(3) noundef align 1 dereferenceable(16) %v5, ptr noundef nonnull align 1 dereferenceable(16) %p2, i64 16, i1 false)
  %v7 = sext i4 %x0 to i8
  ret i8 %v7
}

define ptr @f33(i8 range(i8 1, 8) %x0, i8 %x1, i8 %x2, ptr addrspace(1) readnone captures(none) %p3, ptr addrspace(1) readnone captures(ret: address, provenance) %p4) local_unnamed_addr #4 {
entry:
  %v17 = addrspacecast ptr addrspace(1) %p4 to ptr
  ret ptr %v17
}

define noundef i64 @f34(i64 noundef %x0) local_unnamed_addr #4 {
entry:
  %v3 = tail call i64 @llvm.fshl.i64(i64 %x0, i64 %x0, i64 32)
  ret i64 %v3
}

define range(i8 -1, -31) i8 @f35(i8 %x0, i8 %x1, i8 %x2, i1 %x3) local_unnamed_addr #4 {
entry:
  %v0 = icmp ult i8 %x2, 127
  %v11 = shl i8 %x2, 5
  %v14 = select i1 %v0, i8 -1, i8 %v11
  ret i8 %v14
}

declare i32 @llvm.smax.i32(i32, i32) #9

define range(i32 -667082441, 0) i32 @f36(i32 %x0) local_unnamed_addr #4 {
entry:
  %v0 = tail call i32 @llvm.smax.i32(i32 %x0, i32 -4)
  %v2 = tail call i32 @llvm.abs.i32(i32 %v0, i1 true)
  %v3 = sub nsw i32 1073741820, %v2
  %v8 = lshr i32 %v3, 1
  %v9 = and i32 %v8, 406659383
  %v10 = sub nsw i32 3, %v9
  %v12 = or i32 %v10, -667082441
  ret i32 %v12
}

define i1 @f37(i32 noundef %x0, i32 noundef %x1) local_unnamed_addr #12 {
entry:
  %v12 = tail call i32 @llvm.smax.i32(i32 %x0, i32 0)
  %v14 = trunc nuw i32 %v12 to i1
  ret i1 %v14
}

declare i8 @reads_arguments_returns.i8.p1.p0(ptr addrspace(1), ptr) local_unnamed_addr #16

declare i8 @any_returns.i8.p0.p0(ptr, ptr) local_unnamed_addr #17

define i8 @f38(i8 %x0, i8 %x1, i8 %x2, ptr %p3, ptr addrspace(5) readonly captures(none) %p4) local_unnamed_addr #17 {
entry:
  %v2 = load i8, ptr addrspace(5) %p4, align 1
  %v3 = and i8 %v2, 7
  %v4 = shl i8 %x0, %v3
  %v6 = load i8, ptr %p3, align 1
  %v7 = tail call i8 @reads_arguments_returns.i8.p1.p0(ptr addrspace(1) @g0, ptr nonnull %p3)
  %v8 = tail call i8 @any_returns.i8.p0.p0(ptr nonnull %p3, ptr nonnull %p3)
  %v10 = sub i8 %v4, %v6
  %v11 = or i8 %v10, %v7
  %v12 = sub i8 %v11, %v8
  ret i8 %v12
}

define noundef <1 x i8> @f39(<1 x i8> %x0, i1 %x1) local_unnamed_addr #4 {
entry:
  ret <1 x i8> splat (i8 -4)
}

define noundef i8 @f40(i8 noundef %x0, i8 noundef %x1, i8 %x2) local_unnamed_addr #4 {
entry:
  %v0.not = icmp eq i8 %x2, -1
  %v1 = select i1 %v0.not, i8 %x1, i8 8
  %v2 = shl i8 %x0, 1
  %v3.not = icmp sgt i8 %v1, %x1
  %v4 = select i1 %v3.not, i8 %v1, i8 %x2
  %v5 = add i8 %v2, -44
  %v6 = add i8 %v5, %v4
  ret i8 %v6
}

define noundef i1 @f41(i16 %x0) local_unnamed_addr #4 {
entry:
  ret i1 false
}

define noundef i64 @f42(i64 %x0, i64 %x1, i64 noundef returned %x2, ptr addrspace(5) noundef readnone captures(none) %p3, ptr addrspace(3) readnone captures(none) %p4) local_unnamed_addr #4 {
entry:
  ret i64 %x2
}

define noundef i8 @f43(i8 %x0, i1 %x1, ptr addrspace(5) writeonly captures(none) initializes((0, 16)) %p2) local_unnamed_addr #14 {
entry:
  %0 = getelementptr inbounds nuw i8, ptr addrspace(5) %p2, i32 2
  tail call void @llvm.memset.p5.i64(ptr addrspace(5) noundef nonnull align 1 dereferenceable(14) %0, i8 8, i64 14, i1 false)
  store i16 0, ptr addrspace(5) %p2, align 2
  ret i8 -2
}

declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32) #9

define i32 @f44(i32 noundef %x0, i32 noundef %x1, ptr addrspace(1) noundef readonly captures(none) %p2) local_unnamed_addr #18 {
entry:
  %v0 = load i8, ptr addrspace(1) %p2, align 1
  %v3 = zext i8 %v0 to i32
  %v4 = load i32, ptr addrspace(1) %p2, align 4
  %v5 = tail call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %v4, i32 %x1)
  %v6 = extractvalue { i32, i1 } %v5, 0
  %v7 = extractvalue { i32, i1 } %v5, 1
  %v9 = sext i8 %v0 to i32
  %v10 = sub nsw i32 %v3, %v9
  %v13 = zext i1 %v7 to i32
  %0 = xor i32 %v10, %v6
  %1 = xor i32 %0, %v13
  %v14 = xor i32 %1, %v3
  ret i32 %v14
}

define noundef i1 @f45(i8 noundef %x0, ptr addrspace(5) noundef nonnull readonly captures(none) %p1) local_unnamed_addr #4 {
entry:
  %v5 = trunc i8 %x0 to i1
  ret i1 %v5
}

define noundef <4 x i32> @f46(<4 x i32> %x0, <4 x i32> %x1, <4 x i32> %x2) local_unnamed_addr #4 {
entry:
  ret <4 x i32> splat (i32 -511)
}

define noundef i8 @f47(i8 %x0, i8 range(i8 1, 5) %x1, ptr addrspace(3) noalias readnone captures(none) %p2) local_unnamed_addr #12 {
entry:
  ret i8 0
}

define noundef i8 @f48(i8 noundef %x0, i8 noundef %x1) local_unnamed_addr #4 {
entry:
  ret i8 1
}

define noundef i64 @f49(i64 noundef range(i64 1, 8) %x0, i64 noundef %x1, i1 noundef range(i1 -1, 0) %x2, ptr addrspace(3) noundef readnone captures(none) %p3, ptr addrspace(3) noalias noundef readnone align 2 captures(none) dereferenceable(8) %p4) local_unnamed_addr #4 {
entry:
  %v8 = add i64 %x1, 1
  %v13 = xor i64 %v8, 1
  ret i64 %v13
}

define nonnull ptr @f50(i8 %x0, i32 range(i32 1, -1) %x1, i8 %x2, ptr addrspace(1) nonnull readnone captures(none) dereferenceable(16) %p3, ptr addrspace(5) noalias readnone captures(none) %p4, ptr addrspace(3) noalias nonnull readnone align 2 captures(ret: address) dereferenceable(16) %p5) local_unnamed_addr #19 {
entry:
  %v22 = addrspacecast ptr addrspace(3) %p5 to ptr
  ret ptr %v22
}

define noundef i1 @f51(i5 noundef %x0, i5 noundef range(i5 0, -1) %x1, i1 noundef range(i1 -1, 0) %x2, ptr noundef nonnull readnone align 4 captures(none) %p3, ptr addrspace(1) noalias noundef nonnull readonly captures(none) %p4) local_unnamed_addr #20 {
entry:
  br label %b22

b22:                                              ; preds = %b22, %entry
  br label %b22
}

define noundef i1 @f52(i16 noundef %x0, i8 noundef range(i8 0, 32) %x1) local_unnamed_addr #4 {
entry:
  %v5 = trunc i16 %x0 to i1
  ret i1 %v5
}

define i1 @f53(i8 %x0, i8 %x1, i8 %x2, ptr readnone captures(none) %p3, ptr readonly captures(none) %p4) local_unnamed_addr #18 {
entry:
  %v0 = icmp sgt i8 %x1, 7
  %v5 = icmp ne i8 %x0, 0
  %v6 = load i8, ptr %p4, align 1
  %v7 = trunc i8 %v6 to i1
  %v8 = xor i1 %v0, %v7
  %v11 = and i1 %v5, %v8
  ret i1 %v11
}

define noundef <1 x i8> @f54(<1 x i32> noundef %x0) local_unnamed_addr #4 {
entry:
  ret <1 x i8> splat (i8 64)
}

define i8 @f55(i8 %x0, i8 noundef %x1, i1 %x2, ptr addrspace(1) captures(none) %p3, ptr addrspace(3) readnone captures(none) %p4) local_unnamed_addr #21 {
entry:
  %0 = and i8 %x0, 15
  %v1 = zext nneg i8 %0 to i32
  %v9 = ashr i8 %x1, 4
  %1 = add nuw nsw i32 %v1, 1
  %2 = icmp ne i8 %0, 0
  %umin.neg = sext i1 %2 to i32
  %3 = add nsw i32 %1, %umin.neg
  %min.iters.check = icmp ult i32 %3, 4
  br i1 %min.iters.check, label %b2.preheader, label %vector.ph

vector.ph:                                        ; preds = %entry
  %n.vec = and i32 %3, -4
  %4 = sub nsw i32 %v1, %n.vec
  %5 = insertelement <4 x i32> <i32 poison, i32 0, i32 0, i32 0>, i32 %v1, i64 0
  %broadcast.splatinsert = insertelement <4 x i8> poison, i8 %v9, i64 0
  %broadcast.splat = shufflevector <4 x i8> %broadcast.splatinsert, <4 x i8> poison, <4 x i32> zeroinitializer
  %broadcast.splatinsert3 = insertelement <4 x i32> poison, i32 %v1, i64 0
  %broadcast.splat4 = shufflevector <4 x i32> %broadcast.splatinsert3, <4 x i32> poison, <4 x i32> zeroinitializer
  %induction = add nsw <4 x i32> %broadcast.splat4, <i32 0, i32 -1, i32 -2, i32 -3>
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i32 [ 0, %vector.ph ], [ %index.next, %vector.body ]
  %vec.ind = phi <4 x i32> [ %induction, %vector.ph ], [ %vec.ind.next, %vector.body ]
  %vec.phi = phi <4 x i32> [ %5, %vector.ph ], [ %25, %vector.body ]
  %6 = zext nneg <4 x i32> %vec.ind to <4 x i64>
  %7 = extractelement <4 x i64> %6, i64 0
  %8 = extractelement <4 x i64> %6, i64 1
  %9 = extractelement <4 x i64> %6, i64 2
  %10 = extractelement <4 x i64> %6, i64 3
  %11 = getelementptr inbounds nuw i16, ptr addrspace(1) %p3, i64 %7
  %12 = getelementptr inbounds nuw i16, ptr addrspace(1) %p3, i64 %8
  %13 = getelementptr inbounds nuw i16, ptr addrspace(1) %p3, i64 %9
  %14 = getelementptr inbounds nuw i16, ptr addrspace(1) %p3, i64 %10
  %15 = load i8, ptr addrspace(1) %11, align 1
  %16 = load i8, ptr addrspace(1) %12, align 1
  %17 = load i8, ptr addrspace(1) %13, align 1
  %18 = load i8, ptr addrspace(1) %14, align 1
  %19 = insertelement <4 x i8> poison, i8 %15, i64 0
  %20 = insertelement <4 x i8> %19, i8 %16, i64 1
  %21 = insertelement <4 x i8> %20, i8 %17, i64 2
  %22 = insertelement <4 x i8> %21, i8 %18, i64 3
  store i8 %x0, ptr addrspace(1) %11, align 1
  store i8 %x0, ptr addrspace(1) %12, align 1
  store i8 %x0, ptr addrspace(1) %13, align 1
  store i8 %x0, ptr addrspace(1) %14, align 1
  %23 = or <4 x i8> %22, %broadcast.splat
  %24 = zext <4 x i8> %23 to <4 x i32>
  %25 = xor <4 x i32> %vec.phi, %24
  %index.next = add nuw i32 %index, 4
  %vec.ind.next = add nsw <4 x i32> %vec.ind, splat (i32 -4)
  %26 = icmp eq i32 %index.next, %n.vec
  br i1 %26, label %middle.block, label %vector.body, !llvm.loop !13

middle.block:                                     ; preds = %vector.body
  %27 = tail call i32 @llvm.vector.reduce.xor.v4i32(<4 x i32> %25)
  %cmp.n = icmp eq i32 %3, %n.vec
  br i1 %cmp.n, label %b16, label %b2.preheader

b2.preheader:                                     ; preds = %entry, %middle.block
  %v4.ph = phi i32 [ %v1, %entry ], [ %4, %middle.block ]
  %v5.ph = phi i32 [ %v1, %entry ], [ %27, %middle.block ]
  br label %b2

b2:                                               ; preds = %b2.preheader, %b2
  %v4 = phi i32 [ %v15, %b2 ], [ %v4.ph, %b2.preheader ]
  %v5 = phi i32 [ %v14, %b2 ], [ %v5.ph, %b2.preheader ]
  %v6 = zext nneg i32 %v4 to i64
  %v7 = getelementptr inbounds nuw i16, ptr addrspace(1) %p3, i64 %v6
  %v8 = load i8, ptr addrspace(1) %v7, align 1
  store i8 %x0, ptr addrspace(1) %v7, align 1
  %v131 = or i8 %v8, %v9
  %v132 = zext i8 %v131 to i32
  %v14 = xor i32 %v5, %v132
  %v15 = add nsw i32 %v4, -1
  %v17 = icmp samesign ugt i32 %v4, 1
  br i1 %v17, label %b2, label %b16, !llvm.loop !14

b16:                                              ; preds = %b2, %middle.block
  %v14.lcssa = phi i32 [ %27, %middle.block ], [ %v14, %b2 ]
  %v19 = trunc i32 %v14.lcssa to i8
  ret i8 %v19
}

declare void @llvm.memset.p1.i64(ptr addrspace(1) writeonly captures(none), i8, i64, i1 immarg) #1

define i1 @f56(i64 noundef %x0, ptr addrspace(1) noundef writeonly captures(address) initializes((0, 16)) %p1) local_unnamed_addr #14 {
entry:
  %v0 = trunc i64 %x0 to i8
  tail call void @llvm.memset.p1.i64(ptr addrspace(1) noundef align 1 dereferenceable(16) %p1, i8 %v0, i64 16, i1 false)
  %v2 = and i64 %x0, 192
  %v3.not = icmp ne i64 %v2, 0
  %v5 = and i64 %x0, 4
  tail call void @llvm.memset.p1.i64(ptr addrspace(1) align 1 %p1, i8 7, i64 %v5, i1 false)
  %v22 = icmp sgt ptr addrspace(1) %p1, addrspacecast (ptr null to ptr addrspace(1))
  %v28 = select i1 %v3.not, i1 true, i1 %v22
  ret i1 %v28
}

define noundef i32 @f57(i32 noundef range(i32 1, 32) %x0, i32 noundef %x1, i1 noundef %x2) local_unnamed_addr #4 {
entry:
  ret i32 -2147483648
}

define i1 @f58(i32 noundef %x0, i64 noundef %x1, i1 noundef %x2) local_unnamed_addr #4 {
entry:
  %v0 = sub nsw i32 0, %x0
  %v1 = icmp sgt i32 %x0, 1
  %v2 = select i1 %v1, i32 %v0, i32 %x0
  %cond = icmp ne i32 %v2, 1
  %v4 = icmp ne i32 %x0, 0
  %0 = trunc i64 %x1 to i1
  %1 = and i1 %cond, %0
  %v22 = and i1 %v4, %1
  ret i1 %v22
}

define noundef range(i32 0, -2147483647) i32 @f59(i32 range(i32 0, -1838705270) %x0, i32 noundef %x1, i32 noundef range(i32 0, 33) %x2, ptr addrspace(3) noalias noundef readnone align 2 captures(none) %p3, ptr addrspace(5) readonly captures(none) dereferenceable(8) %p4) local_unnamed_addr #19 {
entry:
  %v0 = icmp slt i32 %x0, 1228131014
  br i1 %v0, label %b2, label %b3

b2:                                               ; preds = %entry
  %v7 = addrspacecast ptr addrspace(3) %p3 to ptr addrspace(1)
  %v8 = and i32 %x2, 1
  %v9 = icmp eq ptr addrspace(1) %v7, null
  %v10 = zext i1 %v9 to i32
  %v11 = xor i32 %v8, %v10
  br label %b1

b3:                                               ; preds = %entry
  %v17 = getelementptr inbounds nuw i8, ptr addrspace(3) %p3, i32 4
  %v20.not = icmp slt ptr addrspace(3) %v17, null
  %v22 = select i1 %v20.not, i32 -2147483648, i32 2147483647
  br label %b1

b1:                                               ; preds = %b3, %b2
  %v24 = phi i32 [ %v11, %b2 ], [ %v22, %b3 ]
  ret i32 %v24
}

declare <4 x i16> @llvm.smin.v4i16(<4 x i16>, <4 x i16>) #22

declare <4 x i16> @llvm.smax.v4i16(<4 x i16>, <4 x i16>) #22

declare i4 @llvm.ctpop.i4(i4) #22

declare i64 @llvm.fshl.i64(i64, i64, i64) #22

declare i32 @llvm.umax.i32(i32, i32) #22

declare i6 @llvm.vector.reduce.add.v4i6(<4 x i6>) #23

declare i32 @llvm.vector.reduce.xor.v4i32(<4 x i32>) #23

attributes #0 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #1 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(write, inaccessiblemem: none, target_mem0: none, target_mem1: none) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "uniform-work-group-size"="false" }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "uniform-work-group-size"="false" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "uniform-work-group-size"="false" }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "uniform-work-group-size"="false" }
attributes #7 = { mustprogress nounwind willreturn memory(inaccessiblemem: readwrite) "uniform-work-group-size"="false" }
attributes #8 = { mustprogress nounwind willreturn memory(read, argmem: readwrite, inaccessiblemem: readwrite, target_mem0: none, target_mem1: none) "uniform-work-group-size"="false" }
attributes #9 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #10 = { memory(inaccessiblemem: readwrite) "uniform-work-group-size"="false" }
attributes #11 = { memory(argmem: write, inaccessiblemem: readwrite) "uniform-work-group-size"="false" }
attributes #12 = { mustprogress nofree norecurse nosync nounwind willreturn memory(inaccessiblemem: write) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "uniform-work-group-size"="false" }
attributes #13 = { nofree norecurse nosync nounwind memory(none) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "uniform-work-group-size"="false" }
attributes #14 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "uniform-work-group-size"="false" }
attributes #15 = { mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #16 = { mustprogress nofree nounwind willreturn memory(argmem: read) "uniform-work-group-size"="false" }
attributes #17 = { mustprogress nounwind willreturn "uniform-work-group-size"="false" }
attributes #18 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "uniform-work-group-size"="false" }
attributes #19 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "uniform-work-group-size"="false" }
attributes #20 = { nofree norecurse noreturn nosync nounwind memory(none) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "uniform-work-group-size"="false" }
attributes #21 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "uniform-work-group-size"="false" }
attributes #22 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #23 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = !{}
!1 = !{!2}
!2 = !{!"f11", !3}
!3 = !{!"domain"}
!4 = distinct !{!4, !5, !6, !7}
!5 = !{!"llvm.loop.vectorize.enable", i1 true}
!6 = !{!"llvm.loop.vectorize.width", i32 2}
!7 = !{!"llvm.loop.interleave.count", i32 1}
!8 = distinct !{!8, !9}
!9 = !{!"llvm.loop.isvectorized", i32 1}
!10 = distinct !{!10, !11, !9}
!11 = !{!"llvm.loop.unroll.runtime.disable"}
!12 = !{i32 268435455, i32 -1}
!13 = distinct !{!13, !9}
!14 = distinct !{!14, !11, !9}
